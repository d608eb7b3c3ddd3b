"""How hard a puzzle is: what the obvious walk loses, and how many key sets a search has to tell apart."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.analysis.effort import Effort
from solver.analysis.reach import rim, tiles_in
from solver.model import rules
from solver.model.outcome import Solved
from solver.model.puzzle import EXIT, FLOOR, JEWELS, KEYS, START, WALL, Puzzle, Tile, door_of
from solver.model.route import Route
from solver.model.variants import replaced, swap_tiles, unhurried
from solver.search import reachable
from solver.support.language import count_steps, tr
from solver.walking.hints import restarted

MOST_KEY_SETS = 1024


class GreedyWalk(NamedTuple):
    """The walk that always fetches the nearest item, beside the best route."""

    route: Solved
    best: Solved

    @property
    def loss(self) -> float:
        """The share of the best score that it misses or, with no jewels, the share of steps that it adds."""
        if self.best.score:
            return 1 - self.route.score / self.best.score
        return self.route.steps / max(self.best.steps, 1) - 1

    @property
    def text(self) -> str:
        if self.best.score and self.loss:
            return tr(
                "Always going to the nearest pickup scores {score}, which is {loss:.1%} less than the best.",
                score=self.route.score,
                loss=self.loss,
            )
        if self.best.score:
            return tr("Always going to the nearest pickup scores as much as the best route.")
        if self.loss:
            return tr(
                "Always going to the nearest pickup takes {steps}, which is {loss:.1%} more than the fewest.",
                steps=count_steps(self.route.steps),
                loss=self.loss,
            )
        return tr("Always going to the nearest pickup loses nothing.")


def greedy_walk(puzzle: Puzzle, effort: Effort) -> GreedyWalk | None:
    """With jewels to choose among, it goes on while there is time to finish. Else it ignores the limit.

    None if there is no choice to make, no route, or not enough effort.
    """
    for_keys = puzzle.max_steps is None or len(puzzle.present(JEWELS)) < 2
    if for_keys and len(puzzle.present(KEYS)) < 2:
        return None
    puzzle = unhurried(puzzle) if for_keys else puzzle
    best = effort.solve(puzzle)
    if not isinstance(best, Solved) or not (for_keys or best.score):
        return None
    walk = None
    for route in _nearest_first(puzzle, effort):
        rest = restarted(puzzle, route.end) if route.steps else puzzle
        if for_keys and rules.required_keys(rest):
            continue
        if isinstance(end := effort.solve(replaced(rest, KEYS if for_keys else JEWELS)), Solved):
            whole = Route(puzzle, route.moves + end.moves)
            walk = GreedyWalk(Solved(whole.moves, rules.score(puzzle, whole.end)), best)
            if for_keys:
                break
    return walk if effort.finished else None


def _nearest_first(puzzle: Puzzle, effort: Effort) -> Iterator[Route]:
    """The walk as it grows by one pickup at a time, until nothing more is in reach."""
    route = Route(puzzle, "")
    while True:
        yield route
        at, rest = route.end, restarted(puzzle, route.end)
        to_any = swap_tiles(rest, {START: FLOOR, EXIT: FLOOR} | dict.fromkeys([*KEYS, *JEWELS], EXIT))
        hops = []
        for walker, cell in enumerate(at.cells, 1):
            grid = to_any.grid.copy()
            grid[cell] = START
            hop = effort.solve(Puzzle(rest.rows, rest.columns, grid.tobytes(), max_steps=rest.max_steps))
            if isinstance(hop, Solved):
                hops.append(f"{walker}{hop.moves}" if at.waiting else hop.moves)
        if not hops:
            return
        route = Route(puzzle, route.moves + min(hops, key=len))


def count_key_sets(puzzle: Puzzle, effort: Effort) -> tuple[int, bool]:
    """How many different sets of keys a walk can hold, with the limit lifted, and whether that is all."""
    sets: list[frozenset[Tile]] = [frozenset()]
    known = set(sets)
    for held in sets:
        if len(sets) > MOST_KEY_SETS or not effort.lasts:
            return min(len(sets), MOST_KEY_SETS), False
        effort.spend_on_flood(puzzle)
        opened = swap_tiles(
            puzzle, dict.fromkeys(KEYS, WALL) | dict.fromkeys([*held, *map(door_of, held)], FLOOR)
        )
        for key in sorted(tiles_in(puzzle, rim(reachable(opened)))):
            if key in KEYS and (more := held | {key}) not in known:
                known.add(more)
                sets.append(more)
    return len(sets), True


def key_sets_text(puzzle: Puzzle, effort: Effort) -> str | None:
    """None unless there are several keys and a door."""
    keys = puzzle.present(KEYS)
    if len(keys) < 2 or not any(door_of(key) in puzzle.tiles for key in keys):
        return None
    count, exact = count_key_sets(puzzle, effort)
    if exact:
        return tr("A walk can hold {count:,} of the {all:,} key sets.", count=count, all=1 << len(keys))
    return tr("A walk can hold at least {count:,} of the {all:,} key sets.", count=count, all=1 << len(keys))
