"""An allowance of work for the searches behind one part of an explanation.

It is counted in the solver's units and never in seconds, so a busy machine gives the same explanation.
"""

from solver.model.outcome import Outcome, Unfinished
from solver.model.puzzle import Puzzle
from solver.search import solve
from solver.support.watch import Watch

BRIEF, MODEST, AMPLE = 1_000_000, 5_000_000, 20_000_000


class Effort:
    def __init__(self, watch: Watch, work: int | None = None) -> None:
        """With no `work` there is no end to it."""
        self.watch, self._left = watch, work
        self.finished = True
        """Every search so far has."""

    @property
    def lasts(self) -> bool:
        return self._left is None or self._left > 0

    def solve(self, puzzle: Puzzle) -> Outcome:
        self.spend_on_flood(puzzle)
        before = self.watch.states
        outcome = solve(puzzle, self.watch) if self.lasts else Unfinished()
        self._spend(self.watch.states - before)
        self.finished &= not isinstance(outcome, Unfinished)
        return outcome

    def spend_on_flood(self, puzzle: Puzzle) -> None:
        self.watch.check()
        self._spend(500 + len(puzzle.tiles) // 10)

    def _spend(self, work: int) -> None:
        if self._left is not None:
            self._left -= work
