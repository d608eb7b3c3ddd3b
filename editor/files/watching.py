"""Notices when another program changes the open file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from editor.document.document import Document
from editor.document.source import Source, digest_of
from editor.files.opening import reason_of, skipped_remark
from editor.files.saving import Saving, finish_typing
from editor.toolkit.messages import choose
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver import formats
from solver.formats import Ambiguous, Format, ReadError, Reading
from solver.support.language import tr
from solver.support.watch import Watch

_SETTLE_MS = 300


class Watching(QObject):
    remarked = Signal(str)

    def __init__(self, window: QWidget, document: Document, saving: Saving) -> None:
        super().__init__(window)
        self._window, self._document, self._saving = window, document, saving
        self._declined = ""
        self._worker = Worker(self)
        self._settle = one_shot(self, _SETTLE_MS, self._look)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._look_soon)
        self._watcher.directoryChanged.connect(self._look_if_back)
        document.source_changed.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        self._worker.cancel()
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if path := self._document.source.path:
            # The folder too: a file that is deleted or replaced is no longer watched.
            self._watcher.addPaths([str(path), str(path.parent)])

    def _look_soon(self) -> None:
        self._settle.start()

    def _look_if_back(self) -> None:
        path = self._document.source.path
        if path and not self._watcher.files() and path.exists():
            self._look_soon()

    def _look(self) -> None:
        source = self._document.source
        if source.path:
            self._watch()
            known = set() if source.lost else {source.digest, self._declined}
            job = partial(_read_if_changed, source.path, source.format, known)
            self._worker.start(job, self._take, self._lose_track)

    def _take(self, change: tuple[Reading, str] | None) -> None:
        if change is None:
            return
        if self._saving.under_way or self._document.previewing or QApplication.activeModalWidget():
            self._look_soon()
            return
        finish_typing()
        (reading, digest), document = change, self._document
        if digest == document.source.digest:
            document.mark_saved(document.saved, document.source._replace(lost=False))
            self.remarked.emit("")
            return
        if reading.format is not document.source.format and all(case.is_draft for case in reading.puzzles):
            self._lose_track(ReadError(tr("it no longer holds a puzzle")))  # any word reads as a row of keys
            return
        if document.modified and not self._agrees_to_reload():
            self._declined = digest
            document.mark_saved(None, document.source._replace(lost=False))
            self.remarked.emit("")
            return
        self._declined = ""
        document.reload(reading.puzzles, Source.of(reading, document.source.path, digest))
        document.expect(reading)
        reloaded = tr("Reloaded, because another program changed the file.")
        self.remarked.emit(f"{reloaded} {skipped_remark(reading)}".strip())

    def _agrees_to_reload(self) -> bool:
        news = tr("Another program has changed {name}.", name=self._document.name)
        detail = tr("What you see here is unsaved, and reloading would replace it.")
        return choose(self._window, news, detail, [tr("Keep Mine"), tr("Reload")]) == 1

    def _lose_track(self, error: Exception) -> None:
        if not isinstance(error, OSError | ReadError):
            raise error
        # The file may come back, as when a generator is slow to fill it, so remember what it held.
        self._document.mark_saved(self._document.saved, self._document.source._replace(lost=True))
        remark = tr(
            "The file can no longer be read, so what you see is unsaved. {reason}", reason=reason_of(error)
        )
        self.remarked.emit(remark)


def _read_if_changed(
    path: Path, own: Format | None, known: set[str], watch: Watch
) -> tuple[Reading, str] | None:
    data = formats.read_bytes(path)
    digest = digest_of(data)
    if digest in known:
        return None
    # The document's format settles what the text alone leaves open.
    text = formats.decode(data)
    try:
        reading = formats.read(text, None, watch)
        if not (own and own.part_two_of is reading.format):
            return reading, digest
    except Ambiguous as doubt:
        if own not in doubt.candidates:
            raise
    return formats.read(text, own, watch), digest
