"""A* over (cell, items held): the plain search with an estimate, which takes any board with one walker.

States leave the queue in order of steps taken plus steps to the nearest end with every door open. That
estimate is never too high and changes by at most one a step, so the states of one cell leave in order of
steps, and the first to finish with a given score is the shortest.

A state is dropped when its cell was already reached holding all that it holds. The earlier walker is no
later and no poorer, so it can copy whatever this one would do. That assumes that holding more never harms.
"""

import numpy as np

from solver.model.outcome import Outcome
from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, helper, kernel, outcome_of, scatter
from solver.search.flood import clear, flood, move_of, straighten, turn
from solver.search.survey import GIVES, NEEDS, Board, worth
from solver.support.watch import CANCELLED, STATES, Watch

NAME = "cells"

# `link` is the state below on a stack while this one waits, and afterwards the one before it at its cell.
# `alike` is the next state in its hash bucket.
STATE = np.dtype([("held", "i8"), ("cell", "i4"), ("parent", "i4"), ("link", "i4"), ("alike", "i4")])
STATE_BYTES = STATE.itemsize + 3

_RECENT = 64
"""How many of a cell's states a new one is compared with. Past these, only an equal one is looked for."""
_TO_END, _LATEST, _FLOOD_QUEUE = range(3)
"""The rows of `scratch`: each cell's estimate, its latest state, and the queue that finds the estimates."""


def search(board: Board, watch: Watch, budget_bytes: int) -> Outcome | None:
    """None if `budget_bytes` are too few."""
    most = budget_bytes // STATE_BYTES
    states, buckets, moves = np.empty(most, STATE), np.zeros(most // 2, np.int32), np.empty(most, np.uint8)
    return outcome_of(*best_route(board, states, buckets, moves, watch.flags), moves, NAME)


@kernel
def best_route(board: Board, states: Array, buckets: Array, moves: Array, flags: Array) -> tuple[int, int]:
    """Its steps and score. A short search needs no `buckets`."""
    tiles, stride, landmarks, ends, items, required, _, values, limit, scratch, _ = board
    to_end, latest = scratch[_TO_END], scratch[_LATEST]
    clear(to_end, tiles)
    flood(to_end, ends, stride, limit, scratch[_FLOOD_QUEUE])
    for cell in range(len(tiles)):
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
        if _is_dominated(index, latest[cell], states, buckets):
            continue
        state.link, latest[cell] = latest[cell], index
        if to_end[cell] == 0 and (held & required) == required:
            score = worth(held, values)
            if score > best_score:
                best, best_steps, best_score = index, estimate, score
                if score == full_score:
                    break
        flags[STATES] += 1
        if count + 4 > len(states) or flags[CANCELLED]:
            return GAVE_UP, 0
        hop = cell - states[state.parent].cell if index else 1
        for _ in range(4):
            hop = turn(hop, stride)  # Straight on comes last, and so is tried first.
            onto = cell + hop
            tile, rise = tiles[onto], 1 + to_end[onto] - to_end[cell]
            if (NEEDS[tile] & ~held) or estimate + rise > limit:
                continue
            if latest[onto] >= 0 and not (held & ~states[latest[onto]].held):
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
def _is_dominated(index: int, earlier: int, states: Array, buckets: Array) -> bool:
    """Whether a state need not go on, given the `earlier` ones at its cell."""
    state = states[index]
    for _ in range(_RECENT):
        if earlier < 0:
            return False
        if not (state.held & ~states[earlier].held):
            return True
        earlier = states[earlier].link
    if not len(buckets):
        return False
    bucket = scatter(state.held, len(buckets), state.cell)
    other = buckets[bucket]
    while other:
        if states[other].held == state.held and states[other].cell == state.cell:
            return True
        other = states[other].alike
    state.alike, buckets[bucket] = buckets[bucket], index
    return False
