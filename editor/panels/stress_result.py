"""One failure, laid out: the verdict and its cause, the maze with the right route, and the three texts."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontDatabase, QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QPlainTextEdit, QTabBar, QVBoxLayout, QWidget

from editor.dialogs import plain_label
from editor.painting.theme import theme_for
from editor.panels.preview import Preview
from solver.language import tr
from solver.puzzle import Puzzle
from solver.workbench.judge import Failure
from solver.workbench.verdict import Verdict, shown


class StressResult(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._puzzles: list[Puzzle] = []
        self.verdict, self.detail, self.cause = plain_label(), plain_label(), plain_label()
        for label, growth in ((self.verdict, 1.3), (self.cause, 1)):
            font = label.font()
            font.setBold(True)
            font.setPointSizeF(font.pointSizeF() * growth)
            label.setFont(font)
        self.cases = QTabBar()
        self.cases.setExpanding(False)
        self.cases.setDrawBase(False)
        self.cases.setAccessibleName(tr("Cases"))
        self.cases.currentChanged.connect(self._show_case)
        self.preview = Preview()
        texts = QGridLayout()
        self.input = _add_text(texts, tr("Input"), 0, 0, 2)
        self.expected = _add_text(texts, tr("Expected"), 2, 0, 1)
        self.output = _add_text(texts, tr("Your program printed"), 2, 1, 1)
        self.errors = _add_text(texts, tr("On standard error"), 4, 0, 2)
        self._errors_label = texts.itemAt(texts.count() - 2).widget()
        board = QVBoxLayout()
        board.setSpacing(0)
        board.addWidget(self.cases)
        board.addWidget(self.preview, 1)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setHorizontalSpacing(14)
        for row, label in enumerate((self.verdict, self.detail, self.cause)):
            label.setWordWrap(True)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(label, row, 0, 1, 2)
        layout.addLayout(board, 3, 0)
        layout.addLayout(texts, 3, 1)
        layout.setRowStretch(3, 1)
        layout.setColumnStretch(0, 1)
        layout.setColumnStretch(1, 1)

    def show_failure(self, failure: Failure, cause: str | None) -> None:
        self.verdict.setText(failure.verdict.title)
        self._colour_verdict()
        self.detail.setText(failure.detail)
        self.cause.setText(tr("Likely cause: {cause}", cause=cause) if cause else "")
        self.cause.setVisible(bool(cause))
        blanks = failure.verdict is Verdict.LAYOUT
        self.input.setPlainText(failure.input)
        self.expected.setPlainText(shown(failure.expected, blanks))
        self.output.setPlainText(shown(failure.output, blanks))
        self.errors.setPlainText(shown(failure.errors, last=True))
        self.errors.verticalScrollBar().setValue(self.errors.verticalScrollBar().maximum())
        for widget in (self.errors, self._errors_label):
            widget.setVisible(bool(failure.errors))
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

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._colour_verdict()

    def _colour_verdict(self) -> None:
        palette = self.verdict.palette()
        palette.setColor(
            QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText, theme_for(self.palette()).bad
        )
        palette.setColor(
            QPalette.ColorGroup.Inactive, QPalette.ColorRole.WindowText, theme_for(self.palette()).bad
        )
        self.verdict.setPalette(palette)

    def _show_case(self, index: int) -> None:
        if self._puzzles:
            self.preview.show_puzzle(self._puzzles[index])


def _add_text(grid: QGridLayout, title: str, row: int, column: int, span: int) -> QPlainTextEdit:
    text = QPlainTextEdit()
    text.setReadOnly(True)
    text.setTabChangesFocus(True)
    text.setAccessibleName(title)
    text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    text.setMinimumHeight(50)
    grid.addWidget(QLabel(title), row, column, 1, span)
    grid.addWidget(text, row + 1, column, 1, span)
    return text
