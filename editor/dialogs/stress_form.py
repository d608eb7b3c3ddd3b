"""What Test My Program asks: which file, and for which judge. The rest is folded away."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QWidget,
)

from editor.toolkit.messages import last_folder
from solver.formats import JUDGES, Format
from solver.support.language import tr
from solver.workbench.command import CannotRun, command_for, split_command
from solver.workbench.judge import Program
from solver.workbench.source import SUFFIXES, Source, pasted_source
from solver.workbench.stress import USUAL_SECONDS


class StressForm(QWidget):
    chosen = Signal()
    """A file or pasted code has been taken."""
    refused = Signal(object)
    """The CannotRun for pasted text that is no code."""

    def __init__(self, format: Format) -> None:
        super().__init__()
        self._pasted: Source | None = None
        settings = QSettings()
        self.command = QLineEdit(str(settings.value("stress/command", "")))
        self.command.setAcceptDrops(False)  # so that the dialog gets the file, and not this its address
        self.command.textEdited.connect(self._edited)
        self.browse = _button(tr("&Choose…"))
        self.browse.clicked.connect(self._choose_program)
        self.paste = _button(tr("Paste co&de"))
        self.paste.clicked.connect(self.take_clipboard)
        self.judges = QComboBox()
        for judge in JUDGES.values():
            self.judges.addItem(judge.title, judge.name)
        self.judges.setMaxVisibleItems(len(JUDGES))
        self.judges.setCurrentText(format.title)
        self._make_options(settings)
        self._lay_out()
        self._hold(None)

    @property
    def format(self) -> Format:
        return JUDGES[self.judges.currentData()]

    @property
    def tests_path(self) -> Path | None:
        text = self.tests.text().strip().strip('"')
        return Path(text).expanduser() if text else None

    def program(self) -> Program:
        """Also remembers the answers for next time. Raises CannotRun."""
        settings = QSettings()
        if not self._pasted:
            settings.setValue("stress/command", self.command.text())
        settings.setValue("stress/time-limit", self.time_limit.value())
        settings.setValue("stress/memory-limit", self.memory_limit.value())
        given = self._pasted or split_command(self.command.text())
        return Program(given, self.time_limit.value() or None, self.memory_limit.value() or None)

    def take_clipboard(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """Dropped or pasted: a source file, code, or a folder or zip of tests."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        for path in paths:
            if path.is_dir() or path.suffix.lower() in (".zip", ".in"):
                self.tests.setText(str(path))
                self.more.setChecked(True)
            else:
                self._take_file(path)
        if not paths:
            try:
                self._hold(pasted_source(data.text()))
            except CannotRun as error:
                self.refused.emit(error)
            else:
                self.command.clear()
                self.chosen.emit()

    def _take_file(self, path: Path) -> None:
        self._hold(None)
        self.command.setText(command_for(path))
        self.chosen.emit()

    def _hold(self, pasted: Source | None) -> None:
        self._pasted = pasted
        if pasted:
            lines = len(pasted.text.splitlines())
            hint = tr("Pasted {language} code (lines: {lines})", language=pasted.language.value, lines=lines)
        else:
            hint = tr("A source file, or a command that runs your program")
        self.command.setPlaceholderText(hint)

    def _edited(self, text: str) -> None:
        self._hold(None)
        if "\n" in QGuiApplication.clipboard().text().strip() and "\n" in text:  # code, pasted into the field
            self.command.clear()
            self.take_clipboard()

    def _choose_program(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = f"{tr('Source files')} ({patterns});;{tr('All files')} (*)"
        start = self.command.text() if Path(self.command.text()).is_file() else str(last_folder())
        if name := QFileDialog.getOpenFileName(self, tr("Choose your program"), start, kinds)[0]:
            self._take_file(Path(name))

    def _choose_tests(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Choose the tests"), str(last_folder()))[0]:
            self.tests.setText(name)

    def _make_options(self, settings: QSettings) -> None:
        self.time_limit = QDoubleSpinBox(maximum=600, decimals=1, suffix=tr(" s"))
        self.time_limit.setValue(float(str(settings.value("stress/time-limit", 0))))
        self.memory_limit = QSpinBox(maximum=65536, singleStep=32, suffix=tr(" MB"))
        self.memory_limit.setValue(int(str(settings.value("stress/memory-limit", 0))))
        for limit in (self.time_limit, self.memory_limit):
            limit.setSpecialValueText(tr("Automatic"))
            limit.setToolTip(tr("For one run. Automatic follows the judge and the language, with a margin."))
        self.seconds = QSpinBox(minimum=1, maximum=86400, value=USUAL_SECONDS, suffix=tr(" s"))
        self.seed = QSpinBox(maximum=999_999, value=1)
        self.seed.setToolTip(tr("The same seed tries the same inputs."))
        self.tests = QLineEdit(placeholderText=tr("A file, folder or zip of inputs to try first"))
        self.tests.setAcceptDrops(False)
        self.browse_tests = _button(tr("Choose…"))
        self.browse_tests.clicked.connect(self._choose_tests)
        self.more = QToolButton(autoRaise=True)
        self.more.setText(tr("Optio&ns"))
        self.more.setCheckable(True)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.toggled.connect(self._unfold)

    def _lay_out(self) -> None:
        grid, judging, self._numbers = QGridLayout(self), QHBoxLayout(), QWidget()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for column, widget in enumerate(
            [_label(tr("&Program:"), self.command), self.command, self.browse, self.paste]
        ):
            grid.addWidget(widget, 0, column)
        grid.addWidget(_label(tr("&Judge:"), self.judges), 1, 0)
        grid.addLayout(judging, 1, 1, 1, 3)
        judging.addWidget(self.judges)
        judging.addStretch()
        judging.addWidget(self.more)
        self._folded = [_label(tr("Te&sts:"), self.tests), self.tests, self.browse_tests, self._numbers]
        for column, widget in enumerate(self._folded[:3]):
            grid.addWidget(widget, 2, column)
        grid.addWidget(self._numbers, 3, 1, 1, 3)
        numbers = QHBoxLayout(self._numbers)
        numbers.setContentsMargins(0, 0, 0, 0)
        for text, field in (
            (tr("&Time limit:"), self.time_limit),
            (tr("&Memory limit:"), self.memory_limit),
            (tr("Search &for:"), self.seconds),
            (tr("S&eed:"), self.seed),
        ):
            numbers.addWidget(_label(text, field))
            numbers.addWidget(field)
            numbers.addSpacing(12)
        numbers.addStretch()
        self._unfold(False)
        # A limit that is remembered from last time must not act unseen.
        self.more.setChecked(bool(self.time_limit.value() or self.memory_limit.value()))

    def _unfold(self, unfolded: bool) -> None:
        self.more.setArrowType(Qt.ArrowType.DownArrow if unfolded else Qt.ArrowType.RightArrow)
        for widget in self._folded:
            widget.setVisible(unfolded)


def _button(text: str) -> QPushButton:
    return QPushButton(text, autoDefault=False)


def _label(text: str, field: QWidget) -> QLabel:
    label = QLabel(text)
    label.setBuddy(field)
    return label
