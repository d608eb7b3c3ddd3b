"""A measure of a puzzle that several tools share."""

from solver.model.outcome import Solved
from solver.model.puzzle import Puzzle
from solver.search import solve
from solver.support.watch import Watch


def unlimited_steps(puzzle: Puzzle, watch: Watch | None = None) -> int | None:
    """The length of the best route with the limit lifted."""
    outcome = solve(puzzle._replace(max_steps=None), watch)
    return outcome.steps if isinstance(outcome, Solved) else None
