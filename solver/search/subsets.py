"""Held and Karp's table over every subset of the items, for a few items, one walker and no doors.

With no doors, the steps between two landmarks do not depend on what is held, so one flood from each
landmark measures them all. A route is then only an order of landmarks, and the fewest steps that collect
a set and go on to a landmark follow from the same figure for the sets with one item fewer.

A leg may walk over an item that the table does not credit. Nothing is lost: the order that names that item
as well is no longer, and is in the table too.
"""

import numpy as np

from solver.model.outcome import Outcome
from solver.model.puzzle import LETTERS
from solver.search.compiled import (
    GAVE_UP,
    NO_ROUTE,
    Array,
    count_bits,
    helper,
    kernel,
    lowest_bit,
    outcome_of,
)
from solver.search.flood import clear, descend, reverse, seed, spread
from solver.search.survey import FAR, GIVES, Board
from solver.search.vectors import LANES, lower_to_sums
from solver.support.watch import CANCELLED, STATES, Watch

NAME = "subsets"

_QUEUE, _BITS, _ONWARD, _JEWELS = range(4)
"""The rows of `scratch`: a flood's queue, each landmark's bit, the next landmarks, and each bit's jewel."""
_START = _END = 0
"""No leg leads back to the start, so as a *destination* its number stands for the nearest end."""


def words_needed(cells: int, landmarks: int, items: int) -> int:
    """For the fields, the steps between landmarks, and the table."""
    return cells * (landmarks + 1) + (landmarks + LANES - 1) * (landmarks + (1 << items))


def room_needed(board: Board) -> int:
    cells, items = len(board.tiles), board.items.bit_count()
    return 4 * words_needed(cells, len(board.landmarks), items) + cells * (items + 1)


def search(board: Board, watch: Watch, budget_bytes: int) -> Outcome | None:
    """None if `budget_bytes` are too few."""
    if budget_bytes < room_needed(board):
        return None
    cells, items = len(board.tiles), board.items.bit_count()
    words = np.empty(words_needed(cells, len(board.landmarks), items), np.int32)
    moves = np.empty(cells * (items + 1), np.uint8)
    return outcome_of(*best_route(board, words, moves, watch.flags), moves, NAME)


@kernel
def best_route(board: Board, words: Array, moves: Array, flags: Array) -> tuple[int, int]:
    """Its steps and score.

    `apart` has a row for each landmark, with the steps to each destination. `table` has a row for each
    subset, with the fewest steps that collect the subset and then reach each destination.
    """
    tiles, stride, landmarks, _, items, required, _, values, limit, scratch, _ = board
    count, subsets = len(landmarks), 1 << count_bits(items)
    width = (count + LANES - 1) // LANES * LANES
    apart, table = words[: count * width], words[count * width :]
    fields = table[subsets * width :]
    _measure(board, fields, apart, width, flags)
    if apart[_END] > limit and not flags[CANCELLED]:
        return NO_ROUTE, 0

    # A subset numbers the board's items without gaps, so the keys come first.
    bits, onward, jewels = scratch[_BITS], scratch[_ONWARD], scratch[_JEWELS]
    keys = (1 << count_bits(required)) - 1
    for landmark in range(1, count):
        item = GIVES[tiles[landmarks[landmark]]]
        number = count_bits(items & (item - 1))
        bits[landmark], jewels[number] = 1 << number, lowest_bit(item) - LETTERS
    for first in range(0, subsets * width, 1 << 16):
        if flags[CANCELLED]:
            return GAVE_UP, 0
        for entry in range(first, min(first + (1 << 16), subsets * width)):
            table[np.uint64(entry)] = FAR
    for to in range(width):
        table[to] = apart[to]
    best, best_score, best_steps = 0, -1, NO_ROUTE
    # A subset comes after all that it contains, so its row is final when it is reached.
    for subset in range(subsets):
        if flags[CANCELLED]:
            return GAVE_UP, 0
        row = subset * width
        steps = table[np.uint64(row + _END)]
        if steps > limit:
            continue
        choices = 0
        for to in range(1, count):
            fits = table[np.uint64(row + to)] + apart[np.uint64(to * width + _END)] <= limit
            onward[np.uint64(choices)] = to
            choices += ((subset & bits[to]) == 0) & fits
        flags[STATES] += choices
        for choice in range(choices):
            last = onward[choice]
            so_far, larger = table[np.uint64(row + last)], (subset | bits[np.uint64(last)]) * width
            for to in range(0, width, LANES):
                lower_to_sums(table, larger + to, so_far, apart, last * width + to)
        # Every item here is required or worth something, so a subset that can grow is not the best.
        if not choices and (subset & keys) == keys:
            score, rest = 0, subset & ~keys
            while rest:
                score, rest = score + values[jewels[lowest_bit(rest)]], rest & (rest - 1)
            if score > best_score or (score == best_score and steps < best_steps):
                best, best_score, best_steps = subset, score, steps

    # Back through the table from the end, drawing each leg where it belongs in the route.
    to = _END
    while best_steps > 0:
        done, last = table[best * width + to], count - 1
        while last and not (
            (best & bits[last])
            and table[(best ^ bits[last]) * width + last] + apart[last * width + to] == done
        ):
            last -= 1
        begun = done - apart[last * width + to]
        if to == _END or to > last > _START:
            descend(fields[to * len(tiles) :], landmarks[last], stride, moves, begun)
        else:
            descend(fields[(last or count) * len(tiles) :], landmarks[to], stride, moves, begun)
            reverse(moves[begun:done], stride)
        if last == _START:
            break
        best, to = best ^ bits[last], last
    return best_steps, best_score


@helper
def _measure(board: Board, fields: Array, apart: Array, width: int, flags: Array) -> None:
    """Fills `apart`, with FAR for a leg that no route within the limit can take.

    Field 0 is flooded from the ends, the last from the start, and each other from its landmark. That one
    stops as soon as it has found the landmarks before it, since those after it will find it.
    """
    tiles, stride, landmarks, ends, _, _, _, _, limit, scratch, _ = board
    count, queue = len(landmarks), scratch[_QUEUE]
    for entry in range(count * width):
        apart[entry] = FAR
    for turn in range(count + 1):
        # The ends, the start, and then each landmark that a route within the limit can visit.
        origin = max(turn - 1, _START)
        from_start, to_end = apart[origin] if origin else 0, apart[origin * width + _END]
        if flags[CANCELLED] or (turn and from_start + to_end > limit):
            continue
        field = fields[(count if turn == 1 else origin) * len(tiles) :]
        clear(field, tiles)
        head, tail = 0, seed(field, landmarks[origin : origin + 1] if turn else ends, queue)
        for other in range(min(turn, 1), origin or count):
            farthest = limit
            if turn:
                onwards = from_start + apart[other * width + _END]
                farthest -= min(onwards, apart[other] + to_end) if origin else onwards
                if origin and apart[other] + apart[other * width + _END] > limit:
                    continue
            goal = np.uint64(landmarks[other])
            while head < tail and field[goal] == FAR and field[np.uint64(queue[np.uint64(head)])] < farthest:
                head, tail = head + 1, spread(field, queue[np.uint64(head)], stride, queue, tail)
            if turn:
                apart[origin * width + other] = field[goal]
            if turn != 1:
                apart[other * width + origin] = field[goal]
            if apart[_END] > limit:
                return
