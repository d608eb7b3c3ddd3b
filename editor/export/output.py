"""Writing an export to its file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.formats import storage
from solver.support.language import tr
from solver.support.watch import Watch


class ExportError(Exception):
    """Its text says why, as a clause. Any earlier file is as it was."""


def check_file(path: Path) -> None:
    """Raises what `write_file` would, so that no long search comes first."""
    with _writing(path):
        storage.check_target(path)


def write_file(path: Path, data: bytes, watch: Watch) -> None:
    watch.check()
    with _writing(path):
        storage.write_atomically(path, data)


def unknown_suffix(path: Path, suffixes: list[str]) -> ExportError:
    if len(suffixes) == 1:
        return ExportError(tr("the name {name} must end in {suffix}", name=path.name, suffix=suffixes[0]))
    kinds = " ".join(suffixes)
    return ExportError(tr("the name {name} must end in one of {kinds}", name=path.name, kinds=kinds))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = storage.why_failed(error)
        raise ExportError(tr("cannot write {name}: {reason}", name=path, reason=reason)) from error
