"""Advent of Code 2019, day 18: all the keys, by one walker in part one and by four in part two."""

import string
from dataclasses import replace

from solver.formats.bounds import Bounds
from solver.formats.format import Format, Layout
from solver.formats.tileset import Tileset, lettered
from solver.model.edits import Refused, split_start
from solver.model.puzzle import DOORS, FLOOR, KEYS, START, WALL, Goal, Puzzle

PART_ONE = Format(
    name="aoc2019-18",
    title="Advent of Code 2019, day 18",
    layout=Layout.BARE,
    tileset=Tileset({".": FLOOR, "#": WALL, "@": START, **lettered(KEYS, DOORS)}),
    goals=(Goal.KEYS,),
    bounds=Bounds(letters=string.ascii_lowercase, solvable=True, mazelike=True, usual=(81, 81, 26)),
)


def _with_four_starts(puzzle: Puzzle) -> Puzzle:
    try:
        return split_start(puzzle)
    except Refused:
        return puzzle


PART_TWO = replace(
    PART_ONE,
    name="aoc2019-18b",
    title="Advent of Code 2019, day 18, part two",
    tileset=Tileset(PART_ONE.tileset.spelling | dict.fromkeys("1234", START)),
    walkers=range(4, 5),
    part_two_of=PART_ONE,
    prepare=_with_four_starts,
)
