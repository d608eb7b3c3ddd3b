"""Part of a board as bare rows, for the clipboard.

Rows are in the document's own tiles where those can spell them. Otherwise they are a `keymaze` case, which
any document reads. A jewel in bare rows has a letter and no value, and is given 0.
"""

from solver.formats import looks
from solver.formats.bare import take_boards, unambiguous
from solver.formats.catalogue import FORMATS
from solver.formats.errors import Fault, ReadError
from solver.formats.format import Format
from solver.formats.reading import read, read_error
from solver.formats.scanner import Scanner
from solver.formats.tidy import tidy
from solver.formats.writing import case_text
from solver.language import tr
from solver.puzzle import JEWELS, Puzzle
from solver.watch import Watch

_OWN = FORMATS["keymaze"]


def region_text(puzzle: Puzzle, format: Format) -> str:
    jewels_lose_letters = format is _OWN and puzzle.present(JEWELS)
    if jewels_lose_letters or format.tileset.first_unwritten(puzzle) is not None:
        return case_text(_OWN, puzzle._replace(max_steps=None))
    return "\n".join([*unambiguous(format.draw(puzzle)), ""])


def read_region(text: str, format: Format) -> Puzzle:
    """Raises ReadError unless the text is rows and nothing else, so that a whole sample is not a region.

    Rows that `format` cannot spell are read in the first format that can.
    """
    data = tidy(text, Watch())
    if data.startswith(b"goal:") and data.count(b"goal:") == 1:
        return read(text, _OWN).puzzles[0]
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
    last = max(region.present(JEWELS), default=JEWELS.start - 1)
    return region._replace(values=(0,) * (last - JEWELS.start + 1))
