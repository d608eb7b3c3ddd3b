"""Timers that belong to an object, made ready but not started."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication


def repeating(parent: QObject, milliseconds: int, action: Callable[[], object]) -> QTimer:
    timer = QTimer(parent)
    timer.setInterval(milliseconds)
    timer.timeout.connect(action)
    return timer


def one_shot(parent: QObject, milliseconds: int, action: Callable[[], object] = lambda: None) -> QTimer:
    timer = repeating(parent, milliseconds, action)
    timer.setSingleShot(True)
    return timer


class AfterRelease(QTimer):
    """For a change of layout, which must not move anything under a pressed mouse button."""

    def __init__(self, parent: QObject, change: Callable[[], object]) -> None:
        super().__init__(parent)
        self._change = change
        self.setInterval(30)
        self.timeout.connect(self.request)

    def request(self) -> None:
        """Makes the change now, or as soon as no button is down."""
        if QGuiApplication.mouseButtons():
            self.start()
        else:
            self.stop()
            self._change()
