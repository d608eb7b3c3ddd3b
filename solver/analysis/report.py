"""A whole explanation of one case, as text and as the fields of JSON."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from solver.analysis.explanation import explain
from solver.analysis.keys import Role, key_roles, shortest_route
from solver.analysis.remarks import about_stairs, remarks
from solver.analysis.stairs import Stair, Staircase, climb
from solver.formats import Format
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import EXIT, JEWELS, Goal, Puzzle, letter_of
from solver.model.variants import unhurried
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.answer import limit_name

BAR_WIDTH = 30
SAMPLED_BARS = 12


class Report(NamedTuple):
    lines: list[str]
    complete: bool
    """False if a search that it rests on did not finish."""


def fields(puzzle: Puzzle, outcome: Outcome, watch: Watch) -> dict[str, object]:
    """`keys` speaks of the way to an exit, whatever the goal."""
    shortest = shortest_route(puzzle, outcome, watch)
    roles = []
    if EXIT in puzzle.tiles:
        leaving = unhurried(puzzle)._replace(goal=Goal.EXIT)
        to_exit = shortest if puzzle.goal is Goal.EXIT else solve(leaving, watch)
        roles = list(key_roles(leaving, to_exit, watch))
    unfinished = Unfinished in map(type, (outcome, shortest)) or Role.UNKNOWN in [key.role for key in roles]
    return {
        "status": outcome.status,
        "steps_needed": shortest.steps if isinstance(shortest, Solved) else None,
        "keys": {letter_of(key.key): key.role.value for key in roles},
        "complete": not unfinished,
    }


def report(puzzle: Puzzle, format: Format, outcome: Outcome, watch: Watch, *, chart: bool) -> Report:
    found = explain(puzzle, format, outcome, watch)
    told = list(remarks(puzzle, outcome, found, watch))
    lines = [found.text, *found.details, *(remark.text for remark in told)]
    if chart and isinstance(found.shortest, Solved) and puzzle.present(JEWELS):
        for staircase in deque(climb(puzzle, outcome, found.shortest.steps, watch), maxlen=1):
            lines += _chart(puzzle, format, staircase) if len(staircase.stairs) > 1 else []
            lines += about_stairs(puzzle, format, staircase)
    unfinished = Unfinished in map(type, (outcome, found.shortest)) or any(
        remark.unfinished for remark in told
    )
    return Report(lines, not unfinished)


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
    name, first = limit_name(format) or tr("limit"), format.limit_number(stair.first)
    if stair.last is None:
        return f"{name} >= {first}"
    return f"{name} = {first}" + (f"-{format.limit_number(stair.last)}" if stair.last > stair.first else "")
