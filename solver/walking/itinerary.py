"""A route in words: what happens on the way, and what the walker holds."""

from bisect import bisect_left
from typing import NamedTuple

from solver.model import rules
from solver.model.puzzle import JEWELS, KEYS, START, Cell, Puzzle, Tile, letter_of
from solver.model.route import Event, Route
from solver.model.rules import Position
from solver.model.tiles import tile_name
from solver.model.variants import lettered
from solver.support.language import tr


class Line(NamedTuple):
    text: str
    tile: Tile
    cell: Cell
    step: int
    score: int
    steps_left: int | None
    leg: int
    """The index of the leg that leads here."""
    pickup: int | None
    """The number that a key or jewel bears on the board."""
    walker: int


class Itinerary:
    """Each start, pickup and door, and the end. A line is made when asked for, as there may be many."""

    def __init__(self, route: Route, targets: bool = False) -> None:
        self.route, self.targets = route, targets
        self._leg_ends = [last for _, last in route.legs]
        self._numbers = {pickup: number for number, pickup in enumerate(route.pickups, 1)}
        starts = [Event(START, Position(cell, walker=n)) for n, cell in enumerate(route.puzzle.starts)]
        last = route.puzzle.goal.ends_on
        self._events = [*starts, *route.events, *([Event(last, route.end)] if last else [])]

    def __len__(self) -> int:
        return len(self._events)

    def __getitem__(self, index: int) -> Line:
        puzzle = self.route.puzzle
        tile, after = event = self._events[index]
        return Line(
            tr("Back at the start") if tile == START and after.steps else place_name(tile, self.targets),
            tile,
            after.cell,
            after.steps,
            rules.score(puzzle, after),
            None if puzzle.max_steps is None else puzzle.max_steps - after.steps,
            bisect_left(self._leg_ends, after.steps),
            self._numbers.get(event),
            after.walker,
        )


def step_caption(route: Route, position: Position) -> str:
    parts = [tr("Step {step} of {last}", step=position.steps, last=route.steps)]
    if position.waiting:
        parts.append(walker_name(position.walker))
    if route.puzzle.present(JEWELS):
        parts.append(tr("score {score}", score=rules.score(route.puzzle, position)))
    return " · ".join(parts)


def place_name(tile: Tile, targets: bool) -> str:
    """With `targets`, the judge has no doors and its keys are called so."""
    return tr("Target {letter}", letter=letter_of(tile)) if targets and tile in KEYS else tile_name(tile)


def walker_name(walker: int) -> str:
    return tr("Walker {number}", number=walker + 1)


def binary(puzzle: Puzzle, kind: range, mask: int) -> str:
    """With a digit for each letter up to the board's last."""
    width = max((kind.index(tile) for tile in puzzle.present(kind)), default=0) + 1
    return f"{mask:0{width}b}"


def bitmask(puzzle: Puzzle, kind: range, mask: int) -> str:
    return f"0b{binary(puzzle, kind, mask)} = {mask}"


def held_letters(kind: range, mask: int) -> str:
    return " ".join(map(letter_of, lettered(kind, mask))) or tr("none")


def inventory(puzzle: Puzzle, position: Position, targets: bool = False) -> list[str]:
    """A line for the keys and one for the jewels, where the board has any."""
    lines = []
    if puzzle.present(KEYS):
        held, mask = held_letters(KEYS, position.keys), bitmask(puzzle, KEYS, position.keys)
        lines.append(
            tr("Targets: {held} ({mask})", held=held, mask=mask)
            if targets
            else tr("Keys: {held} ({mask})", held=held, mask=mask)
        )
    if puzzle.present(JEWELS):
        held, mask = held_letters(JEWELS, position.jewels), bitmask(puzzle, JEWELS, position.jewels)
        score = rules.score(puzzle, position)
        lines.append(tr("Jewels: {held} ({mask}), score {score}", held=held, mask=mask, score=score))
    return lines
