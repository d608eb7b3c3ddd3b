"""HDU 1044: the richest jewels within L steps. The width comes first, and a count opens the file."""

import re
from functools import cache
from typing import override

from solver.formats.errors import Fault
from solver.formats.format import NO_LIMIT, Bounds, Format
from solver.formats.headed import GAP, NUMBER, Case, HeadedReader, Header, header_pattern
from solver.formats.scanner import Scanner, amount
from solver.formats.sized import take_board
from solver.formats.tileset import Tileset, lettered
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import EXIT, FLOOR, JEWELS, LETTERS, MAX_NUMBER, START, WALL, Puzzle
from solver.support.language import tr

# The count on a line of its own, four numbers, the rest of their line, and the values on the lines below.
_HEADER = header_pattern(
    rb"(?:(\d{1,4000})[ \v]{0,200}\n\s{0,4096})?(%s((?:%s){0,40})(?:\s{1,4096}%s){0,40})"
    % (GAP.join([NUMBER] * 4), GAP + NUMBER, NUMBER)
)
_FIELD = re.compile(rb"\S+")


@cache
def _tileset(jewels: int) -> Tileset:
    """A letter with no value is no tile."""
    marks = {".": FLOOR, "*": WALL, "@": START, "<": EXIT, ">": EXIT}
    return Tileset(marks | lettered(JEWELS[:jewels]))


class Hdu1044(Format):
    name = "hdu1044"
    title = "HDU 1044"
    tileset = _tileset(LETTERS)
    bounds = Bounds(
        sides=range(1, 51),
        cases=10,
        one_exit=True,
        limits=range(1, 10**6 + 1),
        jewels=range(1, 11),
        jewels_once=True,
        values=range(1, 2**31),
        total=2**31 - 1,
    )
    header = "columns rows L M"
    limit_name = "L"
    no_limit = NO_LIMIT
    capitals_are_jewels = True

    @override
    def read_cases(self, scanner: Scanner) -> None:
        cases = _Cases(self)
        HeadedReader(scanner, self, _HEADER, cases.read).read()
        cases.check_counts(len(scanner.puzzles))

    @override
    def opening(self, cases: int) -> str:
        return f"{cases}\n\n"

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        header = f"{puzzle.columns} {puzzle.rows} {self.limit_number(puzzle.max_steps)} {len(puzzle.values)}"
        values = [" ".join(map(str, puzzle.values))] if puzzle.values else []
        return [header, *values, *self.draw(puzzle)]

    @override
    def answer(self, outcome: Outcome) -> str:
        return f"The best score is {outcome.score}." if isinstance(outcome, Solved) else "Impossible"

    @override
    def answer_lines(self, number: int, answer: str) -> str:
        return "\n" * (number > 1) + f"Case {number}:\n{answer}\n"


class _Cases:
    """Reads cases and notes the counts among them: a page may show several samples, each with its own."""

    def __init__(self, format: Format) -> None:
        self._format = format
        self._counts: dict[int, tuple[int, int]] = {}
        """The count before the case of each index, and its offset."""

    def read(self, scanner: Scanner, header: Header) -> Case:
        index, numbers = len(scanner.puzzles), header[2].split()
        self._counts.pop(index, None)
        if header[1]:
            self._counts[index] = int(header[1]), header.start(1)
        elif header[3]:
            return self._read_long_line(scanner, header, numbers)
        return self._read_case(scanner, header, numbers, 0)

    def _read_long_line(self, scanner: Scanner, header: Header, numbers: list[bytes]) -> Case:
        """With over four numbers on the line, only M and the board can tell if the first is a count."""
        index = len(scanner.puzzles)
        last = next(reversed(self._counts), None)
        count_is_due = index == 0 or (last is not None and index - last >= self._counts[last][0])
        readings = (1, 0) if count_is_due else (0, 1)
        faults = []
        for first in sorted(readings, key=lambda first: int(numbers[first + 3]) != len(numbers) - first - 4):
            try:
                case = self._read_case(scanner, header, numbers, first)
            except Fault as fault:
                faults.append(fault)
                continue
            if first:
                self._counts[index] = int(numbers[0]), header.start(2)
            return case
        raise faults[0]

    def _read_case(self, scanner: Scanner, header: Header, numbers: list[bytes], first: int) -> Case:
        start = _offset(header, first) if first else header.start(2)
        columns, rows, _, jewels, *values = map(int, numbers[first:])
        if not 0 <= jewels <= LETTERS:
            raise Fault(start, tr("M is out of range; a case has from 0 to 26 jewels"))
        if len(values) != jewels:
            cause = tr(
                "M is {jewels}, but the number of jewel values is {found}", jewels=jewels, found=len(values)
            )
            raise Fault(_offset(header, first + 4) if values else start, cause)
        if values and not 0 <= min(values) <= max(values) <= MAX_NUMBER:
            for field in range(first + 4, len(numbers)):
                amount(numbers[field], _offset(header, field))
        max_steps = self._format.max_steps(amount(numbers[first + 2], start))
        tiles = take_board(scanner, start, header.end(), rows, columns, _tileset(jewels))
        return Puzzle(rows, columns, tiles, tuple(values), max_steps), start

    def check_counts(self, cases: int) -> None:
        firsts = [index for index in self._counts if index < cases]
        for first, end in zip(firsts, [*firsts[1:], cases], strict=False):
            count, offset = self._counts[first]
            if count != end - first:
                cause = tr(
                    "the count of cases is {count}, but the file has {found}; mend the count, or the cases",
                    count=count,
                    found=end - first,
                )
                raise Fault(offset, cause)


def _offset(header: Header, field: int) -> int:
    return [match.start() for match in _FIELD.finditer(header.string, *header.span(2))][field]
