"""Every format. A new judge is a module in `judges`, and a line here."""

from collections.abc import Sequence

from solver.formats.format import Format
from solver.formats.judges import (
    abc301e,
    aoc2016_24,
    aoc2019_18,
    boj1194,
    boj4991,
    boj17244,
    hdu1044,
    hdu1429,
    hdu1885,
    leetcode864,
    nowcoder_maze,
    programmers159993,
)
from solver.formats.keymaze import KEYMAZE
from solver.model.puzzle import Puzzle

JUDGES: dict[str, Format] = {
    format.name: format
    for format in (
        hdu1429.HDU1429,
        hdu1044.HDU1044,
        hdu1885.HDU1885,
        boj1194.BOJ1194,
        boj4991.BOJ4991,
        boj17244.BOJ17244,
        leetcode864.LEETCODE864,
        programmers159993.PROGRAMMERS159993,
        nowcoder_maze.NOWCODER_MAZE,
        abc301e.ABC301E,
        aoc2019_18.PART_ONE,
        aoc2019_18.PART_TWO,
        aoc2016_24.PART_ONE,
        aoc2016_24.PART_TWO,
    )
}
FORMATS = JUDGES | {KEYMAZE.name: KEYMAZE}


def format_holding(puzzles: Sequence[Puzzle], own: Format | None = None) -> Format:
    """`own` if one file of it holds the puzzles, and otherwise `keymaze`, which holds any.

    New puzzles with no format of their own, and no names to lose, take an HDU format if one holds them.
    """
    usual = [] if any(puzzle.name for puzzle in puzzles) else [hdu1429.HDU1429, hdu1044.HDU1044]
    return next((each for each in ([own] if own else usual) if not each.refusal_of_file(puzzles)), KEYMAZE)
