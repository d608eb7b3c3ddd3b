"""How a format spells tiles."""

import re
from collections.abc import Iterable
from functools import cached_property

from solver.model.puzzle import EXIT, FLOOR, START, WALL, Puzzle, Tile, letter_of
from solver.model.tiles import KINDS
from solver.support.language import tr

SPACING = b" \v\n"
UNKNOWN = 0
"""What either table gives for a byte that it lacks."""


def lettered(*kinds: range) -> dict[str, Tile]:
    return {letter_of(tile): tile for kind in kinds for tile in kind}


class Tileset:
    def __init__(self, spelling: dict[str, Tile], *, unlettered: tuple[str, range] = ("", range(0))) -> None:
        """Where two characters spell one tile, the first is the one written.

        `unlettered` is one character that spells every key, or every jewel. It reads as the first of them.
        """
        mark, self.unlettered = unlettered
        self.spelling = spelling | dict.fromkeys(mark, self.unlettered.start)
        self.characters = "".join(self.spelling).encode()
        self.reading = _table((ord(character), tile) for character, tile in self.spelling.items())
        written = [*reversed(spelling.items()), *((mark, tile) for tile in self.unlettered)]
        self.writing = _table((tile, ord(character)) for character, tile in written)
        self.marks = bytes(self.writing[tile] for tile in (FLOOR, WALL, START, EXIT) if tile in self)
        """The floor, the wall, the start and any exit."""
        self._allowed = self.characters + SPACING

    def __contains__(self, tile: Tile) -> bool:
        return self.writing[tile] != UNKNOWN

    @cached_property
    def run(self) -> re.Pattern[bytes]:
        """Matches tiles and the spacing between them, within a line."""
        return re.compile(rb"[%s \v]*" % re.escape(self.characters))

    def spells(self, text: bytes) -> bool:
        return not text.translate(None, self._allowed)

    def foreign(self, text: bytes) -> str:
        """The characters that are neither tiles nor spacing."""
        return text.translate(None, self._allowed).decode(errors="replace")

    def has_ground(self, text: bytes) -> bool:
        """Floor or wall."""
        return self.marks[0] in text or self.marks[1] in text

    def first_unwritten(self, puzzle: Puzzle) -> Tile | None:
        index = puzzle.tiles.translate(self.writing).find(UNKNOWN)
        return puzzle.tiles[index] if index >= 0 else None

    def with_letters(self, tiles: bytes, letters: Iterable[Tile]) -> bytes:
        """The board with its unlettered tiles given these, in reading order."""
        board, at = bytearray(tiles), -1
        for letter in letters:
            if (at := tiles.find(self.unlettered.start, at + 1)) < 0:
                break
            board[at] = letter
        return bytes(board)

    def explain_unknown(self, text: bytes) -> str:
        """Why the first character of `text` that is no tile cannot be read."""
        character = self.foreign(text)[:1]
        return tr(
            "“{character}” is not a tile in this format; the tiles are {tiles}",
            character=character if character.isprintable() else f"U+{ord(character):04X}",
            tiles=self._legend(),
        )

    def _legend(self) -> str:
        marks = []
        for kind in KINDS:
            spelt = [character for character, tile in self.spelling.items() if tile in kind.tiles]
            marks += spelt if len(spelt) < 3 else [f"{spelt[0]}-{spelt[-1]}"]
        return " ".join(marks)


def _table(pairs: Iterable[tuple[int, int]]) -> bytes:
    table = bytearray(256)
    for source, target in pairs:
        table[source] = target
    return bytes(table)
