"""Drags in progress. Each previews its effect as it goes, and makes one undo step when it ends."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import override

from editor.canvas.paintbox import Paintbox
from editor.canvas.selection import Selection, kept_inside
from editor.canvas.tools import TOOLS, TWO_CORNERED, Mode
from editor.document.document import Document
from solver.model import edits
from solver.model.puzzle import MAX_SIDE, Cell, Puzzle, Tile
from solver.model.shapes import Box, nearest_cell, walk
from solver.support.language import tr


class Gesture(ABC):
    def __init__(self, document: Document, start: Cell) -> None:
        self.start = self.end = start
        self._document = document
        self._original = document.puzzle

    @property
    def caption(self) -> str:
        """Shown beside the pointer."""
        return ""

    @abstractmethod
    def move(self, cell: Cell) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    def abandon(self) -> None:
        self._document.preview(None)


class Stroke(Gesture):
    """Paints floor or walls."""

    def __init__(self, document: Document, start: Cell, tile: Tile, mode: Mode) -> None:
        super().__init__(document, start)
        self._tile, self._mode = tile, mode
        self._draw(self._original, start)

    @property
    @override
    def caption(self) -> str:
        return _size_of(Box.between(self.start, self.end)) if self._mode in TWO_CORNERED else ""

    @override
    def move(self, cell: Cell) -> None:
        if cell != self.end and self._mode is not Mode.FILL:
            base, start = (
                (self._drawn, self.end) if TOOLS[self._mode].leaves_a_trail else (self._original, self.start)
            )
            self.end = cell
            self._draw(base, start)

    @override
    def finish(self) -> None:
        self._document.edit(self._mode.title, self._drawn)

    def _draw(self, base: Puzzle, start: Cell) -> None:
        self._drawn = edits.paint(base, self._tile, TOOLS[self._mode].cover(base, start, self.end))
        self._document.preview(self._drawn)


class Placing(Gesture):
    """Puts down one key, door, jewel, start or exit, which follows the pointer until it is let go."""

    def __init__(self, document: Document, start: Cell, paintbox: Paintbox) -> None:
        super().__init__(document, start)
        self._paintbox, self._tile = paintbox, paintbox.tile
        document.preview(self._placed())

    @override
    def move(self, cell: Cell) -> None:
        if cell != self.end:
            self.end = cell
            self._document.preview(self._placed())

    @override
    def finish(self) -> None:
        self._document.edit(self._paintbox.name_of(self._tile), self._placed())
        self._paintbox.placed()

    def _placed(self) -> Puzzle:
        return self._paintbox.put(self._original, self._tile, self.end)


class Moving(Gesture):
    """Drags what stands on a cell. If it never leaves the cell, that was a click."""

    def __init__(self, document: Document, start: Cell, click: Callable[[], None]) -> None:
        super().__init__(document, start)
        self._click: Callable[[], None] | None = click

    @override
    def move(self, cell: Cell) -> None:
        if (cell := nearest_cell(self._original, cell)) != self.end:
            self.end, self._click = cell, None
            self._document.preview(edits.moved(self._original, self.start, cell))

    @override
    def finish(self) -> None:
        if self._click:
            self._click()
        else:
            self._document.edit(tr("Move"), edits.moved(self._original, self.start, self.end))


class Stamping(Gesture):
    """Lays a pattern down, and along a drag more copies edge to edge. Raises Refused."""

    def __init__(self, document: Document, start: Cell, pattern: Puzzle) -> None:
        super().__init__(document, start)
        self._first, self._repeat = stamp_box(pattern, start), edits.repeatable(pattern)
        piece = edits.relettered(pattern, edits.erase(self._original, self._first))
        self._drawn = edits.stamp(self._original, piece, self._first.corner)
        document.preview(self._drawn)

    @override
    def move(self, cell: Cell) -> None:
        first, (rows, columns) = self._first, walk(self._copy_at(self.end), self._copy_at(cell))
        self.end = cell
        copies = zip(rows[1:].tolist(), columns[1:].tolist(), strict=True)
        boxes = [first.moved(down * first.rows, right * first.columns) for down, right in copies]
        if corners := [box.corner for box in boxes if box != first]:
            self._drawn = edits.repeated(self._drawn, self._repeat, corners)
            self._document.preview(self._drawn)

    @override
    def finish(self) -> None:
        self._document.edit(Mode.STAMP.title, self._drawn)

    def _copy_at(self, cell: Cell) -> Cell:
        """Counted in whole patterns from the first."""
        first = self._first
        return Cell((cell.row - first.top) // first.rows, (cell.column - first.left) // first.columns)


class Marquee(Gesture):
    def __init__(self, document: Document, start: Cell, selection: Selection) -> None:
        super().__init__(document, start)
        self._selection = selection
        selection.move_cursor(start)

    @property
    @override
    def caption(self) -> str:
        return _size_of(self._selection.box) if self._selection.box else ""

    @override
    def move(self, cell: Cell) -> None:
        if cell != self.end:
            self.end = cell
            self._selection.move_cursor(cell, extend=True)

    @override
    def finish(self) -> None:
        if self._selection.box is None and self._original.holds(self.start):
            self._selection.move_cursor(self.start, extend=True)

    @override
    def abandon(self) -> None:
        self._selection.select(None)


class Carry(Gesture):
    """Moves the selection."""

    def __init__(self, document: Document, start: Cell, selection: Selection, box: Box) -> None:
        super().__init__(document, start)
        self._selection, self._box, self._floating = selection, box, selection.lift()
        self._corner = box.corner

    @override
    def move(self, cell: Cell) -> None:
        self.end = cell
        wanted = self._box.moved(cell.row - self.start.row, cell.column - self.start.column)
        corner = kept_inside(self._floating, wanted.corner)
        if corner != self._corner:
            self._corner = corner
            self._document.preview(self._floating.at(corner))
            self._selection.select(Box.around(self._floating.piece, corner), self._floating)

    @override
    def finish(self) -> None:
        self._selection.put_down(tr("Move"), self._floating, self._corner)

    @override
    def abandon(self) -> None:
        super().abandon()
        self._selection.select(self._box, self._floating)


class EdgePull(Gesture):
    """Resizes the board from one edge. Only its outline moves until the drag ends."""

    def __init__(self, document: Document, start: Cell, edge: str) -> None:
        super().__init__(document, start)
        self.box = Box.around(self._original)
        self._edge = edge

    @property
    @override
    def caption(self) -> str:
        return _size_of(self.box)

    @override
    def move(self, cell: Cell) -> None:
        self.end = cell
        down, right = cell.row - self.start.row, cell.column - self.start.column
        outwards = {"top": -down, "left": -right, "bottom": down, "right": right}[self._edge]
        side = self._original.rows if self._edge in ("top", "bottom") else self._original.columns
        self.box = Box.around(self._original).grown(
            **{self._edge: min(max(outwards, 1 - side), MAX_SIDE - side)}
        )

    @override
    def finish(self) -> None:
        self._document.edit(tr("Resize"), edits.reframe(self._original, self.box))


def stamp_box(pattern: Puzzle, middle: Cell) -> Box:
    return Box.around(pattern, middle).moved(-(pattern.rows // 2), -(pattern.columns // 2))


def _size_of(box: Box) -> str:
    return f"{box.rows} × {box.columns}"
