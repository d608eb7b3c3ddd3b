"""HDU 1429: keys and doors, and an exit to reach in fewer than t steps."""

from typing import override

from solver.formats import bare
from solver.formats.errors import Fault, Stray
from solver.formats.format import NO_LIMIT, Bounds, Format
from solver.formats.headed import GAP, LAST, NUMBER, Case, HeadedReader, Header, header_pattern
from solver.formats.scanner import Scanner, amount
from solver.formats.sized import take_board
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL, Puzzle

_HEADER = header_pattern(GAP.join([b"(%s)" % NUMBER] * 3) + LAST)


class Hdu1429(Format):
    name = "hdu1429"
    title = "HDU 1429"
    tileset = Tileset({".": FLOOR, "*": WALL, "@": START, "^": EXIT, **lettered(KEYS, DOORS)})
    bounds = Bounds(sides=range(2, 21), letters="abcdefghij", one_exit=True, limits=range(1, 2**31))
    header = "rows columns t"
    limit_name = "t"
    strict_limit = True
    no_limit = NO_LIMIT

    @override
    def read_cases(self, scanner: Scanner) -> None:
        try:
            HeadedReader(scanner, self, _HEADER, self._read_case).read()
        except Stray as stray:
            if scanner.puzzles or b"^" not in scanner.data:
                raise
            self._read_bare_rows(scanner, stray)

    def _read_case(self, scanner: Scanner, header: Header) -> Case:
        start, rows, columns = header.start(1), int(header[1]), int(header[2])
        tiles = take_board(scanner, start, header.end(), rows, columns, self.tileset)
        return Puzzle(rows, columns, tiles, (), self.max_steps(amount(header[3], start))), start

    def _read_bare_rows(self, scanner: Scanner, no_header: Fault) -> None:
        scanner.at, scanner.skipped = 0, []
        try:
            boards = bare.take_cases(scanner, self.tileset)
        except Stray:
            raise no_header from None
        if not boards or any(EXIT not in board.tiles for board in boards):
            raise no_header
        for board in boards:
            scanner.at = board.end
            scanner.add(Puzzle(board.rows, board.columns, board.tiles), board.start)

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        return [f"{puzzle.rows} {puzzle.columns} {self.limit_number(puzzle.max_steps)}", *self.draw(puzzle)]
