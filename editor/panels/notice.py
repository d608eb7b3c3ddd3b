"""A strip above the board for news that needs no answer."""

from typing import override

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from editor.painting.theme import mix, theme_for
from editor.toolkit.icons import icon
from editor.toolkit.messages import plain_label
from solver.support.language import tr


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label = plain_label()
        self.label.setWordWrap(True)
        close = QToolButton()
        close.setAutoRaise(True)
        close.setIcon(icon("close"))
        close.setText(tr("Dismiss"))
        close.setToolTip(tr("Dismiss"))
        close.clicked.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 3, 8, 3)
        layout.addWidget(self.label, 1)
        layout.addWidget(close)
        self.hide()

    def say(self, text: str) -> None:
        """Empty text hides the strip."""
        self.label.setText(text)
        self.setVisible(bool(text))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colour = mix(self.palette().window().color(), theme_for(self.palette()).warning, 0.18)
            painter.fillRect(self.rect(), colour)
