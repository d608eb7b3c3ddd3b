"""Which panels stand beside the board, and how wide. When room is short, they give way to it."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import override

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSplitter, QVBoxLayout, QWidget

from editor.toolkit.timers import AfterRelease

LEAST_FOR_THE_BOARD = 480
_LEFT_WIDTH, _RIGHT_WIDTH, _RIGHT_SHARE = 264, 330, 0.38


class Panel(StrEnum):
    TILES = auto()
    PUZZLE = auto()
    CASES = auto()
    JEWELS = auto()
    EXPLAIN = auto()
    TEXT = auto()


LEFT = (Panel.TILES, Panel.PUZZLE, Panel.CASES, Panel.JEWELS)
RIGHT = (Panel.EXPLAIN, Panel.TEXT)


class Sidebars(QSplitter):
    changed = Signal()

    def __init__(self, middle: QWidget, panels: dict[Panel, QWidget]) -> None:
        super().__init__()
        self.panels = panels
        self._wanted = set(str(QSettings().value("panels", " ".join(LEFT))).split())
        self._applicable = set(Panel)
        self._lent: set[str] | None = None
        """What is wanted during a mode, which leaves the person's own choice as it was."""
        self._right_first = True
        self._presenting = False
        self.left, self.right = _scrolling(panels[name] for name in LEFT), QSplitter(Qt.Orientation.Vertical)
        for name in RIGHT:
            self.right.addWidget(panels[name])
        for splitter in (self, self.right):
            splitter.setChildrenCollapsible(False)
        for widget in (self.left, middle, self.right):
            self.addWidget(widget)
        self.setStretchFactor(1, 1)
        self._widths = [_stored("left width", _LEFT_WIDTH), _stored("right width", _RIGHT_WIDTH)]
        self._rearranging = AfterRelease(self, self._arrange)
        self.splitterMoved.connect(self._note_width)

    def is_open(self, panel: Panel) -> bool:
        """It is on show, or would be in a window with room."""
        return panel in self._choice and panel in self._applicable

    def is_shown(self, panel: Panel) -> bool:
        return self.panels[panel].isVisibleTo(self)

    def set_open(self, panel: Panel, is_open: bool) -> None:
        if is_open:
            self._choice.add(panel)
            self._right_first = panel in RIGHT
        else:
            self._choice.discard(panel)
        self._arrange()

    def set_applicable(self, panels: set[Panel]) -> None:
        """The others have nothing to show now."""
        if panels != self._applicable:
            self._applicable = panels
            self._rearranging.request()

    def lend(self, panels: Iterable[Panel] | None) -> None:
        """Opens these for the length of a mode. None goes back to the person's own choice."""
        self._lent = None if panels is None else set(panels)
        self._right_first = True
        self._arrange()

    def set_presenting(self, presenting: bool) -> None:
        self._presenting, self._right_first = presenting, True
        self._arrange()

    def store(self) -> None:
        settings = QSettings()
        settings.setValue("panels", " ".join(sorted(self._wanted)))
        settings.setValue("left width", self._widths[0])
        settings.setValue("right width", self._widths[1])

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    @property
    def _choice(self) -> set[str]:
        return self._wanted if self._lent is None else self._lent

    def _arrange(self) -> None:
        for name, panel in self.panels.items():
            panel.setVisible(self.is_open(name))
        least = max(self.panels[name].minimumSizeHint().width() for name in LEFT)
        self.left.setMinimumWidth(least + self.left.verticalScrollBar().sizeHint().width())
        left = max(self._widths[0], self.left.minimumWidth()) * any(map(self.is_open, LEFT))
        right = round(self._widths[1] * self.right.font().pointSizeF() / self.font().pointSizeF())
        right = min(right, round(self.width() * _RIGHT_SHARE)) * any(map(self.is_open, RIGHT))
        crowded = left and right and self.width() - left - right < LEAST_FOR_THE_BOARD
        if self._right_first and (crowded or self._presenting):
            left = 0
        elif crowded:
            right = 0
        self.left.setVisible(bool(left))
        self.right.setVisible(bool(right))
        handles = self.handleWidth() * (bool(left) + bool(right))
        self.setSizes([left, self.width() - left - right - handles, right])
        self.changed.emit()

    def _note_width(self, _position: int, handle: int) -> None:
        self._widths[handle - 1] = self.sizes()[0 if handle == 1 else 2]


def _scrolling(panels: Iterable[QWidget]) -> QScrollArea:
    contents = QWidget()
    column = QVBoxLayout(contents)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for name, panel in zip(LEFT, panels, strict=True):
        column.addWidget(panel, stretch=name is Panel.CASES)
    column.addStretch(0)
    area = QScrollArea()
    area.setWidget(contents)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def _stored(key: str, default: int) -> int:
    value = str(QSettings().value(key, default))
    return int(value) if value.isdecimal() else default
