"""Inputs that the judge would allow, aimed at the mistakes that people make. The small ones come first."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from solver.formats import Format
from solver.model.edits import bordered
from solver.model.outcome import Solved
from solver.model.puzzle import EXIT, FLOOR, JEWELS, MAX_SIDE, START, WALL, Goal, Puzzle, Tile, door_of
from solver.model.variants import without_jewels
from solver.search import solve
from solver.support.watch import Watch
from solver.workbench.changes import unlimited_steps
from solver.workbench.generate import generate
from solver.workbench.layout import Shape
from solver.workbench.mistakes import Mistake, known_mistakes
from solver.workbench.request import Request, Solvable, Unmet
from solver.workbench.traits import Traits

TINY = [(1, 4), (1, 6), (1, 9), (2, 2), (2, 3), (2, 4), (2, 5), (2, 7), (3, 3), (3, 4), (3, 5), (4, 5)]
SMALL = [(1, 20), (1, 30), (2, 10), (2, 15), (3, 8), (3, 10), (4, 7), (5, 6)]
CASES_A_RUN, TRIES_TO_TELL = 20, 800
LARGEST_UNBOUNDED = 81
"""Advent of Code's own size."""
LETTERS_IN_THE_OPEN = 10
"""More keys than this lie only in mazes, where doors keep the sets of keys few."""


class Inputs:
    def __init__(self, format: Format, seed: object, watch: Watch) -> None:
        self.format, self.traits, self.watch = format, Traits.of(format), watch
        self.rng = random.Random(f"{seed}")
        self._telling: dict[str, list[Puzzle]] = {}
        self.batch = min(format.bounds.cases or CASES_A_RUN, CASES_A_RUN)
        self.longest = format.bounds.sides[-1] if format.bounds.sides[-1] < MAX_SIDE else LARGEST_UNBOUNDED

    def runs(self) -> Iterator[list[Puzzle]]:
        """The cases of each run, without end. A heavy case has its run to itself."""
        mistakes = known_mistakes(self.format)
        yield [self.tiny()]
        for round in count():
            aims = mistakes if round < 2 else self.rng.sample(mistakes, 2)
            yield from self.batched([puzzle for mistake in aims for puzzle in self.telling(mistake, 1)])
            for _ in range(max(16 // self.batch, 1)):
                yield [self.tiny() for _ in range(self.batch)]
            for _ in range(max(6 // self.batch, 1)):
                yield [self._middling() for _ in range(min(self.batch, 6))]
            yield [self.winding()]
            yield [self._large(round)]
            if self.batch > 1:
                yield [self._large(0), self.tiny(), self._large(1), self.tiny()]

    def batched(self, puzzles: list[Puzzle]) -> Iterator[list[Puzzle]]:
        return (puzzles[first : first + self.batch] for first in range(0, len(puzzles), self.batch))

    def telling(self, mistake: Mistake, wanted: int) -> list[Puzzle]:
        """New tiny puzzles that the mistake answers wrongly; fewer than wanted if they are too rare."""
        known = self._telling.setdefault(mistake.text, [])
        before = len(known)
        for _ in range(wanted * TRIES_TO_TELL):
            # Some mistakes show on one board in hundreds, but on many of that board's neighbours.
            varied = known and self.rng.random() < 0.3
            puzzle = self._with_numbers(self._swapped(self.rng.choice(known))) if varied else self.tiny()
            predicted = None if puzzle in known else mistake.predict(puzzle)
            if predicted and self.format.answers([predicted]) != self.format.answers([solve(puzzle)]):
                known.append(puzzle)
            if len(known) - before == wanted:
                break
        return known[before:]

    def tiny(self) -> Puzzle:
        """Most random boards are trivial, so this is often the one of several with the longest route."""
        letters = self.rng.choice([0, 1, 1, 1, 2, 2, 2, 3, 3, 4, LETTERS_IN_THE_OPEN])
        boards = [
            self._scatter(self.rng.choice(TINY), letters, 0.3) for _ in range(self.rng.choice([1, 3, 8]))
        ]
        return self._with_numbers(max(boards, key=lambda board: unlimited_steps(board) or 0))

    def winding(self) -> Puzzle:
        """About 30 cells, with tiles swapped about for as long a route as comes."""
        board = self._scatter(self.rng.choice(SMALL), self.rng.randint(1, 5), 0.2)
        longest = 0
        for _ in range(self.rng.choice([0, 30, 200])):
            changed = self._swapped(board)
            if (steps := unlimited_steps(changed) or 0) >= longest:
                board, longest = changed, steps
        return self._with_numbers(board)

    def _swapped(self, puzzle: Puzzle) -> Puzzle:
        """With two tiles in each other's places."""
        edge, tiles = self.traits.bordered, bytearray(puzzle.tiles)
        one, other = (
            self.rng.randrange(edge, puzzle.rows - edge) * puzzle.columns
            + self.rng.randrange(edge, puzzle.columns - edge)
            for _ in range(2)
        )
        tiles[one], tiles[other] = tiles[other], tiles[one]
        return puzzle._replace(tiles=bytes(tiles))

    def _middling(self) -> Puzzle:
        size = (self.rng.randint(3, 12), self.rng.randint(3, 12))
        return self._with_numbers(self._any_board(size, self.rng.randint(1, 6)))

    def _large(self, turn: int) -> Puzzle:
        """In turn: the largest size, a thin board, every letter, a few letters, and the most states."""
        largest, letters = (self.longest, self.longest), len(self.traits.keys) or self.traits.jewels
        match turn % 5:
            case 0:
                board = self._scatter(largest, self.rng.randint(1, 2), 0.15)
            case 1:
                board = self._any_board((self.longest, self.rng.randint(1, 4)), self.rng.randint(1, 3))
            case 2:
                board = self._planned(largest, letters, Shape.MAZE)
            case 3:
                board = self._any_board((self.longest, self.rng.randint(8, self.longest)), 4)
            case _:
                return self._roomy(self._scatter(largest, letters, 0.1))
        return self._with_numbers(board)

    def _any_board(self, size: tuple[int, int], letters: int) -> Puzzle:
        return (
            self._planned(size, letters, None)
            if self.rng.random() < 0.5
            else self._scatter(size, letters, 0.35)
        )

    def _planned(self, size: tuple[int, int], letters: int, shape: Shape | None) -> Puzzle:
        keys, jewels = min(letters, len(self.traits.keys)), min(letters, self.traits.jewels)
        solvable = Solvable.YES if shape else Solvable.MIXED
        request = Request(
            self.format, 1, self.rng.getrandbits(48), shape, self._fitted(size), keys, jewels, solvable
        )
        with suppress(Unmet):
            return generate(request, self.watch)[0]
        return self._scatter(size, letters, 0.3)

    def _fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        """Turned either way, with room for a border, and within the judge's bounds."""
        rows, columns = (
            min(max(length + 2 * self.traits.bordered, self.format.bounds.sides[0]), self.longest)
            for length in self.rng.sample(size, 2)
        )
        return rows, columns

    def _scatter(self, size: tuple[int, int], letters: int, most_walls: float) -> Puzzle:
        self.watch.check()
        rng, letters = self.rng, min(letters, LETTERS_IN_THE_OPEN)
        rows, columns = (length - 2 * self.traits.bordered for length in self._fitted(size))
        while len(items := self._items(letters)) > rows * columns:
            letters = max(letters - 1, 0)
        floor = rows * columns - len(items)
        walls = round(floor * rng.uniform(0, most_walls * 2 if min(rows, columns) > 1 else most_walls / 2))
        tiles = [*items, *[WALL] * walls, *[FLOOR] * (floor - walls)]
        rng.shuffle(tiles)
        values = (1,) * sum(tile in JEWELS for tile in items)
        puzzle = Puzzle(rows, columns, bytes(tiles), values, None, self.traits.goal)
        return bordered(puzzle) if self.traits.bordered else puzzle

    def _items(self, letters: int) -> list[Tile]:
        rng, traits, items = self.rng, self.traits, [START]
        if traits.goal is Goal.EXIT:
            items += [EXIT] * (
                rng.choice([traits.fewest_exits, 1, 1, 1, 2, 3]) if traits.several_exits else 1
            )
        if traits.jewels:
            return [*items, *JEWELS[: max(letters, 1)]]
        letters = min(max(letters, traits.goal is Goal.KEYS), len(traits.keys))
        if self.format.bounds.paired:
            keys = traits.keys[:letters]
        else:
            last_first = sorted(traits.keys, key=lambda key: rng.random() - 0.3 * (key == traits.keys[-1]))
            keys = last_first[:letters]
        for key in keys:
            if traits.single_letters:
                items += [key, *[door_of(key)] * (self.format.bounds.paired or rng.random() < 0.7)]
            else:
                items += [key] * rng.choice([0, *[1] * 7, 2, 2]) + [door_of(key)] * rng.choice(
                    [0, 1, 1, 1, 2, 2, 3]
                )
        return items

    def _with_numbers(self, puzzle: Puzzle) -> Puzzle:
        """Values of any size, and mostly a limit at, one under or one over the length of a best route."""
        rng, puzzle = self.rng, self._roomy(puzzle)
        if puzzle.max_steps is None or rng.random() < 0.35:
            return puzzle
        steps = unlimited_steps(without_jewels(puzzle))
        if steps is None:
            return puzzle._replace(max_steps=rng.randint(1, len(puzzle.tiles)))
        if puzzle.values:
            best = solve(puzzle._replace(max_steps=rng.randint(steps, unlimited_steps(puzzle) or steps)))
            steps = best.steps if isinstance(best, Solved) else steps
        tight = puzzle._replace(max_steps=steps + rng.choice([-1, 0, 1]))
        return tight if self.traits.allows(tight) else puzzle

    def _roomy(self, puzzle: Puzzle) -> Puzzle:
        rng, jewels = self.rng, len(puzzle.values)
        dearest = rng.choice([3, 9, 9, 100, 1000, (self.format.bounds.total or 1) // max(jewels, 1)])
        puzzle = puzzle._replace(values=tuple(rng.randint(1, dearest) for _ in range(jewels)))
        if not (limits := self.format.bounds.limits):
            return puzzle
        return puzzle._replace(
            max_steps=self.format.max_steps(rng.choice([1000, 10_000, 10_000, limits[-1]]))
        )
