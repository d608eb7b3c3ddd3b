"""The open file: every way to edit it, its undo history, and whether it is saved."""

from collections.abc import Callable
from itertools import chain, count
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack

from editor.document.commands import ChangeFormat, Command, EditCase, ExchangeCases
from editor.document.contents import Case, Contents
from editor.document.source import Source
from solver.formats import KEYMAZE, Format, Reading
from solver.model import edits
from solver.model.puzzle import JEWELS, Puzzle
from solver.model.shapes import Box
from solver.support.language import tr

_RELOAD_UNDO_BYTES = 2**23
_CASE_BYTES = 200


class _Run(NamedTuple):
    """Like edits with nothing between them, which make one undo step."""

    text: str
    number: int
    originals: list[Puzzle]


class Document(Contents):
    source_changed = Signal()
    lock_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.history = QUndoStack(self)
        self.source = Source()
        self.saved: list[Puzzle] | None = list(self.cases)
        self.locked = False
        """No edit, preview, undo or redo has any effect. Cases can still be shown, saved and loaded."""
        self._expected: dict[Format, dict[Puzzle, str]] = {}
        self._run: _Run | None = None
        self._run_numbers = count()
        self.case_shown.connect(self.end_run)
        self.history.indexChanged.connect(self.end_run)

    @property
    def edited(self) -> bool:
        reformatted = self.source.path is not None and self.format is not self.source.format
        return self.cases != self.saved or self.first_mistyped is not None or reformatted

    @property
    def modified(self) -> bool:
        """Closing now would lose something."""
        return self.edited or self.source.lost

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def expected(self) -> dict[Puzzle, str]:
        """The answers of a sample output that came with the cases, as `format.answer` words them."""
        return self._expected.get(self.format, {})

    def expect(self, reading: Reading) -> None:
        if reading.expected:
            answers = zip(reading.puzzles, reading.expected, strict=False)
            self._expected.setdefault(reading.format, {}).update(answers)
            self.changed.emit()

    def load(
        self,
        cases: list[Puzzle],
        source: Source,
        index: int = 0,
        saved: bool = True,
        typed: list[str | None] | None = None,
        format: Format | None = None,
    ) -> None:
        typed = typed or [None] * len(cases)
        self.history.clear()
        self.source, self.saved = source, list(cases) if saved else None
        self.chosen_format, self._fitting_format, self._expected = format or source.format, KEYMAZE, {}
        self._exchange(0, len(self.cases), cases, typed, min(index, len(cases) - 1), same_case=False)
        self.source_changed.emit()

    def reload(self, cases: list[Puzzle], source: Source) -> None:
        """Another program changed the file. Undo brings back what it replaced, unless that is huge."""
        sizes = (len(puzzle.tiles) + _CASE_BYTES for puzzle in chain(self.cases, cases))
        if sum(sizes) > _RELOAD_UNDO_BYTES:
            self.load(cases, source, self.index)
            return
        text, shown = tr("Reload"), min(self.index, len(cases) - 1)
        self.history.beginMacro(text)
        self.history.push(ExchangeCases(self, text, 0, len(self.cases), list(map(Case, cases)), shown))
        self.adopt_format(source.format or self.format)
        self.history.endMacro()
        self._expected = {}
        self.mark_saved(list(cases), source)

    def mark_saved(self, cases: list[Puzzle] | None, source: Source) -> None:
        """The file now holds `cases`; None if nobody knows what it holds."""
        self.end_run()
        self.saved, self.source = cases, source
        self.source_changed.emit()
        self.changed.emit()

    def adopt_format(self, format: Format) -> None:
        """Its file is now in this format. No puzzle changes, so the lock does not apply."""
        if self.chosen_format is None:
            self.reformat(format, list(self.cases))
        elif format is not self.format:
            self.history.push(ChangeFormat(self, format, list(self.cases)))

    def drop_typed_text(self) -> None:
        """Of the current case. No puzzle changes, so the lock does not apply."""
        self.history.push(EditCase(self, tr("Typing"), Case(self.cases[self.index])))

    def set_locked(self, locked: bool) -> None:
        if locked != self.locked:
            self.preview(None)
            self.locked = locked
            self.lock_changed.emit()

    @property
    def can_undo(self) -> bool:
        return not self.locked and self.history.canUndo()

    @property
    def can_redo(self) -> bool:
        return not self.locked and self.history.canRedo()

    def undo(self) -> None:
        if self.can_undo:
            self.history.undo()

    def redo(self) -> None:
        if self.can_redo:
            self.history.redo()

    def preview(self, puzzle: Puzzle | None) -> None:
        """Show a drag's effect without recording it; None goes back to the case as it stands."""
        shown, self._preview = self.puzzle, None if self.locked else puzzle
        if self.puzzle != shown:
            self.changed.emit()

    def edit(self, text: str, puzzle: Puzzle) -> None:
        if puzzle == self.cases[self.index]:
            self.preview(None)
        else:
            self._push(EditCase(self, text, Case(puzzle)))

    def adjust(self, text: str, change: Callable[[Puzzle], Puzzle]) -> None:
        """An edit by a field that steps. A run of them changes the puzzle as it was before the first."""
        run = self._run_of(text, [self.cases[self.index]])
        puzzle = change(run.originals[0])
        if puzzle != self.cases[self.index]:
            self._push(EditCase(self, text, Case(puzzle), run.number), run)

    def resize(self, rows: int, columns: int) -> None:
        """Growing again brings back what the same run of sizes cropped."""
        self.adjust(tr("Resize"), lambda puzzle: edits.reframe(puzzle, Box(0, 0, rows, columns)))

    def retype(self, typed: Puzzle | str) -> None:
        """The current case was typed anew; as text, if it does not read."""
        before, run = self.case_at(self.index), self._run_of(tr("Typing"), [])
        after = Case(before.puzzle, typed) if isinstance(typed, str) else Case(typed)
        if after != before:
            self._push(EditCase(self, run.text, after, run.number), run)

    def change_format(self, format: Format) -> None:
        """Each case takes the goal, limit and jewel value that the format dictates. Its tiles stay."""
        if format is not self.chosen_format:
            run = self._run_of(tr("Format"), list(self.cases))
            puzzles = [_under_rules_of(format, puzzle) for puzzle in run.originals]
            self._push(ChangeFormat(self, format, puzzles, run.number), run)

    def end_run(self) -> None:
        self._run = None

    def rename_case(self, name: str) -> None:
        puzzle, typed = self.case_at(self.index)
        if (name := " ".join(name.split())) != puzzle.name:
            self._push(EditCase(self, tr("Rename Case"), Case(puzzle._replace(name=name), typed)))

    def replace_case(self, text: str, puzzles: list[Puzzle]) -> None:
        self._push(ExchangeCases(self, text, self.index, 1, list(map(Case, puzzles)), self.index))

    def add_cases(self, text: str, puzzles: list[Puzzle]) -> None:
        """After the current one. The first of them is shown."""
        if puzzles:
            self._push(ExchangeCases(self, text, self.index + 1, 0, list(map(Case, puzzles)), self.index + 1))

    def add_case(self) -> None:
        like = self.cases[self.index]
        case = edits.blank(like.rows, like.columns)._replace(goal=like.goal, max_steps=like.max_steps)
        self.add_cases(tr("Add Case"), [case])

    def duplicate_case(self) -> None:
        self.add_cases(tr("Duplicate Case"), [self.cases[self.index]])

    def delete_case(self) -> None:
        if len(self.cases) > 1:
            then_show = min(self.index, len(self.cases) - 2)
            self._push(ExchangeCases(self, tr("Delete Case"), self.index, 1, [], then_show))

    def move_case(self, to: int) -> None:
        if to != self.index and 0 <= to < len(self.cases):
            first, last = sorted((self.index, to))
            cases = [self.case_at(index) for index in range(first, last + 1)]
            cases.insert(to - first, cases.pop(self.index - first))
            self._push(ExchangeCases(self, tr("Move case"), first, len(cases), cases, to))

    def _run_of(self, text: str, originals: list[Puzzle]) -> _Run:
        if self._run and self._run.text == text:
            return self._run
        return _Run(text, next(self._run_numbers), originals)

    def _push(self, command: Command, run: _Run | None = None) -> None:
        if self.locked:
            self.changed.emit()  # so that a field which shows the refused value goes back
        else:
            self.history.push(command)
            self._run = run


def _under_rules_of(format: Format, puzzle: Puzzle) -> Puzzle:
    if puzzle.goal not in format.goals:
        puzzle = puzzle._replace(goal=format.goals[0])
    if puzzle.max_steps is not None and format.limit_name is None:
        puzzle = puzzle._replace(max_steps=None)
    if puzzle.max_steps is None and format.needs_limit and format.bounds.limits:
        puzzle = puzzle._replace(max_steps=format.max_steps(format.bounds.limits[-1]))
    if format.jewel_value:
        for jewel in puzzle.present(JEWELS[: len(puzzle.values)]):
            puzzle = edits.with_value(puzzle, jewel, format.jewel_value)
    return puzzle
