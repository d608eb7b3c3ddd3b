"""A teacher's own tests: one input, or a folder or zip of them."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solver.formats import MAX_FILE_BYTES, Format, ReadError, decode, read
from solver.formats.storage import why_failed
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.command import CannotRun

type _File = Path | zipfile.Path


class GivenTest(NamedTuple):
    name: str
    puzzles: list[Puzzle]
    answers: str | None
    """The text of the `.out` or `.ans` file beside it."""


def read_tests(path: Path, format: Format, watch: Watch) -> list[GivenTest]:
    """In the order of their numbers. Raises CannotRun."""
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                _check_size(sum(member.file_size for member in archive.infolist()), path)
                tests = _read_folder(zipfile.Path(archive), format, watch)
        elif path.is_dir():
            tests = _read_folder(path, format, watch)
        else:
            tests = [_read_test(path.name, {path.name: path}, format, watch)]
    except OSError as error:
        raise CannotRun(f"{path}: {why_failed(error)}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:  # the last, for a password
        raise CannotRun(tr("{path} cannot be unpacked: {reason}", path=path, reason=error)) from None
    if not tests:
        raise CannotRun(tr("{path} holds no file whose name ends in .in or .txt.", path=path))
    return tests


def _read_folder(folder: _File, format: Format, watch: Watch) -> list[GivenTest]:
    files = dict(_walk(folder, ""))
    names = [name for name in files if name.lower().endswith(".in")] or [
        name
        for name in files
        if re.fullmatch(r"(?i)(?!.*(out|ans|readme))[^/]*\.txt", name.rpartition("/")[2])
    ]
    names.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(20), name))
    return [_read_test(name, files, format, watch) for name in names]


def _walk(folder: _File, prefix: str) -> Iterator[tuple[str, _File]]:
    for entry in folder.iterdir():
        if entry.name.startswith((".", "__MACOSX")):
            continue
        if not entry.is_dir():
            yield prefix + entry.name, entry
        elif not entry.is_symlink():
            yield from _walk(entry, f"{prefix}{entry.name}/")


def _read_test(name: str, files: dict[str, _File], format: Format, watch: Watch) -> GivenTest:
    try:
        reading = read(_text(files[name]), format, watch)
        reading.refuse_drafts()
    except ReadError as error:
        raise CannotRun(f"{name}: {error}") from None
    beside = (files.get(name.rpartition(".")[0] + suffix) for suffix in (".out", ".ans"))
    return GivenTest(name, reading.puzzles, next(map(_text, filter(None, beside)), None))


def _text(file: _File) -> str:
    with file.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    _check_size(len(data), file)
    return decode(data)


def _check_size(size: int, file: _File) -> None:
    if size > MAX_FILE_BYTES:
        raise CannotRun(tr("{path} holds over {megabytes} MB.", path=file, megabytes=MAX_FILE_BYTES >> 20))
