"""The main reason for an answer, for the window, figures and the command alike."""

from typing import NamedTuple

from solver.analysis.effort import AMPLE, BRIEF, Effort
from solver.analysis.keys import shortest_route
from solver.analysis.reach import Cause, Obstacle, can_be_met, find_obstacle
from solver.analysis.wording import letters, names
from solver.formats import Format
from solver.model.outcome import Impossible, Outcome, Solved, Unfinished
from solver.model.puzzle import EXIT, JEWELS, START, Goal, Puzzle
from solver.support.language import count_steps, tr
from solver.support.watch import Watch
from solver.walking.answer import full_answer, limit_text, needs


class Explanation(NamedTuple):
    """The main sentence, and the facts behind it."""

    text: str
    details: tuple[str, ...] = ()
    obstacle: Obstacle | None = None
    shortest: Outcome | None = None
    """Where only the limit is in the way: the shortest route, or what a brief search learnt of it."""


def explain(
    puzzle: Puzzle, format: Format, outcome: Outcome, watch: Watch, *, timed: bool = False
) -> Explanation:
    """Takes a few floods and at most one brief search, so that it comes as soon as the answer."""
    if isinstance(outcome, Solved):
        return Explanation(_solved_text(puzzle, format, outcome), _margin(puzzle, format, outcome))
    if not can_be_met(puzzle):
        obstacle = find_obstacle(puzzle, watch)
        return Explanation(_obstacle_text(format, obstacle), obstacle=obstacle)
    if isinstance(outcome, Unfinished):
        caution = (
            tr("That is not proved to be the best.") if outcome.best else tr("That does not mean impossible.")
        )
        return Explanation(tr("{sentence}.", sentence=full_answer(puzzle, outcome, timed=timed)), (caution,))
    shortest = shortest_route(puzzle, outcome, Effort(watch, BRIEF))
    return Explanation(_too_slow_text(puzzle, format, shortest), shortest=shortest)


def why_not(puzzle: Puzzle, format: Format, watch: Watch) -> str:
    """Why a puzzle is impossible, in a few words for `answer.headline`."""
    if can_be_met(puzzle):
        shortest = shortest_route(puzzle, Impossible(), Effort(watch, AMPLE))
        if isinstance(shortest, Solved):
            return needs(puzzle, format, shortest.steps)
        return tr("no route fits the limit")
    obstacle = find_obstacle(puzzle, watch)
    if obstacle.cause is Cause.NO_EXIT:
        return tr("there is no exit")
    if obstacle.cause is Cause.WALLED_OFF:
        return tr("walls block the way")
    doors = [lock.door for lock in obstacle.locks]
    if len(doors) == 1:
        return tr("door {door} cannot be opened", door=letters(doors))
    return tr("doors {doors} cannot be opened", doors=letters(doors))


def _too_slow_text(puzzle: Puzzle, format: Format, shortest: Outcome) -> str:
    assert puzzle.max_steps is not None
    limit = limit_text(format, puzzle.max_steps)
    if not isinstance(shortest, Solved):
        return tr("Too slow: the goal can be met, but not with {limit}.", limit=limit)
    fields = {"steps": count_steps(shortest.steps), "judge": format.title, "limit": limit}
    if not format.limit_letter:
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


def _solved_text(puzzle: Puzzle, format: Format, best: Solved) -> str:
    steps = count_steps(best.steps)
    if puzzle.present(JEWELS):
        return tr("The best score is {score}, in {steps}.", score=best.score, steps=steps)
    if puzzle.goal is Goal.EXIT:
        return tr("The shortest route to the exit takes {steps}.", steps=steps)
    fields = {"steps": steps, "all": tr("every target") if format.has_targets else tr("every key")}
    if puzzle.goal is Goal.KEYS_THEN_EXIT:
        return tr("The shortest route that takes {all} and then leaves has {steps}.", **fields)
    if puzzle.goal is Goal.KEYS_THEN_START:
        return tr("The shortest route that takes {all} and comes back has {steps}.", **fields)
    if (walkers := puzzle.tiles.count(START)) > 1:
        return tr("The {count} walkers need {steps} in all to take {all}.", count=walkers, **fields)
    return tr("The shortest route that takes {all} has {steps}.", **fields)


def _margin(puzzle: Puzzle, format: Format, best: Solved) -> tuple[str, ...]:
    if puzzle.max_steps is None:
        return ()
    limit = limit_text(format, puzzle.max_steps)
    if spare := puzzle.max_steps - best.steps:
        return (tr("With {limit}, that leaves {steps} to spare.", limit=limit, steps=count_steps(spare)),)
    return (tr("With {limit}, there is no step to spare.", limit=limit),)


def _obstacle_text(format: Format, obstacle: Obstacle) -> str:
    if obstacle.cause is Cause.NO_EXIT:
        return tr("There is no exit on the board.")
    walled, keys = obstacle.cause is Cause.WALLED_OFF, [tile for tile in obstacle.lost if tile != EXIT]
    lost = names(obstacle.lost, format.has_targets)
    if walled and format.has_targets:
        return tr("Walled off: {lost} cannot be reached.", lost=lost)
    if walled and keys:
        return tr("Walled off: {lost} could not be reached even if every door stood open.", lost=lost)
    if walled:
        return tr("Walled off: no exit could be reached even if every door stood open.")
    if not keys:
        return tr("Locked out: every way to an exit passes a door whose key cannot be had.")
    if len(obstacle.lost) == 1:
        return tr("Locked out: {lost} lies behind a door that cannot be opened.", lost=lost)
    return tr("Locked out: {lost} lie behind doors that cannot be opened.", lost=lost)
