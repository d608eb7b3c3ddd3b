"""Reads a board whose size a header gives, however its rows are spaced.

A line holds a whole number of rows, and so does each group of tiles that is longer than a row. With that,
rows may be spaced, glued or side by side, and still none can borrow a tile from its neighbour.
"""

import re
from itertools import islice

from solver.formats.errors import Fault, Foreign
from solver.formats.lines import Kind, Line, classify, is_word, squeezed
from solver.formats.scanner import Scanner, not_utf8, run_end
from solver.formats.tidy import CHUNK, UNDECODED, shown
from solver.formats.tileset import SPACING, UNKNOWN
from solver.model.puzzle import Puzzle
from solver.support.language import count_tiles, tr

_SPACING = re.compile(rb"\s{0,%d}" % CHUNK)
_INDENT = re.compile(rb"[ \v]{0,4096}")
_LINE_END = re.compile(rb" {0,200}\n")
_LONE_BYTE = rb"(?<!\v)(?:\v\v)*\v"
"""In Big5 and Shift JIS, the second half of a wide character may be `@`, `^` or a letter."""


class SizedBoard:
    def __init__(self, scanner: Scanner, header: int, at: int, rows: int, columns: int) -> None:
        self._scanner, self._data, self._tileset = scanner, scanner.data, scanner.tileset
        self._header, self._first, self._rows, self._columns = header, at, rows, columns
        self._taken: list[tuple[int, bytes]] = []
        """For each line of the board, the line breaks before it and its text."""
        self._needed = rows * columns
        self.end = at

    def tiles(self, table: bytes) -> bytes:
        try:
            self._take_even_lines()
            while self._needed:
                self._take_line()
            self._check_apart()
        except Fault as fault:
            raise self._better_cause(fault) from None
        if len(self._taken) != self._rows and (swapped := self._swapped()):
            raise self._swap_fault(swapped)
        text = self._data[self._first : self.end]
        if UNDECODED in self._data[self._header : self.end]:
            self._check_undecoded(text)
        tiles = text.translate(table, SPACING)
        if (index := tiles.find(UNKNOWN)) >= 0:
            letter = squeezed(text)[index]
            cause = tr("jewel {letter} has no value; raise M and list one for it", letter=chr(letter))
            raise Fault(self._first + text.index(letter), cause)
        return tiles

    def _take_even_lines(self) -> None:
        """All at once, if each line is one row and the spacing never changes, as when it is indented."""
        data, columns = self._data, self._columns
        start = run_end(_SPACING, data, self._first)
        spacing = data[start + columns : run_end(_SPACING, data, start + columns)]
        end, breaks = start + self._rows * (columns + len(spacing)) - len(spacing), spacing.count(b"\n")
        gaps = [data.count(b"\n", self._first - 1, start), *[breaks] * (self._rows - 1)]
        if not (gaps[0] and breaks and _LINE_END.match(data, end)):
            return
        text = data[start:end]
        rows = text.split(spacing)
        if set(map(len, rows)) == {columns} and rows == text.split() and self._tileset.spells(text):
            self._taken, self._needed, self.end = list(zip(gaps, rows, strict=True)), 0, end

    def _take_line(self) -> None:
        """Never looks far past the board's last tile, since the whole file may be one line."""
        data, columns, start = self._data, self._columns, self.end
        while (end := run_end(_SPACING, data, start)) == start + CHUNK:
            self._scanner.report(start := end)
        start, width = end, 0
        while (stop := run_end(self._tileset.run, data, end, end + self._needed - width)) > end:
            tiles = len(squeezed(data[end:stop]))
            width, end = width + tiles, stop if tiles else run_end(_INDENT, data, stop)
        text, tail = data[start:end], data[end : end + 80].partition(b"\n")[0]
        if not width or width % columns or (tail.strip() and self._runs_on(text, tail, width)):
            raise self._explain(start, end, width)
        if len(text) > columns:
            self._check_groups(start, text)
        self._taken.append((data.count(b"\n", self.end - 1, start), text))
        self._needed -= width
        self.end = end

    def _runs_on(self, text: bytes, tail: bytes, width: int) -> bool:
        """Whether what follows on the line is more of a row, and not a heading or the next header."""
        if width < self._needed:
            return True
        group, glued = tail.split()[0], not tail[:1].isspace()
        one_line = b"\n" not in self._data[self._header : self.end + 1]
        if not group.removeprefix(b"\\n").strip(b"\"',;"):
            return False  # the end of a string in a program
        if group[:1].isdigit():
            return (glued and text[-1:].isdigit()) or (not one_line and (glued or self._tileset.spells(tail)))
        if text[-1:].isalpha() and (group[:1].islower() if glued else self._begins_sentence(text, group)):
            return True  # the last row would be taken out of a sentence
        if glued and not (len(group) > 3 and (is_word(group.rstrip(b":")) or not group[:1].isascii())):
            return True
        is_heading = is_word(group) or (not group.strip(b"#") and classify(tail, self._tileset) is Kind.PROSE)
        return self._tileset.spells(group) and not is_heading

    def _begins_sentence(self, text: bytes, following: bytes) -> bool:
        last = text.split()[-1]
        return is_word(last) and not last.isupper() and following[:1].isalpha()

    def _check_groups(self, start: int, text: bytes) -> None:
        groups, filled = text.split(), 0
        if len(groups) == 1 or not text[1::2].strip():
            return
        if any(len(group) != self._columns and is_word(group) for group in groups) or (
            len(groups[0]) == self._columns and self._taken and classify(text, self._tileset) is Kind.PROSE
        ):
            raise self._too_few_rows()
        for size in map(len, groups):
            if filled + size > self._columns and (filled or size % self._columns):
                raise self._wrong_width(start, filled if filled > 1 else size)
            filled = (filled + size) % self._columns

    def _check_apart(self) -> None:
        """A line that may be text is no row if it stands apart, or if it alone is spaced like a header."""
        if len(self._taken) < 2:
            return
        *_, usual, widest = sorted(gap for gap, _ in self._taken)
        spaced = [text for _, text in self._taken if b" " in text.strip()]
        for gap, text in self._taken if widest > max(usual, 1) or len(spaced) == 1 else ():
            apart = gap > max(usual, 1) and _may_be_text(text, classify(text, self._tileset))
            if apart or (spaced == [text] and len(text.split()) == 2 and squeezed(text).isdigit()):
                self._needed = len(squeezed(text))
                raise self._too_few_rows()

    def _check_undecoded(self, text: bytes) -> None:
        """Such bytes may be half a tile, or the end of a number, unless they show as spacing elsewhere."""
        case = self._data[self._header - 1 if self._header else 0 : self.end + 1]
        half_tile = re.search(_LONE_BYTE + rb"[@-~]", text) and not re.search(_LONE_BYTE + rb"[\n-?]", case)
        header = self._data[self._header : self._first + 8]
        if half_tile or (
            re.search(rb"\d\v+[ \n]", header)
            and UNDECODED not in self._data[self._first : self.end + 1].lstrip()
        ):
            raise not_utf8(self._data, self._header)

    def _explain(self, start: int, stop: int, width: int) -> Fault:
        """What is wrong with the line at `start`, of which `width` tiles were taken, up to `stop`."""
        line, rest = self._scanner.rest_of_line(start), self._scanner.rest_of_line(stop)
        groups = (self._data[start:stop] + rest).split()
        if self._data[start - 1 : start].isdigit() and start == self._first and len(line) < 9:
            cause = tr("numbers here are whole, and in plain digits, as in “1000000”")
            return Fault(start, cause, start + len(line))
        if not line.strip() or self._is_no_row(line):
            return self._too_few_rows()
        side_by_side = len(groups) > 1 and len(groups[0]) > 1
        for index, group in enumerate(groups if side_by_side else [b"".join(groups)]):
            if index * self._columns >= self._needed:
                return too_many_rows(start, self._rows)
            if index and (group.isdigit() or is_word(group)) and len(group) != self._columns:
                self._needed -= index * self._columns
                return self._too_few_rows()
            if not self._tileset.spells(group):
                return Fault(stop, self._tileset.explain_unknown(group))
            if len(group) != self._columns:
                return self._wrong_width(start, len(group))
        return self._too_few_rows() if width <= self._needed else too_many_rows(start, self._rows)

    def _is_no_row(self, line: bytes) -> bool:
        """Whether the line is what follows a board, rather than a damaged row."""
        kind, groups = classify(line, self._tileset), line.split()
        if kind is Kind.NUMBERS:
            return not self._tileset.spells(line) or (len(groups) == 2 and self._columns != 2)
        if len(groups) == 1 and len(shown(line)) == self._columns:
            return False
        is_text = is_word(groups[0]) or (kind is Kind.PROSE and len(groups[0]) > 1)
        return is_text and (is_word(groups[0]) or not any(mark in groups[0] for mark in self._tileset.marks))

    def _better_cause(self, fault: Fault) -> Fault:
        if swapped := self._swapped():
            return self._swap_fault(swapped)
        start = self._data.rfind(b"\n", 0, fault.offset) + 1
        return not_utf8(self._data, start) if UNDECODED in self._scanner.rest_of_line(start) else fault

    def _swapped(self) -> bytes:
        """The board's characters, if they are laid out for the same header with its two sides exchanged."""
        rows, columns = self._rows, self._columns
        if rows == columns or columns == 1:
            return b""
        text = self._data[self._first : self._first + (2 * rows + 40) * columns]
        lines = list(islice(filter(None, map(squeezed, text.split(b"\n", 3 * columns))), columns))
        groups = text.split(maxsplit=columns)[:columns] if rows > 1 else []
        boards = (b"".join(found) for found in (lines, groups) if list(map(len, found)) == [rows] * columns)
        return next(filter(self._tileset.spells, boards), b"")

    def _swap_fault(self, characters: bytes) -> Fault:
        format = self._scanner.format
        sides = {"rows": self._rows, "columns": self._columns, "format": format.title}
        if format.width_first:
            cause = tr(
                "the header says {columns} columns and {rows} rows, but the board has {rows} columns and "
                "{columns} rows; width and height are swapped, since {format} gives the width first",
                **sides,
            )
        else:
            cause = tr(
                "the header says {rows} rows and {columns} columns, but the board has {columns} rows and "
                "{rows} columns; width and height are swapped, since {format} gives the rows first",
                **sides,
            )
        # Countless mazes have two numbers for a header, so the board itself must be like the judge's.
        board = format.with_letters(
            Puzzle(self._columns, self._rows, characters.translate(self._tileset.reading))
        )
        is_own = format.limit_name or not (board.is_draft or format.misplaced_tiles(board))
        return (Fault if is_own else Foreign)(self._header, cause)

    def _wrong_width(self, start: int, width: int) -> Fault:
        cause = tr(
            "this row has {tiles}, but the header says {columns} columns",
            tiles=count_tiles(width),
            columns=self._columns,
        )
        return Fault(start, cause)

    def _too_few_rows(self) -> Fault:
        cause = tr(
            "this header says {rows} rows, but the board ends after {found}; add rows, or mend the header",
            rows=self._rows,
            found=self._rows - self._needed // self._columns,
        )
        return Fault(self._header, cause)


def _may_be_text(text: bytes, kind: Kind) -> bool:
    """A word, an ellipsis or an answer."""
    tiles = squeezed(text)
    if kind is Kind.NUMBERS:
        return len(tiles) < 4 or not tiles.strip(b"1")
    return kind is not Kind.ROW or text.strip() == b"..."


def refuse_extra_row(scanner: Scanner, line: Line) -> None:
    """For the line that follows a case. If it is as wide, it is a row, unless only it can be the text."""
    board, format = scanner.puzzles[-1], scanner.format
    if line.kind is Kind.PROSE or len(line.tiles) != board.columns or not scanner.tileset.spells(line.tiles):
        return
    if line.kind is Kind.NUMBERS:
        is_text = line.text.strip() == b"%d" % min(int(line.tiles), 4 * len(board.tiles))
    else:
        is_text = is_word(line.text) and bool(line.tiles.lower().strip(format.bounds.letters.encode()))
        case = scanner.data[scanner.starts[-1] : scanner.at]
        usual_gap = case.count(b"\n") // board.rows
        if line.kind is Kind.DOUBTFUL and line.gap > max(usual_gap, 1) and is_word(line.text):
            return
        is_text = is_text and not any(is_word(row.encode()) for row in format.draw(board))
    if not is_text:
        raise too_many_rows(line.start, board.rows)


def too_many_rows(offset: int, rows: int) -> Fault:
    cause = tr(
        "this row is one more than the {rows} that the header says; delete it, or mend the header", rows=rows
    )
    return Fault(offset, cause)
