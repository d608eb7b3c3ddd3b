"""Baekjoon 4991, which is also POJ 2688: a robot cleans every dirty cell."""

from solver.formats.bounds import Bounds
from solver.formats.format import Format
from solver.formats.tileset import Tileset
from solver.model.puzzle import FLOOR, KEYS, START, WALL, Goal

BOJ4991 = Format(
    name="boj4991",
    title="Baekjoon 4991",
    header="columns rows",
    between="",
    terminator="0 0",
    tileset=Tileset({".": FLOOR, "x": WALL, "o": START}, unlettered=("*", KEYS)),
    goals=(Goal.KEYS,),
    bounds=Bounds(
        sides=range(1, 21),
        cases=None,
        letters="abcdefghij",
        keys=range(1, 11),
        keys_once=True,
        seconds=1,
        megabytes=256,
    ),
)
