"""The tools, and which cells a drag paints with each."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from solver.model import shapes
from solver.model.puzzle import Cell, Puzzle
from solver.model.shapes import Box, Mask
from solver.support.language import tr


class Mode(Enum):
    """In the order of their digit keys; each value is the name of an icon."""

    BRUSH = "brush"
    LINE = "line"
    RECTANGLE = "rectangle"
    FILLED_RECTANGLE = "rectangle-filled"
    FILL = "fill"
    ERASER = "eraser"
    PICKER = "picker"
    SELECT = "select"
    STAMP = "stamp"

    @property
    def title(self) -> str:
        return {
            Mode.BRUSH: tr("Brush"),
            Mode.LINE: tr("Line"),
            Mode.RECTANGLE: tr("Rectangle"),
            Mode.FILLED_RECTANGLE: tr("Filled rectangle"),
            Mode.FILL: tr("Fill"),
            Mode.ERASER: tr("Eraser"),
            Mode.PICKER: tr("Picker"),
            Mode.SELECT: tr("Select"),
            Mode.STAMP: tr("Stamp"),
        }[self]


def _outline(puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
    return shapes.outline(puzzle, Box.between(start, end))


def _filled(puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
    return shapes.filled(puzzle, Box.between(start, end))


def _flood(puzzle: Puzzle, start: Cell, _end: Cell) -> Mask:
    return shapes.flood(puzzle, start)


class Tool(NamedTuple):
    cover: Callable[[Puzzle, Cell, Cell], Mask]
    """The cells that a drag from one cell to another paints."""
    leaves_a_trail: bool = False
    """Each stretch of the drag adds to the last, instead of replacing it."""


TOOLS = {
    Mode.BRUSH: Tool(shapes.line, leaves_a_trail=True),
    Mode.LINE: Tool(shapes.line),
    Mode.RECTANGLE: Tool(_outline),
    Mode.FILLED_RECTANGLE: Tool(_filled),
    Mode.FILL: Tool(_flood),
    Mode.ERASER: Tool(shapes.line, leaves_a_trail=True),
}
TWO_CORNERED = (Mode.LINE, Mode.RECTANGLE, Mode.FILLED_RECTANGLE, Mode.SELECT)
