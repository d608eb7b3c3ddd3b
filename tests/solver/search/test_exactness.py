from hypothesis import given, settings

from solver.outcome import Solved
from solver.search import solve
from tests import exhaustive
from tests.boards import puzzles


@settings(max_examples=500)
@given(puzzles())
def test_agrees_with_the_exhaustive_search(puzzle):
    outcome = solve(puzzle)
    assert ((outcome.score, outcome.steps) if isinstance(outcome, Solved) else None) == exhaustive.best(
        puzzle
    )
