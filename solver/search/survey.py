"""The first look at a puzzle: what can be reached at all, and which of it matters.

Keys are never used up, so one flood that opens each door as soon as its key turns up reaches exactly the
cells that some walk reaches. That settles most impossible puzzles, and leaves the searches a plainer
board: what is out of reach is wall, and keys that open nothing and jewels worth nothing are floor.
An empty dead end is wall too, since a route into it only comes out again, and a door there needs no key.
"""

import threading
from typing import NamedTuple

import numpy as np

from solver.model import tiles as tile_kinds
from solver.model.puzzle import EXIT, FLOOR, LETTERS, START, WALL, Puzzle
from solver.model.tiles import ALL_KEYS
from solver.search.compiled import Array, helper, kernel, lowest_bit

FAR = 1 << 29
"""More steps than any best route takes, and small enough to add to itself in 32 bits."""

GIVES, NEEDS = np.array(tile_kinds.GIVES, np.int64), np.array(tile_kinds.NEEDS, np.int64)
"""The rules' own tables, as compiled code can read them."""

_NO_VALUES = np.zeros(0, np.int64)
_SMALL = 10_000


class Board(NamedTuple):
    tiles: Array
    """Flat, with walls all round, so that a cell is an index and its neighbours need no bounds test."""
    stride: int
    """From a cell to the one below it."""
    landmarks: Array
    """The starts in reading order, then every cell with an item that matters."""
    ends: Array
    """Where a best route can end: the exits, the start, or for the goal of keys, the landmarks."""
    items: int
    required: int
    """The items that the goal asks for."""
    doors: int
    """How many cells are doors that can be opened."""
    values: Array
    limit: int
    scratch: Array
    """Four rows with an entry per cell, for any search to write on."""
    walkers: int


class _Last(threading.local):
    """A thread's last small board. Making new arrays would take longer than flooding them."""

    size: tuple[int, int] | None = None
    arrays: tuple[Array, Array, Array]


_last = _Last()


def survey(puzzle: Puzzle, *, reuse: bool = False) -> Board | None:
    """None if no walk meets the goal, however long. With `reuse`, good until this thread's next."""
    rows, columns, drawn, worths, limit, goal, _ = puzzle
    if reuse and len(drawn) <= _SMALL:
        if _last.size != (rows, columns):
            _last.arrays, _last.size = _arrays(rows, columns), (rows, columns)
        tiles, places, scratch = _last.arrays
    else:
        tiles, places, scratch = _arrays(rows, columns)
    wants_keys, ends_on = goal.needs_keys, goal.ends_on
    values = np.array(worths, np.int64) if worths else _NO_VALUES
    landmarks, exits, items, doors = _survey(drawn, rows, columns, values, wants_keys, tiles, places, scratch)
    if not landmarks or (ends_on == EXIT and not exits):
        return None
    found = places[:landmarks]
    ends = places[-exits:] if ends_on == EXIT else found[:1] if ends_on == START else found
    required = items & ALL_KEYS if wants_keys else 0
    limit = FAR - 1 if limit is None or limit >= FAR else limit
    return Board(
        tiles, columns + 1, found, ends, items, required, doors, values, limit, scratch, drawn.count(START)
    )


def reachable(puzzle: Puzzle) -> Array:
    tiles, places, scratch = _arrays(puzzle.rows, puzzle.columns)
    scratch.fill(0)  # The rest of the list of cells reached will name a corner outside the board.
    _survey(puzzle.tiles, puzzle.rows, puzzle.columns, _NO_VALUES, False, tiles, places, scratch)
    reached = np.zeros(len(tiles), np.bool_)
    reached[scratch[3]] = True
    return reached.reshape(puzzle.rows + 2, -1)[1:-1, :-1]


def _arrays(rows: int, columns: int) -> tuple[Array, Array, Array]:
    size = (rows + 2) * (columns + 1)
    return np.empty(size, np.uint8), np.empty(size, np.int32), np.empty((4, size), np.int32)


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

    Leaves the cells that it reached, in order, at the front of the last row of `scratch`.
    Returns how many there are of each, the items that matter and the number of doors.
    """
    unseen, queue, shut, reached = scratch[0], scratch[1], scratch[2], scratch[3]
    stride = columns + 1
    for cell in range(len(tiles)):
        tiles[cell] = unseen[cell] = WALL
    for row in range(rows):
        for column in range(columns):
            unseen[np.uint64((row + 1) * stride + column)] = drawn[np.uint64(row * columns + column)]
    held = count = exits = waiting = head = tail = 0
    for cell in range(len(tiles)):
        if unseen[cell] == START:
            places[tail] = cell
            tail = _add_unseen(cell, unseen, queue, tail)
    found = walkers = tail

    while head < tail:
        entry = queue[np.uint64(head)]  # A cell, with its tile in the low byte.
        head += 1
        cell, tile = entry >> 8, entry & 255
        if NEEDS[tile] & ~held:
            shut[waiting] = entry
            waiting += 1
        else:
            tiles[np.uint64(cell)], reached[np.uint64(count)] = tile, cell
            count += 1
            if tile != FLOOR:
                held |= GIVES[tile]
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

    items = 0
    if wants_keys:
        for cell in range(rows * columns):
            items |= GIVES[drawn[cell]] & ALL_KEYS
    if items & ~held or not (wants_keys or exits):
        return 0, 0, 0, 0
    opened, doors = _fill_dead_ends(tiles, stride, reached, count)
    items |= opened
    for jewel in range(len(values)):
        if values[jewel]:
            items |= held & 1 << (LETTERS + jewel)
    landmarks = walkers
    for place in range(walkers, found):
        cell = places[place]
        if GIVES[tiles[cell]] & items:
            places[landmarks] = cell
            landmarks += 1
        else:
            tiles[cell] = FLOOR
    return landmarks, exits, items, doors


@helper
def _fill_dead_ends(tiles: Array, stride: int, reached: Array, count: int) -> tuple[int, int]:
    """Returns the keys and the number of the doors that are left. Going backwards meets each tip first."""
    keys = doors = 0
    for index in range(count - 1, 0, -1):
        cell = reached[np.uint64(index)]
        tile = tiles[np.uint64(cell)]
        walls = _is_wall(tiles, cell - 1) + _is_wall(tiles, cell + 1)
        walls += _is_wall(tiles, cell - stride) + _is_wall(tiles, cell + stride)
        if tile == FLOOR:
            tiles[np.uint64(cell)] = WALL if walls == 3 else FLOOR
        elif NEEDS[tile] and walls == 3:
            tiles[cell] = WALL
        elif NEEDS[tile]:
            keys, doors = keys | NEEDS[tile], doors + 1
    return keys, doors


@helper
def _is_wall(tiles: Array, cell: int) -> int:
    return 1 if tiles[np.uint64(cell)] == WALL else 0


@helper
def _add_unseen(cell: int, unseen: Array, queue: Array, tail: int) -> int:
    """Has no branch, because the processor cannot guess where a maze has its walls."""
    tile: int = unseen[np.uint64(cell)]
    unseen[np.uint64(cell)] = WALL
    queue[np.uint64(tail)] = cell << 8 | tile
    return tail + (tile != WALL)
