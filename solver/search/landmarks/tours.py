"""A bound on what the rest of a route can gain, from a table of the best *ng-routes* with every door open.

An ng-route remembers only the few items nearest to where it stands, so it may take an item again after
walking away, and the best one from each stop follows by dynamic programming. Every real route is one too.

Lagrange multipliers take the profit out of cheating: a route pays a price for each item that it takes and is
refunded each price once, and a jewel pays towards the keys that it needs. A real route never loses by that,
so the bound holds whatever the prices, and `tune` looks for those that make it tightest. Prices go by letter,
so copies of an item do not weaken this bound as they do a spanning tree.

For score, a row of the table is the steps left. For steps, it is the number of items left, and steps are
what a route loses. Several walkers are bounded as if each had the whole row to itself.
"""

import math
from typing import NamedTuple

import numpy as np

from solver.model.puzzle import LETTERS
from solver.model.tiles import ITEMS
from solver.search.compiled import GAVE_UP, Array, helper, kernel
from solver.search.landmarks.chart import Chart
from solver.search.landmarks.trees import FINE
from solver.search.landmarks.ways import FIRST_START, Ways
from solver.search.survey import FAR, Board
from solver.support.watch import CANCELLED, Watch

_NEIGHBOURS = 3
_MEMORIES = 1 << _NEIGHBOURS
_BARRED = _MEMORIES
"""The memory after a move to a remembered item. Its entry is always `_NEVER`."""
_NEAR_MOVES = 10
"""A move to any but this many nearest stops forgets everything, and so is weighed once for all memories."""
_NEVER, _MOST, _MOST_REWARD, _ALL_JEWELS = -(1 << 30), 1 << 30, 1 << 24, 1 << 22
"""Entries and rewards are clipped to fit 32 bits, which only loosens the bound. Values are scaled to suit."""
_TUNING_ROWS, _TUNING_MOVES = 160, 32
_WORK_PER_MOVE = 2

_MOVE = np.dtype([("to", "i4"), ("item", "i4"), ("rows", "i4"), ("loss", "i4")])
_ENDING = np.dtype([("first_row", "i4"), ("last_row", "i4"), ("loss", "i4"), ("highest_row", "i4")])


class Tours(NamedTuple):
    gains: Array
    """By row, stop and memory: the most that an ng-route from there gains."""
    neighbours: Array
    """By stop, the items that it remembers."""
    rewards: Array
    """By item, its scaled value less its prices."""
    refund: int
    unit: int
    """Steps to a row, or 0 if rows count items."""
    spare_rows: int
    """A move always takes a row, so where a row is many steps, each move is given one back."""


NO_TOURS = Tours(
    np.zeros((0, 0, 0), np.int32), np.zeros((0, 0), np.int64), np.zeros(ITEMS, np.int64), 0, 0, 0
)


class _Layout(NamedTuple):
    moves: Array
    """By stop, nearest first."""
    memories: Array
    """By stop, near move and memory: the memory afterwards."""
    endings: Array
    """By stop: the rows in which a route may end there, what that loses, and the highest row in use."""
    top: int
    walkers: int
    pace: int
    is_timed: bool


class Relaxation:
    """The table for the fewest steps that take the `wanted` items, or with `jewels`, for the best score."""

    def __init__(self, board: Board, ways: Ways, chart: Chart, wanted: int, jewels: int, limit: int) -> None:
        self._ways, self._chart, self._wanted, self._jewels, self._limit = ways, chart, wanted, jewels, limit
        values = np.zeros(ITEMS)
        values[LETTERS : LETTERS + len(board.values)] = board.values[:LETTERS]
        values *= _bits(jewels)
        self.scale = _ALL_JEWELS / float(values.sum()) if jewels else float(FINE)
        self._values = np.ceil(values * self.scale).astype(np.int64)
        self._set_constraints()
        self._list_moves()
        self._rate = 0.5 if jewels else 1.0

    def _set_constraints(self) -> None:
        """`constraints @ times taken <= sides`, with equality for a wanted item. Each has a price."""
        needs, pairs = self._chart.items["needs"].tolist(), []
        for jewel in _members(self._jewels):
            direct = needs[jewel] & ~self._wanted
            for key in _members(needs[jewel]):
                direct &= ~needs[key]
            pairs += [(jewel, key) for key in _members(direct)]
        for key in (keys := {key for jewel in _members(self._jewels) for key in _members(needs[jewel])}):
            direct = needs[key] & ~self._wanted
            for earlier in _members(needs[key]):
                direct &= ~needs[earlier]
            pairs += [(key, earlier) for earlier in _members(direct)]
        self.items = self._wanted | self._jewels | sum(1 << key for key in keys)
        items, one = _members(self.items), np.eye(ITEMS, dtype=np.int64)
        self._constraints = np.array([*one[items], *(one[later] - one[key] for later, key in pairs)])
        self._sides = np.array([1] * len(items) + [0] * len(pairs))
        self._least = np.zeros(len(self._sides))
        self._least[: len(items)][_bits(self._wanted)[items]] = -_MOST_REWARD
        self._prices = np.zeros(len(self._sides))
        self._prices[: len(items)] = 0.7 * self._values[items]

    def _list_moves(self) -> None:
        held = self._chart.stops["item"]
        targets = np.flatnonzero(held & self.items)
        apart = np.where(held[:, None] == held[targets], FAR, self._ways.rows["steps"][: len(held), targets])
        self._to, self._steps = targets[np.argsort(apart, kind="stable")], np.sort(apart).astype(np.int64)
        self._neighbours = np.zeros((len(held), _NEIGHBOURS), np.int64)
        self._neighbours[:, : len(targets)] = held[self._to[:, :_NEIGHBOURS]]
        bits = 1 << np.arange(_NEIGHBOURS)
        is_recalled = (np.arange(_MEMORIES)[:, None] & bits) != 0
        recalled = np.bitwise_or.reduce(self._neighbours[:, None] * is_recalled, axis=2) | held[:, None]
        near, recalled = self._to[:, :_NEAR_MOVES], recalled[:, None, :]
        kept = ((recalled[..., None] & self._neighbours[near][:, :, None, :]) != 0) @ bits
        self._memories = np.where(recalled & held[near][..., None], _BARRED, kept).astype(np.uint8, order="C")

    def tune(self, known: int, rounds: int, budget_bytes: int, watch: Watch) -> tuple[Tours, int]:
        """The table and its bound, after more rounds of subgradient descent. `known` is a route's gain."""
        pace, stops = self._chart.pace, len(self._chart.stops)
        rough = self._lay_out(self._limit // (pace * _TUNING_ROWS) * pace + 1, is_rough=True)
        gains, lowest, stalls = _new_gains(rough), math.inf, 0
        prices, heading = self._prices, np.zeros(len(self._prices))
        for _ in range(rounds):
            bound, _, taken = self._weigh(prices, rough, gains, watch)
            if bound < lowest:
                lowest, self._prices, stalls = bound, prices, 0
            elif (stalls := stalls + 1) == 2:
                self._rate, stalls = 0.7 * self._rate, 0
            heading = 0.7 * heading + 0.3 * (self._constraints @ taken - self._sides)
            free = heading * ((prices > self._least) | (heading > 0))
            gap = max(min(bound, lowest + abs(lowest) / 7) - known, abs(known) / 100)
            change = self._rate * 0.15 * gap / max(math.fsum(free * free), 0.3)
            prices = np.clip(prices + change * heading, self._least, _MOST_REWARD)
        self._rate = max(self._rate, 0.15)
        most_rows = budget_bytes // (4 * (_MEMORIES + 1) * stops) - ITEMS
        unit = self._limit // max(most_rows, _TUNING_ROWS) + 1 if self._jewels else 0
        exact = self._lay_out(unit, is_rough=False)
        del gains
        gains = _new_gains(exact)
        bound, (rewards, refund), _ = self._weigh(self._prices, exact, gains, watch)
        return Tours(gains, self._neighbours, rewards, refund, unit, self._spare_rows(unit)), bound

    def _spare_rows(self, unit: int) -> int:
        return self.items.bit_count() if unit > 1 else 0

    def _lay_out(self, unit: int, *, is_rough: bool) -> _Layout:
        """A rough one bounds nothing, but is quick and calls for much the same prices."""
        stops, walkers = self._chart.stops, len(self._chart.walkers)
        to, steps, to_finish = self._to, self._steps, stops["to_finish"].astype(np.int64)
        if is_rough:
            most = max(_TUNING_MOVES, len(stops) // 3)
            to, steps = to[:, :most], steps[:, :most]
        moves, endings, pace = np.zeros(to.shape, _MOVE), np.zeros(len(stops), _ENDING), 1
        moves["to"], moves["item"] = to, np.bitwise_count(stops["item"][to] - 1)
        if self._jewels:
            rounding = unit // 2 if is_rough else 0
            top = self._limit // unit + (0 if is_rough else self._spare_rows(unit))
            moves["rows"] = np.where(steps > self._limit, FAR, np.maximum((steps + rounding) // unit, 1))
            endings["first_row"], endings["last_row"], endings["highest_row"] = to_finish // unit, top, top
            if unit == 1 and walkers == 1:
                endings["highest_row"] -= self._ways.rows["steps"][FIRST_START]
                pace = self._chart.pace
        else:
            top = self._wanted.bit_count()
            moves["rows"], moves["loss"] = np.where(steps < FAR, 1, FAR), np.minimum(steps * FINE, _MOST)
            endings["last_row"], endings["highest_row"] = top if walkers > 1 else 0, top
            endings["loss"] = np.minimum(to_finish * FINE, _MOST)
        return _Layout(moves, self._memories, endings, top, walkers, pace, bool(self._jewels))

    def _weigh(
        self, prices: Array, layout: _Layout, gains: Array, watch: Watch
    ) -> tuple[int, tuple[Array, int], Array]:
        """The bound, the rewards and refund that it comes from, and how often its route takes each item."""
        whole, taken = prices.astype(np.int64), np.zeros(ITEMS, np.int64)
        rewards, refund = self._values - whole @ self._constraints, int(whole @ self._sides)
        gain = _fill(layout, rewards, gains, taken, watch.flags)
        watch.check()
        moves = layout.moves.shape[1] + _NEAR_MOVES * _MEMORIES
        self._ways.work[0] += 50_000 + _WORK_PER_MOVE * len(gains) * len(layout.moves) * moves // (
            2 * layout.pace
        )
        return refund + gain, (rewards, refund), taken


def warm_up() -> None:
    """Compile the kernel, which only a long search comes to."""
    moves, memories = np.zeros((1, 1), _MOVE), np.zeros((1, 1, 1), np.uint8)
    layout = _Layout(moves, memories, np.zeros(1, _ENDING), 0, 0, 1, True)
    _fill(layout, NO_TOURS.rewards, NO_TOURS.gains, NO_TOURS.rewards, Watch().flags)


def _members(items: int) -> list[int]:
    return [item for item in range(ITEMS) if (items >> item) & 1]


def _bits(items: int) -> Array:
    return ((items >> np.arange(ITEMS)) & 1).astype(np.bool_)


def _new_gains(layout: _Layout) -> Array:
    return np.full((layout.top + 1, len(layout.moves), _MEMORIES + 1), _NEVER, np.int32)


@kernel
def _fill(layout: _Layout, rewards: Array, gains: Array, taken: Array, flags: Array) -> int:
    """Returns the most that the walkers gain from their starts, and counts the items that they take."""
    moves, memories = layout.moves, layout.memories
    near = memories.shape[1]
    # With steps to spare, a route loses nothing by passing an item by.
    least_reward = 1 if layout.is_timed else _NEVER
    for row in range(len(gains)):
        if flags[CANCELLED]:
            return GAVE_UP
        for stop in range(FIRST_START, len(moves)):
            ending = layout.endings[stop]
            if not ending.first_row <= row <= ending.highest_row or (
                (row - ending.first_row) & (layout.pace - 1)
            ):
                continue
            best = -ending.loss if row <= ending.last_row else _NEVER
            for number in range(near, moves.shape[1]):
                move = moves[stop, np.uint64(number)]
                if move.rows > row:
                    break
                reward = rewards[np.uint64(move.item)]
                gain = gains[np.uint64(row - move.rows), np.uint64(move.to), 0] + reward - move.loss
                best = max(best, gain if reward >= least_reward else _NEVER)
            here = gains[row, stop]
            for memory in range(_MEMORIES):
                here[memory] = min(best, _MOST)
            for number in range(near):
                move = moves[stop, np.uint64(number)]
                reward = rewards[np.uint64(move.item)]
                if move.rows <= row and reward >= least_reward:
                    there, net = gains[np.uint64(row - move.rows), np.uint64(move.to)], reward - move.loss
                    for memory in range(_MEMORIES):
                        gain = there[memories[stop, np.uint64(number), memory]] + net
                        here[memory] = max(here[memory], min(gain, _MOST))
    total = 0
    for start in range(FIRST_START, FIRST_START + layout.walkers):
        row, stop, memory, number = layout.top, start, 0, 0
        total += gains[row, stop, memory]
        while number < moves.shape[1] and moves[stop, number].rows <= row:
            move = moves[stop, number]
            after = memories[stop, number, memory] if number < near else 0
            gain = gains[row - move.rows, move.to, after] + rewards[move.item] - move.loss
            if gain == gains[row, stop, memory] and rewards[move.item] >= least_reward:
                taken[move.item] += 1
                row, stop, memory, number = row - move.rows, move.to, after, -1
            number += 1
    return total


@helper
def most_gain(tours: Tours, row: int, stop: int, held: int) -> int:
    """From this stop on."""
    memory = 0
    for index in range(_NEIGHBOURS):
        memory |= ((held & tours.neighbours[np.uint64(stop), index]) != 0) << index
    gain: int = tours.gains[np.uint64(row), np.uint64(stop), np.uint64(memory)]
    return gain
