"""A field on the board for the value of one jewel."""

from typing import override

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from editor.canvas.viewport import Viewport
from editor.document.document import Document
from editor.toolkit.number_box import NumberBox
from solver.model import edits
from solver.model.puzzle import JEWELS, Cell
from solver.model.shapes import Box
from solver.support.language import tr

Key = Qt.Key


class ValueBox(NumberBox):
    def __init__(self, view: Viewport, document: Document) -> None:
        super().__init__(view.viewport())
        self._view, self._document = view, document
        self._cell: Cell | None = None
        self.setAccessibleName(tr("Jewel value"))
        self.setButtonSymbols(self.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()
        view.moved.connect(self._follow_cell)
        document.changed.connect(self._close)
        document.lock_changed.connect(self._close)

    def open_at(self, cell: Cell) -> None:
        puzzle, self._cell = self._document.puzzle, cell
        self.setValue(puzzle.values[JEWELS.index(puzzle.tile_at(cell))])
        font = self._view.font()
        font.setPixelSize(max(self._view.fontInfo().pixelSize(), round(self._view.cell_size / 4.5)))
        self.setFont(font)
        digits = max(len(self.text()), 6)
        self.resize(self.fontMetrics().horizontalAdvance("0" * digits) + 20, self.sizeHint().height())
        self._follow_cell()
        self.show()
        self.setFocus()
        self.selectAll()

    def finish(self) -> bool:
        """Takes what was typed. Says if the box was open."""
        cell, puzzle = self._cell, self._document.puzzle
        self.interpretText()
        self._close()
        if cell is not None:
            changed = edits.with_value(puzzle, puzzle.tile_at(cell), int(self.value()))
            self._document.edit(tr("Jewel value"), changed)
        return cell is not None

    @override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                self._close()
            event.accept()  # as a shortcut too, or the window would take it
            return True
        return super().event(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            self.finish()
        else:
            super().keyPressEvent(event)
            event.accept()  # or the board would take a letter for a tile

    @override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # The board closes the box itself on a click, so that the click paints nothing.
        on_board = event.reason() == Qt.FocusReason.MouseFocusReason and self._view.hasFocus()
        if not (on_board or QApplication.activePopupWidget()):
            self.finish()

    def _close(self) -> None:
        if self._cell is not None:
            self._cell = None
            if self.hasFocus() or QApplication.focusWidget() is None:
                self._view.setFocus()
            self.hide()

    def _follow_cell(self) -> None:
        if self._cell is not None:
            cell, room = self._view.rect_of(Box.between(self._cell, self._cell)), self._view.viewport().rect()
            left = min(max(cell.center().x() - self.width() / 2, 0), room.width() - self.width())
            # Over the label that shows the value, but clear of the jewel's letter.
            below = max(cell.top() + 0.77 * cell.height() - self.height() / 2, cell.center().y() + 5)
            top = below if below + self.height() <= room.height() else cell.top() - self.height() - 2
            self.move(round(left), round(top))
