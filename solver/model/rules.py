"""The rules of a walk. `step` is the only transition, and `tiles.KINDS` says what each tile does to it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from solver.model.puzzle import JEWELS, KEYS, LETTERS, MAX_WALKERS, START, Cell, Puzzle, Tile, letter_of
from solver.model.tiles import ALL_KEYS, GIVES, NEEDS, NEVER_HELD
from solver.support.language import tr

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
WALKERS = {str(walker + 1): walker for walker in range(MAX_WALKERS)}
"""Among moves, a digit picks the walker that moves next, and is no step."""


class IllegalMove(Exception):
    """Its text says why."""


class Position(NamedTuple):
    """Where the walker is and what is held. Bit 0 of each mask is the first letter."""

    cell: Cell
    keys: int = 0
    jewels: int = 0
    steps: int = 0
    walker: int = 0
    """Which one stands on `cell` and moves next, counted in the reading order of the starts."""
    waiting: tuple[Cell, ...] = ()
    """Where the other walkers stand, in order."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Where every walker stands, in order."""
        return (*self.waiting[: self.walker], self.cell, *self.waiting[self.walker :])


def draft_fault(puzzle: Puzzle) -> str | None:
    """What keeps a draft from being a puzzle."""
    if not puzzle.is_draft:
        return None
    starts, most = puzzle.tiles.count(START), puzzle.goal.most_walkers
    if not starts:
        return tr("the board has no start")
    if most > 1:
        return tr("the board has {count} starts, and can have at most {most}", count=starts, most=most)
    return tr("the board has {count} starts, and needs exactly one", count=starts)


def first_position(puzzle: Puzzle) -> Position:
    if fault := draft_fault(puzzle):
        raise IllegalMove(fault)
    first, *others = puzzle.starts
    return Position(first, waiting=tuple(others))


def step(puzzle: Puzzle, before: Position, move: str) -> Position:
    """The position after one move. Raises `IllegalMove`."""
    if move not in MOVES:
        return _pick_walker(before, move)
    (row, column), keys, jewels, steps, walker, waiting = before
    down, right = MOVES[move]
    cell = Cell(row + down, column + right)
    if not puzzle.holds(cell):
        raise IllegalMove(tr("that is off the board"))
    tile, held = puzzle.tile_at(cell), keys | (jewels << LETTERS)
    if NEEDS[tile] == NEVER_HELD:
        raise IllegalMove(tr("a wall is in the way"))
    if NEEDS[tile] & ~held:
        door = letter_of(tile)
        raise IllegalMove(tr("door {door} needs key {key}", door=door, key=door.lower()))
    held |= GIVES[tile]
    return Position(cell, held & ALL_KEYS, held >> LETTERS, steps + 1, walker, waiting)


def _pick_walker(before: Position, move: str) -> Position:
    if move not in WALKERS or not before.waiting:
        raise IllegalMove(tr("“{move}” is not one of U, D, L and R", move=move))
    walker, cells = WALKERS[move], before.cells
    if walker >= len(cells):
        raise IllegalMove(tr("there is no walker {number}", number=move))
    return before._replace(cell=cells[walker], walker=walker, waiting=cells[:walker] + cells[walker + 1 :])


def legal_steps(puzzle: Puzzle, before: Position) -> Iterator[Position]:
    """Every position that is one step on, by any walker. The limit is for the caller to heed."""
    picks = list(WALKERS)[: len(before.cells)]
    for ready in [step(puzzle, before, pick) for pick in picks] if before.waiting else [before]:
        for move in MOVES:
            with suppress(IllegalMove):
                yield step(puzzle, ready, move)


def replay(puzzle: Puzzle, moves: str) -> Iterator[Position]:
    """The start, then the position after each step."""
    position = first_position(puzzle)
    yield position
    for move in moves:
        position = step(puzzle, position, move)
        if move in MOVES:
            yield position


def count_moves(moves: str) -> int:
    """How many are steps."""
    if moves.isalpha():
        return len(moves)
    return len(moves) - sum(map(moves.count, WALKERS))


@lru_cache(maxsize=4)  # asked at every step of a walk, and the answer takes a pass over the board
def required_keys(puzzle: Puzzle) -> int:
    return sum(GIVES[key] for key in puzzle.present(KEYS)) if puzzle.goal.needs_keys else 0


def meets_goal(puzzle: Puzzle, position: Position) -> bool:
    in_place = puzzle.goal.ends_on in (None, puzzle.tile_at(position.cell))
    return in_place and not required_keys(puzzle) & ~position.keys


def within_limit(puzzle: Puzzle, steps: int) -> bool:
    return puzzle.max_steps is None or steps <= puzzle.max_steps


def score(puzzle: Puzzle, position: Position) -> int:
    return sum(value for index, value in enumerate(puzzle.values) if (position.jewels >> index) & 1)


def full_score(puzzle: Puzzle) -> int:
    """What all the jewels on the board are worth."""
    return sum(puzzle.values[JEWELS.index(jewel)] for jewel in puzzle.present(JEWELS))


def tables(puzzle: Puzzle) -> dict[str, object]:
    """One puzzle's rules as JSON, for the exported page to follow. Numbers that may pass 2^53 are strings."""

    def entry(tile: Tile) -> dict[str, object]:
        taken, refusal = Position(Cell(0, 0)), ""
        try:
            taken = step(Puzzle(1, 2, bytes([START, tile])), taken, "R")
        except IllegalMove as error:
            refusal = str(error)
        return {
            "needs": str(NEEDS[tile]),
            "gives": str(GIVES[tile]),
            "worth": str(score(puzzle, taken)),
            "ends": puzzle.goal.ends_on in (None, tile),
            "refusal": refusal,
        }

    return {
        "moves": MOVES,
        "walkers": WALKERS,
        "tiles": {chr(tile): entry(tile) for tile in sorted(set(puzzle.tiles))},
        "rows": [row.tobytes().decode("latin-1") for row in puzzle.grid],
        "starts": puzzle.starts,
        "required": str(required_keys(puzzle)),
        "limit": puzzle.max_steps,
    }
