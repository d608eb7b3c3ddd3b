"""Boards whose size no header gives, so that each line is one row."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from solver.formats import looks
from solver.formats.errors import Fault, Stray
from solver.formats.scanner import NEWLINE, Scanner, check_size
from solver.formats.tidy import UNDECODED, shown
from solver.formats.tileset import UNKNOWN, Tileset
from solver.language import tr
from solver.puzzle import MAX_SIDE, START

_HEADINGS = 20
"""Lines of letters that may stand next to the tallest board."""
_SIZE_LIKE = re.compile(rb"(?<![\d.-])\d{1,3}[\s,x]+\d{1,3}(?:[\s,]+\d{1,20})*\s*$")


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
    """Which of the first and last row may be a heading: a capitalised word, or any word behind a solid wall."""
    last, found = len(rows) - 1, []
    for edge, inner in {0: min(1, last), last: max(last - 1, 0)}.items():
        row = rows[edge].encode()
        walled_off = len(row) > 3 and row.isalpha() and not rows[inner].strip("#*")
        if looks.like_capitalised_word(row) or (walled_off and looks.like_one_word(row)):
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
    """The boards of a file that has no headers at all."""
    boards = take_boards(scanner, len(scanner.data), tileset)
    for board in boards:
        above = scanner.data[max(board.start - 200, 0) : board.start].rstrip().rpartition(b"\n")[2]
        lone_number = board is boards[0] and above.strip(b" ").isdigit()
        if lone_number or _SIZE_LIKE.search(above) or (looks.like_numbers(above) and len(above.split()) > 1):
            offset = scanner.data.rfind(above, 0, board.start)
            raise Stray(offset, tr("this looks like a header, but it does not fit the board below it"))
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


class _Boards:
    def __init__(self, scanner: Scanner, tileset: Tileset) -> None:
        self._scanner, self._tileset = scanner, tileset
        self._blocks: list[list[_Line]] = []
        self._beside: dict[int, list[_Line]] = {}
        """For the block at each index, the lines of text just above and below it."""

    def take(self, start: int, end: int) -> list[Board]:
        above = None
        for is_block, lines in self._stretches(start, end):
            if is_block:
                self._beside[len(self._blocks)] = [above] if above else []
                self._blocks.append(lines)
            else:
                if self._blocks and self._blocks[-1][-1].start > (above.start if above else -1):
                    self._beside[len(self._blocks) - 1].append(lines[0])
                above = lines[0]
                self._skip(above)
        chosen = self._choose()
        for index, block in enumerate(self._blocks):
            if index not in chosen:
                for line in block:
                    self._skip(line)
        boards = [self._board(index) for index in chosen]
        for index, board in zip(chosen[1:], boards[1:], strict=True):
            if board.tiles.count(START) != 1 or boards[0].tiles.count(START) != 1:
                cause = tr("this line is not a row, but it stands between rows; mend it, or delete it")
                raise Fault(self._beside[index][0].start, cause)
        return boards

    def _stretches(self, start: int, end: int) -> Iterator[tuple[bool, list[_Line]]]:
        """Blocks of rows, and single lines of text."""
        data = self._scanner.data
        texts = ((at, data[at:stop]) for at, stop in self._scanner.lines(start, end))
        lines = (_Line(at, text, looks.squeezed(text)) for at, text in texts)
        run: list[_Line] = []
        for line in lines:
            if not line.tiles:
                self._skip(line)
            elif self._tileset.spells(line.tiles) and not looks.like_sentence(line.text):
                run.append(line)
                check_size(len(run) - _HEADINGS if len(run) > MAX_SIDE else 1, 1, line.start)
                if looks.like_row(line.text):
                    check_size(1, len(line.tiles), line.start)
            else:
                yield from _without_headings(run)
                run = []
                if looks.like_case(line.text):
                    raise self._unknown(line, Stray)
                yield False, [line]
        yield from _without_headings(run)

    def _choose(self) -> list[int]:
        """The blocks that are boards. Rulers are not, unless they are as wide as one or all there is."""
        blocks = list(enumerate(self._blocks))
        widths = {len(line.tiles) for _, block in blocks if _is_board(block) for line in block}
        if widths:
            return [index for index, block in blocks if any(len(line.tiles) in widths for line in block)]
        return [index for index, block in blocks if len(block) > 1 or not self._beside[index]]

    def _board(self, index: int) -> Board:
        block = self._blocks[index]
        columns = _usual_width(block)
        for line in self._beside[index]:
            if _is_damaged_row(line, columns):
                raise self._unknown(line, Fault)
        for line in block:
            if len(line.tiles) != columns:
                raise uneven_row(line.start, len(line.tiles), columns)
        for edge in ambiguous_rows([line.text.strip().decode() for line in block]):
            cause = tr(
                "“{word}” may be a heading or a row; delete it, or put spaces between its tiles",
                word=shown(block[edge].text),
            )
            raise Fault(block[edge].start, cause)
        groups = block[0].text.split()
        if len(block) == 1 and len(groups) > 1 and len(groups[0]) > 1 and looks.evenly_spaced(block[0].text):
            raise Fault(block[0].start, _one_row_a_line())
        check_size(len(block), columns, block[0].start)
        tiles = b"".join(line.tiles for line in block).translate(self._tileset.reading)
        return Board(block[0].start, block[-1].end, len(block), columns, tiles)

    def _unknown(self, line: _Line, kind: type[Fault]) -> Fault:
        if self._tileset.spells(line.text):
            return kind(line.start, _one_row_a_line())
        return kind(line.start, self._tileset.explain_unknown(line.text))

    def _skip(self, line: _Line) -> None:
        self._scanner.skip(line.start, line.end)


def uneven_row(offset: int, width: int, columns: int) -> Fault:
    cause = tr("this row has {width} tiles, but the others have {columns}", width=width, columns=columns)
    return Fault(offset, cause)


def _one_row_a_line() -> str:
    return tr("no header gives the size here, so each row needs a line of its own")


def _without_headings(run: list[_Line]) -> Iterator[tuple[bool, list[_Line]]]:
    """A word that is not as wide as the rows around it is a heading."""
    if not run:
        return
    widths = {len(line.tiles) for line in run if not _is_word(line)} or {len(run[0].tiles)}
    for is_block, lines in groupby(run, lambda line: len(line.tiles) in widths):
        if is_block:
            yield True, list(lines)
        else:
            yield from ((False, [line]) for line in lines)


def _is_word(line: _Line) -> bool:
    """Headings in Big5 or Shift JIS leave letters between the bytes that did not decode."""
    return looks.like_one_word(line.text) or (UNDECODED in line.text and line.tiles.isalpha())


def _is_board(block: list[_Line]) -> bool:
    return any(looks.like_board(line.tiles) or (b"@" in line.tiles and len(block) > 1) for line in block)


def _usual_width(block: list[_Line]) -> int:
    return Counter(len(line.tiles) for line in block).most_common(1)[0][0]


def _is_damaged_row(line: _Line, columns: int) -> bool:
    """A line next to a board that is nearly a row, or holds one among other text."""
    groups = line.text.split()
    if columns > 3 and any(len(group) == columns and looks.like_row(group) for group in islice(groups, 99)):
        return True
    width = len(line.tiles.decode(errors="replace"))
    if abs(width - columns) > 1 or len(groups) not in (1, width):
        return False
    return looks.like_row(line.tiles.decode(errors="replace").encode("ascii", "replace"))
