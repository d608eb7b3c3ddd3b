"""From bytes to puzzles."""

from functools import cached_property
from io import BufferedIOBase
from pathlib import Path

import webencodings

from solver.formats.answers import sample_answers
from solver.formats.complaints import draft_error
from solver.formats.errors import ReadError
from solver.formats.format import Format
from solver.formats.recognition import recognise
from solver.formats.scanner import Scanner
from solver.formats.tidy import Text, shown
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Watch

MAX_FILE_BYTES = 256 * 2**20


class Reading:
    def __init__(self, scanner: Scanner, asked: bool) -> None:
        self._scanner, self._asked = scanner, asked
        self.format: Format = scanner.format
        self.puzzles: list[Puzzle] = scanner.puzzles
        self.undecoded = "\ufffd" in scanner.text.raw
        """Some bytes were not text, and saving would not bring them back."""
        self.skipped_count = scanner.skipped_count
        """How many lines are no part of a case."""

    @cached_property
    def skipped(self) -> list[tuple[int, str]]:
        """The number and text of each such line. Of many thousands, only the first and the very last."""
        lines = self._scanner.skipped
        numbers = self._numbers([line.start for line in lines])
        return [(number, shown(line.text)) for number, line in zip(numbers, lines, strict=True)]

    @cached_property
    def expected(self) -> list[str]:
        """A pasted sample output: an answer for each case, worded as `Format.answer` words it."""
        return sample_answers(self._scanner)

    @property
    def has_other_text(self) -> bool:
        """Writing the puzzles over their file would lose something."""
        return bool(self.skipped_count or self.undecoded or self._scanner.text.is_markup)

    @cached_property
    def lines(self) -> list[int]:
        """Each case's first line."""
        return self._numbers(self._scanner.starts)

    @cached_property
    def last_lines(self) -> list[int]:
        return self._numbers(self._scanner.ends)

    def refuse_drafts(self) -> None:
        """Raises ReadError for the first case that has too few starts or too many for its format."""
        if error := draft_error(self._scanner, self._asked):
            raise error

    def _numbers(self, offsets: list[int]) -> list[int]:
        return self._scanner.text.line_numbers(self._scanner.data, offsets)


def decode(data: bytes) -> str:
    return webencodings.decode(data, "utf-8")[0]


def read_bytes(path: Path) -> bytes:
    """Raises OSError, or ReadError past the limit."""
    with path.open("rb") as file:
        _check_length(path.stat().st_size)
        return read_stream(file)


def read_stream(stream: BufferedIOBase) -> bytes:
    """A pipe or a device does not know its length, and may have no end."""
    chunks, length = [], 0
    while chunk := stream.read1(2**22):  # with `read`, a terminal would need Ctrl+D twice
        chunks.append(chunk)
        _check_length(length := length + len(chunk))
    return b"".join(chunks)


def _check_length(length: int) -> None:
    if length > MAX_FILE_BYTES:
        raise ReadError(tr("the file is past the limit of {size} MB", size=MAX_FILE_BYTES // 2**20))


def load(path: Path, format: Format | None = None, watch: Watch | None = None) -> Reading:
    return read(decode(read_bytes(path)), format, watch)


def read(text: str, format: Format | None = None, watch: Watch | None = None) -> Reading:
    """Drafts are read like any other case. Raises ReadError, which may be Ambiguous, or Cancelled."""
    _check_length(len(text))
    return Reading(recognise(Text(text, watch or Watch()), format), asked=format is not None)
