"""Memory, allowances of work, cancelling and progress."""

import math
import random
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver import formats
from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import KEYS, Goal
from solver.search import cells, memory, solve, solve_all, warm_up
from solver.search.allowance import Allowance
from solver.search.choose import solve_hard
from solver.search.compiled import GAVE_UP
from solver.search.landmarks import beam, tours, walks, ways
from solver.search.survey import survey
from solver.support.watch import CANCELLED, Cancelled, Watch
from tests.benchmarks import hard_boards, shapes
from tests.solver.search.searches import replayed
from tests.support.boards import board

MEGABYTE = 1 << 20
EASY = board("@a.A^")


def hard(family, seed=1):
    return formats.read(hard_boards.puzzle(family, seed)).puzzles[0]


def repeated_keys(copies):
    rng = random.Random(0)
    return shapes.scatter(shapes.field(50, 50, 0, rng), [*KEYS] * copies, rng)._replace(goal=Goal.KEYS)


LONG = {"landmarks": hard("house-loot"), "cells": repeated_keys(40)}
long_searches = pytest.mark.parametrize("puzzle", LONG.values(), ids=LONG)


@pytest.fixture(autouse=True)
def all_memory_is_given_back():
    yield
    assert memory.KEPT.taken == memory.STATES.taken == 0


@pytest.fixture
def little_memory(monkeypatch):
    monkeypatch.setattr(memory, "KEPT", memory.Pool(3 * MEGABYTE, 2 * MEGABYTE))
    monkeypatch.setattr(memory, "STATES", memory.Pool(5 * MEGABYTE, 4 * MEGABYTE))


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@long_searches
def test_a_search_past_the_limit_ends_with_what_it_knows_and_frees_its_memory(puzzle, little_memory):
    warm_up()  # The compiler's memory is not the search's.
    tracemalloc.start()
    try:
        outcome = solve(puzzle)
        left, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert outcome.out_of_memory and replayed(puzzle, outcome.best) and outcome.bound
    assert 3 * MEGABYTE < peak < memory.KEPT.size + memory.STATES.size
    assert left < MEGABYTE / 4


def test_a_machine_with_less_memory_than_the_limit_gives_unfinished(monkeypatch):
    def refuse(board, watch, budget_bytes):
        raise MemoryError

    monkeypatch.setattr(cells, "search", refuse)
    assert solve(LONG["cells"]).out_of_memory


def test_an_unfinished_case_leaves_the_others_their_answers(little_memory):
    outcomes = list(solve_all([LONG["cells"], EASY] * 2))
    assert [each.out_of_memory for each in outcomes[::2]] == [True, True]
    assert outcomes[1::2] == [Solved("RRRR")] * 2


def test_searches_share_the_limit_and_each_gets_the_largest_budget_alone(little_memory):
    in_use, totals = [], []

    def greedy(name, watch, budget_bytes):
        in_use.append(budget_bytes)
        time.sleep(0.02)
        totals.append(sum(in_use))
        in_use.remove(budget_bytes)
        return name

    with ThreadPoolExecutor(5) as pool:
        assert (
            "".join(pool.map(lambda name: memory.within(1 << 40, greedy, name, Watch()), "abcde")) == "abcde"
        )
    assert totals == [memory.STATES.largest] * 5


def test_a_search_that_waits_for_memory_can_be_cancelled(little_memory):
    def ask_for_more(_, watch, budget_bytes):
        threading.Timer(0.05, watch.cancel).start()
        return memory.within(budget_bytes, ask_for_more, None, watch)

    with pytest.raises(Cancelled):
        memory.within(memory.STATES.largest, ask_for_more, None, Watch())


@long_searches
def test_an_allowance_ends_a_search_at_the_same_point_every_time(puzzle):
    allowances = [Allowance(100_000_000), Allowance(100_000_000)]
    first, second = (solve(puzzle, allowance=allowance) for allowance in allowances)
    assert isinstance(first, Unfinished) and not first.out_of_memory and replayed(puzzle, first.best)
    assert first == second and allowances[0] == allowances[1]
    assert -50_000_000 < allowances[0].left < 50_000_000


@pytest.mark.parametrize("family", hard_boards.FAMILIES)
def test_every_hard_family_has_a_route_before_any_proof_begins(family):
    puzzle = hard(family)
    assert replayed(puzzle, solve(puzzle, allowance=Allowance(0)).best)


def test_listening_to_a_search_does_not_change_its_route():
    puzzle, told = hard("treasury"), []
    assert solve(puzzle, improved=told.append) == solve(puzzle, allowance=Allowance(math.inf))
    assert len(told) > 2


@long_searches
def test_a_long_search_shows_progress_and_can_be_cancelled(puzzle):
    watch = Watch()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(solve, puzzle, watch)
        try:
            wait_until(lambda: watch.states > 100_000)
        finally:
            watch.cancel()
        with pytest.raises(Cancelled):
            running.result()


@pytest.mark.parametrize(
    ("module", "name"),
    [(walks, "_go_nearest"), (walks, "_draw"), (ways, "_link"), (tours, "_fill"), (beam, "_sweep")],
)
def test_every_long_kernel_gives_up_when_cancelled(module, name, monkeypatch):
    """The cancel comes just as the kernel begins, so nothing else can be what heeds it."""
    watch, kernel, results = Watch(), getattr(module, name), []

    def cancelled(*arguments):
        assert not watch.cancelled
        watch.cancel()
        assert arguments[-1][CANCELLED]
        results.append(kernel(*arguments))
        return results[0]

    monkeypatch.setattr(module, name, cancelled)
    with pytest.raises(Cancelled):
        solve_hard(survey(LONG["landmarks"]), watch, lambda _: None)
    (result,) = results
    assert (result[0] if isinstance(result, tuple) else result) == GAVE_UP
