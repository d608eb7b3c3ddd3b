"""A titled part of a sidebar."""

from collections.abc import Iterable
from typing import override

from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from editor.toolkit.messages import plain_label
from editor.toolkit.widgets import tool_button


class Section(QWidget):
    def __init__(self, title: str, body: QWidget) -> None:
        super().__init__()
        label = plain_label(title)
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        font = label.font()
        font.setBold(True)
        label.setFont(font)
        label.setMinimumHeight(label.sizeHint().height() + 6)
        self._header = QHBoxLayout()
        self._header.setContentsMargins(9, 2, 4, 0)
        self._header.addWidget(label, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addLayout(self._header)
        self._column.addWidget(body)
        self.setFocusProxy(body)

    def add_buttons(self, actions: Iterable[QAction]) -> None:
        for action in actions:
            self._header.addWidget(tool_button(action, 16))

    def add_button_row(self, actions: Iterable[QAction]) -> None:
        row = QHBoxLayout()
        row.setContentsMargins(7, 0, 7, 2)
        for action in actions:
            row.addWidget(tool_button(action))
        self._column.insertLayout(1, row)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.y():
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), 1, self.palette().midlight())
