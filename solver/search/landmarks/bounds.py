"""How many steps it must at least take to collect a set of items.

A route that collects the set joins its items up, so it is no shorter than their minimum spanning tree,
with every door taken as open. A tree can fork where a route cannot, and Held and Karp's *tolls* mend that:
charge each item's toll on every edge that touches it, and refund it twice. A route touches each item twice,
so its length is unchanged, whatever the tolls. A tree that forks at a dear item is longer. Tolls are
therefore a matter of speed alone: `set_tolls` looks for those that make the bound highest.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.model.tiles import ITEMS
from solver.search.compiled import Array, helper, kernel, lowest_bit
from solver.search.landmarks.ways import FINISH, START, Ways
from solver.search.survey import FAR, GIVES, Board

FINE = 256
"""Tolls, and lengths that include them, count in this many parts of a step."""
ENDLESS = 1 << 60

# All steps here are counted with every door open. `left` and `via` have a row for FINISH and one for START.
_STOP = np.dtype(
    [
        ("item", "i8"),
        ("needs", "i8"),  # The keys that every way here from the start calls for.
        ("settled", "i8"),  # For the search's own use.
        ("near", "i4", ITEMS),  # Steps to the nearest cell of each item.
        ("left", "i4", 2),  # Steps to the finish, and to the start.
        ("via", "i4", (2, ITEMS)),  # The same, by way of each item.
    ]
)
_ITEM = np.dtype(
    [
        ("needs", "i8"),  # The keys that must be taken before it, however indirectly.
        ("toll", "i8"),
        ("best_toll", "i8"),
        ("drift", "i8"),  # How its toll last changed.
        ("edges", "i8"),  # How many edges of the last tree touch it.
        ("cost", "i8"),  # While a tree grows: the cheapest edge from it to this item,
        ("joins", "i8"),  # and that edge's other end.
        ("apart", "i4", ITEMS),  # Steps between the nearest cells of the two items.
    ]
)


class Chart(NamedTuple):
    """What the bounds know of a board: a record for each stop and one for each item."""

    stops: Array
    items: Array
    single: int
    """The items that lie in one place only."""


def chart(board: Board, ways: Ways) -> Chart:
    stops, items = np.zeros(len(board.landmarks) + 1, _STOP), np.zeros(ITEMS, _ITEM)
    stops["item"][START:] = GIVES[board.tiles[board.landmarks]]
    stops["near"] = stops["left"] = stops["via"] = items["apart"] = FAR
    return Chart(stops, items, _fill(ways.ways, stops, items))


def remote_first(chart: Chart, weights: dict[int, int]) -> list[int]:
    """The weighted items in order of weight times distance from the start, the finish and those before."""
    apart, near = chart.items["apart"].tolist(), chart.stops["near"][: START + 1].min(axis=0).tolist()
    remote, order = {item: near[item] + 1 for item in weights}, []
    while remote:
        last = max(remote, key=lambda item: remote[item] * weights[item])
        order.append(last)
        remote = {item: min(steps, apart[last][item]) for item, steps in remote.items() if item != last}
    return order


@kernel
def _fill(ways: Array, stops: Array, items: Array) -> int:
    stops[FINISH].left[FINISH] = stops[START].left[START] = 0
    for index in range(len(ways)):
        way = ways[index]
        origin = stops[way.origin]
        if way.to == START:
            origin.needs = way.doors if origin.left[START] == FAR else origin.needs & way.doors
        if way.to <= START:
            origin.left[way.to] = min(origin.left[way.to], way.steps)
    seen = repeated = 0
    for number in range(len(stops)):
        stop = stops[number]
        if stop.item and stop.left[START] < FAR:
            item = items[lowest_bit(stop.item)]
            item.needs = item.needs & stop.needs if seen & stop.item else stop.needs
            repeated |= seen & stop.item
            seen |= stop.item
            _note(stop, stop, 0, items)
    for index in range(len(ways)):
        way = ways[index]
        if stops[way.to].item:
            _note(stops[way.origin], stops[way.to], way.steps, items)
    for key in range(ITEMS):
        for number in range(ITEMS):
            if items[number].needs >> key & 1:
                items[number].needs |= items[key].needs
    return seen & ~repeated


@helper
def _note(origin: Any, to: Any, steps: int, items: Array) -> None:
    item = lowest_bit(to.item)
    origin.near[item] = min(origin.near[item], steps)
    for target in (FINISH, START):
        origin.via[target, item] = min(origin.via[target, item], steps + to.left[target])
    if origin.item:
        apart = items[lowest_bit(origin.item)].apart
        apart[item] = min(apart[item], steps)


@helper
def needed_for(wanted: int, items: Array) -> int:
    """The keys that must be taken before one or another of the `wanted` items."""
    needs = 0
    while wanted:
        needs |= items[lowest_bit(wanted)].needs
        wanted &= wanted - 1
    return needs


@helper
def firsts_and_lasts(wanted: int, items: Array) -> tuple[int, int]:
    """Which of the items can be taken before all the others, and which after."""
    firsts, lasts, rest = 0, wanted, wanted
    while rest:
        number = lowest_bit(rest)
        rest &= rest - 1
        needs = items[np.uint64(number)].needs
        firsts |= (needs & wanted == 0) << number
        lasts &= ~needs
    return firsts, lasts


@helper
def tree(wanted: int, items: Array) -> int:
    """The length of the items' minimum spanning tree, by Prim's method, with tolls paid and refunded."""
    total, rest = 0, wanted
    while rest:
        item = items[np.uint64(lowest_bit(rest))]
        rest &= rest - 1
        item.cost, item.edges = ENDLESS, 0
        total -= 2 * item.toll
    newest, outside = lowest_bit(wanted), wanted & wanted - 1
    while outside:
        added, cheapest, rest = items[newest], ENDLESS, outside
        while rest:
            number = lowest_bit(rest)
            rest &= rest - 1
            item = items[np.uint64(number)]
            cost = added.apart[np.uint64(number)] * FINE + added.toll + item.toll
            item.joins = newest if cost < item.cost else item.joins
            item.cost = min(cost, item.cost)
            cheapest = min(cheapest, item.cost * 64 + number)
        newest = cheapest & 63
        outside ^= 1 << newest
        total += cheapest >> 6
        items[newest].edges += 1
        items[items[newest].joins].edges += 1
    return total


@helper
def link(wanted: int, near: Array, items: Array) -> int:
    """The cheapest edge from a stop to one of the items, times 64, plus that item's number."""
    cheapest = ENDLESS
    while wanted:
        number = np.uint64(lowest_bit(wanted))
        wanted &= wanted - 1
        cheapest = min(cheapest, (near[number] * FINE + items[number].toll) * 64 + np.int64(number))
    return cheapest


@kernel
def set_tolls(wanted: int, stops: Array, items: Array, rounds: int, limit: int) -> int:
    """The best bound found, in steps, on a route from the start through the items to the finish.

    Each round raises the toll where the tree forks and lowers it where the tree ends, by less each time.
    It stops early once the bound passes the limit.
    """
    best, pace = -ENDLESS, 1.0
    firsts, lasts = firsts_and_lasts(wanted, items)
    for _ in range(rounds):
        opening, closing = link(firsts, stops[START].near, items), link(lasts, stops[FINISH].near, items)
        bound = tree(wanted, items) + (opening >> 6) + (closing >> 6)
        items[opening & 63].edges += 1
        items[closing & 63].edges += 1
        is_best, best = bound > best, max(best, bound)
        forks, count, rest = 0, 0, wanted
        while rest:
            item = items[lowest_bit(rest)]
            rest &= rest - 1
            item.best_toll = item.toll if is_best else item.best_toll
            forks += item.edges != 2
            count += 1
        if not forks or best > limit * FINE:
            break
        pace *= 1 - 4 / rounds
        change, rest = int(pace * max(best, FINE) / count / 3), wanted
        while rest:
            item = items[lowest_bit(rest)]
            rest &= rest - 1
            item.drift = (item.drift * 3 + (item.edges - 2) * change * 7) // 10
            item.toll += item.drift
    while wanted:
        item = items[lowest_bit(wanted)]
        wanted &= wanted - 1
        item.toll, item.drift = item.best_toll, 0
    return (best + FINE - 1) // FINE
