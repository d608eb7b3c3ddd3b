"""The open file: its cases, the one being edited, and the undo history."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from editor.document.commands import EditCase, ExchangeCases, Unread
from editor.document.source import Source
from solver.formats import FORMATS, Format, first_holding
from solver.model import edits
from solver.model.puzzle import Puzzle
from solver.support.language import tr


class Document(QObject):
    changed = Signal()
    """`puzzle` is another one: an edit, a preview, or a different case."""
    case_shown = Signal()
    """A different case is current. Comes before `changed`."""
    exchanging = Signal(int, int, int)
    """From this index, so many cases are about to become so many."""
    exchanged = Signal(int, int, int)
    source_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.history = QUndoStack(self)
        self.source = Source()
        self.cases = [edits.blank(20, 20)]
        self.index = 0
        self.saved: list[Puzzle] | None = list(self.cases)
        self.unread: Unread = {}
        self._preview: Puzzle | None = None

    @property
    def puzzle(self) -> Puzzle:
        """The current case as it looks now, with any drag that is under way."""
        return self._preview or self.cases[self.index]

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    @property
    def edited(self) -> bool:
        return self.cases != self.saved or bool(self.unread)

    @property
    def modified(self) -> bool:
        """Closing now would lose something."""
        return self.edited or self.source.lost

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def format(self) -> Format:
        """The format that the current case is shown in."""
        return _format_of(self.puzzle, self.source.format)

    def load(
        self,
        cases: list[Puzzle],
        source: Source,
        index: int = 0,
        saved: bool = True,
        unread: Unread | None = None,
    ) -> None:
        self.history.clear()
        self.source, self.saved = source, list(cases) if saved else None
        self.exchange(0, len(self.cases), cases, min(index, len(cases) - 1), unread or {}, fresh=True)
        self.source_changed.emit()

    def mark_saved(self, cases: list[Puzzle] | None, source: Source) -> None:
        """The file now holds `cases`; None if nobody knows what it holds."""
        self.saved, self.source = cases, source
        self.source_changed.emit()
        self.changed.emit()

    def show_case(self, index: int) -> None:
        if index != self.index and 0 <= index < len(self.cases):
            self.index, self._preview = index, None
            self.case_shown.emit()
            self.changed.emit()

    def preview(self, puzzle: Puzzle | None) -> None:
        """Show a drag's effect without recording it; None goes back to the case as it stands."""
        shown, self._preview = self.puzzle, puzzle
        if self.puzzle != shown:
            self.changed.emit()

    def edit(self, text: str, puzzle: Puzzle) -> None:
        if puzzle == self.cases[self.index]:
            self.preview(None)
        else:
            self.history.push(EditCase(self, text, puzzle, -1, self._unread_elsewhere()))

    def retype(self, run: int, typed: Puzzle | str) -> None:
        """The current case was typed anew; as text, if it does not read."""
        case, unread = self.cases[self.index], self._unread_elsewhere()
        if isinstance(typed, str):
            unread[self.index] = typed
            typed = case
        if (typed, unread) != (case, self.unread):
            self.history.push(EditCase(self, tr("Typing"), typed, run, unread))

    def _unread_elsewhere(self) -> Unread:
        return {case: text for case, text in self.unread.items() if case != self.index}

    def replace_cases(
        self, text: str, first: int, count: int, cases: list[Puzzle], then_show: int, were: Sequence[int] = ()
    ) -> None:
        """Unread text stays with its case. `were` has the old indexes of cases that only move."""
        places = [*range(first), *(were or [-1] * len(cases)), *range(first + count, len(self.cases))]
        unread = {new: self.unread[old] for new, old in enumerate(places) if old in self.unread}
        self.history.push(ExchangeCases(self, text, first, count, cases, then_show, unread))

    def add_case(self) -> None:
        like = self.cases[self.index]
        case = edits.blank(like.rows, like.columns)._replace(goal=like.goal, max_steps=like.max_steps)
        self.replace_cases(tr("Add Case"), self.index + 1, 0, [case], self.index + 1)

    def duplicate_case(self) -> None:
        self.replace_cases(tr("Duplicate Case"), self.index + 1, 0, [self.cases[self.index]], self.index + 1)

    def delete_case(self) -> None:
        if len(self.cases) > 1:
            self.replace_cases(tr("Delete Case"), self.index, 1, [], min(self.index, len(self.cases) - 2))

    def move_case(self, to: int) -> None:
        if to == self.index or not 0 <= to < len(self.cases):
            return
        first, last = sorted((self.index, to))
        order = list(range(first, last + 1))
        order.insert(to - first, order.pop(self.index - first))
        self.replace_cases(tr("Move case"), first, len(order), [self.cases[old] for old in order], to, order)

    def exchange(
        self,
        first: int,
        count: int,
        cases: list[Puzzle],
        show: int,
        unread: Unread,
        fresh: bool = False,
    ) -> None:
        """The one place where cases change. Undo commands call it; everything else pushes a command."""
        same_case = not fresh and show == self.index and count == len(cases) == 1
        self.exchanging.emit(first, count, len(cases))
        self.cases[first : first + count] = cases
        self.index, self.unread, self._preview = show, unread, None
        self.exchanged.emit(first, count, len(cases))
        if not same_case:
            self.case_shown.emit()
        self.changed.emit()


@lru_cache(maxsize=1)  # every panel asks, and the answer takes a pass over the board
def _format_of(puzzle: Puzzle, own: Format | None) -> Format:
    if own is None:
        return first_holding([puzzle])
    return FORMATS["keymaze"] if own.refusal(puzzle) else own
