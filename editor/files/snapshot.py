"""A document as a recovery copy has it: lines of JSON, a header and then one case each.

That holds whatever the editor can, and a damaged line costs only its own case.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from editor.document.contents import Case
from editor.document.document import Document
from editor.document.source import Source
from solver.formats import FORMATS, Format
from solver.model.puzzle import JEWELS, LETTERS, MAX_NUMBER, MAX_SIDE, Goal, Puzzle
from solver.model.tiles import KINDS
from solver.support.language import tr
from solver.support.watch import Watch

VERSION = 2

_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
_PLAIN_TILES = bytes(tile for kind in KINDS if kind.tiles != JEWELS for tile in kind.tiles)


class Unreadable(Exception):
    """Nothing can be recovered. Its text says why."""


class Snapshot(NamedTuple):
    source: Source
    format: Format | None
    puzzles: list[Puzzle]
    typed: list[str | None]
    index_shown: int = 0
    damage: str = ""
    """What could not be read back, as a sentence."""

    @classmethod
    def of(cls, document: Document) -> Snapshot:
        cases, typed = list(document.cases), list(document.typed)
        return cls(document.source, document.chosen_format, cases, typed, document.index)

    def encode(self, watch: Watch) -> bytes:
        source = self.source
        header = {
            "version": VERSION,
            "cases": len(self.puzzles),
            "index": self.index_shown,
            **source._asdict(),
            "path": source.path and str(source.path),
            "format": source.format and source.format.name,
            "chosen_format": self.format and self.format.name,
        }
        lines = [json.dumps(header)]
        for puzzle, typed in zip(self.puzzles, self.typed, strict=True):
            watch.check()
            fields = {"tiles": puzzle.tiles.decode("latin-1"), "goal": puzzle.goal.value, "typed": typed}
            lines.append(json.dumps(puzzle._asdict() | fields))
        return "\n".join(lines).encode()

    @classmethod
    def decode(cls, lines: Iterable[bytes], watch: Watch) -> Snapshot:
        """Everything that can be read. Raises Unreadable if that is no case at all."""
        lines = iter(lines)
        line = next(lines, b"")
        header, cases, listed = _header(line), [], 0
        for listed, line in enumerate(lines, 1):
            watch.check()
            with suppress(*_DAMAGE):
                cases.append(_case(json.loads(line), header.unread.get(listed - 1) if header else None))
        if not cases:
            name = header.source.name if header else tr("Untitled")
            raise Unreadable(tr("It was a copy of {name}, and no case in it can be read.", name=name))
        puzzles, typed = [case.puzzle for case in cases], [case.typed for case in cases]
        read = len(cases)
        if header is None:
            damage = tr("The file's name and format were lost, and perhaps some of its cases.")
            return cls(Source(), None, puzzles, typed, 0, damage)
        if header.cases is not None and read < header.cases:
            damage = tr("Only {count} of its {total} cases can be read.", count=read, total=header.cases)
        elif header.cases is None and (read < listed or read <= header.index_shown or line.endswith(b"\n")):
            damage = tr("Some of its cases were lost. Cases that can be read: {count}.", count=read)
        else:
            return cls(header.source, header.format, puzzles, typed, header.index_shown)
        # With no path, so that Save cannot put these few cases over a file that has them all.
        title = tr("Part of {name}", name=Path(header.source.name).stem)
        return cls(Source(format=header.source.format, title=title), header.format, puzzles, typed, 0, damage)


class _Header(NamedTuple):
    source: Source
    format: Format | None
    index_shown: int
    cases: int | None
    """Version 1 did not count them."""
    unread: dict[int, str]
    """Where version 1 kept typed text, by the index of its case."""


def _header(line: bytes) -> _Header | None:
    with suppress(*_DAMAGE):
        fields = json.loads(line)
        if fields["version"] > VERSION:
            raise Unreadable(tr("It was made by a newer Keymaze."))
        source = Source(
            Path(fields["path"]) if fields["path"] else None,
            FORMATS.get(fields["format"]),
            str(fields["digest"]),
            bool(fields["has_other_text"]),
            bool(fields["lost"]),
            str(fields["title"]),
        )
        format = FORMATS.get(fields.get("chosen_format", fields["format"]))
        cases = int(fields["cases"]) if "cases" in fields else None
        return _Header(source, format, max(int(fields["index"]), 0), cases, dict(fields.get("unread", ())))
    return None


def _case(fields: dict[str, Any], typed: str | None) -> Case:
    rows, columns, limit = fields["rows"], fields["columns"], fields["max_steps"]
    tiles, values = fields["tiles"].encode("latin-1"), tuple(fields["values"])
    name, typed = fields.get("name", ""), fields.get("typed", typed)
    if not (
        all(isinstance(side, int) and 1 <= side <= MAX_SIDE for side in (rows, columns))
        and len(tiles) == rows * columns
        and len(values) <= LETTERS
        and all(isinstance(value, int) and 0 <= value <= MAX_NUMBER for value in values)
        and not tiles.translate(None, _PLAIN_TILES + bytes(JEWELS[: len(values)]))
        and (limit is None or (isinstance(limit, int) and -1 <= limit <= MAX_NUMBER))
        and isinstance(name, str)
        and isinstance(typed, str | None)
    ):
        raise ValueError
    return Case(Puzzle(rows, columns, tiles, values, limit, Goal(fields["goal"]), name), typed)
