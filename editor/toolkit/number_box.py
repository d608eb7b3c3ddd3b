"""A field for a limit or a value, which go past the 32 bits of a QSpinBox."""

from typing import override

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from solver.model.puzzle import MAX_NUMBER


class NumberBox(QDoubleSpinBox):
    """A double holds every whole number up to the limit exactly."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setDecimals(0)
        self.setMaximum(MAX_NUMBER)
        self.setKeyboardTracking(False)

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(70, super().minimumSizeHint().height())

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
