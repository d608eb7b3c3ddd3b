"""Baekjoon 1194: keys and doors, from `0` to any `1`."""

from solver.formats.bounds import SOME, Bounds
from solver.formats.format import Format
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL

BOJ1194 = Format(
    name="boj1194",
    title="Baekjoon 1194",
    header="rows columns",
    tileset=Tileset({".": FLOOR, "#": WALL, "0": START, "1": EXIT, **lettered(KEYS, DOORS)}),
    bounds=Bounds(sides=range(1, 51), exits=SOME, letters="abcdef", seconds=2, megabytes=128),
)
