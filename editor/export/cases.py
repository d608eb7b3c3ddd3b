"""The cases of a file with their answers, and what is asked of one export."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from editor.export.output import ExportError
from solver.analysis.explanation import Explanation, explain
from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved, Unfinished, best_of
from solver.model.puzzle import Puzzle
from solver.search import solve_all
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.answer import full_answer

PAPERS = ("A4", "Letter")


class Cases:
    """Solves each at most once, however often it is previewed, and only if an export needs it.

    Cases count from 0. One that is `known` is never searched, even if its search did not finish.
    """

    def __init__(
        self,
        format: Format,
        puzzles: Sequence[Puzzle],
        source: Path | None,
        known: Mapping[int, Outcome] | None = None,
    ) -> None:
        self.format, self.puzzles, self.source = format, list(puzzles), source
        self.title = source.stem if source else ""
        self.seconds: float | None = None
        """How long the search of one case may take."""
        self._outcomes = dict(known or {})
        self._timed: set[int] = set()
        self._last_explained: tuple[int, Explanation] | None = None

    def heading(self, case: int) -> str:
        number, name = tr("Case {case}", case=case + 1), self.puzzles[case].name
        return f"{number} · {name}" if name else number

    def refuse_drafts(self, cases: Sequence[int]) -> None:
        for case in cases:
            if fault := rules.draft_fault(self.puzzles[case]):
                raise ExportError(tr("case {case} has no answer, as {fault}", case=case + 1, fault=fault))

    def solve(self, cases: Sequence[int], watch: Watch) -> list[Outcome]:
        """The outcomes of those that are no drafts."""
        new = [case for case in cases if case not in self._outcomes and not self.puzzles[case].is_draft]
        if new:
            if self.seconds is not None:
                self._timed.update(new)
            outcomes = solve_all([self.puzzles[case] for case in new], watch, seconds=self.seconds)
            self._outcomes.update(zip(new, outcomes, strict=True))
            watch.fraction = None
        return [self._outcomes[case] for case in cases if case in self._outcomes]

    def outcome(self, case: int, watch: Watch) -> Outcome | None:
        """None for a draft."""
        return next(iter(self.solve([case], watch)), None)

    def best(self, case: int, watch: Watch) -> Solved | None:
        return best_of(self.outcome(case, watch))

    def unfinished(self, cases: Sequence[int]) -> list[int]:
        return [case for case in cases if isinstance(self._outcomes.get(case), Unfinished)]

    def why_impossible(self, case: int, watch: Watch) -> Explanation:
        last = self._last_explained
        if not last or last[0] != case:
            last = self._last_explained = case, explain(self.puzzles[case], self.format, Impossible(), watch)
        return last[1]

    def answer(self, case: int, watch: Watch) -> str:
        outcome = self.outcome(case, watch)
        if isinstance(outcome, Impossible):
            return tr("Impossible. {reason}", reason=self.why_impossible(case, watch).text)
        return full_answer(self.puzzles[case], outcome, timed=case in self._timed)


@dataclass(frozen=True)
class Options:
    """Each export heeds those that its entry in the table names."""

    route: bool = True
    caption: bool = True
    legend: bool = True
    dark: bool = False
    answers: bool = True
    paper: str = PAPERS[0]


class Request(NamedTuple):
    cases: Cases
    chosen: Sequence[int]
    options: Options = Options()

    @property
    def puzzles(self) -> list[Puzzle]:
        return [self.cases.puzzles[case] for case in self.chosen]
