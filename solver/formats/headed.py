"""Reads cases that begin with a line of numbers."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice

from solver.formats.errors import Fault
from solver.formats.lines import Line, is_word
from solver.formats.scanner import PIECE, Scanner, amount, check_size, is_board
from solver.formats.sized import SizedBoard, refuse_extra_row
from solver.formats.tileset import UNKNOWN
from solver.model.puzzle import JEWELS, LETTERS, MAX_NUMBER, MAX_SIDE, START, Puzzle
from solver.support.language import tr

type Header = re.Match[bytes]
"""Its groups are the count of cases, the header's numbers, and the values."""

_NUMBER = rb"[-+]?\d{1,4000}+(?!\d)"
_RUN_OF_NUMBERS = re.compile(rb"(?<![\d.,^+-])[-+]?\d++(?:[ \v]++[-+]?\d++)++")
_GROUP = re.compile(rb"\S+")
_NEWLINE = ord("\n")
_new_puzzle: Callable[[tuple[object, ...]], Puzzle] = partial(tuple.__new__, Puzzle)
"""From all its fields, in half the time that `Puzzle(...)` takes."""


@cache
def _header(numbers: int, counted: bool) -> re.Pattern[bytes]:
    """With the blank lines before it, and the line break after it."""
    count = rb"(?:(\d{1,4000}+)[ \v]*+\n\s{0,4096}+)?" if counted else b"()"
    values = rb"((?:\s{1,4096}+%s){0,40})" % _NUMBER if counted else b"()"
    fields = rb"[ \v]++".join([b"(%s)" % _NUMBER] * numbers)
    return re.compile(rb"[ \n]{0,64}+" + count + fields + values + rb"\n?")


class HeadedReader:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._data, self._format = scanner, scanner.data, scanner.format
        format, names = scanner.format, scanner.format.header.split()
        self._match = _header(len(names), format.counted).match
        self._rows, self._columns = names.index("rows") + 2, names.index("columns") + 2
        self._goal = format.goals[0]
        self._no_values: tuple[tuple[int, ...], bytes] = (), format.tileset.reading
        self._counts: dict[int, tuple[int, int]] = {}
        """By the index of the case that it precedes, a count and its offset. A page may show several."""

    def read(self) -> None:
        scanner = self._scanner
        while line := scanner.line_after(scanner.at):
            if self._read_from(line):
                self._read_on()
                continue
            if self._follows_case():
                refuse_extra_row(scanner, line)
            scanner.pass_over(line)
        self._check_counts()

    def _follows_case(self) -> bool:
        return self._scanner.ends[-1:] == [self._scanner.at]

    def _read_on(self) -> None:
        """Reads cases for as long as nothing stands between them."""
        scanner, data, match, case_at = self._scanner, self._data, self._match, self._case_at
        with suppress(Fault):  # `_read_from` looks again, to tell a broken case from mere numbers
            while (header := match(data, scanner.at)) and not header[1]:
                puzzle, scanner.at = case_at(header)
                scanner.add(puzzle, header.start(2), scanner.at)

    def _read_from(self, line: Line) -> bool:
        """Reads the case that begins on the line, if one does. Numbers are a header if a board follows."""
        scanner, damage = self._scanner, None
        for begin, start in self._beginnings(line):
            if not (header := self._match(self._data, start)):
                continue
            if begin == line.start and self._ends_file(header):
                return True
            try:
                puzzle, end = self._case_at(header)
            except Fault as fault:
                fault.board = header.end() if fault.board == fault.offset else fault.board
                if self._is_meant(header, line, begin, fault.board) or fault.offset > start + PIECE:
                    damage = damage or fault
                continue
            fills_lines = begin == line.start and header[0].endswith(b"\n")
            fills_lines &= not (scanner.skipped and is_word(self._data[header.end() : end]))
            if fills_lines or START in puzzle.tiles or self._is_meant(header, line, begin, header.end()):
                scanner.skip(scanner.part(line, begin))
                if count := header[1] or self._data[begin:start]:
                    self._counts[len(scanner.puzzles)] = int(count), begin
                scanner.at = end
                scanner.add(puzzle, header.start(2), end)
                return True
        if damage:
            raise damage
        return False

    def _beginnings(self, line: Line) -> Iterator[tuple[int, int]]:
        """Where a case may begin, with its count if that shares the line, and where its header does.

        Numbers that open a line are a header from the first on. But a heading may end in a number.
        """
        counted = self._format.counted
        if counted and line.tiles.isdigit() and line.tiles == line.text.strip():
            yield line.start, line.start
        for run in _RUN_OF_NUMBERS.finditer(self._data, line.start, line.end):
            starts = [number.start() for number in islice(_GROUP.finditer(self._data, *run.span()), 3)]
            after_heading = bool(self._data[line.start : starts[0]].strip())
            for begin, second in zip(starts[: 1 + after_heading], [*starts[1:], None], strict=False):
                if counted and second and self._data[begin:second].strip().isdigit():
                    yield begin, second
                yield begin, begin

    def _is_meant(self, header: Header, line: Line, begin: int, board: int) -> bool:
        """Whether the numbers are meant as a header, though what follows is a draft or no whole board."""
        scanner, data = self._scanner, self._data
        opens, closes = (
            not data[line.start : begin].strip(),
            header.end() >= line.start + len(line.text.rstrip()),
        )
        groups = scanner.board_text(board, PIECE)
        if (
            opens
            and (closes or (groups and not line.gap))
            and (self._follows_case() or not scanner.at)
            and header.start(2) == begin
        ):
            sides = int(header[self._rows]), int(header[self._columns])
            if min(sides) > 0 and b"-" not in header[0]:
                return True
        if not (opens or closes):
            return bool(groups) and is_board(groups[0])
        start = scanner.tileset.writing[START]
        return any(
            (start in group or scanner.tileset.has_ground(group)) and not is_word(group)
            for group in groups
            if closes or not group.isdigit() or len(group) > 3
        )

    def _ends_file(self, header: Header) -> bool:
        if not self._format.terminator or header[0].split() != self._format.terminator.encode().split():
            return False
        scanner, following = self._scanner, self._match(self._data, header.end())
        if following and int(following[2]) and scanner.board_text(following.end(), PIECE):
            raise Fault(
                header.start(2), tr("“0 0” ends the file, but another case follows; move it to the end")
            )
        scanner.at = header.end(3)
        return True

    def _case_at(self, header: Header) -> tuple[Puzzle, int]:
        """And where it ends."""
        format, data, at = self._format, self._data, header.end()
        rows, columns = int(header[self._rows]), int(header[self._columns])
        if not (0 < rows <= MAX_SIDE and 0 < columns <= MAX_SIDE):
            check_size(rows, columns, header.start(2))
        values, table = self._values(header) if format.counted else self._no_values
        max_steps = None
        if format.limit_name and (limit := int(header[4])) != format.no_limit:
            if not 0 <= limit <= MAX_NUMBER:
                amount(header[4], header.start(4))
            max_steps = limit - format.strict_limit
        # Most boards are one slice of the text: a line for each row, and nothing else.
        end = at + rows * (columns + 1)
        plain = data[at + columns : end : columns + 1].count(b"\n") == rows
        tiles = data[at:end].translate(table, b"\n") if plain else b""
        if len(tiles) != rows * columns or UNKNOWN in tiles or data[at - 1] != _NEWLINE:
            board = SizedBoard(self._scanner, header.start(2), at, rows, columns)
            tiles, end = board.tiles(table), board.end + 1
        return _new_puzzle((rows, columns, tiles, values, max_steps, self._goal, "")), end - 1

    def _values(self, header: Header) -> tuple[tuple[int, ...], bytes]:
        """And the table of tiles, in which a letter with no value is none."""
        jewels, values = int(header[5]), tuple(map(int, header[6].split()))
        if not 0 <= jewels <= LETTERS:
            raise Fault(header.start(5), tr("M is out of range; a case has from 0 to 26 jewels"))
        if len(values) != jewels:
            cause = tr(
                "M is {jewels}, but the number of jewel values is {found}", jewels=jewels, found=len(values)
            )
            raise Fault(header.end(6), cause)
        if values and (min(values) < 0 or max(values) > MAX_NUMBER):
            for value in _GROUP.finditer(self._data, *header.span(6)):
                amount(value[0], value.start())
        return values, _with_jewels(self._format.tileset.reading, jewels)

    def _check_counts(self) -> None:
        firsts = list(self._counts)
        for first, end in zip(firsts, [*firsts[1:], len(self._scanner.puzzles)], strict=False):
            count, offset = self._counts[first]
            if count != end - first:
                cause = tr(
                    "the count of cases is {count}, but the file has {found}; mend the count, or the cases",
                    count=count,
                    found=end - first,
                )
                raise Fault(offset, cause)


@cache
def _with_jewels(table: bytes, jewels: int) -> bytes:
    return bytes(UNKNOWN if tile in JEWELS[jewels:] else tile for tile in table)
