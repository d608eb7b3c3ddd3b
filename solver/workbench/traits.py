"""What the inputs of one judge look like: its bounds, and the habits that its programs rely on."""

from dataclasses import dataclass
from functools import cache

from solver.formats import Format
from solver.model.puzzle import DOORS, EXIT, KEYS, WALL, Goal, Puzzle, Tile, key_of
from solver.workbench.check import beyond_bounds


@dataclass(frozen=True)
class Traits:
    format: Format
    keys: list[Tile]
    jewels: int
    goal: Goal
    several_exits: bool
    fewest_exits: int
    single_letters: bool
    """No key or door stands twice."""
    bordered: bool

    @staticmethod
    @cache
    def of(format: Format) -> Traits:
        bounds, goal = format.bounds, format.goals[0]
        return Traits(
            format,
            keys=list(bounds.letters.encode()),
            jewels=bounds.jewels[-1],
            goal=goal,
            several_exits=goal is Goal.EXIT and not bounds.one_exit,
            fewest_exits=int(format.name != "hdu1885"),
            single_letters=goal is Goal.KEYS,
            # Advent of Code states no bounds, but its vaults have a wall all round, and programs count on it.
            bordered=format.name == "aoc2019-18",
        )

    def allows(self, puzzle: Puzzle) -> bool:
        if puzzle.is_draft or self.format.refusal(puzzle) or beyond_bounds(puzzle, self.format):
            return False
        if self.goal is Goal.EXIT:
            return puzzle.tiles.count(EXIT) >= self.fewest_exits
        keys, doors = puzzle.present(KEYS), puzzle.present(DOORS)
        if not keys or any(key_of(door) not in keys for door in doors):
            return False
        return not self.bordered or bool(
            (puzzle.grid[[0, -1]] == WALL).all() and (puzzle.grid[:, [0, -1]] == WALL).all()
        )
