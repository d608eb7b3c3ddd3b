"""Lays a route out in parallel lanes, so that it can be read where it retraces itself.

The route is cut into straight runs. Runs that overlap on one row or column form a bundle, centred on the
corridor. In a bundle the walker keeps right, and each leg takes the innermost lane that is still free. So
lanes stay in order round a corner, and turning back makes a hairpin.
"""

import numpy as np
from numpy.typing import NDArray

from solver.model.route import Route
from solver.model.rules import MOVES

type Ints = NDArray[np.int32]
type Floats = NDArray[np.float32]

_BLOCK = 64


class Lanes:
    """A line of level and upright segments. Its corners are in (x, y) order, and hold for any zoom."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.leg_ends = np.array([last for _, last in route.legs], np.int32)
        self.cells: Ints = self.cells_of(route.places[:1])
        self.jumps = np.zeros(1, bool)
        """By corner: no line leads on from it, as another walker takes over."""
        self.steps: Ints = np.zeros(1, np.int32)
        """The step at which the walker reaches each corner."""
        self.shifts: Floats = np.zeros((1, 2), np.float32)
        """How many lanes each corner lies from its cell's middle."""
        self.bundles: Ints = np.zeros((1, 2), np.int32)
        """How many lanes there are in the bundle that each shift is across; 0 where there is no shift."""
        if route.steps:
            self._lay_out()
        self.widest = max(1, int(self.bundles.max()))
        self._boxes = self._box_blocks()
        self.first_steps, self.first_legs = self._first_visits()

    def cells_of(self, places: Ints) -> Ints:
        """As (x, y)."""
        rows, columns = np.divmod(places, self.route.puzzle.columns)
        return np.stack([columns, rows], axis=1)

    def places_between(self, first: int, last: int) -> Ints:
        """Where the walker of one leg stands, from the leg's first step to its last."""
        turn = self.route.turn_at(last)
        return turn.places[first - turn.before.steps : last + 1 - turn.before.steps]

    def segments_in(self, rows: range, columns: range, most: int) -> NDArray[np.intp] | None:
        """The first corner of each segment that touches these cells; None if there are over `most`."""
        low, high = (columns.start, rows.start), (columns.stop, rows.stop)
        blocks = np.flatnonzero(_touch(*self._boxes, low, high))
        if len(blocks) * _BLOCK > 2 * most + 4096:
            return None
        firsts = (blocks[:, None] * _BLOCK + np.arange(_BLOCK)).ravel()
        firsts = firsts[firsts < len(self.steps) - 1]
        firsts = firsts[~self.jumps[firsts]]
        one, other = self.cells.take(firsts, axis=0), self.cells.take(firsts + 1, axis=0)
        firsts = firsts[_touch(np.minimum(one, other), np.maximum(one, other), low, high)]
        return None if len(firsts) > most else firsts

    def _lay_out(self) -> None:
        codes = np.zeros(256, np.uint8)
        codes[list(map(ord, MOVES))] = range(len(MOVES))
        headings = codes[np.frombuffer(self.route.directions.encode(), np.uint8)]
        turns = np.append(True, headings[1:] != headings[:-1])
        turns[self.leg_ends[:-1]] = True
        bounds = np.append(np.flatnonzero(turns), self.route.steps).astype(np.int32)
        down, right = np.array(list(MOVES.values()), np.int8).T[:, headings[bounds[:-1]]]
        level = down == 0
        places = np.stack([self.route.origins[bounds[:-1]], self.route.places[bounds[1:]]], axis=1)
        cells = self.cells_of(places.ravel())
        handed_over = np.zeros(len(level) - 1, bool)
        handed_over[np.searchsorted(bounds[1:], [turn.before.steps for turn in self.route.turns[1:]])] = True
        # Rows count downwards, so the right hand of one who walks right, or up, is the positive side.
        lanes = self._centre(cells, level, right > down, self._ranks(headings, bounds))
        across = np.stack([lanes * ~level, lanes * level], axis=2)

        # Each run has two ends. Where the next run turns a corner they meet; elsewhere a rung joins them.
        corner = (level[:-1] != level[1:]) & ~handed_over
        ends = np.repeat(across, 2, axis=1)
        ends[:, 1:-1:2] += across[:, 1:] * corner[:, None]
        kept = np.ones(2 * len(level), bool)
        kept[2::2] = ~corner
        jumps = np.zeros_like(kept)
        jumps[1:-1:2] = handed_over
        self.cells, self.jumps = cells.compress(kept, axis=0), jumps[kept]
        self.steps = np.repeat(bounds, 2)[1:-1][kept]
        self.shifts, bundles = ends.compress(kept, axis=1)
        self.bundles = bundles.astype(np.int32)

    def _ranks(self, headings: NDArray[np.uint8], bounds: Ints) -> Ints:
        """For each run, the first lane that no earlier leg took in the same direction."""
        edges = self.route.origins * len(MOVES) + headings
        taken = np.zeros(len(self.route.puzzle.tiles) * len(MOVES), np.uint16)
        lanes = []
        for first, last in np.searchsorted(bounds, self.route.legs).tolist():
            runs = bounds[first : last + 1]
            walked = edges[runs[0] : runs[-1]]
            used = np.bitwise_or.reduceat(taken[walked], runs[:-1] - runs[0]) & np.uint16(0x7FFF)
            lanes.append(~used & (used + np.uint16(1)))
            taken[walked] |= np.repeat(lanes[-1], np.diff(runs))
        return np.asarray(np.log2(np.concatenate(lanes)).round(), np.int32)

    def _centre(self, ends: Ints, level: NDArray[np.bool_], plus: NDArray[np.bool_], ranks: Ints) -> Floats:
        """Each run's distance from the middle of its corridor, in lanes, and how many its bundle has."""
        puzzle = self.route.puzzle
        x, y = ends.T
        # All rows end to end, then all columns, so that every run is an interval of one line.
        by_row, by_column = y * puzzle.columns + x, len(puzzle.tiles) + x * puzzle.rows + y
        one, other = (
            np.where(level, by_row[::2], by_column[::2]),
            np.where(level, by_row[1::2], by_column[1::2]),
        )
        low, high = np.minimum(one, other), np.maximum(one, other)
        order = np.argsort(low)
        opens = np.append(True, low[order][1:] >= np.maximum.accumulate(high[order])[:-1])
        bundles = np.empty(len(order), np.int32)
        bundles[order] = np.cumsum(opens) - 1
        above, below = (
            np.maximum.reduceat(((ranks + 1) * side)[order], np.flatnonzero(opens))[bundles]
            for side in (plus, ~plus)
        )
        widths = above + below
        sides = np.where(plus, below + ranks, below - 1 - ranks) - (widths - 1) / 2
        return np.array([sides, widths], np.float32)

    def _box_blocks(self) -> tuple[Ints, Ints]:
        """The least and greatest cell of each block of segments, to skip those out of sight."""
        firsts = np.arange(0, len(self.cells), _BLOCK)
        lasts = self.cells[np.minimum(firsts + _BLOCK, len(self.cells) - 1)]
        return (
            np.minimum(np.minimum.reduceat(self.cells, firsts), lasts),
            np.maximum(np.maximum.reduceat(self.cells, firsts), lasts),
        )

    def _first_visits(self) -> tuple[Ints, NDArray[np.unsignedinteger]]:
        """By cell, the step and the leg that first reach it. Legs count from 1 here; 0 is off the route."""
        puzzle = self.route.puzzle
        steps = np.zeros(len(puzzle.tiles), np.int32)
        legs = np.zeros(len(puzzle.tiles), np.min_scalar_type(len(self.leg_ends)))
        for leg, (first, last) in reversed(list(enumerate(self.route.legs, 1))):
            backwards = self.places_between(first, last)[::-1]
            steps[backwards] = np.arange(last, first - 1, -1)
            legs[backwards] = leg
        return steps.reshape(puzzle.rows, -1), legs.reshape(puzzle.rows, -1)


def _touch(least: Ints, greatest: Ints, low: tuple[int, int], high: tuple[int, int]) -> NDArray[np.bool_]:
    across = (greatest[:, 0] >= low[0]) & (least[:, 0] < high[0])
    return across & (greatest[:, 1] >= low[1]) & (least[:, 1] < high[1])
