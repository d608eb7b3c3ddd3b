"""The shortest route that collects a set of items: A* over (stop, items still to take), in either direction.

A best route, cut wherever it first takes an item that it needs, falls into ways between stops. Those are the
moves here. The estimate is the highest of three that are never too high (`bounds`, `cuts` and `tours`), so
the first route to arrive is the best.

*Forwards*, any key may be taken in case it comes in useful, and a way is open when its doors' keys are held.
That is quick when doors leave few choices, and slow among many keys that turn out not to matter.

*Backwards*, the search starts at the finish, walks through any door and *owes* the key, which it pays by
reaching that key: later in the search, earlier in the route. Keys that no door on the way asks for are never
looked at. But it learns last what the doors near the start will cost, so neither direction always wins.

Both leave out a move that walks over an item which it could take, since the two shorter moves that stop
there do as well, and a longer way to a stop when a shorter one leaves no more to take.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, helper, kernel, lowest_bit, scatter
from solver.search.landmarks.bounds import FINE, Chart, firsts_and_lasts, link, needed_for, tree
from solver.search.landmarks.cuts import NONE, forced_steps
from solver.search.landmarks.tours import NO_TOURS, find_tours, subset_of
from solver.search.landmarks.ways import FINISH, START, Ways
from solver.search.memory import PETTY
from solver.support.watch import CANCELLED, STATES, Watch

_STATE = np.dtype(
    [
        ("untaken", "i8"),
        ("nexts", "i8"),  # Which of them can come next,
        ("beyond", "i8"),  # and a bound on the way from there to the target. Neither depends on the stop.
        ("at", "i4"),
        ("steps", "i4"),
        ("parent", "i4"),
        ("way", "i4"),  # From the parent to here.
        ("alike", "i4"),  # The next state in its hash bucket.
    ]
)
_STATE_BYTES = _STATE.itemsize + 8 + 2
_LAST = (1 << 32) - 1
_BARRED = _OUTDONE = -1


class Errand(NamedTuple):
    wanted: int
    keys: int
    """Every key that opens a door, wanted or not."""
    limit: int
    cuts: Array


def directions(errand: Errand) -> tuple[int, ...]:
    """The stops to search towards, in turn. With no key to spare, going backwards gains nothing."""
    return (FINISH, START) if errand.keys & ~errand.wanted else (FINISH,)


def shortest(ways: Ways, chart: Chart, errand: Errand, watch: Watch, room: int) -> Array | None:
    """The route's ways from start to finish; empty if there is no route. None if `room` is too small."""
    wanted, keys, limit, cuts = errand
    tours = NO_TOURS
    # A byte of table takes about a seventh as long to fill as a byte of states.
    if room > PETTY and wanted & ~chart.single:
        tours = find_tours(ways, chart, wanted, watch, room * 7 // 8)
    most = (room - tours.table.nbytes) // _STATE_BYTES
    states, heap = np.empty(most, _STATE), np.empty(most, np.int64)
    for target in directions(errand):
        forwards = target == FINISH
        untaken, due = (wanted | keys, wanted) if forwards else (wanted, wanted | keys)
        count = _search(
            ways.ways, ways.first, chart.stops, chart.items, cuts if forwards else NONE,
            *(tours if forwards else NO_TOURS), target,
            untaken, due, chart.single, limit, states, heap, np.zeros(most // 2, np.int32), watch.flags,
        )  # fmt: skip
        if count != GAVE_UP:
            legs: Array = ways.ways[heap[: max(count, 0)]]
            if forwards:
                return legs[::-1]
            legs["origin"], legs["to"] = legs["to"].copy(), legs["origin"].copy()
            return legs
    return None


@kernel
def _search(
    ways: Array,
    first: Array,
    stops: Array,
    items: Array,
    cuts: Array,
    toured: int,
    tours: Array,
    target: int,
    untaken: int,
    due: int,
    single: int,
    limit: int,
    states: Array,
    heap: Array,
    buckets: Array,
    flags: Array,
) -> int:
    """Leaves the route's ways at the front of `heap`, the last searched first, and returns how many.

    No `due` item may be untaken at the target. A key that falls due on the way joins the tree only if it is
    `single`, since one that lies in several places would be a short cut through it.
    """
    for number in range(len(stops)):
        stops[number].settled = -1
    forwards, spanned, root = target == FINISH, due & (single | untaken), states[0]
    root.untaken, root.at, root.steps = untaken, START + FINISH - target, 0
    heap[0], waiting, count = _LAST, 1, 1
    while waiting:
        # An entry of the heap is the estimate and then the state, so that of equals the newest comes first.
        estimate, index = heap[0] >> 32, _LAST - (heap[0] & _LAST)
        waiting -= 1
        _sift_down(heap, waiting)
        state = states[index]
        if state.steps == _OUTDONE:
            continue
        if state.at == target:
            legs = 0
            while index:
                heap[legs], index = states[index].way, states[index].parent
                legs += 1
            return legs
        if count + first[state.at + 1] - first[state.at] > len(states) or flags[CANCELLED]:
            return GAVE_UP
        before = count
        for number in range(first[state.at], first[state.at + 1]):
            way = ways[np.uint64(number)]
            to, steps = stops[np.uint64(way.to)], state.steps + way.steps
            untaken = _take(state.untaken, way, to) if forwards else _pay(state.untaken, way, to, items)
            if untaken == _BARRED or to.settled == index or steps + to.left[target] > limit:
                continue
            if not to.item and (way.to != target or untaken & due):
                continue
            # Later ways to this stop are longer, and gain nothing unless this one ran up a new debt.
            if forwards or not way.doors & ~state.untaken:
                to.settled = index
            bucket = scatter(untaken, len(buckets))
            twin = _twin(untaken, way.to, buckets[bucket], states)
            after = states[count]
            if twin:
                if states[twin].at == way.to:
                    if steps >= states[twin].steps:
                        continue
                    states[twin].steps = _OUTDONE
                after.beyond, after.nexts = states[twin].beyond, states[twin].nexts
            elif untaken & spanned:
                firsts, lasts = firsts_and_lasts(untaken & spanned, items)
                closing = link(lasts if forwards else firsts, stops[target].near, items) >> 6
                after.beyond = tree(untaken & spanned, items) + closing
                after.nexts = firsts if forwards else lasts
            rest = max(to.left[target], _farthest(untaken & due & ~single, to.via[target]))
            if untaken & spanned:
                rest = max(rest, (after.beyond + (link(after.nexts, to.near, items) >> 6) + FINE - 1) // FINE)
            if len(cuts):
                rest = max(rest, forced_steps(cuts, to.item, untaken, stops[FINISH].near))
            if toured:
                rest = max(rest, tours[subset_of(untaken, toured), way.to])
            if steps + rest <= limit:
                after.untaken, after.at, after.steps = untaken, way.to, steps
                after.parent, after.way, after.alike, buckets[bucket] = index, number, buckets[bucket], count
                _sift_up(heap, waiting, max(estimate, steps + rest) << 32 | _LAST - count)
                waiting += 1
                count += 1
        flags[STATES] += count - before
    return NO_ROUTE


@helper
def _twin(untaken: int, at: int, other: int, states: Array) -> int:
    """The newest state of a bucket with these items at this stop, or else at any stop, or else 0."""
    twin = 0
    while other:
        state = states[np.uint64(other)]
        if state.untaken == untaken:
            if state.at == at:
                return other
            twin = other
        other = state.alike
    return twin


@helper
def _take(untaken: int, way: Any, to: Any) -> int:
    """What is left to take after a move forwards."""
    if (way.doors | way.passes) & untaken | to.item & ~untaken:
        return _BARRED
    left: int = untaken ^ to.item
    return left


@helper
def _pay(owed: int, way: Any, to: Any, items: Array) -> int:
    """What is owed after a move backwards. A key that another debt needs would only fall due again."""
    debt = owed | way.doors
    if to.item & ~debt:
        return _BARRED
    needed = needed_for(debt, items)
    if to.item & needed or way.passes & owed & ~needed:
        return _BARRED
    left: int = (debt | needed) ^ to.item | to.needs
    return left


@helper
def _farthest(owed: int, via: Array) -> int:
    steps = 0
    while owed:
        steps = max(steps, via[np.uint64(lowest_bit(owed))])
        owed &= owed - 1
    return steps


@helper
def _sift_up(heap: Array, place: int, entry: int) -> None:
    while place and entry < heap[(place - 1) >> 1]:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@helper
def _sift_down(heap: Array, size: int) -> None:
    """Drop the first entry, and find a place for the one at `size`."""
    place, child = 0, 1
    while child < size:
        child += child + 1 < size and heap[child + 1] < heap[child]
        heap[place] = heap[child]
        place, child = child, 2 * child + 1
    _sift_up(heap, place, heap[size])
