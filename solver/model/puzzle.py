"""The vocabulary: cells, tiles and puzzles.

A tile is one byte, so a whole board is a `bytes` that threads and undo share freely and that compiled
code reads in place. Tiles are their own characters in the `keymaze` format, except jewels.
"""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MAX_SIDE = 1000
MAX_NUMBER = 10**15
LETTERS = 26
MAX_WALKERS = 4

type Tile = int
type Grid = NDArray[np.uint8]

FLOOR, WALL, START, EXIT = b".*@^"
KEYS = range(ord("a"), ord("a") + LETTERS)
DOORS = range(ord("A"), ord("A") + LETTERS)
JEWELS = range(128, 128 + LETTERS)


def letter_index(tile: Tile) -> int | None:
    """0 for the first key, door or jewel, 1 for the second; None for a tile with no letter."""
    for kind in (KEYS, DOORS, JEWELS):
        if tile in kind:
            return tile - kind.start
    return None


def letter_of(tile: Tile) -> str:
    """The letter that a key (small), a door or a jewel (capital) bears."""
    return chr(DOORS[tile - JEWELS.start] if tile in JEWELS else tile)


def door_of(key: Tile) -> Tile:
    return DOORS[KEYS.index(key)]


def key_of(door: Tile) -> Tile:
    return KEYS[DOORS.index(door)]


class Cell(NamedTuple):
    """Counted from 0 here, and from 1 wherever a person reads it."""

    row: int
    column: int


class Goal(Enum):
    EXIT = "exit"
    KEYS = "keys"
    KEYS_THEN_EXIT = "keys-then-exit"
    KEYS_THEN_START = "keys-then-start"

    @property
    def needs_keys(self) -> bool:
        """Every key letter on the board must be held at the end."""
        return self is not Goal.EXIT

    @property
    def ends_on(self) -> Tile | None:
        """The tile on which a route must end, if any."""
        return {Goal.KEYS: None, Goal.KEYS_THEN_START: START}.get(self, EXIT)

    @property
    def most_walkers(self) -> int:
        return MAX_WALKERS if self is Goal.KEYS else 1


class Puzzle(NamedTuple):
    rows: int
    columns: int
    tiles: bytes
    """Row after row, with nothing between."""
    values: tuple[int, ...] = ()
    """By jewel letter. Every jewel on the board has one; HDU 1044 may list more."""
    max_steps: int | None = None
    """Inclusive, so HDU 1429's t = 0 is -1."""
    goal: Goal = Goal.EXIT
    name: str = ""
    """For people; no part of the rules."""

    @property
    def grid(self) -> Grid:
        """A read-only view of the tiles."""
        return np.frombuffer(self.tiles, np.uint8).reshape(self.rows, self.columns)

    @property
    def starts(self) -> list[Cell]:
        """One for each walker, in reading order."""
        cells, place = [], -1
        while (place := self.tiles.find(START, place + 1)) >= 0:
            cells.append(Cell(*divmod(place, self.columns)))
        return cells

    @property
    def is_draft(self) -> bool:
        """It has no start, or more than its goal allows, and so cannot be solved or walked."""
        first = self.tiles.find(START)
        several = first != self.tiles.rfind(START)
        return first < 0 or (several and self.tiles.count(START) > self.goal.most_walkers)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    def tile_at(self, cell: Cell) -> Tile:
        return self.tiles[cell.row * self.columns + cell.column]

    def present(self, kind: range) -> list[Tile]:
        """Which of KEYS, DOORS or JEWELS stand on the board, in letter order."""
        return list(_present(self.tiles, kind))

    def cells_of(self, tile: Tile) -> list[Cell]:
        return [Cell(row, column) for row, column in np.argwhere(self.grid == tile).tolist()]

    def with_grid(self, grid: Grid) -> Puzzle:
        return self._replace(rows=grid.shape[0], columns=grid.shape[1], tiles=grid.tobytes())


@lru_cache(maxsize=6)  # every panel asks after an edit, and each letter takes a pass over the board
def _present(tiles: bytes, kind: range) -> tuple[Tile, ...]:
    return tuple(tile for tile in kind if tile in tiles)
