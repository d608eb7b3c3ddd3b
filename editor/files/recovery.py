"""Keeps a copy of unsaved work, so that a crash or a kill loses seconds at most.

Each document has a file of its own and holds a lock on it. A file whose lock can be taken has no living
owner. Its lines are JSON: a header, then one case each, so that it holds whatever the editor can.
"""

import json
import threading
import uuid
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, Signal

from editor.document.document import Document
from editor.document.source import Source
from editor.files.opening import reason_of
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver.formats import FORMATS
from solver.formats.storage import write_atomically
from solver.model.puzzle import Goal, Puzzle
from solver.support.language import tr
from solver.support.watch import Watch

VERSION = 1
DELAY_MS = 1500

type Unread = dict[int, str]


def folder() -> Path:
    return (
        Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))
        / "recovery"
    )


class Copy:
    """One recovery file and its lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = QLockFile(str(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # stale only once its owner is dead, however old
        self._in_use = threading.Lock()

    def write(self, source: Source, index: int, cases: list[Puzzle], unread: Unread, watch: Watch) -> None:
        path, format = source.path and str(source.path), source.format and source.format.name
        header = {"version": VERSION, "index": index, **source._asdict(), "path": path, "format": format}
        lines = [json.dumps({**header, "unread": list(unread.items())})]
        for case in cases:
            watch.check()
            fields = {**case._asdict(), "tiles": case.tiles.decode("latin-1"), "goal": case.goal.value}
            lines.append(json.dumps(fields))
        with self._in_use:
            watch.check()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.lock.tryLock(0)
            write_atomically(self.path, "\n".join(lines).encode())

    def read(self, watch: Watch) -> tuple[Source, int, list[Puzzle], Unread]:
        with self.path.open() as file:
            header = json.loads(next(file))
            if header.pop("version") > VERSION:
                raise ValueError(tr("it was made by a newer Keymaze"))
            cases = []
            for fields in map(json.loads, file):
                watch.check()
                tiles, values = fields["tiles"].encode("latin-1"), tuple(fields["values"])
                cases.append(
                    Puzzle(**{**fields, "tiles": tiles, "values": values, "goal": Goal(fields["goal"])})
                )
        index, path, format = header.pop("index"), header.pop("path"), header.pop("format")
        unread = header.pop("unread")
        source = Source(path and Path(path), FORMATS.get(format), **header)
        return source, index, cases, dict(unread)

    def discard(self) -> None:
        with self._in_use:
            if self.lock.isLocked():
                self.path.unlink(missing_ok=True)
                self.lock.unlock()


def orphans() -> Iterator[Copy]:
    """The copies left by runs that died, each locked for the caller."""
    for path in sorted(folder().glob("*.json")):
        copy = Copy(path)
        if copy.lock.tryLock(0) and path.exists():
            yield copy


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

    def discard(self) -> None:
        self._timer.stop()
        self._worker.cancel()
        self.copy.discard()

    def _follow(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self._timer.isActive():  # never put off, or steady editing would never be copied
            self._timer.start()

    def _write(self) -> None:
        document = self._document
        if self._worker.busy:
            self._timer.start()
        else:
            job = partial(
                self.copy.write, document.source, document.index, list(document.cases), document.unread
            )
            self._worker.start(job, lambda _: None, self._warn)

    def _warn(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        if not self._warned:
            self._warned = True
            self.remarked.emit(
                tr("No recovery copy can be kept, so save often. {reason}", reason=reason_of(error))
            )
