"""Finds the best route of a puzzle. Importing this does not import numba; the first solve does."""

from collections.abc import Iterator, Sequence

from solver.language import tr
from solver.outcome import Outcome
from solver.puzzle import Puzzle
from solver.watch import Watch


def solve(puzzle: Puzzle, watch: Watch | None = None) -> Outcome:
    """The puzzle must have one start. Raises `Cancelled`."""
    from solver.search import cells

    return cells.search(puzzle, watch or Watch())


def solve_all(puzzles: Sequence[Puzzle], watch: Watch | None = None) -> Iterator[Outcome]:
    watch = watch or Watch()
    for done, puzzle in enumerate(puzzles, 1):
        outcome = solve(puzzle, watch)
        watch.report(done, len(puzzles))
        yield outcome


def describe(search: str) -> str:
    """A short name, for people, of the search that an outcome came from."""
    return tr("cell by cell")
