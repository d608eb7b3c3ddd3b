"""Above the board: what the judge wants printed, and why."""

from functools import partial
from typing import override

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QPushButton, QSizePolicy, QWidget

from editor.document.document import Document
from editor.document.secrecy import Secrecy
from editor.document.solving import Result, Solving
from editor.painting.theme import theme_for
from editor.panels.sample import compare_with_sample
from editor.toolkit.messages import plain_label, plain_tip
from editor.toolkit.timers import one_shot, repeating
from editor.toolkit.widgets import ElidedLabel
from editor.toolkit.worker import Worker
from solver.formats import Format
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import START, Goal, Puzzle
from solver.search import describe
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.answer import Headline, headline, short_answer

_BUSY_AFTER_MS = 200
_REASON_AFTER_MS = 60
"""The reason for an impossible puzzle takes a search, which must not hold up the answer's paint."""


class Heading(QWidget):
    why_asked = Signal()

    def __init__(self, document: Document, solving: Solving, secrecy: Secrecy) -> None:
        super().__init__()
        self._document, self._solving, self._secrecy = document, solving, secrecy
        self.answer, self.why, self.sample = ElidedLabel(), plain_label(), plain_label()
        self.answer.setAccessibleName(tr("Answer"))
        self.why.setWordWrap(True)
        self.why.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.progress = QProgressBar()
        self.progress.setMaximum(0)
        self.progress.setTextVisible(False)
        self.progress.setFixedSize(60, 8)
        self.button = QPushButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self._act)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 2, 10, 2)
        layout.setSpacing(12)
        layout.addWidget(self.answer)
        layout.addWidget(self.why, 1)
        for widget in (self.sample, self.progress, self.button):
            layout.addWidget(widget)
            widget.hide()
        self.reason_worker = Worker(self)
        self._reason_timer = one_shot(self, _REASON_AFTER_MS, self._seek_reason)
        self._ticker = repeating(self, _BUSY_AFTER_MS, self._show_busy)
        self._follow_font()
        solving.changed.connect(self._refresh)
        secrecy.changed.connect(self._refresh)
        document.case_shown.connect(self._clear)

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()
        elif event.type() == QEvent.Type.FontChange:
            self._follow_font()

    def _follow_font(self) -> None:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.4)
        font.setBold(True)
        self.answer.setFont(font)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 10)

    def _clear(self) -> None:
        self.answer.clear()
        self.why.clear()

    def _refresh(self) -> None:
        puzzle, result, muted = self._document.puzzle, self._solving.result, theme_for(self.palette()).muted
        self.reason_worker.cancel()
        self._reason_timer.stop()
        if self._solving.busy and not result and not self._secrecy.hidden:
            # Most searches end within a frame, so at first only grey the old answer.
            for label in (self.answer, self.why, self.sample):
                _colour(label, muted)
            if not self._ticker.isActive():
                self._ticker.start()
            return
        self._ticker.stop()
        if puzzle.is_draft:
            self._show(Headline(short_answer(puzzle, None), _cure(puzzle)), muted)
        elif self._secrecy.hidden:
            self._show(Headline(tr("The answer is hidden")), muted, tr("Show"))
        elif result:
            self._show_result(result)
            if isinstance(result.outcome, Impossible):
                self._reason_timer.start()

    def _show_result(self, result: Result, why_not: str = "") -> None:
        document, theme, running = self._document, theme_for(self.palette()), self._solving.busy
        words = headline(
            document.puzzle, document.case_format, result.outcome, running=running, why_not=why_not
        )
        if isinstance(result.outcome, Unfinished):
            action = tr("Stop (Esc)") if running else "" if result.outcome.out_of_memory else tr("Solve")
            self._show(words, theme.warning, action, busy=running)
            return
        self._show(words, theme.good if isinstance(result.outcome, Solved) else theme.bad, tr("Why?"))
        self.setToolTip(plain_tip(f"{words.text}\n{_method(result)}"))
        if comparison := compare_with_sample(document, document.puzzle, result.outcome):
            self.sample.setText(comparison.text)
            _colour(self.sample, theme.good if comparison.agrees else theme.bad)
            self.sample.show()

    def _seek_reason(self) -> None:
        job = partial(_why_not, self._document.puzzle, self._document.case_format)
        if result := self._solving.result:
            self.reason_worker.start(job, partial(self._show_result, result))

    def _show_busy(self) -> None:
        states = self._solving.worker.watch.states
        detail = tr("{count:,} states so far", count=states) if states else tr("Preparing the search")
        muted = theme_for(self.palette()).muted
        self._show(Headline(tr("Solving…"), detail), muted, tr("Stop (Esc)"), busy=True)

    def _show(self, words: Headline, colour: QColor, action: str = "", busy: bool = False) -> None:
        self.answer.setText(words.answer)
        self.why.setText(words.why)
        _colour(self.answer, colour)
        _colour(self.why, self.palette().windowText().color())
        self.setToolTip(plain_tip(words.text))
        self.sample.hide()
        self.progress.setVisible(busy)
        self.button.setText(action)
        self.button.setVisible(bool(action))

    def _act(self) -> None:
        result = self._solving.result
        if self._secrecy.hidden:
            self._secrecy.toggle()
        elif self._solving.busy:
            self._solving.cancel()
        elif result and not isinstance(result.outcome, Unfinished):
            self.why_asked.emit()
        else:
            self._solving.restart()


def _why_not(puzzle: Puzzle, format: Format, watch: Watch) -> str:
    from solver.analysis.explanation import why_not  # late, so that the window appears sooner

    return why_not(puzzle, format, watch)


def _cure(puzzle: Puzzle) -> str:
    if START not in puzzle.tiles:
        return tr("Place one, or type @ on the board.")
    if puzzle.goal is Goal.KEYS:
        return tr("Keep at most {count} of them.", count=puzzle.goal.most_walkers)
    return tr("Keep one of them.")


def _method(result: Result) -> str:
    search = describe(result.outcome.search)
    if (seconds := result.seconds) is None:
        return search
    time = f"{seconds:.1f} s" if seconds >= 1 else f"{1000 * seconds:.{2 if seconds < 0.01 else 0}f} ms"
    time = tr("{time} with warm-up", time=time) if result.first_run else time
    return f"{search} · {time}"


def _colour(label: QLabel, colour: QColor) -> None:
    if label.palette().windowText().color() != colour:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        label.setPalette(palette)
