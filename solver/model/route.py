"""A legal string of moves, laid on its board: where it goes and what happens on the way."""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model import rules
from solver.model.puzzle import Cell, Puzzle, Tile
from solver.model.rules import Position
from solver.model.tiles import GIVES, NEEDS

_EVENTFUL = np.array([bool(needs or gives) for needs, gives in zip(NEEDS, GIVES, strict=True)])


class Event(NamedTuple):
    """A key or jewel taken, or a door crossed for the first time."""

    tile: Tile
    after: Position


class Turn(NamedTuple):
    """A stretch in which one walker moves."""

    before: Position
    places: NDArray[np.int32]
    """Indexes into `puzzle.tiles`: where the walker stood, and then where each step leads."""


class Route:
    """Works on whole arrays, because a route on a large maze has millions of steps."""

    def __init__(self, puzzle: Puzzle, moves: str) -> None:
        self.puzzle = puzzle
        self.moves = moves
        self.events: list[Event] = []
        self.turns: list[Turn] = []
        self._crossed: set[int] = set()
        position = rules.first_position(puzzle)
        codes = np.frombuffer(moves.encode(), np.uint8)
        picks = np.flatnonzero(codes < ord("A")).tolist()
        for pick, end in zip([-1, *picks], [*picks, len(moves)], strict=True):
            if pick >= 0:
                position = rules.step(puzzle, position, moves[pick])
            if end > pick + 1:
                position = self._walk(position, codes[pick + 1 : end])
        self.end = position
        if not self.turns:
            self._walk(position, codes[:0])
        self.places = np.concatenate([self.turns[0].places[:1], *(turn.places[1:] for turn in self.turns)])
        """Where each step leads, after the first mover's start. It jumps where another walker takes over."""
        self.pickups = [event for event in self.events if GIVES[event.tile]]

    @property
    def steps(self) -> int:
        return self.end.steps

    @cached_property
    def origins(self) -> NDArray[np.int32]:
        """The place from which each step is taken."""
        return np.concatenate([turn.places[:-1] for turn in self.turns])

    @cached_property
    def directions(self) -> str:
        """The moves without the walkers' digits: a letter for each step."""
        return self.moves.translate(dict.fromkeys(map(ord, rules.WALKERS)))

    @property
    def legs(self) -> list[tuple[int, int]]:
        """The first and last step of each stretch between pickups and changes of walker."""
        changes = (turn.before.steps for turn in self.turns[1:])
        ends = sorted({self.steps, *changes, *(pickup.after.steps for pickup in self.pickups)})
        return list(zip([0, *ends], ends, strict=False))

    def turn_at(self, steps: int) -> Turn:
        """The one in which this step is taken."""
        return self.turns[max(bisect_right(self.turns, steps - 1, key=lambda turn: turn.before.steps) - 1, 0)]

    def cell_at(self, steps: int) -> Cell:
        return self._cell(self.places[steps])

    def position_at(self, steps: int) -> Position:
        taken = bisect_right(self.pickups, steps, key=lambda pickup: pickup.after.steps)
        held = self.pickups[taken - 1].after if taken else self.turns[0].before
        mover = self.turn_at(steps).before
        return mover._replace(cell=self.cell_at(steps), keys=held.keys, jewels=held.jewels, steps=steps)

    def _cell(self, place: int) -> Cell:
        return Cell(*divmod(int(place), self.puzzle.columns))

    def _walk(self, before: Position, codes: NDArray[np.uint8]) -> Position:
        """Adds a turn. Only the first step onto each key, jewel or door needs to go through the rules."""
        columns, hops = self.puzzle.columns, np.zeros(256, np.int32)
        for move, (down, right) in rules.MOVES.items():
            hops[ord(move)] = down * columns + right
        origin = np.int32(before.cell.row * columns + before.cell.column)
        places = np.cumsum(np.append(origin, hops[codes]), dtype=np.int32)
        self.turns.append(Turn(before, places))
        visits = np.flatnonzero(_EVENTFUL[self.puzzle.grid.ravel()[places[1:]]])
        _, first = np.unique(places[visits + 1], return_index=True)
        position = before
        for index in np.sort(visits[first]).tolist():
            if (place := int(places[index + 1])) in self._crossed:
                continue
            self._crossed.add(place)
            ready = position._replace(cell=self._cell(places[index]), steps=before.steps + index)
            position, tile = rules.step(self.puzzle, ready, chr(codes[index])), self.puzzle.tiles[place]
            if NEEDS[tile] or (position.keys, position.jewels) != (ready.keys, ready.jewels):
                self.events.append(Event(tile, position))
        return position._replace(cell=self._cell(places[-1]), steps=before.steps + len(codes))
