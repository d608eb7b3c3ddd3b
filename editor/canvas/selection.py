"""The cell cursor and the selected rectangle, and the edits that work on them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.document.document import Document
from solver.model import edits
from solver.model.puzzle import Cell, Puzzle
from solver.model.shapes import Box, nearest_cell
from solver.support.language import tr


class Floating(NamedTuple):
    """A piece and the board beneath it, so that moving it again uncovers what it lay on."""

    beneath: Puzzle
    piece: Puzzle

    def at(self, corner: Cell) -> Puzzle:
        return edits.stamp(self.beneath, self.piece, corner)


class Selection(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.cursor = Cell(0, 0)
        self.box: Box | None = None
        self._document = document
        self._anchor = self.cursor
        self._floating: Floating | None = None
        document.case_shown.connect(self._reset)
        document.exchanged.connect(self._after_edit)

    def move_cursor(self, cell: Cell, extend: bool = False) -> None:
        self.cursor = nearest_cell(self._document.puzzle, cell)
        if extend:
            self.select(Box.between(self._anchor, self.cursor))
        else:
            self._anchor = self.cursor
            self.select(None)

    def select(self, box: Box | None, floating: Floating | None = None) -> None:
        self.box, self._floating = box, floating
        self.changed.emit()

    def select_all(self) -> None:
        self.select(Box.around(self._document.puzzle))

    def piece(self) -> Puzzle:
        """What is selected, or else the whole board."""
        return self.lift().piece if self.box else self._document.puzzle

    def lift(self) -> Floating:
        assert self.box
        puzzle = self._document.puzzle
        return self._floating or Floating(edits.erase(puzzle, self.box), edits.reframe(puzzle, self.box))

    def put_down(self, text: str, floating: Floating, corner: Cell) -> None:
        self._document.edit(text, floating.at(corner))
        self.cursor = self._anchor = nearest_cell(self._document.puzzle, corner)
        self.select(Box.around(floating.piece, corner), floating)

    def nudge(self, down: int, right: int) -> None:
        if self.box:
            floating = self.lift()
            self.put_down(tr("Move"), floating, kept_inside(floating, self.box.moved(down, right).corner))
        elif self._document.puzzle.tile_at(self.cursor) not in edits.GROUND:
            self.select(Box.between(self.cursor, self.cursor))
            self.nudge(down, right)

    def delete(self) -> None:
        box = self.box or Box.between(self.cursor, self.cursor)
        self._document.edit(tr("Delete"), edits.erase(self._document.puzzle, box))

    def paste(self, piece: Puzzle, corner: Cell) -> None:
        board = self._document.puzzle
        floating = _with_room(board, piece)
        corner = kept_inside(floating, corner)
        piece = edits.relettered(piece, edits.erase(floating.beneath, Box.around(piece, corner)))
        self.put_down(tr("Paste"), floating._replace(piece=piece), corner)

    def transform(self, text: str, change: Callable[[Puzzle], Puzzle]) -> None:
        """Flip or turn the selection about its middle, or else the whole board."""
        if self.box is None or self.box == Box.around(self._document.puzzle):
            self._document.edit(text, change(self._document.puzzle))
            self.select(self.box and Box.around(self._document.puzzle))
            return
        beneath, piece = self.lift()
        floating = _with_room(beneath, change(piece))
        # Rounded towards zero, so that four turns come back to the same place.
        shift = int((piece.rows - floating.piece.rows) / 2)
        self.put_down(text, floating, kept_inside(floating, self.box.moved(shift, -shift).corner))

    def crop(self) -> None:
        if self.box:
            self._document.edit(tr("Crop"), edits.reframe(self._document.puzzle, self.box))
            self._reset()

    def _reset(self) -> None:
        self.move_cursor(Cell(0, 0))

    def _after_edit(self) -> None:
        puzzle, box = self._document.puzzle, self.box
        self.cursor, self._anchor = nearest_cell(puzzle, self.cursor), nearest_cell(puzzle, self._anchor)
        fits = box and box.top + box.rows <= puzzle.rows and box.left + box.columns <= puzzle.columns
        self.select(box if fits else None)


def kept_inside(floating: Floating, corner: Cell) -> Cell:
    """The nearest corner at which the whole piece is on the board, so that no tile falls off."""
    beneath, piece = floating
    return Cell(
        max(min(corner.row, beneath.rows - piece.rows), 0),
        max(min(corner.column, beneath.columns - piece.columns), 0),
    )


def _with_room(board: Puzzle, piece: Puzzle) -> Floating:
    room = Box(0, 0, max(board.rows, piece.rows), max(board.columns, piece.columns))
    return Floating(edits.reframe(board, room), piece)
