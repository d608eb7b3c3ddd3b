"""A document's file: reading it, and knowing whether it is still what was read."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from solver import formats
from solver.formats import Format, Reading
from solver.support.language import tr


class Source(NamedTuple):
    path: Path | None = None
    format: Format | None = None
    """The one that it was read or last saved in; None for a new puzzle."""
    digest: str = ""
    """Of the file's bytes when they were last read or written."""
    has_other_text: bool = False
    """The file holds text that was skipped or did not decode, which saving over it would lose."""
    lost: bool = False
    """The file has gone or can no longer be read."""
    title: str = ""
    """Stands in for the name of a file that does not exist yet."""

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.title or tr("Untitled")

    @classmethod
    def of(cls, reading: Reading, path: Path | None, digest: str) -> Source:
        return cls(path, reading.format, digest, bool(path and reading.has_other_text))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_on_disk(path: Path) -> str | None:
    """None if the file is gone."""
    try:
        return digest_of(formats.read_bytes(path))
    except FileNotFoundError:
        return None
    except formats.ReadError:
        return "too large"
