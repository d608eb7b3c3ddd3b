"""HDU 1885: coloured keys and any number of exits. `*` is the start."""

from solver.formats.bounds import ANY, Bounds
from solver.formats.format import Format
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL

HDU1885 = Format(
    name="hdu1885",
    title="HDU 1885",
    header="rows columns",
    terminator="0 0",
    tileset=Tileset({".": FLOOR, "#": WALL, "*": START, **lettered(KEYS, DOORS), "X": EXIT}),
    solved="Escape possible in {} steps.",
    impossible="The poor student is trapped!",
    bounds=Bounds(sides=range(1, 101), cases=None, exits=ANY, letters="byrg", seconds=1, megabytes=32),
)
