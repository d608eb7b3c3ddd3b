"""Baekjoon 1194: keys and doors, from `0` to any `1`. The judge takes one case; people keep several."""

from typing import override

from solver.formats.format import Bounds, Format
from solver.formats.headed import GAP, NUMBER, Case, HeadedReader, Header, header_pattern
from solver.formats.scanner import Scanner
from solver.formats.sized import take_board
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL, Puzzle

# Digits are tiles here, so a row may look like one more number, unless it has a digit past 1.
_HEADER = header_pattern(rb"(%s)%s(%s)(?=\s)(?!%s[01]{0,20}[2-9])" % (NUMBER, GAP, NUMBER, GAP))


class Boj1194(Format):
    name = "boj1194"
    title = "Baekjoon 1194"
    tileset = Tileset({".": FLOOR, "#": WALL, "0": START, "1": EXIT, **lettered(KEYS, DOORS)})
    bounds = Bounds(sides=range(1, 51), cases=1, letters="abcdef")
    header = "rows columns"

    @override
    def read_cases(self, scanner: Scanner) -> None:
        HeadedReader(scanner, self, _HEADER, self._read_case).read()

    def _read_case(self, scanner: Scanner, header: Header) -> Case:
        start, rows, columns = header.start(1), int(header[1]), int(header[2])
        tiles = take_board(scanner, start, header.end(), rows, columns, self.tileset)
        return Puzzle(rows, columns, tiles), start

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        return [f"{puzzle.rows} {puzzle.columns}", *self.draw(puzzle)]
