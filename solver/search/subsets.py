"""Held and Karp's table over every subset of the items, for a few items and no doors.

With no doors, the steps between two landmarks do not depend on what is held, so one flood from each
landmark measures them all. A route is then only an order of landmarks, and the fewest steps that collect
a set and go on to a landmark follow from the same figure for the sets with one item fewer.

A leg may walk over an item that the table does not credit. Nothing is lost: the order that names that item
as well is no longer, and is in the table too.
"""

import numpy as np

from solver.model.outcome import Impossible, Outcome, Solved
from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, helper, kernel
from solver.search.flood import clear, descend, flood
from solver.search.survey import FAR, GIVES, Board, worth
from solver.support.watch import CANCELLED, STATES, Watch

NAME = "subsets"


def room_needed(board: Board) -> int:
    count, items = len(board.landmarks), board.items.bit_count()
    return len(board.tiles) * (4 * count + items + 1) + (4 * (count + 6) << items)


def search(board: Board, watch: Watch, room: int) -> Outcome | None:
    """None if `room` bytes are too few."""
    if room < room_needed(board):
        return None
    tiles, stride, landmarks, ends, items, required, _, values, limit, scratch, _ = board
    count, letters = len(landmarks), items.bit_count()
    width = count + 3 & ~3  # Whole vector registers.
    fields = np.empty((count, len(tiles)), np.int32)
    apart, table = np.zeros((count, width), np.int32), np.empty((1 << letters, width), np.int32)
    held, moves = np.empty(len(table), np.int64), np.empty(len(tiles) * (letters + 1), np.uint8)
    steps, score = _search(
        tiles, stride, landmarks, ends, items, required, values, limit,
        scratch, fields, apart, table, held, moves, watch.flags,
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
    fields: Array,
    apart: Array,
    table: Array,
    held: Array,
    moves: Array,
    flags: Array,
) -> tuple[int, int]:
    """The best route's steps and score.

    No leg leads back to the start, so as a *destination* number 0 stands for the nearest end.
    `table[subset, to]` is the fewest steps that collect the subset and then reach that destination.
    """
    count, width = apart.shape
    for to in range(count):
        clear(fields[to], tiles)
        # A leg that ends here must leave enough steps to get from here to an end.
        farthest = limit - fields[0, landmarks[to]] if to else limit
        flood(fields[to], landmarks[to : to + 1] if to else ends, stride, farthest, scratch[0])
        for landmark in range(count):
            apart[landmark, to] = fields[to, landmarks[landmark]]
        if flags[CANCELLED]:
            return GAVE_UP, 0
        if apart[0, 0] > limit:
            return NO_ROUTE, 0

    # A subset numbers the board's items without gaps.
    bits, onward, keys = scratch[1], scratch[2], (1 << _count_bits(required)) - 1
    for landmark in range(1, count):
        bits[landmark] = 1 << _count_bits(items & GIVES[tiles[landmarks[landmark]]] - 1)
    for subset in range(len(table)):
        if flags[CANCELLED]:
            return GAVE_UP, 0
        for to in range(width):
            table[subset, to] = FAR if subset else apart[0, to]
    best, best_score, best_steps, held[0] = 0, -1, NO_ROUTE, 0
    # A subset comes after all that it contains, so its row is final when it is reached.
    for subset in range(len(table)):
        if flags[CANCELLED]:
            return GAVE_UP, 0
        steps = table[subset, 0]
        if steps > limit:
            continue
        score = worth(held[subset], values)
        if subset & keys == keys and (score > best_score or (score == best_score and steps < best_steps)):
            best, best_score, best_steps = subset, score, steps
        choices = 0
        for to in range(1, count):
            onward[np.uint64(choices)] = to
            choices += (subset & bits[to] == 0) & (table[subset, to] + apart[to, 0] <= limit)
        flags[STATES] += choices
        for choice in range(choices):
            last = np.uint32(onward[choice])
            larger, so_far = np.uint64(subset | bits[last]), table[subset, last]
            held[larger] = held[subset] | GIVES[tiles[landmarks[last]]]
            for to in range(width):
                table[larger, to] = min(table[larger, to], np.int32(so_far + apart[last, to]))

    # Back through the table from the end, drawing each leg where it belongs in the route.
    to = 0
    while best_steps > 0:
        last = count - 1
        while last and not (
            best & bits[last] and table[best ^ bits[last], last] + apart[last, to] == table[best, to]
        ):
            last -= 1
        descend(fields[to], landmarks[last], stride, moves, table[best, to] - apart[last, to])
        if not last:
            break
        best, to = best ^ bits[last], last
    return best_steps, best_score


@helper
def _count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
