"""Random puzzles that are worth solving. Each is kept only once the solver has proved it so."""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from solver.analysis.difficulty import greedy_walk
from solver.analysis.effort import Effort
from solver.analysis.reach import can_be_met
from solver.model.edits import bordered
from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, WALL, Puzzle, door_of
from solver.model.route import Route
from solver.model.variants import replaced, with_letters, without_jewels
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.layout import NoRoom, Plan, Shape, lay_out
from solver.workbench.request import Difficulty, Request, Settled, Solvable, Tightness, Unmet, settled

LOSSES = {Difficulty.EASY: (0, 0), Difficulty.MEDIUM: (0.05, 0.15), Difficulty.HARD: (0.25, 1000)}
"""What the walk that always goes to the nearest pickup must lose, least and most."""
BREADTHS = {Difficulty.EASY: 0.4, Difficulty.MEDIUM: 0.9, Difficulty.HARD: 1.0, None: 0.9}
MOST_MEASURED, MOST_MEASURED_CELLS = 200, 600_000
"""Past these, the puzzle that came nearest to its difficulty is kept."""
SPARE_STEPS = {Tightness.EXACT: (0, 0), Tightness.TIGHT: (0, 0.1), Tightness.LOOSE: (0.5, 1)}
SPARE_FOR_JEWELS = {Tightness.EXACT: (0.3, 1), Tightness.TIGHT: (0.3, 1), Tightness.LOOSE: (1.5, 3)}


def generate(request: Request, watch: Watch | None = None) -> list[Puzzle]:
    """Raises Unmet. A case depends on the seed and its own number, not on how many there are."""
    watch = watch or Watch()
    maker = _Maker(settled(request), watch)
    puzzles = []
    for case in range(request.cases):
        watch.report(case, request.cases)
        puzzles.append(maker.make(random.Random(f"{request.seed} {case}"), _is_solvable(request, case)))
    return puzzles


def _is_solvable(request: Request, case: int) -> bool:
    """A mix has seven in every ten, so that a short file is mixed too."""
    if request.solvable is not Solvable.MIXED:
        return request.solvable is Solvable.YES
    return case % 10 in random.Random(f"{request.seed} mix {case // 10}").sample(range(10), 7)


class _Maker:
    def __init__(self, request: Settled, watch: Watch) -> None:
        self.request, self.watch, bounds = request, watch, request.format.bounds
        self.paired = (bounds.paired or bounds.mazelike) and not request.format.has_targets
        """Each key has exactly one door."""
        self.rows, self.columns = request.inside
        self.keys, self.jewels, self.limit = request.keys, request.jewels, request.limit

    def make(self, rng: random.Random, solvable: bool) -> Puzzle:
        candidates, difficulty = self._candidates(rng, solvable), self.request.difficulty
        nearest = None
        if difficulty and solvable and self.request.has_choices:
            tries = max(min(MOST_MEASURED_CELLS // (self.rows * self.columns), MOST_MEASURED), 2)
            nearest = self._nearest(islice(candidates, tries), *LOSSES[difficulty])
        if puzzle := nearest or next(candidates, None):
            return puzzle
        raise Unmet(
            tr(
                "No such puzzle was found at {rows} x {columns}. Try a larger board or fewer items.",
                rows=self.request.size[0],
                columns=self.request.size[1],
            )
        )

    def _nearest(self, candidates: Iterator[Puzzle], least: float, most: float) -> Puzzle | None:
        """The first whose greedy walk loses this much, or else the one that misses that by least."""
        nearest, smallest_miss = None, math.inf
        for puzzle in candidates:
            walk = greedy_walk(puzzle, Effort(self.watch))
            loss = walk.loss if walk else 0
            if (miss := max(least - loss, loss - most)) <= 0:
                return puzzle
            if miss < smallest_miss:
                nearest, smallest_miss = puzzle, miss
        return nearest

    def _candidates(self, rng: random.Random, solvable: bool) -> Iterator[Puzzle]:
        for _ in range(max(min(800_000 // (self.rows * self.columns), 2000), 12)):
            self.watch.check()
            with suppress(NoRoom):
                puzzle = self._lettered(self._attempt(solvable, rng), rng)
                if self.request.beyond_judge or self.request.format.allows(puzzle):
                    yield puzzle

    def _lettered(self, puzzle: Puzzle, rng: random.Random) -> Puzzle:
        """With the format's own letters, shuffled; or in reading order, where its files leave them out."""
        format = self.request.format
        if unlettered := format.single_tiles:
            alike = replaced(puzzle, unlettered, unlettered.start)
            return puzzle._replace(tiles=format.tileset.with_letters(alike.tiles, unlettered))
        return with_letters(puzzle, rng.sample(self.request.letters[: self.keys], self.keys))

    def _attempt(self, solvable: bool, rng: random.Random) -> Puzzle:
        late = self.limit is Tightness.EXACT or (self.limit is Tightness.TIGHT and rng.random() < 0.5)
        shut = not solvable and not late
        puzzle = self._board(shut, rng)
        if shut == can_be_met(puzzle):
            raise NoRoom
        if shut:
            if self.limit is Tightness.NONE:
                return puzzle
            return puzzle._replace(max_steps=self.rows * self.columns * rng.randint(1, 2))
        if any(can_be_met(replaced(puzzle, [door], WALL)) for door in puzzle.present(DOORS)):
            raise NoRoom  # Every door must be needed.
        shortest = self._solve(without_jewels(puzzle))
        assert shortest is not None
        if self.paired:
            puzzle = self._add_last_door(puzzle, shortest, rng)
        if self.limit is Tightness.NONE:
            return puzzle
        spare = round(shortest.steps * rng.uniform(*SPARE_STEPS[self.limit]))
        if not solvable:
            return puzzle._replace(max_steps=shortest.steps - 1 - spare)
        if self.jewels:
            return self._force_choice(puzzle, shortest.steps, rng)
        return puzzle._replace(max_steps=shortest.steps + spare)

    def _board(self, shut: bool, rng: random.Random) -> Puzzle:
        request, format = self.request, self.request.format
        targets = list(KEYS[: self.keys]) if format.has_targets else []
        locks = 0 if targets else self.keys
        if request.has_exit:
            prize = EXIT
        elif targets:
            prize = targets.pop()
        elif shut:
            prize = FLOOR
        else:
            locks -= 1
            prize = KEYS[locks]
        plan = Plan(
            request.shape or rng.choice(list(Shape)),
            self.rows,
            self.columns,
            max(locks, shut),
            prize,
            [*targets, *JEWELS[: self.jewels]],
            BREADTHS[request.difficulty],
            request.walkers,
            loops=format.has_targets or not (format.bounds.mazelike and request.shape is Shape.MAZE),
            several_doors=not self.paired,
            trapped=shut,
            sealed=not locks,
        )
        values = [format.jewel_value or value for value in rng.sample(range(10, 1000, 10), self.jewels)]
        puzzle = lay_out(plan, rng)._replace(values=tuple(values), goal=request.goal)
        return bordered(puzzle) if request.bordered else puzzle

    def _add_last_door(self, puzzle: Puzzle, best: Solved, rng: random.Random) -> Puzzle:
        """The judge gives every key a door. Off the route, the last one changes nothing."""
        grid = puzzle.grid.copy()
        free = grid == FLOOR
        free.flat[Route(puzzle, best.moves).places] = False
        if not free.any():
            raise NoRoom
        grid.flat[rng.choice(free.ravel().nonzero()[0])] = door_of(KEYS[self.keys - 1])
        return puzzle.with_grid(grid)

    def _force_choice(self, puzzle: Puzzle, shortest: int, rng: random.Random) -> Puzzle:
        """A limit under which a detour pays, but not every jewel can be had (unless there is only one)."""
        limit = shortest + 2 + round(shortest * rng.uniform(*SPARE_FOR_JEWELS[self.limit]))
        too_few, enough_for_all = shortest, None
        for _ in range(6):
            best = self._solve(puzzle._replace(max_steps=limit))
            assert best is not None
            if best.score == sum(puzzle.values) and self.jewels > 1:
                enough_for_all = best.steps
            elif best.steps == shortest:
                too_few = limit
            else:
                return puzzle._replace(max_steps=best.steps if self.limit is Tightness.EXACT else limit)
            if enough_for_all is None:
                limit *= 2
            elif enough_for_all - too_few < 2:
                break
            else:
                limit = (
                    enough_for_all - 1 if self.limit is Tightness.LOOSE else (too_few + enough_for_all) // 2
                )
        raise NoRoom

    def _solve(self, puzzle: Puzzle) -> Solved | None:
        outcome = solve(puzzle, self.watch)
        if isinstance(outcome, Unfinished):
            raise Unmet(tr("So many keys and jewels are too much for the solver to prove. Ask for fewer."))
        return outcome if isinstance(outcome, Solved) else None
