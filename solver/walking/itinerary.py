"""A route in words: what happens on the way, and what the walker holds."""

from bisect import bisect_left
from typing import NamedTuple

from solver.model import rules
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, Cell, Goal, Puzzle, Tile, letter_of
from solver.model.route import Event, Route
from solver.model.rules import Position
from solver.model.variants import lettered
from solver.support.language import count_steps, tr


class Line(NamedTuple):
    text: str
    tile: Tile
    cell: Cell
    step: int
    score: int
    steps_left: int | None
    leg: int
    """The index of the leg that leads here."""

    @property
    def pickup(self) -> int | None:
        """The number that a key or jewel bears on the board."""
        return self.leg + 1 if self.tile in KEYS or self.tile in JEWELS else None


class Itinerary:
    """The start, each pickup and door, and the exit. A line is made when asked for, as there may be many."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self._leg_ends = [last for _, last in route.legs]
        self._ends_on_exit = route.puzzle.goal is Goal.EXIT

    def __len__(self) -> int:
        return 1 + len(self.route.events) + self._ends_on_exit

    def __getitem__(self, index: int) -> Line:
        route, puzzle = self.route, self.route.puzzle
        index = range(len(self))[index]
        if index == 0:
            tile, after = Event(START, route.position_at(0))
        elif index <= len(route.events):
            tile, after = route.events[index - 1]
        else:
            tile, after = Event(EXIT, route.position_at(route.steps))
        left = None if puzzle.max_steps is None else puzzle.max_steps - after.steps
        leg = bisect_left(self._leg_ends, after.steps)
        return Line(_name(tile), tile, after.cell, after.steps, rules.score(puzzle, after), left, leg)

    def summary(self) -> str:
        puzzle, end = self.route.puzzle, self[-1]
        parts = [count_steps(self.route.steps)]
        if puzzle.present(JEWELS):
            parts.append(tr("score {score}", score=end.score))
        if puzzle.max_steps is not None:
            parts.append(tr("{count} to spare", count=puzzle.max_steps - self.route.steps))
        return " · ".join(parts)


def route_caption(route: Route) -> str:
    return tr("Best route: {summary}", summary=Itinerary(route).summary())


def step_caption(route: Route, position: Position) -> str:
    parts = [tr("Step {step} of {last}", step=position.steps, last=route.steps)]
    if route.puzzle.present(JEWELS):
        parts.append(tr("score {score}", score=rules.score(route.puzzle, position)))
    return " · ".join(parts)


def _name(tile: Tile) -> str:
    if tile in KEYS:
        return tr("Key {letter}", letter=letter_of(tile))
    if tile in DOORS:
        return tr("Door {letter}", letter=letter_of(tile))
    if tile in JEWELS:
        return tr("Jewel {letter}", letter=letter_of(tile))
    return tr("Start") if tile == START else tr("Exit")


def bitmask(puzzle: Puzzle, kind: range, mask: int) -> str:
    """As a program would hold it, with a digit for each letter up to the board's last."""
    width = max((kind.index(tile) for tile in puzzle.present(kind)), default=0) + 1
    return f"0b{mask:0{width}b} = {mask}"


def held_letters(kind: range, mask: int) -> str:
    return " ".join(map(letter_of, lettered(kind, mask))) or tr("none")


def inventory(puzzle: Puzzle, position: Position) -> list[str]:
    """A line for the keys and one for the jewels, where the board has any."""
    lines = []
    if puzzle.present(KEYS):
        held, mask = held_letters(KEYS, position.keys), bitmask(puzzle, KEYS, position.keys)
        lines.append(tr("Keys: {held} ({mask})", held=held, mask=mask))
    if puzzle.present(JEWELS):
        held, mask = held_letters(JEWELS, position.jewels), bitmask(puzzle, JEWELS, position.jewels)
        score = rules.score(puzzle, position)
        lines.append(tr("Jewels: {held} ({mask}), score {score}", held=held, mask=mask, score=score))
    return lines
