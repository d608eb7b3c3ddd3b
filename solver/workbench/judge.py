"""Runs the user's program on puzzles, and says what a judge would."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.formats import Format, write
from solver.model.outcome import Outcome, Unfinished
from solver.model.puzzle import JEWELS, KEYS, Puzzle
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench import mazes
from solver.workbench.command import Launch
from solver.workbench.limits import INTERPRETED, NATIVE, Allowance, allowance, count_states
from solver.workbench.program import run_program
from solver.workbench.source import Source
from solver.workbench.verdict import Run, Verdict, compare, explain, mentions, text_of


class Program(NamedTuple):
    """A limit left as None follows the judge's own, the language and the input."""

    given: Sequence[str] | Source
    """A command, which may be just a source file's name, or pasted code."""
    seconds: float | None = None
    megabytes: float | None = None


class Failure(NamedTuple):
    verdict: Verdict
    detail: str
    puzzles: list[Puzzle]
    outcomes: list[Outcome]
    input: str
    expected: str
    output: str
    errors: str

    @property
    def cells(self) -> int:
        return sum(len(puzzle.tiles) for puzzle in self.puzzles)


@dataclass
class Tally:
    """What has been answered rightly."""

    cases: int = 0
    largest: tuple[int, int] = (0, 0)
    most_items: int = 0
    slowest: float = 0
    most_memory: int = 0

    def add(self, puzzles: list[Puzzle], run: Run) -> None:
        self.cases += len(puzzles)
        self.largest = max(self.largest, *(puzzle[:2] for puzzle in puzzles), key=math.prod)
        items = (len(puzzle.present(KEYS)) + len(puzzle.present(JEWELS)) for puzzle in puzzles)
        self.most_items = max(self.most_items, *items)
        self.slowest, self.most_memory = max(self.slowest, run.seconds), max(self.most_memory, run.memory)


class Judge:
    """`setup.set_up` gives it its launch and pace."""

    def __init__(self, format: Format, program: Program, watch: Watch) -> None:
        self.format, self.program, self.watch = format, program, watch
        self.launch, self.pace = Launch([]), INTERPRETED
        self.joins_starts = False
        """The program takes the board with one start, and splits that in four itself."""
        self.tally = Tally()
        self.remarks: list[str] = []
        self.last_run = Run(b"", b"", 0, None, 0, 0)
        self.quickest = math.inf
        self._charged = 0.0
        self._too_heavy = math.inf

    @property
    def effort(self) -> float:
        """Seconds of work so far, ours and the program's. Unlike the clock, it ignores a busy machine."""
        return self._charged + time.thread_time()

    def test(self, puzzles: list[Puzzle], seconds: float = math.inf) -> Failure | None:
        """`seconds` can only shorten the time limit."""
        limits, excused = self.allowance(puzzles)
        states = sum(map(count_states, puzzles))
        if excused and states >= self._too_heavy:
            return None
        outcomes = [solve(puzzle, self.watch) for puzzle in puzzles]
        if any(isinstance(outcome, Unfinished) for outcome in outcomes):
            return None
        run = self.run(puzzles, seconds=seconds)
        output, expected = text_of(run.output), self.format.answers(outcomes)
        verdict = run.stopped or (Verdict.CRASH if run.status else self.compare(output, expected))
        # What a program goes on to do after the answer, such as the puzzle's other part, is its own affair.
        if verdict is None or (limits.may_chatter and mentions(output, expected)):
            self.tally.add(puzzles, run)
            return None
        detail = explain(
            verdict, run, limits._replace(seconds=min(limits.seconds, seconds)), output, expected
        )
        if excused and verdict in (Verdict.TIMEOUT, Verdict.MEMORY):
            self._note_too_heavy(puzzles, states, detail)
            return None
        return self.failure(verdict, detail, puzzles, run)

    def failure(self, verdict: Verdict, detail: str, puzzles: list[Puzzle], run: Run) -> Failure:
        outcomes = [solve(puzzle, self.watch) for puzzle in puzzles]
        texts = self._input(puzzles), self.format.answers(outcomes), text_of(run.output), text_of(run.errors)
        return Failure(verdict, detail, puzzles, outcomes, *texts)

    def compare(self, output: str, expected: str) -> Verdict | None:
        if self.format.bounds.seconds is None:  # a judge that never runs the program sees only the number
            return None if mentions(output, expected) else Verdict.WRONG_ANSWER
        return compare(output, expected, one_case=self.format.bounds.cases == 1)

    def allowance(self, puzzles: list[Puzzle]) -> Allowance:
        """Limits that the user gave are held to."""
        limits, excused = allowance(self.format.bounds, self.pace, puzzles)
        _, seconds, megabytes = self.program
        limits = limits._replace(seconds=seconds or limits.seconds, megabytes=megabytes or limits.megabytes)
        return Allowance(limits, excused and not seconds and not megabytes)

    def run(self, puzzles: list[Puzzle], seconds: float = math.inf) -> Run:
        """Whatever the program does, right or wrong."""
        limits = self.allowance(puzzles).limits
        limits = limits._replace(seconds=min(limits.seconds, seconds))
        self.last_run = run = run_program(self.launch, self.input_bytes(puzzles), limits, self.watch)
        self.quickest = min(self.quickest, run.seconds)
        self.charge(run)
        return run

    def charge(self, run: Run) -> None:
        self._charged += run.seconds

    def input_bytes(self, puzzles: list[Puzzle]) -> bytes:
        self.watch.check()
        return self._input(puzzles).encode()

    def remarks_on_limits(self) -> list[str]:
        """Between the judge's limits and ours, a program is warned and not blamed."""
        bounds, tally, remarks = self.format.bounds, self.tally, []
        if (allowed := self.pace.allowed(bounds)) and tally.slowest > allowed and not self.program.seconds:
            remarks.append(
                tr(
                    "Its slowest run is over the judge's limit of about {seconds:g} s. "
                    "The judge's own tests may be lighter.",
                    seconds=allowed,
                )
            )
        most = bounds.megabytes or math.inf
        if self.pace is NATIVE and tally.most_memory > most * 2**20 and not self.program.megabytes:
            remarks.append(
                tr(
                    "Its peak memory is over the judge's limit of about {megabytes} MB. "
                    "The judge's own tests may be lighter.",
                    megabytes=most,
                )
            )
        return remarks

    def _input(self, puzzles: list[Puzzle]) -> str:
        if self.joins_starts and self.format.part_two_of:
            return write(self.format.part_two_of, list(map(mazes.joined, puzzles)))
        return write(self.format, puzzles)

    def _note_too_heavy(self, puzzles: list[Puzzle], states: int, detail: str) -> None:
        if self._too_heavy == math.inf:
            rows, columns = max(puzzles, key=count_states)[:2]
            text = tr(
                "It is slow on a heavy input of {rows} x {columns}, so the like went unchecked. {detail}",
                rows=rows,
                columns=columns,
                detail=detail,
            )
            self.remarks.append(text)
        self._too_heavy = states
