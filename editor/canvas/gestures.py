"""Drags in progress. Each previews its effect as it goes, and makes one undo step when it ends."""

from abc import ABC, abstractmethod
from typing import override

from editor.canvas.paintbox import Paintbox
from editor.canvas.selection import Selection, kept_inside
from editor.canvas.tools import TOOLS, Mode
from editor.document.document import Document
from solver.model import edits
from solver.model.puzzle import FLOOR, MAX_SIDE, START, Cell
from solver.model.shapes import Box
from solver.support.language import tr


class Gesture(ABC):
    def __init__(self, document: Document, start: Cell) -> None:
        self.start = self.end = start
        self._document = document
        self._original = document.puzzle

    @abstractmethod
    def move(self, cell: Cell) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    def abandon(self) -> None:
        self._document.preview(None)


class Stroke(Gesture):
    def __init__(self, document: Document, start: Cell, paintbox: Paintbox, mode: Mode) -> None:
        super().__init__(document, start)
        self._paintbox, self._mode = paintbox, mode
        self._tile = FLOOR if mode is Mode.ERASER else paintbox.tile
        self._drawn = TOOLS[mode].drag(self._original, self._tile, start, start)
        document.preview(self._drawn)

    @override
    def move(self, cell: Cell) -> None:
        tool = TOOLS[self._mode]
        if cell == self.end or self._mode is Mode.FILL:
            return
        # The start leaves no trail, and must not wipe the tiles that it is dragged across.
        trail = tool.leaves_a_trail and self._tile != START
        base, start = (self._drawn, self.end) if trail else (self._original, self.start)
        self._drawn, self.end = tool.drag(base, self._tile, start, cell), cell
        self._document.preview(self._drawn)

    @override
    def finish(self) -> None:
        self._document.edit(self._mode.title, self._drawn)
        self._paintbox.placed(self._tile)


class Marquee(Gesture):
    def __init__(self, document: Document, start: Cell, selection: Selection) -> None:
        super().__init__(document, start)
        self._selection = selection
        selection.move_cursor(start)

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
