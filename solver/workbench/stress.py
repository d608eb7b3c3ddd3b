"""Looks for an input that a program gets wrong, shrinks it, and names the likely cause."""

import math
import time
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from solver.formats import FORMATS, Format
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.causes import likely_cause
from solver.workbench.command import check_command
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Failure, Judge, Program
from solver.workbench.shrink import Shrinker
from solver.workbench.traits import Traits
from solver.workbench.verdict import Verdict

JUDGES = {name: format for name, format in FORMATS.items() if name != "keymaze"}
USUAL_SECONDS, SHRINK_SECONDS = 10, 20
FRESH_STARTS, LONE_CASES = 150, 30
MEASURABLE_SECONDS = 0.05


class Stage(Enum):
    SEARCHING = auto()
    SHRINKING = auto()
    DIAGNOSING = auto()


class Report(NamedTuple):
    failure: Failure | None
    cause: str | None
    cut_short: bool
    """Whether shrinking ended early."""

    def size(self) -> str:
        cells = self.failure.cells if self.failure else 0
        if self.cut_short:
            return tr("Shrinking stopped early, at {cells} cells.", cells=cells)
        return tr("Shrunk to 1 cell.") if cells == 1 else tr("Shrunk to {cells} cells.", cells=cells)


class Stress:
    """Another thread may call `progress` and `so_far` while `run` works.

    The inputs, and the order of every later step, depend only on the seed; the clock only says when to stop.
    """

    def __init__(self, format: Format, program: Program, seed: int, seconds: float) -> None:
        self.format, self.program, self.seed, self.seconds = format, program, seed, seconds
        self.stage = Stage.SEARCHING
        self.first_passed = False
        self.judge = Judge(format, program, Watch())
        self._shrinker: Shrinker | None = None

    def so_far(self) -> Report:
        """With the smallest failure yet, for a test that is stopped early."""
        shrinker = self._shrinker
        return Report(shrinker.failure if shrinker else None, None, self.stage is Stage.SHRINKING)

    def run(self, watch: Watch, first: Sequence[Puzzle] = ()) -> Report:
        """Tries `first` before any other input. Raises CannotRun and Cancelled."""
        check_command(self.program.command)
        self.judge.watch = watch
        for puzzles in self._inputs(list(first), watch):
            failure = self.judge.test(puzzles)
            if failure and (failure := self._shrink(failure)):
                cut_short = bool(self._shrinker and self._shrinker.out_of_time)
                self.stage = Stage.DIAGNOSING
                cause = likely_cause(failure, self.judge, Inputs(self.format, f"{self.seed} cause", watch))
                return Report(failure, cause, cut_short)
        return Report(None, None, False)

    def progress(self) -> str:
        judge, failure = self.judge, self.so_far().failure
        if self.stage is Stage.DIAGNOSING:
            return tr("Looking for the cause…")
        if failure:
            return tr(
                "{verdict} found. Shrinking it: {cells} cells…",
                verdict=failure.verdict.title,
                cells=failure.cells,
            )
        return (
            tr("Testing: {cases} cases right so far…", cases=judge.cases) if judge.runs else tr("Starting…")
        )

    def summary(self) -> str:
        judge = self.judge
        if judge.slowest < MEASURABLE_SECONDS:  # shorter runs can end between two measurements
            return tr("All {cases} cases were answered rightly.", cases=judge.cases)
        return tr(
            "All {cases} cases were answered rightly. A run took up to {seconds:.2f} s and {megabytes} MB.",
            cases=judge.cases,
            seconds=judge.slowest,
            megabytes=math.ceil(judge.most_memory / 2**20),
        )

    def _inputs(self, first: list[Puzzle], watch: Watch) -> Iterator[list[Puzzle]]:
        if first:
            yield first
            self.first_passed = True
        runs = Inputs(self.format, self.seed, watch).runs()
        yield next(runs)  # the clock starts after this, since the solver may have had to compile
        began = time.monotonic()
        while (spent := time.monotonic() - began) < self.seconds:
            watch.report(spent, self.seconds)
            yield next(runs)

    def _shrink(self, failure: Failure) -> Failure | None:
        """None for a timeout that does not happen again."""
        self.stage, self.judge.watch.fraction = Stage.SHRINKING, None
        if failure.verdict is not Verdict.TIMEOUT:
            failure = self._run_shrinker(failure, math.inf)
            alone = self._lone_failure() if len(failure.puzzles) > 1 else None
            return self._shrink(alone) if alone else failure
        # Waiting out the whole limit at every step would take minutes, so only the result is held to it.
        brief = 0.3 + 5 * self.judge.quickest if self.judge.runs > 1 else 0.5
        guess = self._run_shrinker(failure, brief)
        self._shrinker = None
        for puzzles in dict.fromkeys([tuple(guess.puzzles), tuple(failure.puzzles)]):
            again = self.judge.test(list(puzzles))
            if again and again.verdict is Verdict.TIMEOUT:
                return again if again.puzzles == guess.puzzles else self._run_shrinker(again, math.inf)
        self.stage = Stage.SEARCHING
        return None

    def _lone_failure(self) -> Failure | None:
        """A program that misreads a case may be right on it by luck, and stumble only on the next."""
        inputs = Inputs(self.format, f"{self.seed} alone", self.judge.watch)
        failures = (self.judge.test([inputs.tiny()]) for _ in range(LONE_CASES))
        return next((each for each in failures if each and each.verdict is not Verdict.TIMEOUT), None)

    def _run_shrinker(self, failure: Failure, seconds: float) -> Failure:
        # A program that is slow to start, as in Python or Java, gets longer.
        allowance = SHRINK_SECONDS + (min(500 * self.judge.quickest, 60) if seconds == math.inf else 0)
        test = partial(self.judge.test, seconds=seconds)
        self._shrinker = Shrinker(failure, test, self._allowed, time.monotonic() + allowance)
        inputs = Inputs(self.format, f"{self.seed} afresh", self.judge.watch)
        return self._shrinker.run([inputs.winding()] for _ in range(FRESH_STARTS))

    def _allowed(self, puzzles: list[Puzzle]) -> bool:
        return all(map(Traits.of(self.format).allows, puzzles))
