"""The first look at a puzzle: what can be reached at all, and which of it matters.

Keys are never used up, so one flood that opens each door as soon as its key turns up reaches exactly the
cells that some walk reaches. That settles most impossible puzzles, and leaves the searches a plainer
board: what is out of reach is wall, and keys that open nothing and jewels worth nothing are floor.

An *item* is a key or jewel letter, and a set of items is a bit mask with the keys in its low 26 bits.
"""

from typing import NamedTuple

import numpy as np

from solver.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, LETTERS, START, WALL, Goal, Puzzle
from solver.search.compiled import Array, helper, kernel, lowest_bit

ITEMS = 2 * LETTERS
ALL_KEYS = (1 << LETTERS) - 1
FAR = 1 << 29
"""More steps than any best route takes, and small enough to add to itself in 32 bits."""

GIVES = np.zeros(256, np.int64)
"""By tile, the item that lies there."""
GIVES[[*KEYS, *JEWELS]] = 1 << np.arange(ITEMS, dtype=np.int64)
NEEDS = np.zeros(256, np.int64)
"""By tile, what a walker must hold to enter. A wall needs an item that does not exist."""
NEEDS[DOORS] = GIVES[KEYS]
NEEDS[WALL] = 1 << ITEMS

_NO_VALUES = np.zeros(0, np.int64)


class Board(NamedTuple):
    tiles: Array
    """Flat, with walls all round, so that a cell is an index and its neighbours need no bounds test."""
    stride: int
    """From a cell to the one below it."""
    landmarks: Array
    """The start, then every cell with an item that matters."""
    ends: Array
    """Where a best route can end: the exits, or for the goal of keys, the landmarks."""
    items: int
    required: int
    """The items that the goal asks for."""
    doors: int
    """How many cells are doors that can be opened."""
    values: Array
    limit: int
    scratch: Array
    """Three rows with an entry per cell, for any search to write on."""


def survey(puzzle: Puzzle) -> Board | None:
    """None if no walk meets the goal, however long."""
    rows, columns, drawn, worths, limit, goal = puzzle
    wants_keys = goal is Goal.KEYS
    values = np.array(worths, np.int64) if worths else _NO_VALUES
    tiles, places, scratch = _arrays(rows, columns)
    landmarks, exits, items, doors = _survey(drawn, rows, columns, values, wants_keys, tiles, places, scratch)
    if not landmarks:
        return None
    found = places[:landmarks]
    ends, required = (found, items & ALL_KEYS) if wants_keys else (places[-exits:], 0)
    limit = FAR - 1 if limit is None or limit >= FAR else limit
    return Board(tiles, columns + 1, found, ends, items, required, doors, values, limit, scratch)


def reachable(puzzle: Puzzle) -> Array:
    tiles, places, scratch = _arrays(puzzle.rows, puzzle.columns)
    _survey(puzzle.tiles, puzzle.rows, puzzle.columns, _NO_VALUES, False, tiles, places, scratch)
    reached: Array = tiles.reshape(puzzle.rows + 2, -1)[1:-1, :-1] != WALL
    return reached


def _arrays(rows: int, columns: int) -> tuple[Array, Array, Array]:
    size = (rows + 2) * (columns + 1)
    return np.empty(size, np.uint8), np.empty(size, np.int32), np.empty((3, size), np.int32)


@helper
def worth(items: int, values: Array) -> int:
    total, jewels = 0, items >> LETTERS
    while jewels:
        total += values[lowest_bit(jewels)]
        jewels &= jewels - 1
    return total


@kernel
def _survey(
    drawn: bytes,
    rows: int,
    columns: int,
    values: Array,
    wants_keys: bool,
    tiles: Array,
    places: Array,
    scratch: Array,
) -> tuple[int, int, int, int]:
    """Fills `tiles`, and `places` with landmarks from the front and exits from the back.

    Returns how many there are of each, the items that matter and the number of doors.
    """
    unseen, queue, shut = scratch[0], scratch[1], scratch[2]
    stride = columns + 1
    for cell in range(len(tiles)):
        tiles[cell] = unseen[cell] = WALL
    for row in range(rows):
        for column in range(columns):
            unseen[np.uint64((row + 1) * stride + column)] = drawn[np.uint64(row * columns + column)]
    held = opened = doors = exits = waiting = head = tail = 0
    found = 1
    for cell in range(len(tiles)):
        if unseen[cell] == START:
            places[0], tail = cell, _add_unseen(cell, unseen, queue, tail)

    while head < tail:
        entry = queue[np.uint64(head)]  # A cell, with its tile in the low byte.
        head += 1
        cell, tile = entry >> 8, entry & 255
        if NEEDS[tile] & ~held:
            shut[waiting] = entry
            waiting += 1
        else:
            tiles[np.uint64(cell)] = tile
            if tile != FLOOR:
                held |= GIVES[tile]
                opened |= NEEDS[tile]
                doors += NEEDS[tile] != 0
                places[found] = cell
                found += GIVES[tile] != 0
                if tile == EXIT:
                    exits += 1
                    places[len(places) - exits] = cell
            tail = _add_unseen(cell - 1, unseen, queue, tail)
            tail = _add_unseen(cell + 1, unseen, queue, tail)
            tail = _add_unseen(cell - stride, unseen, queue, tail)
            tail = _add_unseen(cell + stride, unseen, queue, tail)
        if head == tail:
            head = tail = 0
            for door in range(waiting - 1, -1, -1):
                if NEEDS[shut[door] & 255] & held:
                    queue[tail] = shut[door]
                    tail += 1
                    waiting -= 1
                    shut[door] = shut[waiting]

    items = opened
    if wants_keys:
        for cell in range(rows * columns):
            items |= GIVES[drawn[cell]] & ALL_KEYS
    if items & ~held or not (wants_keys or exits):
        return 0, 0, 0, 0
    for jewel in range(len(values)):
        if values[jewel]:
            items |= held & 1 << (LETTERS + jewel)
    landmarks = 1
    for place in range(1, found):
        cell = places[place]
        if GIVES[tiles[cell]] & items:
            places[landmarks] = cell
            landmarks += 1
        else:
            tiles[cell] = FLOOR
    return landmarks, exits, items, doors


@helper
def _add_unseen(cell: int, unseen: Array, queue: Array, tail: int) -> int:
    """Has no branch, because the processor cannot guess where a maze has its walls."""
    tile: int = unseen[np.uint64(cell)]
    unseen[np.uint64(cell)] = WALL
    queue[np.uint64(tail)] = cell << 8 | tile
    return tail + (tile != WALL)
