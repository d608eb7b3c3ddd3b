"""Makes a failing input smaller, one change at a time, for as long as it fails in the same way."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile

import numpy as np

from solver.model.puzzle import DOORS, EXIT, FLOOR, START, WALL, Grid, Puzzle, door_of
from solver.model.variants import letters_in, swap_tiles, with_first_letters, without_jewels
from solver.workbench.habits import unlimited_steps
from solver.workbench.judge import Failure

SMALL = 30
SEAMS = 40
PLAIN = bytes([FLOOR, WALL])

type Pass = Callable[[Puzzle], Iterator[Puzzle]]


class Shrinker:
    """Every change that it tries is simpler than the last, so it comes to an end by itself."""

    def __init__(
        self,
        failure: Failure,
        test: Callable[[list[Puzzle]], Failure | None],
        allowed: Callable[[list[Puzzle]], bool],
        out_of_time: Callable[[], bool],
    ) -> None:
        self.failure, self._test, self._allowed, self._out_of_time = failure, test, allowed, out_of_time
        self._tried = {tuple(failure.puzzles)}

    @property
    def out_of_time(self) -> bool:
        return self._out_of_time()

    def run(self, afresh: Iterable[list[Puzzle]]) -> Failure:
        """`afresh` are small inputs to try if no single change makes a large failure small."""
        self._descend()
        if (stuck := self.failure.cells) > SMALL:
            for puzzles in takewhile(lambda _: not self.out_of_time, afresh):
                if sum(len(puzzle.tiles) for puzzle in puzzles) < stuck and self._accepts(puzzles):
                    self._descend()
                    break
        return self.failure

    def _descend(self) -> None:
        before = None
        while before is not self.failure:
            before = self.failure
            self._drop_cases()
            for simpler in (
                _roomy_limit,
                _fewer_lines,
                _fewer_mirrored_lines,
                _fewer_items,
                _fewer_walls,
                _fewer_seams,
                _small_numbers,
            ):
                for case in range(len(self.failure.puzzles)):
                    self._exhaust(case, simpler)

    def _drop_cases(self) -> None:
        def shorter() -> Iterator[list[Puzzle]]:
            puzzles = self.failure.puzzles
            yield from ([puzzle] for puzzle in sorted(puzzles, key=lambda puzzle: len(puzzle.tiles)))
            yield from (
                puzzles[:first] + puzzles[end:] for first, end in _spans(len(puzzles), len(puzzles) // 2)
            )

        while any(map(self._accepts, shorter())):
            pass

    def _exhaust(self, case: int, simpler: Pass) -> None:
        """After a success the pass goes on from the same place: what was of no use mostly stays so."""
        resume = 0
        while not self.out_of_time:
            puzzles = self.failure.puzzles
            for place, changed in enumerate(simpler(puzzles[case])):
                if self.out_of_time:
                    return
                if place >= resume and any(
                    self._accepts([*puzzles[:case], variant, *puzzles[case + 1 :]])
                    for variant in _refitted(puzzles[case], changed)
                ):
                    resume = place
                    break
            else:
                return

    def _accepts(self, puzzles: list[Puzzle]) -> bool:
        if tuple(puzzles) in self._tried or self.out_of_time:
            return False
        self._tried.add(tuple(puzzles))
        failure = self._test(puzzles) if self._allowed(puzzles) else None
        if failure is None or failure.verdict is not self.failure.verdict:
            return False
        self.failure = failure
        return True


def _refitted(old: Puzzle, new: Puzzle) -> Iterator[Puzzle]:
    """A failure at the edge of the limit survives a new board only if the limit moves with the route."""
    if new.is_draft:
        return
    if new.goal.needs_keys:  # programs count the keys, and take them for the first letters
        new = with_first_letters(new)
    if old.max_steps is not None and new.tiles != old.tiles:
        for view in (lambda puzzle: puzzle, without_jewels):
            before, after = unlimited_steps(view(old)), unlimited_steps(view(new))
            if before is not None and after is not None and old.max_steps <= before + 1:
                yield new._replace(max_steps=old.max_steps + after - before)
    yield new


def _spans(length: int, longest: int) -> Iterator[tuple[int, int]]:
    """Stretches of `length` things, the long ones first."""
    while longest:
        yield from ((first, min(first + longest, length)) for first in range(0, length, longest))
        longest //= 2


def _roomy_limit(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Where the limit plays no part, a round one shows as much."""
    if puzzle.max_steps is not None and puzzle.max_steps <= (steps := unlimited_steps(puzzle) or 0) + 1:
        yield puzzle._replace(max_steps=_round_above(2 * steps))


def _fewer_lines(puzzle: Puzzle) -> Iterator[Puzzle]:
    for flip in (np.asarray, np.transpose):
        grid = flip(puzzle.grid)
        for first, end in _spans(len(grid), len(grid) // 2):
            rest = np.delete(grid, slice(first, end), axis=0)
            lost = [
                (first, column, tile)
                for (_, column), tile in np.ndenumerate(grid[first:end])
                if tile not in PLAIN
            ]
            yield from _rebuilt(puzzle, flip, rest, lost)


def _fewer_mirrored_lines(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Several walkers must stay in the middle, so lines go from both sides at once."""
    for flip in (np.asarray, np.transpose) if puzzle.tiles.count(START) > 1 else ():
        grid = flip(puzzle.grid)
        for first, end in _spans(len(grid) // 2 - 2, len(grid) // 2 - 2):
            gone = np.arange(first + 1, end + 1)
            yield with_first_letters(puzzle.with_grid(flip(np.delete(grid, [*gone, *(-1 - gone)], axis=0))))


def _fewer_seams(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Takes one plain cell from every row, along a wandering line, where no straight line will go."""
    if len(puzzle.tiles) <= SMALL:
        return
    rng = random.Random(puzzle.tiles)
    for flip in (np.asarray, np.transpose) * SEAMS:
        grid = flip(puzzle.grid)
        column, rows = rng.randrange(grid.shape[1]), []
        for row in grid:
            column = min(max(column + rng.choice((-1, 0, 0, 1)), 0), len(row) - 1)
            rows.append(np.delete(row, column))
        if grid.shape[1] > 1:
            yield _tidied(puzzle.with_grid(flip(np.array(rows))))


def _rebuilt(
    puzzle: Puzzle, flip: Callable[[Grid], Grid], rest: Grid, lost: list[tuple[int, int, np.uint8]]
) -> Iterator[Puzzle]:
    """Without the items that were cut away, and then with each moved to the nearest floor."""
    for moved in ([item for item in lost if item[2] in (START, EXIT)], lost):
        grid = rest.copy()
        for row, column, tile in moved:
            floor = np.argwhere(grid == FLOOR)
            if len(floor):
                grid[tuple(floor[abs(floor - (row - 0.5, column)).sum(axis=1).argmin()])] = tile
        yield _tidied(puzzle.with_grid(flip(grid)))


def _fewer_items(puzzle: Puzzle) -> Iterator[Puzzle]:
    for key in letters_in(puzzle):
        for plain in PLAIN:
            yield swap_tiles(puzzle, {key: FLOOR, door_of(key): plain})
    yield with_first_letters(puzzle)
    items = [place for place, tile in enumerate(puzzle.tiles) if tile not in (*PLAIN, START)]
    for first, end in _spans(len(items), max(len(items) // 4, 1)):
        yield _filled(puzzle, items[first:end], FLOOR)
    yield from (_filled(puzzle, [place], WALL) for place in items if puzzle.tiles[place] in DOORS)


def _fewer_walls(puzzle: Puzzle) -> Iterator[Puzzle]:
    """On a board that had to stay large, the walls are not tried one by one."""
    walls = [place for place, tile in enumerate(puzzle.tiles) if tile == WALL]
    for first, end in islice(_spans(len(walls), len(walls)), 120):
        yield _filled(puzzle, walls[first:end], FLOOR)


def _small_numbers(puzzle: Puzzle) -> Iterator[Puzzle]:
    ranks = tuple(sorted(puzzle.values).index(value) + 1 for value in puzzle.values)
    if ranks < puzzle.values:
        yield puzzle._replace(values=ranks)
    for index, value in enumerate(puzzle.values):
        for smaller in _below(value, ranks[index]):
            yield puzzle._replace(values=(*puzzle.values[:index], smaller, *puzzle.values[index + 1 :]))
    if puzzle.max_steps is not None:
        for limit in _below(puzzle.max_steps, _round_above(2 * (unlimited_steps(puzzle) or 0))):
            yield puzzle._replace(max_steps=limit)


def _below(number: int, least: int) -> list[int]:
    return [
        smaller for smaller in (least, number // 1000, number // 10, number // 2) if least <= smaller < number
    ]


def _round_above(number: int) -> int:
    return int(10 ** len(str(max(number, 10)))) - 1


def _filled(puzzle: Puzzle, places: list[int], tile: int) -> Puzzle:
    grid = puzzle.grid.copy()
    grid.flat[places] = tile
    return _tidied(puzzle.with_grid(grid))


def _tidied(puzzle: Puzzle) -> Puzzle:
    """A jewel that has gone takes its value with it."""
    return with_first_letters(puzzle) if puzzle.values else puzzle
