"""Undoes what editors, pages and chats do to a text, whatever its format. No line changes its number.

The result is UTF-8 with three kinds of spacing: the space, LF and UNDECODED. Work is done a chunk at a time,
so that no single call keeps the window's thread waiting. Each step is behind a search for one character,
which costs next to nothing on a clean text, and its pattern is compiled only then.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from io import BytesIO

from solver.support.watch import Watch

UNDECODED = b"\v"
"""Stands for a byte that did not decode. Python and `re` both count it as spacing."""
CHUNK = 1 << 16

_SAFE_CUTS = "\n .*@"
"""A chunk that ends in one of these splits no escape or line ending."""
_ASCII = bytes(range(128))
_LOOKALIKES = {
    "\n": "\x85\u2028\u2029",
    '"': "“”„",
    "'": "‘’",
    "-": "−–",
    "*": "∗",
    "\v": "\ufffd",
    "...": "…",
}
_BLANKS = "\t\f\v\x1a"
_ESCAPED = "*#.^<>@$[]\"'-\n"
_MARKUP = r"</\w+>|<br\b|&#?\w+;"
_CODE_MARKS = rb'(?m)^([ >]*```+ *(?:[A-Za-z][\w+#-]*)? *$)|`+|"""' + rb"|'''"
"""A fence on a line of its own is kept, as text to skip."""
_QUOTED_HEADER = rb"""["'] *\d+(?: +\d+)+ *(?:["']|\\n)|["']goal:"""
_QUOTES = rb"""(?:\\r)?\\n|(?:\[ *)?["'](?: *[,+;\])])*"""
_WRAPPED_HEADER = (
    rb"[ \v]*+(?:((?:[>/] ?)*[>/]).*[^A-Z.*@<>\s]"  # in a line that is no row of jewels
    rb"|([#*;%|]+|--?(?= ))[ \v]*(?:\d+(?:[ \v]+\d+)+[ \v|]*$|goal:))"
)


class Text:
    def __init__(self, raw: str, watch: Watch) -> None:
        self.raw, self.watch = raw, watch
        self._added_breaks: list[int] = []
        self._unwrapped: dict[bool, bytes] = {}
        hinted = "/" in raw or "&" in raw or ("r" in raw and "<" in raw)
        # In our own format, a case's name may look like a tag.
        self.is_markup = hinted and not raw.startswith("keymaze ") and bool(re.search(_MARKUP, raw))
        if self.is_markup:
            from solver.formats.markup import page_text  # late, since few texts need it

            raw, self._added_breaks = page_text(re.sub("\r\n?", "\n", raw), watch)
        self.data = _joined(map(_tidy_chunk, self._chunks(raw)))
        """Ends with a line break, whether or not `raw` does."""

    def line_numbers(self, data: bytes, offsets: Iterable[int]) -> list[int]:
        """For rising offsets into `data`, which is this text, unwrapped or not."""
        numbers, breaks, before = [], 0, 0
        for offset in offsets:
            breaks += data.count(b"\n", before, offset)
            numbers.append(1 + breaks - bisect_left(self._added_breaks, breaks))
            before = offset
        return numbers

    @cached_property
    def raw_lines(self) -> list[str]:
        return re.split("\r\n|[\r\n\x85\u2028\u2029]", self.raw)

    def unwrapped(self, quote_is_tile: bool) -> bytes:
        """Without the marks of quotation, comment or code. Where `>` is a tile too, a row keeps its own."""
        data = self.data
        if not any(mark in data for mark in (b">", b"/", b"`", b'"', b"'")) and not self._may_have_marks:
            return data
        key = quote_is_tile and b">" in data
        if key not in self._unwrapped:
            self._unwrapped[key] = _joined(self._unwrap(key), b"")
        return self._unwrapped[key]

    @cached_property
    def _may_have_marks(self) -> bool:
        """A mark that is also a tile counts only where it wraps a header near the top of the text."""
        top = self.data[:CHUNK]
        return any(mark in top for mark in (b"# ", b"* ", b"- ", b";", b"%", b"|"))

    def _unwrap(self, quote_is_tile: bool) -> Iterator[bytes]:
        data, header, mark, start = self.data, re.compile(_WRAPPED_HEADER), b"", 0
        never_tiles = rb"(?m)^[ \v]*//+" if quote_is_tile else rb"(?m)^(?:[ \v]*(?:>|//+))+| >(?= )"
        above = b""
        quoted = re.search(_QUOTED_HEADER, data[: 4 * CHUNK])
        while start < len(data):
            self.watch.check()
            end = data.find(b"\n", start + CHUNK, start + 2 * CHUNK) + 1 or start + 2 * CHUNK
            chunk, start = data[start:end], end
            if any(mark in chunk for mark in b"`\"'"):
                chunk = re.sub(_CODE_MARKS, rb"\1", chunk)
            if quoted:
                chunk = re.sub(_QUOTES, b" ", chunk)
            if any(mark in chunk for mark in b">/"):
                chunk = re.sub(never_tiles, b"", chunk)
            lines = chunk.split(b"\n")
            for index, line in enumerate(lines):
                if line.strip() and not (mark and line.lstrip().startswith(mark)):
                    wrapped = header.match(line)
                    mark = wrapped[1] or wrapped[2] if wrapped else b""
                    if mark == b"#" and len(line.strip()) == len(above):
                        mark = b""  # below a line as long, `# 1 1` is a row of spaced tiles
                above = line.strip() or above
                if mark:
                    lines[index] = line.replace(mark, b"", 1).rstrip(b" |")
            yield b"\n".join(lines)

    def _chunks(self, text: str) -> Iterator[str]:
        start = 0
        while start < len(text):
            self.watch.check()
            cuts = (text.find(mark, start + CHUNK, start + 2 * CHUNK) + 1 for mark in _SAFE_CUTS)
            end = next(filter(None, cuts), start + 2 * CHUNK)
            yield text[start:end]
            start = end


def _joined(chunks: Iterable[bytes], ending: bytes = b"\n") -> bytes:
    whole = BytesIO()  # which, unlike `join`, never holds the text twice
    whole.writelines(chunks)
    whole.write(ending)
    return whole.getvalue()


def _tidy_chunk(text: str) -> bytes:
    for blank in _BLANKS:
        if blank in text:
            text = text.replace(blank, " ")
    if "\0" in text:
        text = text.replace("\0", "")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for character in set(text.encode(errors="replace").translate(None, _ASCII).decode()):
            if (plain := _plain(character)) != character:
                text = text.replace(character, plain)
    if "\\" in text:
        for mark in _ESCAPED:
            text = text.replace("\\" + mark, mark)
    return text.encode(errors="replace")


@lru_cache(1 << 16)
def _plain(character: str) -> str:
    """The ASCII that a character is another width of, such as `@` for `＠`, or else itself."""
    for plain, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return plain
    if (category := unicodedata.category(character)) in ("Cf", "Zs"):  # Cf has no width
        return " " * (category == "Zs")
    if unicodedata.decomposition(character).startswith(("<wide>", "<small>")):
        return unicodedata.normalize("NFKC", character)
    return character


def shown(text: bytes) -> str:
    """A stretch of tidied text, as a person would know it again."""
    return text.decode(errors="replace").replace("\v", "\ufffd").strip()


def excerpt(text: str) -> str:
    """Short enough to quote in a message."""
    return text if len(text) <= 40 else text[:39] + "…"
