"""One *sweep* of a beam search over (items held, the stop of each walker).

A best route, cut wherever it first takes an item, falls into shortest ways between stops. Those are the moves
here, so layer n holds the states with n items, and of two equal states only the earlier need go on. A move
that walks over an untaken item is left out, since the two moves that stop there do as well.

A state's *promise* is never less than the best that it can lead to: the most score by `tours`, or minus the
fewest steps by `trees`, `cuts` and `tours`. A state that cannot beat the best known route is pruned. Of the
rest, a layer keeps only the `width` most promising. A sweep that drops none is therefore a proof, and
otherwise the best promise dropped is a bound.

Items that are `given` count as held from the start. For keys that makes the puzzle easier, with half the
states for each key, so a bound or a refusal still holds, and a route is checked against the real doors.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from solver.model.tiles import ALL_KEYS
from solver.search.compiled import GAVE_UP, Array, count_bits, helper, kernel, lowest_bit, scatter
from solver.search.landmarks.chart import Chart
from solver.search.landmarks.cuts import forced_steps
from solver.search.landmarks.tours import Tours, most_gain
from solver.search.landmarks.trees import ENDLESS, FINE, ITEM_BITS, firsts_and_lasts, link, tree
from solver.search.landmarks.walks import CELL, WALKER, new_itinerary
from solver.search.landmarks.ways import FINISH, FIRST_START, Ways, shortest_way, shut_next, way_round
from solver.search.survey import FAR, worth
from solver.support.watch import CANCELLED, STATES, Watch

_STATE = np.dtype([("held", "i8"), ("places", "i8"), ("promise", "i8"), ("steps", "i4"), ("parent", "i4")])
# A spanning tree, kept for the other states that have the same items to take.
_TREE = np.dtype([("own", "i8"), ("firsts", "i8"), ("beyond", "i8")])
_PLACE_BITS = 16
"""`places` has the stop of each walker in this many bits, the first walker's lowest."""
_PLACE_MASK = (1 << _PLACE_BITS) - 1
_BUCKETS_PER_WIDTH, _BINS, _MOST_TREES = 4, 256, 1 << 14
_WORK_PER_STATE, _WORK_PER_MOVE, _WORK_PER_CHILD, _WORK_PER_CUT = 60, 10, 30, 5

NOTHING = -ENDLESS
"""The promise of a state that is pruned."""


class Errand(NamedTuple):
    """What a sweep looks for: a route that takes the `wanted` items and beats this score and these steps."""

    given: int
    wanted: int
    jewels: int
    """Those that score. With none, only steps count."""
    values: Array
    scale: float
    """Of a promise, to one point of score."""
    grain: int
    """Every score is a multiple of it."""
    limit: int
    score: int
    steps: int


class Guides(NamedTuple):
    ways: Ways
    chart: Chart
    cuts: Array
    tours: Tours


class Swept(NamedTuple):
    itinerary: Array
    """Empty unless a better route was found."""
    score: int
    steps: int
    trespassed: int
    """The given keys that the route cannot do without. It is legal if there are none."""
    dropped: int
    """The best promise that the beam had no room for, or NOTHING."""


class _Store(NamedTuple):
    states: Array
    """Layer after layer."""
    counts: Array
    """A histogram's bins, and then the hash buckets of the layer that is being made."""
    trees: Array


def bytes_needed(width: int, layers: int) -> int:
    return width * (layers + 3) * _STATE.itemsize + _bytes_beside_states(width)


def _bytes_beside_states(width: int) -> int:
    return 4 * (_BINS + _BUCKETS_PER_WIDTH * width) + _TREE.itemsize * min(width, _MOST_TREES)


def sweep(guides: Guides, width: int, errand: Errand, watch: Watch, budget_bytes: int) -> Swept | None:
    """None if the budget is too small, or if it is cancelled."""
    most = (budget_bytes - _bytes_beside_states(width)) // _STATE.itemsize
    if most < 2 * width:
        return None
    counts, itinerary = np.zeros(_BINS + _BUCKETS_PER_WIDTH * width, np.int32), new_itinerary()
    store = _Store(np.empty(most, _STATE), counts, np.zeros(min(width, _MOST_TREES), _TREE))
    legs, *found = _sweep(guides, errand, store, itinerary, watch.flags)
    return None if legs == GAVE_UP else Swept(itinerary[:legs], *found)


@kernel
def _sweep(
    guides: Guides, errand: Errand, store: _Store, itinerary: Array, flags: Array
) -> tuple[int, int, int, int, int]:
    """Returns the number of legs, and the rest of a `Swept`."""
    ways, chart, _, tours = guides
    stops, items, walkers = chart.stops, chart.items, chart.walkers
    states, bins, buckets = store.states, store.counts[:_BINS], store.counts[_BINS:]
    width, root = len(buckets) // _BUCKETS_PER_WIDTH, states[0]
    root.held, root.places, root.promise, root.steps = errand.given, 0, ENDLESS, 0
    for walker in range(len(walkers)):
        root.places |= (FIRST_START + walker) << (_PLACE_BITS * walker)
    best, best_score, best_steps = -1, errand.score, errand.steps
    to_beat, to_match = _thresholds(errand, best_score)
    layer, next_layer, dropped = 0, 1, NOTHING
    while layer < next_layer:
        count, floor = next_layer, NOTHING
        for index in range(layer, next_layer):
            state = states[np.uint64(index)]
            held, places, promise = state.held, state.places, state.promise
            if flags[CANCELLED]:
                return GAVE_UP, 0, 0, 0, 0
            shorter, keys, rest = best_steps - chart.pace, _keys_of(held, errand.given, items), 0
            if not errand.jewels:
                rest = _measure(guides, errand.wanted & ~held, places, store.trees)
                promise = min(promise, -(state.steps * FINE + rest))
                if promise < -shorter * FINE:
                    continue
            if not (errand.wanted & ~held):
                score = worth(held & errand.jewels, errand.values)
                if score >= best_score:
                    spare = (errand.limit if score > best_score else shorter) - state.steps
                    steps = shortest_way(ways, places & _PLACE_MASK, FINISH, keys, spare).steps
                    if steps <= spare:
                        best, best_score, best_steps = index, score, state.steps + steps
                        to_beat, to_match = _thresholds(errand, best_score)
                        shorter = best_steps - chart.pace
            limit, earned = errand.limit if errand.jewels else shorter, _earned(tours, held & ~errand.given)
            left, work = count_bits(errand.wanted & ~held) if len(tours.gains) else 0, _WORK_PER_STATE
            for walker in range(len(walkers)):
                mover, origin, untaken = walkers[walker], _stop_of(places, walker), ~held
                while untaken:
                    number = lowest_bit(untaken)
                    item, to = untaken & -untaken, items[np.uint64(number)].stop
                    untaken ^= item
                    while to:
                        stop, way = stops[np.uint64(to)], ways.rows[np.uint64(origin), np.uint64(to)]
                        moved = places + ((to - origin) << (_PLACE_BITS * walker))
                        hope, shut, tries = NOTHING, 0, 0
                        while not (stop.needs & ~held):
                            is_open, steps, hope = not (way.doors & ~keys), state.steps + way.steps, NOTHING
                            work += _WORK_PER_MOVE
                            if (is_open and (way.passes & ~held)) or steps + stop.to_finish > limit:
                                break
                            base = earned + tours.rewards[np.uint64(number)]
                            if errand.jewels:
                                hope = base + _gain_by(tours, limit - steps, moved, held | item)
                                if hope < to_beat and (
                                    hope < to_match
                                    or steps + stop.to_finish > shorter
                                    or base + _gain_by(tours, shorter - steps, moved, held | item) < to_match
                                ):
                                    hope = NOTHING
                            else:
                                hope = mover.rest - rest - _rest_after(mover, stop, errand.wanted, items)
                                if len(tours.gains):
                                    row = left - ((item & errand.wanted) != 0)
                                    hope = min(hope, base + _gain(tours, row, moved, held | item))
                                hope = NOTHING if hope < (steps - limit) * FINE else hope - steps * FINE
                            hope = min(hope, promise)
                            if is_open or hope <= floor:
                                break
                            shut = shut_next(shut, way, keys, tries)
                            way, tries = way_round(ways, origin, to, shut), tries + 1
                        to = stop.copy
                        if hope <= floor:
                            dropped = max(dropped, hope)
                            continue
                        work += _WORK_PER_CHILD
                        bucket = _bucket_of(held | item, moved, states, next_layer, buckets)
                        if buckets[bucket] < next_layer:
                            if count == len(states):
                                return GAVE_UP, 0, 0, 0, 0
                            buckets[bucket], states[count].steps = count, FAR
                            count += 1
                        after = states[np.uint64(buckets[bucket])]
                        if steps < after.steps:
                            after.held, after.places, after.promise = held | item, moved, hope
                            after.steps, after.parent = steps, index
                        if count == next_layer + 2 * width:
                            floor = max(floor, _trim(states, next_layer, count, bins, buckets))
                            count = next_layer + width
            flags[STATES] += 1
            ways.work[0] += work
        if count > next_layer + width:
            floor, count = max(floor, _trim(states, next_layer, count, bins, buckets)), next_layer + width
        layer, next_layer, dropped = next_layer, count, max(dropped, floor)
    legs, trespassed = _trace(guides, errand.given, states, best, itinerary) if best >= 0 else (0, 0)
    return legs, best_score, best_steps, trespassed, dropped


@helper
def _stop_of(places: int, walker: int) -> int:
    return (places >> (_PLACE_BITS * walker)) & _PLACE_MASK


@helper
def _thresholds(errand: Errand, score: int) -> tuple[int, int]:
    """The least promise of a state that can beat the score, and of one that can match it."""
    return math.ceil((score + errand.grain) * errand.scale - 0.001), math.ceil(score * errand.scale - 0.001)


@helper
def _keys_of(held: int, given: int, items: Array) -> int:
    """A given key opens nothing until the keys that it needs are held, as the bounds assume."""
    keys, rest = held & ALL_KEYS, given & ALL_KEYS
    while rest:
        keys &= ~(rest & -rest) if items[np.uint64(lowest_bit(rest))].needs & ~held else ALL_KEYS
        rest &= rest - 1
    return keys


@helper
def _measure(guides: Guides, untaken: int, places: int, trees: Array) -> int:
    """A bound on the steps to come, in parts of a step. Leaves each walker's share in its record."""
    stops, items, total = guides.chart.stops, guides.chart.items, 0
    for number in range(len(guides.chart.walkers)):
        walker, stop = guides.chart.walkers[number], stops[_stop_of(places, number)]
        walker.firsts, walker.rest = 0, stop.to_finish * FINE
        own = untaken & walker.own
        if own:
            known = trees[scatter(own, len(trees))]
            if known.own != own:
                known.firsts, lasts = firsts_and_lasts(own, items)
                closing = link(lasts, stops[FINISH].near, items) >> ITEM_BITS
                known.own, known.beyond = own, tree(own, items) + closing
                guides.ways.work[0] += 2 * count_bits(own) ** 2
            walker.firsts, walker.beyond = known.firsts, known.beyond
            walker.rest = max(
                walker.rest, walker.beyond + (link(walker.firsts, stop.near, items) >> ITEM_BITS)
            )
            if walker.cuts:
                forced = forced_steps(guides.cuts[number, : walker.cuts], stop.item, own, stops[FINISH].near)
                walker.rest = max(walker.rest, forced * FINE)
            guides.ways.work[0] += _WORK_PER_STATE + _WORK_PER_CUT * walker.cuts
        total += walker.rest
    return total


@helper
def _rest_after(walker: Any, to: Any, wanted: int, items: Array) -> int:
    """A bound on a walker's steps after its next move, from the tree that it had before the move."""
    rest: int = to.to_finish * FINE
    if to.item & wanted & walker.own:
        rest = max(rest, walker.beyond + items[np.uint64(lowest_bit(to.item))].penalty)
    elif walker.firsts:
        rest = max(rest, walker.beyond + (link(walker.firsts, to.near, items) >> ITEM_BITS))
    return rest


@helper
def _earned(tours: Tours, taken: int) -> int:
    total = tours.refund
    while taken and len(tours.gains):
        total += tours.rewards[np.uint64(lowest_bit(taken))]
        taken &= taken - 1
    return total


@helper
def _gain(tours: Tours, row: int, places: int, held: int) -> int:
    total = 0
    while places:
        total += most_gain(tours, row, places & _PLACE_MASK, held)
        places >>= _PLACE_BITS
    return total


@helper
def _gain_by(tours: Tours, steps: int, places: int, held: int) -> int:
    return _gain(tours, steps if tours.unit == 1 else steps // tours.unit + tours.spare_rows, places, held)


@helper
def _bucket_of(held: int, places: int, states: Array, layer: int, buckets: Array) -> Any:
    """That of the equal state in this layer, or else a free one, which names a state of an earlier layer."""
    bucket = scatter(held, len(buckets), places)
    while buckets[np.uint64(bucket)] >= layer:
        state = states[np.uint64(buckets[np.uint64(bucket)])]
        if state.held == held and state.places == places:
            break
        bucket = bucket + 1 if bucket + 1 < len(buckets) else 0
    return np.uint64(bucket)


@kernel
def _trim(states: Array, layer: int, count: int, bins: Array, buckets: Array) -> int:
    """Keeps the most promising of a layer, chosen by a histogram. Returns the best promise dropped."""
    lowest, highest = ENDLESS, NOTHING
    for index in range(layer, count):
        lowest, highest = min(lowest, states[index].promise), max(highest, states[index].promise)
    shift = 0
    while (highest - lowest) >> shift >= _BINS:
        shift += 1
    for index in range(_BINS):
        bins[index] = 0
    for index in range(len(buckets)):
        buckets[index] = 0
    for index in range(layer, count):
        bins[(highest - states[index].promise) >> shift] += 1
    last_bin, vacancies = 0, len(buckets) // _BUCKETS_PER_WIDTH
    while bins[last_bin] < vacancies:
        last_bin, vacancies = last_bin + 1, vacancies - bins[last_bin]
    kept, dropped = layer, NOTHING
    for index in range(layer, count):
        state = states[index]
        rank = (highest - state.promise) >> shift
        vacancies -= rank == last_bin
        if rank < last_bin or (rank == last_bin and vacancies >= 0):
            copy = states[kept]
            copy.held, copy.places, copy.promise = state.held, state.places, state.promise
            copy.steps, copy.parent = state.steps, state.parent
            buckets[_bucket_of(copy.held, copy.places, states, layer, buckets)] = kept
            kept += 1
        else:
            dropped = max(dropped, state.promise)
    return dropped


@helper
def _trace(guides: Guides, given: int, states: Array, last: int, itinerary: Array) -> tuple[int, int]:
    """Writes the route that ends with this state. Returns its number of legs, and the keys trespassed."""
    legs, trespassed = count_bits(states[last].held & ~given) + 1, 0
    state, walker, to = states[last], 0, FINISH
    for leg in range(legs - 1, -1, -1):
        itinerary[leg, WALKER], itinerary[leg, CELL] = walker, guides.ways.nodes[to].cell
        origin, keys = _stop_of(state.places, walker), _keys_of(state.held, given, guides.chart.items)
        way = shortest_way(guides.ways, origin, to, keys, FAR)
        steps, unpaid = way.steps, way.doors & given
        if unpaid and shortest_way(guides.ways, origin, to, keys & ~given, steps).steps > steps:
            trespassed |= unpaid
        if leg:
            before = states[state.parent]
            walker = lowest_bit(before.places ^ state.places) // _PLACE_BITS
            state, to = before, _stop_of(state.places, walker)
    return legs, trespassed
