"""The shortest route whatever the limit, and what each key does for it."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from solver.analysis.effort import Effort
from solver.analysis.reach import can_be_met
from solver.model.outcome import Impossible, Outcome, Solved
from solver.model.puzzle import JEWELS, KEYS, Puzzle, Tile, door_of
from solver.model.route import Route
from solver.model.variants import replaced, unhurried


class Role(Enum):
    REQUIRED = "required"
    SHORTCUT = "shortcut"
    SPARE = "spare"
    UNKNOWN = "unknown"
    """The search without the key did not finish."""


class KeyRole(NamedTuple):
    key: Tile
    role: Role
    detour: Solved | None = None
    """For a shortcut, the shortest route without it."""


def shortest_route(puzzle: Puzzle, outcome: Outcome, effort: Effort) -> Outcome:
    """With the limit lifted and jewels ignored. `outcome` is the puzzle's own, and often says it."""
    if isinstance(outcome, Solved) and not outcome.score:
        return outcome
    if puzzle.max_steps is None and (isinstance(outcome, Impossible) or not puzzle.present(JEWELS)):
        return outcome
    return effort.solve(unhurried(puzzle))


def key_roles(puzzle: Puzzle, shortest: Outcome, effort: Effort) -> Iterator[KeyRole]:
    """For a puzzle whose goal is the exit, in letter order; nothing if no exit can be reached."""
    keys = puzzle.present(KEYS)
    if not keys or isinstance(shortest, Impossible):
        return
    puzzle = unhurried(puzzle)
    if isinstance(shortest, Solved):
        crossed = {event.tile for event in Route(puzzle, shortest.moves).events}
    elif not can_be_met(puzzle):
        return
    for key in keys:
        effort.watch.check()
        without = replaced(puzzle, [key])
        if isinstance(shortest, Solved) and door_of(key) not in crossed:
            yield KeyRole(key, Role.SPARE)
        elif not can_be_met(without):
            yield KeyRole(key, Role.REQUIRED)
        elif isinstance(shortest, Solved) and isinstance(detour := effort.solve(without), Solved):
            longer = detour.steps > shortest.steps
            yield KeyRole(key, Role.SHORTCUT, detour) if longer else KeyRole(key, Role.SPARE)
        else:
            yield KeyRole(key, Role.UNKNOWN)
