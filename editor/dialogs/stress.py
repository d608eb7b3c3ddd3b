"""Test my program: runs the stress test in the background, and shows what it finds."""

from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from editor.dialogs.stress_form import StressForm
from editor.dialogs.stress_result import StressResult
from editor.toolkit.messages import plain_label
from editor.toolkit.timers import repeating
from editor.toolkit.worker import Worker
from solver.formats import Format
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.workbench.command import CannotRun, CompileError
from solver.workbench.judge import Failure
from solver.workbench.stress import Report, Stress

REFRESH_MS = 100


class StressDialog(QDialog):
    open_requested = Signal(object, object)
    """The format and the puzzles of the failing input."""

    def __init__(self, parent: QWidget | None, format: Format) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Test my program"))
        self._stress: Stress | None = None
        self._failure: Failure | None = None
        self._worker = Worker(self)
        self._worker.busy_changed.connect(self._show_state)
        self._timer = repeating(self, REFRESH_MS, self._show_progress)
        self.setAcceptDrops(True)
        self.form = StressForm(format)
        self.form.chosen.connect(self._offer_to_run)
        self.form.refused.connect(self._show_error)
        self.form.judges.currentIndexChanged.connect(self._forget_failure)
        QShortcut(QKeySequence.StandardKey.Paste, self.form, self.form.take_clipboard)
        self._make_buttons()
        self.status, self.findings = plain_label(), StressResult()
        self.status.setWordWrap(True)
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setMaximumWidth(200)
        self.bar.setAccessibleName(tr("Progress"))
        self._lay_out()
        self._forget_failure()
        (self.run_button if self.form.command.text() else self.form.command).setFocus()

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self._worker.busy and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would take the code out of its editor
            event.accept()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.form.take(event.mimeData())

    @override
    def done(self, result: int) -> None:
        if self._worker.busy:
            self._stop()
        super().done(result)

    def _make_buttons(self) -> None:
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self._buttons.rejected.connect(self.reject)
        action = QDialogButtonBox.ButtonRole.ActionRole
        self.copy_button = self._buttons.addButton(tr("Copy &input"), action)
        self.copy_button.clicked.connect(
            lambda: QGuiApplication.clipboard().setText(self.findings.input.toPlainText())
        )
        self.open_button = self._buttons.addButton(tr("&Open in the editor"), action)
        self.open_button.clicked.connect(lambda: self.open_requested.emit(self.form.format, self._failing()))
        self.run_button = QPushButton()
        self.run_button.setDefault(True)
        self.run_button.setMinimumWidth(110)
        self.run_button.clicked.connect(lambda: self._stop() if self._worker.busy else self._run())

    def _lay_out(self) -> None:
        running = QHBoxLayout()
        running.addWidget(self.run_button)
        running.addWidget(self.bar)
        running.addWidget(self.status, 1)
        self.question, self._pages = _question(), QStackedWidget()
        self._pages.addWidget(self.question)
        self._pages.addWidget(self.findings)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addWidget(self.form)
        layout.addLayout(running)
        layout.addWidget(self._pages, 1)
        layout.addWidget(self._buttons)
        self.resize(900, 600)

    def _failing(self) -> list[Puzzle]:
        return self._failure.puzzles if self._failure else []

    def _offer_to_run(self) -> None:
        if not self._worker.busy:
            self.status.setText(tr("Check the judge, and press Run."))
            self.run_button.setFocus()

    def _run(self) -> None:
        form = self.form
        try:
            stress = self._stress = Stress(
                form.format, form.program(), form.seed.value(), form.seconds.value()
            )
        except CannotRun as error:
            self._show_error(error)
            return
        first, tests = self._failing(), form.tests_path
        if not self.findings.evidence.isVisible():
            text = tr("Keymaze tries inputs from tiny to the worst, and shrinks the first that goes wrong.")
            self.findings.show_note(tr("Testing your program"), text, lambda theme: theme.ink)
        self._pages.setCurrentWidget(self.findings)
        self._worker.start(lambda watch: stress.run(watch, first, tests), self._show_report, self._show_error)

    def _stop(self) -> None:
        assert self._stress
        self._worker.cancel()
        if (report := self._stress.so_far()).failure or self._stress.round_passed:
            self._show_report(report)
            return
        self.status.setText(tr("Stopped."))
        if self._stress.first_passed:
            self._failure = None
            self.status.setText(tr("The input that failed is now answered rightly."))
        if not self._failure:
            text = tr("It was stopped before one whole round of inputs, so this is no pass.")
            self.findings.show_note(tr("Not fully tested"), text, lambda theme: theme.warning)
        self._show_state()

    def _show_report(self, report: Report) -> None:
        assert self._stress
        mended, self._failure = self._failure is not None, report.failure
        if report.failure:
            self.findings.show_failure(
                report.failure, report.cause, report.remarks, self._stress.format.has_targets
            )
            self.status.setText(report.size())
        else:
            advice = tr(
                "That is no proof. If the judge still refuses the program, set the judge's own time and "
                "memory limits, search for longer, or try another seed."
            )
            text = "\n\n".join([self._stress.summary(), *report.remarks, advice])
            self.findings.show_note(tr("No failure found"), text, lambda theme: theme.good)
            self.status.setText(tr("The input that failed is now answered rightly.") if mended else "")
        self._show_state()

    def _show_error(self, error: Exception) -> None:
        if not isinstance(error, CannotRun):
            raise error
        self.status.clear()
        heading = tr("Compile error") if isinstance(error, CompileError) else tr("The test cannot be run")
        self.findings.show_note(heading, str(error), lambda theme: theme.warning, error.printed)
        self._pages.setCurrentWidget(self.findings)
        self._show_state()

    def _forget_failure(self) -> None:
        self._failure = None
        self.status.clear()
        self._pages.setCurrentWidget(self.question)
        self._show_state()

    def _show_state(self) -> None:
        busy, failed = self._worker.busy, self._failure is not None
        self.run_button.setText(tr("&Stop") if busy else tr("&Run again") if failed else tr("&Run"))
        if busy:
            self.run_button.setFocus()
        self.form.setEnabled(not busy)
        self.bar.setVisible(busy)
        self.findings.setEnabled(not busy)
        for button in (self.open_button, self.copy_button):
            button.setVisible(self.findings.evidence.isVisibleTo(self))
        if busy:
            self._timer.start()
            self._show_progress()
        else:
            self._timer.stop()

    def _show_progress(self) -> None:
        assert self._stress
        fraction = self._worker.watch.fraction
        self.bar.setMaximum(0 if fraction is None else 100)
        self.bar.setValue(int(100 * (fraction or 0)))
        self.status.setText(self._stress.progress())


def _question() -> QFrame:
    frame = QFrame()
    frame.setObjectName("question")
    frame.setStyleSheet("#question { border: 2px dashed rgba(128, 128, 128, 45%); border-radius: 10px; }")
    heading = plain_label(tr("Which file did you submit?"))
    font = heading.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * 1.6)
    heading.setFont(font)
    how = plain_label(tr("Drop it here, choose it, or paste the code: C, C++, Java or Python."))
    what = plain_label(tr("Keymaze builds it, and looks for the smallest maze that it gets wrong."))
    layout = QVBoxLayout(frame)
    layout.addStretch()
    for label in (heading, how, what):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        label.setWordWrap(True)
        layout.addWidget(label)
    layout.addStretch()
    return frame
