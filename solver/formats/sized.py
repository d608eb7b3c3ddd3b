"""A board whose size a header gives.

A line holds a whole number of rows, and so does each group of tiles that is longer than a row. With that,
rows may be spaced, glued or side by side, and still none can borrow a tile from its neighbour.
"""

import re
from itertools import islice, takewhile

from solver.formats import looks
from solver.formats.errors import Fault
from solver.formats.scanner import INDENT, NEWLINE, PIECE, Scanner, check_size, run_end
from solver.formats.tidy import shown
from solver.formats.tileset import UNKNOWN, Tileset
from solver.model.puzzle import MAX_SIDE
from solver.support.language import count_tiles, tr

_BROKEN_NUMBER = re.compile(rb"\d[eE.,^_]\+?\d+\s")


def take_board(scanner: Scanner, header: int, at: int, rows: int, columns: int, tileset: Tileset) -> bytes:
    """The tiles that begin at `at`, for the header at `header`. The scanner stops where they do."""
    if not (0 < rows <= MAX_SIDE and 0 < columns <= MAX_SIDE):
        check_size(rows, columns, header)
    data, end = scanner.data, at + rows * (columns + 1)
    if data[at + columns : end : columns + 1].count(NEWLINE) == rows:
        tiles = data[at:end].replace(b"\n", b"").translate(tileset.reading)
        if len(tiles) == rows * columns and UNKNOWN not in tiles:
            scanner.at = end - 1
            return tiles
    return _Board(scanner, header, scanner.past_spacing(at), rows, columns, tileset).take()


class _Board:
    """Goes line by line, for a board that is not one plain slice of the text."""

    def __init__(
        self, scanner: Scanner, header: int, first: int, rows: int, columns: int, tileset: Tileset
    ) -> None:
        self.scanner, self.data = scanner, scanner.data
        self.header, self.first = header, first
        self.rows, self.columns = rows, columns
        self.tileset = tileset
        self.needed = rows * columns

    def take(self) -> bytes:
        at, plain = self.first, True
        while self.needed:
            start = self.scanner.past_spacing(at)
            at, width = self._take_line(start)
            self.scanner.at = at
            line = self.data[start:at]
            if not self.needed and self._ends_in_heading(start, at):
                raise self._too_few_rows(self.columns)
            whole = self.data[at : at + 1] == b"\n" or not (self.needed or self._runs_on(start, at))
            if not whole or not width or width % self.columns:
                raise self._explain(start, at, width)
            if width > self.columns or width < len(line.rstrip()):
                plain = False
                self._check_groups(start, line, width)
        if not plain and self._swapped():
            raise self._swap_fault()
        return self.data[self.first : at].translate(self.tileset.reading, looks.SPACING)

    def _take_line(self, at: int) -> tuple[int, int]:
        """Never looks past the board's last tile, since the whole file may be one line."""
        before = self.needed
        while self.needed and (end := run_end(self.tileset.run, self.data, at, at + self.needed)) > at:
            tiles = len(looks.squeezed(self.data[at:end]))
            self.needed -= tiles
            at = end if tiles else run_end(INDENT, self.data, end)
            if self.data[at] == NEWLINE:
                break
        return at, before - self.needed

    def _beside_header(self, start: int) -> bool:
        return self.data.find(b"\n", self.header, start) < 0

    def _after(self, end: int) -> tuple[bytes, bytes]:
        """The next few bytes of the line, and the first group among them."""
        rest = self.data[end : end + 80].partition(b"\n")[0]
        return rest, b"".join(rest.split(maxsplit=1)[:1])

    def _ends_in_heading(self, start: int, end: int) -> bool:
        """A row may spell a word, but a word that begins a sentence or stands apart is no row."""
        last = self.data[max(start, end - 80) : end].split()[-1]
        if not looks.like_one_word(last):
            return False
        if following := self._after(end)[1]:
            return not (following.isdigit() and self._beside_header(start))
        apart = self.data.count(b"\n", self.first, start) == self.rows
        return apart and self.rows > 2 and looks.like_capitalised_word(last)

    def _runs_on(self, start: int, end: int) -> bool:
        """Whether more of a row follows the board's last tile, and not a heading or the next header."""
        rest, group = self._after(end)
        if not group:
            return False
        if not rest[:1].isspace():
            if looks.begins_with_word(group):
                return False
            return self.tileset.spells(group[:1]) or not self._beside_header(start)
        if group.isdigit():
            return self.tileset.spells(rest) and not self._beside_header(start)
        if looks.like_one_word(group) or not self.tileset.spells(group):
            return False
        return bool(group.strip(b"#")) or (self.tileset.spells(rest) and not looks.like_sentence(rest))

    def _check_groups(self, start: int, line: bytes, width: int) -> None:
        if line[:1].isalpha() and looks.like_sentence(line[:PIECE]):
            raise self._too_few_rows(width)
        if width == self.columns or not line[1::2].strip():
            return
        filled = 0
        for size in map(len, line.split()):
            if filled + size > self.columns and (filled or size % self.columns):
                raise self._wrong_width(start, filled if filled > 1 else size)
            filled = (filled + size) % self.columns

    def _explain(self, start: int, stop: int, width: int) -> Fault:
        """What is wrong with the line at `start`, of which `width` tiles were taken, up to `stop`."""
        line, rest = self.scanner.rest_of_line(start), self.scanner.rest_of_line(stop)
        if _BROKEN_NUMBER.match(self.data, start - 1):
            return Fault(start, tr("numbers here are whole, and in plain digits, as in “1000000”"))
        if self._is_no_row(line):
            return self._too_few_rows(width)
        groups = self.data[start:stop].split()
        between = self.data[stop - 1 : stop].isspace() and not looks.like_row(self._after(stop)[1])
        one_line = self._beside_header(start) or any(len(group) > 1 for group in groups[:-1])
        if rest and not self.tileset.spells(rest[:1]) and not (one_line and between):
            return Fault(stop, self.tileset.explain_unknown(rest))
        if not one_line:
            more = looks.squeezed(rest[: run_end(self.tileset.run, rest, 0)])
            return self._wrong_width(start, width + len(more))
        for group in (self.data[start:stop] + rest).split()[: len(groups)]:
            if len(group) > 1 and len(group) % self.columns:
                return self._wrong_width(start, len(group))
        return self._too_few_rows(0) if self.needed else too_many_rows(start, self.rows)

    def _is_no_row(self, line: bytes) -> bool:
        if looks.like_row(line[:40]):
            return False
        if looks.like_sentence(line) or looks.like_one_word(line.rstrip(b": ")) or not line:
            return True
        damaged = len(line.split()) == 1 and len(shown(line)) == self.columns and not line.isdigit()
        return not (damaged or self.tileset.spells(line))

    def _swapped(self) -> bool:
        """Whether the text is laid out as the same header with its two sides exchanged would have it."""
        if self.rows == self.columns or self.columns == 1:
            return False
        spans = self.scanner.lines(self.first, len(self.data))
        widths = filter(None, (len(looks.squeezed(self.data[start:end])) for start, end in spans))
        if sum(1 for _ in takewhile(self.rows.__eq__, islice(widths, self.columns))) == self.columns:
            return True
        text = self.data[self.first : self.first + (self.rows + 3) * self.columns]
        sizes = [len(group) for group in text.split(maxsplit=self.columns)[: self.columns]]
        return self.rows > 1 and sizes == [self.rows] * self.columns

    def _swap_fault(self) -> Fault:
        if "<" in self.tileset.spelling:
            cause = tr(
                "the header says {columns} columns and {rows} rows, but the board has {rows} columns and "
                "{columns} rows; width and height are swapped, since HDU 1044 gives the width first",
                rows=self.rows,
                columns=self.columns,
            )
        else:
            cause = tr(
                "the header says {rows} rows and {columns} columns, but the board has {columns} rows and "
                "{rows} columns; width and height are swapped, since this format gives the rows first",
                rows=self.rows,
                columns=self.columns,
            )
        return Fault(self.header, cause)

    def _wrong_width(self, start: int, width: int) -> Fault:
        if self._swapped():
            return self._swap_fault()
        cause = tr(
            "this row has {tiles}, but the header says {columns} columns",
            tiles=count_tiles(width),
            columns=self.columns,
        )
        return Fault(start, cause)

    def _too_few_rows(self, mistaken: int) -> Fault:
        """`mistaken` tiles were taken from a line that turned out to be no row."""
        found = self.rows - (self.needed + mistaken) // self.columns
        cause = tr(
            "this header says {rows} rows, but the board ends after {found}; add rows, or mend the header",
            rows=self.rows,
            found=found,
        )
        return Fault(self.header, cause)


def too_many_rows(offset: int, rows: int) -> Fault:
    cause = tr(
        "this row is one more than the {rows} that the header says; delete it, or mend the header", rows=rows
    )
    return Fault(offset, cause)
