"""What a test came to. For a failure: the verdict, its cause, the maze with the right route, the texts."""

from collections.abc import Callable, Sequence
from typing import override

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPlainTextEdit, QTabBar, QVBoxLayout, QWidget

from editor.dialogs.preview import Preview
from editor.painting.theme import Theme, theme_for
from editor.toolkit.messages import plain_label
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.workbench.judge import Failure
from solver.workbench.verdict import Verdict, shown

GAP = 12


class StressResult(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._puzzles: list[Puzzle] = []
        self._targets = False
        self._ink: Callable[[Theme], QColor] = lambda theme: theme.ink
        self.verdict, self.detail, self.cause = plain_label(), plain_label(), plain_label()
        for label, growth in ((self.verdict, 1.3), (self.cause, 1)):
            font = label.font()
            font.setBold(True)
            font.setPointSizeF(font.pointSizeF() * growth)
            label.setFont(font)
        self.remarks = plain_label()
        self.printed = _Text(tr("Messages"))
        self.cases = QTabBar()
        self.cases.setExpanding(False)
        self.cases.setDrawBase(False)
        self.cases.setAccessibleName(tr("Cases"))
        self.cases.currentChanged.connect(self._show_case)
        self.preview = Preview()
        self.input, self.expected = _Text(tr("Input")), _Text(tr("Expected"))
        self.output, self.errors = _Text(tr("Your program printed")), _Text(tr("On standard error"))
        self.evidence = QWidget()
        self._lay_out()

    def show_note(self, heading: str, text: str, ink: Callable[[Theme], QColor], printed: str = "") -> None:
        """Words alone, with no maze. `printed` is what a compiler or the program said."""
        self._ink = ink
        self._colour_verdict()
        self.verdict.setText(heading)
        self.detail.setText(text)
        self.printed.setPlainText(shown(printed))
        self.printed.box.setVisible(bool(printed))
        self.cause.hide()
        self.remarks.hide()
        self.evidence.hide()

    def show_failure(
        self, failure: Failure, cause: str | None, remarks: Sequence[str], targets: bool
    ) -> None:
        self._targets = targets
        self.show_note(failure.verdict.title, failure.detail, lambda theme: theme.bad)
        self.cause.setText(tr("Likely cause: {cause}", cause=cause) if cause else "")
        self.cause.setVisible(bool(cause))
        self.remarks.setText("\n".join(remarks))
        self.remarks.setVisible(bool(remarks))
        blanks = failure.verdict is Verdict.LAYOUT
        self.input.setPlainText(failure.input)
        self.expected.setPlainText(shown(failure.expected, blanks))
        self.output.setPlainText(shown(failure.output, blanks))
        self.errors.setPlainText(shown(failure.errors, last=True))
        self.errors.verticalScrollBar().setValue(self.errors.verticalScrollBar().maximum())
        self.errors.box.setVisible(bool(failure.errors))
        self._puzzles = []
        while self.cases.count():
            self.cases.removeTab(0)
        for number in range(1, len(failure.puzzles) + 1):
            self.cases.addTab(tr("Case {number}", number=number))
        # With several cases left, it is the last that goes wrong.
        self.cases.setCurrentIndex(self.cases.count() - 1)
        self.cases.setVisible(self.cases.count() > 1)
        self._puzzles = failure.puzzles
        self._show_case(self.cases.currentIndex())
        self.evidence.show()

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._colour_verdict()

    def _lay_out(self) -> None:
        board, answers, texts = QVBoxLayout(), QHBoxLayout(), QVBoxLayout()
        board.setSpacing(0)
        board.addWidget(self.cases)
        board.addWidget(self.preview, 1)
        answers.addWidget(self.expected.box, 1)
        answers.addWidget(self.output.box, 1)
        texts.addWidget(self.input.box, 3)
        texts.addLayout(answers, 2)
        texts.addWidget(self.errors.box, 2)
        evidence = QHBoxLayout(self.evidence)
        evidence.setContentsMargins(0, GAP // 2, 0, 0)
        evidence.setSpacing(GAP)
        evidence.addLayout(board, 4)
        evidence.addLayout(texts, 5)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        for label in (self.verdict, self.detail, self.cause, self.remarks):
            label.setWordWrap(True)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(label)
        layout.addWidget(self.printed.box, 1)
        layout.addWidget(self.evidence, 1)
        layout.addStretch()

    def _colour_verdict(self) -> None:
        palette = QPalette()
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            palette.setColor(group, QPalette.ColorRole.WindowText, self._ink(theme_for(self.palette())))
        self.verdict.setPalette(palette)

    def _show_case(self, index: int) -> None:
        if self._puzzles:
            self.preview.show_puzzle(self._puzzles[index], targets=self._targets)


class _Text(QPlainTextEdit):
    """Its `box` holds it under its title."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAccessibleName(title)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setMinimumHeight(50)
        self.box = QWidget()
        layout = QVBoxLayout(self.box)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        layout.addWidget(QLabel(title))
        layout.addWidget(self)
