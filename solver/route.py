"""A legal string of moves, laid on its board: where it goes and what happens on the way."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from solver import rules
from solver.puzzle import DOORS, JEWELS, KEYS, Cell, Puzzle, Tile
from solver.rules import Position


class Event(NamedTuple):
    """A key or jewel taken, or a door crossed for the first time."""

    tile: Tile
    after: Position


class Route:
    """Works on whole arrays, because a route on a large maze has millions of steps."""

    def __init__(self, puzzle: Puzzle, moves: str) -> None:
        self.puzzle = puzzle
        self.moves = moves
        self._start = rules.first_position(puzzle)
        offsets = np.zeros(256, np.int32)
        for move, (down, right) in rules.MOVES.items():
            offsets[ord(move)] = down * puzzle.columns + right
        row, column = self._start.cell
        hops = offsets[np.frombuffer(moves.encode(), np.uint8)]
        self.places = np.cumsum(np.append(row * puzzle.columns + column, hops), dtype=np.int32)
        """The index into `puzzle.tiles` after each step, the start first."""
        self.events = self._find_events()
        self.pickups = [event for event in self.events if event.tile not in DOORS]

    @property
    def steps(self) -> int:
        return len(self.moves)

    @property
    def legs(self) -> list[tuple[int, int]]:
        """The first and last step of each stretch between pickups."""
        ends = sorted({self.steps, *(pickup.after.steps for pickup in self.pickups)})
        return list(zip([0, *ends], ends, strict=False))

    def cell_at(self, steps: int) -> Cell:
        return Cell(*divmod(int(self.places[steps]), self.puzzle.columns))

    def position_at(self, steps: int) -> Position:
        taken = bisect_right(self.pickups, steps, key=lambda pickup: pickup.after.steps)
        held = self.pickups[taken - 1].after if taken else self._start
        return held._replace(cell=self.cell_at(steps), steps=steps)

    def _find_events(self) -> list[Event]:
        lettered = np.zeros(256, bool)
        lettered[[*KEYS, *DOORS, *JEWELS]] = True
        visits = np.flatnonzero(lettered[self.puzzle.grid.ravel()[self.places]])
        _, first = np.unique(self.places[visits], return_index=True)
        events, position = [], self._start
        for steps in np.sort(visits[first]).tolist():
            after = rules.enter(self.puzzle, position, self.cell_at(steps), steps)
            tile = self.puzzle.tile_at(after.cell)
            if tile in DOORS or (after.keys, after.jewels) != (position.keys, position.jewels):
                events.append(Event(tile, after))
            position = after
        return events
