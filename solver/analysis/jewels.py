"""The jewels that the best route leaves behind, and why."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from solver.analysis.effort import Effort
from solver.analysis.reach import tiles_reached
from solver.model import rules
from solver.model.outcome import Solved
from solver.model.puzzle import JEWELS, Puzzle, Tile
from solver.model.route import Route
from solver.model.variants import lettered, replaced


class Reason(Enum):
    OUT_OF_REACH = auto()
    WORTHLESS = auto()
    TOO_FAR = auto()
    """Even a route that fetches nothing else passes the limit."""
    OUTBID = auto()
    """It fits the limit, but no haul that includes it is better."""
    UNKNOWN = auto()
    """The search for a route to it did not finish."""


class LeftBehind(NamedTuple):
    jewel: Tile
    reason: Reason
    errand: Solved | None = None
    """The shortest route that takes it and meets the goal."""


def left_behind(puzzle: Puzzle, best: Solved, effort: Effort) -> Iterator[LeftBehind]:
    taken = lettered(JEWELS, Route(puzzle, best.moves).end.jewels)
    left = [jewel for jewel in puzzle.present(JEWELS) if jewel not in taken]
    found = tiles_reached(puzzle) if left else set()
    for jewel in left:
        effort.watch.check()
        alone = replaced(puzzle, set(JEWELS) - {jewel})._replace(max_steps=None)
        if jewel not in found:
            yield LeftBehind(jewel, Reason.OUT_OF_REACH)
        elif not puzzle.values[JEWELS.index(jewel)]:
            yield LeftBehind(jewel, Reason.WORTHLESS)
        elif isinstance(errand := effort.solve(alone), Solved):
            fits = rules.within_limit(puzzle, errand.steps)
            yield LeftBehind(jewel, Reason.OUTBID if fits else Reason.TOO_FAR, errand)
        else:
            yield LeftBehind(jewel, Reason.UNKNOWN)
