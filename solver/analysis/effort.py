"""An allowance of work, shared by the searches and floods behind one part of an explanation.

It is counted in the solver's units and never by the clock, so a busy machine gives the same explanation.
A unit takes about a nanosecond.
"""

from solver.model.outcome import Outcome, Unfinished
from solver.model.puzzle import JEWELS, KEYS, Puzzle
from solver.search import solve
from solver.search.allowance import Allowance
from solver.support.watch import Watch

BRIEF, MODEST, AMPLE = 300_000_000, 1_000_000_000, 4_000_000_000
ENDLESS = 10**18
_PER_CALL, _PER_CELL = 100_000, 15
"""The cost of a flood."""


class Effort:
    def __init__(self, watch: Watch, work: float = ENDLESS) -> None:
        self.watch, self._left = watch, work
        self.finished = True
        """Every search so far has."""

    @property
    def lasts(self) -> bool:
        return self._left > 0

    def solve(self, puzzle: Puzzle) -> Outcome:
        """It may take half of what is left, so that one hard search does not starve the easy ones."""
        self.watch.check()
        outcome: Outcome = Unfinished()
        if self.lasts:
            allowance = Allowance(share := self._left / 2)
            outcome = solve(puzzle, self.watch, allowance=allowance)
            self._left -= share - allowance.left
            # The solver charges nothing for its quick searches, which flood about once for each item.
            self.spend_on_flood(puzzle, times=2 + len(puzzle.present(KEYS) + puzzle.present(JEWELS)))
        self.finished &= not isinstance(outcome, Unfinished)
        return outcome

    def spend_on_flood(self, puzzle: Puzzle, times: int = 1) -> None:
        self.watch.check()
        self._left -= _PER_CALL + times * _PER_CELL * len(puzzle.tiles)
