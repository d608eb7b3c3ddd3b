"""Bringing puzzles into the document. Nothing open is dropped until the new text has been read."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from editor.document.document import Document
from editor.document.source import Source, digest_of
from editor.files.mend_dialog import MendDialog
from editor.toolkit.messages import choose, last_folder, remember_folder, sentence, tell
from editor.toolkit.progress import run_with_progress
from solver import formats
from solver.formats import FORMATS, Ambiguous, Format, ReadError, Reading
from solver.formats.storage import remove_dead_drafts, why_failed
from solver.model import edits
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch

_RECENT_FILES = 10
_RECENT_SAVES = 200


def recent_files() -> list[Path]:
    return [Path(line) for line in str(QSettings().value("recent", "")).split("\n") if line]


def remember_file(path: Path) -> None:
    remember_folder(path)
    paths = [path, *(other for other in recent_files() if other != path)]
    QSettings().setValue("recent", "\n".join(map(str, paths[:_RECENT_FILES])))


def remember_format(digest: str, format: Format) -> None:
    """The text of a draft, or of a second part, may not tell which format it was saved in."""
    saves = [f"{digest}:{format.name}", *str(QSettings().value("saves", "")).split()]
    QSettings().setValue("saves", " ".join(saves[:_RECENT_SAVES]))


def _saved_format(digest: str) -> Format | None:
    saves = (save.partition(":") for save in str(QSettings().value("saves", "")).split())
    return next((FORMATS.get(name) for saved, _, name in saves if saved == digest), None)


class Opening(QObject):
    opened = Signal(str)
    """Carries a remark on the reading, often empty."""

    def __init__(self, window: QWidget, document: Document, may_drop_work: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._document, self._may_drop_work = window, document, may_drop_work

    def new(self) -> None:
        self.open_cases([edits.blank(20, 20)], Source())

    def open_cases(self, cases: list[Puzzle], source: Source, saved: bool = True) -> None:
        if self._may_drop_work():
            self._document.load(cases, source, saved=saved)
            self.opened.emit("")

    def browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), str(last_folder()))
        if name:
            self.open_file(Path(name))

    def open_file(self, path: Path) -> None:
        # Asked first, since the answer may be to save to this very file.
        if not self._may_drop_work():
            return
        path = path.parent.resolve() / path.name
        try:
            text, digest = run_with_progress(self._window, _opening(path.name), partial(_read_file, path))
        except Cancelled:
            return
        except (OSError, ReadError) as error:
            tell(self._window, tr("{name} could not be opened.", name=path.name), reason_of(error))
            return
        if read := self._read(path.name, text, _saved_format(digest)):
            reading, mended = read
            remember_file(path)
            self._load_reading(reading, Source.of(reading, path, digest), mended)

    def open_text(self, text: str) -> None:
        if read := self._read(tr("The pasted text"), text, go_ahead=self._may_drop_work):
            reading, mended = read
            self._load_reading(reading, Source(format=reading.format, title=tr("Pasted")), mended)

    def add_text(self, text: str) -> None:
        """Its cases join the document, after the current one."""
        if not self._document.locked and (read := self._read(tr("The pasted text"), text)):
            reading, _ = read
            self._document.add_cases(tr("Paste"), reading.puzzles)
            self._document.expect(reading)
            self.opened.emit(skipped_remark(reading))

    def _read(
        self, name: str, text: str, format: Format | None = None, go_ahead: Callable[[], bool] = lambda: True
    ) -> tuple[Reading, bool] | None:
        """The reading, and whether the person had to mend the text to get it."""
        try:
            reading = self._recognise(name, text, format)
            return (reading, False) if reading and go_ahead() else None
        except ReadError as error:
            dialog = MendDialog(self._window, name, text, error)
        try:
            while dialog.exec():  # cancelling a later question comes back to what was typed
                if (reading := self._recognise(name, dialog.whole_text())) and go_ahead():
                    return reading, True
            return None
        finally:
            dialog.deleteLater()

    def _recognise(self, name: str, text: str, format: Format | None = None) -> Reading | None:
        """None if the person cancels. Raises ReadError."""
        try:
            return run_with_progress(self._window, _opening(name), partial(formats.read, text, format))
        except Cancelled:
            return None
        except Ambiguous as doubt:
            candidates = doubt.candidates
        chosen = self._choose_format(name, candidates)
        return self._recognise(name, text, chosen) if chosen else None

    def _choose_format(self, name: str, candidates: Sequence[Format]) -> Format | None:
        news = tr("{name} fits more than one format, and their answers may differ.", name=name)
        titles = [format.title for format in candidates]
        choice = choose(self._window, news, tr("Which judge is it from?"), titles)
        return None if choice is None else candidates[choice]

    def _load_reading(self, reading: Reading, source: Source, mended: bool) -> None:
        self._document.load(reading.puzzles, source, saved=not mended)
        self._document.expect(reading)
        self.opened.emit(skipped_remark(reading))


def skipped_remark(reading: Reading) -> str:
    if reading.expected:
        return ""  # a judge's page, whose sample output is compared with ours
    if not reading.skipped:
        return tr("Some bytes were not UTF-8 text, and were read as spacing.") if reading.undecoded else ""
    line, text = reading.skipped[0]
    if "\ufffd" in text:
        remark = tr("Skipped text that is not UTF-8, from line {line}", line=line)
    else:
        remark = tr(
            "Skipped text that is no part of a case, from line {line}: “{text}”", line=line, text=text[:60]
        )
    more = reading.skipped_count - 1
    return tr("{remark}, and {count} more", remark=remark, count=more) if more else remark


def reason_of(error: Exception) -> str:
    return sentence(why_failed(error) if isinstance(error, OSError) else str(error))


def _opening(name: str) -> str:
    return tr("Opening {name}…", name=name)


def _read_file(path: Path, _watch: Watch) -> tuple[str, str]:
    data = formats.read_bytes(path)
    remove_dead_drafts(path.parent)
    return formats.decode(data), digest_of(data)
