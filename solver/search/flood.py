"""Breadth-first distances over the board, and the walk back down them.

A *field* holds each cell's steps to the nearest source: -1 where nobody may stand, FAR where not reached.
Indices are cast to unsigned in the hot loops, which spares numba its test for negative ones.
"""

import numpy as np

from solver.model.puzzle import FLOOR, WALL
from solver.search.compiled import Array, helper
from solver.search.survey import FAR

UP, DOWN, LEFT, RIGHT = b"UDLR"


@helper
def clear(field: Array, tiles: Array) -> None:
    """Ready for a flood that passes every door."""
    for cell in range(len(tiles)):
        field[cell] = -1 if tiles[cell] == WALL else FAR


@helper
def flood(field: Array, sources: Array, stride: int, farthest: int, queue: Array) -> None:
    """Fill a cleared field, out to `farthest` steps."""
    head, tail = 0, seed(field, sources, queue)
    while head < tail and field[np.uint64(queue[np.uint64(head)])] < farthest:
        head, tail = head + 1, spread(field, queue[np.uint64(head)], stride, queue, tail)


@helper
def seed(field: Array, sources: Array, queue: Array) -> int:
    """Begins a flood. Returns the queue's length."""
    for index in range(len(sources)):
        queue[index] = sources[index]
        field[sources[index]] = 0
    return len(sources)


@helper
def spread(field: Array, cell: int, stride: int, queue: Array, tail: int) -> int:
    """Carries a flood from one cell to its neighbours. Returns the queue's new length."""
    steps = field[np.uint64(cell)] + 1
    tail = _reach(cell - 1, steps, field, queue, tail)
    tail = _reach(cell + 1, steps, field, queue, tail)
    tail = _reach(cell - stride, steps, field, queue, tail)
    return _reach(cell + stride, steps, field, queue, tail)


@helper
def _reach(cell: int, steps: int, field: Array, queue: Array, tail: int) -> int:
    """Has no branch, because the processor cannot guess where a maze has its walls."""
    known: int = field[np.uint64(cell)]
    field[np.uint64(cell)] = steps if known > steps else known
    queue[np.uint64(tail)] = cell
    return tail + (known > steps)


@helper
def turn(hop: int, stride: int) -> int:
    """The next of the four ways to step, clockwise."""
    return stride if hop == 1 else -1 if hop == stride else -stride if hop == -1 else 1


@helper
def move_of(hop: int) -> int:
    return RIGHT if hop == 1 else LEFT if hop == -1 else DOWN if hop > 0 else UP


@helper
def hop_of(move: int, stride: int) -> int:
    return 1 if move == RIGHT else -1 if move == LEFT else stride if move == DOWN else -stride


@helper
def straighten(tiles: Array, corner: int, stride: int, moves: Array, steps: int) -> None:
    """Make staircases into corners, which read better: RDDR becomes RRDD where only floor is swapped."""
    turned = 0  # The moves since this one are all alike, and began at `corner`.
    for step in range(1, steps):
        if moves[step] != moves[turned]:
            ahead, aside = hop_of(moves[step], stride), hop_of(moves[turned], stride)
            cell, last = corner, corner + (step - turned) * aside
            if turned and moves[turned - 1] == moves[step]:
                while cell != last and tiles[cell + ahead] == tiles[cell + aside] == FLOOR:
                    cell += aside
            if cell == last:
                moves[turned], moves[step] = moves[step], moves[turned]
                corner, turned = corner + ahead, turned + 1
            else:
                corner, turned = last, step


@helper
def descend(field: Array, cell: int, stride: int, moves: Array, done: int) -> None:
    """Write the moves from `cell` to a source after the first `done`, turning only where it must."""
    hop, steps = 1, field[cell]
    for step in range(steps):
        while field[cell + hop] != steps - step - 1:
            hop = turn(hop, stride)
        cell += hop
        moves[done + step] = move_of(hop)


@helper
def reverse(moves: Array, stride: int) -> None:
    """Make these the moves of the same walk taken backwards."""
    for early in range((len(moves) + 1) // 2):
        late = len(moves) - 1 - early
        first, last = hop_of(moves[early], stride), hop_of(moves[late], stride)
        moves[early], moves[late] = move_of(-last), move_of(-first)
