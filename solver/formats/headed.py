"""Files whose cases each begin with a line of numbers."""

import re
from collections.abc import Callable

from solver.formats import looks
from solver.formats.errors import Fault
from solver.formats.format import Format
from solver.formats.scanner import PIECE, Scanner
from solver.formats.sized import too_many_rows
from solver.puzzle import START, Puzzle

Header = re.Match[bytes]
Case = tuple[Puzzle, int]
"""With the offset of its header."""

NUMBER = rb"[-+]?\d{1,4000}(?!\d)"
GAP = rb"[ \v]{1,200}"
LAST = rb"(?![ \v]{1,200}\d)"
"""No more numbers on this line."""

_NUMBER_START = re.compile(rb"(?<![\d.+-])[-+]?\d+(?=\s+[-+]?\d)")


def header_pattern(numbers: bytes) -> re.Pattern[bytes]:
    """With the blank lines before the numbers, and the spacing up to the first tile."""
    return re.compile(rb"[ \n]{0,64}" + numbers + rb"\s{0,64}")


class HeadedReader:
    """`read_case` takes the case at a header, or gives None for a header that ends the file."""

    def __init__(
        self,
        scanner: Scanner,
        format: Format,
        header: re.Pattern[bytes],
        read_case: Callable[[Scanner, Header], Case | None],
    ) -> None:
        self._scanner, self._format = scanner, format
        self._header, self._read_case = header, read_case

    def read(self) -> None:
        scanner, data, match, read_case = (
            self._scanner,
            self._scanner.data,
            self._header.match,
            self._read_case,
        )
        while True:
            at = scanner.at
            if header := match(data, at):
                try:
                    if case := read_case(scanner, header):
                        scanner.add(*case)
                    continue
                except Fault:
                    if not self._begins_a_sentence(header):
                        raise
            self._refuse_extra_row()
            if not scanner.skip_to(self._find_header, self._format.header):
                return

    def _begins_a_sentence(self, header: Header) -> bool:
        rest = self._scanner.rest_of_line(header.start() + len(header[0].rstrip()))
        return not looks.like_row(rest[:40]) and (looks.like_sentence(rest) or not rest.isascii())

    def _refuse_extra_row(self) -> None:
        scanner = self._scanner
        if not scanner.ends or scanner.ends[-1] != scanner.at:
            return
        start = scanner.past_spacing(scanner.at)
        line, board = scanner.rest_of_line(start), scanner.puzzles[-1]
        tiles = looks.squeezed(line)
        if not tiles or not self._format.tileset.spells(tiles):
            return
        fits = len(tiles) == board.columns
        if looks.like_row(line):
            extra = fits or scanner.data.count(b"\n", scanner.at, start) == 1
        elif tiles.isdigit():
            extra = fits and len(tiles) > 1 and tiles.startswith(b"0")  # or else it may be the answer
        else:
            extra = fits and not (looks.like_one_word(line) or looks.like_sentence(line))
            extra |= fits and not tiles.lower().strip(self._format.bounds.letters.encode() + b".")
        if extra:
            raise too_many_rows(start, board.rows)

    def _find_header(self, start: int, stop: int) -> int | None:
        """Numbers among other text are a header if a board follows them that fits, or that is damaged."""
        scanner, data = self._scanner, self._scanner.data
        resume, draft, damage = scanner.at, None, None
        for number in _NUMBER_START.finditer(data, start, stop + 64):
            at = number.start()
            if at >= stop or not (header := self._header.match(data, at)):
                continue
            alone = at - start < 200 and not data[start:at].strip()
            if not alone and self._belongs_to_heading(start, number):
                continue
            try:
                case = self._read_case(scanner, header)
            except Fault as fault:
                if fault.offset > at + PIECE:
                    raise
                if self._rows_follow(header):
                    damage = damage if damage and damage.offset > fault.offset else fault
                continue
            finally:
                scanner.at = resume
            if case and START in case[0].tiles:
                return at
            if draft is None and (alone or (case and self._rows_follow(header))):
                draft = at
        if damage and draft is None:
            raise damage
        return draft

    def _belongs_to_heading(self, start: int, number: Header) -> bool:
        """As the 2 of `Example 2` does. And a line of numbers alone is a header whole, or not at all."""
        data = self._scanner.data
        ends_line = data[number.end() : number.end() + 200].lstrip(b" \v").startswith(b"\n")
        return ends_line or not data[start : number.start()].strip(b" 0123456789")

    def _rows_follow(self, header: Header) -> bool:
        line = self._scanner.rest_of_line(self._scanner.past_spacing(header.end()))
        group = b"".join(line.split(maxsplit=1)[:1])
        return looks.like_row(line[:40]) or looks.like_board(group)
