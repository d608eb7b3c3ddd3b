"""Every way between two landmarks that could be the best one.

There can be a short way through a door and a long way round it, and which is better depends on the keys
held. So the flood from a landmark carries the set of doors crossed, and may enter a cell many times. It
drops a way only when another is no longer and crosses no other doors, which is then as good for any walker.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from solver.model.puzzle import FLOOR, WALL
from solver.search import memory
from solver.search.compiled import GAVE_UP, Array, helper, kernel
from solver.search.survey import GIVES, NEEDS, Board
from solver.support.watch import CANCELLED, STATES, Watch

FINISH, START = range(2)
"""A *stop* is a landmark's number, counted from 1. All the board's ends together are stop 0."""

WAY = np.dtype([("passes", "i8"), ("doors", "i4"), ("to", "i4"), ("steps", "i4"), ("origin", "i4")])
"""`passes` is the items walked over between the two ends."""

# The flood's record of entering a cell. `before` is the entry before it at the same cell.
_ENTRY = np.dtype([("passes", "i8"), ("doors", "i4"), ("cell", "i4"), ("before", "i4")])
_ENTRY_BYTES = 2 * _ENTRY.itemsize
"""Half of any room is for entries, and half for ways."""

_MOST_WAYS = 2_000_000
"""In all. They outlive the room that they were found in, so they must stay small beside the memory limit."""
_COMPARISONS_PER_ENTRY = 4
"""What making an entry costs, beside weighing it."""
_TANGLED = -3


class _Tangled(Exception):
    pass


class Ways(NamedTuple):
    """The ways from stop n are `ways[first[n] : first[n + 1]]`; of those to one stop, the shortest first."""

    ways: Array
    first: Array
    effort: int
    """What it took to find them, in comparisons."""


def cells_of(board: Board, stop: int) -> Array:
    return board.ends if stop == FINISH else board.landmarks[stop - 1 : stop]


def find_ways(board: Board, watch: Watch, most: int) -> Ways | None:
    """None if there are too many for memory, or those from one stop take more than `most` comparisons."""
    room = max(16 * memory.PETTY, 4 * _ENTRY_BYTES * len(board.tiles))
    with suppress(_Tangled):
        return memory.growing(room, partial(_find_within, most), board, watch)
    return None


def _find_within(most: int, board: Board, watch: Watch, room: int) -> Ways | None:
    entries, ways = np.empty(room // _ENTRY_BYTES, _ENTRY), np.empty(room // 2 // WAY.itemsize, WAY)
    stops, effort = len(board.landmarks) + 1, 0
    first = np.zeros(stops + 1, np.int64)
    latest, stop_at = board.scratch[:2]
    stop_at.fill(0)
    stop_at[board.landmarks] = np.arange(1, stops)
    for origin in range(stops):
        found, compared = _flood(
            board.tiles, board.stride, origin, cells_of(board, origin), board.limit, most,
            stop_at, latest, entries, ways, first, watch.flags,
        )  # fmt: skip
        if found == _TANGLED or found > _MOST_WAYS:
            raise _Tangled
        if found == GAVE_UP:
            return None
        first[origin + 1], effort = found, effort + compared
    return Ways(ways[: first[-1]].copy(), first, effort)


@kernel
def _flood(
    tiles: Array,
    stride: int,
    origin: int,
    starts: Array,
    limit: int,
    most: int,
    stop_at: Array,
    latest: Array,
    entries: Array,
    ways: Array,
    first: Array,
    flags: Array,
) -> tuple[int, int]:
    """Adds the ways from one stop. Returns how many there are then in all, and the comparisons made."""
    found: int = first[origin]
    if len(starts) >= len(entries) or found + first[1] >= len(ways):
        return GAVE_UP, 0
    # The ways to the finish are those from it, which were found first, turned round.
    for number in range(first[1]):
        back = ways[number]
        if back.to == origin:
            way = ways[found]
            way.passes, way.doors, way.steps = back.passes, back.doors, back.steps
            way.origin, way.to = origin, FINISH
            found += 1
    # An entry with no doors outdoes all that come later, so such a cell is closed, like a wall.
    closed, unseen = 0, -1
    for cell in range(len(tiles)):
        latest[cell] = closed if tiles[cell] == WALL else unseen
    head = tail = 1
    for index in range(len(starts)):
        entry = entries[tail]
        entry.passes, entry.doors, entry.cell, latest[starts[index]] = 0, 0, starts[index], closed
        tail += 1
    steps, next_layer, compared = 0, tail, 0
    while head < tail:
        if head == next_layer:
            steps, next_layer = steps + 1, tail
            if steps > limit:
                break
        if compared > most:
            return _TANGLED, 0
        if tail + 4 > len(entries) or found == len(ways) or flags[CANCELLED]:
            return GAVE_UP, 0
        entry = entries[np.uint64(head)]
        head += 1
        passes, doors, cell = entry.passes, entry.doors, entry.cell
        if doors < 0:
            continue
        if tiles[np.uint64(cell)] != FLOOR and stop_at[cell] and stop_at[cell] != origin:
            way = ways[found]
            way.passes, way.doors, way.to, way.steps, way.origin = passes, doors, stop_at[cell], steps, origin
            passes |= GIVES[tiles[cell]]
            found += 1
        for hop in (-1, 1, -stride, stride):
            onto = np.uint64(cell + hop)
            if latest[onto] == closed:
                continue
            crossed = doors | NEEDS[tiles[onto]]
            rivals = _weigh(crossed, latest[onto], next_layer, entries)
            if rivals >= 0:
                compared += rivals + _COMPARISONS_PER_ENTRY
                entry = entries[np.uint64(tail)]
                entry.passes, entry.doors, entry.cell, entry.before = passes, crossed, onto, latest[onto]
                latest[onto] = tail if crossed else closed
                tail += 1
    flags[STATES] += tail
    return found, compared


@helper
def _weigh(doors: int, rival: int, next_layer: int, entries: Array) -> int:
    """-1 if an entry of the cell outdoes the new one; otherwise how many there are.

    Rivals that came just as late through more doors are struck out, by setting every bit of their doors.
    """
    count = 0
    while rival > 0:
        entry = entries[np.uint64(rival)]
        if not entry.doors & ~doors:
            return -1
        if rival >= next_layer and not doors & ~entry.doors:
            entry.doors = -1
        rival = entry.before
        count += 1
    return count
