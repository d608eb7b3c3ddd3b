"""NowCoder's 迷宫寻路: keys and doors on a board of digits."""

from solver.formats.bounds import ONE, Bounds
from solver.formats.format import Format
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL

NOWCODER_MAZE = Format(
    name="nowcoder-maze",
    title="NowCoder maze",
    header="rows columns",
    tileset=Tileset({"1": FLOOR, "0": WALL, "2": START, "3": EXIT, **lettered(KEYS, DOORS)}),
    bounds=Bounds(
        sides=range(1, 101), exits=ONE, letters="abcdefghij", solvable=True, seconds=1, megabytes=32
    ),
)
