"""A titled part of a sidebar."""

from collections.abc import Iterable
from typing import override

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from editor.toolkit.messages import plain_label
from editor.toolkit.timers import AfterRelease
from editor.toolkit.widgets import tool_button


class Section(QWidget):
    """It asks for the room that its body needs, but never for a change while a mouse button is down."""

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
        self._hints = self._column.sizeHint(), self._column.minimumSize()
        self._remeasuring = AfterRelease(self, self._measure)

    def add_buttons(self, actions: Iterable[QAction]) -> None:
        for action in actions:
            self._header.addWidget(tool_button(action, 16))

    def add_button_row(self, actions: Iterable[QAction]) -> None:
        row = QHBoxLayout()
        row.setContentsMargins(7, 0, 7, 2)
        row.setSpacing(0)
        for action in actions:
            row.addWidget(tool_button(action, 18))
        self._column.insertLayout(1, row)
        self._measure()

    @override
    def sizeHint(self) -> QSize:
        return self._hints[0]

    @override
    def minimumSizeHint(self) -> QSize:
        return self._hints[1]

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._remeasuring.request()
        return super().event(event)

    def _measure(self) -> None:
        if (hints := (self._column.sizeHint(), self._column.minimumSize())) != self._hints:
            self._hints = hints
            self.updateGeometry()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.y():
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), 1, self.palette().midlight())
