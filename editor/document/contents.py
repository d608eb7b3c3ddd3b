"""What a document holds and undo puts back: its cases, the current one, and its format."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from solver.formats import KEYMAZE, Format, format_holding
from solver.model import edits
from solver.model.puzzle import Puzzle


class Case(NamedTuple):
    puzzle: Puzzle
    typed: str | None = None
    """Text typed for it that does not read yet. The puzzle is then the last one that did."""


class Contents(QObject):
    changed = Signal()
    """`puzzle` or `format` is another one: an edit, a preview, or a different case."""
    case_shown = Signal()
    """A different case is current. Comes before `changed`."""
    exchanging = Signal(int, int, int)
    """From this index, so many cases are about to become so many."""
    exchanged = Signal(int, int, int)

    def __init__(self) -> None:
        super().__init__()
        # The two fields of each Case, in lists of their own, since most readers want only the puzzles.
        self.cases = [edits.blank(20, 20)]
        self.typed: list[str | None] = [None]
        self.index = 0
        self.chosen_format: Format | None = None
        """None for a new puzzle, until the person chooses a format or saves in one."""
        self._fitting_format = format_holding(self.cases)
        self._mistyped = 0
        self._preview: Puzzle | None = None

    @property
    def puzzle(self) -> Puzzle:
        """The current case as it looks now, with any drag that is under way."""
        return self._preview or self.cases[self.index]

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    @property
    def format(self) -> Format:
        """The document's own: the chosen one, or else one that holds every case."""
        return self.chosen_format or self._fitting_format

    @property
    def case_format(self) -> Format:
        """The format that words the current case: the document's, unless that cannot hold it."""
        return _format_for(self.puzzle, self.format)

    @property
    def first_mistyped(self) -> int | None:
        """The index of the first case whose typed text does not read."""
        if not self._mistyped:
            return None
        return next(index for index, text in enumerate(self.typed) if text is not None)

    def case_at(self, index: int) -> Case:
        return Case(self.cases[index], self.typed[index])

    def show_case(self, index: int) -> None:
        if index != self.index and 0 <= index < len(self.cases):
            self.index, self._preview = index, None
            self.case_shown.emit()
            self.changed.emit()

    def exchange(self, first: int, count: int, cases: Sequence[Case], show: int) -> None:
        """For undo commands. Everything else pushes a command."""
        same_case = show == self.index and count == len(cases) == 1
        puzzles, typed = [case.puzzle for case in cases], [case.typed for case in cases]
        self._exchange(first, count, puzzles, typed, show, same_case)

    def reformat(self, format: Format | None, puzzles: list[Puzzle]) -> None:
        """For undo commands. The cases stay the same ones, though the format may change their rules."""
        self.chosen_format, self._fitting_format = format, KEYMAZE
        self._exchange(0, len(puzzles), puzzles, self.typed, self.index, same_case=True)

    def _exchange(
        self,
        first: int,
        count: int,
        puzzles: list[Puzzle],
        typed: list[str | None],
        show: int,
        same_case: bool,
    ) -> None:
        """The one place where cases change."""
        span = slice(first, first + count)
        self.exchanging.emit(first, count, len(puzzles))
        self._mistyped += (len(typed) - typed.count(None)) - (count - self.typed[span].count(None))
        self.cases[span], self.typed[span] = puzzles, typed
        self.index, self._preview = show, None
        # A judge's format is kept while it fits, so that the rules do not flip under the person.
        fitting = self._fitting_format
        misfits = (puzzle for puzzle in puzzles if _format_for(puzzle, fitting) is not fitting)
        if not self.chosen_format and (not fitting.is_judge or any(misfits)):
            self._fitting_format = format_holding(self.cases)
        self.exchanged.emit(first, count, len(puzzles))
        if not same_case:
            self.case_shown.emit()
        self.changed.emit()


@lru_cache(maxsize=1)  # every panel asks, and the answer takes a pass over the board
def _format_for(puzzle: Puzzle, own: Format) -> Format:
    return KEYMAZE if own.refusal(puzzle) else own
