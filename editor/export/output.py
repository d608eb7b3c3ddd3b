"""Writing an export to its file."""

from pathlib import Path

from solver.formats import storage
from solver.support.language import tr
from solver.support.watch import Watch


class ExportError(Exception):
    """Its text says why, as a clause. Any earlier file is as it was."""


def write_file(path: Path, data: bytes, watch: Watch) -> None:
    watch.check()
    try:
        storage.write_atomically(path, data)
    except OSError as error:
        reason = storage.why_failed(error)
        raise ExportError(tr("cannot write {name}: {reason}", name=path, reason=reason)) from error


def unknown_suffix(path: Path, suffixes: list[str]) -> ExportError:
    kinds = " ".join(suffixes)
    return ExportError(tr("the name {name} must end in one of {kinds}", name=path.name, kinds=kinds))
