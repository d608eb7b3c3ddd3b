"""Text that could not be read, with the line marked, so that it can be mended in place."""

import re
from functools import partial
from typing import override

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from editor.toolkit.marked_text import MarkedText
from editor.toolkit.messages import choose, plain_label, sentence
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver import formats
from solver.formats import Ambiguous, ReadError, Reading
from solver.support.language import tr

_CONTEXT = 600_000
"""Characters shown on each side of the fault. A text widget takes seconds over a whole large file."""
_LONGEST_LINE = 20_000


class MendDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, text: str, error: ReadError) -> None:
        super().__init__(parent)
        self._typed = False
        self._before = self._after = ""
        self._worker = Worker(self)
        self.setWindowTitle(tr("Mend the text"))
        self.resize(720, 520)
        self.message = plain_label()
        self.message.setWordWrap(True)
        self.text = MarkedText()
        self.text.setAccessibleName(tr("Text to mend"))
        self._reread = one_shot(self, 150, self._read)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.open_button = buttons.button(QDialogButtonBox.StandardButton.Open)
        intro = plain_label(
            tr("{name} cannot be read as it is. Mend it here; nothing is saved yet.", name=name)
        )
        intro.setWordWrap(True)
        font = self.message.font()
        font.setBold(True)
        self.message.setFont(font)
        layout = QVBoxLayout(self)
        for widget in (intro, self.message, self.text, buttons):
            layout.addWidget(widget)
        self.text.textChanged.connect(self._edited)
        self._show_around(text.replace("\r\n", "\n").replace("\r", "\n"), error.line or 1)
        self._show_fault(error)
        self.text.go_to_mark()

    @override
    def reject(self) -> None:
        """Esc, Cancel and the close button all come here."""
        if self._typed:
            choices = [tr("Keep Mending"), tr("&Discard")]
            if choose(self, tr("Discard what you typed?"), "", choices) != 1:
                return
        super().reject()

    def _show_around(self, text: str, line: int) -> None:
        fault = len(text) - len(text.split("\n", line - 1)[-1])
        start = text.rfind("\n", 0, max(fault - _CONTEXT, 0)) + 1
        end = text.find("\n", fault + _CONTEXT)
        end = len(text) if end < 0 else end
        # One very long line stalls the widget as badly as a whole file does, so stop short of it.
        if long_line := re.compile(f"(?m)^.{{{_LONGEST_LINE}}}").search(text, start, end):
            start, end = (
                (start, long_line.end()) if long_line.start() >= fault else (fault, fault + _LONGEST_LINE)
            )
        self._before, self._after = text[:start], text[end:]
        self.text.first_line = 1 + self._before.count("\n")
        typed = self._typed
        self.text.setPlainText(text[start:end])
        self._typed = typed
        self._reread.stop()

    def whole_text(self) -> str:
        return self._before + self.text.toPlainText() + self._after

    def _edited(self) -> None:
        self._typed = True
        self._worker.cancel()
        self.open_button.setEnabled(False)
        self._reread.start()

    def _read(self) -> None:
        self._worker.start(
            partial(formats.read, self.whole_text(), None), self._show_success, self._show_fault
        )

    def _show_success(self, reading: Reading) -> None:
        self._offer(tr("It now reads as {format}.", format=reading.format.title))

    def _offer(self, news: str) -> None:
        self.text.mark(None)
        self.message.setText(news)
        self.open_button.setEnabled(True)

    def _show_fault(self, error: Exception) -> None:
        if not isinstance(error, ReadError):
            raise error
        if isinstance(error, Ambiguous):
            self._offer(tr("It now reads in more than one format, and you will be asked which."))
            return
        self.text.mark(error.line)
        if error.line and self.text.marked_line is None and (self._before or self._after):
            self._show_around(self.whole_text(), error.line)
            self.text.mark(error.line)
            self.text.go_to_mark()
        self.message.setText(sentence(str(error)))
        self.open_button.setEnabled(False)
