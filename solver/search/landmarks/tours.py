"""A third bound, for items that lie in several places.

A spanning tree may arrive at one copy of an item and leave from another, so it says little about such items.
Held and Karp's table, as in `subsets`, is not fooled. It is filled here for as many of the items as there is
room for, with every door open. Leaving out items and doors never lengthens a route, so it is a lower bound.
"""

from typing import NamedTuple

import numpy as np

from solver.model.tiles import ITEMS
from solver.search.compiled import Array, helper, kernel
from solver.search.landmarks.bounds import Chart, remote_first
from solver.search.landmarks.ways import FINISH, Ways
from solver.search.survey import FAR
from solver.support.watch import CANCELLED, Watch


class Tours(NamedTuple):
    items: int
    table: Array
    """By subset of those items and by stop: the fewest steps from there, through them, to the finish."""


NO_TOURS = Tours(0, np.zeros((0, 0), np.int32))


def find_tours(ways: Ways, chart: Chart, wanted: int, watch: Watch, room: int) -> Tours:
    stops = len(chart.stops)
    fitting = max(room // (4 * stops), 1).bit_length() - 1
    order = remote_first(chart, {item: 1 for item in range(ITEMS) if wanted >> item & 1})
    items = sum(1 << item for item in order[:fitting])
    table, apart = np.empty((1 << items.bit_count(), stops), np.int32), np.full((stops, stops), FAR, np.int32)
    _fill(table, apart, ways.ways, chart.stops, items, np.empty(stops, np.int64), watch.flags)
    watch.check()
    return Tours(items, table)


@kernel
def _fill(
    table: Array, apart: Array, ways: Array, stops: Array, items: int, bits: Array, flags: Array
) -> None:
    for index in range(len(ways)):
        way = ways[index]
        apart[way.origin, way.to] = min(apart[way.origin, way.to], way.steps)
    for stop in range(len(stops)):
        bits[stop], apart[stop, stop] = subset_of(stops[stop].item, items), 0
        table[0, stop] = apart[FINISH, stop]
    for subset in range(1, len(table)):
        if flags[CANCELLED]:
            return
        for stop in range(len(stops)):
            table[subset, stop] = FAR
        for first in range(len(stops)):
            if subset & bits[first]:
                rest = table[subset ^ bits[first], first]
                for stop in range(len(stops)):
                    table[subset, stop] = min(table[subset, stop], np.int32(apart[first, stop] + rest))


@helper
def subset_of(some: int, items: int) -> int:
    """The table's row for those of its items that are among `some`: their bits, with the gaps closed."""
    subset, bit = 0, 1
    while items:
        subset |= bit if some & items & -items else 0
        items &= items - 1
        bit <<= 1
    return subset
