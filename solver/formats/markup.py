"""The text that a browser would show for a page, on the lines where the page has it."""

import re
from html.parser import HTMLParser
from typing import override

from solver.support.watch import Watch

_CHUNK = 1 << 14
_BLOCKS = {
    "br",
    "p",
    "div",
    "pre",
    "li",
    "tr",
    "td",
    "th",
    "dd",
    "dt",
    *(f"h{level}" for level in range(1, 7)),
}
_UNSEEN = ("script", "style")
_OPENING = re.compile(r"<(?:(?=[/!])|([A-Za-z][\w:-]*+)(?=\s*+/?>|\s++[\w:-]++\s*+=|[\w :-]*+>))?")


def page_text(page: str, watch: Watch) -> tuple[str, list[int]]:
    """Also lists the line breaks, counted from 0, that stand for a tag such as `<br>`."""
    closed = {"BR", *re.findall(r"</(\w+)", page)}

    def escaped(opening: re.Match[str]) -> str:
        """People leave a `<` unescaped in code and in rows, where `<A..*` or `<B>` is no tag."""
        name, after = opening[1], page[opening.end() : opening.end() + 1]
        is_tag = (name.islower() or name in closed) if name else after in ("/", "!")
        return opening[0] if is_tag else "&lt;" + (name or "")

    parser, source = _Parser(), _OPENING.sub(escaped, page)
    for start in range(0, len(source), _CHUNK):
        watch.check()
        parser.feed(source[start : start + _CHUNK])
    parser.close()
    return "".join(parser.pieces), parser.added_breaks


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.added_breaks: list[int] = []
        self._line = 1
        self._line_has_text = self._break_due = self._unseen = False

    @override
    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        self._unseen = tag in _UNSEEN
        if tag == "sup":
            self.handle_data("^")  # or 10<sup>3</sup> would be 103

    @override
    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        self._break_due |= tag in _BLOCKS

    @override
    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        first, *others = ("\n" * (self.getpos()[0] - self._line) + data).split("\n")
        if first.strip():
            if self._break_due and self._line_has_text:
                self.added_breaks.append(self._line - 1 + len(self.added_breaks))
                self.pieces.append("\n")
            self._line_has_text, self._break_due = True, False
        if others:
            self._line_has_text, self._break_due = bool(others[-1].strip()), False
        self._line += len(others)
        self.pieces.append("\n".join([first, *others]))
