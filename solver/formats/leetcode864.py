"""LeetCode 864: all the keys, on a board given as a JSON array of strings."""

import json
import re
from functools import partial
from typing import override

from solver.formats import looks
from solver.formats.bare import uneven_row, usual_width
from solver.formats.errors import Fault
from solver.formats.format import Bounds, Format
from solver.formats.scanner import Scanner, check_size
from solver.formats.tileset import UNKNOWN, Tileset, lettered
from solver.model.puzzle import DOORS, FLOOR, KEYS, MAX_SIDE, START, WALL, Goal, Puzzle
from solver.support.language import tr

# Java and C++ put the array in braces, as JSON does an object.
_OPENING = re.compile(rb"""\[\s{0,200}["']|\{\s{0,200}"(?=[^"\n]{0,100}"\s{0,9}[,}])""")
_NESTED = re.compile(rb"""\[\s{0,200}\[\s{0,200}["'].["']""")
_ROW = re.compile(rb"""\s{0,4096}["']([^"'\n]{0,8192})(["']?)\s{0,4096},?(\s{0,4096}[\]}])?""")


class Leetcode864(Format):
    name = "leetcode864"
    title = "LeetCode 864"
    tileset = Tileset({".": FLOOR, "#": WALL, "@": START, **lettered(KEYS, DOORS)})
    bounds = Bounds(sides=range(1, 31), cases=1, letters="abcdef", paired=True)
    goals = (Goal.KEYS,)
    between = ""

    @override
    def read_cases(self, scanner: Scanner) -> None:
        while scanner.skip_to(partial(_find_array, scanner.data)):
            start = scanner.at
            scanner.add(self._read_array(scanner), start)

    def _read_array(self, scanner: Scanner) -> Puzzle:
        start, at, rows = scanner.at, scanner.at + 1, []
        if (
            nested := _NESTED.search(scanner.data, max(start - 200, 0), start + 204)
        ) and nested.start() < start:
            raise Fault(start, tr("each row here is an array of tiles; write it as one string, as in “@.a”"))
        while (row := _ROW.match(scanner.data, at)) and row[2]:
            rows.append(row)
            at = row.end()
            if row[3] or len(rows) > MAX_SIDE:
                break
        tiles = [looks.squeezed(each[1]) for each in rows]
        check_size(len(rows) or 1, len(looks.squeezed(row[1])) or 1 if row else 1, start)
        if not row or not row[3] or not row[2]:
            cause = tr("the array breaks off here; each row goes in quotes, and “]” comes after the last")
            raise Fault(
                row.start(1) if row else min(scanner.past_spacing(at), len(scanner.data.rstrip())), cause
            )
        columns = usual_width(tiles)
        board = b"".join(tiles).translate(self.tileset.reading)
        if UNKNOWN in board or min(map(len, tiles)) != columns or len(board) != len(rows) * columns:
            for row, text in zip(rows, tiles, strict=True):
                if not self.tileset.spells(text):
                    raise Fault(row.start(1), self.tileset.explain_unknown(text))
                if len(text) != columns:
                    raise uneven_row(row.start(1), len(text), columns)
        check_size(len(rows), columns, start)
        scanner.at = at
        return Puzzle(len(rows), columns, board, goal=Goal.KEYS)

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        return [json.dumps(self.draw(puzzle), separators=(",", ":"))]


def _find_array(data: bytes, start: int, stop: int) -> int | None:
    """Among other text, an array of mere letters is a list of keys in an explanation."""
    for opening in _OPENING.finditer(data, start, stop + 320):
        if (at := opening.start()) >= stop:
            break
        if data.startswith(b"{", at):
            if b"@" in data[at : at + 2000].partition(b"}")[0]:
                return at
        elif at == start or looks.count_marks(data[at : at + 2000].partition(b"]")[0]):
            return at
    return None
