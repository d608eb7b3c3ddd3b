"""HDU 1044: the richest jewels within L steps. Some write its exit as `>`."""

from solver.formats.bounds import ONE, Bounds
from solver.formats.format import NO_LIMIT, Format
from solver.formats.tileset import Tileset, lettered
from solver.model.puzzle import EXIT, FLOOR, JEWELS, START, WALL

HDU1044 = Format(
    name="hdu1044",
    title="HDU 1044",
    header="columns rows L M",
    counted=True,
    tileset=Tileset({".": FLOOR, "*": WALL, "@": START, "<": EXIT, ">": EXIT, **lettered(JEWELS)}),
    limit_name="L",
    no_limit=NO_LIMIT,
    answer_heading="Case {}:\n",
    solved="The best score is {}.",
    answer_is_score=True,
    impossible="Impossible",
    between_answers="\n",
    bounds=Bounds(
        sides=range(1, 51),
        cases=10,
        exits=ONE,
        limits=range(1, 10**6 + 1),
        jewels=range(1, 11),
        jewels_once=True,
        values=range(1, 2**31),
        total=2**31 - 1,
        seconds=1,
        megabytes=32,
        untested_exit_crossing=True,
    ),
)
