"""AtCoder Beginner Contest 301, problem E: the most sweets within T steps."""

from solver.formats.bounds import ONE, Bounds
from solver.formats.format import Format
from solver.formats.tileset import Tileset
from solver.model.puzzle import EXIT, FLOOR, JEWELS, START, WALL

ABC301E = Format(
    name="abc301e",
    title="AtCoder ABC 301 E",
    header="rows columns T",
    tileset=Tileset({".": FLOOR, "#": WALL, "S": START, "G": EXIT}, unlettered=("o", JEWELS)),
    limit_name="T",
    jewel_value=1,
    answer_is_score=True,
    bounds=Bounds(
        sides=range(1, 301),
        exits=ONE,
        limits=range(1, 2_000_001),
        jewels=range(19),
        jewels_once=True,
        values=ONE,
        seconds=5,
        megabytes=1024,
    ),
)
