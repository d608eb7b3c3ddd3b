"""From bytes to puzzles. A text is in the first format that reads the whole of it."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from io import BufferedIOBase
from itertools import dropwhile, takewhile
from pathlib import Path

import webencodings

from solver.formats import looks
from solver.formats.catalogue import FORMATS, RECOGNITION_ORDER
from solver.formats.errors import Fault, ReadError, Stray
from solver.formats.format import Format
from solver.formats.layouts import read_cases
from solver.formats.scanner import PREFACE, Scanner
from solver.formats.tidy import shown, tidy, unquote
from solver.model.puzzle import START
from solver.model.rules import draft_fault
from solver.support.language import tr
from solver.support.watch import Watch

MAX_FILE_BYTES = 256 * 2**20

type Failure = tuple[Format, Scanner, Fault]

# Three lines numbered from 1, the last of them a row, a header or blank.
_NUMBERED_LINES = re.compile(
    rb"^ {0,9}1([.:]?) .{1,200}\n {0,9}2\1(?: .{0,200})?\n"
    rb" {0,9}3\1(?: [\d ]{0,200}| {1,9}\S{0,9}[.*#@]\S{0,200})?$",
    re.MULTILINE,
)


class Reading:
    def __init__(self, format: Format, scanner: Scanner, undecoded: bool) -> None:
        self.format = format
        self.puzzles = scanner.puzzles
        self.undecoded = undecoded
        """Some bytes were not text, and saving would not bring them back."""
        self.expected: list[str] = []
        """A pasted sample output: an answer for each case, worded as `Format.answer` words it."""
        self._scanner = scanner
        spans = sorted(scanner.skipped)
        texts = (shown(scanner.data[start:end]) for start, end in spans)
        self.skipped = list(zip(self._lines_at(start for start, _ in spans), texts, strict=True))
        """The line and the text of everything that is no part of a case."""

    @property
    def has_other_text(self) -> bool:
        """Writing the puzzles over their file would lose something."""
        return bool(self.skipped or self.undecoded)

    def refuse_drafts(self) -> None:
        """Raises ReadError for the first case that has too few starts or too many for its format."""
        for index, puzzle in enumerate(self.puzzles):
            if fault := draft_fault(puzzle) or self.format.refusal_of_walkers(puzzle):
                start = chr(self.format.tileset.writing[START])
                cause = tr("{fault}; a start is “{start}”", fault=fault, start=start)
                raise ReadError(cause, self.lines[index])

    @cached_property
    def lines(self) -> list[int]:
        """Each case's first line."""
        return self._lines_at(self._scanner.starts)

    @cached_property
    def last_lines(self) -> list[int]:
        return self._lines_at(self._scanner.ends)

    def _lines_at(self, offsets: Iterable[int]) -> list[int]:
        lines, line, before = [], 1, 0
        for offset in offsets:
            line += self._scanner.data.count(b"\n", before, offset)
            lines.append(line)
            before = offset
        return lines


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
    """Drafts are read like any other case. Raises ReadError, or Cancelled."""
    _check_length(len(text))
    watch = watch or Watch()
    data = tidy(text, watch)
    unquoted = cache(lambda mark_is_tile: unquote(data, watch, mark_is_tile=mark_is_tile))
    failures, doubtful = [], None
    for candidate in [format] if format else RECOGNITION_ORDER:
        scanner = Scanner(unquoted(">" in candidate.tileset.spelling), watch)
        try:
            read_cases(scanner, candidate)
        except Fault as fault:
            if scanner.certain:
                raise read_error(scanner, fault) from None
            failures.append((candidate, scanner, fault.with_traceback(None)))
            continue
        if scanner.puzzles:
            if (
                not format
                and candidate is FORMATS["aoc2019-18"]
                and scanner.puzzles[0].tiles.count(START) == 4
            ):
                candidate = FORMATS["aoc2019-18b"]
            reading = Reading(candidate, scanner, "\ufffd" in text)
            if scanner.certain or not scanner.puzzles[0].is_draft:
                return reading
            doubtful = doubtful or reading
    if doubtful:
        return doubtful
    raise _why_unread(text, data, failures)


def _why_unread(text: str, data: bytes, failures: list[Failure]) -> ReadError:
    if "\0" in text[:4096] and "\ufffd" in text[:4096]:
        return ReadError(tr("this is not a text file; copy the puzzle out of it, or save it as plain text"))
    if numbered := _NUMBERED_LINES.search(data, 0, PREFACE):
        cause = tr("each line here begins with its number; copy the text again without the numbers")
        return ReadError(cause, data.count(b"\n", 0, numbered.start()) + 1)
    if failures:
        return _likeliest_error(failures)
    if not data.strip(b" \n"):
        return ReadError(tr("there is no puzzle here: the text is empty"))
    return ReadError(tr("there is no puzzle here: no line looks like a header with a board below it"))


def read_error(scanner: Scanner, fault: Fault) -> ReadError:
    cause, end = fault.cause, scanner.ends[-1] if scanner.ends else None
    if end and end <= fault.offset and scanner.data.find(b"\n", end, fault.offset) < 0:
        # The whole file may be this one line.
        cause = tr("after case {number}: {cause}", number=len(scanner.ends), cause=cause)
    return ReadError(cause, scanner.data.count(b"\n", 0, fault.offset) + 1)


def _likeliest_error(failures: list[Failure]) -> ReadError:
    """From the format that read most cases, or else knows best the tiles and header at the first fault."""
    _, scanner, first = min(failures, key=lambda failure: failure[2].offset)
    groups = scanner.data[first.offset : first.offset + 4000].split()
    board = takewhile(looks.like_tiles, dropwhile(lambda group: not looks.like_row(group), groups))
    seen = set(b"".join(board)) & set(looks.MARKS + b"01")

    def likelihood(failure: Failure) -> tuple[int, int, int]:
        format, scanner, fault = failure
        doubt = 2 * len(seen.difference(format.tileset.characters)) + 3 * isinstance(fault, Stray)
        return (
            sum(puzzle.tiles.count(b"@") == 1 for puzzle in scanner.puzzles[:9]),
            -doubt,
            -list(FORMATS).index(format.name),
        )

    _, scanner, fault = max(failures, key=likelihood)
    return read_error(scanner, fault)
