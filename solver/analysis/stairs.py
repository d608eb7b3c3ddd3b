"""The best score against the step limit, which rises like a staircase.

A solve with limit L that scores S in n steps proves that S is the best score for every limit from n to L.
So each solve at n - 1 finds the next stair down, and whatever has been found is exact. With many jewels
the stairs are too many, or too slow, to find them all, and the gaps that are left say so.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from solver.analysis.effort import Effort
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import JEWELS, KEYS, Puzzle

# Up to the judges' sizes a solve is quick and the staircase is always whole. Past them it has an allowance.
LIGHT_ITEMS, LIGHT_CELLS = 10, 2500
SCATTERED_SOLVES = 24


class Stair(NamedTuple):
    first: int
    last: int | None
    """The score is known to be the best for the limits from `first` to `last`, or to no end."""
    score: int


class Staircase(NamedTuple):
    stairs: tuple[Stair, ...]
    """Lowest first. Below the lowest there is no route."""

    @property
    def gaps(self) -> list[range]:
        """The limits between stairs whose best score is not known."""
        between = (range((low.last or 0) + 1, high.first) for low, high in pairwise(self.stairs))
        return [gap for gap in between if gap]

    @property
    def whole(self) -> bool:
        return self.stairs[-1].last is None and not self.gaps

    def stair_at(self, limit: int) -> Stair | None:
        below = [stair for stair in self.stairs if stair.first <= limit]
        return below[-1] if below and (below[-1].last is None or limit <= below[-1].last) else None

    def next_above(self, limit: int | None) -> Stair | None:
        """The nearest known stair that a higher limit would reach."""
        return next((stair for stair in self.stairs if limit is not None and stair.first > limit), None)

    def knowing(self, limit: int | None, best: Solved) -> Staircase:
        stairs = {stair.first: stair for stair in self.stairs}
        old = stairs.get(best.steps)
        if old is None or limit is None or (old.last is not None and old.last < limit):
            stairs[best.steps] = Stair(best.steps, limit, best.score)
        return Staircase(tuple(stairs[first] for first in sorted(stairs)))


def climb(puzzle: Puzzle, outcome: Outcome, steps_needed: int, effort: Effort) -> Iterator[Staircase]:
    """The staircase as it fills in, once after each solve."""
    items = len(puzzle.present(JEWELS)) + len(puzzle.present(KEYS))
    light = items <= LIGHT_ITEMS and len(puzzle.tiles) <= LIGHT_CELLS
    attempt = (Effort(effort.watch) if light else effort).solve

    lowest = attempt(puzzle._replace(max_steps=steps_needed))
    if not isinstance(lowest, Solved):
        return
    known = Staircase(()).knowing(steps_needed, lowest)
    if isinstance(outcome, Solved):
        known = known.knowing(puzzle.max_steps, outcome)
    yield known

    top = known.stairs[-1].last
    for limit in () if top is None else (None, top + top // 2 + 2, top + top // 8 + 2):
        if isinstance(best := attempt(puzzle._replace(max_steps=limit)), Solved):
            yield (known := known.knowing(limit, best))
            break

    # Where the effort may run out, the first solves are scattered so that the whole shape shows.
    scattered = 0 if light else SCATTERED_SOLVES
    too_hard = known.stairs[-1].first
    while gaps := [gap for gap in known.gaps if gap[-1] < too_hard]:
        gap = max(gaps, key=len)
        limit = gap[len(gap) // 2] if scattered > 0 else gap[-1]
        scattered -= 1
        if isinstance(best := attempt(puzzle._replace(max_steps=limit)), Solved):
            yield (known := known.knowing(limit, best))
        else:
            too_hard = limit
