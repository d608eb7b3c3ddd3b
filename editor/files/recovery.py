"""Keeps a copy of unsaved work, so that a crash or a kill loses seconds at most.

Each document has a file of its own and holds a lock on it. A copy whose lock nobody holds is an orphan.
"""

import os
import threading
import uuid
import weakref
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QLockFile, QObject, QStandardPaths, Signal

from editor.document.document import Document
from editor.files.opening import reason_of
from editor.files.saving import finish_typing
from editor.files.snapshot import Snapshot
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver.formats.storage import remove_dead_drafts, write_atomically
from solver.support.language import tr
from solver.support.watch import Watch

DELAY_MS = 1500

_open_recoveries: weakref.WeakSet[Recovery] = weakref.WeakSet()


def folder() -> Path:
    return (
        Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))
        / "recovery"
    )


class Copy:
    """One recovery file and its lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only once its owner is dead, however old
        self._ours = False
        self._in_use = threading.Lock()

    def claim(self) -> bool:
        """Says if it has no living owner. It is then ours, even where a full disk allows no lock."""
        lock = self.path.with_suffix(".lock")
        # Qt judges a lock by its text, which may be empty or foreign. Removing it is the surer test:
        # that fails while any process holds the file.
        self._ours = (
            self._lock.tryLock(0)
            or not (lock.is_file() and os.access(lock, os.W_OK))
            or (self._lock.removeStaleLockFile() and (self._lock.tryLock(0) or not lock.exists()))
        )
        return self._ours

    def release(self) -> None:
        self._ours = False
        self._lock.unlock()

    def write(self, snapshot: Snapshot, watch: Watch) -> None:
        data = snapshot.encode(watch)
        with self._in_use:
            watch.check()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._ours = True
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            write_atomically(self.path, data)

    def read(self, watch: Watch) -> Snapshot:
        """Raises OSError or Unreadable."""
        with self.path.open("rb") as file:
            return Snapshot.decode(file, watch)

    def discard(self) -> None:
        with self._in_use:
            if self._ours:
                with suppress(OSError):  # it will only be offered again
                    self.path.unlink()
                self.release()


def orphans() -> Iterator[Copy]:
    """The copies left by runs that died, each claimed for the caller."""
    remove_dead_drafts(folder())
    for path in sorted(folder().glob("*.json")):
        copy = Copy(path)
        if copy.claim() and path.exists():
            yield copy


def write_all_now() -> None:
    """Brings every document's copy up to date before it returns, for when the program is told to end."""
    finish_typing()
    for recovery in list(_open_recoveries):
        if shiboken6.isValid(recovery):
            recovery.write_now()


class Recovery(QObject):
    remarked = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.copy = Copy(folder() / f"{uuid.uuid4().hex}.json")
        self._document = document
        self._warned = False
        self._worker = Worker(self)
        self._timer = one_shot(self, DELAY_MS, self._write)
        document.exchanged.connect(self._follow)
        document.source_changed.connect(self._follow)
        _open_recoveries.add(self)

    def restore(self, copy: Copy, snapshot: Snapshot) -> None:
        """The orphan becomes this document's own copy, so the work is never without one."""
        self._clear()
        self.copy = copy
        self._document.load(
            snapshot.puzzles,
            snapshot.source,
            snapshot.index_shown,
            saved=False,
            typed=snapshot.typed,
            format=snapshot.format,
        )

    def write_now(self) -> None:
        if self._document.modified:
            self._timer.stop()
            self._worker.cancel()
            try:
                self.copy.write(Snapshot.of(self._document), Watch())
            except OSError as error:
                self._warn(error)

    def discard(self) -> None:
        """The document is closing, saved or given up."""
        _open_recoveries.discard(self)
        self._clear()

    def _clear(self) -> None:
        self._timer.stop()
        self._worker.cancel()
        self.copy.discard()

    def _follow(self) -> None:
        if not self._document.modified:
            self._clear()
        elif not self._timer.isActive():  # never put off, or steady editing would never be copied
            self._timer.start()

    def _write(self) -> None:
        if self._worker.busy:
            self._timer.start()
        else:
            job = partial(self.copy.write, Snapshot.of(self._document))
            self._worker.start(job, lambda _: None, self._warn)

    def _warn(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        if not self._warned:
            self._warned = True
            self.remarked.emit(
                tr("No recovery copy can be kept, so save often. {reason}", reason=reason_of(error))
            )
