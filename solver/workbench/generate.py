"""Random puzzles that are worth solving. Each is kept only once the solver has proved it so."""

import random
from contextlib import suppress

from solver.model.edits import bordered
from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import DOORS, EXIT, FLOOR, KEYS, WALL, Goal, Puzzle, door_of
from solver.model.route import Route
from solver.model.variants import swap_tiles, with_letters, without_jewels
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.layout import NoRoom, Plan, Shape, lay_out
from solver.workbench.request import Request, Solvable, Tightness, Unmet, settled
from solver.workbench.traits import Traits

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
    def __init__(self, request: Request, watch: Watch) -> None:
        self.request, self.watch, self.traits = request, watch, Traits.of(request.format)
        self.rows, self.columns = request.inside
        self.keys, self.jewels, self.limit = (
            request.keys or 0,
            request.jewels or 0,
            request.limit or Tightness.NONE,
        )

    def make(self, rng: random.Random, solvable: bool) -> Puzzle:
        for _ in range(max(min(400_000 // (self.rows * self.columns), 2000), 12)):
            self.watch.check()
            with suppress(NoRoom):
                letters = rng.sample(self.request.letters[: self.keys], self.keys)
                puzzle = with_letters(self._attempt(solvable, rng), letters)
                if self.request.beyond_judge or self.traits.allows(puzzle):
                    return puzzle
        raise Unmet(
            tr(
                "No such puzzle was found at {rows} x {columns}. Try a larger board or fewer items.",
                rows=self.request.size[0],
                columns=self.request.size[1],
            )
        )

    def _attempt(self, solvable: bool, rng: random.Random) -> Puzzle:
        late = self.limit is Tightness.EXACT or (self.limit is Tightness.TIGHT and rng.random() < 0.5)
        shut = not solvable and not late
        puzzle = self._board(shut, rng)
        shortest = self._solve(without_jewels(puzzle))
        if shut != (shortest is None):
            raise NoRoom
        if shortest is None:
            if self.limit is Tightness.NONE:
                return puzzle
            return puzzle._replace(max_steps=self.rows * self.columns * rng.randint(1, 2))
        self._prove_keys(without_jewels(puzzle))
        if puzzle.goal is Goal.KEYS:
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
        last_key_ends = self.traits.goal is Goal.KEYS and not shut
        locks = max(self.keys - last_key_ends, shut)
        shape = self.request.shape or rng.choice(list(Shape))
        plan = Plan(shape, self.rows, self.columns, locks, self.jewels, not self.traits.single_letters, shut)
        values = tuple(rng.sample(range(10, 1000, 10), self.jewels))
        puzzle = lay_out(plan, rng)._replace(values=values, goal=self.traits.goal)
        if self.traits.goal is Goal.KEYS:
            puzzle = swap_tiles(puzzle, {EXIT: KEYS[locks] if last_key_ends else FLOOR})
        if not self.keys:
            puzzle = swap_tiles(puzzle, {KEYS[0]: FLOOR, DOORS[0]: WALL})
        return bordered(puzzle) if self.traits.bordered else puzzle

    def _prove_keys(self, puzzle: Puzzle) -> None:
        """With any one door shut for good, the goal is out of reach."""
        if any(self._solve(swap_tiles(puzzle, {door: WALL})) for door in puzzle.present(DOORS)):
            raise NoRoom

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
