"""Reads the cases of a judge's format, by its layout."""

import re
from functools import cache, partial

from solver.formats import bare, looks
from solver.formats.bare import uneven_row, usual_width
from solver.formats.errors import Fault, Stray
from solver.formats.format import Format, Layout
from solver.formats.headed import GAP, LAST, NUMBER, Case, HeadedReader, Header, header_pattern
from solver.formats.keymaze import KEYMAZE
from solver.formats.scanner import Scanner, amount, check_size
from solver.formats.sized import take_board
from solver.formats.tileset import UNKNOWN, Tileset, lettered
from solver.model.puzzle import EXIT, FLOOR, JEWELS, LETTERS, MAX_NUMBER, MAX_SIDE, START, WALL, Puzzle
from solver.support.language import tr

_THREE = header_pattern(GAP.join([b"(%s)" % NUMBER] * 3) + LAST)
_TWO = header_pattern(rb"(%s)%s(%s)(?=\s)(?!%s[01]{0,20}[2-9])" % (NUMBER, GAP, NUMBER, GAP))
_TERMINATED = header_pattern(rb"(%s)%s(%s)(?:%s|(?<=\b0 0))" % (NUMBER, GAP, NUMBER, LAST))
# The count on a line of its own, four numbers, the rest of their line, and the values on the lines below.
_COUNTED = header_pattern(
    rb"(?:(\d{1,4000})[ \v]{0,200}\n\s{0,4096})?(%s((?:%s){0,40})(?:\s{1,4096}%s){0,40})"
    % (GAP.join([NUMBER] * 4), GAP + NUMBER, NUMBER)
)
_FIELD = re.compile(rb"\S+")


@cache
def _tileset(jewels: int) -> Tileset:
    """A letter with no value is no tile."""
    marks = {".": FLOOR, "*": WALL, "@": START, "<": EXIT, ">": EXIT}
    return Tileset(marks | lettered(JEWELS[:jewels]))


def read_cases(scanner: Scanner, format: Format) -> None:
    if format.layout is Layout.FIELDS:
        KEYMAZE.read_cases(scanner)
    elif format.layout is Layout.ARRAY:
        while scanner.skip_to(partial(_find_array, scanner.data)):
            start = scanner.at
            scanner.add(_read_array(scanner, format), start)
    elif format.layout is Layout.BARE:
        _add_boards(scanner, format, bare.take_cases(scanner, format.tileset))
    elif format.counted:
        cases = _Cases(format)
        HeadedReader(scanner, format, _COUNTED, cases.read).read()
        cases.check_counts(len(scanner.puzzles))
    else:
        header = _THREE if format.limit_name else _TERMINATED if format.terminator else _TWO
        try:
            HeadedReader(scanner, format, header, partial(_read_case, format)).read()
        except Stray as stray:
            if scanner.puzzles or not format.header_optional or b"^" not in scanner.data:
                raise
            scanner.at, scanner.skipped = 0, []
            try:
                boards = bare.take_cases(scanner, format.tileset)
            except Stray:
                raise stray from None
            if not boards or any(EXIT not in board.tiles for board in boards):
                raise
            _add_boards(scanner, format, boards)


def _add_boards(scanner: Scanner, format: Format, boards: list[bare.Board]) -> None:
    for board in boards:
        scanner.at = board.end
        scanner.add(_puzzle(format, board.rows, board.columns, board.tiles, board.start), board.start)


def _puzzle(
    format: Format, rows: int, columns: int, tiles: bytes, start: int, limit: int | None = None
) -> Puzzle:
    values: tuple[int, ...] = ()
    if kind := format.single_tiles:
        if (count := tiles.count(kind.start)) > LETTERS:
            raise Fault(start, tr("this board is past the limit of 26 targets or jewels"))
        tiles = format.tileset.with_letters(tiles, kind)
        values = (format.jewel_value,) * count if format.jewel_value else ()
    puzzle = Puzzle(rows, columns, tiles, values, limit, format.goals[0])
    return format.prepare(puzzle) if format.prepare else puzzle


def _read_case(format: Format, scanner: Scanner, header: Header) -> Case | None:
    start, rows, columns = header.start(1), int(header[1]), int(header[2])
    if format.terminator and not (rows or columns):
        following = _TERMINATED.match(scanner.data, header.end())
        if following and int(following[1]):
            raise Fault(start, tr("“0 0” ends the file, but another case follows; move it to the end"))
        scanner.at = header.end(2)
        return None
    if format.width_first:
        rows, columns = columns, rows
    tiles = take_board(scanner, start, header.end(), rows, columns, format.tileset)
    limit = format.max_steps(amount(header[3], start)) if format.limit_name else None
    return _puzzle(format, rows, columns, tiles, start, limit), start


# Java and C++ put the array in braces, as JSON does an object.
_OPENING = re.compile(rb"""\[\s{0,200}["']|\{\s{0,200}"(?=[^"\n]{0,100}"\s{0,9}[,}])""")
_NESTED = re.compile(rb"""\[\s{0,200}\[\s{0,200}["'].["']""")
_ROW = re.compile(rb"""\s{0,4096}["']([^"'\n]{0,8192})(["']?)\s{0,4096},?(\s{0,4096}[\]}])?""")


def _read_array(scanner: Scanner, format: Format) -> Puzzle:
    start, at, rows = scanner.at, scanner.at + 1, []
    if (nested := _NESTED.search(scanner.data, max(start - 200, 0), start + 204)) and nested.start() < start:
        raise Fault(start, tr("each row here is an array of tiles; write it as one string, as in “@.a”"))
    while (row := _ROW.match(scanner.data, at)) and row[2]:
        rows.append(row)
        at = row.end()
        if row[3] or len(rows) > MAX_SIDE:
            break
    tiles = [looks.squeezed(each[1]) for each in rows]
    check_size(len(rows) or 1, len(looks.squeezed(row[1])) or 1 if row else 1, start)
    if not row or not row[3] or not row[2]:
        cause = tr("the array breaks off here; each row goes in quotes, and “]” comes after the last")
        raise Fault(row.start(1) if row else min(scanner.past_spacing(at), len(scanner.data.rstrip())), cause)
    columns = usual_width(tiles)
    board = b"".join(tiles).translate(format.tileset.reading)
    if UNKNOWN in board or min(map(len, tiles)) != columns or len(board) != len(rows) * columns:
        for row, text in zip(rows, tiles, strict=True):
            if not format.tileset.spells(text):
                raise Fault(row.start(1), format.tileset.explain_unknown(text))
            if len(text) != columns:
                raise uneven_row(row.start(1), len(text), columns)
    check_size(len(rows), columns, start)
    scanner.at = at
    return _puzzle(format, len(rows), columns, board, start)


def _find_array(data: bytes, start: int, stop: int) -> int | None:
    """Among other text, an array of mere letters is a list of keys in an explanation."""
    for opening in _OPENING.finditer(data, start, stop + 320):
        if (at := opening.start()) >= stop:
            break
        if data.startswith(b"{", at):
            if b"@" in data[at : at + 2000].partition(b"}")[0]:
                return at
        elif (
            at == start
            or b"S" in data[at : at + 20000]
            or looks.count_marks(data[at : at + 2000].partition(b"]")[0])
        ):
            return at
    return None


class _Cases:
    """Reads cases and notes the counts among them: a page may show several samples, each with its own."""

    def __init__(self, format: Format) -> None:
        self._format = format
        self._counts: dict[int, tuple[int, int]] = {}
        """The count before the case of each index, and its offset."""

    def read(self, scanner: Scanner, header: Header) -> Case:
        index, numbers = len(scanner.puzzles), header[2].split()
        self._counts.pop(index, None)
        if header[1]:
            self._counts[index] = int(header[1]), header.start(1)
        elif header[3]:
            return self._read_long_line(scanner, header, numbers)
        return self._read_case(scanner, header, numbers, 0)

    def _read_long_line(self, scanner: Scanner, header: Header, numbers: list[bytes]) -> Case:
        """With over four numbers on the line, only M and the board can tell if the first is a count."""
        index = len(scanner.puzzles)
        last = next(reversed(self._counts), None)
        count_is_due = index == 0 or (last is not None and index - last >= self._counts[last][0])
        readings = (1, 0) if count_is_due else (0, 1)
        faults = []
        for first in sorted(readings, key=lambda first: int(numbers[first + 3]) != len(numbers) - first - 4):
            try:
                case = self._read_case(scanner, header, numbers, first)
            except Fault as fault:
                faults.append(fault)
                continue
            if first:
                self._counts[index] = int(numbers[0]), header.start(2)
            return case
        raise faults[0]

    def _read_case(self, scanner: Scanner, header: Header, numbers: list[bytes], first: int) -> Case:
        start = _offset(header, first) if first else header.start(2)
        columns, rows, _, jewels, *values = map(int, numbers[first:])
        if not 0 <= jewels <= LETTERS:
            raise Fault(start, tr("M is out of range; a case has from 0 to 26 jewels"))
        if len(values) != jewels:
            cause = tr(
                "M is {jewels}, but the number of jewel values is {found}", jewels=jewels, found=len(values)
            )
            raise Fault(_offset(header, first + 4) if values else start, cause)
        if values and not 0 <= min(values) <= max(values) <= MAX_NUMBER:
            for field in range(first + 4, len(numbers)):
                amount(numbers[field], _offset(header, field))
        max_steps = self._format.max_steps(amount(numbers[first + 2], start))
        tiles = take_board(scanner, start, header.end(), rows, columns, _tileset(jewels))
        return Puzzle(rows, columns, tiles, tuple(values), max_steps), start

    def check_counts(self, cases: int) -> None:
        firsts = [index for index in self._counts if index < cases]
        for first, end in zip(firsts, [*firsts[1:], cases], strict=False):
            count, offset = self._counts[first]
            if count != end - first:
                cause = tr(
                    "the count of cases is {count}, but the file has {found}; mend the count, or the cases",
                    count=count,
                    found=end - first,
                )
                raise Fault(offset, cause)


def _offset(header: Header, field: int) -> int:
    return [match.start() for match in _FIELD.finditer(header.string, *header.span(2))][field]
