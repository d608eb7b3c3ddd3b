"""The rules of a walk, stated once for replay, play and the itinerary."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.language import tr
from solver.puzzle import DOORS, EXIT, JEWELS, KEYS, WALL, Cell, Goal, Puzzle, letter_of

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class IllegalMove(Exception):
    """Its text says why."""


class Position(NamedTuple):
    """Where the walker is and what it holds. Bit 0 of each mask is the first letter."""

    cell: Cell
    keys: int = 0
    jewels: int = 0
    steps: int = 0


def draft_fault(puzzle: Puzzle) -> str | None:
    """What keeps a draft from being a puzzle."""
    if puzzle.start is not None:
        return None
    starts = puzzle.tiles.count(b"@")
    if starts:
        return tr("the board has {count} starts, and needs exactly one", count=starts)
    return tr("the board has no start")


def first_position(puzzle: Puzzle) -> Position:
    start = puzzle.start
    if start is None:
        raise IllegalMove(draft_fault(puzzle))
    return Position(start)


def enter(puzzle: Puzzle, before: Position, cell: Cell, steps: int) -> Position:
    """Arrive on `cell` as step number `steps`, and take what lies there."""
    if not puzzle.holds(cell):
        raise IllegalMove(tr("that is off the board"))
    tile, keys, jewels = puzzle.tile_at(cell), before.keys, before.jewels
    if tile == WALL:
        raise IllegalMove(tr("a wall is in the way"))
    if tile in DOORS and not keys >> DOORS.index(tile) & 1:
        door = letter_of(tile)
        raise IllegalMove(tr("door {door} needs key {key}", door=door, key=door.lower()))
    if tile in KEYS:
        keys |= 1 << KEYS.index(tile)
    if tile in JEWELS:
        jewels |= 1 << JEWELS.index(tile)
    return Position(cell, keys, jewels, steps)


def step(puzzle: Puzzle, before: Position, move: str) -> Position:
    if move not in MOVES:
        raise IllegalMove(tr("“{move}” is not one of U, D, L and R", move=move))
    down, right = MOVES[move]
    return enter(puzzle, before, Cell(before.cell.row + down, before.cell.column + right), before.steps + 1)


def replay(puzzle: Puzzle, moves: str) -> Iterator[Position]:
    """The start, then the position after each move."""
    position = first_position(puzzle)
    yield position
    for move in moves:
        position = step(puzzle, position, move)
        yield position


def meets_goal(puzzle: Puzzle, position: Position) -> bool:
    if puzzle.goal is Goal.EXIT:
        return puzzle.tile_at(position.cell) == EXIT
    return all(position.keys >> KEYS.index(key) & 1 for key in puzzle.present(KEYS))


def within_limit(puzzle: Puzzle, steps: int) -> bool:
    return puzzle.max_steps is None or steps <= puzzle.max_steps


def score(puzzle: Puzzle, position: Position) -> int:
    return sum(value for index, value in enumerate(puzzle.values) if position.jewels >> index & 1)
