"""A field for a limit or a value, which go past the 32 bits of a QSpinBox."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from solver.puzzle import MAX_NUMBER


class NumberBox(QDoubleSpinBox):
    """A double holds every whole number up to the limit exactly."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setDecimals(0)
        self.setMaximum(MAX_NUMBER)
        self.setKeyboardTracking(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(70, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
