"""The shortest way between two stops for the keys held.

The board is reduced to a graph of its landmarks and doors. Which way is shortest depends on the keys, and a
house of many doors has too many ways to list, so they are found on demand. The shortest way with every door
open is tried first. If it crosses doors that are locked, those letters are shut and the shortest is found
again. Each try is a lower bound on the next, so a caller can often give up before the last.

Assumes that steps cost one each, and that a door asks for one key and nothing else blocks.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.model.puzzle import WALL
from solver.model.tiles import ALL_KEYS
from solver.search.allowance import Allowance
from solver.search.compiled import GAVE_UP, Array, helper, kernel, scatter
from solver.search.survey import FAR, GIVES, NEEDS, Board
from solver.support.watch import CANCELLED, Watch

FINISH, FIRST_START = range(2)
"""A *stop* is a landmark's number, counted from 1. All the board's ends together are stop 0."""


# The stops come first, and then the doors.
_NODE = np.dtype(
    [
        ("gives", "i8"),
        ("door", "i8"),  # The key that it asks for.
        ("length", "i8"),  # While ways are found: the steps to here, above the count of doors crossed,
        ("doors", "i8"),  # those doors' keys,
        ("passes", "i8"),  # the items walked over,
        ("next", "i4"),  # and the node after it in the queue.
        ("cell", "i4"),
        ("first_edge", "i4"),
        ("last_edge", "i4"),
    ]
)
_EDGE = np.dtype([("to", "i4"), ("steps", "i4")])
_WAY = np.dtype([("passes", "i8"), ("doors", "i4"), ("steps", "i4")])

_NODE_AT, _SEEN_FROM, _QUEUE = range(3)
"""The rows of `scratch`. A cell's entry in the first is twice its node, plus 1 if it is an end."""
_DOOR_COUNT_BITS = 20
_NOT_QUEUED, _END_OF_QUEUE = -1, -2
_STOP_BITS = 16
_LAZY_TRIES = 2
"""After this many, every locked door is shut at once."""
_WORK_PER_CELL, _WORK_PER_EDGE = 6, 4


class Ways(NamedTuple):
    nodes: Array
    edges: Array
    rows: Array
    """The ways from one stop to every other. Row n is from stop n with doors open; the rest is a cache."""
    tags: Array
    """For each row, the letters that were shut and the stop that it leads from."""
    work: Array
    """One running total, which the searches add to."""


def least_bytes(board: Board) -> int:
    stops = FIRST_START + len(board.landmarks)
    return (stops + 64) * (stops * _WAY.itemsize + 8) + (stops + board.doors) * _NODE.itemsize


def find_ways(board: Board, watch: Watch, budget_bytes: int, allowance: Allowance) -> Ways | None:
    """The edges may take the budget, and the rest as much again. None if that or the allowance runs out."""
    stops = FIRST_START + len(board.landmarks)
    rows = (budget_bytes - (stops + board.doors) * _NODE.itemsize) // (stops * _WAY.itemsize + 8)
    ways = Ways(
        np.zeros(stops + board.doors, _NODE),
        np.empty(budget_bytes // _EDGE.itemsize, _EDGE),
        np.empty((rows, stops), _WAY),
        np.zeros(rows, np.int64),
        np.zeros(1, np.int64),
    )
    edges = _link(board, ways, float(allowance.left), watch.flags)
    watch.check()
    allowance.left -= int(ways.work[0])
    return None if edges == GAVE_UP else ways


@kernel
def _link(board: Board, ways: Ways, most_work: float, flags: Array) -> int:
    """Joins each node to those that it reaches without passing another. Returns the number of edges."""
    tiles, nodes, stride = board.tiles, ways.nodes, board.stride
    node_at, seen_from, queue = board.scratch[_NODE_AT], board.scratch[_SEEN_FROM], board.scratch[_QUEUE]
    count = stops = FIRST_START + len(board.landmarks)
    for cell in range(len(tiles)):
        node_at[cell], seen_from[cell] = 0, FAR if tiles[cell] == WALL else 0
        if NEEDS[tiles[cell]] & ALL_KEYS:
            nodes[count].cell, nodes[count].door, node_at[cell] = cell, NEEDS[tiles[cell]], 2 * count
            count += 1
    for stop in range(FIRST_START, stops):
        cell = board.landmarks[stop - FIRST_START]
        nodes[stop].cell, nodes[stop].gives, node_at[cell] = cell, GIVES[tiles[cell]], 2 * stop
    for index in range(len(board.ends)):
        node_at[board.ends[index]] |= 1
    edges = 0
    for origin in range(FIRST_START, count):
        node = nodes[origin]
        if edges + count > len(ways.edges) or ways.work[0] > most_work or flags[CANCELLED]:
            return GAVE_UP
        node.first_edge, queue[0], seen_from[node.cell] = edges, node.cell, origin
        head, tail, next_layer, steps, seeks_end = 0, 1, 1, 0, 1
        while head < tail:
            if head == next_layer:
                steps, next_layer = steps + 1, tail
                if steps > board.limit:
                    break
            cell = queue[np.uint64(head)]
            head += 1
            found = node_at[np.uint64(cell)]
            if found:
                if found & seeks_end:
                    ways.edges[edges].to, ways.edges[edges].steps = FINISH, steps
                    edges, seeks_end = edges + 1, 0
                if steps and found > 1:
                    ways.edges[edges].to, ways.edges[edges].steps = found >> 1, steps
                    edges += 1
                    continue
            tail = _add_unseen(cell - 1, origin, seen_from, queue, tail)
            tail = _add_unseen(cell + 1, origin, seen_from, queue, tail)
            tail = _add_unseen(cell - stride, origin, seen_from, queue, tail)
            tail = _add_unseen(cell + stride, origin, seen_from, queue, tail)
        node.last_edge = edges
        ways.work[0] += _WORK_PER_CELL * tail
    for stop in range(stops):
        if ways.work[0] > most_work or flags[CANCELLED]:
            return GAVE_UP
        _fill_row(ways, stop, stop, 0)
    return edges


@helper
def _add_unseen(cell: int, origin: int, seen_from: Array, queue: Array, tail: int) -> int:
    """Has no branch, because the processor cannot guess where a maze has its walls."""
    last: int = seen_from[np.uint64(cell)]
    seen_from[np.uint64(cell)] = max(last, origin)
    queue[np.uint64(tail)] = cell
    return tail + (last < origin)


@kernel
def _fill_row(ways: Ways, row: int, origin: int, shut: int) -> None:
    """Bellman and Ford's method, with a queue. Of equal ways it takes that with fewest doors."""
    nodes, edges = ways.nodes, ways.edges
    for number in range(len(nodes)):
        node = nodes[number]
        node.length = 0 if node.door & shut else FAR << _DOOR_COUNT_BITS
        node.doors, node.passes, node.next = 0, 0, _NOT_QUEUED
    nodes[origin].length, nodes[origin].next = 0, _END_OF_QUEUE
    head = tail = origin
    looked = len(nodes)
    while head != _END_OF_QUEUE:
        node = nodes[np.uint64(head)]
        length, doors, passes = (
            node.length + (node.door != 0),
            node.doors | node.door,
            node.passes | node.gives,
        )
        for number in range(node.first_edge, node.last_edge):
            edge = edges[np.uint64(number)]
            to, longer = nodes[np.uint64(edge.to)], length + (edge.steps << _DOOR_COUNT_BITS)
            if longer < to.length:
                to.length, to.doors, to.passes = longer, doors, passes
                if to.next == _NOT_QUEUED:
                    nodes[np.uint64(tail)].next, to.next, tail = edge.to, _END_OF_QUEUE, edge.to
            elif longer == to.length and doors == to.doors:
                to.passes |= passes
        looked += node.last_edge - node.first_edge
        head, node.next = node.next, _NOT_QUEUED
    for stop in range(ways.rows.shape[1]):
        way, node = ways.rows[row, stop], nodes[stop]
        way.steps, way.doors, way.passes = node.length >> _DOOR_COUNT_BITS, node.doors, node.passes
    ways.work[0] += _WORK_PER_EDGE * looked


@helper
def way_round(ways: Ways, origin: int, to: int, shut: int) -> Any:
    """The shortest that crosses no door of these letters, or one of FAR steps. Good until the next call."""
    tag, stops = (shut << _STOP_BITS) | origin, ways.rows.shape[1]
    row = stops + scatter(tag, len(ways.rows) - stops)
    if ways.tags[np.uint64(row)] != tag:
        ways.tags[row] = tag
        _fill_row(ways, row, origin, shut)
    return ways.rows[np.uint64(row), np.uint64(to)]


@helper
def shut_next(shut: int, way: Any, keys: int, tries: int) -> int:
    """The letters to shut once this way has turned out to be locked."""
    locked: int = shut | (way.doors & ~keys) if tries < _LAZY_TRIES else ALL_KEYS & ~keys
    return locked


@helper
def shortest_way(ways: Ways, origin: int, to: int, keys: int, longest: int) -> Any:
    """For a walker with these keys. One that is longer than `longest` means only that there is no shorter."""
    way, shut, tries = ways.rows[origin, to], 0, 0
    while (way.doors & ~keys) and way.steps <= longest:
        shut = shut_next(shut, way, keys, tries)
        way, tries = way_round(ways, origin, to, shut), tries + 1
    return way
