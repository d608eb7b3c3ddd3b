"""The status bar: the cell under the pointer, and whether the puzzle suits its format and its judge."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from editor.canvas.paintbox import tile_name
from editor.canvas.view import BoardView
from editor.document.document import Document
from editor.toolkit.messages import plain_label
from solver.support.language import tr
from solver.workbench.check import beyond_bounds


class Status(QStatusBar):
    def __init__(self, document: Document, board: BoardView) -> None:
        super().__init__()
        self._document, self._board = document, board
        self.cell, self.remark, self.format, self.zoom = (plain_label() for _ in range(4))
        self.cell.setMinimumWidth(self.fontMetrics().averageCharWidth() * 34)
        self.cell.setIndent(6)
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.format.setToolTip(tr("The format that this puzzle is saved in"))
        self.addWidget(self.cell)
        self.addWidget(self.remark, 1)
        for label in (self.format, self.zoom):
            label.setContentsMargins(8, 0, 8, 0)
            self.addPermanentWidget(label)
        board.pointed.connect(self._show_cell)
        document.changed.connect(self._show_format)
        self._show_format()

    def _show_cell(self) -> None:
        cell = self._board.pointed_cell
        place = tr("Row {row}, column {column}", row=cell.row + 1, column=cell.column + 1)
        self.cell.setText(f"{place} · {tile_name(self._board.scene.puzzle.tile_at(cell))}")
        self._board.setAccessibleDescription(self.cell.text())
        self.zoom.setText(f"{self._board.cell_size / 32:.0%}")

    def _show_format(self) -> None:
        if self._document.previewing:
            return
        puzzle, own, format = self._document.puzzle, self._document.source.format, self._document.format
        outgrown = own and (
            own.refusal_of_count(len(self._document.cases)) or (own is not format and own.refusal(puzzle))
        )
        if unread := self._document.unread:
            remark = tr("The text typed for case {number} has an error.", number=min(unread) + 1)
        elif outgrown:
            remark = tr("This puzzle now needs the keymaze format: {reason}", reason=outgrown)
        elif not puzzle.is_draft and (excesses := beyond_bounds(puzzle, format)):
            remark = tr("Past the judge's bounds: {reason}", reason="; ".join(excesses))
        else:
            remark = ""
        self.remark.setText(remark)
        self.remark.setToolTip(remark)
        role = QPalette.ColorRole.Link if unread or outgrown else QPalette.ColorRole.PlaceholderText
        self.remark.setForegroundRole(role)
        self.format.setText(format.title)
