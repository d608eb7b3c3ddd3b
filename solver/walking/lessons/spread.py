"""One run of the plain breadth-first search, kept in some twenty bytes a state.

States are numbered as they join the queue. So the queue at any time is a range of numbers, and so is each
distance, and any moment can be looked up without replaying those before it.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model import rules
from solver.model.puzzle import LETTERS, Cell, Puzzle
from solver.model.rules import Position
from solver.search.plain import breadth_first
from solver.walking.play import MOVE_OF


class Layer(NamedTuple):
    """The states that hold one set of keys and jewels. Each layer is drawn as a board of its own."""

    keys: int
    jewels: int
    states: array[int]
    entries: array[int]
    """Those of `states` that were reached from another layer, by a pickup."""


class Snapshot(NamedTuple):
    taken: int
    """How many states have left the queue."""
    seen: int
    """How many have joined it."""
    fresh: range
    """Those that joined since the moment before."""
    current: int | None
    """The one state that has just left, when advancing by state."""

    @property
    def queue(self) -> range:
        return range(self.taken, self.seen)


class Spread:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.walkers = len(puzzle.starts)
        self.layers: list[Layer] = []
        """In order of appearance."""
        self.parents, self.layer_of = array("i"), array("i")
        self._places = array("i")
        """For each state in turn, where each walker stands."""
        self._movers = array("b")
        self._firsts: list[int] = []
        """The first state at each distance."""
        self.taken_at_end: int | None = None

    def __len__(self) -> int:
        return len(self.parents)

    def run(self) -> Iterator[Position]:
        """Each state, once it is kept. A caller who has seen enough calls `stop`."""
        queue: deque[Position] = deque()
        numbers: dict[tuple[int, int], int] = {}
        taken, columns = -1, self.puzzle.columns
        parent: Position | None = None
        for state, (position, before) in enumerate(breadth_first(self.puzzle, self._packed)):
            while parent is not before:
                parent, taken = queue.popleft(), taken + 1
            queue.append(position)
            number = numbers.setdefault((position.keys, position.jewels), len(numbers))
            if number == len(self.layers):
                self.layers.append(Layer(position.keys, position.jewels, array("i"), array("i")))
            self.layers[number].states.append(state)
            if before and self.layer_of[taken] != number:
                self.layers[number].entries.append(state)
            if position.steps == len(self._firsts):
                self._firsts.append(state)
            self.parents.append(taken)
            self.layer_of.append(number)
            self._movers.append(position.walker)
            for row, column in position.cells:
                self._places.append(row * columns + column)
            yield position
        self.taken_at_end = self._firsts[-1] if len(self) and self.out_of_steps else len(self)

    def _packed(self, position: Position) -> int:
        """The state as one number: millions of tuples would make the collector hold up the window."""
        packed, puzzle = (position.jewels << LETTERS) | position.keys, self.puzzle
        for row, column in position.cells:
            packed = (packed * puzzle.rows + row) * puzzle.columns + column
        return packed

    def stop(self) -> None:
        self.taken_at_end = self.parents[-1] + 1

    @property
    def out_of_steps(self) -> bool:
        """The limit allows no step past the furthest state."""
        return not rules.within_limit(self.puzzle, len(self._firsts))

    def marks(self, by_state: bool) -> Sequence[int]:
        """Counts of states taken from the queue. At each distance's, the queue holds just that distance."""
        last = self.taken_at_end
        if last is None:
            return range(max(self.parents[-1], 0) + 1) if by_state else self._firsts[:-1] or [0]
        return range(last + 1) if by_state else [*self._firsts[: bisect_left(self._firsts, last)], last]

    def snapshot(self, taken: int, by_state: bool) -> Snapshot:
        seen = bisect_left(self.parents, taken)
        if not taken:
            return Snapshot(0, seen, range(seen), None)
        earlier = taken - 1 if by_state else self._firsts[self.distance(taken - 1)]
        return Snapshot(
            taken, seen, range(bisect_left(self.parents, earlier), seen), earlier if by_state else None
        )

    def distance(self, state: int) -> int:
        return bisect_right(self._firsts, state) - 1

    def at_distance(self, distance: int) -> range:
        first, *later = self._firsts[distance : distance + 2]
        return range(first, later[0] if later else len(self))

    def layers_seen(self, seen: int) -> int:
        return bisect_left(self.layers, seen, key=lambda layer: layer.states[0])

    def position(self, state: int) -> Position:
        """Its mover is the walker whose step led here."""
        places = self._places[state * self.walkers : (state + 1) * self.walkers]
        cells = [Cell(*divmod(place, self.puzzle.columns)) for place in places]
        layer, mover = self.layers[self.layer_of[state]], self._movers[state]
        cell = cells.pop(mover)
        return Position(cell, layer.keys, layer.jewels, self.distance(state), mover, tuple(cells))

    def places(self, states: NDArray[np.int32]) -> NDArray[np.int32]:
        """Indexes into `puzzle.tiles`: a row for each state, and a column for each walker."""
        return np.frombuffer(self._places, np.int32).reshape(-1, self.walkers)[states]

    def states_in(self, layer: int, among: range) -> NDArray[np.int32]:
        states = self.layers[layer].states
        return np.array(states[bisect_left(states, among.start) : bisect_left(states, among.stop)], np.int32)

    def distances(self, layer: int, seen: int) -> NDArray[np.int32]:
        """By row and column, when a walker first stood there in this layer, or -1."""
        states = self.states_in(layer, range(seen))
        first = np.full(len(self.puzzle.tiles), seen, np.int32)
        for places in self.places(states).T:
            np.minimum.at(first, places, states)
        found = np.where(first < seen, np.searchsorted(self._firsts, first, "right") - 1, -1)
        return found.astype(np.int32).reshape(self.puzzle.rows, self.puzzle.columns)

    def path(self, state: int) -> list[int]:
        """The states from the start to this one."""
        states = [state]
        while (state := self.parents[state]) >= 0:
            states.append(state)
        return states[::-1]

    def moves(self, state: int) -> str:
        """The route to a state, where there is one walker."""
        rows, columns = np.divmod(
            self.places(np.array(self.path(state), np.int32))[:, 0], self.puzzle.columns
        )
        return "".join(
            map(MOVE_OF.__getitem__, zip(np.diff(rows).tolist(), np.diff(columns).tolist(), strict=True))
        )
