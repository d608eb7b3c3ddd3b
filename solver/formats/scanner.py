"""One format's way through a text: the cases read so far, and the lines passed over.

It keeps the promise that nothing is lost in silence. A line outside every case is noted, and one that
could belong to a case is a fault.
"""

import re
from functools import lru_cache

from solver.formats.catalogue import FORMATS
from solver.formats.errors import Fault, PastLimit, Stray
from solver.formats.format import Format
from solver.formats.lines import Kind, Line, classify, is_mention, is_word, squeezed
from solver.formats.tidy import CHUNK, UNDECODED, Text, excerpt
from solver.model.puzzle import MAX_NUMBER, MAX_SIDE, START, Puzzle
from solver.support.language import tr

MAX_CASES = 1_000_000
PREFACE = 1 << 18
"""A text with this much before its first case is taken to have none, so that a wrong file is soon refused."""
LISTED = 2000
"""How many skipped lines are kept, besides the last and one for each case. The rest are only counted."""
PIECE = 8192
"""A longer line is judged in pieces of this size, which hold the widest row with room for spacing."""

_BLANK = re.compile(rb"[ \n]{0,%d}" % CHUNK)
_UNQUOTE = bytes.maketrans(b"[]{},'\"", b" " * 7)
_NUMBER = re.compile(rb"\d+")
_HAS_WORDS = re.compile(rb"^(?!.*=).*(?:[A-Za-z]{2}|[\x80-\xff\v])")
_NUMBERING = re.compile(rb"#*\d+(?:\.\d*)?")
_BOARDS_WITHIN = re.compile(rb"""\d\s+\d{1,20}\s+([^\s\d]\S*|\d+[.#]\S*)|["']([^"'\s]{2,})["'] ?[,\]}]""")


class Scanner:
    def __init__(self, text: Text, format: Format) -> None:
        self.text, self.format, self.tileset = text, format, format.tileset
        self.data = text.unwrapped(quote_is_tile=">" in format.tileset.spelling)
        self.rewind()

    def rewind(self) -> None:
        self.at = 0
        self.puzzles: list[Puzzle] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.skipped: list[Line] = []
        self.skipped_count = 0
        self.certain = False
        """Set by a format that has seen its own name, after which no other is tried."""
        self.drafts: dict[int, str] = {}
        """By index, why a case is a draft in this file, though it would not be in another."""
        self.numbers_above: list[Line] = []
        """The lines just skipped that may be meant as a header."""
        self.next_report = 0
        self.skipped_bytes = self._next_leap = 0

    @property
    def gave_up(self) -> bool:
        return self.skipped_bytes > PREFACE and not self.puzzles

    def add(self, puzzle: Puzzle, start: int, end: int) -> None:
        self.puzzles.append(puzzle)
        self.starts.append(start)
        self.ends.append(end)
        if end >= self.next_report:
            self.report(end)

    def report(self, at: int) -> None:
        self.text.watch.report(at, len(self.data))
        self.next_report = at + CHUNK // 4
        if len(self.puzzles) > MAX_CASES:
            raise PastLimit(self.starts[MAX_CASES], tr("the file is past the limit of 1,000,000 cases"))

    def past_blanks(self, at: int) -> int:
        while (end := run_end(_BLANK, self.data, at)) == at + CHUNK:
            self.report(at := end)
        return end

    def rest_of_line(self, at: int) -> bytes:
        """Or the piece of it that begins at `at`."""
        end = self.data.find(b"\n", at, at + PIECE)
        if end < 0:
            end = self.data.rfind(b" ", at + PIECE // 2, at + PIECE)
        return self.data[at : end if end >= 0 else at + PIECE]

    def line_after(self, at: int) -> Line | None:
        """The next one that is not blank, or what is left of this one."""
        if (start := self.past_blanks(at)) >= len(self.data):
            return None
        if start >= self.next_report:
            self.report(start)
        text = self.rest_of_line(start)
        gap = self.data.count(b"\n", at, start)
        return Line(start, text, squeezed(text), classify(text, self.tileset), gap)

    def part(self, line: Line, end: int) -> Line:
        """The text of a line before a case that begins on it."""
        text = self.data[line.start : end].rstrip()
        return Line(line.start, text, squeezed(text), classify(text, self.tileset), line.gap)

    def skip(self, line: Line) -> None:
        """Note a line that is no part of a case. Raises Stray if it looks like one."""
        if not line.text or (not line.tiles and self.ends[-1:] and not line.gap):
            return  # what ends a case's last line is spacing, even if it did not decode
        if self.numbers_above and self.ends and self.ends[-1] > self.numbers_above[-1].start:
            self.numbers_above = []
        if is_board(line.text) or self._is_own_row(line):
            raise self.stray(line.start)
        if _NUMBER.search(line.text):
            wordless = [above for above in self.numbers_above[-3:] if not _HAS_WORDS.match(above.text)]
            self.numbers_above = [*([] if _HAS_WORDS.match(line.text) else wordless), line]
        elif line.kind is Kind.PROSE and line.tiles:
            self.numbers_above = []
        self.skipped_count += 1
        if len(self.skipped) > LISTED + len(self.puzzles):
            self.skipped.pop()
        self.skipped.append(line)
        self.skipped_bytes += len(line.text) + 1
        if self.gave_up:
            raise Stray(line.start, tr("there is still no case after 256 KB of text; keep only the cases"))

    def pass_over(self, line: Line) -> None:
        """Skip the line, and leap over as much as possible of a long stretch that has no sign of a case."""
        self.skip(line)
        self.at = line.end
        while len(self.skipped) > LISTED + len(self.puzzles) and self.puzzles and self.at >= self._next_leap:
            ahead = self.data[self.at : self.at + CHUNK]
            end = ahead.rfind(b"\n", 0, len(ahead) // 2)
            if end <= 0 or len(ahead) < CHUNK or self._may_hold_case(ahead):
                self._next_leap = self.at + CHUNK // 2
                return
            self.skipped_count += sum(map(bool, ahead[:end].replace(b" ", b"").split(b"\n")))
            self.at += end
            self.report(self.at)

    def _may_hold_case(self, text: bytes) -> bool:
        has_start = self.tileset.writing[START] in text
        if b"goal:" in text or (has_start and re.search(rb"""\d[ \v]+\d|["']""", text)):
            return True
        lines = set(text.split(b"\n"))
        return any(is_board(line) or classify(line, self.tileset) is Kind.ROW for line in lines)

    def header_above(self, sides: tuple[int, int] | None = None) -> Line | None:
        """Two or more numbers, just skipped. With `sides`, those in a sentence must be a board's sides."""
        lines = self.numbers_above
        numbers = [number for line in lines for number in _NUMBER.findall(line.text)]
        if len(numbers) < 2 or (self.ends and self.ends[-1] > lines[-1].start):
            return None
        if sides and _HAS_WORDS.match(lines[0].text) and not {b"%d" % side for side in sides} <= set(numbers):
            return None
        return next((line for line in lines if len(_NUMBER.findall(line.text)) > 1), lines[-1])

    def _is_own_row(self, line: Line) -> bool:
        """Whether it is a row of this format, going by the line above it."""
        if not self.format.header or line.kind is Kind.PROSE or not self.tileset.spells(line.text):
            return False
        header = self.header_above()
        if line.kind is not Kind.NUMBERS:
            has_start = self.tileset.writing[START] in line.tiles and not is_word(line.text)
            has_start &= len(line.tiles) > 1 or UNDECODED not in line.text
            return header is not None and (line.kind is Kind.ROW or has_start)
        digits = max(line.text.split(), key=len)
        if len(digits) > 1 and (digits.startswith(b"0") or len(digits) > 6):  # and so no answer
            return True
        in_one_line = header and len(_NUMBER.findall(header.text)) > 1 and not _HAS_WORDS.match(header.text)
        return bool(in_one_line) and len(line.tiles) > 1

    def stray(self, rows: int) -> Stray:
        """For tiles at `rows` that belong to no case."""
        wanted, header = self.format.header, self.header_above()
        if not wanted:
            return Stray(rows, tr("these tiles belong to no case; mend the case, or delete them"))
        if header is None:
            return Stray(rows, tr("these tiles have no header; put “{header}” above them", header=wanted))
        cause = tr("this header should read “{header}”, in plain digits on one line", header=wanted)
        return Stray(header.start, cause, board=rows)

    def board_text(self, at: int, reach: int = CHUNK) -> list[bytes]:
        """The groups of characters from `at` on that are meant as tiles, some perhaps wrongly typed."""
        groups, marks = [], self.tileset.marks
        for group in self.data[at : at + reach].translate(_UNQUOTE).split():
            spelt = self.tileset.spells(group)
            if not (spelt or (not group.isdigit() and len(group.translate(None, marks)) < len(group))):
                break
            groups.append(group)
        return groups


def is_board(text: bytes) -> bool:
    return bool(rows_in(text))


@lru_cache(1 << 10)
def rows_in(text: bytes) -> list[bytes]:
    """The line, or what follows a header or stands in an array on it, if that can only be a row."""
    rows = [text, *(b"".join(groups) for groups in _BOARDS_WITHIN.findall(text))]
    return list(filter(_is_unmistakable_row, rows))


def _is_unmistakable_row(text: bytes) -> bool:
    """In any format, so that a case in a second format is not skipped either."""
    tiles = squeezed(text)
    if len(set(map(len, text.split()))) != 1 or _NUMBERING.fullmatch(tiles):
        return False
    if is_word(text) or is_mention(text):
        return False
    return any(
        (sum(mark in tiles for mark in tileset.marks) > 1 or (b"@" in tiles and len(tiles) > 1))
        and classify(text, tileset) is not Kind.PROSE
        for tileset in (format.tileset for format in FORMATS.values())
        if tileset.spells(tiles)
    )


def run_end(pattern: re.Pattern[bytes], data: bytes, at: int, end: int = 1 << 30) -> int:
    match = pattern.match(data, at, end)
    return match.end() if match else at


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


def not_utf8(data: bytes, start: int) -> Fault:
    """For the first byte from `start` on that did not decode."""
    cause = tr("this line has characters in another encoding; save the file as UTF-8")
    return Fault(data.find(UNDECODED, start), cause)
