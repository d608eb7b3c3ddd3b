"""Why the goal cannot be met in any number of steps."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from solver.model.puzzle import DOORS, EXIT, KEYS, START, WALL, Puzzle, Tile, key_of
from solver.model.shapes import Mask
from solver.model.variants import replaced
from solver.search import reachable
from solver.support.watch import Watch


class Cause(Enum):
    NO_EXIT = auto()
    WALLED_OFF = auto()
    """Opening every door would not help."""
    LOCKED_OUT = auto()


class Whereabouts(Enum):
    MISSING = auto()
    WALLED_IN = auto()
    BEHIND_OWN_DOOR = auto()
    BEHIND_OTHER_DOORS = auto()


class Lock(NamedTuple):
    """A door letter that blocks the way, and where its key is."""

    door: Tile
    key_is: Whereabouts
    behind: tuple[Tile, ...] = ()
    """The other blocking doors that every way to the key passes; none, if it has a choice of doors."""

    @property
    def key(self) -> Tile:
        return key_of(self.door)


class Obstacle(NamedTuple):
    cause: Cause
    reached: Mask
    lost: tuple[Tile, ...]
    """What the goal wants and the cause keeps from the walker: the exit, keys, or both."""
    blocking: Mask
    """The locked doors on the rim of `reached` that lead to the goal, or to a key on the way to it."""
    locks: tuple[Lock, ...] = ()


def tiles_in(puzzle: Puzzle, cells: Mask) -> set[Tile]:
    return set(np.flatnonzero(np.bincount(puzzle.grid[cells])).tolist())


def tiles_reached(puzzle: Puzzle) -> set[Tile]:
    """The tiles that some walk reaches."""
    return tiles_in(puzzle, reachable(puzzle))


def wanted_tiles(puzzle: Puzzle) -> set[Tile]:
    """Those that a walk must reach to meet the goal."""
    keys = puzzle.present(KEYS) if puzzle.goal.needs_keys else []
    return {*keys, EXIT} if puzzle.goal.ends_on == EXIT else set(keys)


def can_be_met(puzzle: Puzzle) -> bool:
    """Whether the goal can be met with the limit lifted. Every step can be walked back, so a flood tells."""
    return wanted_tiles(puzzle) <= tiles_reached(puzzle)


def find_obstacle(puzzle: Puzzle, watch: Watch) -> Obstacle:
    """For a puzzle that is impossible even with no limit."""
    reached = reachable(puzzle)
    nowhere = np.zeros_like(reached)
    wanted = wanted_tiles(puzzle)
    if EXIT in wanted and EXIT not in puzzle.tiles:
        return Obstacle(Cause.NO_EXIT, reached, (), nowhere)
    within_walls = found_past(puzzle, DOORS)
    if walled_off := wanted - within_walls:
        return Obstacle(Cause.WALLED_OFF, reached, tuple(sorted(walled_off)), nowhere)
    found = tiles_in(puzzle, reached)
    lost = wanted - found
    blocking = rim(reached) & _leading_to(puzzle, lost, reached, found, watch)
    locks = _locks(puzzle, sorted(tiles_in(puzzle, blocking)), within_walls, watch)
    return Obstacle(Cause.LOCKED_OUT, reached, tuple(sorted(lost)), blocking, locks)


def found_past(puzzle: Puzzle, open_doors: Iterable[Tile]) -> set[Tile]:
    """The tiles within reach if these doors stood open and the others never opened."""
    return tiles_reached(replaced(replaced(puzzle, open_doors), DOORS, WALL))


def rim(cells: Mask) -> Mask:
    """The cells that lie beside these."""
    beside = np.zeros_like(cells)
    beside[1:] |= cells[:-1]
    beside[:-1] |= cells[1:]
    beside[:, 1:] |= cells[:, :-1]
    beside[:, :-1] |= cells[:, 1:]
    return beside & ~cells


def _leading_to(puzzle: Puzzle, lost: set[Tile], reached: Mask, found: set[Tile], watch: Watch) -> Mask:
    """The unreached rooms that hold a lost tile, or the key of a door in such a room."""
    beyond = replaced(puzzle.with_grid(np.where(reached, np.uint8(WALL), puzzle.grid)), DOORS)
    while True:
        watch.check()
        rooms = reachable(replaced(beyond, lost, START))
        keys = {key_of(tile) for tile in tiles_in(puzzle, rooms) if tile in DOORS} - found
        if keys <= lost:
            return rooms
        lost = lost | keys


def _locks(puzzle: Puzzle, doors: list[Tile], within_walls: set[Tile], watch: Watch) -> tuple[Lock, ...]:
    found_avoiding = {}
    for door in doors:
        watch.check()
        found_avoiding[door] = found_past(puzzle, set(DOORS) - {door})

    def lock(door: Tile) -> Lock:
        key = key_of(door)
        if key not in puzzle.tiles:
            return Lock(door, Whereabouts.MISSING)
        if key not in within_walls:
            return Lock(door, Whereabouts.WALLED_IN)
        behind = tuple(other for other in doors if key not in found_avoiding[other])
        if door in behind:
            return Lock(door, Whereabouts.BEHIND_OWN_DOOR)
        return Lock(door, Whereabouts.BEHIND_OTHER_DOORS, behind)

    return tuple(map(lock, doors))
