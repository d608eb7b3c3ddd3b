"""The steps that undo knows: one case changed, cases exchanged for others, and a change of format.

Steps with the same `run` number, as of one burst of typing, merge into one.
"""

from compression import zstd
from typing import override

import numpy as np
from PySide6.QtGui import QUndoCommand

from editor.document.contents import Case, Contents
from solver.formats import Format
from solver.model.puzzle import Puzzle
from solver.support.language import tr

NO_RUN = -1


class Difference:
    """Turns either of two cases into the other. It keeps no board, so a stroke costs what it touched."""

    def __init__(self, before: Case, after: Case) -> None:
        self._before, self._after = _with_tiles(before, b""), _with_tiles(after, b"")
        self._changes = zstd.compress(_xor(before.puzzle.tiles, after.puzzle.tiles), 1)

    def forward(self, before: Case) -> Case:
        return self._rebuild(self._after, before)

    def backward(self, after: Case) -> Case:
        return self._rebuild(self._before, after)

    def _rebuild(self, wanted: Case, other: Case) -> Case:
        tiles = _xor(other.puzzle.tiles, zstd.decompress(self._changes))
        return _with_tiles(wanted, tiles[: wanted.puzzle.rows * wanted.puzzle.columns])


def _with_tiles(case: Case, tiles: bytes) -> Case:
    return case._replace(puzzle=case.puzzle._replace(tiles=tiles))


def _xor(one: bytes, other: bytes) -> bytes:
    size = max(len(one), len(other))
    left, right = (np.frombuffer(tiles.ljust(size, b"\0"), np.uint8) for tiles in (one, other))
    return (left ^ right).tobytes()


class Command(QUndoCommand):
    def __init__(self, contents: Contents, text: str, run: int = NO_RUN) -> None:
        super().__init__(text)
        self._contents, self._run = contents, run

    @override
    def id(self) -> int:
        return self._run


class EditCase(Command):
    def __init__(self, contents: Contents, text: str, after: Case, run: int = NO_RUN) -> None:
        super().__init__(contents, text, run)
        self._index = contents.index
        self._difference = Difference(contents.case_at(self._index), after)

    @override
    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, EditCase) or other._index != self._index:
            return False
        after = self._contents.case_at(self._index)
        before = self._difference.backward(other._difference.backward(after))
        self._difference = Difference(before, after)
        self.setObsolete(before == after)
        return True

    @override
    def redo(self) -> None:
        after = self._difference.forward(self._contents.case_at(self._index))
        self._contents.exchange(self._index, 1, [after], self._index)

    @override
    def undo(self) -> None:
        before = self._difference.backward(self._contents.case_at(self._index))
        self._contents.exchange(self._index, 1, [before], self._index)


class ExchangeCases(Command):
    """Adding, deleting and reordering: `count` cases from `first` on become `cases`."""

    def __init__(
        self, contents: Contents, text: str, first: int, count: int, cases: list[Case], then_show: int
    ) -> None:
        super().__init__(contents, text)
        self._first = first
        self._old, self._new = [contents.case_at(index) for index in range(first, first + count)], cases
        self._shown_before, self._shown_after = contents.index, then_show

    @override
    def redo(self) -> None:
        self._contents.exchange(self._first, len(self._old), self._new, self._shown_after)

    @override
    def undo(self) -> None:
        self._contents.exchange(self._first, len(self._new), self._old, self._shown_before)


class ChangeFormat(Command):
    def __init__(self, contents: Contents, format: Format, puzzles: list[Puzzle], run: int = NO_RUN) -> None:
        super().__init__(contents, tr("Format"), run)
        self._before, self._after = (contents.chosen_format, list(contents.cases)), (format, puzzles)

    @override
    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, ChangeFormat):
            return False
        self._after = other._after
        self.setObsolete(self._before == self._after)
        return True

    @override
    def redo(self) -> None:
        self._contents.reformat(*self._after)

    @override
    def undo(self) -> None:
        self._contents.reformat(*self._before)
