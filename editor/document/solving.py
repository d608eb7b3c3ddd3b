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
from solver.model.outcome import Outcome, Solved, Unfinished, best_of
from solver.model.puzzle import Puzzle
from solver.model.route import Route
from solver.search import solve
from solver.search.allowance import WORK_PER_SECOND, Allowance
from solver.support.watch import Watch

_BATCH_CASES = 200
_BATCH_SECONDS = 0.05
_FIRST_TURN_SECONDS = 0.15
"""A listed case that needs longer waits for the others, and then gets turns that grow."""
_TURN_GROWTH = 8
_NEWS_AFTER_MS = 40
"""Most searches end sooner, and an unproved route before their answer would only flicker."""

_searches_run: set[str] = set()


class Result(NamedTuple):
    outcome: Outcome
    lanes: Lanes | None
    """Of the best route, or of the best so far."""
    seconds: float | None = None
    first_run: bool = False
    """This search had not run before, so `seconds` includes loading or compiling it."""


class Solving(QObject):
    changed = Signal()
    answered = Signal()
    """The case on screen has a result, or a better one."""
    listed = Signal()
    """In idle time, when more may be known of the other cases."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.result: Result | None = None
        """Of the puzzle on screen, and never of an earlier one. While `busy`, what is known so far."""
        self.stale_lanes: Lanes | None = None
        self.answers: dict[Puzzle, Outcome] = {}
        self.worker = Worker(self)
        self._document = document
        self._puzzle: Puzzle | None = None
        self._next_turns: dict[Puzzle, float] = {}
        """The seconds that each hard case of the list gets next."""
        self._hard_won: set[Puzzle] = set()
        """Cases whose answers took too long to find again."""
        self._on_screen = range(0)
        self._swept = 0
        self._stopped = False
        self._list_worker = Worker(self)
        self._idle = one_shot(self, 0, self._solve_listed)
        self._news: Result | None = None
        self._holding_news = one_shot(self, _NEWS_AFTER_MS, self._tell_news)
        document.case_shown.connect(self._forget_route)
        document.exchanging.connect(self._forget_answers)

    @property
    def busy(self) -> bool:
        return self.worker.busy

    @property
    def route(self) -> Solved | None:
        """The best that is known, proved or not."""
        return self.result and best_of(self.result.outcome)

    def is_pending(self, puzzle: Puzzle) -> bool:
        """Whether a search is yet to improve on what `answers` has for it."""
        return (puzzle in self._next_turns and not self._stopped) or (self.busy and puzzle == self._puzzle)

    def settled(self) -> dict[int, Outcome]:
        """By case, the outcomes that no search is still working on."""
        known = ((index, case) for index, case in enumerate(self._document.cases) if case in self.answers)
        return {index: self.answers[case] for index, case in known if not self.is_pending(case)}

    def follow(self) -> None:
        """Solve the document's puzzle, unless that is the one in hand."""
        if self._document.puzzle != self._puzzle:
            self.restart()
        else:
            self._remember()
            self.changed.emit()  # the format may have changed, and with it the answer's wording

    def restart(self) -> None:
        self._puzzle = puzzle = self._document.puzzle
        self._stopped, self._news = False, None
        self._holding_news.start()
        if self.result:
            self.stale_lanes, self.result = self.result.lanes, None
        # The list waits, so that it does not compete with a drag or with the first compile.
        self._list_worker.cancel()
        self._idle.start(300 if _searches_run or puzzle.is_draft else 3000)
        if puzzle.is_draft:
            self.worker.cancel()
            self.stale_lanes = None
        elif self._hard_won and puzzle in self._hard_won:
            known = self.answers[puzzle]
            self.worker.start(lambda _: Result(known, _lanes_of(puzzle, known)), self._take)
        else:
            self.worker.start(partial(self._solve, puzzle), self._take)
        self.changed.emit()

    def cancel(self) -> bool:
        """Stop every search, and keep the best route so far. Says if one was running."""
        was_busy = self.busy or self._list_worker.busy
        if self.busy:
            self.result = self._news or Result(Unfinished(), None)
        self._stopped, self.stale_lanes = True, None
        self.worker.cancel()
        self._list_worker.cancel()
        self._remember()
        self.changed.emit()
        self._idle.start(0)
        return was_busy

    def prefer(self, on_screen: range) -> None:
        """These rows of the case list come first."""
        if on_screen != self._on_screen:
            self._on_screen = on_screen
            if _searches_run and self._unanswered(on_screen):
                self._list_worker.cancel()
                self._idle.start(0)

    def _solve(self, puzzle: Puzzle, watch: Watch) -> Result:
        """Runs in the worker, and posts each better route or bound."""
        lanes: Lanes | None = None

        def improved(known: Unfinished) -> None:
            nonlocal lanes
            if known.best and not (lanes and lanes.route.moves == known.best.moves):
                lanes = _lanes_of(puzzle, known)
            self.worker.post(watch, partial(self._hear, Result(known, lanes)))

        began = time.perf_counter()
        outcome = solve(puzzle, watch, improved=improved)
        seconds = time.perf_counter() - began
        first_run = outcome.search not in _searches_run
        _searches_run.add(outcome.search)
        return Result(outcome, _lanes_of(puzzle, outcome), seconds, first_run)

    def _hear(self, news: Result) -> None:
        self._news = news
        if not self._holding_news.isActive():
            self._tell_news()

    def _tell_news(self) -> None:
        if self._news and self.busy:
            self._take(self._news)

    def _take(self, result: Result) -> None:
        self.result, self.stale_lanes = result, None
        self._remember()
        self.changed.emit()

    def _remember(self) -> None:
        if self.result and not self._document.previewing and self._document.puzzle == self._puzzle:
            slow = (self.result.seconds or 0) > _FIRST_TURN_SECONDS and not self.result.first_run
            self._note(self._document.puzzle, self.result.outcome, slow, _FIRST_TURN_SECONDS)
            self.answered.emit()
            self._idle.start(0 if self.busy else 100)

    def _note(self, puzzle: Puzzle, outcome: Outcome, slow: bool, turn_seconds: float) -> None:
        if not isinstance(outcome, Unfinished):
            if slow:
                self._hard_won.add(puzzle)
        elif not isinstance(self.answers.get(puzzle, outcome), Unfinished):
            return
        self.answers[puzzle] = outcome
        if isinstance(outcome, Unfinished) and not outcome.out_of_memory:
            self._next_turns[puzzle] = turn_seconds * _TURN_GROWTH
        else:
            self._next_turns.pop(puzzle, None)

    def _forget_route(self) -> None:
        self._puzzle = self.result = self.stale_lanes = None

    def _forget_answers(self, first: int, count: int, _added: int) -> None:
        for puzzle in self._document.cases[first : first + count]:
            self.answers.pop(puzzle, None)
            self._next_turns.pop(puzzle, None)
            self._hard_won.discard(puzzle)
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
        self.listed.emit()
        if self._stopped or self._list_worker.busy:
            return
        cases, seconds = self._document.cases, _FIRST_TURN_SECONDS
        while self._swept < len(cases) and cases[self._swept] in self.answers:
            self._swept += 1
        batch = self._unanswered(chain(self._on_screen, range(self._swept, len(cases))))
        # Two long searches at once would slow the one on screen, and could take twice the memory.
        if not batch and self._next_turns and not self.busy:
            hard, seconds = min(self._next_turns.items(), key=lambda turn: turn[1])
            batch = [hard]
        if batch:
            self._list_worker.start(partial(_solve_batch, batch, seconds), partial(self._take_batch, seconds))

    def _take_batch(self, seconds: float, answers: dict[Puzzle, Outcome]) -> None:
        for puzzle, outcome in answers.items():
            self._note(puzzle, outcome, seconds > _FIRST_TURN_SECONDS, seconds)
        self._idle.start(0)


def _lanes_of(puzzle: Puzzle, outcome: Outcome) -> Lanes | None:
    best = best_of(outcome)
    return Lanes(Route(puzzle, best.moves)) if best else None


def _solve_batch(puzzles: list[Puzzle], seconds_each: float, watch: Watch) -> dict[Puzzle, Outcome]:
    deadline = time.perf_counter() + _BATCH_SECONDS
    answers = {}
    for puzzle in dict.fromkeys(puzzles):
        # As work, since a deadline takes a thread, which costs as much as an easy case.
        answers[puzzle] = solve(puzzle, watch, allowance=Allowance(seconds_each * WORK_PER_SECOND))
        if time.perf_counter() > deadline:
            break
    return answers
