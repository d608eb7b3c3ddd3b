"""A second bound on steps, for mazes whose doors send the walker back and forth.

A spanning tree does not know that a key lies on one side of the maze and its door on the other. So draw
the items as the leaves of a tree rooted at the start, two of them parting where their paths from the start
could part at the latest (Gromov's construction). No two are further apart in that tree than on the board,
and in a maze without loops they are exactly as far.

Each branch *cuts* the items in two. If one item must come before another across the cut, and that one before
a third back again, every route crosses the branch that many times. The bound is the sum, over all branches,
of length times forced crossings. Assumes that each item lies in one place, so the others are left out.
"""

import numpy as np

from solver.search.compiled import Array, count_bits, helper, kernel, lowest_bit
from solver.search.landmarks.chart import Chart, needed_for
from solver.search.landmarks.trees import ENDLESS
from solver.search.landmarks.ways import FIRST_START

_MOST_CROSSINGS = 15

# The leaves come first, and every branch before the one that it grows from.
CUT = np.dtype(
    [
        ("beyond", "i8"),  # The items on its far side.
        ("depth", "i8"),  # Steps from the start to its far end.
        ("length", "i8"),
        ("parent", "i8"),
        ("extra", "i8"),  # While a bound is summed: what it adds if the route ends beyond this branch.
        # [ends beyond][n]: the items after which the route must still cross more than n times.
        ("crossings", "i8", (2, _MOST_CROSSINGS + 1)),
    ]
)


@kernel
def find_cuts(chart: Chart, wanted: int, cuts: Array) -> None:
    """A row for each walker. It has none unless one item needs another, as its spanning tree does as well."""
    for number in range(len(chart.walkers)):
        walker = chart.walkers[number]
        leaves = wanted & walker.own & chart.single
        is_ordered = (leaves & needed_for(leaves, chart.items)) != 0 and (leaves & (leaves - 1)) != 0
        walker.cuts = 2 * count_bits(leaves) - 1 if is_ordered else 0
        if is_ordered:
            _grow(cuts[number, : walker.cuts], leaves, chart.stops[FIRST_START + number].near, chart.items)


@helper
def _grow(cuts: Array, leaves: int, from_start: Array, items: Array) -> None:
    count, rest = len(cuts) // 2 + 1, leaves
    for number in range(len(cuts)):
        cut = cuts[number]
        cut.beyond, cut.parent, cut.extra = rest & -rest, 0, 0
        cut.depth = from_start[lowest_bit(rest)] if rest else 0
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
                if not (other.beyond & cuts[top].beyond):
                    apart = items[lowest_bit(one.beyond)].apart[lowest_bit(other.beyond)]
                    depth = max((one.depth + other.depth - apart + 1) // 2, 0)
                    depth = min(depth, min(one.depth, other.depth))
                    if depth > deepest:
                        deepest, pair = depth, one.beyond | other.beyond
        cuts[fork].depth = deepest
        for number in range(fork):
            cut = cuts[number]
            if (cut.beyond & pair) and not cut.parent:
                cut.parent, cut.length = fork, cut.depth - deepest
                cuts[fork].beyond |= cut.beyond
    for number in range(len(cuts)):
        for ends_beyond in range(2):
            rest, side = leaves, ~cuts[number].beyond if ends_beyond else cuts[number].beyond
            for times in range(_MOST_CROSSINGS):
                rest &= side
                rest |= needed_for(rest, items) & leaves
                cuts[number].crossings[ends_beyond, times], side = rest, ~side
            cuts[number].crossings[ends_beyond, _MOST_CROSSINGS] = 0


@helper
def forced_steps(cuts: Array, here: int, untaken: int, to_finish: Array) -> int:
    """A bound on the steps from the item `here`, or from the start if 0, through the untaken ones."""
    root = cuts[len(cuts) - 1]
    if (here & ~root.beyond) or not (untaken & root.beyond):
        return 0
    total, least = 0 if here else root.depth, ENDLESS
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
        cut.extra = cut.length * (back - out) + cuts[np.uint64(cut.parent)].extra
        if 2 * number < len(cuts) and (cut.beyond & untaken):
            least = min(least, cut.extra + to_finish[lowest_bit(cut.beyond)])
    return total + least
