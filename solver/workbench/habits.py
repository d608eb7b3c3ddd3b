"""What one judge's own inputs are like. A program is tested only on such, so that it is blamed fairly."""

from functools import cache

import numpy as np

from solver.analysis.reach import can_be_met
from solver.formats import Format
from solver.model.edits import bordered
from solver.model.outcome import Solved
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Grid, Puzzle, Tile, key_of
from solver.model.route import Route
from solver.model.variants import with_first_letters
from solver.search import solve
from solver.support.language import tr
from solver.workbench import mazes


class Habits:
    def __init__(self, format: Format) -> None:
        self.format, self.bounds, self.goal = format, format.bounds, format.goals[0]
        bounds = self.bounds
        self.keys = list(bounds.letters.encode())
        self.doors = bool(self.keys) and not format.has_targets
        self.pickups: list[Tile] = self.keys or list(JEWELS[: bounds.jewels[-1]])
        """The keys or jewels of the fullest board."""
        self.fewest_pickups = max(bounds.keys[0], bounds.jewels[0], bounds.mazelike)
        self.has_exit = self.goal.ends_on == EXIT
        self.walkers = format.walkers[-1]
        self.border = int(bounds.walled_in or bounds.mazelike)
        self.largest = bounds.usual[:2] if bounds.usual else (bounds.sides[-1], bounds.sides[-1])
        self.top_limit = (
            format.max_steps((bounds.untested_limit or bounds.limits.stop) - 1) if bounds.limits else None
        )
        """The largest `max_steps` that the judge is thought to test."""

    @staticmethod
    @cache
    def of(format: Format) -> Habits:
        return Habits(format)

    def inside(self, size: tuple[int, int]) -> tuple[int, int]:
        """The size within the border of the legal board that is nearest in size."""
        least = self.bounds.sides[0] - 2 * self.border
        rows, columns = (
            min(max(length, least, 1), most - 2 * self.border)
            for length, most in zip(size, self.largest, strict=True)
        )
        return rows, columns

    def puzzle(self, inside: Grid) -> Puzzle:
        """With the judge's border and goal, jewels worth 1, and the largest limit."""
        rows, columns = inside.shape
        puzzle = Puzzle(rows, columns, inside.tobytes(), (), self.top_limit, self.goal)
        if not self.keys:
            puzzle = with_first_letters(puzzle._replace(values=(1,) * len(JEWELS)))
        return with_exit_in_the_wall(bordered(puzzle)) if self.border else puzzle

    def gives(self, puzzle: Puzzle) -> bool:
        """Whether the judge could give this puzzle."""
        if not self.format.allows(puzzle) or (self.border and EXIT in puzzle.grid[1:-1, 1:-1]):
            return False
        if self.bounds.mazelike and not self._is_mazelike(puzzle):
            return False
        return not self.bounds.solvable or can_be_met(puzzle)

    def untested(self, puzzle: Puzzle) -> str | None:
        """Why the judge may never give the like of this puzzle, though its statement allows it."""
        limit, threshold = self.format.limit_number(puzzle.max_steps), self.bounds.untested_limit
        if threshold and limit and limit >= threshold:
            return tr(
                "The judge may not test this: it has accepted a program that fails from {name} = {limit}.",
                name=self.format.limit_name,
                limit=threshold,
            )
        if self.bounds.untested_exit_crossing and isinstance(best := solve(puzzle), Solved):
            passed = Route(puzzle, best.moves).places[:-1]
            if EXIT in puzzle.grid.flat[passed]:
                return tr("The judge may not test this: it has accepted a program that stops at the exit.")
        return None

    def _is_mazelike(self, puzzle: Puzzle) -> bool:
        grid, keys, doors = puzzle.grid, puzzle.present(KEYS), puzzle.present(DOORS)
        if (grid[[0, -1]] != WALL).any() or (grid[:, [0, -1]] != WALL).any():
            return False
        if (
            not keys
            or any(key_of(door) not in keys for door in doors)
            or with_first_letters(puzzle) != puzzle
        ):
            return False
        if any(puzzle.tiles.count(tile) > 1 for tile in keys + doors):
            return False
        if self.walkers > 1 and not mazes.is_quartered(grid):
            return False
        # Programs count on there being one way to each key, and so one set of doors before it.
        return not self.doors or not mazes.has_loop(grid, puzzle.tiles.index(START))


def unlimited_steps(puzzle: Puzzle) -> int | None:
    """The length of the best route with the limit lifted."""
    outcome = solve(puzzle._replace(max_steps=None))
    return outcome.steps if isinstance(outcome, Solved) else None


def with_exit_in_the_wall(puzzle: Puzzle) -> Puzzle:
    """A house has its door in the outer wall, so a program need never walk across it."""
    if EXIT not in puzzle.tiles:
        return puzzle
    grid, [inner] = puzzle.grid.copy(), puzzle.cells_of(EXIT)
    grid[inner] = FLOOR
    doorways = np.zeros(grid.shape, bool)
    doorways[[0, -1]], doorways[:, [0, -1]] = grid[[1, -2]] != WALL, grid[:, [1, -2]] != WALL
    if len(places := np.argwhere(doorways)):
        grid[tuple(places[abs(places - inner).sum(axis=1).argmin()])] = EXIT
    return puzzle.with_grid(grid)
