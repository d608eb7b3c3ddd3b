"""Small pieces that the panels are built from."""

from typing import override

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolButton, QVBoxLayout, QWidget


class ElidedLabel(QLabel):
    """Plain text on one line, which gives way with an ellipsis."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        rect, text = self.contentsRect(), self.text()
        if self.sizeHint().width() > self.width():
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        with QPainter(self) as painter:
            painter.drawText(rect, self.alignment(), text)


def tool_button(action: QAction, side: int = 20) -> QToolButton:
    """A click on it leaves the keyboard where it is."""
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAutoRaise(True)
    button.setIconSize(QSize(side, side))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def column(*widgets: QWidget) -> QWidget:
    box = QWidget()
    layout = QVBoxLayout(box)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget)
    return box
