"""The strip under the board that steps through a replay or a search."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSlider, QToolButton, QWidget

from editor.toolkit.icons import icon
from editor.toolkit.messages import plain_label
from editor.toolkit.timers import repeating
from solver.support.language import tr

SPEEDS = (1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000)
"""Steps a second."""
LONGEST_DEFAULT_SECONDS = 40
FRAME_MS = 25

type Show = Callable[[int], None]


class Timeline(QWidget):
    """It never takes the keyboard: the page that began it hands it keys."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._show: Show | None = None
        self._growing = self._total_hidden = self._walked = False
        self._clock = QElapsedTimer()
        self._origin = 0
        self._timer = repeating(self, FRAME_MS, self._advance)

        self.back = _tool("step-back", tr("One step back (Left, Page Up)"), lambda: self.seek(self.step - 1))
        self.toggle = _tool("play", tr("Play (Space)"), self.play_or_pause)
        self.forward = _tool(
            "step-forward", tr("One step on (Right, Page Down)"), lambda: self.seek(self.step + 1)
        )
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Step"))
        self.slider.setInvertedControls(True)  # so that the wheel, like Page Down, goes on as it goes down
        self.slider.valueChanged.connect(self._display)
        self.slider.actionTriggered.connect(self.pause)
        self.slider.sliderPressed.connect(self.pause)
        self.counter = plain_label()
        self.speed = QComboBox()
        self.speed.setAccessibleName(tr("Speed"))
        self.speed.setToolTip(tr("Steps a second (+ and -)"))
        self.speed.addItems([tr("{count}/s", count=speed) for speed in SPEEDS])
        self.speed.currentIndexChanged.connect(self._restart_clock)

        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 6, 4)
        for widget in (self.back, self.toggle, self.forward, self.slider, self.counter, self.speed):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(widget)
        self.hide()

    @property
    def step(self) -> int:
        return self.slider.value()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def begin(self, last_step: int, show: Show, *, at: int = 0, walked: bool = True) -> None:
        """Appear at a step, paused, with a speed that suits the length.

        The steps of a search are not `walked`: each takes longer to take in, and they are not called steps.
        """
        self.end()
        self._walked = walked
        self.extend(last_step)
        self.slider.setValue(at)
        wanted = max(5 if walked else 2, last_step / LONGEST_DEFAULT_SECONDS)
        self.speed.setCurrentIndex(sum(speed < wanted for speed in SPEEDS[:-1]))
        self._show = show
        self._display(at)
        self.show()

    def extend(self, last_step: int, *, growing: bool = False, hidden: bool = False) -> None:
        """While `growing`, more steps are to come. With `hidden`, their number would give the answer away."""
        self._growing, self._total_hidden = growing, hidden
        self.slider.setRange(0, last_step)
        self.slider.setPageStep(max(1, last_step // 10))
        self._show_count()

    def _show_count(self) -> None:
        # Room for the longest text, so that the slider keeps its length under the pointer.
        self.counter.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(self._count(self.slider.maximum())) + 4
        )
        self.counter.setText(self._count(self.step))

    def end(self) -> None:
        self.pause()
        self._show = None
        self.hide()

    def seek(self, step: int) -> None:
        self.pause()
        self.slider.setValue(step)

    def play(self) -> None:
        if self.step == self.slider.maximum() and not self._growing:
            self.slider.setValue(0)
        self._restart_clock()
        self._timer.start()
        _dress(self.toggle, "pause", tr("Pause (Space)"))

    @Slot()
    def pause(self) -> None:
        self._timer.stop()
        _dress(self.toggle, "play", tr("Play (Space)"))

    def press_key(self, event: QKeyEvent) -> bool:
        """Says whether the key was used. A presenter's clicker sends Page Down and Page Up."""
        if not self._show or has_modifier(event):
            return False
        match event.key():
            case Qt.Key.Key_Space:
                self.play_or_pause()
            case Qt.Key.Key_Right | Qt.Key.Key_Down | Qt.Key.Key_PageDown:
                self.seek(self.step + 1)
            case Qt.Key.Key_Left | Qt.Key.Key_Up | Qt.Key.Key_PageUp:
                self.seek(self.step - 1)
            case Qt.Key.Key_Home:
                self.seek(0)
            case Qt.Key.Key_End:
                self.seek(self.slider.maximum())
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self.speed.setCurrentIndex(min(self.speed.currentIndex() + 1, len(SPEEDS) - 1))
            case Qt.Key.Key_Minus:
                self.speed.setCurrentIndex(max(self.speed.currentIndex() - 1, 0))
            case _:
                return False
        return True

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
            if self._growing:
                self._restart_clock()
            else:
                self.pause()

    @Slot(int)
    def _display(self, step: int) -> None:
        if self._show:
            self._show(step)
            self._show_count()

    def _count(self, step: int) -> str:
        if self._growing or self._total_hidden:
            return tr("Step {step}", step=step) if self._walked else f"{step:,}"
        if not self._walked:
            return f"{step:,} / {self.slider.maximum():,}"
        return tr("Step {step} of {last}", step=step, last=self.slider.maximum())


def has_modifier(event: QKeyEvent) -> bool:
    """Ctrl, Alt or the like is down, so the key is some command's."""
    return bool(event.modifiers() & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier))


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
