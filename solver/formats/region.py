"""Part of a board as bare rows, for the clipboard.

Rows are in the document's own tiles. They carry no values, so a jewel is given 0, and each tile that has no
letter of its own the next.
"""

from itertools import cycle

from solver.formats.bare import uneven_row, usual_width
from solver.formats.catalogue import FORMATS
from solver.formats.errors import ReadError
from solver.formats.format import Format, Layout
from solver.formats.lines import squeezed, wordy_rows
from solver.formats.tidy import UNDECODED, Text
from solver.model.puzzle import JEWELS, MAX_SIDE, START, WALL, Puzzle
from solver.support.language import tr
from solver.support.watch import Watch


def region_text(puzzle: Puzzle, format: Format) -> str:
    """`format` is one that holds the puzzle."""
    return "\n".join([*format.draw_plainly(puzzle), ""])


def read_region(text: str, format: Format) -> Puzzle:
    """Raises ReadError unless the text is rows and nothing else, so that a whole sample is not a region.

    Rows that `format` cannot spell are read in the first format that can.
    """
    lines = Text(text, Watch()).unwrapped(quote_is_tile=True).split(b"\n")
    numbers = [number for number, line in enumerate(lines, 1) if line.strip()]
    rows = [squeezed(lines[number - 1]) for number in numbers]
    characters = b"".join(rows)
    # Digits alone are rows only where the document's own tiles are digits.
    others = sorted(
        [] if characters.isdigit() else FORMATS.values(),
        key=lambda each: each.tileset.writing[START] not in characters,
    )
    spelling = next((each for each in (format, *others) if each.tileset.spells(characters)), format)
    tileset, columns = spelling.tileset, usual_width(rows or [b""])
    for number, row in zip(numbers, rows, strict=True):
        line = lines[number - 1]
        if not tileset.spells(row):
            raise ReadError(tileset.explain_unknown(row), number)
        if len(row) != columns:
            raise ReadError(uneven_row(0, len(row), columns).cause, number)
        is_header = (
            number == numbers[0] and row.isdigit() and len(line.split()) > len(lines[numbers[-1] - 1].split())
        )
        if is_header or UNDECODED in line or 1 < len(line.split()) < columns:
            raise ReadError(tr("this text is not the rows of one board"), number)
    if not (0 < len(rows) <= MAX_SIDE and columns <= MAX_SIDE) or wordy_rows(
        [lines[number - 1].strip().decode() for number in numbers]
    ):
        raise ReadError(tr("this text is not the rows of one board"))
    tiles = tileset.with_letters(characters.translate(tileset.reading), cycle(tileset.unlettered))
    region = Puzzle(len(rows), columns, tiles, goal=spelling.goals[0])
    last = max(region.present(JEWELS), default=JEWELS.start - 1)
    return region._replace(values=(spelling.jewel_value or 0,) * (last - JEWELS.start + 1))


def is_whole_puzzle(text: str, region: Puzzle, board: Puzzle) -> bool:
    """Whether the rows are a file of a judge that has no headers, rather than a piece for `board`.

    They are if they have a start in such a judge's tiles, and a wall all round or a goal that would be lost.
    """
    data = Text(text, Watch()).data
    for format in FORMATS.values():
        _, wall, start, *_ = format.tileset.marks
        if format.layout is Layout.BARE and wall in data and start in data and format.tileset.spells(data):
            inside = region.grid[1:-1, 1:-1]
            walled_in = (inside != WALL).sum() == (region.grid != WALL).sum()
            return walled_in or not board.goal.needs_keys
    return False
