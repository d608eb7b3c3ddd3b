"""Why a text cannot be read, or a puzzle cannot be written."""

from collections.abc import Sequence

from solver.formats.format import Format
from solver.support.language import tr


class ReadError(Exception):
    """Reads "line 7: cause; cure". `line` is None where the fault is the whole file's."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else tr("line {line}: {cause}", line=line, cause=cause))
        self.cause = cause
        self.line = line


class Ambiguous(ReadError):
    """Several formats read the text, as different puzzles. Read it again with one of `candidates`."""

    def __init__(self, candidates: Sequence[Format], line: int) -> None:
        names = ", ".join(format.name for format in candidates)
        cause = tr(
            "this could be any of {names}, and their answers may differ; choose with --format", names=names
        )
        super().__init__(cause, line)
        self.candidates = tuple(candidates)


class Lossy(Exception):
    """The format cannot hold the puzzles. Its text says what would be lost."""


class Fault(Exception):
    """A ReadError in the making. It holds an offset, since most are dropped before a line is counted."""

    def __init__(self, offset: int, cause: str, board: int | None = None) -> None:
        super().__init__(cause)
        self.offset = offset
        self.cause = cause
        self.board = offset if board is None else board
        """Where the board in question begins."""


class Stray(Fault):
    """Tiles outside every case, which may only mean that the text is in another format."""


class Foreign(Fault):
    """A board that is whole, but not laid out as this format has it."""


class PastLimit(Exception):
    """Like a Fault, but final: no other reading of the text is tried."""

    def __init__(self, offset: int, cause: str) -> None:
        self.fault = Fault(offset, cause)
