"""Why a text cannot be read, or a puzzle cannot be written."""

from solver.support.language import tr


class ReadError(Exception):
    """Reads "line 7: cause; cure". `line` is None where the fault is the whole file's."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else tr("line {line}: {cause}", line=line, cause=cause))
        self.cause = cause
        self.line = line


class Lossy(Exception):
    """The format cannot hold the puzzles. Its text says what would be lost."""


class Fault(Exception):
    """A ReadError in the making. It holds an offset, since most are dropped before a line is counted."""

    def __init__(self, offset: int, cause: str) -> None:
        super().__init__(cause)
        self.offset = offset
        self.cause = cause


class Stray(Fault):
    """Tiles outside every case, which may only mean that the text is in another format."""
