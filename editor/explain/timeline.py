"""The strip under the board that steps through a replay or a search."""

from collections.abc import Callable
from typing import override

import shiboken6
from PySide6.QtCore import QElapsedTimer, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSlider, QToolButton, QVBoxLayout, QWidget

from editor.toolkit.icons import icon
from editor.toolkit.messages import plain_label
from editor.toolkit.timers import repeating
from solver.support.language import tr

SPEEDS = (1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000)
"""Steps a second."""
SLOWEST_DEFAULT = 5
LONGEST_DEFAULT_SECONDS = 40
FRAME_MS = 25

type Show = Callable[[int], list[str]]
"""Shows a step, and returns the lines to write under the slider."""


class Timeline(QWidget):
    close_requested = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._show: Show | None = None
        self._lender: QWidget | None = None
        self._clock = QElapsedTimer()
        self._origin = 0
        self._timer = repeating(self, FRAME_MS, self._advance)

        self.back = _tool("step-back", tr("One step back (Left)"), lambda: self.seek(self.step - 1))
        self.toggle = _tool("play", tr("Play (Space)"), self.play_or_pause)
        self.forward = _tool("step-forward", tr("One step on (Right)"), lambda: self.seek(self.step + 1))
        self.closer = _tool("close", tr("Close the timeline (Esc)"), self.close_requested.emit)
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Step"))
        self.slider.valueChanged.connect(self._display)
        self.slider.actionTriggered.connect(self.pause)
        self.slider.sliderPressed.connect(self.pause)
        self.counter = plain_label()
        self.speed = QComboBox()
        self.speed.setAccessibleName(tr("Speed"))
        self.speed.setToolTip(tr("Steps a second"))
        self.speed.addItems([tr("{count}/s", count=speed) for speed in SPEEDS])
        self.speed.currentIndexChanged.connect(self._restart_clock)
        self.caption = plain_label()
        self.caption.setMinimumWidth(1)
        self.caption.setIndent(6)
        self.setFocusProxy(self.slider)

        controls = QHBoxLayout()
        for widget in (
            self.back,
            self.toggle,
            self.forward,
            self.slider,
            self.counter,
            self.speed,
            self.closer,
        ):
            controls.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 6, 4)
        column.setSpacing(2)
        column.addLayout(controls)
        column.addWidget(self.caption)
        self.hide()

    @property
    def step(self) -> int:
        return self.slider.value()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def begin(self, last_step: int, show: Show) -> None:
        """Appear, and play from step 0."""
        self._show = None
        self.slider.setRange(0, last_step)
        self.slider.setPageStep(max(1, last_step // 10))
        self.slider.setValue(0)
        # Room for the longest text, so that the slider keeps its length under the pointer.
        self.counter.setMinimumWidth(self.fontMetrics().horizontalAdvance(self._count(last_step)) + 4)
        wanted = max(SLOWEST_DEFAULT, last_step / LONGEST_DEFAULT_SECONDS)
        self.speed.setCurrentIndex(sum(speed < wanted for speed in SPEEDS[:-1]))
        self._show = show
        self._display(0)
        self.show()
        self.play()

    def borrow_focus(self) -> None:
        """Take the keyboard until the end."""
        if not self._has_focus():
            self._lender = self.window().focusWidget()
        self.setFocus()

    def end(self) -> None:
        self.pause()
        lender, self._lender, self._show = self._lender, None, None
        if self._has_focus() and lender and shiboken6.isValid(lender):
            lender.setFocus()
        self.hide()

    def seek(self, step: int) -> None:
        self.pause()
        self.slider.setValue(step)

    def play(self) -> None:
        if self.step == self.slider.maximum():
            self.slider.setValue(0)
        self._restart_clock()
        self._timer.start()
        _dress(self.toggle, "pause", tr("Pause (Space)"))

    @Slot()
    def pause(self) -> None:
        self._timer.stop()
        _dress(self.toggle, "play", tr("Play (Space)"))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.play_or_pause()
        elif event.key() == Qt.Key.Key_Escape:
            self.close_requested.emit()
        else:
            super().keyPressEvent(event)

    def _has_focus(self) -> bool:
        return self.isAncestorOf(self.window().focusWidget())

    def play_or_pause(self) -> None:
        if self.running:
            self.pause()
        else:
            self.play()

    @Slot()
    def _restart_clock(self) -> None:
        self._origin = self.step
        self._clock.start()

    @Slot()
    def _advance(self) -> None:
        """By the clock, so that a slow frame skips steps and the speed stays true."""
        self.slider.setValue(self._origin + self._clock.elapsed() * SPEEDS[self.speed.currentIndex()] // 1000)
        if self.step == self.slider.maximum():
            self.pause()

    @Slot(int)
    def _display(self, step: int) -> None:
        if self._show:
            lines = self._show(step)
            self.counter.setText(self._count(step))
            self.caption.setText("\n".join(lines))
            self.caption.setVisible(bool(lines))

    def _count(self, step: int) -> str:
        return tr("Step {step} of {last}", step=step, last=self.slider.maximum())


def _tool(icon_name: str, tip: str, action: Callable[[], object]) -> QToolButton:
    tool = QToolButton()
    tool.setAutoRaise(True)
    tool.clicked.connect(lambda: action())
    _dress(tool, icon_name, tip)
    return tool


def _dress(tool: QToolButton, icon_name: str, tip: str) -> None:
    tool.setIcon(icon(icon_name))
    tool.setToolTip(tip)
    tool.setAccessibleName(tip)
