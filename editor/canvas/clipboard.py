"""Cut, copy and paste. The clipboard holds plain rows for any editor, and the exact piece for our own."""

import re

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication

from editor.canvas.selection import Selection
from editor.document.document import Document
from solver import formats
from solver.formats import FORMATS, ReadError
from solver.formats.region import is_whole_puzzle, read_region, region_text
from solver.model.edits import NEW_JEWEL_VALUE, Refused
from solver.model.puzzle import MAX_SIDE, Cell, Puzzle

MIME_TYPE = "application/x-keymaze"

_LARGEST_REGION = 3 * MAX_SIDE * MAX_SIDE
_ONLY_A_REGION = re.compile(r"[A-Za-z.*#^<$\s]+")
"""With neither a header nor a start, these rows cannot be a file."""


class Clipboard(QObject):
    cases_pasted = Signal(str)
    moves_pasted = Signal(str)
    region_pasted = Signal()

    def __init__(self, document: Document, selection: Selection, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._selection = document, selection

    def copy(self) -> None:
        piece = self._selection.piece()._replace(max_steps=None, name="")
        data = QMimeData()
        data.setText(region_text(piece, self._document.case_format))
        data.setData(MIME_TYPE, formats.write(FORMATS["keymaze"], [piece]).encode())
        QApplication.clipboard().setMimeData(data)

    def cut(self) -> None:
        if self._selection.box:
            self.copy()
            self._selection.delete()

    def paste(self, corner: Cell) -> None:
        data = QApplication.clipboard().mimeData()
        if data is None or not data.text().strip():
            return
        if data.hasFormat(MIME_TYPE):
            self._paste_region(formats.read(bytes(data.data(MIME_TYPE).data()).decode()).puzzles[0], corner)
        elif re.fullmatch("[UDLR]{4,}", data.text().strip()):
            self.moves_pasted.emit(data.text())
        elif piece := self._region_in(data.text()):
            self._paste_region(piece, corner)
        else:
            self.cases_pasted.emit(data.text())

    def _paste_region(self, piece: Puzzle, corner: Cell) -> None:
        self._selection.paste(piece, corner)
        self.region_pasted.emit()

    def _region_in(self, text: str) -> Puzzle | None:
        """Bare rows are a region, unless they are a whole Advent of Code puzzle, whose goal would be lost."""
        if len(text) > _LARGEST_REGION:
            return None
        try:
            piece = read_region(text, self._document.case_format)
        except ReadError as error:
            if _ONLY_A_REGION.fullmatch(text):
                raise Refused(str(error)) from None
            return None
        board = self._document.puzzle
        if is_whole_puzzle(text, piece, board):
            return None
        # Bare rows carry no values, so their jewels are worth what those letters are worth here.
        here = (*board.values, *[0] * len(piece.values))
        values = (own or known or NEW_JEWEL_VALUE for own, known in zip(piece.values, here, strict=False))
        return piece._replace(values=tuple(values))
