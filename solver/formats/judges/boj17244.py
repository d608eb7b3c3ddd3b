"""Baekjoon 17244: pick up everything, and then leave the house."""

from solver.formats.bounds import ONE, Bounds
from solver.formats.format import Format
from solver.formats.tileset import Tileset
from solver.model.puzzle import EXIT, FLOOR, KEYS, START, WALL, Goal

BOJ17244 = Format(
    name="boj17244",
    title="Baekjoon 17244",
    header="columns rows",
    tileset=Tileset({".": FLOOR, "#": WALL, "S": START, "E": EXIT}, unlettered=("X", KEYS)),
    goals=(Goal.KEYS_THEN_EXIT,),
    bounds=Bounds(
        sides=range(3, 51),
        exits=ONE,
        letters="abcde",
        keys=range(6),
        keys_once=True,
        walled_in=True,
        solvable=True,
        seconds=1,
        megabytes=256,
    ),
)
