"""Every export, for the command and the window alike. Qt is loaded only for a figure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from editor.export.output import ExportError as ExportError
from solver.analysis.explanation import Explanation, explain
from solver.formats import Format, first_holding, solutions_json, storage
from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved, Unfinished
from solver.model.puzzle import Puzzle
from solver.model.route import Route
from solver.search import solve_all
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.answer import full_answer
from solver.walking.route_text import route_text

if TYPE_CHECKING:
    from editor.export.figure import Figure

FIGURES = (".png", ".svg", ".pdf", ".gif")
TEXTS = (".out", ".json", ".txt")


@dataclass(frozen=True)
class Look:
    """What a figure shows."""

    route: bool = True
    caption: bool = True
    legend: bool = True
    dark: bool = False


class Exporter:
    """Solves each case at most once, however often it is previewed, and only if the export needs it."""

    def __init__(
        self,
        format: Format,
        puzzles: Sequence[Puzzle],
        source: Path | None,
        known: Mapping[int, Outcome] | None = None,
    ) -> None:
        self.format, self.puzzles, self.source = format, puzzles, source
        self._outcomes = dict(known or {})
        self._last_verdict: tuple[int, Explanation] | None = None

    def unfinished(self, cases: Sequence[int]) -> bool:
        return any(isinstance(self._outcomes.get(case), Unfinished) for case in cases)

    def save(self, path: Path, cases: Sequence[int], look: Look, watch: Watch) -> None:
        """The kind of file follows its suffix. A figure shows the first of `cases`, which count from 0."""
        suffix = suffix_of(path)
        try:
            if self.source and storage.same_file(path, self.source):
                raise ExportError(tr("the puzzles came from {name}; choose another name", name=path.name))
            if suffix in TEXTS:
                data = self.text(suffix, cases, watch).encode()
            else:
                data = self._picture(suffix, cases[0], look, watch)
            watch.check()
            storage.write_atomically(path, data)
        except OSError as error:
            reason = storage.why_failed(error)
            raise ExportError(tr("cannot write {name}: {reason}", name=path, reason=reason)) from error

    def text(self, suffix: str, cases: Sequence[int], watch: Watch) -> str:
        for case in cases:
            if suffix != ".txt" and (fault := rules.draft_fault(self.puzzles[case])):
                raise ExportError(tr("case {case} has no answer, as {fault}", case=case + 1, fault=fault))
        self._solve(cases, watch)
        if suffix == ".txt":
            return "\n".join(
                self._case_text(case, done, len(cases), watch) for done, case in enumerate(cases)
            )
        outcomes = [self._outcomes[case] for case in cases]
        return self.format.answers(outcomes) if suffix == ".out" else solutions_json(outcomes)

    def figure(self, case: int, look: Look, watch: Watch) -> Figure:
        """Where there is no route, the marks that say why take its place."""
        from editor.export.figure import Figure
        from editor.painting import marks, theme
        from editor.painting.lanes import Lanes
        from editor.painting.scene import Scene

        if look.route or look.caption:
            self._solve([case], watch)
        scene, route = Scene(self.puzzles[case]), self._route(case)
        if look.route and route:
            scene = replace(scene, lanes=Lanes(route))
        elif look.route and isinstance(self._outcomes.get(case), Impossible):
            scene = marks.with_verdict(scene, self._verdict(case, watch))
        scene = replace(scene, caption=self._answer(case, route, watch) if look.caption else "")
        return Figure(scene, theme.DARK if look.dark else theme.LIGHT, look.legend)

    def _picture(self, suffix: str, case: int, look: Look, watch: Watch) -> bytes:
        from editor.export.animation import gif, replay

        figure = self.figure(case, look, watch)
        watch.fraction = None
        if suffix == ".gif":
            self._solve([case], watch)
            return gif(replay(figure, self._route(case)), watch)
        return {".png": figure.png, ".svg": figure.svg, ".pdf": figure.pdf}[suffix](watch)

    def _solve(self, cases: Sequence[int], watch: Watch) -> None:
        new = [case for case in cases if case not in self._outcomes and not self.puzzles[case].is_draft]
        if new:
            outcomes = solve_all([self.puzzles[case] for case in new], watch)
            self._outcomes.update(zip(new, outcomes, strict=True))

    def _route(self, case: int) -> Route | None:
        outcome = self._outcomes.get(case)
        return Route(self.puzzles[case], outcome.moves) if isinstance(outcome, Solved) else None

    def _case_text(self, case: int, done: int, total: int, watch: Watch) -> str:
        watch.report(done, total)
        puzzle, route = self.puzzles[case], self._route(case)
        rows = (first_holding([puzzle]) if self.format.refusal(puzzle) else self.format).draw(puzzle)
        heading = [tr("Case {case}", case=case + 1), self._answer(case, route, watch), ""]
        return "\n".join([*heading, *(route_text(route, rows) if route else rows), ""])

    def _verdict(self, case: int, watch: Watch) -> Explanation:
        last = self._last_verdict
        if not last or last[0] != case:
            last = self._last_verdict = case, explain(self.puzzles[case], self.format, Impossible(), watch)
        return last[1]

    def _answer(self, case: int, route: Route | None, watch: Watch) -> str:
        puzzle = self.puzzles[case]
        if not isinstance(outcome := self._outcomes.get(case), Impossible):
            return full_answer(puzzle, outcome)
        return tr("Impossible. {reason}", reason=self._verdict(case, watch).text)


def suffix_of(path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix not in FIGURES + TEXTS:
        kinds = " ".join(TEXTS + FIGURES)
        raise ExportError(tr("the name {name} must end in one of {kinds}", name=path.name, kinds=kinds))
    return suffix
