"""What a drag does with each tool. A tool returns the edited puzzle and keeps nothing."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import override

from solver.model import edits, shapes
from solver.model.puzzle import START, Cell, Puzzle, Tile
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
        }[self]


class Tool(ABC):
    leaves_a_trail = False
    """Each stretch of the drag adds to the last, instead of replacing it."""

    @abstractmethod
    def cover(self, puzzle: Puzzle, start: Cell, end: Cell) -> Mask: ...

    def drag(self, puzzle: Puzzle, tile: Tile, start: Cell, end: Cell) -> Puzzle:
        if tile == START:
            return edits.place(puzzle, tile, end)
        return edits.paint(puzzle, tile, self.cover(puzzle, start, end))


class Line(Tool):
    @override
    def cover(self, puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
        return shapes.line(puzzle, start, end)


class Brush(Line):
    leaves_a_trail = True


class Rectangle(Tool):
    @override
    def cover(self, puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
        return shapes.outline(puzzle, Box.between(start, end))


class FilledRectangle(Tool):
    @override
    def cover(self, puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
        return shapes.filled(puzzle, Box.between(start, end))


class Fill(Tool):
    @override
    def cover(self, puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
        return shapes.flood(puzzle, start)


TOOLS: dict[Mode, Tool] = {
    Mode.BRUSH: Brush(),
    Mode.LINE: Line(),
    Mode.RECTANGLE: Rectangle(),
    Mode.FILLED_RECTANGLE: FilledRectangle(),
    Mode.FILL: Fill(),
    Mode.ERASER: Brush(),
}
