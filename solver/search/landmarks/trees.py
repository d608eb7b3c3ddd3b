"""A bound on the steps that collect a set of items: their minimum spanning tree, with every door open.

A walk that collects the set joins its items up, so it is no shorter than the tree. A tree can fork where a
walk cannot, and Held and Karp's *penalties* mend that: charge each item's penalty on every edge that touches
it, and refund it twice. A walk touches each item twice, so its length is unchanged, whatever the penalties.
A tree that forks at a dear item is longer. Penalties are therefore a matter of speed alone.

Each walker has a tree of the items that only it can reach. Assumes that a walk takes needed keys first.
"""

import numpy as np

from solver.search.compiled import Array, count_bits, helper, kernel, lowest_bit
from solver.search.landmarks.chart import Chart
from solver.search.landmarks.ways import FINISH, FIRST_START

FINE = 256
"""Penalties, and lengths that include them, count in this many parts of a step."""
ENDLESS = 1 << 60
ITEM_BITS = 6
"""An edge is its length, with the item that it leads to in these low bits, so that one `min` finds both."""
_ITEM_MASK = (1 << ITEM_BITS) - 1


@helper
def firsts_and_lasts(wanted: int, items: Array) -> tuple[int, int]:
    """Which of the items can be taken before all the others, and which after."""
    firsts, lasts, rest = 0, wanted, wanted
    while rest:
        number = lowest_bit(rest)
        rest &= rest - 1
        needs = items[np.uint64(number)].needs
        firsts |= ((needs & wanted) == 0) << number
        lasts &= ~needs
    return firsts, lasts


@helper
def tree(wanted: int, items: Array) -> int:
    """The length of the items' minimum spanning tree, by Prim's method, with penalties paid and refunded."""
    total, rest = 0, wanted
    while rest:
        item = items[np.uint64(lowest_bit(rest))]
        rest &= rest - 1
        item.cost, item.degree = ENDLESS, 0
        total -= 2 * item.penalty
    newest, outside = lowest_bit(wanted), wanted & (wanted - 1)
    while outside:
        added, cheapest, rest = items[newest], ENDLESS, outside
        while rest:
            number = lowest_bit(rest)
            rest &= rest - 1
            item = items[np.uint64(number)]
            cost = added.apart[np.uint64(number)] * FINE + added.penalty + item.penalty
            item.joins = newest if cost < item.cost else item.joins
            item.cost = min(cost, item.cost)
            cheapest = min(cheapest, (item.cost << ITEM_BITS) | number)
        newest = cheapest & _ITEM_MASK
        outside ^= 1 << newest
        total += cheapest >> ITEM_BITS
        items[newest].degree += 1
        items[items[newest].joins].degree += 1
    return total


@helper
def link(wanted: int, near: Array, items: Array) -> int:
    """The cheapest edge from a stop to one of the items."""
    cheapest = ENDLESS
    while wanted:
        number = lowest_bit(wanted)
        wanted &= wanted - 1
        cost = near[np.uint64(number)] * FINE + items[np.uint64(number)].penalty
        cheapest = min(cheapest, (cost << ITEM_BITS) | number)
    return cheapest


@kernel
def set_penalties(chart: Chart, wanted: int, rounds: int, limit: int) -> int:
    """The best bound found, in steps, on a route through the items. Stops early once it passes the limit."""
    steps = 0
    for walker in range(len(chart.walkers)):
        start = chart.stops[FIRST_START + walker]
        own = wanted & chart.walkers[walker].own
        if own:
            steps += _ascend(own, start.near, chart.stops[FINISH].near, chart.items, rounds, limit - steps)
        else:
            steps += start.to_finish
    return steps


@helper
def _ascend(wanted: int, from_start: Array, to_finish: Array, items: Array, rounds: int, limit: int) -> int:
    """Each round raises the penalty where the tree forks and lowers it where it ends, by less each time."""
    best, rate, count = -ENDLESS, 1.0, count_bits(wanted)
    firsts, lasts = firsts_and_lasts(wanted, items)
    for _ in range(rounds):
        opening, closing = link(firsts, from_start, items), link(lasts, to_finish, items)
        bound = tree(wanted, items) + (opening >> ITEM_BITS) + (closing >> ITEM_BITS)
        items[opening & _ITEM_MASK].degree += 1
        items[closing & _ITEM_MASK].degree += 1
        is_best, best, is_walk, rest = bound > best, max(best, bound), True, wanted
        rate *= 1 - 4 / rounds
        change = int(rate * min(max(best, FINE), (limit + 1) * FINE) / count / 3)
        while rest:
            item = items[lowest_bit(rest)]
            rest &= rest - 1
            is_walk &= item.degree == 2
            item.best_penalty = item.penalty if is_best else item.best_penalty
            item.drift = (item.drift * 3 + (item.degree - 2) * change * 7) // 10
            item.penalty += item.drift
        if is_walk or best > limit * FINE:
            break
    while wanted:
        item = items[lowest_bit(wanted)]
        wanted &= wanted - 1
        item.penalty, item.drift = item.best_penalty, 0
    return (best + FINE - 1) // FINE
