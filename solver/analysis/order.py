"""Whether the best order of pickups is the only one.

Two equally good routes with different orders part after some pickup, or at the start. So from each such point
of a best route every other next pickup is tried, and the solver says whether the rest can still be as good.
Where that is only another copy of the same item, the route that results is examined in the same way.
"""

import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from solver.analysis.effort import Effort
from solver.analysis.reach import rim
from solver.model import rules
from solver.model.outcome import Solved
from solver.model.puzzle import EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Puzzle, Tile
from solver.model.route import Route
from solver.model.rules import Position
from solver.model.variants import replaced, swap_tiles
from solver.search import reachable
from solver.search.plain import state_of
from solver.walking.hints import renumbered, restarted

_ITEMS = (*KEYS, *JEWELS)


class Rival(NamedTuple):
    """A route with the best score and as few steps, and another order of pickups."""

    route: Solved | None
    proved: bool = True
    """False if none was found, but not every search finished."""


def order_of(route: Route) -> list[Tile]:
    return [pickup.tile for pickup in route.pickups]


def find_rival(puzzle: Puzzle, best: Solved, effort: Effort) -> Rival:
    return _Rivals(puzzle._replace(max_steps=best.steps), best, effort).find()


class _Rivals:
    def __init__(self, puzzle: Puzzle, best: Solved, effort: Effort) -> None:
        self._puzzle, self._best, self._effort = puzzle, best, effort
        self._forks: list[tuple[str, Position]] = []
        """Points of best routes that are still to be examined, with the moves that lead there."""
        self._met: set[Hashable] = set()

    def find(self) -> Rival:
        first = Route(self._puzzle, self._best.moves)
        self._add_forks(first)
        # The last fork comes first, because its searches have the least left to do.
        while self._forks and self._effort.lasts:
            before, fork = self._forks.pop()
            for after in self._other_ways(fork):
                route = Route(self._puzzle, before + after)
                if order_of(route) != order_of(first):
                    return Rival(Solved(route.moves, self._best.score))
                self._add_forks(route)
        return Rival(None, self._effort.finished and self._effort.lasts)

    def _add_forks(self, route: Route) -> None:
        for position in [rules.first_position(self._puzzle), *(after for _, after in route.pickups)]:
            if (state := state_of(position)) not in self._met:
                self._met.add(state)
                self._forks.append((_first_steps(route.moves, position.steps), position))

    def _other_ways(self, fork: Position) -> Iterator[str]:
        """A best way on that takes nothing more, and one through each next pickup that is not yet known."""
        rest = restarted(self._puzzle, fork) if fork.steps else self._puzzle
        if (
            not rules.required_keys(rest)
            and (way := self._finish(replaced(rest, _ITEMS, WALL), fork)) is not None
        ):
            yield way
        for walker in range(len(fork.cells)):
            pick = str(walker + 1) if fork.waiting else ""
            ready = rules.step(self._puzzle, fork, pick) if pick else fork
            for hop, arrival in self._hops(rest, ready):
                if (way := self._finish(restarted(self._puzzle, arrival), arrival)) is not None:
                    yield pick + hop + way

    def _hops(self, rest: Puzzle, ready: Position) -> Iterator[tuple[str, Position]]:
        """The shortest way to each item that crosses no other item."""
        swaps = {START: FLOOR, EXIT: FLOOR} | dict.fromkeys(_ITEMS, WALL)
        grid = swap_tiles(rest, swaps).grid.copy()
        grid[ready.cell] = START
        bare = Puzzle(rest.rows, rest.columns, grid.tobytes(), max_steps=rest.max_steps)
        self._effort.spend_on_flood(bare)
        for row, column in np.argwhere(rim(reachable(bare)) & np.isin(rest.grid, _ITEMS)).tolist():
            # The rules say what a step onto the item gives, from whichever side it comes.
            arrival = rules.step(self._puzzle, ready._replace(cell=Cell(row, column - 1)), "R")
            if state_of(arrival) in self._met:
                continue
            grid[row, column] = EXIT
            hop = self._solve(bare.with_grid(grid))
            grid[row, column] = WALL
            if not hop and not self._effort.lasts:
                return
            if hop:
                yield hop.moves, arrival._replace(steps=ready.steps + hop.steps)

    def _finish(self, rest: Puzzle, position: Position) -> str | None:
        """The moves that make a best route of a walk that has come this far."""
        way = self._solve(rest)
        if way and rules.score(self._puzzle, position) + way.score == self._best.score:
            return renumbered(way.moves, position)
        return None

    def _solve(self, puzzle: Puzzle) -> Solved | None:
        outcome = self._effort.solve(puzzle)
        return outcome if isinstance(outcome, Solved) else None


def _first_steps(moves: str, steps: int) -> str:
    end = steps
    for digit in re.finditer(r"\d", moves):
        if digit.start() >= end:
            break
        end += 1
    return moves[:end]
