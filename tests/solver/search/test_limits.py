"""Memory, cancelling, progress, and several searches at once."""

import random
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import KEYS, Goal
from solver.search import cells, memory, parallel, solve, solve_all, subsets
from solver.search.landmarks import ways
from solver.search.survey import survey
from solver.support.watch import Cancelled, Watch
from tests.benchmarks import shapes
from tests.solver.search.searches import ROOM, random_puzzle
from tests.support.boards import board

MEGABYTE = 1 << 20
EASY = board("@a.A^")


def repeated_keys(copies):
    rng = random.Random(0)
    return shapes.scatter(shapes.field(50, 50, 0, rng), [*KEYS] * copies, rng)._replace(goal=Goal.KEYS)


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 3)
    yield
    wait_until(lambda: all(thread.name != parallel.THREAD_NAME for thread in threading.enumerate()))
    assert memory._taken == 0


@pytest.fixture
def little_memory(monkeypatch):
    monkeypatch.setattr(memory, "LIMIT", 6 * MEGABYTE)
    monkeypatch.setattr(memory, "LARGEST_ROOM", 4 * MEGABYTE)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.mark.parametrize(("copies", "search"), [(4, "landmarks"), (40, "cells")])
def test_a_search_past_the_limit_is_unfinished_and_frees_its_memory(copies, search, little_memory):
    puzzle = repeated_keys(copies)
    solve(puzzle)  # The compiler's memory is not the search's.
    tracemalloc.start()
    try:
        outcome = solve(puzzle)
        left, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (outcome.status, outcome.search) == ("unfinished", search)
    assert 3 * MEGABYTE < peak < memory.LIMIT
    assert left < MEGABYTE / 4


def test_a_machine_with_less_memory_than_the_limit_gives_unfinished(monkeypatch):
    search = cells.search

    def refuse_much(board, watch, room):
        if room > 2 * MEGABYTE:
            raise MemoryError
        return search(board, watch, room)

    monkeypatch.setattr(cells, "search", refuse_much)
    assert solve(repeated_keys(40)) == Unfinished()


def test_an_unfinished_case_leaves_the_others_their_answers(little_memory):
    outcomes = solve_all([repeated_keys(40), EASY, repeated_keys(40), EASY])
    assert list(outcomes) == [Unfinished(), Solved("RRRR")] * 2


def test_searches_share_the_limit_and_each_gets_the_largest_room_alone(little_memory):
    in_use, totals = [], []

    def greedy(name, watch, room):
        in_use.append(room)
        time.sleep(0.02)
        totals.append(sum(in_use))
        in_use.remove(room)
        return name if room == memory.LARGEST_ROOM else None

    with ThreadPoolExecutor(5) as pool:
        found = pool.map(lambda name: memory.growing(2 * MEGABYTE, greedy, name, Watch()), "abcde")
        assert "".join(found) == "abcde"
    assert max(totals) <= memory.LIMIT


def test_a_search_that_waits_for_memory_can_be_cancelled(little_memory):
    def ask_for_more(_, watch, room):
        threading.Timer(0.05, watch.cancel).start()
        return memory.within(room, ask_for_more, None, watch)

    with pytest.raises(Cancelled):
        memory.within(memory.LARGEST_ROOM, ask_for_more, None, Watch())


@pytest.mark.parametrize("copies", [15, 40])
@pytest.mark.parametrize("job", [solve, lambda puzzle, watch: list(solve_all([puzzle] * 4, watch))])
def test_a_long_search_shows_progress_and_can_be_cancelled(copies, job):
    watch = Watch()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(job, repeated_keys(copies), watch)
        try:
            wait_until(lambda: watch.states > 0)
            seen = watch.states
            wait_until(lambda: watch.states > seen + 1_200_000)
        finally:
            watch.cancel()
        with pytest.raises(Cancelled):
            running.result()


def test_every_kernel_heeds_a_cancel():
    surveyed, watch = survey(board("@.0.1.^", [1, 2])), Watch()
    watch.cancel()
    assert cells.search(surveyed, watch, ROOM) is None
    assert subsets.search(surveyed, watch, ROOM) is None
    with pytest.raises(Cancelled):
        ways.find_ways(surveyed, watch, 1 << 40)


def test_parallel_outcomes_are_in_order_and_the_same_routes():
    rng, watch = random.Random(3), Watch()
    puzzles = [random_puzzle(rng, rng.randint(9, 25), rng.randint(0, 12)) for _ in range(200)]
    backwards = [solve(puzzle) for puzzle in reversed(puzzles)]
    assert list(solve_all(puzzles, watch)) == backwards[::-1]
    assert watch.fraction == 1


def test_walking_away_from_the_outcomes_stops_the_searches():
    outcomes = solve_all([EASY, *[repeated_keys(40)] * 3])
    assert next(outcomes) == Solved("RRRR")
    outcomes.close()
    wait_until(lambda: memory._taken == 0)


def test_a_fault_in_a_worker_reaches_the_caller():
    with pytest.raises(TypeError):
        list(solve_all([EASY, None, EASY]))
