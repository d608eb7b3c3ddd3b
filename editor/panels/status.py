"""The status bar: the cell under the pointer, and whether the puzzle suits its format and its judge."""

from itertools import islice

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from editor.canvas.paintbox import Paintbox
from editor.canvas.view import BoardView
from editor.document.document import Document
from editor.toolkit.messages import plain_label, plain_tip
from editor.toolkit.widgets import ElidedLabel
from solver.formats import Format
from solver.model.puzzle import Puzzle
from solver.support.language import tr


class Status(QStatusBar):
    def __init__(self, document: Document, board: BoardView, paintbox: Paintbox) -> None:
        super().__init__()
        self._document, self._board, self._paintbox = document, board, paintbox
        self.cell, self.format, self.zoom = (plain_label() for _ in range(3))
        self.remark = ElidedLabel()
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

    def follow_stage(self, board_shown: bool) -> None:
        self.cell.setVisible(board_shown)
        self.zoom.setVisible(board_shown)

    def _show_cell(self) -> None:
        cell = self._board.pointed_cell
        place = tr("Row {row}, column {column}", row=cell.row + 1, column=cell.column + 1)
        name = self._paintbox.name_of(self._board.scene.puzzle.tile_at(cell))
        self.cell.setText(f"{place} · {name}")
        self._board.setAccessibleDescription(self.cell.text())
        self.zoom.setText(f"{self._board.cell_size / 32:.0%}")

    def _show_format(self) -> None:
        if self._document.previewing:
            return
        document = self._document
        puzzle, format, mistyped = document.puzzle, document.format, document.first_mistyped
        outgrown = format.refusal_of_count(len(document.cases)) or (
            format is not document.case_format and format.refusal(puzzle)
        )
        if mistyped is not None:
            remark = tr("The text typed for case {number} has an error.", number=mistyped + 1)
        elif outgrown:
            remark = tr("This puzzle now needs the keymaze format: {reason}", reason=outgrown)
        elif not puzzle.is_draft and (excesses := _excesses(puzzle, format)):
            remark = tr("Past the judge's bounds: {reason}", reason="; ".join(excesses))
        else:
            remark = ""
        self.remark.setText(remark)
        self.remark.setToolTip(plain_tip(remark))
        urgent = outgrown or mistyped is not None
        role = QPalette.ColorRole.Link if urgent else QPalette.ColorRole.PlaceholderText
        self.remark.setForegroundRole(role)
        self.format.setText(format.title)


def _excesses(puzzle: Puzzle, format: Format) -> list[str]:
    """The number that a file has for "no limit" is nowhere in the window, so it is not named."""
    limits, excesses = format.bounds.limits, []
    if puzzle.max_steps is None and limits and format.no_limit and format.no_limit not in limits:
        excesses.append(tr("{format} always sets a step limit", format=format.title))
        puzzle = puzzle._replace(max_steps=format.max_steps(limits[-1]))
    return excesses + [excess.text for excess in islice(format.excesses(puzzle), 3)]
