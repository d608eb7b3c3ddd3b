"""The current case as text. Each side follows the other."""

from typing import override

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from editor.document.document import Document
from editor.toolkit.marked_text import MarkedText
from editor.toolkit.messages import plain_label, sentence
from editor.toolkit.timers import one_shot
from editor.toolkit.undo_keys import leave_undo_to_the_window
from solver import formats
from solver.model import edits
from solver.model.puzzle import Puzzle
from solver.support.language import tr

_PAUSE_MS = 1000
_SLOW_CELLS = 100_000
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.InputMethod, QEvent.Type.FocusIn)


class TextPane(QWidget):
    sample_pasted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._format = document.case_format
        self._typing = False
        self.text = MarkedText()
        self.text.setAccessibleName(tr("The case as text"))
        self.text.setUndoRedoEnabled(False)
        leave_undo_to_the_window(self.text)
        self.text.textChanged.connect(self._take_text)
        self.message = plain_label()
        self.message.setWordWrap(True)
        self.message.setMargin(6)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.text)
        layout.addWidget(self.message)
        self._pause = one_shot(self, _PAUSE_MS)
        self._later = one_shot(self, 150, self._show_case)
        self.setFocusProxy(self.text)
        self.text.installEventFilter(self)
        document.changed.connect(self._follow)
        document.lock_changed.connect(self._follow_lock)
        self._follow_lock()

    @override
    def sizeHint(self) -> QSize:
        return QSize(280, 240)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._show_case()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The text of a large board lags behind it, and must catch up before it is typed in.
        if event.type() in _INPUT and self._later.isActive():
            self._show_case()
        return False

    def _follow_lock(self) -> None:
        self.text.setReadOnly(self._document.locked)

    def _follow(self) -> None:
        if self._typing or not self.isVisible():
            return
        if len(self._document.puzzle.tiles) > _SLOW_CELLS:
            self._later.start()
        else:
            self._show_case()

    def _show_case(self) -> None:
        self._later.stop()
        self._pause.stop()
        document, self._format = self._document, self._document.case_format
        if (typed := document.typed[document.index]) is not None:
            self._show_text(typed)
            self._read(typed)
            return
        try:
            self._show_text(formats.case_text(self._format, document.puzzle))
            self._complain("")
        except formats.Lossy as error:
            self._complain(str(error))

    def _show_text(self, text: str) -> None:
        if text == self.text.toPlainText():
            return
        cursor, bars = (
            self.text.textCursor(),
            (self.text.verticalScrollBar(), self.text.horizontalScrollBar()),
        )
        position, scrolled = cursor.position(), [bar.value() for bar in bars]
        self._typing = True
        self.text.setPlainText(text)
        self._typing = False
        cursor.setPosition(min(position, len(text)))
        self.text.setTextCursor(cursor)
        for bar, value in zip(bars, scrolled, strict=True):
            bar.setValue(value)

    def _take_text(self) -> None:
        if self._typing:
            return
        if self._later.isActive():
            return  # it is the text of an earlier board, and about to be replaced
        document, text = self._document, self.text.toPlainText()
        cases = self._read(text)
        if cases:
            cases[0] = self._with_what_is_not_shown(cases[0])
        if not cases and _is_a_pasted_sample(text):
            self._later.start()
            self.sample_pasted.emit(text)
        elif len(cases) > 1:
            document.replace_case(tr("Typing"), cases)
        else:
            if not self._pause.isActive():
                document.end_run()
            self._pause.start()
            self._typing = True
            document.retype(cases[0] if cases else text)
            self._typing = False

    def _with_what_is_not_shown(self, typed: Puzzle) -> Puzzle:
        """A format's text may have no place for the name, or for the value of a jewel that stands nowhere."""
        before = self._document.puzzle
        if not self._format.capitals_are_jewels:
            for jewel, value in edits.spare_values(before).items():
                typed = typed if jewel in typed.tiles else edits.with_value(typed, jewel, value)
        return typed if self._format.holds_names else typed._replace(name=before.name)

    def _read(self, text: str) -> list[Puzzle]:
        """Shows what is wrong, if anything is."""
        try:
            reading = formats.read(text, self._format)
        except formats.ReadError as error:
            self._complain(str(error), error.line)
            return []
        if reading.skipped:
            line = reading.skipped[0][0]
            self._complain(tr("line {line} is no part of the case, and was skipped", line=line), line)
        else:
            self._complain("")
        return reading.puzzles

    def _complain(self, fault: str, line: int | None = None) -> None:
        self.text.mark(line)
        self.message.setText(sentence(fault))
        self.message.setVisible(bool(fault))


def _is_a_pasted_sample(text: str) -> bool:
    """Of another format, and not just this one's with a slip in it."""
    if text.split() != QApplication.clipboard().text().split():
        return False
    try:
        return not any(puzzle.is_draft for puzzle in formats.read(text).puzzles)
    except formats.ReadError:
        return False
