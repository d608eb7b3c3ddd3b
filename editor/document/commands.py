"""The two steps that undo knows: one case changed, or cases exchanged for others."""

import zlib
from typing import TYPE_CHECKING, override

import numpy as np
from PySide6.QtGui import QUndoCommand

from solver.model.puzzle import Puzzle

if TYPE_CHECKING:
    from editor.document.document import Document


type Unread = dict[int, str]
"""By case, typed text that does not read yet. Undo shares it, so it is never changed in place."""


class Difference:
    """Turns either of two puzzles into the other. It keeps no board, so a stroke costs what it touched."""

    def __init__(self, before: Puzzle, after: Puzzle) -> None:
        self._before, self._after = before._replace(tiles=b""), after._replace(tiles=b"")
        self._changes = zlib.compress(_xor(before.tiles, after.tiles), 1)

    def forward(self, before: Puzzle) -> Puzzle:
        return self._rebuild(self._after, before)

    def backward(self, after: Puzzle) -> Puzzle:
        return self._rebuild(self._before, after)

    def _rebuild(self, wanted: Puzzle, other: Puzzle) -> Puzzle:
        tiles = _xor(other.tiles, zlib.decompress(self._changes))
        return wanted._replace(tiles=tiles[: wanted.rows * wanted.columns])


def _xor(one: bytes, other: bytes) -> bytes:
    size = max(len(one), len(other))
    left, right = (np.frombuffer(tiles.ljust(size, b"\0"), np.uint8) for tiles in (one, other))
    return (left ^ right).tobytes()


class EditCase(QUndoCommand):
    """Steps with the same `run` number, as of one burst of typing, merge into one."""

    def __init__(self, document: Document, text: str, after: Puzzle, run: int, unread: Unread) -> None:
        super().__init__(text)
        self._unread_before, self._unread_after = document.unread, unread
        self._document, self._index, self._run = document, document.index, run
        self._difference = Difference(document.cases[self._index], after)

    @override
    def id(self) -> int:
        return self._run

    @override
    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, EditCase) or other._index != self._index:
            return False
        after = self._document.cases[self._index]
        self._difference = Difference(self._difference.backward(other._difference.backward(after)), after)
        self._unread_after = other._unread_after
        return True

    @override
    def redo(self) -> None:
        after = self._difference.forward(self._document.cases[self._index])
        self._document.exchange(self._index, 1, [after], self._index, self._unread_after)

    @override
    def undo(self) -> None:
        before = self._difference.backward(self._document.cases[self._index])
        self._document.exchange(self._index, 1, [before], self._index, self._unread_before)


class ExchangeCases(QUndoCommand):
    """Adding, deleting and reordering: `count` cases from `first` on become `cases`."""

    def __init__(
        self,
        document: Document,
        text: str,
        first: int,
        count: int,
        cases: list[Puzzle],
        then_show: int,
        unread: Unread,
    ) -> None:
        super().__init__(text)
        self._document, self._first = document, first
        self._old, self._new = document.cases[first : first + count], cases
        self._shown_before, self._shown_after = document.index, then_show
        self._unread_before, self._unread_after = document.unread, unread

    @override
    def redo(self) -> None:
        self._document.exchange(self._first, len(self._old), self._new, self._shown_after, self._unread_after)

    @override
    def undo(self) -> None:
        self._document.exchange(
            self._first, len(self._new), self._old, self._shown_before, self._unread_before
        )
