"""A puzzle put as a question, for a reader who has only the picture."""

from collections.abc import Sequence

from solver.formats import Format
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, Goal, Puzzle, letter_of
from solver.support.language import count_steps, tr


def task(puzzle: Puzzle, format: Format) -> str:
    """The goal and the limit."""
    return tr("{goal} {limit}", goal=_goal(puzzle, format), limit=_limit(puzzle, format))


def jewel_values(puzzle: Puzzle) -> str:
    values = [f"{letter_of(tile)} = {puzzle.values[JEWELS.index(tile)]}" for tile in puzzle.present(JEWELS)]
    unbroken = (value.replace(" ", "\N{NO-BREAK SPACE}") for value in values)
    return tr("Jewels: {values}", values=", ".join(unbroken)) if values else ""


def rules_of(puzzles: Sequence[Puzzle], format: Format) -> list[str]:
    """Only those that these puzzles call for."""

    def anywhere(kind: range) -> bool:
        return any(puzzle.present(kind) for puzzle in puzzles)

    lines = [tr("A step goes one cell up, down, left or right, and never onto a wall.")]
    if anywhere(DOORS):
        lines.append(
            tr("Walk onto a key to take it. It opens every door of its letter, and is never used up.")
        )
    elif anywhere(KEYS):
        visit, take = tr("Walk onto a target to visit it."), tr("Walk onto a key to take it.")
        lines.append(visit if format.has_targets else take)
    if any(puzzle.tiles.count(START) > 1 for puzzle in puzzles):
        lines.append(tr("Walkers share their keys. One moves at a time, and their steps are added up."))
    if anywhere(JEWELS):
        lines.append(tr("Walk onto a jewel to score its value. Each letter counts once."))
    if any(EXIT in puzzle.tiles and (puzzle.goal.needs_keys or puzzle.values) for puzzle in puzzles):
        lines.append(tr("You may cross an exit and come back to it."))
    if anywhere(JEWELS):
        lines.append(tr("The best route meets the goal with the highest score, and then the fewest steps."))
    else:
        lines.append(tr("The best route meets the goal in the fewest steps."))
    return [*lines, tr("If no route meets the goal within the limit, the answer is “Impossible”.")]


def _goal(puzzle: Puzzle, format: Format) -> str:
    if puzzle.goal is Goal.EXIT:
        return tr("Goal: reach an exit.")
    collect = tr("visit every target") if format.has_targets else tr("collect every key")
    return {
        Goal.KEYS: tr("Goal: {collect}.", collect=collect),
        Goal.KEYS_THEN_EXIT: tr("Goal: {collect}, then reach an exit.", collect=collect),
        Goal.KEYS_THEN_START: tr("Goal: {collect}, then return to the start.", collect=collect),
    }[puzzle.goal]


def _limit(puzzle: Puzzle, format: Format) -> str:
    if puzzle.max_steps is None:
        return tr("No step limit.")
    if format.strict_limit or puzzle.max_steps < 0:  # with the number that the reader knows from the file
        return tr("Limit: fewer than {steps}.", steps=count_steps(puzzle.max_steps + 1))
    return tr("Limit: at most {steps}.", steps=count_steps(puzzle.max_steps))
