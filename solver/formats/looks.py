"""Words or tiles? Letters are tiles too, so the marks between them and the spacing have to tell.

Every function takes one line of tidied text, or a piece of one.
"""

import re

SPACING = b" \v\n"
MARKS = b".*#@^<>$"
"""The tiles of any format that are neither letters nor digits."""

_UNCOUNTED = SPACING + bytes(range(0x80, 0xC0))  # so that a character of several bytes counts once
_ANY_TILES = re.compile(rb"[A-Za-z01.*#@^<>$\s]+")
_WORD = re.compile(rb"[A-Za-z][a-z]{3}|[\xc2-\xf4][\x80-\xbf]+[\xc2-\xf4]")
_CAPITALISED = re.compile(rb"[#*]{0,6}[A-Z][a-z]{2,}\.?\*{0,3}|#{0,6}(?:IN|OUT)PUT")
_ONE_WORD = re.compile(rb"[#*]{0,6}(?:[A-Za-z][a-z]{2,}|[A-Z]{3,})(?:\.{1,3}|#?[01])?\*{0,3}")
_HEADING_WORD = rb"(?:sample|example|test|case|expected|copy|answer|ans|(?:std)?(?:in|out)(?:put)?)s?"
_HEADING = re.compile(rb"(?:%s {0,9}){1,4}|\^[ZD]" % _HEADING_WORD, re.IGNORECASE)
_MENTION = re.compile(rb"@[A-Za-z][a-z]{2,}")
_AFTER_NUMBERS = re.compile(rb"\d\s+\d{1,20}\s+([^\s\d]\S*|[01]+[.#]\S*)")
_IN_ARRAY = re.compile(rb"""\[ ?["']([^"'\s]{2,})["'][,\]]""")
_NUMBERS = re.compile(rb"\s*[-+]?\d+(?:\s+[-+]?\d+)*\s*")


def squeezed(text: bytes) -> bytes:
    return text.translate(None, SPACING)


def count_marks(text: bytes) -> int:
    return len(text) - len(text.translate(None, MARKS))


def like_numbers(text: bytes) -> bool:
    return bool(_NUMBERS.fullmatch(text))


def has_word(text: bytes) -> bool:
    return bool(_WORD.search(text))


def like_heading(text: bytes) -> bool:
    """The usual words around a sample, however capitalised or glued, or a console's mark for end of input."""
    return bool(_HEADING.fullmatch(text.strip()))


def begins_with_word(text: bytes) -> bool:
    """A capitalised word, or one in a script that has no tiles."""
    return like_capitalised_word(text.rstrip(b":")) or (not text[:1].isascii() and bool(_WORD.match(text)))


def like_capitalised_word(text: bytes) -> bool:
    return bool(_CAPITALISED.fullmatch(text.strip()))


def like_one_word(text: bytes) -> bool:
    word = text.strip()
    return bool(_ONE_WORD.fullmatch(word)) or (len(word) > 2 and word.isalpha() and like_heading(word))


def like_sentence(text: bytes) -> bool:
    """Several groups, such as `Sample Input` or `## Notes`, with nothing in them that only a row has."""
    groups = text.split()
    if len(groups) < 2 or not any(map(like_one_word, groups)):
        return False
    inner = [group.strip(b"#*").rstrip(b".") for group in groups]
    if evenly_spaced(text):
        return like_heading(text) or (like_capitalised_word(groups[0]) and all(map(bytes.isalpha, inner)))
    return 2 * count_marks(b"".join(inner)) < len(groups)


def evenly_spaced(text: bytes) -> bool:
    """One group of tiles, single tiles, or rows side by side."""
    return len(set(map(len, text.split()))) == 1


def like_row(text: bytes) -> bool:
    """Loosely, for a line that stands where a row might: it may be damaged."""
    tiles = text.translate(None, _UNCOUNTED)
    marks = count_marks(tiles)
    if has_word(text):
        return 4 * marks >= 3 * len(tiles)
    return b"@" in tiles or 0 < len(tiles.translate(None, b"01")) <= 2 * marks


def like_tiles(text: bytes) -> bool:
    return like_row(text) or (bool(_ANY_TILES.fullmatch(text)) and not like_one_word(text))


def like_board(text: bytes) -> bool:
    """Strictly, for a line anywhere: this is no heading, ruler or prose, and must not be passed over."""
    if not _ANY_TILES.fullmatch(text) or not evenly_spaced(text) or _MENTION.fullmatch(text.strip()):
        return False
    tiles = squeezed(text)
    if has_word(text):
        return b"@" in tiles and 2 * count_marks(tiles) >= len(tiles)
    kinds = sum(mark in tiles for mark in MARKS)
    starts = b"@" in tiles or (b"*" in tiles and b"X" in tiles) or b"0." in tiles or b"0#" in tiles
    return kinds > 1 or (starts and len(tiles) > 1 and not tiles.replace(b".", b"", 1).isdigit())


def like_case(text: bytes) -> bool:
    """A row, a header with its rows on the same line, or an array of rows."""
    return like_board(text) or any(map(like_board, _AFTER_NUMBERS.findall(text) + _IN_ARRAY.findall(text)))
