"""The exports that are plain text, and so need no Qt."""

from editor.export.cases import Cases, Request
from solver.formats import format_holding, solutions_json
from solver.model.route import Route
from solver.support.watch import Watch
from solver.walking.route_text import route_text


def judge_output(request: Request, watch: Watch) -> bytes:
    cases, chosen, _ = request
    cases.refuse_drafts(chosen)
    return cases.format.answers(cases.solve(chosen, watch)).encode()


def json(request: Request, watch: Watch) -> bytes:
    cases, chosen, _ = request
    cases.refuse_drafts(chosen)
    return solutions_json(cases.solve(chosen, watch)).encode()


def routes(request: Request, watch: Watch) -> bytes:
    cases, chosen, _ = request
    cases.solve(chosen, watch)
    texts = []
    for done, case in enumerate(chosen):
        watch.report(done, len(chosen))
        texts.append(_case_text(cases, case, watch))
    return "\n".join(texts).encode()


def _case_text(cases: Cases, case: int, watch: Watch) -> str:
    puzzle, best = cases.puzzles[case], cases.best(case, watch)
    rows = format_holding([puzzle], cases.format).draw(puzzle)
    drawing = route_text(Route(puzzle, best.moves), rows, cases.format.has_targets) if best else rows
    return "\n".join([cases.heading(case), cases.answer(case, watch), "", *drawing, ""])
