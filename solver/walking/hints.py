"""The way on from the middle of a walk. The solver is asked about a puzzle that starts there."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved, Unfinished, best_of
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Goal, Puzzle
from solver.model.rules import Position
from solver.model.tiles import ALL_KEYS
from solver.model.variants import lettered, replaced, swap_tiles, unhurried
from solver.search import solve
from solver.support.language import count_steps, tr
from solver.support.watch import Watch
from solver.walking.itinerary import walker_name
from solver.walking.play import DIGITS, digit

PATIENCE_SECONDS = 5
"""On a hard board the hint is the best way that is found in this time."""


class Hint(NamedTuple):
    moves: str = ""
    """The rest of the way. With several walkers it begins with a digit."""
    late: bool = False
    proved: bool = True
    refusal: str = ""
    """Why there is no way to show."""

    @property
    def text(self) -> str:
        if not self.moves:
            return self.refusal
        steps = count_steps(rules.count_moves(self.moves))
        if self.late:
            return tr("Too late: from here the goal is {steps} away, which passes the limit.", steps=steps)
        first = self.moves.lstrip(DIGITS)[0]
        go = {"U": tr("Go up."), "D": tr("Go down."), "L": tr("Go left."), "R": tr("Go right.")}[first]
        if self.moves[0] in rules.WALKERS:
            go = tr("{walker}: {action}", walker=walker_name(rules.WALKERS[self.moves[0]]), action=go)
        if self.proved:
            return tr("{go} The best way from here takes {steps}.", go=go, steps=steps)
        return tr("{go} This way takes {steps}; there may be a better one.", go=go, steps=steps)

    def after(self, mover: Position, move: str) -> Hint | None:
        """What is left of it once that step is taken; None if it advises another."""
        rest = self.moves.removeprefix(digit(mover) + move)
        if rest == self.moves:
            return None
        return self._replace(moves=digit(mover) + rest if rest[:1] in rules.MOVES else rest)


def hint(puzzle: Puzzle, position: Position, watch: Watch) -> Hint:
    match best_from(puzzle, position, watch):
        case Solved(moves):
            return Hint(moves, refusal="" if moves else tr("Stop here: nothing more can be gained."))
        case Unfinished(best=Solved(moves)) if moves:
            return Hint(moves, proved=False)
        case Unfinished():
            return Hint(refusal=tr("The search from here did not finish."))
    late = Impossible() if puzzle.max_steps is None else best_from(unhurried(puzzle), position, watch)
    if isinstance(late, Impossible):
        return Hint(refusal=tr("The goal cannot be met, from here or from the start."))
    if isinstance(late, Solved) and late.moves:
        return Hint(late.moves, late=True)
    return Hint(refusal=tr("Too late: from here the goal cannot be met within the limit."))


def best_from(puzzle: Puzzle, position: Position, watch: Watch) -> Outcome:
    """The best way to go on, with what is held and the steps that are left. Its score is the final one."""
    ways: list[Solved] = []
    proved = True
    if rules.meets_goal(puzzle, position) and rules.within_limit(puzzle, position.steps):
        ways.append(Solved("", rules.score(puzzle, position)))
    for first_moves, at in _fresh_starts(puzzle, position):
        if not rules.within_limit(puzzle, at.steps):
            continue
        outcome = solve(restarted(puzzle, at), watch, seconds=PATIENCE_SECONDS)
        proved &= not isinstance(outcome, Unfinished) and not _wait_together(puzzle, at)
        if rest := best_of(outcome):
            ways.append(
                Solved(first_moves + renumbered(rest.moves, at), rules.score(puzzle, at) + rest.score)
            )
    best = max(ways, key=lambda way: (way.score, -way.steps), default=None)
    return (best or Impossible()) if proved else Unfinished(best=best)


def way_to(puzzle: Puzzle, position: Position, cell: Cell, watch: Watch) -> str:
    """The fewest moves that take the mover to another cell through doors that are open already, or none."""
    shut = dict.fromkeys(lettered(DOORS, ~position.keys), WALL)
    bare = swap_tiles(puzzle, dict.fromkeys([START, EXIT, *KEYS, *DOORS, *JEWELS], FLOOR) | shut)
    if bare.tile_at(cell) == WALL:
        return ""
    grid = bare.grid.copy()
    grid[cell], grid[position.cell] = EXIT, START
    way = solve(Puzzle(puzzle.rows, puzzle.columns, grid.tobytes()), watch)
    return way.moves if isinstance(way, Solved) else ""


def _fresh_starts(puzzle: Puzzle, position: Position) -> Iterator[tuple[str, Position]]:
    """Positions to solve from, with the moves that lead there.

    A start hides what it is put on: the tile where the route must end, or another walker. So the routes that
    need what is hidden are sought from one step further on.
    """
    yield "", position
    if puzzle.tile_at(position.cell) == puzzle.goal.ends_on:
        yield from _steps_from(puzzle, position)
    queue, seen = deque([("", position)]), {tuple(sorted(position.cells))}
    while queue:
        moves, at = queue.popleft()
        for walker in _hidden_walkers(at):
            for move, after in _steps_from(puzzle, rules.step(puzzle, at, DIGITS[walker])):
                if (cells := tuple(sorted(after.cells))) not in seen:
                    seen.add(cells)
                    queue.append((moves + move, after))
                    yield queue[-1]


def _steps_from(puzzle: Puzzle, position: Position) -> Iterator[tuple[str, Position]]:
    for move in rules.MOVES:
        with suppress(rules.IllegalMove):
            yield digit(position) + move, rules.step(puzzle, position, move)


def _hidden_walkers(position: Position) -> list[int]:
    """Those who stand on the cell of an earlier one."""
    return [walker for walker, cell in enumerate(position.cells) if cell in position.cells[:walker]]


def _wait_together(puzzle: Puzzle, position: Position) -> bool:
    """Two walkers share a cell beside a door that a third may open. No fresh start stands for that."""
    if len(set(position.cells)) == 1:
        return False
    for walker in _hidden_walkers(position):
        hidden = rules.step(puzzle, position, DIGITS[walker])
        if len([*_steps_from(puzzle, hidden)]) < len([*_steps_from(puzzle, hidden._replace(keys=ALL_KEYS))]):
            return True
    return False


def restarted(puzzle: Puzzle, at: Position) -> Puzzle:
    """What is left to do, as a puzzle of its own. A walker hides the tile that it stands on."""
    if puzzle.goal is Goal.KEYS_THEN_START:
        puzzle = swap_tiles(puzzle, {EXIT: FLOOR, START: EXIT})._replace(goal=Goal.KEYS_THEN_EXIT)
    gone = [START, *lettered(KEYS, at.keys), *lettered(DOORS, at.keys), *lettered(JEWELS, at.jewels)]
    grid = replaced(puzzle, gone).grid.copy()
    for cell in at.cells:
        grid[cell] = START
    left = None if puzzle.max_steps is None else puzzle.max_steps - at.steps
    return puzzle.with_grid(grid)._replace(max_steps=left)


def renumbered(moves: str, at: Position) -> str:
    """The restarted puzzle counts its walkers by where they stand now, and the walk by where they began."""
    if not at.waiting or not moves:
        return moves
    own = "".join(DIGITS[at.cells.index(cell)] for cell in sorted(set(at.cells)))
    picked = moves if moves[0] in rules.WALKERS else DIGITS[0] + moves
    return picked.translate(str.maketrans(DIGITS[: len(own)], own))
