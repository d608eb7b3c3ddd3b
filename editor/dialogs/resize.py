"""Adds or removes rows and columns at any edge."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from editor.toolkit.messages import plain_label
from solver.model.puzzle import MAX_SIDE, Puzzle
from solver.model.shapes import Box
from solver.support.language import tr


class ResizeDialog(QDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle) -> None:
        super().__init__(parent)
        self.box = self._board = Box.around(puzzle)
        self.setWindowTitle(tr("Resize board"))
        form = QFormLayout(self)
        form.addRow(plain_label(tr("Rows or columns to add at each edge. A negative number removes them.")))
        self.edges = [QSpinBox() for _ in range(4)]
        for name, edge in zip((tr("Top"), tr("Left"), tr("Bottom"), tr("Right")), self.edges, strict=True):
            edge.setRange(-MAX_SIDE, MAX_SIDE)
            edge.valueChanged.connect(self._update)
            form.addRow(name, edge)
        self._size = plain_label()
        form.addRow(tr("New size"), self._size)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        form.addRow(buttons)
        self._update()
        self.edges[0].selectAll()

    def _update(self) -> None:
        self.box = self._board.grown(*(edge.value() for edge in self.edges))
        allowed = 1 <= self.box.rows <= MAX_SIDE and 1 <= self.box.columns <= MAX_SIDE
        size = f"{self.box.rows} × {self.box.columns}"
        self._size.setText(
            size if allowed else tr("{size}, but a side is 1 to {most}", size=size, most=MAX_SIDE)
        )
        self._ok.setEnabled(allowed)
