"""Undoes what editors, pages and chats do to a text, whatever its format. No line changes its number.

The result is UTF-8 with three kinds of spacing: the space, LF and UNDECODED. Work is done a chunk at a time,
so that no single call keeps the window's thread waiting.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from solver.support.watch import Watch

UNDECODED = b"\v"
"""Stands for bytes that did not decode. Python and `re` both count it as spacing."""
CHUNK = 1 << 16

_SAFE_CUTS = "\n .*@"
"""A chunk that ends in one of these splits no escape, entity or line ending."""
_ASCII = bytes(range(128))
_LOOKALIKES = {"\n": "\x85\u2028\u2029", '"': "“”„", "'": "‘’", "-": "−–", "*": "∗", "\v": "\ufffd"}
_BLANKS = "\t\f\v\x1a"
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&nbsp;": " ", "&quot;": '"'}
_ESCAPED = "*#.^<>@$[]\"'-\n"
_TAG = re.compile(r"</?(?:pre|code|br|p|div|span)(?:[ \v][^<>\n]{0,200})?/?>")
# A fence that shares its line with a row. One alone, or with a language's name, is text to skip.
_FENCE_BEFORE = re.compile(r"^( {0,200})`{1,3}(?=[^`\s])(?![A-Za-z][\w+#-]{0,20} {0,200}$)", re.MULTILINE)
_FENCE_AFTER = re.compile(r'(?<=[^`"\s])(?:`{1,3}|""") {0,200}$', re.MULTILINE)
_FIRST_QUOTE = re.compile(rb"\n[ \v]{0,200}>")
_HEADER = re.compile(rb"\d[ \v]+\d{1,20}[ \v]+\d{1,20}[ \v]+\d.{0,4096}")
_LONE_QUOTE = re.compile(rb">(?<=[ \v]>)(?=\s)")


def tidy(text: str, watch: Watch) -> bytes:
    """Ends with a line break, whether or not `text` does."""
    chunks, start = [], 0
    while start < len(text):
        watch.check()
        cuts = (text.find(mark, start + CHUNK, start + 2 * CHUNK) + 1 for mark in _SAFE_CUTS)
        end = next(filter(None, cuts), start + 2 * CHUNK)
        chunks.append(_tidy_chunk(text[start:end]))
        start = end
    return b"".join([*chunks, b"\n"])


def _tidy_chunk(text: str) -> bytes:
    """Each step is behind a search for one character, which costs next to nothing on a clean text."""
    text = text.replace("\0", "")
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for character in set(text.encode(errors="replace").translate(None, _ASCII).decode()):
            if (plain := _plain(character)) != character:
                text = text.replace(character, plain)
    if ">" in text:
        text = _TAG.sub(" ", text)
    if "`" in text or ('"' in text and '"""' in text):
        text = _FENCE_AFTER.sub("", _FENCE_BEFORE.sub(r"\1", text))
    if "&" in text:
        for entity, plain in _ENTITIES.items():
            text = text.replace(entity, plain)
    if "\\" in text:
        for mark in _ESCAPED:
            text = text.replace("\\" + mark, mark)
    return text.encode(errors="replace")


@lru_cache(1 << 16)
def _plain(character: str) -> str:
    """The ASCII that a character stands for, such as `@` for the wide `＠`, or else itself."""
    for plain, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return plain
    if unicodedata.category(character) == "Cf":  # zero-width spaces, direction marks and the like
        return ""
    plain = unicodedata.normalize("NFKC", character)
    return plain if plain.isascii() else character


def unquote(data: bytes, watch: Watch, *, mark_is_tile: bool) -> bytes:
    """Without Markdown's `> `. Where `>` is also a tile, a row loses only as many as its header has."""
    if b">" not in data or not any(map(_FIRST_QUOTE.search, _whole_lines(data, watch))):
        return data
    depth, joined = 9, True
    if mark_is_tile and (header := _HEADER.search(data, 0, CHUNK)):
        depth = data.count(b">", data.rfind(b"\n", 0, header.start()) + 1, header.start())
        joined = b"<" in header[0]
    if not depth:
        return data
    quote = re.compile(rb"\n(?:[ \v]{0,200}>){1,%d} ?" % depth)
    chunks = [quote.sub(b"\n", lines) for lines in _whole_lines(data, watch)]
    if joined:  # into one line after it was quoted, so that marks stand between the rows
        chunks = [_LONE_QUOTE.sub(b"", chunk) for chunk in chunks]
    return b"".join(chunks)[1:]


def _whole_lines(data: bytes, watch: Watch) -> Iterator[bytes]:
    """Chunks in which every line, the first too, comes after its line break, unless it is very long."""
    start = 0
    while start < len(data):
        watch.check()
        end = data.find(b"\n", start + CHUNK, start + 2 * CHUNK)
        end = end if end > 0 else start + 2 * CHUNK
        yield data[start:end] if start else b"\n" + data[:end]
        start = end


def shown(text: bytes) -> str:
    """A stretch of tidied text, as a person would know it again."""
    return text.decode(errors="replace").replace("\v", "\ufffd").strip()


def excerpt(text: str) -> str:
    """Short enough to quote in a message."""
    return text if len(text) <= 40 else text[:39] + "…"
