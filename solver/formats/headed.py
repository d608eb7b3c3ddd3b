"""Files whose cases each begin with a line of numbers."""

import re
from collections.abc import Callable

from solver.formats import looks
from solver.formats.errors import Fault, Stray
from solver.formats.format import Format
from solver.formats.scanner import PIECE, Scanner
from solver.formats.sized import too_many_rows
from solver.formats.tidy import UNDECODED
from solver.model.puzzle import START, Puzzle
from solver.support.language import tr

type Header = re.Match[bytes]
type Case = tuple[Puzzle, int]
"""With the offset of its header."""

NUMBER = rb"[-+]?\d{1,4000}(?!\d)"
GAP = rb"[ \v]{1,200}"
LAST = rb"(?![ \v]{1,200}\d)"
"""No more numbers on this line."""

_PATIENCE = 500
"""How many headers with no board a text may have, beyond a few for each case."""
_LINE_END = re.compile(rb"[ \v]{0,200}\n")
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
        self._false_headers = 0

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
                    if not self._is_text(header):
                        raise
            self._refuse_extra_row()
            if not scanner.skip_to(self._find_header, self._format.header):
                return

    def _is_text(self, header: Header) -> bool:
        """Whether numbers with no board are the start of a sentence, or answers side by side."""
        if b"-1" in header[0].split() and not self._rows_follow(header):
            return True
        rest = self._scanner.rest_of_line(header.start() + len(header[0].rstrip()))
        foreign = not rest.isascii() or (UNDECODED in header[0].strip() and bool(rest.strip()))
        return not looks.like_row(rest[:40]) and (foreign or looks.like_sentence(rest))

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
            below = scanner.data.count(b"\n", scanner.at, start) == 1
            extra = fits or (below and UNDECODED not in line and not looks.like_heading(line))
        elif tiles.isdigit():
            extra = fits and len(tiles) > 1 and tiles.startswith(b"0")  # or else it may be the answer
        else:
            extra = fits and not (looks.like_one_word(line) or looks.like_sentence(line))
            extra |= fits and not tiles.lower().strip(self._format.bounds.letters.encode() + b".")
        if extra:
            raise too_many_rows(start, board.rows)

    def _find_header(self, start: int, stop: int) -> int | None:
        """Numbers among other text are a header if a board follows them that fits, or that is damaged.

        A heading may end in a number, so each number of a run gets its turn to be the first.
        """
        scanner, data = self._scanner, self._scanner.data
        resume, draft, damage, end = scanner.at, None, None, stop
        text = data[start:stop]
        first, past_numbers = stop - len(text.lstrip()), stop - len(text.lstrip(b" 0123456789"))
        for number in _NUMBER_START.finditer(data, start, stop + 64):
            at = number.start()
            if at >= end:
                break
            # Numbers that open a line are a header from the first on, or not at all. And the 2 that ends the
            # line `Example 2` is no count.
            alone = at == first
            if not alone and (at < past_numbers or _LINE_END.match(data, number.end())):
                continue
            if not (header := self._header.match(data, at)):
                continue
            try:
                case = self._read_case(scanner, header)
            except Fault as fault:
                if scanner.at > at + PIECE:  # so many tiles are no accident
                    raise
                self._count_false_header(at)
                if self._rows_follow(header):
                    damage, end = damage or fault, min(end, header.end())
                continue
            finally:
                scanner.at = resume
            if case and START in case[0].tiles:
                return at
            if draft is None and (alone or (case and self._rows_follow(header))):
                draft, end = at, min(end, header.end())
        if damage and draft is None:
            raise damage
        return draft

    def _count_false_header(self, at: int) -> None:
        self._false_headers += 1
        if self._false_headers > _PATIENCE + 4 * len(self._scanner.puzzles):
            raise Stray(at, tr("too many numbers here have no board below them; keep only the cases"))

    def _rows_follow(self, header: Header) -> bool:
        line = self._scanner.rest_of_line(self._scanner.past_spacing(header.end()))
        group = b"".join(line.split(maxsplit=1)[:1])
        return looks.like_row(line[:40]) or looks.like_board(group)
