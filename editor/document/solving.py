"""Keeps the answers up with the document: the current case at once, and the other cases in idle time."""

import time
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.document.document import Document
from editor.painting.lanes import Lanes
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import Puzzle
from solver.model.route import Route
from solver.search import solve
from solver.support.watch import Watch

_BATCH_CASES = 200
_BATCH_SECONDS = 0.05

_searches_run: set[str] = set()


class Result(NamedTuple):
    outcome: Outcome
    lanes: Lanes | None
    seconds: float
    first_run: bool
    """This search had not run before, so `seconds` includes loading or compiling it."""


class Solving(QObject):
    changed = Signal()
    answered = Signal()
    """More of the case list is known."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.result: Result | None = None
        """Of the puzzle on screen, and never of an earlier one."""
        self.stale_lanes: Lanes | None = None
        self.answers: dict[Puzzle, Outcome] = {}
        self.worker = Worker(self)
        self._document = document
        self._puzzle: Puzzle | None = None
        self._on_screen = range(0)
        self._swept = 0
        self._stopped = False
        self._list_worker = Worker(self)
        self._idle = one_shot(self, 0, self._solve_listed)
        document.case_shown.connect(self._forget_route)
        document.exchanging.connect(self._forget_answers)

    @property
    def busy(self) -> bool:
        return self.worker.busy

    def follow(self) -> None:
        """Solve the document's puzzle, unless that is the one in hand."""
        if self._document.puzzle != self._puzzle:
            self.restart()
        else:
            self._remember()

    def restart(self) -> None:
        self._puzzle = puzzle = self._document.puzzle
        self._stopped = False
        if self.result:
            self.stale_lanes, self.result = self.result.lanes, None
        if puzzle.is_draft:
            self.worker.cancel()
            self.stale_lanes = None
        else:
            self.worker.start(partial(_solve, puzzle), self._finish)
        # The list waits, so that it does not compete with a drag or with the first compile.
        self._idle.start(3000 if self.busy else 100)
        self.changed.emit()

    def cancel(self) -> bool:
        """Stop every search. Says if one was running."""
        was_busy = self.busy or self._list_worker.busy
        self._stopped, self.stale_lanes = True, None
        self.worker.cancel()
        self._list_worker.cancel()
        self.changed.emit()
        return was_busy

    def prefer(self, on_screen: range) -> None:
        """These rows of the case list come first."""
        if on_screen != self._on_screen:
            self._on_screen = on_screen
            if not self.busy and self._unanswered(on_screen):
                self._list_worker.cancel()
                self._idle.start(0)

    def _finish(self, result: Result) -> None:
        self.result, self.stale_lanes = result, None
        self._remember()
        self.changed.emit()

    def _remember(self) -> None:
        if self.result and not self._document.previewing:
            self.answers[self._document.puzzle] = self.result.outcome
            self.answered.emit()
            self._idle.start(100)

    def _forget_route(self) -> None:
        self._puzzle = self.result = self.stale_lanes = None

    def _forget_answers(self, first: int, count: int, _added: int) -> None:
        leaving = self._document.cases[first : first + count]
        for puzzle in leaving:
            self.answers.pop(puzzle, None)
        self._swept = 0
        self._list_worker.cancel()

    def _unanswered(self, indexes: Iterable[int]) -> list[Puzzle]:
        cases, busy_with = self._document.cases, self._puzzle if self.busy else None
        listed = (cases[index] for index in indexes if index < len(cases))
        waiting = (
            case for case in listed if case not in self.answers and case != busy_with and not case.is_draft
        )
        return list(islice(waiting, _BATCH_CASES))

    def _solve_listed(self) -> None:
        if self._stopped or self._list_worker.busy:
            return
        cases = self._document.cases
        while self._swept < len(cases) and cases[self._swept] in self.answers:
            self._swept += 1
        if batch := self._unanswered(chain(self._on_screen, range(self._swept, len(cases)))):
            self._list_worker.start(partial(_solve_batch, batch), self._take_batch)

    def _take_batch(self, answers: dict[Puzzle, Outcome]) -> None:
        self.answers.update(answers)
        self.answered.emit()
        self._idle.start(0)


def _solve(puzzle: Puzzle, watch: Watch) -> Result:
    began = time.perf_counter()
    outcome = solve(puzzle, watch)
    seconds = time.perf_counter() - began
    lanes = Lanes(Route(puzzle, outcome.moves)) if isinstance(outcome, Solved) else None
    first_run = outcome.search not in _searches_run
    _searches_run.add(outcome.search)
    return Result(outcome, lanes, seconds, first_run)


def _solve_batch(puzzles: list[Puzzle], watch: Watch) -> dict[Puzzle, Outcome]:
    deadline = time.perf_counter() + _BATCH_SECONDS
    answers = {}
    for puzzle in dict.fromkeys(puzzles):
        answers[puzzle] = solve(puzzle, watch)
        if time.perf_counter() > deadline:
            break
    return answers
