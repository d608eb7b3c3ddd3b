"""Strips above the board for news and offers that need no answer."""

from collections.abc import Iterable
from typing import override

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolButton, QWidget

from editor.painting.theme import Theme, mix, theme_for
from editor.toolkit.actions import Entry, fill_menu
from editor.toolkit.icons import icon
from editor.toolkit.messages import plain_label
from editor.toolkit.timers import AfterRelease
from editor.toolkit.widgets import ElidedLabel, tool_button
from solver.support.language import tr


class _Strip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.close_button = QToolButton()
        self.close_button.setAutoRaise(True)
        self.close_button.setIcon(icon("close"))
        self.close_button.setText(tr("Dismiss"))
        self.close_button.setToolTip(tr("Dismiss"))
        self.close_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.close_button.clicked.connect(self.hide)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(14, 3, 8, 3)
        self.row.addWidget(self.close_button)
        self.hide()

    def tint(self, theme: Theme) -> QColor:
        return theme.accent

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colour = mix(self.palette().window().color(), self.tint(theme_for(self.palette())), 0.16)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour)


class Notice(_Strip):
    def __init__(self) -> None:
        super().__init__()
        self.label = plain_label()
        self.label.setWordWrap(True)
        self.row.insertWidget(0, self.label, 1)
        self._text, self._good = "", False
        self._display = AfterRelease(self, self._show_text)

    def say(self, text: str, good: bool = False) -> None:
        """Empty text hides the strip."""
        self._text, self._good = text, good
        self._display.request()

    @override
    def tint(self, theme: Theme) -> QColor:
        return theme.good if self._good else theme.warning

    def _show_text(self) -> None:
        self.label.setText(self._text)
        self.setVisible(bool(self._text))
        self.update()


class Welcome(_Strip):
    """The ways to begin, over the example that Keymaze opens with. Once dismissed, it never comes back."""

    def __init__(self) -> None:
        super().__init__()
        self.label = ElidedLabel()
        self.label.setText(tr("This is an example to draw on. Or:"))
        self.row.insertWidget(0, self.label)
        self.row.insertStretch(1)
        self.close_button.clicked.connect(lambda: QSettings().setValue("welcomed", True))

    def offer(self, actions: Iterable[QAction], examples: list[Entry]) -> None:
        if QSettings().contains("welcomed"):
            return
        menu = QMenu(tr("Examples"), self)
        menu.setIcon(icon("book"))
        fill_menu(menu, examples)
        for place, action in enumerate([*actions, menu.menuAction()], 1):
            button = tool_button(action, 18)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            button.setAutoRaise(False)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setMinimumWidth(30)
            self.row.insertWidget(place, button)
        self.show()
