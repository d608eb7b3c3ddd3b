"""Boards whose size no header gives, so that each line is one row."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from solver.formats import looks
from solver.formats.errors import Fault, Stray
from solver.formats.scanner import NEWLINE, PREFACE, Scanner, check_size, long_preface
from solver.formats.tidy import UNDECODED, excerpt, shown
from solver.formats.tileset import UNKNOWN, Tileset
from solver.model.puzzle import MAX_SIDE, START
from solver.support.language import count_tiles, tr

_HEADINGS = 20
"""Lines of letters that may stand next to the tallest board."""
_NUMBERED = re.compile(rb"#{1,3}\d*|\d+\.")
_INSIDE_WORD = re.compile(rb"[A-Za-z][a-z]|[A-Z]{2}")
_SIZE_LIKE = re.compile(rb"^\s*[-+]?\d+[\s,x]+[-+]?\d|(?<![\d.-])\d{1,3}[\s,x]+\d{1,3}(?:[\s,]+\d{1,20})*$")


class Board(NamedTuple):
    start: int
    end: int
    rows: int
    columns: int
    tiles: bytes


class _Line(NamedTuple):
    start: int
    text: bytes
    tiles: bytes

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def ambiguous_rows(rows: list[str]) -> list[int]:
    """The first or last row, if it may be a heading: a capitalised word, or any word behind a solid wall."""
    last, found = len(rows) - 1, []
    for edge, inner in {0: min(1, last), last: max(last - 1, 0)}.items():
        row = rows[edge].encode()
        walled_off = len(row) > 3 and row.isalpha() and not rows[inner].strip("#*")
        word = looks.like_capitalised_word(row) or (len(row) > 2 and looks.like_heading(row))
        if word or (walled_off and looks.like_one_word(row)):
            found.append(edge)
    return found


def unambiguous(rows: list[str]) -> list[str]:
    """With spaces between the tiles of a row that may be a heading."""
    for edge in ambiguous_rows(rows):
        rows[edge] = " ".join(rows[edge])
    return rows


def take_boards(scanner: Scanner, end: int, tileset: Tileset) -> list[Board]:
    """Every board between the scanner and `end`. Text stands between one and the next."""
    start = scanner.past_spacing(scanner.at)
    scanner.at = end
    board = _whole_slice(scanner.data, start, end, tileset)
    return [board] if board else _Boards(scanner, tileset).take(start, end)


def take_cases(scanner: Scanner, tileset: Tileset) -> list[Board]:
    """The boards of a file that has no headers at all. One under a broken header is not such a board."""
    boards = take_boards(scanner, len(scanner.data), tileset)
    for board in boards:
        above = scanner.data[max(board.start - 1000, 0) : board.start].rstrip()
        line = above.rpartition(b"\n")[2]
        numbers = above[len(above.rstrip(b"0123456789" + looks.SPACING)) :]
        sides = (b"%d" % board.rows, b"%d" % board.columns) in pairwise(numbers.split()[-3:])
        if sides or any(map(_SIZE_LIKE.search, [line, *numbers.split(b"\n")])):
            offset = scanner.data.rfind(line, 0, board.start)
            raise Stray(offset, tr("this looks like a header, but the board below it has no such layout"))
    return boards


def _whole_slice(data: bytes, start: int, end: int, tileset: Tileset) -> Board | None:
    if not 0 < end - start <= (MAX_SIDE + 2) * MAX_SIDE:
        return None
    text = data[start:end].rstrip()
    tiles = text.replace(b"\n", b"").translate(tileset.reading)
    rows = len(text) - len(tiles) + 1
    columns = len(tiles) // rows
    if rows * columns != len(tiles) or text[columns :: columns + 1].count(NEWLINE) != rows - 1:
        return None
    if UNKNOWN in tiles or looks.like_one_word(text[:columns]) or looks.like_one_word(text[-columns:]):
        return None
    check_size(rows, columns, start)
    return Board(start, start + len(text), rows, columns, tiles)


class _Block(NamedTuple):
    lines: list[_Line]
    beside: list[_Line]
    """The text just above it and just below it."""


class _Boards:
    """Goes line by line, for a stretch that is not one plain slice of rows."""

    def __init__(self, scanner: Scanner, tileset: Tileset) -> None:
        self._scanner, self._tileset = scanner, tileset

    def take(self, start: int, end: int) -> list[Board]:
        blocks = self._blocks(start, end)
        chosen = _boards_among(blocks, start)
        starts = {block.lines[0].start for block in chosen}
        for block in blocks:
            if block.lines[0].start not in starts:
                for line in block.lines:
                    self._skip(line)
        boards = [self._board(block) for block in chosen]
        for block, board in zip(chosen[1:], boards[1:], strict=True):
            if board.tiles.count(START) != 1 or boards[0].tiles.count(START) != 1:
                cause = tr("this line is not a row, but it stands between rows; mend it, or delete it")
                raise Fault(block.beside[0].start, cause)
        return boards

    def _blocks(self, start: int, end: int) -> list[_Block]:
        blocks: list[_Block] = []
        before: _Line | list[_Line] | None = None
        due = start + PREFACE
        for stretch in self._stretches(start, end):
            if isinstance(stretch, list):
                blocks.append(_Block(stretch, [before] if isinstance(before, _Line) else []))
            else:
                if stretch.start > due:
                    if not any(_is_board(block, start) for block in blocks):
                        raise long_preface(stretch.start)
                    due = end
                self._skip(stretch)
                if isinstance(before, list):
                    blocks[-1].beside.append(stretch)
            before = stretch
        return blocks

    def _stretches(self, start: int, end: int) -> Iterator[_Line | list[_Line]]:
        """Single lines of text, and lists of lines that may be rows."""
        run: list[_Line] = []
        for at, stop in self._scanner.lines(start, end):
            text = self._scanner.data[at:stop]
            line = _Line(at, text, looks.squeezed(text))
            if not line.tiles:
                self._skip(line)
            elif self._tileset.spells(line.tiles) and not looks.like_sentence(text):
                run.append(line)
                if len(run) > MAX_SIDE + _HEADINGS or len(line.tiles) > MAX_SIDE:
                    check_size(len(run), len(line.tiles), at)
            elif looks.like_case(text):
                raise self._unknown(line, Fault if run and not self._scanner.skipped else Stray)
            else:
                yield from _without_headings(run)
                yield line
                run = []
        yield from _without_headings(run)

    def _board(self, block: _Block) -> Board:
        lines, first = block.lines, block.lines[0]
        columns = usual_width(line.tiles for line in lines)
        for line in block.beside:
            if _is_damaged_row(line, columns) or self._shares_a_row(line, columns, line.start < first.start):
                raise self._unknown(line, Fault)
        for line in lines:
            if len(line.tiles) != columns:
                raise uneven_row(line.start, len(line.tiles), columns)
        for edge in ambiguous_rows([line.text.strip().decode() for line in lines]):
            cause = tr(
                "“{word}” may be a heading or a row; delete it, or put spaces between its tiles",
                word=excerpt(shown(lines[edge].text)),
            )
            raise Fault(lines[edge].start, cause)
        if len(lines) == 1 and 1 < len(first.text.split()) < columns and looks.evenly_spaced(first.text):
            raise self._unknown(first, Fault)
        check_size(len(lines), columns, first.start)
        tiles = b"".join(line.tiles for line in lines).translate(self._tileset.reading)
        return Board(first.start, lines[-1].end, len(lines), columns, tiles)

    def _shares_a_row(self, line: _Line, columns: int, above: bool) -> bool:
        """Whether the text above a board ends in a row, or the text below it begins with one."""
        text = line.text.strip()
        cut = len(text) - columns if above else columns
        if not 0 < cut < len(text) or _INSIDE_WORD.match(text, cut - 1):
            return False
        row = text[cut:] if above else text[:cut]
        ornament = columns <= 3 and len(set(row)) == 1  # as in `### Output` and `Try this...`
        return not (ornament or row.translate(None, self._tileset.characters)) and looks.like_row(row)

    def _unknown(self, line: _Line, kind: type[Fault]) -> Fault:
        if self._tileset.spells(line.text):
            return kind(line.start, tr("no header gives the size here, so each row needs a line of its own"))
        return kind(line.start, self._tileset.explain_unknown(line.text))

    def _skip(self, line: _Line) -> None:
        self._scanner.skip(line.start, line.end)


def usual_width(rows: Iterable[bytes]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


def uneven_row(offset: int, width: int, columns: int) -> Fault:
    cause = tr(
        "this row has {tiles}, but the others have {columns}", tiles=count_tiles(width), columns=columns
    )
    return Fault(offset, cause)


def _without_headings(run: list[_Line]) -> Iterator[_Line | list[_Line]]:
    """A word that is not as wide as the rows around it is a heading."""
    widths = {len(line.tiles) for line in run if not _is_word(line)} or {len(line.tiles) for line in run[:1]}
    for are_rows, lines in groupby(run, lambda line: len(line.tiles) in widths):
        stretch = list(lines)
        yield from [stretch] if are_rows else stretch


def _is_word(line: _Line) -> bool:
    """A heading in another encoding may leave a few letters or a mark among the bytes that did not decode."""
    if UNDECODED in line.text and (
        line.tiles.isalpha() or (len(line.tiles) == 1 and UNDECODED * 4 in line.text)
    ):
        return True
    return looks.like_one_word(line.text) or looks.like_heading(line.text)


def _boards_among(blocks: list[_Block], start: int) -> list[_Block]:
    """Rulers and lone words are no boards, unless they are as wide as one or are all that there is."""
    widths = {len(line.tiles) for block in blocks if _is_board(block, start) for line in block.lines}
    if not widths:
        return [block for block in blocks if len(block.lines) > 1 or not block.beside]
    return [
        block
        for block in blocks
        if any(len(line.tiles) in widths and not _is_word(line) for line in block.lines)
    ]


def _is_board(block: _Block, start: int) -> bool:
    expected = len(block.lines) > 1 or block.lines[0].start == start
    return any(
        looks.like_board(line.tiles) or (START in line.tiles and (expected or looks.like_row(line.tiles)))
        for line in block.lines
        if not _is_word(line)
    )


def _is_damaged_row(line: _Line, columns: int) -> bool:
    """A line next to a board that is nearly a row, or holds one among other text."""
    groups = line.text.split()
    if columns > 3 and any(len(group) == columns and looks.like_row(group) for group in groups):
        return True
    characters = line.tiles.decode(errors="replace")
    if abs(len(characters) - columns) > 1 or len(groups) not in (1, len(characters)):
        return False
    if _NUMBERED.fullmatch(line.tiles) or looks.like_heading(line.tiles):
        return False
    letters_and_marks = len(characters) == columns > 2 and looks.count_marks(line.tiles[:-1]) > 0
    return looks.like_row(line.tiles) or (letters_and_marks and not looks.has_word(line.tiles))
