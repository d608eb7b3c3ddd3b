"""Many puzzles at once: batches, cores, deadlines and cancelling."""

import random
import threading
import time

import pytest

from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import Puzzle
from solver.search import cells, parallel, solve, solve_all, subsets
from solver.search.survey import survey
from solver.support.watch import Cancelled, Watch
from tests.benchmarks.shapes import hopeless
from tests.solver.search.searches import random_puzzle
from tests.support.boards import board

EASY = board("@a.A^")
ENDLESS = hopeless(random.Random(1))


@pytest.fixture(autouse=True, params=[1, 3], ids=["one core", "three cores"])
def cores(request, monkeypatch):
    monkeypatch.setattr("os.process_cpu_count", lambda: request.param)
    yield
    deadline = time.monotonic() + 120
    while any(thread.name.startswith(parallel.THREAD_NAME) for thread in threading.enumerate()):
        assert time.monotonic() < deadline, "a search is still running"
        time.sleep(0.002)


@pytest.mark.kernels
def test_outcomes_are_in_order_and_the_same_routes_as_alone(monkeypatch):
    monkeypatch.setattr(parallel, "_BATCH_CASES", 40)
    rng, watch = random.Random(3), Watch()
    puzzles = [random_puzzle(rng, rng.randint(9, 25), rng.randint(0, 12)) for _ in range(100)]
    backwards = [solve(puzzle) for puzzle in reversed(puzzles)]
    assert list(solve_all(puzzles, watch)) == backwards[::-1]
    assert watch.fraction == 1


@pytest.mark.kernels
def test_a_batch_may_hold_more_moves_than_one_call_has_room_for():
    there_and_back = board("a" + "." * 995 + "@A^")
    assert {each.steps for each in solve_all([there_and_back] * 300)} == {2 * 996 + 2}


@pytest.mark.kernels
def test_boards_of_any_shape_share_a_batch():
    line = b"@" + b"." * 998 + b"^"
    outcomes = solve_all([Puzzle(1, 1000, line), EASY, Puzzle(1000, 1, line)])
    assert list(outcomes) == [Solved("R" * 999), Solved("RRRR"), Solved("D" * 999)]


def test_a_deadline_ends_only_its_own_case_with_what_is_known():
    heard = {}
    late, easy = solve_all([ENDLESS, EASY], seconds=0.2, improved=heard.__setitem__)
    assert isinstance(late, Unfinished) and not late.out_of_memory and late.bound
    assert late is heard.get(0, late) and 1 not in heard
    assert easy == Solved("RRRR")


def test_a_cancel_is_not_taken_for_a_deadline():
    watch = Watch()
    outcomes = solve_all([EASY, ENDLESS], watch, seconds=600)
    assert next(outcomes) == Solved("RRRR")
    watch.cancel()
    with pytest.raises(Cancelled):
        next(outcomes)


def test_walking_away_from_the_outcomes_stops_the_searches():
    """The fixture waits for the threads to end."""
    outcomes = solve_all([EASY, *[ENDLESS] * 3])
    assert next(outcomes) == Solved("RRRR")
    outcomes.close()


def test_a_fault_in_a_worker_reaches_the_caller():
    with pytest.raises(ValueError):
        list(solve_all([EASY, EASY._replace(goal=None), EASY]))


@pytest.mark.parametrize("search", [cells.search, subsets.search])
def test_a_short_search_heeds_a_cancel(search):
    surveyed, watch = survey(board("@.0.1.^", [1, 2])), Watch()
    assert search(surveyed, watch, 1 << 20) == Solved("RRRRRR", 3)
    watch.cancel()
    assert search(surveyed, watch, 1 << 20) is None
