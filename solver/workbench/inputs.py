"""Inputs that the judge could give, aimed at the mistakes that people make."""

import random
from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from solver.formats import Format
from solver.model.outcome import Solved
from solver.model.puzzle import EXIT, FLOOR, START, WALL, Grid, Puzzle, Tile, door_of
from solver.model.variants import without_jewels
from solver.search import solve
from solver.support.watch import Watch
from solver.workbench import mazes
from solver.workbench.habits import Habits, unlimited_steps
from solver.workbench.mistakes import Mistake, known_mistakes
from solver.workbench.worst import worst_runs

TINY = [(1, 4), (1, 6), (1, 9), (2, 2), (2, 3), (2, 4), (2, 5), (2, 7), (3, 3), (3, 4), (3, 5), (4, 5)]
SMALL = [(1, 20), (1, 30), (2, 10), (2, 15), (3, 8), (3, 10), (4, 7), (5, 6)]
CASES_A_RUN, TRIES_TO_TELL = 20, 800
LETTERS_IN_THE_OPEN = 10
"""More than this lie only in mazes, where doors keep the sets of keys few, and on the worst boards."""
KEYS_AT_A_TIME = 4
"""In a maze, this many keys can be had next, which gives a few thousand sets of 26 keys."""


class Inputs:
    def __init__(self, format: Format, seed: object, watch: Watch) -> None:
        self.format, self.habits, self.watch = format, Habits.of(format), watch
        self.rng = random.Random(f"{seed}")
        self._telling: dict[str, list[Puzzle]] = {}
        self.batch = min(format.bounds.cases or CASES_A_RUN, CASES_A_RUN)

    def first_round(self) -> Iterator[list[Puzzle]]:
        """The cases of each run, from tiny to the worst. No program passes without all of them."""
        yield [self.tiny()]
        yield from self._round(known_mistakes(self.format))
        if self.format.bounds.mazelike:
            yield from ([self.full_size()] for _ in range(2))
        else:
            yield from worst_runs(self.habits)

    def later_rounds(self) -> Iterator[list[Puzzle]]:
        """Without end."""
        mistakes = known_mistakes(self.format)
        for round in count():
            yield from self._round(self.rng.sample(mistakes, 2) if round else mistakes)

    def batched(self, puzzles: list[Puzzle]) -> Iterator[list[Puzzle]]:
        return (puzzles[first : first + self.batch] for first in range(0, len(puzzles), self.batch))

    def telling(self, mistake: Mistake, wanted: int) -> list[Puzzle]:
        """New small puzzles that the mistake answers wrongly; fewer than wanted if they are too rare."""
        known = self._telling.setdefault(mistake.text, [])
        before = len(known)
        for attempt in range(wanted * TRIES_TO_TELL):
            # Some mistakes show on one board in hundreds, but on many of that board's neighbours.
            if known and self.rng.random() < 0.3:
                puzzle = self._with_numbers(self._swapped(self.rng.choice(known)))
            else:
                puzzle = self.winding() if attempt % 50 == 49 else self.tiny()
            if puzzle not in known and mistake.shows_on(puzzle, self.format) and self.habits.gives(puzzle):
                known.append(puzzle)
            if len(known) - before == wanted:
                break
        return known[before:]

    def tiny(self) -> Puzzle:
        """Most random boards are trivial, so this is often the one of several with the longest route."""
        letters = self.rng.choice([0, 1, 1, 1, 2, 2, 2, 3, 3, 4, LETTERS_IN_THE_OPEN])
        boards = [self._scatter(TINY, letters, 0.3) for _ in range(self.rng.choice([1, 3, 8]))]
        return self._with_numbers(max(boards, key=lambda board: unlimited_steps(board) or 0))

    def winding(self) -> Puzzle:
        """About 30 cells, with tiles swapped about for as long a route as comes."""
        board, longest = self._scatter(SMALL, self.rng.randint(1, 5), 0.2), 0
        for _ in range(self.rng.choice([0, 30, 200])):
            changed = self._swapped(board)
            if (steps := unlimited_steps(changed) or 0) >= longest and self.habits.gives(changed):
                board, longest = changed, steps
        return self._with_numbers(board)

    def full_size(self) -> Puzzle:
        """The largest maze, with every letter that the judge's own have."""
        usual = self.format.bounds.usual
        letters = usual[2] if usual else len(self.habits.keys) or LETTERS_IN_THE_OPEN
        return self._with_numbers(self._until_given(lambda: self._maze(self.habits.largest, letters)))

    def _round(self, aims: list[Mistake]) -> Iterator[list[Puzzle]]:
        rng, (rows, columns) = self.rng, self.habits.largest
        yield from self.batched([puzzle for mistake in aims for puzzle in self.telling(mistake, 1)])
        yield from self.batched([self.tiny() for _ in range(max(self.batch, 10))])
        yield from self.batched([self._any_board((rng.randint(5, 12), rng.randint(5, 12))) for _ in range(5)])
        yield [self.winding()]
        yield [self._any_board((rows, rng.choice([rng.randint(1, 4), columns // 2, columns])))]
        if not self.format.bounds.mazelike and rng.random() < 0.3:
            yield [self.full_size()]

    def _any_board(self, size: tuple[int, int]) -> Puzzle:
        letters = self.rng.randint(1, 6 if size[0] * size[1] < 5000 else 3)
        if self.rng.random() < 0.5 or min(size) < 5:
            return self._with_numbers(self._scatter([size], letters, 0.25))
        return self._with_numbers(self._until_given(lambda: self._maze(size, letters)))

    def _until_given(self, make: Callable[[], Puzzle]) -> Puzzle:
        while not self.habits.gives(puzzle := make()):
            self.watch.check()
        self.watch.check()
        return puzzle

    def _swapped(self, puzzle: Puzzle) -> Puzzle:
        """With two tiles in each other's places. A maze keeps its walls."""
        grid, edge = puzzle.grid.copy(), self.habits.border
        inside = grid[edge : puzzle.rows - edge, edge : puzzle.columns - edge]
        fixed = [WALL] * self.format.bounds.mazelike + [START] * (self.habits.walkers > 1)
        places = [place for place, tile in enumerate(inside.tobytes()) if tile not in fixed]
        pair = self.rng.choices(places, k=2)
        inside.flat[pair] = inside.flat[pair[::-1]]
        return puzzle.with_grid(grid)

    def _scatter(self, sizes: list[tuple[int, int]], letters: int, most_walls: float) -> Puzzle:
        """Items at random, on one of these sizes turned either way."""
        rng, habits = self.rng, self.habits

        def make() -> Puzzle:
            rows, columns = rng.choice(sizes)[:: rng.choice([1, -1])]
            grid = self._ground(*habits.inside((rows, columns)))
            floor = np.flatnonzero(grid == FLOOR).tolist()
            # Fewer, now and then, since many keys and doors at random can seldom be solved.
            most = rng.randint(0, letters) if self.format.bounds.solvable and rng.random() < 0.2 else letters
            fitting = (self._items(count) for count in range(most, -1, -1))
            items = next((items for items in fitting if len(items) <= len(floor)), [])
            if not self.format.bounds.mazelike:
                share = rng.uniform(0, most_walls * 2 if min(grid.shape) > 1 else most_walls / 2)
                items += [WALL] * round((len(floor) - len(items)) * share)
            grid.flat[rng.sample(floor, len(items))] = items
            return habits.puzzle(grid)

        return self._until_given(make)

    def _ground(self, rows: int, columns: int) -> Grid:
        if self.habits.walkers > 1:
            rows, columns = (
                min(length | 1, self.habits.largest[0] // 2 - 1) for length in (rows // 2, columns // 2)
            )
            return mazes.quarters(rows, columns, self.rng)
        if not self.format.bounds.mazelike:
            return np.full((rows, columns), FLOOR, np.uint8)
        grid = mazes.corridors(rows | 1, columns | 1, self.rng)
        if not self.habits.doors and (walls := np.flatnonzero(grid == WALL).tolist()):
            grid.flat[self.rng.choices(walls, k=self.rng.randint(0, len(walls) // 5))] = FLOOR
        return grid

    def _items(self, letters: int) -> list[Tile]:
        rng, habits, bounds = self.rng, self.habits, self.format.bounds
        exits = rng.choice([count for count in (0, 1, 1, 1, 2, 3) if count in bounds.exits])
        items = [START] * (habits.walkers == 1) + [EXIT] * exits
        letters = max(letters, habits.fewest_pickups)
        if not habits.doors:
            return items + habits.pickups[:letters]
        if habits.goal.needs_keys:
            keys = habits.keys[:letters]
            return items + keys + [door_of(key) for key in keys if bounds.paired or rng.random() < 0.7]
        last_first = sorted(habits.keys, key=lambda key: rng.random() - 0.3 * (key == habits.keys[-1]))
        for key in last_first[:letters]:
            items += [key] * rng.choice([0, *[1] * 7, 2, 2]) + [door_of(key)] * rng.choice(
                [0, 1, 1, 1, 2, 2, 3]
            )
        return items

    def _maze(self, size: tuple[int, int], letters: int) -> Puzzle:
        """One that opens key by key. A maze of the judge's usual size has its start in the very middle."""
        rng, habits, bounds = self.rng, self.habits, self.format.bounds
        rows, columns = habits.inside(size)
        centred = habits.walkers > 1 or (bounds.mazelike and habits.doors and size == habits.largest)
        if centred:
            grid = mazes.quarters((rows // 2 - 1) | 1, (columns // 2 - 1) | 1, rng)
        else:
            grid = self._ground(rows, columns) if bounds.mazelike else mazes.corridors(rows, columns, rng)
            grid.flat[rng.choice(np.flatnonzero(grid == FLOOR).tolist())] = START
        pickups = rng.sample(habits.pickups[:letters], len(habits.pickups[:letters]))
        doors = [door_of(key) for key in pickups] if habits.doors else []
        free = KEYS_AT_A_TIME if letters > LETTERS_IN_THE_OPEN else rng.randint(1, 2)
        prizes = pickups + [EXIT] * habits.has_exit
        prizes += [FLOOR] * (free + len(doors) - len(prizes))  # so that the last doors stand somewhere too
        guards = [*[None] * free, *doors, *[None] * len(prizes)]
        mazes.hide_in_turn(grid, list(zip(prizes, guards, strict=False)), rng)
        if not habits.gives(habits.puzzle(grid)) and size != habits.largest:  # it had too few dead ends
            return self._scatter([size], letters, 0.25)
        puzzle = habits.puzzle(grid)
        return mazes.joined(puzzle) if centred and habits.walkers == 1 else puzzle

    def _with_numbers(self, puzzle: Puzzle) -> Puzzle:
        """Values of any size, and mostly a limit at, one under or one over the length of a best route."""
        rng, bounds, jewels = self.rng, self.format.bounds, len(puzzle.values)
        if bounds.total:
            dearest = rng.choice([3, 9, 9, 100, 1000, bounds.total // jewels])
            puzzle = puzzle._replace(values=tuple(rng.randint(1, dearest) for _ in range(jewels)))
        if not bounds.limits:
            return puzzle
        roomy = [self.format.max_steps(1000), self.format.max_steps(10_000), self.habits.top_limit]
        puzzle = puzzle._replace(max_steps=rng.choice(roomy))
        if rng.random() < 0.35:
            return puzzle
        steps = unlimited_steps(without_jewels(puzzle))
        if steps is None:
            return puzzle._replace(max_steps=rng.randint(1, len(puzzle.tiles)))
        if puzzle.values:
            best = solve(puzzle._replace(max_steps=rng.randint(steps, unlimited_steps(puzzle) or steps)))
            steps = best.steps if isinstance(best, Solved) else steps
        tight = puzzle._replace(max_steps=steps + rng.choice([-1, 0, 1]))
        return tight if self.habits.gives(tight) else puzzle
