"""The shortest route that collects a set of items: A* over (stop, items still to take), in either direction.

A best route, cut wherever it first takes an item that it needs, falls into ways between stops. Those are the
moves here, and `bounds` gives an estimate that is never too high, so the first route to arrive is the best.

*Forwards*, any key may be taken in case it comes in useful, and a way is open when its doors' keys are held.
That is quick when doors leave few choices, and slow among many keys that turn out not to matter.

*Backwards*, the search starts at the finish, walks through any door and *owes* the key, which it pays by
reaching that key: later in the search, earlier in the route. Keys that no door on the way asks for are never
looked at. But it learns last what the doors near the start will cost, so neither direction always wins.

Both leave out a move that walks over an item which it could take, since the two shorter moves that stop
there do as well, and a longer way to a stop when a shorter one leaves no more to take.
"""

from typing import Any

import numpy as np

from solver.search.bounds import FINE, Chart, firsts_and_lasts, link, needed_for, tree
from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, helper, kernel, lowest_bit, scatter
from solver.search.ways import FINISH, START, Ways
from solver.watch import CANCELLED, STATES, Watch

# `way` led here from `parent`. States with the same items to take share a tree, and a hash bucket whose
# states are linked by `alike`.
_STATE = np.dtype(
    [("untaken", "i8"), ("tree", "i8"), *((name, "i4") for name in ("at", "steps", "parent", "way", "alike"))]
)
_STATE_BYTES = _STATE.itemsize + 8 + 2
_LAST = (1 << 32) - 1
_BARRED = -1


def directions(wanted: int, keys: int) -> tuple[bool, ...]:
    """The values of `forwards` to try in turn. With no key to spare, going backwards gains nothing."""
    return (False, True) if keys & ~wanted else (True,)


def shortest(
    ways: Ways, chart: Chart, wanted: int, keys: int, limit: int, forwards: bool, watch: Watch, room: int
) -> Array | None:
    """The route's ways from start to finish, or none if there is no route. None if `room` is too small."""
    most = room // _STATE_BYTES
    states, heap, buckets = np.empty(most, _STATE), np.empty(most, np.int64), np.zeros(most // 2, np.int32)
    target, untaken, due = (FINISH, wanted | keys, wanted) if forwards else (START, wanted, wanted | keys)
    count = _search(
        ways.ways, ways.first, chart.stops, chart.items, target, untaken, due, due & (chart.single | wanted),
        limit, states, heap, buckets, watch.flags,
    )  # fmt: skip
    if count == GAVE_UP:
        return None
    legs: Array = ways.ways[heap[: max(count, 0)]]
    if forwards:
        return legs[::-1]
    legs["origin"], legs["to"] = legs["to"].copy(), legs["origin"].copy()
    return legs


@kernel
def _search(
    ways: Array,
    first: Array,
    stops: Array,
    items: Array,
    target: int,
    untaken: int,
    due: int,
    spanned: int,
    limit: int,
    states: Array,
    heap: Array,
    buckets: Array,
    flags: Array,
) -> int:
    """Leaves the route's ways at the front of `heap`, the last searched first, and returns how many.

    No `due` item may be untaken at the target. Only the `spanned` ones join the tree, since a key that
    lies in several places would be a short cut through it.
    """
    for number in range(len(stops)):
        stops[number].settled = -1
    root = states[0]
    root.untaken, root.at, root.steps = untaken, START + FINISH - target, 0
    heap[0], waiting, count = _LAST, 1, 1
    while waiting:
        # An entry of the heap is the estimate and then the state, so that of equals the newest comes first.
        estimate, index = heap[0] >> 32, _LAST - (heap[0] & _LAST)
        waiting -= 1
        _sift_down(heap, waiting)
        state = states[index]
        if state.steps < 0:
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
            way = ways[number]
            to, steps = stops[way.to], state.steps + way.steps
            if to.settled == index or steps + to.left[target] > limit:
                continue
            if target == FINISH:
                untaken, is_free = _take(state.untaken, way, to), not way.doors & state.untaken
            else:
                untaken, is_free = _pay(state.untaken, way, to, items), not way.doors & ~state.untaken
            to.settled = index if is_free else -1
            if untaken == _BARRED or (not to.item and (way.to != target or untaken & due)):
                continue

            bucket = scatter(untaken, len(buckets))
            other, span, is_better = buckets[bucket], -1, True
            while other:
                rival = states[other]
                if rival.untaken == untaken:
                    span = rival.tree
                    if rival.at == way.to:
                        is_better = steps < rival.steps
                        rival.steps = -1 if is_better else rival.steps
                        break
                other = rival.alike
            if not is_better:
                continue
            rest = max(to.left[target], _farthest(untaken & due, to.via[target]))
            if untaken & spanned and steps + rest <= limit:
                span = tree(untaken & spanned, items) if span == -1 else span
                firsts, lasts = firsts_and_lasts(untaken & spanned, items)
                here, there = (firsts, lasts) if target == FINISH else (lasts, firsts)
                links = (link(here, to.near, items) >> 6) + (link(there, stops[target].near, items) >> 6)
                rest = max(rest, (span + links + FINE - 1) // FINE)
            if steps + rest <= limit:
                after = states[count]
                after.untaken, after.tree, after.at, after.steps = untaken, span, way.to, steps
                after.parent, after.way, after.alike, buckets[bucket] = index, number, buckets[bucket], count
                _sift_up(heap, waiting, max(estimate, steps + rest) << 32 | _LAST - count)
                waiting += 1
                count += 1
        flags[STATES] += count - before
    return NO_ROUTE


@helper
def _take(untaken: int, way: Any, to: Any) -> int:
    """What is left to take after a move forwards."""
    if (way.doors | way.passes) & untaken or to.item & ~untaken:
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
