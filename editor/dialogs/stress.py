"""Test my program: runs the stress test in the background, and shows what it finds."""

from pathlib import Path
from typing import override

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFileDialog,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from editor.dialogs.stress_result import StressResult
from editor.toolkit.messages import last_folder, plain_label
from editor.toolkit.timers import repeating
from editor.toolkit.worker import Worker
from solver.formats import Format
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.workbench.command import CannotRun, check_command, command_for, split_command
from solver.workbench.judge import Failure, Program
from solver.workbench.stress import JUDGES, USUAL_SECONDS, Report, Stress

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
        self._make_options(format)
        self._make_buttons()
        self.status, self.findings = plain_label(), StressResult()
        self.status.setWordWrap(True)
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setMaximumWidth(200)
        self.bar.setAccessibleName(tr("Progress"))
        self._lay_out()
        self._forget_failure()
        self.command.setFocus()

    @override
    def done(self, result: int) -> None:
        if self._worker.busy:
            self._stop()
        super().done(result)

    def _make_options(self, format: Format) -> None:
        settings = QSettings()
        self.judges = QComboBox()
        for name, judge in JUDGES.items():
            self.judges.addItem(judge.title, name)
        self.judges.setCurrentText(format.title)
        self.judges.currentIndexChanged.connect(self._forget_failure)
        self.command = QLineEdit(str(settings.value("stress/command", "")))
        self.command.setPlaceholderText(tr("A compiled program, or a command such as: python solution.py"))
        self.browse = QPushButton(tr("&Browse…"))
        self.browse.setAutoDefault(False)
        self.browse.clicked.connect(self._browse)
        self.time_limit = QDoubleSpinBox()
        self.time_limit.setMaximum(600)
        self.time_limit.setDecimals(1)
        self.time_limit.setSuffix(tr(" s"))
        self.time_limit.setValue(float(str(settings.value("stress/time-limit", 0))))
        self.memory_limit = QSpinBox()
        self.memory_limit.setMaximum(65536)
        self.memory_limit.setSingleStep(32)
        self.memory_limit.setSuffix(tr(" MB"))
        self.memory_limit.setValue(int(str(settings.value("stress/memory-limit", 0))))
        for limit in (self.time_limit, self.memory_limit):
            limit.setSpecialValueText(tr("Automatic"))
            limit.setToolTip(tr("For one run. Automatic is generous, and grows with the input."))
        self.seconds = QSpinBox()
        self.seconds.setMinimum(1)
        self.seconds.setMaximum(86400)
        self.seconds.setValue(USUAL_SECONDS)
        self.seconds.setSuffix(tr(" s"))
        self.seed = QSpinBox()
        self.seed.setMaximum(999_999)
        self.seed.setValue(1)
        self.seed.setToolTip(tr("The same seed tries the same inputs."))

    def _make_buttons(self) -> None:
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self._buttons.rejected.connect(self.reject)
        action = QDialogButtonBox.ButtonRole.ActionRole
        self.copy_button = self._buttons.addButton(tr("Copy &input"), action)
        self.copy_button.clicked.connect(
            lambda: QGuiApplication.clipboard().setText(self.findings.input.toPlainText())
        )
        self.open_button = self._buttons.addButton(tr("&Open in the editor"), action)
        self.open_button.clicked.connect(lambda: self.open_requested.emit(self._format(), self._failing()))
        self.run_button = QPushButton()
        self.run_button.setDefault(True)
        self.run_button.setMinimumWidth(110)
        self.run_button.clicked.connect(lambda: self._stop() if self._worker.busy else self._run())

    def _lay_out(self) -> None:
        self._options = QWidget()
        grid, numbers = QGridLayout(self._options), QHBoxLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(_label(tr("&Program:"), self.command), 0, 0)
        grid.addWidget(self.command, 0, 1)
        grid.addWidget(self.browse, 0, 2)
        grid.addWidget(_label(tr("&Judge:"), self.judges), 1, 0)
        grid.addLayout(numbers, 1, 1, 1, 2)
        numbers.addWidget(self.judges)
        for text, field in (
            (tr("&Time limit:"), self.time_limit),
            (tr("&Memory limit:"), self.memory_limit),
            (tr("Search &for:"), self.seconds),
            (tr("S&eed:"), self.seed),
        ):
            numbers.addStretch()
            numbers.addWidget(_label(text, field))
            numbers.addWidget(field)
        running = QHBoxLayout()
        running.addWidget(self.run_button)
        running.addWidget(self.bar)
        running.addWidget(self.status, 1)
        rule = QFrame()
        rule.setFrameStyle(QFrame.Shape.HLine | QFrame.Shadow.Sunken)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addWidget(self._options)
        layout.addLayout(running)
        layout.addWidget(rule)
        layout.addWidget(self.findings, 1)
        layout.addWidget(self._buttons)
        self.resize(900, 600)

    def _format(self) -> Format:
        return JUDGES[self.judges.currentData()]

    def _failing(self) -> list[Puzzle]:
        return self._failure.puzzles if self._failure else []

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Choose your program"), str(last_folder()))
        if name:
            self.command.setText(command_for(Path(name)))
            if self._checked_command() and not self.findings.evidence.isVisible():
                self._introduce()

    def _checked_command(self) -> list[str] | None:
        try:
            command = split_command(self.command.text())
            check_command(command)
        except CannotRun as error:
            self._show_error(error)
            return None
        return command

    def _run(self) -> None:
        if not (command := self._checked_command()):
            return
        settings = QSettings()
        settings.setValue("stress/command", self.command.text())
        settings.setValue("stress/time-limit", self.time_limit.value())
        settings.setValue("stress/memory-limit", self.memory_limit.value())
        program = Program(command, self.time_limit.value() or None, self.memory_limit.value() or None)
        stress = self._stress = Stress(self._format(), program, self.seed.value(), self.seconds.value())
        first = self._failing()
        if not self.findings.evidence.isVisible():
            self._introduce()
        self._worker.start(lambda watch: stress.run(watch, first), self._show_report, self._show_error)

    def _stop(self) -> None:
        self._worker.cancel()
        if self._stress and ((report := self._stress.so_far()).failure or self._stress.first_passed):
            self._show_report(report)
        else:
            self.status.setText(tr("Stopped."))

    def _show_report(self, report: Report) -> None:
        assert self._stress
        mended, self._failure = self._failure is not None, report.failure
        if report.failure:
            self.findings.show_failure(report.failure, report.cause)
            self.status.setText(report.size())
        else:
            advice = tr(
                "That is no proof. If the judge still refuses the program, set the judge's own time and "
                "memory limits, search for longer, or try another seed."
            )
            text = f"{self._stress.summary()}\n\n{advice}"
            self.findings.show_note(tr("No failure found"), text, lambda theme: theme.good)
            self.status.setText(tr("The input that failed is now answered rightly.") if mended else "")
        self._show_state()

    def _show_error(self, error: Exception) -> None:
        if not isinstance(error, CannotRun):
            raise error
        self.status.clear()
        self.findings.show_note(tr("The program cannot be run"), str(error), lambda theme: theme.warning)
        self._show_state()
        self.command.setFocus()

    def _forget_failure(self) -> None:
        self._failure = None
        self.status.clear()
        self._introduce()
        self._show_state()

    def _introduce(self) -> None:
        text = tr(
            "Keymaze runs your program on inputs that the judge would allow, "
            "and shrinks the first that it gets wrong.\n\n"
            "The program must read standard input and write standard output, as it does on the judge."
        )
        self.findings.show_note(
            tr("Find the smallest maze that breaks your program"), text, lambda theme: theme.ink
        )

    def _show_state(self) -> None:
        busy, failed = self._worker.busy, self._failure is not None
        self.run_button.setText(tr("&Stop") if busy else tr("&Run again") if failed else tr("&Run"))
        if busy:
            self.run_button.setFocus()
        self._options.setEnabled(not busy)
        self.bar.setVisible(busy)
        self.findings.setEnabled(not busy)
        self.open_button.setEnabled(failed)
        self.copy_button.setEnabled(failed)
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


def _label(text: str, field: QWidget) -> QLabel:
    label = QLabel(text)
    label.setBuddy(field)
    return label
