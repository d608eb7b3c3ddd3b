"""HDU 1885: coloured keys and any number of exits. `*` is the start, and `0 0` ends the file."""

from typing import override

from solver.formats.errors import Fault
from solver.formats.format import Bounds, Format
from solver.formats.headed import GAP, LAST, NUMBER, Case, HeadedReader, Header, header_pattern
from solver.formats.scanner import Scanner
from solver.formats.sized import take_board
from solver.formats.tileset import Tileset, lettered
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, START, WALL, Puzzle
from solver.support.language import tr

# The terminator may have the next sample's numbers beside it.
_HEADER = header_pattern(rb"(%s)%s(%s)(?:%s|(?<=\b0 0))" % (NUMBER, GAP, NUMBER, LAST))


class Hdu1885(Format):
    name = "hdu1885"
    title = "HDU 1885"
    tileset = Tileset({".": FLOOR, "#": WALL, "*": START, **lettered(KEYS, DOORS), "X": EXIT})
    bounds = Bounds(sides=range(1, 101), letters="byrg")
    header = "rows columns"
    ending = "\n0 0\n"

    @override
    def read_cases(self, scanner: Scanner) -> None:
        HeadedReader(scanner, self, _HEADER, self._read_case).read()

    def _read_case(self, scanner: Scanner, header: Header) -> Case | None:
        start, rows, columns = header.start(1), int(header[1]), int(header[2])
        if rows or columns:
            tiles = take_board(scanner, start, header.end(), rows, columns, self.tileset)
            return Puzzle(rows, columns, tiles), start
        following = _HEADER.match(scanner.data, header.end())
        if following and int(following[1]):
            raise Fault(start, tr("“0 0” ends the file, but another case follows; move it to the end"))
        scanner.at = header.end(2)
        return None

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        return [f"{puzzle.rows} {puzzle.columns}", *self.draw(puzzle)]

    @override
    def answer(self, outcome: Outcome) -> str:
        if isinstance(outcome, Solved):
            return f"Escape possible in {outcome.steps} steps."
        return "The poor student is trapped!"
