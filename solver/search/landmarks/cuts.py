"""A second bound, for mazes whose doors send the walker back and forth.

A spanning tree does not know that a key lies on one side of the maze and its door on the other. So draw
the items as the leaves of a tree rooted at the start, two of them parting where their paths from the start
could part at the latest (Gromov's construction). No two are further apart in that tree than on the board,
and in a maze without loops they are exactly as far.

Each branch *cuts* the items in two. If one item must come before another across the cut, and that one before
a third back again, every route crosses the branch that many times. The bound is the sum, over all branches,
of length times forced crossings.
"""

import numpy as np

from solver.model.tiles import ITEMS
from solver.search.compiled import Array, helper, kernel, lowest_bit
from solver.search.landmarks.bounds import ENDLESS, Chart, needed_for
from solver.search.landmarks.ways import START

# The leaves come first, and every branch before the one that it grows from.
_CUT = np.dtype(
    [
        ("beyond", "i8"),  # The items on its far side.
        ("depth", "i8"),  # Steps from the start to its far end.
        ("length", "i8"),
        ("parent", "i8"),
        ("extra", "i8"),  # While a bound is summed: what it adds if the route ends beyond this branch.
        # [ends beyond][n]: the items after which the route must still cross more than n times.
        ("crossings", "i8", (2, ITEMS + 1)),
    ]
)
NONE = np.zeros(0, _CUT)


def find_cuts(chart: Chart, wanted: int, needed: int) -> Array:
    """None unless some of the wanted items are `needed` for others, since the spanning tree does as well."""
    leaves = wanted & chart.single
    if not leaves & needed:
        return NONE
    cuts = np.zeros(2 * leaves.bit_count() - 1, _CUT)
    _grow(cuts, leaves, chart.stops[START]["near"], chart.items)
    return cuts


@kernel
def _grow(cuts: Array, leaves: int, from_start: Array, items: Array) -> None:
    count, rest = len(cuts) // 2 + 1, leaves
    for leaf in range(count):
        cuts[leaf].beyond, cuts[leaf].depth = rest & -rest, from_start[lowest_bit(rest)]
        rest &= rest - 1
    for fork in range(count, len(cuts)):
        # Of the pairs not yet joined, the one that parts last.
        deepest, pair = -1, 0
        for leaf in range(count):
            one, top = cuts[leaf], leaf
            while cuts[top].parent:
                top = cuts[top].parent
            for number in range(leaf):
                other = cuts[number]
                if not other.beyond & cuts[top].beyond:
                    apart = items[lowest_bit(one.beyond)].apart[lowest_bit(other.beyond)]
                    depth = min(
                        max((one.depth + other.depth - apart + 1) // 2, 0), min(one.depth, other.depth)
                    )
                    if depth > deepest:
                        deepest, pair = depth, one.beyond | other.beyond
        cuts[fork].depth = deepest
        for number in range(fork):
            cut = cuts[number]
            if cut.beyond & pair and not cut.parent:
                cut.parent, cut.length = fork, cut.depth - deepest
                cuts[fork].beyond |= cut.beyond
    for number in range(len(cuts)):
        for ends_beyond in range(2):
            rest, side = leaves, ~cuts[number].beyond if ends_beyond else cuts[number].beyond
            for times in range(ITEMS):
                rest &= side
                rest |= needed_for(rest, items) & leaves
                cuts[number].crossings[ends_beyond, times], side = rest, ~side


@helper
def forced_steps(cuts: Array, here: int, untaken: int, to_finish: Array) -> int:
    """At least this many steps lead from the item `here` through the untaken ones to the finish."""
    leaves = cuts[len(cuts) - 1].beyond
    if not here & leaves or not untaken & leaves:
        return 0
    total, least = 0, ENDLESS
    for number in range(len(cuts) - 2, -1, -1):
        cut = cuts[np.uint64(number)]
        out = back = 0
        while cut.crossings[0, np.uint64(out)] & untaken:
            out += 1
        while cut.crossings[1, np.uint64(back)] & untaken:
            back += 1
        # Crossings are odd exactly when the route begins and ends on different sides.
        is_beyond = 1 if here & cut.beyond else 0
        out += (out ^ is_beyond) & 1
        back += (back ^ is_beyond ^ 1) & 1
        total += cut.length * out
        cut.extra = cut.length * (back - out) + cuts[cut.parent].extra
        if 2 * number < len(cuts) and cut.beyond & untaken:
            least = min(least, cut.extra + to_finish[lowest_bit(cut.beyond)])
    return total + least
