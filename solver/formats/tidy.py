"""Undoes what editors, pages and chats do to a text, whatever its format. No line changes its number.

The result is UTF-8 with three kinds of spacing: the space, LF and UNDECODED. Work is done a chunk at a time,
so that no single call keeps the window's thread waiting.
"""

import re
import unicodedata
from collections.abc import Iterator

from solver.watch import Watch

UNDECODED = b"\v"
"""Stands for bytes that did not decode. Python and `re` both count it as spacing."""
CHUNK = 1 << 16

_SAFE_CUT = re.compile(r"[\n .*@]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_LOOKALIKES = {"\n": "\x85\u2028\u2029", '"': "“”„", "'": "‘’", "-": "−–", "*": "∗", "\v": "\ufffd"}
_BLANKS = "\t\f\v\x1a"
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&nbsp;": " ", "&quot;": '"'}
_ESCAPED = "*#.^<>@$[]\"'-"
_FIRST_QUOTE = re.compile(rb"\n[ \v]{0,200}>")
_HEADER = re.compile(rb"\d[ \v]+\d{1,20}[ \v]+\d{1,20}[ \v]+\d.{0,4096}")
_LONE_QUOTE = re.compile(rb">(?<=[ \v]>)(?=\s)")


def tidy(text: str, watch: Watch) -> bytes:
    """Ends with a line break, whether or not `text` does."""
    chunks, start = [], 0
    while start < len(text):
        watch.check()
        cut = _SAFE_CUT.search(text, start + CHUNK, start + 2 * CHUNK)
        end = cut.end() if cut else start + 2 * CHUNK
        chunks.append(_tidy_chunk(text[start:end]))
        start = end
    return b"".join([*chunks, b"\n"])


def _tidy_chunk(text: str) -> bytes:
    text = text.replace("\0", "")
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
        for plain, lookalikes in _LOOKALIKES.items():
            for lookalike in lookalikes:
                text = text.replace(lookalike, plain)
    if "&" in text:
        for entity, plain in _ENTITIES.items():
            text = text.replace(entity, plain)
    if "\\" in text:
        for mark in _ESCAPED:
            text = text.replace("\\" + mark, mark)
    return text.encode(errors="replace")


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
