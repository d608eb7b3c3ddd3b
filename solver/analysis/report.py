"""A whole explanation of one case, as text and as the fields of JSON."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solver.analysis.effort import Effort
from solver.analysis.explanation import Explanation
from solver.analysis.keys import Role, key_roles, shortest_route
from solver.analysis.parts import Part
from solver.analysis.remarks import Remark, about_graph, about_stairs
from solver.analysis.stairs import Stair, Staircase
from solver.analysis.unlocking import KeyGraph
from solver.formats import Format
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import EXIT, Goal, Puzzle, letter_of
from solver.model.variants import unhurried
from solver.support.language import tr

BAR_WIDTH = 30
SAMPLED_BARS = 12


class Line(NamedTuple):
    text: str
    unfinished: bool = False
    """A search that it rests on did not finish."""


def fields(puzzle: Puzzle, outcome: Outcome, effort: Effort) -> dict[str, object]:
    """`keys` speaks of one walker's way to an exit, whatever the goal."""
    shortest = shortest_route(puzzle, outcome, effort)
    leaving, roles = unhurried(puzzle)._replace(goal=Goal.EXIT), []
    if EXIT in puzzle.tiles and not leaving.is_draft:
        to_exit = shortest if puzzle.goal is Goal.EXIT else effort.solve(leaving)
        roles = list(key_roles(leaving, to_exit, effort))
    unfinished = Unfinished in map(type, (outcome, shortest)) or Role.UNKNOWN in [key.role for key in roles]
    return {
        "status": outcome.status,
        "steps_needed": shortest.steps if isinstance(shortest, Solved) else None,
        "keys": {letter_of(key.key): key.role.value for key in roles},
        "complete": not unfinished,
    }


def lines(puzzle: Puzzle, format: Format, parts: Iterable[Part]) -> Iterator[Line]:
    """Each as soon as it is known. The first is the main reason."""
    staircase = None
    for part in parts:
        match part:
            case Explanation():
                yield from map(Line, [part.text, *part.details])
            case KeyGraph():
                yield from map(Line, about_graph(part))
            case Remark():
                yield Line(part.text, part.unfinished)
            case Staircase():
                staircase = part
    if staircase:
        chart = _chart(puzzle, format, staircase) if len(staircase.stairs) > 1 else ()
        yield from map(Line, [*chart, *about_stairs(puzzle, format, staircase)])


def _chart(puzzle: Puzzle, format: Format, staircase: Staircase) -> Iterator[str]:
    stairs, top = staircase.stairs, staircase.stairs[-1]
    here = top if puzzle.max_steps is None and top.last is None else staircase.stair_at(puzzle.max_steps or 0)
    spread = {stairs[bar * (len(stairs) - 1) // (SAMPLED_BARS - 1)] for bar in range(SAMPLED_BARS)}
    shown = [
        stair
        for stair in stairs
        if len(stairs) <= 2 * SAMPLED_BARS
        or stair in spread
        or stair in (here, staircase.next_above(puzzle.max_steps))
    ]
    if len(shown) == len(stairs):
        yield tr("Best score against the step limit:")
    else:
        yield tr(
            "Best score against the step limit ({count} of {total} scores):",
            count=len(shown),
            total=len(stairs),
        )
    spans = [_span(format, stair) for stair in shown]
    for stair, span in zip(shown, spans, strict=True):
        bar = "#" * round(BAR_WIDTH * stair.score / max(1, top.score))
        mark = tr("<- this puzzle") if stair == here else ""
        yield f"  {span:<{max(map(len, spans))}}  {stair.score:>{len(str(top.score))}}  {bar} {mark}".rstrip()


def _span(format: Format, stair: Stair) -> str:
    name, first = format.limit_letter or tr("limit"), format.limit_number(stair.first)
    if stair.last is None:
        return f"{name} >= {first}"
    return f"{name} = {first}" + (f"-{format.limit_number(stair.last)}" if stair.last > stair.first else "")
