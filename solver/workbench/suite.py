"""A whole set of tests for a judge, from the very inputs that `stress` tries first."""

import io
import zipfile
from typing import NamedTuple

from solver.formats import Format, write
from solver.model.puzzle import Puzzle
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.inputs import Inputs
from solver.workbench.limits import count_states
from solver.workbench.mistakes import known_mistakes

MOST_TESTS = 60
"""About as many as any judge gets, for showing progress."""


class Suite(NamedTuple):
    format: Format
    tests: list[list[Puzzle]]
    answers: list[str]
    caught: int
    """How many of the mistakes that we model were shown to fail a test."""

    def zipped(self) -> bytes:
        """Numbered pairs, as HUSTOJ, Hydro and Luogu import them. They bear no date, so the bytes repeat."""
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            for number, (puzzles, answers) in enumerate(zip(self.tests, self.answers, strict=True), 1):
                for suffix, text in (("in", write(self.format, puzzles)), ("out", answers)):
                    member = zipfile.ZipInfo(f"{number}.{suffix}")
                    member.external_attr = 0o100644 << 16
                    archive.writestr(member, text, zipfile.ZIP_DEFLATED)
        return stream.getvalue()

    def summary(self) -> str:
        return tr(
            "{tests} tests with {cases} cases, which catch {caught} of the {mistakes} known mistakes.",
            tests=len(self.tests),
            cases=sum(map(len, self.tests)),
            caught=self.caught,
            mistakes=len(known_mistakes(self.format)),
        )


def make_suite(format: Format, seed: int, watch: Watch) -> Suite:
    """From the lightest test to the heaviest. Raises Cancelled."""
    inputs, runs = Inputs(format, seed, watch), dict[tuple[Puzzle, ...], None]()
    for puzzles in inputs.first_round():
        runs[tuple(puzzles)] = None
        watch.report(min(len(runs), MOST_TESTS), MOST_TESTS)
    caught = 0
    for mistake in known_mistakes(format):
        cases = sorted((puzzle for run in runs for puzzle in run), key=count_states)
        if any(mistake.shows_on(puzzle, format) for puzzle in cases):
            caught += 1
        elif rare := inputs.telling(mistake, 5)[:1]:
            runs[tuple(rare)] = None
            caught += 1
    tests = sorted(map(list, runs), key=lambda puzzles: sum(map(count_states, puzzles)))
    answers = [format.answers([solve(puzzle, watch) for puzzle in puzzles]) for puzzles in tests]
    return Suite(format, tests, answers, caught)
