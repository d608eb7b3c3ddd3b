"""The one scanner: a place in a tidied text, the cases read so far, and the text passed over."""

import re
from collections.abc import Callable, Iterator

from solver.formats import looks
from solver.formats.errors import Fault, Stray
from solver.formats.tidy import CHUNK, excerpt
from solver.model.puzzle import MAX_NUMBER, MAX_SIDE, Puzzle
from solver.support.language import tr
from solver.support.watch import Watch

NEWLINE = ord("\n")
PIECE = 8192
"""A longer line is judged in pieces of this size, which hold the widest row with room for spacing."""

PREFACE = 1 << 18
"""A text with this much before its first case is taken to have none, so that a wrong file is soon refused."""

type Span = tuple[int, int]

INDENT = re.compile(rb"[ \v]{0,4096}")
_LONG_HEADER = re.compile(rb"\d+(?: +\d+){2,} *")
_BLANK = re.compile(rb"[ \n]{0,%d}" % CHUNK)
_SPACING = re.compile(rb"\s{0,%d}" % CHUNK)


class Scanner:
    def __init__(self, data: bytes, watch: Watch) -> None:
        self.data = data
        self.at = 0
        self.puzzles: list[Puzzle] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.skipped: list[Span] = []
        self.certain = False
        """Set by a format that has seen its own name, after which no other is tried."""
        self._watch = watch
        self._next_report = 0

    def add(self, puzzle: Puzzle, start: int) -> None:
        """Keep the case that runs from `start` to here."""
        self.puzzles.append(puzzle)
        self.starts.append(start)
        self.ends.append(self.at)
        if start >= self._next_report:
            self._report(start)

    def skip(self, start: int, end: int) -> None:
        if self.skipped and self.skipped[-1][1] == start:
            start = self.skipped.pop()[0]
        self.skipped.append((start, end))

    def past_spacing(self, at: int, spacing: re.Pattern[bytes] = _SPACING) -> int:
        while (end := run_end(spacing, self.data, at)) == at + CHUNK:
            self._report(at := end)
        return end

    def line_end(self, at: int) -> int:
        """Where the line ends, or the piece of it that begins at `at`."""
        end = self.data.find(b"\n", at, at + PIECE)
        if end < 0:
            end = self.data.rfind(b" ", at + PIECE // 2, at + PIECE)
        return end if end >= 0 else min(at + PIECE, len(self.data))

    def rest_of_line(self, at: int) -> bytes:
        return self.data[at : self.line_end(at)]

    def lines(self, at: int, end: int) -> Iterator[Span]:
        """The lines that are not blank, without their indentation."""
        while (at := self.past_spacing(at, _BLANK)) < end:
            if at >= self._next_report:
                self._report(at)
            stop = min(self.line_end(at), end)
            yield at, stop
            at = stop

    def skip_to(self, find_case: Callable[[int, int], int | None], header: str = "") -> bool:
        """Pass over text up to the next case, which `find_case` looks for in each line. False at the end.

        This is the rule that loses nothing in silence: what is passed over is noted, and what looks like a
        case is a fault. `header` is what the format wants above its rows.
        """
        above: Span | None = None
        passed = 0
        if self.at:  # what ends a case's last line is spacing, even if it did not decode
            self.at = run_end(INDENT, self.data, self.at)
        for start, stop in self.lines(self.at, len(self.data)):
            if (passed := passed + stop - start + 1) > PREFACE and not self.puzzles:
                raise long_preface(start)
            found = find_case(start, stop)
            text = self.data[start : stop if found is None else found]
            if looks.like_case(text):
                raise self._stray(start, above, header)
            if found is None or text.strip():
                self.skip(start, start + len(text))
            if found is not None:
                self.at = found
                return True
            if looks.like_numbers(text):
                if not (above and _LONG_HEADER.fullmatch(self.data, *above)):  # or these are jewel values
                    above = start, stop
            elif not looks.like_row(text):
                above = start, stop
        self.at = len(self.data)
        return False

    def _stray(self, start: int, above: Span | None, header: str) -> Stray:
        if not header:
            return Stray(start, tr("these tiles belong to no case; mend the case, or delete them"))
        if above and looks.like_numbers(self.data[slice(*above)]):
            return Stray(above[0], tr("this header should read “{header}”, on one line", header=header))
        return Stray(start, tr("these tiles have no header; put “{header}” above them", header=header))

    def _report(self, at: int) -> None:
        self._watch.report(at, len(self.data))
        self._next_report = at + CHUNK // 4


def run_end(pattern: re.Pattern[bytes], data: bytes, at: int, end: int = 1 << 30) -> int:
    match = pattern.match(data, at, end)
    return match.end() if match else at


def long_preface(offset: int) -> Stray:
    return Stray(offset, tr("there is still no case after 256 KB of text; keep only the cases"))


def check_size(rows: int, columns: int, offset: int) -> None:
    if rows > MAX_SIDE or columns > MAX_SIDE:
        raise Fault(offset, tr("this board is past the limit of {side} x {side} cells", side=MAX_SIDE))
    if rows < 1 or columns < 1:
        raise Fault(offset, tr("a board needs at least one row and one column"))


def amount(digits: bytes, offset: int) -> int:
    """A jewel's value or a step limit."""
    number = int(digits)
    if 0 <= number <= MAX_NUMBER:
        return number
    written = excerpt(digits.decode())
    raise Fault(offset, tr("{number} is out of range; values and limits run from 0 to 10^15", number=written))
