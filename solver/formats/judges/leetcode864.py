"""LeetCode 864: all the keys."""

from solver.formats.bounds import Bounds
from solver.formats.format import EntryPoint, Format, Layout
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, FLOOR, KEYS, START, WALL, Goal

LEETCODE864 = Format(
    name="leetcode864",
    title="LeetCode 864",
    layout=Layout.ARRAY,
    between="",
    tileset=Tileset({".": FLOOR, "#": WALL, "@": START, **lettered(KEYS, DOORS)}),
    goals=(Goal.KEYS,),
    entry_point=EntryPoint("shortestPathAllKeys", in_class=True),
    # The site states no limits, so these are generous.
    bounds=Bounds(
        sides=range(1, 31), letters="abcdef", keys=range(1, 7), paired=True, seconds=10, megabytes=1024
    ),
)
