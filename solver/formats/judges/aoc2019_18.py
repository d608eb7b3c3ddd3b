"""Advent of Code 2019, day 18: all the keys, by one walker in part one and by four in part two."""

import string
from dataclasses import replace

from solver.formats.bounds import Bounds
from solver.formats.format import Format, Layout
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, FLOOR, KEYS, START, WALL, Goal, Puzzle

PART_ONE = Format(
    name="aoc2019-18",
    title="Advent of Code 2019, day 18",
    layout=Layout.BARE,
    tileset=Tileset({".": FLOOR, "#": WALL, "@": START, **lettered(KEYS, DOORS)}),
    goals=(Goal.KEYS,),
    bounds=Bounds(letters=string.ascii_lowercase, solvable=True, mazelike=True),
)


def split_start(puzzle: Puzzle) -> Puzzle:
    """With four starts and a cross of walls in place of a lone start that has floor all round it."""
    if puzzle.tiles.count(START) != 1:
        return puzzle
    [(row, column)], grid = puzzle.starts, puzzle.grid.copy()
    block = grid[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
    if (block == FLOOR).sum() != 8:
        return puzzle
    block[:], block[::2, ::2] = WALL, START
    return puzzle.with_grid(grid)


PART_TWO = replace(
    PART_ONE,
    name="aoc2019-18b",
    title="Advent of Code 2019, day 18, part two",
    tileset=Tileset(PART_ONE.tileset.spelling | dict.fromkeys("1234", START)),
    walkers=range(4, 5),
    part_two_of=PART_ONE,
    prepare=split_start,
)
