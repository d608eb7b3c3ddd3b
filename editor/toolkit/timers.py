"""Timers that belong to an object, made ready but not started."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def repeating(parent: QObject, milliseconds: int, action: Callable[[], object]) -> QTimer:
    timer = QTimer(parent)
    timer.setInterval(milliseconds)
    timer.timeout.connect(action)
    return timer


def one_shot(parent: QObject, milliseconds: int, action: Callable[[], object] = lambda: None) -> QTimer:
    timer = repeating(parent, milliseconds, action)
    timer.setSingleShot(True)
    return timer
