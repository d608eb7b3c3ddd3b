"""Advent of Code 2016, day 24: visit every digit, and in part two come back to `0`."""

from dataclasses import replace

from solver.formats.bounds import Bounds
from solver.formats.format import Format, Layout
from solver.formats.tileset import Tileset
from solver.model.puzzle import FLOOR, KEYS, START, WALL, Goal

PART_ONE = Format(
    name="aoc2016-24",
    title="Advent of Code 2016, day 24",
    layout=Layout.BARE,
    tileset=Tileset({".": FLOOR, "#": WALL, "0": START, **dict(zip("123456789", KEYS, strict=False))}),
    goals=(Goal.KEYS,),
    bounds=Bounds(
        letters="abcdefghi", keys=range(10), keys_once=True, solvable=True, mazelike=True, usual=(43, 181, 7)
    ),
)

PART_TWO = replace(
    PART_ONE,
    name="aoc2016-24b",
    title="Advent of Code 2016, day 24, part two",
    goals=(Goal.KEYS_THEN_START,),
    part_two_of=PART_ONE,
)
