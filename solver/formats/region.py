"""Part of a board as bare rows, for the clipboard.

Rows are in the document's own tiles. They carry no values, so a jewel is given 0,
and each `$` the next letter.
"""

import numpy as np

from solver.formats import looks
from solver.formats.bare import take_boards, unambiguous
from solver.formats.catalogue import FORMATS
from solver.formats.errors import Fault, ReadError
from solver.formats.format import Format
from solver.formats.reading import read_error
from solver.formats.scanner import Scanner
from solver.formats.tidy import tidy
from solver.model.puzzle import JEWELS, WALL, Puzzle
from solver.support.language import tr
from solver.support.watch import Watch


def region_text(puzzle: Puzzle, format: Format) -> str:
    """`format` is one that holds the puzzle."""
    return "\n".join([*unambiguous(format.draw(puzzle)), ""])


def read_region(text: str, format: Format) -> Puzzle:
    """Raises ReadError unless the text is rows and nothing else, so that a whole sample is not a region.

    Rows that `format` cannot spell are read in the first format that can.
    """
    data = tidy(text, Watch())
    characters = looks.squeezed(data)
    spelling = next((each for each in (format, *FORMATS.values()) if each.tileset.spells(characters)), format)
    scanner = Scanner(data, Watch())
    if not spelling.tileset.spells(characters):
        offset = len(data) - len(data.lstrip(format.tileset.characters + looks.SPACING))
        raise read_error(scanner, Fault(offset, format.tileset.explain_unknown(data[offset : offset + 4])))
    try:
        boards = take_boards(scanner, len(data), spelling.tileset)
    except Fault as fault:
        raise read_error(scanner, fault) from None
    if len(boards) != 1 or scanner.skipped:
        raise ReadError(tr("this text is not the rows of one board"))
    region = Puzzle(boards[0].rows, boards[0].columns, boards[0].tiles, goal=spelling.goals[0])
    if b"$" in characters:
        grid = region.grid.copy()
        jewels = grid >= JEWELS.start
        grid[jewels] = np.resize(JEWELS, jewels.sum())
        region = region.with_grid(grid)
    last = max(region.present(JEWELS), default=JEWELS.start - 1)
    return region._replace(values=(0,) * (last - JEWELS.start + 1))


def is_whole_puzzle(text: str, region: Puzzle) -> bool:
    """Advent of Code has no header, so its boards are known by `#` walls all round a start."""
    inside = np.count_nonzero(region.grid[1:-1, 1:-1] != WALL)
    return "#" in text and not region.is_draft and inside == np.count_nonzero(region.grid != WALL)
