"""The search between landmarks: list the ways, choose the jewels, order the stops, draw the legs.

Jewels are chosen by branch and bound. They are decided one at a time, and a *plan* takes every jewel not yet
decided, so it is worth at least as much as anything it can become. Plans are tried in order of the value
that they give up, and the first that fits the limit has the best score; those worth the same are then tried
against its steps. Taking more never shortens a route, so once the first few jewels of a plan do not fit,
no plan that keeps them all is looked at.
"""

import heapq
from functools import partial

import numpy as np

from solver.outcome import Impossible, Outcome, Solved
from solver.puzzle import LETTERS
from solver.search import bounds, memory, order
from solver.search.compiled import Array, kernel
from solver.search.flood import descend, flood
from solver.search.survey import ALL_KEYS, FAR, NEEDS, Board
from solver.search.ways import CELL_BYTES, FINISH, START, Ways, cells_of, find_ways
from solver.watch import Watch

NAME = "landmarks"

_FIRST_ROOM = 1 << 20
_QUICK_ROUNDS = 12


class _OutOfMemory(Exception):
    pass


def search(board: Board, watch: Watch) -> Outcome | None:
    """None if it would pass the memory limit. Raises `Tangled`."""
    room = max(_FIRST_ROOM, 4 * CELL_BYTES * len(board.tiles))
    ways = memory.growing(room, partial(find_ways, board, watch), watch)
    if ways is None:
        return None
    try:
        best = _Planner(board, ways, watch).best_route()
    except _OutOfMemory:
        return None
    if best is None:
        return Impossible(NAME)
    score, legs = best
    return Solved(_draw(board, legs, watch), score, NAME)


class _Planner:
    def __init__(self, board: Board, ways: Ways, watch: Watch) -> None:
        self.board, self.ways, self.watch = board, ways, watch
        self.chart = bounds.chart(board, ways)
        self.end = self.chart.stops[FINISH]
        self.near_end: Array = self.end["near"]
        self.needs: list[int] = self.chart.items["needs"].tolist()
        self.limit = board.limit

    def best_route(self) -> tuple[int, Array] | None:
        """Its score and its ways."""
        always = self._with_needs(self.board.required | int(self.end["needs"]))
        legs = self._route(always)
        if legs is None:
            return None
        jewels = self._jewels_in_order()
        if not jewels:
            return 0, legs
        values = [int(self.board.values[jewel - LETTERS]) for jewel in jewels]
        claims = [self._with_needs(1 << jewel) for jewel in jewels]
        best_loss = sum(values)
        # Value given up, jewels still to decide, items taken so far.
        plans = [(0, len(jewels), always)]
        while plans and plans[0][0] <= best_loss:
            self.watch.check()
            loss, undecided, taken = heapq.heappop(plans)
            decided, stages = len(jewels) - undecided, [taken]
            for claim in claims[decided:]:
                if not self._may_fit(stages[-1] | claim):
                    break
                stages.append(stages[-1] | claim)
            else:
                route = self._route(stages[-1])
                if route is None:
                    stages.pop()
                    while len(stages) > 1 and self._route(stages[-1]) is None:
                        stages.pop()
                else:
                    best_loss, legs, self.limit = loss, route, int(route["steps"].sum()) - 1
            for jewel, taken in zip(range(decided, len(jewels)), stages, strict=False):
                heapq.heappush(plans, (loss + values[jewel], len(jewels) - jewel - 1, taken))
        return sum(values) - best_loss, legs

    def _with_needs(self, wanted: int) -> int:
        for item, needs in enumerate(self.needs):
            if wanted >> item & 1:
                wanted |= needs
        return wanted

    def _jewels_in_order(self) -> list[int]:
        """Those in reach. Dear and remote ones come first, since either choice about them rules out much."""
        if not self.board.items >> LETTERS:
            return []
        via, home = self.end["via"][START].tolist(), self.chart.stops[START]["near"].tolist()
        apart = self.chart.items["apart"]
        remote = {
            item: min(home[item], int(self.near_end[item])) + 1
            for item in range(LETTERS, 2 * LETTERS)
            if via[item] <= self.limit
        }
        chosen = []
        while remote:
            chosen.append(max(remote, key=lambda item: remote[item] * int(self.board.values[item - LETTERS])))
            del remote[chosen[-1]]
            remote = {item: min(steps, int(apart[chosen[-1], item])) for item, steps in remote.items()}
        return chosen

    def _may_fit(self, wanted: int) -> bool:
        return (
            bounds.set_tolls(wanted, self.chart.stops, self.chart.items, _QUICK_ROUNDS, self.limit)
            <= self.limit
        )

    def _route(self, wanted: int) -> Array | None:
        self.chart.items["toll"] = 0
        rounds = 8 * wanted.bit_count()
        if (
            wanted
            and bounds.set_tolls(wanted, self.chart.stops, self.chart.items, rounds, self.limit) > self.limit
        ):
            return None
        keys = self.board.items & ALL_KEYS
        shortest = partial(order.shortest, self.ways, self.chart, wanted, keys, self.limit)

        def attempt(room: int) -> Array | None:
            for forwards in order.directions(wanted, keys):
                if (legs := shortest(forwards, self.watch, room)) is not None:
                    return legs
            return None

        legs = memory.growing(_FIRST_ROOM, attempt, self.watch)
        if legs is None:
            raise _OutOfMemory
        return legs if len(legs) else None


def _draw(board: Board, legs: Array, watch: Watch) -> str:
    moves, done = np.empty(legs["steps"].sum(), np.uint8), 0
    for _, doors, to, steps, origin in legs.tolist():
        watch.check()
        goals, cell = cells_of(board, to), int(board.landmarks[origin - 1])
        _draw_leg(board.tiles, board.stride, cell, goals, doors, steps, board.scratch, moves, done)
        done += steps
    return moves.tobytes().decode()


@kernel
def _draw_leg(
    tiles: Array,
    stride: int,
    cell: int,
    goals: Array,
    keys: int,
    steps: int,
    scratch: Array,
    moves: Array,
    done: int,
) -> None:
    field = scratch[0]
    for place in range(len(tiles)):
        field[place] = -1 if NEEDS[tiles[place]] & ~keys else FAR
    flood(field, goals, stride, steps, scratch[1])
    descend(field, cell, stride, moves, done)
