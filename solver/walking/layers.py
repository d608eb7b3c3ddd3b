"""The textbook breadth-first search over (cell, keys), recorded so that it can be watched.

It is here to be understood, and `solver.search` to be fast. Each key set is one layer of the board.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model import rules
from solver.model.puzzle import JEWELS, KEYS, Cell, Puzzle, Tile
from solver.model.rules import Position
from solver.model.variants import replaced
from solver.support.language import count_steps, tr
from solver.support.watch import Watch
from solver.walking.itinerary import held_letters

MAX_CELLS = 10_000
MAX_LAYERS = 128
UNSEEN = 2**31 - 1


class TooLarge(Exception):
    """Its text says why."""


class Layer(NamedTuple):
    keys: int
    first_step: int
    steps: NDArray[np.int32]
    """When each cell was reached with these keys, or UNSEEN."""


class Revisit(NamedTuple):
    first: Position
    again: Position


class Recording(NamedTuple):
    puzzle: Puzzle
    """Without its jewels."""
    layers: list[Layer]
    """In order of appearance."""
    states: list[int]
    """How many have been seen by the end of each step."""
    goal: Position | None
    revisit: Revisit | None
    """The first return to a cell with other keys."""
    goal_by_cells: Position | None
    """What the same search finds if "visited" holds only the cell."""

    @property
    def last_step(self) -> int:
        return len(self.states) - 1


def size_fault(puzzle: Puzzle) -> str | None:
    if len(puzzle.tiles) <= MAX_CELLS:
        return None
    return tr(
        "This board is too large to show: it has {count} cells, and the search is shown on up to {most}.",
        count=len(puzzle.tiles),
        most=MAX_CELLS,
    )


def record(puzzle: Puzzle, watch: Watch) -> Recording:
    """Raises `TooLarge`."""
    if fault := size_fault(puzzle):
        raise TooLarge(fault)
    puzzle = replaced(puzzle, JEWELS)._replace(values=())
    layers: dict[int, Layer] = {}
    counts, goal = [], None
    for steps, (frontier, goal) in enumerate(_spread(puzzle, watch, by_keys=True)):  # noqa: B007
        counts.append(sum(map(len, frontier.values())))
        for keys, places in frontier.items():
            if keys not in layers:
                layers[keys] = Layer(keys, steps, np.full((puzzle.rows, puzzle.columns), UNSEEN, np.int32))
            layers[keys].steps.put(places, steps)
        if len(layers) > MAX_LAYERS:
            raise TooLarge(
                tr("This search is too large to show: it meets more than {most} key sets.", most=MAX_LAYERS)
            )
    *_, (_, goal_by_cells) = _spread(puzzle, watch, by_keys=False)
    ordered = list(layers.values())
    return Recording(puzzle, ordered, list(accumulate(counts)), goal, _first_revisit(ordered), goal_by_cells)


type Frontier = dict[int, list[int]]
"""For each key set, the indexes of its cells."""


def _spread(puzzle: Puzzle, watch: Watch, by_keys: bool) -> Iterator[tuple[Frontier, Position | None]]:
    """Each step's new states, and one that meets the goal, until there is one or no step is left."""
    cells = [Cell(*divmod(place, puzzle.columns)) for place in range(len(puzzle.tiles))]
    neighbours = [_neighbours(puzzle, cell) for cell in cells]

    @cache
    def arrive(keys: int, tile: Tile) -> tuple[int, bool] | None:
        """The keys held on entering such a tile, and whether that meets the goal."""
        cell = cells[puzzle.tiles.index(tile)]
        beside = Cell(cell.row, cell.column - 1)
        with suppress(rules.IllegalMove):
            after = rules.step(puzzle, Position(beside, keys), "R")
            return after.keys, rules.meets_goal(puzzle, after)
        return None

    start = rules.first_position(puzzle)
    frontier, steps = {0: [cells.index(start.cell)]}, 0
    visited = {0: set(frontier[0])}
    goal = start if rules.meets_goal(puzzle, start) and rules.within_limit(puzzle, 0) else None
    while frontier:
        yield frontier, goal
        watch.check()
        steps += 1
        if goal or not rules.within_limit(puzzle, steps):
            return
        states = [(keys, place) for keys, places in frontier.items() for place in places]
        frontier = {}
        for keys, origin in states:
            for place in neighbours[origin]:
                if arrival := arrive(keys, puzzle.tiles[place]):
                    held, done = arrival
                    seen = visited.setdefault(held if by_keys else 0, set())
                    if place not in seen:
                        seen.add(place)
                        frontier.setdefault(held, []).append(place)
                        if done and not goal:
                            goal = Position(cells[place], held, steps=steps)


def _neighbours(puzzle: Puzzle, cell: Cell) -> list[int]:
    beside = (Cell(cell.row + down, cell.column + right) for down, right in rules.MOVES.values())
    return [other.row * puzzle.columns + other.column for other in beside if puzzle.holds(other)]


def _first_revisit(layers: list[Layer]) -> Revisit | None:
    steps = np.stack([layer.steps for layer in layers])
    later = np.where(steps > steps.min(axis=0), steps, UNSEEN)
    again, row, column = map(int, np.unravel_index(later.argmin(), later.shape))
    if later[again, row, column] == UNSEEN:
        return None
    first = int(steps[:, row, column].argmin())
    return Revisit(
        *(
            Position(Cell(row, column), layers[at].keys, steps=int(steps[at, row, column]))
            for at in (first, again)
        )
    )


def census(recording: Recording, step: int) -> str:
    states = recording.states[step]
    return tr(
        "States: {states} · in the frontier: {frontier} · key sets: {sets}",
        states=states,
        frontier=states - (recording.states[step - 1] if step else 0),
        sets=sum(layer.first_step <= step for layer in recording.layers),
    )


def lessons(recording: Recording, step: int) -> list[str]:
    """What a student should notice by this step."""
    sentences = []
    if recording.revisit and recording.revisit.again.steps <= step:
        first, again = recording.revisit
        sentences.append(
            tr(
                "Row {row}, column {column} was visited at step {first} (keys: {before}) and again at step "
                "{again} (keys: {after}). Other keys open other doors, so that is a new state: "
                "“visited” must hold the key set as well as the cell.",
                row=first.cell.row + 1,
                column=first.cell.column + 1,
                first=first.steps,
                before=held_letters(KEYS, first.keys),
                again=again.steps,
                after=held_letters(KEYS, again.keys),
            )
        )
    if step == recording.last_step:
        sentences += _ending(recording)
    return sentences


def _ending(recording: Recording) -> Iterator[str]:
    goal, by_cells = recording.goal, recording.goal_by_cells
    if goal is None and rules.within_limit(recording.puzzle, recording.last_step + 1):
        yield tr("The frontier is empty and the goal was never met, so the puzzle is impossible.")
    elif goal is None:
        yield tr("The limit allows no further step and the goal was never met, so the puzzle is impossible.")
    else:
        yield tr(
            "The frontier meets the goal after {steps}, so no route is shorter.",
            steps=count_steps(goal.steps),
        )
        if by_cells is None:
            yield tr("With only the cell in “visited”, this search would call the puzzle impossible.")
        elif by_cells.steps != goal.steps:
            yield tr(
                "With only the cell in “visited”, this search would answer {count}.", count=by_cells.steps
            )
        elif len(recording.layers) > 1:
            yield tr("On this board a “visited” of cells alone happens to give the same answer.")
    if len(recording.layers) == 1:
        yield tr("No key was picked up, so one board holds the whole search.")
