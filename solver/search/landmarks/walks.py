"""Turns an itinerary into moves, and makes a first itinerary at once by always going for the nearest item.

An itinerary has a row for each leg: the walker, and the cell that it goes to. Both kernels work on the cells
themselves, so they take any board, and assume only that a door opens to its key.
"""

import numpy as np

from solver.model.outcome import Solved
from solver.model.puzzle import MAX_WALKERS
from solver.model.tiles import ALL_KEYS, ITEMS
from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, helper, kernel
from solver.search.flood import clear, descend, hop_of, seed, spread
from solver.search.survey import FAR, GIVES, NEEDS, Board, worth
from solver.support.watch import CANCELLED, Watch

NAME = "landmarks"

WALKER, CELL = range(2)
ANY_END = 0
"""In place of a cell. The real cell 0 is in the wall round the board."""

_FIELD, _QUEUE, _TO_END, _STANDING = range(4)
"""The rows of `scratch`: steps in the flood in hand, its queue, steps to an end, and each walker's cell."""
_FIRST_WALKER = ord("1")


def new_itinerary() -> Array:
    return np.empty((ITEMS + 1, 2), np.int64)


def greedy_route(board: Board, watch: Watch) -> Solved | None:
    """A legal route, if going for the nearest item finds one. Raises `Cancelled`."""
    itinerary = new_itinerary()
    legs, steps = _go_nearest(board, itinerary, watch.flags)
    watch.check()
    return draw(board, itinerary[:legs], steps, watch) if legs > 0 else None


def least_steps(board: Board) -> int:
    """A first bound: with every door open, the way to an end past the farthest key that the goal asks for."""
    cells, starts = board.landmarks, board.landmarks[: board.walkers]
    _flood(board, _FIELD, starts, ALL_KEYS, 0, 0, 0)
    _flood(board, _TO_END, board.ends, ALL_KEYS, 0, 0, 0)
    through, gives = board.scratch[_FIELD, cells] + board.scratch[_TO_END, cells], GIVES[board.tiles[cells]]
    detours = [int(through[gives == key].min()) for key in set((gives & board.required).tolist()) - {0}]
    return max(int(through.min()), len(detours), *detours)


def draw(board: Board, itinerary: Array, steps: int, watch: Watch) -> Solved:
    """What lies on the way is taken too, so it may score more than was planned, or take fewer `steps`."""
    moves = np.empty(steps + len(itinerary), np.uint8)
    length, score = _draw(board, itinerary, moves, watch.flags)
    watch.check()
    return Solved(moves[:length].tobytes().decode(), score, NAME)


@kernel
def _flood(board: Board, row: int, sources: Array, held: int, goal: int, wanted: int, spare: int) -> int:
    """Fills a row of `scratch` as far as the `goal` cell or a `wanted` item, and returns that cell, or 0.

    Unless `spare` is FAR, it passes by an item from which an end cannot be reached in that many steps in all.
    """
    tiles, field, queue = board.tiles, board.scratch[row], board.scratch[_QUEUE]
    clear(field, tiles)
    head, tail = 0, seed(field, sources, queue)
    while head < tail:
        cell = queue[np.uint64(head)]
        head, tile = head + 1, tiles[np.uint64(cell)]
        if cell == goal or (
            (GIVES[tile] & wanted) and (spare == FAR or field[cell] + board.scratch[_TO_END, cell] <= spare)
        ):
            return cell  # type: ignore[no-any-return]
        if NEEDS[tile] & ~held:
            field[cell] = -1
        else:
            tail = spread(field, cell, board.stride, queue, tail)
    return 0


@helper
def _stand_at_starts(board: Board) -> None:
    for walker in range(board.walkers):
        board.scratch[_STANDING, walker] = board.landmarks[walker]


@kernel
def _go_nearest(board: Board, itinerary: Array, flags: Array) -> tuple[int, int]:
    """Takes keys until an end is in reach, then whatever leaves time to get there. Returns legs and steps."""
    _stand_at_starts(board)
    standing, field, to_end = board.scratch[_STANDING], board.scratch[_FIELD], board.scratch[_TO_END]
    held = legs = steps = 0
    opened = -1
    while steps <= board.limit:
        if flags[CANCELLED]:
            return GAVE_UP, 0
        if not (board.required & ~held) and (held & ALL_KEYS) != opened:
            opened = held & ALL_KEYS
            _flood(board, _TO_END, board.ends, held, 0, 0, 0)
        can_end = opened >= 0 and steps + to_end[standing[0]] <= board.limit
        wanted, spare = board.items & ~held, board.limit - steps
        if not can_end:
            wanted, spare = wanted & ALL_KEYS, FAR
        elif not (wanted & ~ALL_KEYS):
            wanted = 0
        nearest, mover, target = FAR, 0, ANY_END
        for walker in range(board.walkers if wanted else 0):
            cell = _flood(board, _FIELD, standing[walker : walker + 1], held, 0, wanted, spare)
            if cell and field[cell] < nearest:
                nearest, mover, target = field[cell], walker, cell
        itinerary[legs, WALKER], itinerary[legs, CELL] = mover, target
        legs += 1
        if target == ANY_END:
            return legs if can_end else NO_ROUTE, steps + to_end[standing[0]]
        standing[mover], steps, held = target, steps + nearest, held | GIVES[board.tiles[target]]
    return NO_ROUTE, 0


@kernel
def _draw(board: Board, itinerary: Array, moves: Array, flags: Array) -> tuple[int, int]:
    """Returns the length of the moves, and their score."""
    _stand_at_starts(board)
    standing, field = board.scratch[_STANDING], board.scratch[_FIELD]
    held = length = 0
    mover, target = -1, board.scratch[_STANDING, MAX_WALKERS : MAX_WALKERS + 1]
    for leg in range(len(itinerary)):
        if flags[CANCELLED]:
            return GAVE_UP, 0
        walker, target[0] = itinerary[leg, WALKER], itinerary[leg, CELL]
        cell = standing[walker]
        sources = board.ends if target[0] == ANY_END else target
        _flood(board, _FIELD, sources, held, cell, 0, 0)
        if board.walkers > 1 and walker != mover and field[cell]:
            mover, moves[length] = walker, _FIRST_WALKER + walker
            length += 1
        descend(field, cell, board.stride, moves, length)
        for _ in range(field[cell]):
            cell += hop_of(moves[length], board.stride)
            held, length = held | GIVES[board.tiles[cell]], length + 1
        standing[walker] = cell
    return length, worth(held, board.values)
