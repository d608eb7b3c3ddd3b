"""Looks for an input that a program gets wrong, shrinks it, and names the likely cause."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from solver.formats import Format
from solver.model.puzzle import Puzzle
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.causes import likely_cause, tries_every_order
from solver.workbench.given_tests import GivenTest, read_tests
from solver.workbench.habits import Habits
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Failure, Judge, Program, Tally
from solver.workbench.processes import scratch_folder
from solver.workbench.sanitizer import Sanitizer
from solver.workbench.setup import set_up
from solver.workbench.shrink import Shrinker
from solver.workbench.verdict import Verdict

USUAL_SECONDS, SHRINK_SECONDS, SANITIZING_SECONDS = 10, 3, 2
FRESH_STARTS, LONE_CASES, FULL_SIZE_CASES = 150, 30, 3
QUICK_SECONDS = 0.3
"""A run that takes longer is not repeated under the sanitizer."""

type Test = Callable[[list[Puzzle]], Failure | None]


class Stage(Enum):
    BUILDING = auto()
    SEARCHING = auto()
    SHRINKING = auto()
    DIAGNOSING = auto()


class Report(NamedTuple):
    failure: Failure | None
    cause: str | None = None
    cut_short: bool = False
    """Whether shrinking ended early."""
    remarks: Sequence[str] = ()

    def size(self) -> str:
        cells = self.failure.cells if self.failure else 0
        if self.cut_short:
            return tr("Shrinking stopped early, at {cells} cells.", cells=cells)
        return tr("Shrunk to 1 cell.") if cells == 1 else tr("Shrunk to {cells} cells.", cells=cells)


class Stress:
    """Another thread may call `progress` and `so_far` while `run` works.

    The inputs, and the order of every later step, depend only on the seed; time only says when to stop.
    """

    def __init__(self, format: Format, program: Program, seed: int, seconds: float) -> None:
        self.format, self.habits, self.seed, self.seconds = format, Habits.of(format), seed, seconds
        self.stage = Stage.BUILDING
        self.first_passed = self.round_passed = False
        self.judge = Judge(format, program, Watch())
        self._shrinker: Shrinker | None = None
        self._sanitizer: Sanitizer | None = None
        self._only_full_size = False
        self._untested: Failure | None = None
        """A true fault that the judge may not test, which is shown only if no other is found."""

    def run(self, watch: Watch, first: Sequence[Puzzle] = (), tests: Path | None = None) -> Report:
        """Tries `first` and `tests` before any input of our own. Raises CannotRun and Cancelled."""
        judge, began = self.judge, time.monotonic()
        judge.watch = watch
        given = read_tests(tests, self.format, watch) if tests else []
        with scratch_folder() as folder:
            build, self._only_full_size = set_up(judge, self._inputs("set-up"), folder)
            self._sanitizer, self.stage = Sanitizer(judge, build) if build else None, Stage.SEARCHING
            report = self._search(list(first), given, began)
        remarks = [*report.remarks, *judge.remarks]
        if not report.failure:
            remarks += judge.remarks_on_limits()
            for finding in list(self._sanitizer.seen.values() if self._sanitizer else ())[:3]:
                remarks.append(tr("{finding} No answer was wrong for it here.", finding=finding.text))
        elif build:
            report = report._replace(
                failure=report.failure._replace(errors=build.own_names(report.failure.errors))
            )
        return report._replace(remarks=remarks)

    def so_far(self) -> Report:
        """With the smallest failure yet, for a test that is stopped early."""
        if shrinker := self._shrinker:
            return Report(
                shrinker.failure, None, self.stage is Stage.SHRINKING, self._caveats(shrinker.failure)
            )
        return Report(self._untested, None, True, self._caveats(self._untested) if self._untested else ())

    def progress(self) -> str:
        if self.stage is Stage.BUILDING:
            return tr("Building…")
        if self.stage is Stage.DIAGNOSING:
            return tr("Looking for the cause…")
        if shrinker := self._shrinker:
            verdict, cells = shrinker.failure.verdict.title, shrinker.failure.cells
            return tr("{verdict} found. Shrinking it: {cells} cells…", verdict=verdict, cells=cells)
        return tr("Testing: {cases} cases right so far…", cases=self.judge.tally.cases)

    def summary(self) -> str:
        """What a pass stands on."""
        tally, format = self.judge.tally, self.format
        count = tally.most_items
        if not self.habits.keys:
            items = tr("jewels: up to {count}", count=count)
        else:
            items = (
                tr("targets: up to {count}", count=count)
                if format.has_targets
                else tr("keys: up to {count}", count=count)
            )
        tried = tr(
            "All {cases} cases were answered rightly (boards: up to {rows} x {columns}; {items}).",
            cases=tally.cases,
            rows=tally.largest[0],
            columns=tally.largest[1],
            items=items,
        )
        if not tally.most_memory:
            return f"{tried} {tr('Every run was too short to measure.')}"
        used = tr(
            "The slowest run took {seconds:.3f} s, and the peak memory was {megabytes} MB.",
            seconds=tally.slowest,
            megabytes=math.ceil(tally.most_memory / 2**20),
        )
        return f"{tried} {used}"

    def _search(self, first: list[Puzzle], given: list[GivenTest], began: float) -> Report:
        judge, inputs = self.judge, self._inputs("")
        if given and (failure := self._try_given(given)) and (report := self._report(failure)):
            return report
        if report := self._try(first):
            return report
        self.first_passed = bool(first) and not self._untested
        if self._only_full_size:
            runs: Iterator[list[Puzzle]] = ([inputs.full_size()] for _ in count())
            first_round, later_rounds = [next(runs) for _ in range(FULL_SIZE_CASES)], runs
        else:
            first_round, later_rounds = [], inputs.later_rounds()
        quick = []
        for puzzles in first_round or inputs.first_round():
            judge.watch.report(min(time.monotonic() - began, 0.95 * self.seconds), self.seconds)
            if report := self._try(puzzles):
                return report
            quick += [puzzles] * (judge.last_run.seconds < QUICK_SECONDS)
        if found := tries_every_order(judge):
            return Report(*found)
        self._look_for_bad_indexes(reversed(quick))
        self.round_passed = True
        # The fault that is in hand must still be shrunk within about the time that was asked for.
        while (spent := time.monotonic() - began) < self.seconds * (0.7 if self._untested else 1):
            judge.watch.report(spent, self.seconds)
            if report := self._try(next(later_rounds)):
                return report
        return (self._untested and self._report(self._untested)) or Report(None)

    def _try(self, puzzles: list[Puzzle]) -> Report | None:
        """A failure that the judge may not test is kept for later, and its like is then left out."""
        ordinary = partial(filter, lambda puzzle: not self.habits.untested(puzzle))
        if self._untested:
            puzzles = list(ordinary(puzzles))
        if not puzzles or not (failure := self.judge.test(puzzles)):
            return None
        if (rest := list(ordinary(puzzles))) == puzzles:
            return self._report(failure)
        self._untested = failure
        return self._try(rest)

    def _try_given(self, tests: list[GivenTest]) -> Failure | None:
        """Runs them all, says which fail, and gives the smallest failure."""
        judge, failures = self.judge, {}
        for done, test in enumerate(tests):
            judge.watch.report(done, len(tests))
            runs = [[each] for each in test.puzzles] if self.format.bounds.cases == 1 else [test.puzzles]
            if failure := next(filter(None, map(judge.test, runs)), None):
                failures[test.name] = failure
                if not all(map(self.format.allows, test.puzzles)):
                    judge.remarks.append(tr("{test} goes past the judge's bounds.", test=test.name))
            answers = self.format.answers([solve(puzzle, judge.watch) for puzzle in test.puzzles])
            if test.answers is not None and test.answers.split() != answers.split():
                judge.remarks.append(
                    tr("The answers beside {test} are wrong, so ours were used.", test=test.name)
                )
        names = ", ".join(f"{name} ({failure.verdict.title})" for name, failure in failures.items())
        judge.remarks.insert(
            0,
            tr(
                "It fails {failed} of the {count} given tests: {names}.",
                failed=len(failures),
                count=len(tests),
                names=names,
            )
            if failures
            else tr("It fails none of the {count} given tests.", count=len(tests)),
        )
        return min(failures.values(), key=lambda failure: failure.cells, default=None)

    def _look_for_bad_indexes(self, runs: Iterable[list[Puzzle]]) -> None:
        if self._sanitizer and not self._untested:
            deadline = self.judge.effort + SANITIZING_SECONDS
            in_time = takewhile(lambda _: self.judge.effort < deadline, runs)
            self._untested = next(filter(None, map(self._sanitizer.test, in_time)), None)

    def _report(self, found: Failure) -> Report | None:
        """None for a timeout that does not happen again."""
        self.stage, self.judge.watch.fraction = Stage.SHRINKING, None
        if not (failure := self._shrink(found)):
            self.stage, self._shrinker = Stage.SEARCHING, None
            return None
        cut_short = bool(self._shrinker and self._shrinker.out_of_time)
        self.stage = Stage.DIAGNOSING
        cause = (
            None
            if self._only_full_size
            else likely_cause(failure, self.judge, self._inputs("cause"), self._sanitizer)
        )
        return Report(failure, cause, cut_short, self._caveats(failure) or self._right_at_full_size())

    def _caveats(self, failure: Failure) -> list[str]:
        if failure.verdict is Verdict.BAD_INDEX:
            return [tr("No answer was wrong for it here, and the judge may not notice, but it is a fault.")]
        return list(filter(None, map(self.habits.untested, failure.puzzles)))[:1]

    def _right_at_full_size(self) -> list[str]:
        if not self.format.bounds.usual or self._only_full_size:
            return []
        inputs, self.judge.tally = self._inputs("full size"), Tally()
        if any(self.judge.test([inputs.full_size()]) for _ in range(FULL_SIZE_CASES)):
            return []
        text = tr(
            "The judge may not test this: the program is right on {count} boards like the judge's own.",
            count=FULL_SIZE_CASES,
        )
        return [text] if self.judge.tally.cases == FULL_SIZE_CASES else []

    def _shrink(self, failure: Failure) -> Failure | None:
        judge = self.judge
        if self._only_full_size:
            return failure
        if failure.verdict is Verdict.BAD_INDEX and self._sanitizer:
            return self._run_shrinker(failure, self._sanitizer.test)
        if failure.verdict is not Verdict.TIMEOUT:
            failure = self._run_shrinker(failure, judge.test)
            alone = self._lone_failure() if len(failure.puzzles) > 1 else None
            return self._shrink(alone) if alone else failure
        # Waiting out the whole limit at every step would take minutes, so only the result is held to it.
        brief = 0.1 + 3 * judge.quickest if judge.tally.cases else 0.3
        guess = self._run_shrinker(failure, partial(judge.test, seconds=brief))
        self._shrinker = None
        for puzzles in dict.fromkeys([tuple(guess.puzzles), tuple(failure.puzzles)]):
            again = judge.test(list(puzzles))
            if again and again.verdict is Verdict.TIMEOUT:
                return again
        return None

    def _lone_failure(self) -> Failure | None:
        """A program that misreads a case may be right on it by luck, and stumble only on the next."""
        inputs = self._inputs("alone")
        puzzles = (puzzle for _ in range(LONE_CASES) if not self.habits.untested(puzzle := inputs.tiny()))
        failures = (self.judge.test([puzzle]) for puzzle in puzzles)
        return next((each for each in failures if each and each.verdict is not Verdict.TIMEOUT), None)

    def _run_shrinker(self, failure: Failure, test: Test) -> Failure:
        judge, habits, inputs = self.judge, self.habits, self._inputs("afresh")
        # A program that is slow to start, as in Python or Java, gets longer.
        deadline = judge.effort + SHRINK_SECONDS + min(150 * judge.quickest, 15)
        ordinary = not any(map(habits.untested, failure.puzzles))

        def allowed(puzzles: list[Puzzle]) -> bool:
            return all(
                habits.gives(puzzle) and not (ordinary and habits.untested(puzzle)) for puzzle in puzzles
            )

        self._shrinker = Shrinker(failure, test, allowed, lambda: judge.effort > deadline)
        return self._shrinker.run([inputs.winding()] for _ in range(FRESH_STARTS))

    def _inputs(self, purpose: str) -> Inputs:
        return Inputs(self.format, f"{self.seed} {purpose}".strip(), self.judge.watch)
