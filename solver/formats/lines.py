"""What one line of tidied text is, judged by a format's own tiles. Letters are tiles too, hence the doubt."""

import re
from enum import Enum, auto
from typing import NamedTuple

from solver.formats.tileset import SPACING, Tileset

_LETTERS = rb"(?:[A-Z]?[a-z]+|[A-Z]+|[A-Z]?[a-z]{2,}[A-Z][a-z]{3,})"
_WORD = re.compile(
    rb"""(?: (?=[A-Za-z]{2}) %(letters)s (?:\.|\.\.\.)?        # thx, Output, ok...
           | [#*]{1,6} (?=[A-Z][a-z]{2}|[a-z]{4}) %(letters)s \**   # ##Input, **Input**
           | [\w-]+ \. (?:[a-z]{2,4}|[ch])                     # main.py
           | \w{2,} @ \w{2,} \. \w{2,} )"""
    % {b"letters": _LETTERS},
    re.VERBOSE,
)
_SENTENCE = re.compile(rb"(?:^| )[#*@]*(?=[A-Za-z]{2})%s[.*]*(?: |$)" % _LETTERS)
_NUMBERS = re.compile(rb"[-+]?\d+(?:\s+[-+]?\d+)*")


class Kind(Enum):
    NUMBERS = auto()
    """A header or answers, or a row where digits are tiles."""
    ROW = auto()
    """Only tiles, with floor or wall among them."""
    DOUBTFUL = auto()
    """Only tiles, but with neither floor nor wall, or spelling a word or a file name."""
    PROSE = auto()


class Line(NamedTuple):
    start: int
    text: bytes
    tiles: bytes
    """The text without its spacing."""
    kind: Kind
    gap: int
    """How many line breaks lead to it."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def classify(text: bytes, tileset: Tileset) -> Kind:
    text = text.strip()
    if _NUMBERS.fullmatch(text):
        return Kind.NUMBERS
    if not tileset.spells(text):
        return Kind.PROSE
    if is_word(text):
        return Kind.DOUBTFUL
    groups = text.split()
    if len(groups) > 1 and _SENTENCE.search(text) and not _side_by_side(groups, tileset):
        return Kind.PROSE
    return Kind.ROW if tileset.has_ground(text) else Kind.DOUBTFUL


def _side_by_side(groups: list[bytes], tileset: Tileset) -> bool:
    return len(set(map(len, groups))) == 1 and any(classify(each, tileset) is Kind.ROW for each in groups)


def is_word(text: bytes) -> bool:
    """Or a file name."""
    return bool(_WORD.fullmatch(text.strip()))


def is_mention(text: bytes) -> bool:
    """Of someone in a chat, as in `@amy`."""
    return text.startswith(b"@") and is_word(text[1:])


def squeezed(text: bytes) -> bytes:
    return text.translate(None, SPACING)


def wordy_rows(rows: list[str]) -> list[int]:
    """Those of a board with no header that could as well be text: at its edge, or in an unbroken wall."""
    framed = len(rows) > 2 and sum(not row[0] == row[-1] in "#*" for row in rows) == 1
    suspects = range(len(rows)) if framed else sorted({0, len(rows) - 1})
    return [index for index in suspects if is_word(rows[index].encode())]
