"""What the bounds know of a board: how far apart things are with every door open, and what must come first.

A key is *needed* for a place if no walk gets there without it. That is the case if every way in crosses one
of its doors, or a door whose own key needs it.
"""

from typing import NamedTuple

import numpy as np

from solver.model.tiles import ALL_KEYS, ITEMS
from solver.search.compiled import Array, helper, kernel, lowest_bit
from solver.search.landmarks.ways import FINISH, FIRST_START, Ways
from solver.search.survey import FAR, Board

_STOP = np.dtype(
    [
        ("item", "i8"),
        ("needs", "i8"),
        ("copy", "i4"),  # The next stop with the same item, or 0.
        ("to_finish", "i4"),
        ("near", "i4", ITEMS),  # Steps to the nearest cell of each item.
    ]
)
_ITEM = np.dtype(
    [
        ("needs", "i8"),
        ("stop", "i8"),  # The first that has it.
        ("penalty", "i8"),  # The rest is for `trees`.
        ("best_penalty", "i8"),
        ("drift", "i8"),  # How its penalty last changed.
        ("degree", "i8"),  # How many edges of the last tree touch it.
        ("cost", "i8"),  # While a tree grows: the cheapest edge from it to this item,
        ("joins", "i8"),  # and that edge's other end.
        ("apart", "i4", ITEMS),  # Steps between the nearest cells of the two items.
    ]
)
_WALKER = np.dtype(
    [
        ("own", "i8"),  # The items that no other walker can reach.
        ("cuts", "i8"),  # How many it has.
        ("firsts", "i8"),  # For the state in hand: which of its items can come next,
        ("beyond", "i8"),  # a bound on its walk from there on,
        ("rest", "i8"),  # and one on its walk from where it stands.
    ]
)


class Chart(NamedTuple):
    stops: Array
    items: Array
    walkers: Array
    single: int
    """The items that lie in one place only."""
    pace: int
    """2 if all routes have steps of one parity, as when the ends share a colour on a chessboard; else 1."""


def chart(board: Board, ways: Ways) -> Chart:
    stops, items = np.zeros(ways.rows.shape[1], _STOP), np.zeros(ITEMS, _ITEM)
    walkers = np.zeros(board.walkers, _WALKER)
    return Chart(stops, items, walkers, *_fill(board, ways, stops, items, walkers))


def remote_first(chart: Chart, weights: dict[int, int]) -> list[int]:
    """The weighted items in order of weight times distance from the starts, the finish and those before."""
    fixed = chart.stops["near"][: FIRST_START + len(chart.walkers)]
    apart, near = chart.items["apart"].tolist(), fixed.min(axis=0).tolist()
    remote, order = {item: near[item] + 1 for item in weights}, []
    while remote:
        last = max(remote, key=lambda item: remote[item] * weights[item])
        order.append(last)
        remote = {item: min(steps, apart[last][item]) for item, steps in remote.items() if item != last}
    return order


@kernel
def _fill(board: Board, ways: Ways, stops: Array, items: Array, walkers: Array) -> tuple[int, int]:
    """Returns `single` and `pace`."""
    first_item, seen, repeated = FIRST_START + len(walkers), 0, 0
    for other in range(ITEMS):
        for number in range(ITEMS):
            items[number].apart[other] = FAR
        for number in range(len(stops)):
            stops[number].near[other] = FAR
    for number in range(FIRST_START, len(stops)):
        stops[number].item, stops[number].to_finish = (
            ways.nodes[number].gives,
            ways.rows[number, FINISH].steps,
        )
    for number in range(first_item, len(stops)):
        stop = stops[number]
        index = lowest_bit(stop.item)
        seen, repeated = seen | stop.item, repeated | (seen & stop.item)
        stop.copy, items[index].stop = items[index].stop, number
        for origin in range(len(stops)):
            steps = stop.to_finish if origin == FINISH else ways.rows[origin, number].steps
            stops[origin].near[index] = min(stops[origin].near[index], steps)
            if origin >= first_item:
                apart = items[lowest_bit(stops[origin].item)].apart
                apart[index] = min(apart[index], steps)
    for index in range(ITEMS):
        takers = taker = 0
        for walker in range(len(walkers)):
            if stops[FIRST_START + walker].near[index] < FAR:
                takers, taker = takers + 1, walker
        walkers[taker].own |= (takers <= 1) << index
    _find_needs(ways, stops, items, board.items & ALL_KEYS, len(walkers))
    colours = 0
    for index in range(len(board.ends)):
        colours |= 1 << ((board.ends[index] // board.stride + board.ends[index] % board.stride) & 1)
    return seen & ~repeated, 2 if len(walkers) == 1 and colours != 0b11 else 1


@helper
def _find_needs(ways: Ways, stops: Array, items: Array, keys: int, walkers: int) -> None:
    """Begins with every key needed everywhere but the starts, and strikes out each that some way avoids."""
    nodes = ways.nodes  # Their `doors` hold what they need.
    for number in range(len(nodes)):
        nodes[number].doors = 0 if FIRST_START <= number < FIRST_START + walkers else keys
    for index in range(ITEMS):
        items[index].needs = keys
    changed = True
    while changed:
        changed = False
        for number in range(FIRST_START, len(nodes)):
            node = nodes[number]
            needs = node.doors | node.door | needed_for(node.door, items)
            if node.gives and (items[lowest_bit(node.gives)].needs & ~needs):
                items[lowest_bit(node.gives)].needs &= needs
                changed = True
            for index in range(node.first_edge, node.last_edge):
                to = nodes[ways.edges[index].to]
                changed |= (to.doors & ~needs) != 0
                to.doors &= needs
    for number in range(len(stops)):
        stops[number].needs = nodes[number].doors


@helper
def needed_for(wanted: int, items: Array) -> int:
    """The keys that must be taken before one or another of the `wanted` items."""
    needs = 0
    while wanted:
        needs |= items[np.uint64(lowest_bit(wanted))].needs
        wanted &= wanted - 1
    return needs
