"""Runs the user's program on puzzles, and says what a judge would."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from solver.formats import Format, decode, write
from solver.model.outcome import Outcome, Unfinished
from solver.model.puzzle import JEWELS, KEYS, WALL, Puzzle
from solver.search import solve
from solver.support.watch import Watch
from solver.workbench.verdict import Limits, Run, Verdict, compare, explain

BASE_LIMITS = Limits(seconds=5, megabytes=512)
# Several times what a plain search in Python takes for one (cell, items held).
SECONDS_PER_STATE, BYTES_PER_STATE = 20e-6, 500


class Program(NamedTuple):
    """A limit left as None grows with the input, so that a right but slow program is not accused."""

    command: Sequence[str]
    seconds: float | None = None
    megabytes: float | None = None

    def limits(self, puzzles: Sequence[Puzzle]) -> Limits:
        states = [_count_states(puzzle) for puzzle in puzzles]
        return Limits(
            self.seconds or BASE_LIMITS.seconds + int(sum(states) * SECONDS_PER_STATE),
            self.megabytes or BASE_LIMITS.megabytes + (max(states) * BYTES_PER_STATE >> 20),
        )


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


class Judge:
    def __init__(self, format: Format, program: Program, watch: Watch) -> None:
        self.format, self.program, self.watch = format, program, watch
        self.runs = self.cases = self.most_memory = 0
        self.slowest, self.quickest = 0.0, math.inf
        """The most time that a run was charged, and the least that one took by the clock."""

    def test(self, puzzles: list[Puzzle], seconds: float = math.inf) -> Failure | None:
        """`seconds` can only shorten the time limit."""
        outcomes = [solve(puzzle, self.watch) for puzzle in puzzles]
        if Unfinished() in outcomes:
            return None
        limits = self.program.limits(puzzles)
        limits = limits._replace(seconds=min(limits.seconds, seconds))
        text, expected = write(self.format, puzzles), self.format.answers(outcomes)
        run = self._run(text, limits)
        self.cases += len(puzzles)
        output = decode(run.output)
        one_case = self.format.bounds.cases == 1
        verdict = run.stopped or (Verdict.CRASH if run.status else compare(output, expected, one_case))
        if verdict is None:
            return None
        detail = explain(verdict, run, limits, output, expected)
        return Failure(verdict, detail, puzzles, outcomes, text, expected, output, decode(run.errors))

    def output(self, puzzles: list[Puzzle]) -> str:
        """What the program prints, right or wrong."""
        return decode(self._run(write(self.format, puzzles), self.program.limits(puzzles)).output)

    def _run(self, text: str, limits: Limits) -> Run:
        from solver.workbench.program import run_program  # with psutil, which the window can start without

        self.watch.check()
        began = time.monotonic()
        run = run_program(self.program.command, text.encode(), limits, self.watch)
        self.runs += 1
        self.quickest = min(self.quickest, time.monotonic() - began)
        self.slowest, self.most_memory = max(self.slowest, run.seconds), max(self.most_memory, run.memory)
        return run


def _count_states(puzzle: Puzzle) -> int:
    """Inputs with more than ten letters open in a nearly fixed order, so they count as ten."""
    letters = len(puzzle.present(KEYS)) + len(puzzle.present(JEWELS))
    return (len(puzzle.tiles) - puzzle.tiles.count(WALL)) << min(letters, 10)
