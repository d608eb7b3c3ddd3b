"""Writing files so that a failure leaves the old one whole. No Qt, because the command writes too."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from solver.support.language import tr

PATIENCE_SECONDS = 2.0
"""How long to wait for a virus scanner or a sync client to let go of a file."""

_SOURCE_SUFFIX = re.compile(
    r"\.(c|cc|cpp|cxx|c\+\+|h|hpp|pyw?|ipynb|java|kts?|scala|go|rs|[cm]?js|ts|cs|pas|pp|rb|php|pl|lua|swift"
    r"|hs|ml|jl|d|dart|nim|zig|sh|bat|cmd|ps1|exe|jar|class)",
    re.IGNORECASE,
)
_PROGRAM_STARTS = (b"#!/", b"#! /", b"#include", b"\x7fELF", b"\xcf\xfa\xed\xfe")
_HELD_ON_WINDOWS = (5, 32, 33, 1224)  # access denied, sharing violation, lock violation, mapped
_DRAFT = re.compile(r"\.keymaze-(?:(\d{1,9})-)?[0-9a-f]{12}\.tmp")
_DRAFT_LIFE_SECONDS = 3600


def check_target(path: Path) -> None:
    """Raises the OSError that writing is sure to meet, so that a long job can fail before it begins."""
    _check_writable(path)
    if not path.exists():  # only by trying does Windows tell that it forbids a name
        path.resolve().touch(exist_ok=False)
        path.resolve().unlink()


def write_atomically(path: Path, data: bytes, *, opened: bool = False) -> None:
    """Raises OSError, with `path` as it was. A program is replaced only if it was `opened` as puzzles."""
    _check_writable(path, opened)
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe cannot be replaced
        return
    path = path.resolve()  # replace a link's target, not the link
    remove_dead_drafts(path.parent)
    draft = path.with_name(f".keymaze-{os.getpid()}-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            same_owner = not path.exists() or _copy_rights(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if same_owner:
            _replace(draft, path)
        else:
            _write_in_place(path, data)
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_dead_drafts(folder: Path) -> None:
    """Clears away the temporary files of writes that were killed."""
    for draft in folder.glob(".keymaze-*.tmp"):
        if name := _DRAFT.fullmatch(draft.name):
            import psutil  # late, since there is rarely one

            with suppress(OSError):
                old = time.time() - draft.stat().st_mtime > _DRAFT_LIFE_SECONDS
                if old or (name[1] and not psutil.pid_exists(int(name[1]))):
                    draft.unlink()


def same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def why_failed(error: OSError) -> str:
    """The cause in the reader's language, and the same on every system."""
    code = error.errno
    if code == errno.EACCES and isinstance(error.filename, str | Path) and Path(error.filename).is_dir():
        code = errno.EISDIR  # Windows denies permission to open a folder
    usual: dict[int | None, str] = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
        errno.EISDIR: tr("Is a directory"),
        errno.EBUSY: tr("Another program has it open; close it there and try again"),
    }
    return usual.get(code) or error.strerror or str(error)


def _check_writable(path: Path, opened: bool = False) -> None:
    if not opened and _is_a_program(path):
        raise FileExistsError(errno.EEXIST, tr("that is a program, and would be lost; choose another name"))
    if (path := path.resolve()).is_dir():
        raise _error(errno.EISDIR, path)
    try:
        path.stat()
    except FileNotFoundError:
        if not path.parent.is_dir():
            raise
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise _error(errno.EACCES, path)


def _error(code: int, path: Path) -> OSError:
    return OSError(code, os.strerror(code), str(path))


def _is_a_program(path: Path) -> bool:
    if not path.is_file():
        return False
    if any(_SOURCE_SUFFIX.fullmatch(name.suffix) for name in (path, path.resolve())):
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(16).startswith(_PROGRAM_STARTS)
    return False


def _copy_rights(path: Path, draft: Path) -> bool:
    """Says if the draft could be given the file's owner and group too."""
    if sys.platform == "win32":
        return True  # where a new file takes its rights from its folder
    with suppress(OSError):  # FAT and some shares have no rights to copy
        shutil.copystat(path, draft)
    old, new = path.stat(), draft.stat()
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            os.chown(draft, old.st_uid, old.st_gid)
    except OSError:
        return False
    return True


def _replace(draft: Path, path: Path) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            draft.replace(path)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_ON_WINDOWS:
                raise
            if time.monotonic() > deadline:
                raise _error(errno.EBUSY, path) from None
        time.sleep(0.05)


def _write_in_place(path: Path, data: bytes) -> None:
    """For another user's file, which a replacement would take from them."""
    with path.open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        # The new end first, so that a full disk is met while the old text is whole.
        try:
            with path.open("ab") as end:
                end.write(data[size:])
        except OSError:
            file.truncate(size)
            raise
        file.seek(0)
        file.write(data[:size])
        file.truncate(len(data))
        os.fsync(file.fileno())
