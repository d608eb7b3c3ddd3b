"""Reads boards whose size no header gives. The rows of one are an evenly spaced block, a line each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from solver.formats.errors import Fault, Foreign, Stray
from solver.formats.lines import Kind, Line, is_mention, is_word, wordy_rows
from solver.formats.scanner import Scanner, check_size, is_board, not_utf8
from solver.formats.tidy import UNDECODED, excerpt, shown
from solver.model.puzzle import MAX_SIDE, START, Puzzle
from solver.support.language import count_tiles, tr

_HEADINGS = 20
"""Words and numbers that may stand next to the tallest board."""
_MARKS = b".*#@^<>$"
_ORNAMENT = re.compile(rb"#*\d+\.?|#{1,3}|\.{1,3}|\*{1,3}")
"""As in `Output #1`, `### Output` and `Try this...`."""


class Board(NamedTuple):
    start: int
    end: int
    rows: int
    columns: int
    tiles: bytes


def read_bare(scanner: Scanner) -> None:
    for board in BareBoards(scanner, len(scanner.data)).take():
        puzzle = Puzzle(board.rows, board.columns, board.tiles, goal=scanner.format.goals[0])
        scanner.add(puzzle, board.start, board.end)


class BareBoards:
    """Those between the scanner and `stop`. Under `fields`, the lines that directly follow are all rows."""

    def __init__(self, scanner: Scanner, stop: int, *, fields: bool = False) -> None:
        self._scanner, self._tileset, self._stop, self._fields = scanner, scanner.tileset, stop, fields
        self._start = self._tileset.writing[START]
        self._boards: list[Board] = []
        self._apart: dict[int, Line] = {}
        """By width, the first line of tiles that is in no board."""

    def take(self) -> list[Board]:
        scanner, run = self._scanner, list[Line]()
        above: Line | None = None
        while (line := scanner.line_after(scanner.at)) and line.start < self._stop:
            if line.end > self._stop:
                line = scanner.part(line, self._stop)
            scanner.at = line.end
            if line.kind is not Kind.PROSE and line.tiles and self._tileset.spells(line.tiles):
                run.append(line)
                if len(run) > MAX_SIDE + _HEADINGS or len(line.tiles) > MAX_SIDE:
                    check_size(len(run), len(line.tiles), line.start)
                continue
            self._take_run(run, above, line)
            if self._tileset.spells(line.text) and is_board(line.text):
                raise _shared_line(line)
            self._skip(above := line, leap=True)
            run = []
        self._take_run(run, above, None)
        for board in self._boards:
            if line := self._apart.get(board.columns):
                raise _stands_apart(line)
        return self._boards

    def _skip(self, line: Line, leap: bool = False) -> None:
        try:
            self._scanner.pass_over(line) if leap else self._scanner.skip(line)
        except Stray:
            if self._tileset.spells(line.text) or not is_board(line.text):
                raise
            raise Stray(line.start, self._tileset.explain_unknown(line.text)) from None

    def _take_run(self, run: list[Line], above: Line | None, below: Line | None) -> None:
        """For lines of tiles between two of prose. Headings and answers may be among them."""
        parts = list(self._split(run))
        for index, part in enumerate(parts):
            before = parts[index - 1][-1] if index else above
            after = parts[index + 1][0] if index + 1 < len(parts) else below
            alone = not (before or after or self._boards)
            if (self._fields and not (before or self._boards)) or alone or any(map(self._is_sure, part)):
                self._add(part, before, after)
                continue
            for line in part:
                self._skip(line)
                if line.kind is not Kind.NUMBERS:
                    self._apart.setdefault(len(line.tiles), line)

    def _split(self, run: list[Line]) -> Iterator[list[Line]]:
        """Into blocks and single headings. A word or a number that is not as wide as any row is a heading."""
        direct = 0
        if self._fields and not self._boards and run and run[0].gap:
            direct = next((index for index, line in enumerate(run) if line.gap > run[0].gap), len(run))
        texts = {line.start for line in run[direct:] if self._may_be_text(line)}
        widths = {len(line.tiles) for line in run if line.start not in texts}
        headings = {
            line.start for line in run if line.start in texts and widths and len(line.tiles) not in widths
        }
        if run and not self._fields and run[0].kind is Kind.NUMBERS and b" " in run[0].text.strip():
            headings.add(run[0].start)  # a header, where digits are tiles
        for _, lines in groupby(run, lambda line: line.start if line.start in headings else None):
            yield list(lines)

    def _may_be_text(self, line: Line) -> bool:
        if line.kind is Kind.NUMBERS or (UNDECODED in line.text and not is_board(line.text)):
            return True
        # Two letters may as well be a row that is cut short.
        return (is_word(line.text) or is_mention(line.text)) and len(line.tiles) > 2

    def _is_sure(self, line: Line) -> bool:
        return not self._may_be_text(line) and (self._start in line.tiles or is_board(line.text))

    def _add(self, lines: list[Line], before: Line | None, after: Line | None) -> None:
        first, columns = lines[0], usual_width(line.tiles for line in lines)
        try:
            if not self._fields:
                self._check_no_header(first, len(lines), columns)
            for neighbour in filter(None, (before, after)):
                self._check_neighbour(neighbour, columns)
            self._check_block(lines, columns)
        except Fault as fault:
            fault.board = (
                first.start if isinstance(fault, (Stray, Foreign)) else min(fault.offset, first.start)
            )
            raise
        tiles = b"".join(line.tiles for line in lines).translate(self._tileset.reading)
        if self._boards and (self._fields or not (START in tiles and START in self._boards[0].tiles)):
            if before is None or (self._fields and START in tiles):
                raise self._scanner.stray(first.start)
            cause = tr("this line is not a row, but it stands between rows; mend it, or delete it")
            raise Fault(before.start, cause, first.start)
        self._scanner.numbers_above = []
        self._boards.append(Board(first.start, lines[-1].end, len(lines), columns, tiles))

    def _check_no_header(self, first: Line, rows: int, columns: int) -> None:
        scanner = self._scanner
        if scanner.format.header and scanner.header_above():
            raise scanner.stray(first.start)
        if header := scanner.header_above((rows, columns)):
            cause = tr("this looks like a header, and {format} has none", format=scanner.format.title)
            raise Foreign(header.start, cause)

    def _check_neighbour(self, line: Line, columns: int) -> None:
        """The text next to a board must not be one of its rows, damaged or sharing its line."""
        tileset, text, undecoded = self._tileset, line.text.strip(), line.text.count(UNDECODED)
        # A wide tile takes two bytes, of which the second may show as a letter.
        as_wide = 0 <= columns - len(line.tiles) <= undecoded and not _ORNAMENT.fullmatch(line.tiles)
        if undecoded and (
            2 * len(line.tiles) + undecoded == 2 * columns or (as_wide and tileset.has_ground(text))
        ):
            raise not_utf8(self._scanner.data, line.start)
        if tileset.spells(text) or line.kind is Kind.NUMBERS:
            return
        foreign = rb"[^%s]+" % re.escape(tileset.characters)
        runs, spaced_runs = re.split(foreign, text), re.split(foreign, line.tiles)
        shares_line = any(
            len(run) == columns and tileset.has_ground(run) and not (is_word(run) or _ORNAMENT.fullmatch(run))
            for run in (
                runs[0],
                runs[-1],
                *[spaced_runs[0], spaced_runs[-1]] * (len(text.split()) >= columns),
            )
        )
        width, slips = len(shown(line.tiles)), len(tileset.foreign(text))
        like_row = len(text.split()) in (1, width) and not is_word(runs[0])
        near = (slips == 1 and abs(width - columns) < 2) or (width == columns and slips < 3)
        if shares_line or (like_row and near and any(mark in text for mark in _MARKS)):
            raise Fault(line.start, tileset.explain_unknown(text))

    def _check_block(self, lines: list[Line], columns: int) -> None:
        for line in lines:
            if UNDECODED in line.text:
                raise not_utf8(self._scanner.data, line.start)
        if all(1 < len(line.text.split()) < len(line.tiles) for line in lines):
            raise _shared_line(lines[0])
        gap = min((line.gap for line in lines[1:]), default=0)
        for index, line in enumerate(lines):
            if index and line.gap > gap:
                raise _stands_apart(lines[0] if index == 1 and len(lines) > 2 else line)
            if len(line.tiles) != columns:
                raise uneven_row(line.start, len(line.tiles), columns)
        check_size(len(lines), columns, lines[0].start)
        if self._fields and lines[0].gap >= gap and (lines[0].gap == gap or len(lines) == 1):
            return
        rows = [line.text.strip().decode() for line in lines]
        # The last line may be the answer, and the second of two that are set apart may be an ellipsis.
        unsure = rows[-1] == rows[-1].lstrip("0")[:2] and rows[-1].isdigit() and len(rows) > 1
        unsure |= len(rows) == 2 and gap > 1 and "..." in rows
        for index in [*wordy_rows(rows), *[-1] * unsure]:
            cause = tr(
                "“{word}” may be a heading or a row; delete it, or put spaces between its tiles",
                word=excerpt(rows[index]),
            )
            raise Fault(lines[index].start, cause)


def usual_width(rows: Iterable[bytes]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


def uneven_row(offset: int, width: int, columns: int) -> Fault:
    cause = tr(
        "this row has {tiles}, but the others have {columns}", tiles=count_tiles(width), columns=columns
    )
    return Fault(offset, cause)


def _shared_line(line: Line) -> Fault:
    return Fault(line.start, tr("no header gives the size here, so each row needs a line of its own"))


def _stands_apart(line: Line) -> Fault:
    cause = tr(
        "“{text}” stands apart from the board, but may be a row; delete it, or move it up to the others",
        text=excerpt(shown(line.text)),
    )
    return Fault(line.start, cause)
