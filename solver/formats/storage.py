"""Writing files so that a failure leaves the old one whole. No Qt, because the command writes too."""

import errno
import os
import secrets
import shutil
from pathlib import Path

from solver.support.language import tr


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, with `path` as it was."""
    path = path.resolve()  # replace a link's target, not the link
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe cannot be replaced
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = path.with_name(f".keymaze-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


def same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def why_failed(error: OSError) -> str:
    """Python words these in English on every system, so the usual ones are translated here."""
    usual: dict[int | None, str] = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
        errno.EISDIR: tr("Is a directory"),
    }
    return usual.get(error.errno) or error.strerror or str(error)
