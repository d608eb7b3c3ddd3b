"""The plain search, and the short searches that stand in for it, against the exhaustive one."""

import numpy as np
import pytest
from hypothesis import given, settings

from solver.model import rules
from solver.model.outcome import Solved
from solver.model.puzzle import DOORS, Goal
from solver.model.variants import replaced
from solver.search import plain, quick
from solver.search.compiled import kernel, scatter
from solver.support.watch import Watch
from tests import exhaustive
from tests.support.boards import puzzles


@given(puzzles(side=4, keys=2, jewels=2, goals=tuple(Goal), walkers=2))
def test_the_plain_search_finds_the_best_end(puzzle):
    end = plain.best_end(puzzle)
    assert (end and (rules.score(puzzle, end), end.steps)) == exhaustive.best(puzzle)


@pytest.mark.kernels
@pytest.mark.parametrize("doors", [DOORS, ()], ids=["no doors", "doors"])
@settings(max_examples=300)
@given(puzzles(side=7, keys=2, jewels=4, goals=tuple(Goal)))
def test_what_the_short_searches_settle_is_the_best_route(doors, puzzle):
    puzzle = replaced(puzzle, doors)
    (outcome,) = quick.settle([puzzle], Watch())
    if isinstance(outcome, Solved):
        *_, end = rules.replay(puzzle, outcome.moves)
        assert rules.meets_goal(puzzle, end) and rules.score(puzzle, end) == outcome.score
        assert (outcome.score, outcome.steps) == exhaustive.best(puzzle)
    else:
        assert (outcome.status, exhaustive.best(puzzle)) == ("impossible", None)


@kernel
def _buckets(found, buckets):
    # The compiler can tell that these keys are not negative, which let it drop a mask from signed code.
    for key in range(len(found)):
        found[key] = scatter((key & 0xFFFF) << 36, buckets)


def test_a_hash_stays_below_the_number_of_buckets():
    found = np.empty(5000, np.int64)
    _buckets(found, 100)
    assert set(found.tolist()) == set(range(100))
