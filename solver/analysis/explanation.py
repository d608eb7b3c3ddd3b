"""The main sentence of an explanation, for the window and the command alike."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.analysis.keys import shortest_route
from solver.analysis.reach import Cause, Obstacle, find_obstacle
from solver.analysis.wording import letters
from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved
from solver.model.puzzle import JEWELS, Goal, Puzzle
from solver.support.language import count_steps, tr
from solver.support.watch import Watch
from solver.walking.answer import limit_name, limit_text, needs


class Explanation(NamedTuple):
    """The main sentence, and the facts behind it."""

    text: str
    shortest: Outcome
    obstacle: Obstacle | None = None
    details: tuple[str, ...] = ()


def explain(puzzle: Puzzle, format: Format, outcome: Outcome, watch: Watch) -> Explanation:
    shortest = shortest_route(puzzle, outcome, watch)
    if isinstance(shortest, Impossible):
        obstacle = find_obstacle(puzzle, watch)
        return Explanation(_obstacle_text(puzzle, obstacle), shortest, obstacle)
    if isinstance(outcome, Solved):
        details = tuple(_margins(puzzle, format, outcome, shortest))
        return Explanation(_solved_text(puzzle, outcome), shortest, details=details)
    if isinstance(shortest, Solved) and not rules.within_limit(puzzle, shortest.steps):
        return Explanation(_too_slow_text(puzzle, format, shortest.steps), shortest)
    if isinstance(outcome, Impossible):
        text = tr("No route meets the goal within the limit. The search with no limit did not finish.")
    elif isinstance(shortest, Solved):
        text = tr(
            "The search for the best score did not finish. With jewels ignored, {steps} would do.",
            steps=count_steps(shortest.steps),
        )
    else:
        text = tr("The search did not finish, so the answer is not known. That does not mean impossible.")
    return Explanation(text, shortest)


def why_not(puzzle: Puzzle, format: Format, watch: Watch) -> str:
    """Why a puzzle is impossible, in a few words for `answer.headline`."""
    found = explain(puzzle, format, Impossible(), watch)
    if isinstance(found.shortest, Solved):
        return needs(puzzle, format, found.shortest.steps)
    if found.obstacle is None:
        return tr("no route fits the limit")
    if found.obstacle.cause is Cause.NO_EXIT:
        return tr("there is no exit")
    if found.obstacle.cause is Cause.WALLED_OFF:
        return tr("walls block the way")
    doors = [lock.door for lock in found.obstacle.locks]
    if len(doors) == 1:
        return tr("door {door} cannot be opened", door=letters(doors))
    return tr("doors {doors} cannot be opened", doors=letters(doors))


def _too_slow_text(puzzle: Puzzle, format: Format, needed: int) -> str:
    assert puzzle.max_steps is not None
    fields = {
        "steps": count_steps(needed),
        "judge": format.title,
        "limit": limit_text(format, puzzle.max_steps),
    }
    if not limit_name(format):
        return tr(
            "Too slow: the shortest route needs {steps}, and the limit is {number}.",
            number=puzzle.max_steps,
            **fields,
        )
    if format.strict_limit:
        return tr(
            "Too slow: the shortest route needs {steps}, and {judge} wants fewer than {limit}.", **fields
        )
    return tr("Too slow: the shortest route needs {steps}, and {judge} allows at most {limit}.", **fields)


def _solved_text(puzzle: Puzzle, best: Solved) -> str:
    steps = count_steps(best.steps)
    if puzzle.present(JEWELS):
        return tr("The best score is {score}, in {steps}.", score=best.score, steps=steps)
    if puzzle.goal is Goal.KEYS:
        return tr("The shortest route that takes every key has {steps}.", steps=steps)
    return tr("The shortest route to the exit takes {steps}.", steps=steps)


def _margins(puzzle: Puzzle, format: Format, best: Solved, shortest: Outcome) -> Iterator[str]:
    if puzzle.max_steps is not None:
        spare, limit = puzzle.max_steps - best.steps, limit_text(format, puzzle.max_steps)
        if spare:
            yield tr("With {limit}, that leaves {steps} to spare.", limit=limit, steps=count_steps(spare))
        else:
            yield tr("With {limit}, there is no step to spare.", limit=limit)
    if isinstance(shortest, Solved) and shortest.steps < best.steps:
        yield tr("With jewels ignored, {steps} would do.", steps=count_steps(shortest.steps))


def _obstacle_text(puzzle: Puzzle, obstacle: Obstacle) -> str:
    if obstacle.cause is Cause.NO_EXIT:
        return tr("There is no exit on the board.")
    walled, lost = obstacle.cause is Cause.WALLED_OFF, letters(obstacle.lost)
    if puzzle.goal is Goal.EXIT:
        if walled:
            return tr("Walled off: no exit could be reached even if every door stood open.")
        return tr("Locked out: every way to an exit passes a door whose key cannot be had.")
    if walled and len(obstacle.lost) == 1:
        return tr("Walled off: key {key} could not be reached even if every door stood open.", key=lost)
    if walled:
        return tr("Walled off: keys {keys} could not be reached even if every door stood open.", keys=lost)
    if len(obstacle.lost) == 1:
        return tr("Locked out: key {key} lies behind a door that cannot be opened.", key=lost)
    return tr("Locked out: keys {keys} lie behind doors that cannot be opened.", keys=lost)
