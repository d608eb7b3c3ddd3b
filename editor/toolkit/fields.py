"""Keeps every field of every window from taking input that was not meant for it."""

from functools import cache
from typing import override

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QWidget,
)

Standard = QKeySequence.StandardKey

_TURNED_BY_THE_WHEEL = (QAbstractSpinBox, QComboBox, QSlider, QTabBar)
_TYPED_IN = (QAbstractSpinBox, QLineEdit, QPlainTextEdit)
_A_FIELDS_OWN = (
    Standard.Cut,
    Standard.Copy,
    Standard.Paste,
    Standard.SelectAll,
    Standard.Undo,
    Standard.Redo,
)


def guard_fields(root: QWidget) -> None:
    """Guards the fields in `root`. From then on, any other window is guarded when it gets the focus."""
    for widget in (root, *root.findChildren(QWidget)):
        _guard().adopt(widget)


class _Guard(QObject):
    def __init__(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        super().__init__(application)
        application.focusChanged.connect(self._follow_focus)

    def adopt(self, widget: QWidget) -> None:
        if isinstance(widget, _TURNED_BY_THE_WHEEL + _TYPED_IN):
            widget.installEventFilter(self)
            if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            stray = isinstance(watched, _TURNED_BY_THE_WHEEL) and not watched.hasFocus()
        elif event.type() == QEvent.Type.ShortcutOverride:
            assert isinstance(watched, QWidget) and isinstance(event, QKeyEvent)
            stray = _is_a_command(event, watched.window())
        else:
            return False
        if stray:
            event.ignore()
        return stray

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new:
            guard_fields(new if old and old.window() is new.window() else new.window())


_guard = cache(_Guard)


def _is_a_command(event: QKeyEvent, window: QWidget) -> bool:
    """On X11 a field would keep Ctrl+E, Ctrl+D and others for moving and deleting, as Emacs does."""
    if not event.modifiers() & Qt.KeyboardModifier.ControlModifier or any(map(event.matches, _A_FIELDS_OWN)):
        return False
    keys = QKeySequence(event.keyCombination())
    return any(keys in action.shortcuts() for action in window.actions())
