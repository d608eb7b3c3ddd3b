"""The answer above the board, with a quiet line on how it was found."""

from typing import override

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QPushButton, QSizePolicy, QWidget

from editor.document.document import Document
from editor.document.solving import Solving
from editor.painting.theme import theme_for
from editor.toolkit.messages import plain_label
from editor.toolkit.timers import repeating
from solver.model.outcome import Impossible, Outcome, Solved
from solver.model.puzzle import START, Puzzle
from solver.search import describe
from solver.support.language import count_steps, tr

_BUSY_AFTER_MS = 200


def headline(puzzle: Puzzle, outcome: Outcome | None) -> str:
    if puzzle.is_draft:
        starts = puzzle.tiles.count(START)
        return tr("{count} starts", count=starts) if starts else tr("No start yet")
    if isinstance(outcome, Solved):
        steps = count_steps(outcome.steps)
        return tr("Score {score} in {steps}", score=outcome.score, steps=steps) if puzzle.values else steps
    if outcome is None:
        return "…"
    return tr("Impossible") if isinstance(outcome, Impossible) else tr("Unfinished")


class Heading(QWidget):
    why_asked = Signal()

    def __init__(self, document: Document, solving: Solving) -> None:
        super().__init__()
        self._document, self._solving = document, solving
        self.answer, self.detail = plain_label(), plain_label()
        font = self.answer.font()
        font.setPointSizeF(font.pointSizeF() * 1.5)
        font.setBold(True)
        self.answer.setFont(font)
        self.answer.setAccessibleName(tr("Answer"))
        self.detail.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = QProgressBar()
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setFixedSize(110, 8)
        self.progress.hide()
        self.button = QPushButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self._act)
        self.button.hide()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 4, 10, 4)
        layout.setSpacing(14)
        layout.addWidget(self.answer)
        layout.addWidget(self.detail, 1)
        layout.addWidget(self.progress)
        layout.addWidget(self.button)
        self.setFixedHeight(self.answer.fontMetrics().height() + 20)
        self._ticker = repeating(self, _BUSY_AFTER_MS, self._show_busy)
        solving.changed.connect(self._refresh)
        document.case_shown.connect(self.answer.clear)

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _refresh(self) -> None:
        puzzle, result, theme = self._document.puzzle, self._solving.result, theme_for(self.palette())
        if self._solving.busy:
            # Most searches end within a frame, so at first only grey the old answer.
            _colour(self.answer, theme.muted)
            if not self._ticker.isActive():
                self._ticker.start()
            return
        self._ticker.stop()
        self.progress.hide()
        if puzzle.is_draft:
            cure = (
                tr("Keep one of them.") if START in puzzle.tiles else tr("Place one, or type @ on the board.")
            )
            self._show(headline(puzzle, None), theme.muted, cure)
        elif result is None:
            self._show(tr("Stopped"), theme.muted, tr("The search was cancelled."), tr("Solve"))
        elif isinstance(result.outcome, Solved | Impossible):
            colour = theme.good if isinstance(result.outcome, Solved) else theme.bad
            time = _duration(result.seconds)
            time = tr("{time} with warm-up", time=time) if result.first_run else time
            detail = f"{describe(result.outcome.search)} · {time}"
            self._show(headline(puzzle, result.outcome), colour, detail, tr("Why?"))
        else:
            detail = tr("The search ran out of memory, so there may or may not be a route.")
            self._show(headline(puzzle, result.outcome), theme.warning, detail)

    def _show_busy(self) -> None:
        states = self._solving.worker.watch.states
        detail = tr("{count:,} states so far", count=states) if states else tr("Preparing the search")
        self._show(tr("Solving…"), theme_for(self.palette()).muted, detail, tr("Stop (Esc)"))
        self.progress.show()

    def _show(self, answer: str, colour: QColor, detail: str, action: str = "") -> None:
        self.answer.setText(answer)
        _colour(self.answer, colour)
        self.detail.setText(detail)
        self.button.setText(action)
        self.button.setVisible(bool(action))

    def _act(self) -> None:
        if self._solving.result:
            self.why_asked.emit()
        elif self._solving.busy:
            self._solving.cancel()
        else:
            self._solving.restart()


def _colour(label: QLabel, colour: QColor) -> None:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    label.setPalette(palette)


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{1000 * seconds:.{2 if seconds < 0.01 else 0}f} ms"
