"""Jewels in two stages: floods that fill a table of distances, and then a table over sets of jewels.

With no doors, the way between two places does not depend on what is held. So the board is needed only for
the distances, and the rest is the order in which to take the jewels.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import override

import numpy as np
from numpy.typing import NDArray

from solver.model import rules
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, Goal, Puzzle, Tile, letter_of
from solver.model.tiles import tile_name
from solver.model.variants import replaced
from solver.support.language import count_steps, tr
from solver.walking.lessons.lesson import Lesson, Moment, joined
from solver.walking.lessons.spread import Spread
from solver.walking.lessons.states import advance_text

MOST_JEWELS = 18
"""As many as any judge gives."""
NO_WAY = 10**8
_ROWS_AT_ONCE = 512
_FEW_ROWS = 16


def has_two_stages(puzzle: Puzzle) -> bool:
    jewels = puzzle.present(JEWELS)
    each_once = all(puzzle.tiles.count(jewel) == 1 for jewel in jewels)
    return (
        0 < len(jewels) <= MOST_JEWELS
        and each_once
        and puzzle.goal is Goal.EXIT
        and not puzzle.present(DOORS)
    )


class Flood(Spread):
    """From the start or a jewel, with the limit lifted, until it has met the other jewels and an exit."""

    def __init__(self, puzzle: Puzzle, source: Tile) -> None:
        grid = replaced(puzzle, [START, *KEYS, *JEWELS]).grid.copy()
        grid[puzzle.cells_of(source)[0]] = START
        super().__init__(puzzle.with_grid(grid)._replace(max_steps=None))
        self.source = source
        self.arrivals: dict[Tile, int] = {}
        """The first state on each jewel, and on any exit."""

    def steps_to(self, tile: Tile) -> int:
        return self.distance(self.arrivals[tile]) if tile in self.arrivals else NO_WAY


class SetTable:
    """A row for each set of jewels, smallest first. Bit j of a set stands for the board's jth jewel."""

    def __init__(self, puzzle: Puzzle, distances: NDArray[np.int32]) -> None:
        """`distances` leads from the start and each jewel, to each jewel and the exit."""
        self.distances = distances
        self.size = size = len(distances) - 1
        self._limit = min(NO_WAY - 1, NO_WAY if puzzle.max_steps is None else puzzle.max_steps)
        self._values = np.array([puzzle.values[JEWELS.index(jewel)] for jewel in puzzle.present(JEWELS)])
        sizes = np.bitwise_count(np.arange(1 << size))
        self.sets = np.argsort(sizes, kind="stable")
        self._ends: list[int] = np.cumsum(np.bincount(sizes)).tolist()
        """One past the last row of each size."""
        self.steps = np.empty((1 << size, size), np.int32)
        """By set and jewel, the fewest steps that take the set and end on that jewel."""
        self.totals, self.scores = np.empty((2, 1 << size), np.int64)
        """By row, the fewest steps that take the set and reach an exit, and what it is worth."""
        self.filled = 0
        self.bests: list[int] = []
        """Each row that fits the limit and beats those before it."""

    def fill(self) -> Iterator[None]:
        for end in self._ends:
            while self.filled < end:
                self._fill_rows(slice(self.filled, min(end, self.filled + _ROWS_AT_ONCE)))
                yield

    def _fill_rows(self, rows: slice) -> None:
        sets, (from_start, between) = self.sets[rows], (self.distances[0], self.distances[1:])
        has = ((sets[:, None] >> np.arange(self.size)) & 1).astype(bool)
        steps = np.full(has.shape, NO_WAY, np.int32)
        for last in range(self.size):
            before = sets[has[:, last]] ^ (1 << last)
            through = (self.steps[before] + between[:, last]).min(axis=1, initial=NO_WAY)
            steps[has[:, last], last] = np.where(before, through, from_start[last])
        self.steps[sets] = steps
        self.totals[rows] = np.where(
            sets, (steps + between[:, -1]).min(axis=1, initial=NO_WAY), from_start[-1]
        )
        self.scores[rows] = has @ self._values
        for row in range(rows.start, rows.stop):
            if self.fits(row) and (not self.bests or self._merit(row) > self._merit(self.bests[-1])):
                self.bests.append(row)
        self.filled = rows.stop

    def _merit(self, row: int) -> tuple[int, int]:
        return self.scores[row], -self.totals[row]

    def fits(self, row: int) -> bool:
        return bool(self.totals[row] <= self._limit)

    def fitting(self, rows: int) -> int:
        return int(np.count_nonzero(self.totals[:rows] <= self._limit))

    def best_by(self, row: int) -> int | None:
        found = bisect_right(self.bests, row)
        return self.bests[found - 1] if found else None

    def order(self, row: int) -> list[int]:
        """The jewels of a set that can be walked, as its shortest route takes them."""
        left = int(self.sets[row])
        order = [self.size]
        while left:
            order.append(int((self.steps[left] + self.distances[1:, order[-1]]).argmin()))
            left ^= 1 << order[-1]
        return order[:0:-1]

    def marks(self, by_state: bool) -> Sequence[int]:
        """The row that has just been filled, and then one past the last for the winner."""
        count = self.filled + (self.filled == len(self.sets))
        if by_state or len(self.sets) <= _FEW_ROWS:
            return range(count)
        return [row for row in [*(end - 1 for end in self._ends), len(self.sets)] if row < count]


class SubsetLesson(Lesson):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.jewels = puzzle.present(JEWELS)
        self.sources, self.destinations = [START, *self.jewels], [*self.jewels, EXIT]
        self.floods: list[Flood] = []
        self.table: SetTable | None = None

    @override
    def _recording(self) -> Iterator[None]:
        wanted = {tile for tile in self.destinations if tile in self.puzzle.tiles}
        for source in self.sources:
            flood = Flood(self.puzzle, source)
            self.floods.append(flood)
            self.parts.append(flood)
            for state, position in enumerate(flood.run()):
                if (tile := self.puzzle.tile_at(position.cell)) in wanted:
                    flood.arrivals.setdefault(tile, state)
                if len(flood.arrivals) == len(wanted):
                    flood.stop()
                    break
                yield
        distances = [[flood.steps_to(tile) for tile in self.destinations] for flood in self.floods]
        self.table = SetTable(self.puzzle, np.array(distances, np.int32))
        self.parts.append(self.table)
        yield from self.table.fill()

    def flood_of(self, moment: Moment) -> Flood | None:
        """None in the second stage."""
        return self.floods[moment.part] if moment.part < len(self.sources) else None

    def row_of(self, moment: Moment) -> int | None:
        """In the second stage, the row that has just been filled, and at the end the winner."""
        assert self.table
        return moment.at if moment.at < len(self.table.sets) else self.table.best_by(moment.at)

    def stops(self, row: int) -> list[Tile]:
        """Where a set's shortest route goes, from the start to the exit; nowhere if it has none."""
        assert self.table
        if self.table.totals[row] >= NO_WAY:
            return []
        return [START, *(self.jewels[jewel] for jewel in self.table.order(row)), EXIT]

    def legs(self, row: int) -> list[tuple[Flood, Tile]]:
        stops = self.stops(row)
        return [(self.floods[self.sources.index(one)], other) for one, other in pairwise(stops)]

    def moves(self, row: int) -> str:
        return "".join(flood.moves(flood.arrivals[tile]) for flood, tile in self.legs(row))

    def members(self, row: int) -> list[Tile]:
        assert self.table
        return [jewel for bit, jewel in enumerate(self.jewels) if (self.table.sets[row] >> bit) & 1]

    def set_name(self, row: int) -> str:
        return self.braced(self.members(row))

    @override
    def census(self, moment: Moment) -> str:
        if self.flood_of(moment) is not None:
            return tr("Flood {number} of {count}", number=moment.part + 1, count=len(self.sources))
        assert self.table
        rows = min(moment.at + 1, len(self.table.sets))
        return tr(
            "Sets: {rows:,} of {count:,} · within the limit: {fitting:,}",
            rows=rows,
            count=len(self.table.sets),
            fitting=self.table.fitting(rows),
        )

    @override
    def title(self, moment: Moment) -> str:
        return tr("Stage 2: sets of jewels") if self.flood_of(moment) is None else tr("Stage 1: distances")

    @override
    def narration(self, moment: Moment) -> str:
        if (flood := self.flood_of(moment)) is not None:
            return self._about_flood(flood, moment)
        assert self.table
        if (row := self.row_of(moment)) is None:
            return tr("No set reaches an exit within the limit, so the puzzle is impossible.")
        name, steps = self.set_name(row), int(self.table.totals[row])
        if row != moment.at:
            score = int(self.table.scores[row])
            return tr(
                "{set} wins: it scores {score} in {steps}, and no set that fits does better.",
                set=name,
                score=score,
                steps=count_steps(steps),
            )
        if steps >= NO_WAY:
            return tr("{set} has no route to an exit.", set=name)
        return joined(self._sum(row), self._verdict(row, steps))

    def _about_flood(self, flood: Flood, moment: Moment) -> str:
        now, source = flood.snapshot(moment.at, moment.by_state), tile_name(flood.source)
        if not now.taken:
            return tr("{source}: a flood spreads from here, to fill one row of the table.", source=source)
        found = [
            tr(
                "{source} → {place}: {steps}.",
                source=source,
                place=tile_name(tile),
                steps=count_steps(flood.distance(state)),
            )
            for tile, state in flood.arrivals.items()
            if state in now.fresh
        ]
        return " ".join(found[:3]) or advance_text(flood, now)

    def _sum(self, row: int) -> str:
        """Where the row's steps come from: an entry of a smaller set, and distances."""
        names = [letter_of(tile) if tile in JEWELS else tile_name(tile) for tile in self.stops(row)]
        lengths = [flood.steps_to(tile) for flood, tile in self.legs(row)]
        terms = [
            f"{steps} ({one} → {other})" for steps, (one, other) in zip(lengths, pairwise(names), strict=True)
        ]
        if len(terms) > 2:
            rest = self.braced(sorted(self.stops(row)[1:-2]))
            terms[:-2] = [
                tr("{steps} ({set}, ending on {jewel})", steps=sum(lengths[:-2]), set=rest, jewel=names[-3])
            ]
        total = f" = {sum(lengths)}" if len(terms) > 1 else ""
        return tr("{set} takes {sum}.", set=self.set_name(row), sum=" + ".join(terms) + total)

    def _verdict(self, row: int, steps: int) -> str:
        assert self.table
        if not rules.within_limit(self.puzzle, steps):
            return tr("That is over the limit of {limit}.", limit=self.puzzle.max_steps)
        if self.table.best_by(row) == row:
            return tr("That fits, and is the best so far.")
        return tr("That fits, but is not the best.")

    @override
    def remarks(self, moment: Moment) -> list[str]:
        sentences = [
            tr(
                "With no doors, the way between two places is the same whatever is held. So one flood "
                "from the start and one from each jewel give every distance that a route can need."
            )
        ]
        if self.flood_of(moment) is None:
            sentences.append(
                tr(
                    "An entry is the fewest steps that take a set and end on one of its jewels. "
                    "It is the least of the entries of the set without that jewel, each plus one distance."
                )
            )
        return sentences
