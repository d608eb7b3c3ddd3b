"""HDU 1429: keys and doors, and an exit to reach in fewer than t steps."""

from solver.formats.bounds import ONE, Bounds
from solver.formats.format import NO_LIMIT, Format
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL

HDU1429 = Format(
    name="hdu1429",
    title="HDU 1429",
    header="rows columns t",
    header_optional=True,
    tileset=Tileset({".": FLOOR, "*": WALL, "@": START, "^": EXIT, **lettered(KEYS, DOORS)}),
    limit_name="t",
    strict_limit=True,
    no_limit=NO_LIMIT,
    bounds=Bounds(
        sides=range(2, 21),
        cases=None,
        exits=ONE,
        letters="abcdefghij",
        limits=range(1, 2**31),
        seconds=2,
        megabytes=32,
        untested_limit=10**8,
    ),
)
