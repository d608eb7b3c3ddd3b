"""Advent of Code 2019, day 18, part one: all the keys, on bare rows."""

import string
from typing import override

from solver.formats import bare
from solver.formats.errors import Fault
from solver.formats.format import Bounds, Format
from solver.formats.scanner import Scanner
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, FLOOR, KEYS, START, WALL, Goal, Puzzle
from solver.support.language import tr


class Aoc2019Day18(Format):
    name = "aoc2019-18"
    title = "Advent of Code 2019, day 18"
    tileset = Tileset({".": FLOOR, "#": WALL, "@": START, **lettered(KEYS, DOORS)})
    bounds = Bounds(cases=1, letters=string.ascii_lowercase)
    goals = (Goal.KEYS,)
    holds_several = False

    @override
    def read_cases(self, scanner: Scanner) -> None:
        for board in bare.take_cases(scanner, self.tileset):
            if reason := _part_two(board.tiles):
                raise Fault(scanner.data.find(b"@", board.start), reason)
            scanner.at = board.end
            scanner.add(Puzzle(board.rows, board.columns, board.tiles, goal=Goal.KEYS), board.start)

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        return self.draw(puzzle)

    @override
    def refusal(self, puzzle: Puzzle) -> str | None:
        if reason := super().refusal(puzzle) or _part_two(puzzle.tiles):
            return reason
        rows = self.draw(puzzle)
        for edge in bare.ambiguous_rows(rows):
            return tr("row {row} spells a word, and would be taken for a heading", row=edge + 1)
        return None


def _part_two(tiles: bytes) -> str | None:
    if tiles.count(START) == 4:
        return tr("a board with four starts is part two of the puzzle, and Keymaze solves part one")
    return None
