"""Everything that one picture of a board shows."""

from dataclasses import dataclass
from enum import Enum, auto

from editor.painting.lanes import Lanes
from solver.model.puzzle import Cell, Puzzle, Tile
from solver.model.rules import Position


class Tone(Enum):
    BEST = auto()
    UNPROVED = auto()
    """The best so far of a search that has not finished: dashed, in the warning colour."""
    STALE = auto()
    """The route of an earlier edit, greyed while the new one is found."""
    LATE = auto()
    """A route that meets the goal but not the limit."""
    PLAYED = auto()
    """The person's own walk."""


@dataclass(frozen=True)
class Scene:
    puzzle: Puzzle
    lanes: Lanes | None = None
    tone: Tone = Tone.BEST
    lit_leg: int | None = None
    """An index into the route's legs; the others fade."""
    lit_tiles: frozenset[Tile] = frozenset()
    """Every cell that holds one of these gets a halo, as a key and its doors do under the pointer."""
    walker: Position | None = None
    """Each walker is drawn on its cell. What is held is gone, its doors are open, and the way ahead fades."""
    shaded: bytes | None = None
    """One byte per cell, non-zero where the walker can go."""
    marked: frozenset[Cell] = frozenset()
    """Ringed in the warning colour: doors that block the way, where the steps run out, an illegal move."""
    caption: str = ""
    """What a figure of this scene says beneath it."""
