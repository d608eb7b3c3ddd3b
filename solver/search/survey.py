"""The first look at a puzzle: what can be reached at all, and which of it matters.

Keys are never used up, so one flood that opens each door as soon as its key turns up reaches exactly the
cells that some walk reaches. That settles most impossible puzzles, and leaves the searches a plainer
board: what is out of reach is wall, and keys that open nothing and jewels worth nothing are floor.
An empty dead end is wall too, since a route into it only comes out again, and a door there needs no key.

Assumes that what is held only grows, and that only a key opens anything.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solver.model import tiles as tile_kinds
from solver.model.puzzle import EXIT, FLOOR, LETTERS, START, WALL, Goal, Puzzle
from solver.model.tiles import ALL_KEYS
from solver.search.compiled import Array, helper, kernel, lowest_bit

FAR = 1 << 29
"""More steps than any best route takes, and small enough to add to itself in 32 bits."""

GIVES, NEEDS = np.array(tile_kinds.GIVES, np.int64), np.array(tile_kinds.NEEDS, np.int64)
"""The rules' own tables, as compiled code can read them."""

_GOALS = tuple(Goal)
_NEEDS_KEYS = np.array([goal.needs_keys for goal in _GOALS])
_ENDS_ON = np.array([goal.ends_on or 0 for goal in _GOALS])

ROWS, COLUMNS, LIMIT, GOAL, VALUE_COUNT, VALUES = range(6)
"""Where a packed puzzle has each of its numbers."""
_UNSEEN, _QUEUE, _SHUT, _REACHED = range(4)
"""The rows of `scratch` during a survey."""
_TILE_BITS = 8
"""A queue entry is a cell, with its tile in these low bits."""
_TILE_MASK = (1 << _TILE_BITS) - 1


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
    """Four rows with an entry per cell or more, for any search to write on."""
    walkers: int


class Packed(NamedTuple):
    """Puzzles as compiled code reads them, one after another."""

    numbers: Array
    tiles: Array


class Ground(NamedTuple):
    """The arrays that a Board lies in. They serve any board up to their size."""

    tiles: Array
    places: Array
    """Landmarks from the front, and exits from the back."""
    scratch: Array


class Findings(NamedTuple):
    walkers: int
    landmarks: int
    """0 if no walk meets the goal."""
    exits: int
    items: int
    doors: int


def survey(puzzle: Puzzle) -> Board | None:
    """None if no walk meets the goal, however long."""
    packed, ground = pack([puzzle]), new_ground(padded_size(puzzle.rows, puzzle.columns))
    findings = look(packed, ground)
    return board_of(packed, ground, findings) if findings.landmarks else None


def reachable(puzzle: Puzzle) -> Array:
    ground = new_ground(padded_size(puzzle.rows, puzzle.columns))
    ground.scratch.fill(0)  # The rest of the list of cells reached will name a corner outside the board.
    look(pack([puzzle]), ground)
    reached = np.zeros(len(ground.tiles), np.bool_)
    reached[ground.scratch[_REACHED]] = True
    return reached.reshape(puzzle.rows + 2, -1)[1:-1, :-1]


def pack(puzzles: Sequence[Puzzle]) -> Packed:
    numbers: list[int] = []
    drawings = []
    for rows, columns, tiles, values, limit, goal, _ in puzzles:
        numbers += (rows, columns, FAR if limit is None else limit, _GOALS.index(goal), len(values))
        numbers += values
        drawings.append(tiles)
    return Packed(np.array(numbers, np.int64), np.frombuffer(b"".join(drawings), np.uint8))


def padded_size(rows: int, columns: int) -> int:
    return (rows + 2) * (columns + 1)


def new_ground(size: int) -> Ground:
    return Ground(np.empty(size, np.uint8), np.empty(size, np.int32), np.empty((4, size), np.int32))


def board_of(packed: Packed, ground: Ground, findings: Findings) -> Board:
    """Of the first packed puzzle. Runs compiled too."""
    numbers, (walkers, count, exits, items, doors) = packed.numbers, findings
    stride, goal = int(numbers[COLUMNS]) + 1, numbers[GOAL]
    landmarks = ends = ground.places[:count]
    if _ENDS_ON[goal]:
        ends = ground.places[-exits:] if _ENDS_ON[goal] == EXIT else landmarks[:1]
    return Board(
        ground.tiles[: (numbers[ROWS] + 2) * stride],
        stride,
        landmarks,
        ends,
        items,
        items & ALL_KEYS if _NEEDS_KEYS[goal] else 0,
        doors,
        numbers[VALUES : VALUES + numbers[VALUE_COUNT]],
        min(int(numbers[LIMIT]), FAR - 1),
        ground.scratch,
        walkers,
    )


@helper
def worth(items: int, values: Array) -> int:
    total, jewels = 0, items >> LETTERS
    while jewels:
        total += values[lowest_bit(jewels)]
        jewels &= jewels - 1
    return total


@kernel
def look(packed: Packed, ground: Ground) -> Findings:
    """Surveys the first packed puzzle. Leaves the cells that it reached, in order, in a row of `scratch`."""
    (numbers, drawn), (tiles, places, scratch) = packed, ground
    unseen, queue, shut, reached = scratch[_UNSEEN], scratch[_QUEUE], scratch[_SHUT], scratch[_REACHED]
    rows, columns, goal = numbers[ROWS], numbers[COLUMNS], numbers[GOAL]
    stride = columns + 1
    for cell in range((rows + 2) * stride):
        tiles[cell] = unseen[cell] = WALL
    held = count = exits = waiting = head = tail = 0
    for row in range(rows):
        first, starts = (row + 1) * stride, False
        for column in range(columns):
            unseen[np.uint64(first + column)] = tile = drawn[np.uint64(row * columns + column)]
            starts |= tile == START
        for cell in range(first, first + columns * starts):
            if unseen[cell] == START:
                places[tail] = cell
                tail = _add_unseen(cell, unseen, queue, tail)
    found = walkers = tail

    while head < tail:
        entry = queue[np.uint64(head)]
        head += 1
        cell, tile = entry >> _TILE_BITS, entry & _TILE_MASK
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
                if NEEDS[shut[door] & _TILE_MASK] & held:
                    queue[tail] = shut[door]
                    tail += 1
                    waiting -= 1
                    shut[door] = shut[waiting]

    items = 0
    if _NEEDS_KEYS[goal]:
        for cell in range(rows * columns):
            items |= GIVES[drawn[cell]] & ALL_KEYS
    if (items & ~held) or (_ENDS_ON[goal] == EXIT and not exits):
        return Findings(walkers, np.int64(0), exits, items, np.int64(0))  # type: ignore[arg-type]
    opened, doors = _fill_dead_ends(tiles, stride, reached, count)
    items |= opened
    for jewel in range(numbers[VALUE_COUNT]):
        if numbers[VALUES + jewel]:
            items |= held & (1 << (LETTERS + jewel))
    landmarks = walkers
    for place in range(walkers, found):
        cell = places[place]
        if GIVES[tiles[cell]] & items:
            places[landmarks] = cell
            landmarks += 1
        else:
            tiles[cell] = FLOOR
    return Findings(walkers, landmarks, exits, items, doors)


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
    queue[np.uint64(tail)] = (cell << _TILE_BITS) | tile
    return tail + (tile != WALL)
