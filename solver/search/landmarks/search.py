"""The search between landmarks: given the `ways`, choose the jewels, `order` the stops, draw the legs.

Jewels are chosen by branch and bound. They are decided one at a time, and a *plan* takes every jewel not yet
decided, so it is worth at least as much as anything that it can become. Plans are tried in order of the value
that they give up, so the first to fit the limit has the best score; the rest of that score then have to beat
its steps. Taking more never shortens a route, so where a plan's first few jewels do not fit, no plan that
keeps them all is looked at.
"""

import heapq
from functools import partial

import numpy as np

from solver.model.outcome import Impossible, Outcome, Solved, Unfinished
from solver.model.puzzle import LETTERS
from solver.model.tiles import ALL_KEYS
from solver.search import memory
from solver.search.compiled import Array, kernel
from solver.search.flood import descend, flood
from solver.search.landmarks import bounds, cuts, order
from solver.search.landmarks.ways import FINISH, START, Ways, cells_of
from solver.search.survey import FAR, NEEDS, Board
from solver.support.watch import STATES, Watch

NAME = "landmarks"

_QUICK_ROUNDS = 12
"""Of setting tolls, to test a plan. They start from the last plan's tolls, so a few are enough."""
_PLAN_BYTES = 160


class _OutOfMemory(Exception):
    pass


def search(board: Board, ways: Ways, watch: Watch) -> Outcome:
    try:
        best = _Planner(board, ways, watch).best_route()
    except _OutOfMemory:
        return Unfinished(NAME)
    if best is None:
        return Impossible(NAME)
    score, legs = best
    return Solved(_draw(board, legs, watch), score, NAME)


class _Planner:
    """A route is an array of ways here, and a set of items always includes the keys that it needs."""

    def __init__(self, board: Board, ways: Ways, watch: Watch) -> None:
        self._board, self._ways, self._watch = board, ways, watch
        self._chart = bounds.chart(board, ways)
        needs = self._chart.items["needs"].tolist()
        self._needs: dict[int, int] = {item: keys for item, keys in enumerate(needs) if keys}
        self._limit = board.limit

    def best_route(self) -> tuple[int, Array] | None:
        """With its score."""
        always = self._board.required | int(self._chart.stops["needs"][FINISH])
        always |= self._needed_for(always)
        best = self._route(always)
        if best is None:
            return None
        jewels = self._jewels_in_order() if self._board.items >> LETTERS else []
        values = [int(self._board.values[jewel - LETTERS]) for jewel in jewels]
        claims = [1 << jewel | self._needs.get(jewel, 0) for jewel in jewels]
        best_loss = sum(values)
        # A plan is the value given up, how many jewels are undecided, and the items taken so far.
        plans = [(0, len(jewels), always)] if jewels else []
        while plans and plans[0][0] <= best_loss:
            if len(plans) * _PLAN_BYTES > memory.LIMIT - memory.LARGEST_ROOM:
                raise _OutOfMemory
            loss, undecided, taken = heapq.heappop(plans)
            decided = len(jewels) - undecided
            stages, route = self._follow(taken, claims[decided:])
            if route is not None:
                best_loss, best, self._limit = loss, route, int(route["steps"].sum()) - 1
            for jewel, taken in zip(range(decided, len(jewels)), stages, strict=False):
                heapq.heappush(plans, (loss + values[jewel], len(jewels) - jewel - 1, taken))
        return sum(values) - best_loss, best

    def _follow(self, taken: int, claims: list[int]) -> tuple[list[int], Array | None]:
        """Take jewel after jewel. Returns each set on the way that may fit, and a route if all do."""
        self._watch.check()
        self._watch.flags[STATES] += 1
        stages = [taken]
        for claim in claims:
            if not self._may_fit(stages[-1] | claim, _QUICK_ROUNDS):
                return stages, None
            stages.append(stages[-1] | claim)
        route = self._route(stages[-1])
        if route is None:
            # The bound missed this one, so find out exactly where it stopped fitting.
            stages.pop()
            while len(stages) > 1 and self._route(stages[-1]) is None:
                stages.pop()
        return stages, route

    def _needed_for(self, wanted: int) -> int:
        needed = 0
        for item, keys in self._needs.items():
            needed |= keys if wanted >> item & 1 else 0
        return needed

    def _jewels_in_order(self) -> list[int]:
        """Those in reach. Dear and remote ones come first, since either choice about them rules out much."""
        via, values = self._chart.stops["via"][FINISH, START].tolist(), self._board.values.tolist()
        in_reach = {item: value for item, value in enumerate(values, LETTERS) if via[item] <= self._limit}
        return bounds.remote_first(self._chart, in_reach)

    def _may_fit(self, wanted: int, rounds: int) -> bool:
        return (
            bounds.set_tolls(wanted, self._chart.stops, self._chart.items, rounds, self._limit) <= self._limit
        )

    def _route(self, wanted: int) -> Array | None:
        """The shortest within the limit."""
        self._chart.items["toll"] = 0
        if wanted and not self._may_fit(wanted, 8 * wanted.bit_count()):
            return None
        branches = cuts.find_cuts(self._chart, wanted, self._needed_for(wanted))
        errand = order.Errand(wanted, self._board.items & ALL_KEYS, self._limit, branches)
        route = memory.growing(
            memory.PETTY, partial(order.shortest, self._ways, self._chart), errand, self._watch
        )
        if route is None:
            raise _OutOfMemory
        return route if len(route) else None


def _draw(board: Board, legs: Array, watch: Watch) -> str:
    moves, done = np.empty(legs["steps"].sum(), np.uint8), 0
    for _, doors, to, steps, origin in legs.tolist():
        watch.check()
        cell, goals = int(cells_of(board, origin)[0]), cells_of(board, to)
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
