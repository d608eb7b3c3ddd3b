"""Programmers 159993: pull the lever, and then leave."""

from solver.formats.bounds import ONE, Bounds
from solver.formats.format import EntryPoint, Format, Layout
from solver.formats.tileset import Tileset
from solver.model.puzzle import EXIT, FLOOR, KEYS, START, WALL, Goal

PROGRAMMERS159993 = Format(
    name="programmers159993",
    title="Programmers 159993",
    layout=Layout.ARRAY,
    between="",
    tileset=Tileset({"O": FLOOR, "X": WALL, "S": START, "E": EXIT}, unlettered=("L", KEYS)),
    goals=(Goal.KEYS_THEN_EXIT,),
    entry_point=EntryPoint("solution", in_class=False),
    # The problem states no limits, so these are generous.
    bounds=Bounds(
        sides=range(5, 101), exits=ONE, letters="a", keys=ONE, keys_once=True, seconds=10, megabytes=1024
    ),
)
