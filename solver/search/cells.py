"""A* over (cell, items held): the textbook search, and the one that takes any board.

States leave the queue in order of steps taken plus steps to the nearest end with every door open. That
estimate is never too high and changes by at most one a step, so the states of one cell leave in order of
steps, and the first to finish with a given score is the shortest.

A state is dropped when its cell was already reached holding all that it holds. The earlier walker is no
later and no poorer, so it can copy whatever this one would do.
"""

import threading

import numpy as np

from solver.model.outcome import Impossible, Outcome, Solved
from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, helper, kernel, scatter
from solver.search.flood import clear, flood, move_of, straighten, turn
from solver.search.memory import PETTY
from solver.search.survey import GIVES, NEEDS, Board, worth
from solver.support.watch import CANCELLED, STATES, Watch

NAME = "cells"

# `link` is the state below on a stack while this one waits, and afterwards the one before it at its cell.
# `alike` is the next state in its hash bucket.
_STATE = np.dtype([("held", "i8"), ("cell", "i4"), ("parent", "i4"), ("link", "i4"), ("alike", "i4")])
STATE_BYTES = _STATE.itemsize + 3

_RECENT = 64
"""How many of a cell's states a new one is compared with. Past these, only an equal one is looked for."""


class _Kept(threading.local):
    """A thread's arrays for short searches, which end too soon to need buckets or to pay for new arrays."""

    def __init__(self) -> None:
        self.arrays = _arrays(PETTY // STATE_BYTES, 0)


def _arrays(states: int, buckets: int) -> tuple[Array, Array, Array]:
    return np.empty(states, _STATE), np.zeros(buckets, np.int32), np.empty(states, np.uint8)


_kept = _Kept()


def search(board: Board, watch: Watch, room: int) -> Outcome | None:
    """None if `room` bytes are too few."""
    tiles, stride, landmarks, ends, items, required, _, values, limit, scratch, _ = board
    most = room // STATE_BYTES
    states, buckets, moves = _kept.arrays if room <= PETTY else _arrays(most, most // 2)
    steps, score = _search(
        tiles, stride, landmarks, ends, items, required, values, limit,
        scratch, most, states, buckets, moves, watch.flags,
    )  # fmt: skip
    if steps >= 0:
        return Solved(moves[:steps].tobytes().decode(), score, NAME)
    return Impossible(NAME) if steps == NO_ROUTE else None


@kernel
def _search(
    tiles: Array,
    stride: int,
    landmarks: Array,
    ends: Array,
    items: int,
    required: int,
    values: Array,
    limit: int,
    scratch: Array,
    most: int,
    states: Array,
    buckets: Array,
    moves: Array,
    flags: Array,
) -> tuple[int, int]:
    """The best route's steps and score."""
    to_end, latest = scratch[0], scratch[1]
    clear(to_end, tiles)
    flood(to_end, ends, stride, limit, scratch[2])
    for cell in range(len(latest)):
        latest[cell] = -1
    first = states[0]
    first.held, first.cell, first.parent, first.link = 0, landmarks[0], 0, -1
    count, estimate, full_score = 1, to_end[landmarks[0]], worth(items, values)
    best, best_steps, best_score = 0, NO_ROUTE, -1
    # A step adds 0, 1 or 2 to the estimate, so the queue is three stacks.
    now, soon, later = 0, -1, -1
    while estimate <= limit and (now >= 0 or soon >= 0 or later >= 0):
        if now < 0:
            now, soon, later, estimate = soon, later, -1, estimate + 1
            continue
        index, state = now, states[now]
        now, cell, held = state.link, state.cell, state.held
        if _outdone(index, latest[cell], states, buckets):
            continue
        state.link, latest[cell] = latest[cell], index
        if to_end[cell] == 0 and held & required == required:
            score = worth(held, values)
            if score > best_score:
                best, best_steps, best_score = index, estimate, score
                if score == full_score:
                    break
        flags[STATES] += 1
        if count + 4 > most or flags[CANCELLED]:
            return GAVE_UP, 0
        hop = cell - states[state.parent].cell if index else 1
        for _ in range(4):
            hop = turn(hop, stride)  # Straight on comes last, and so is tried first.
            onto = cell + hop
            tile, rise = tiles[onto], 1 + to_end[onto] - to_end[cell]
            if NEEDS[tile] & ~held or estimate + rise > limit:
                continue
            if latest[onto] >= 0 and not held & ~states[latest[onto]].held:
                continue
            after = states[count]
            after.held, after.cell, after.parent = held | GIVES[tile], onto, index
            if rise == 0:
                after.link, now = now, count
            elif rise == 1:
                after.link, soon = soon, count
            else:
                after.link, later = later, count
            count += 1
    for step in range(best_steps - 1, -1, -1):
        state = states[best]
        best = state.parent
        moves[step] = move_of(state.cell - states[best].cell)
    straighten(tiles, landmarks[0], stride, moves, best_steps)
    return best_steps, best_score


@helper
def _outdone(index: int, earlier: int, states: Array, buckets: Array) -> bool:
    """Whether a state need not go on, given the `earlier` ones at its cell."""
    state = states[index]
    for _ in range(_RECENT):
        if earlier < 0:
            return False
        if not state.held & ~states[earlier].held:
            return True
        earlier = states[earlier].link
    if not len(buckets):
        return False
    bucket = scatter(state.held * 2_000_003 + state.cell, len(buckets))
    other = buckets[bucket]
    while other:
        if states[other].held == state.held and states[other].cell == state.cell:
            return True
        other = states[other].alike
    state.alike, buckets[bucket] = buckets[bucket], index
    return False
