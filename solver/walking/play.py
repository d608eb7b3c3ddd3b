"""A person's own walk through a puzzle, with undo, a hint and a comparison with the best."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved, Unfinished
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, Cell, Goal, Puzzle
from solver.model.route import Route
from solver.model.rules import Position
from solver.model.variants import lettered, replaced, unhurried
from solver.search import solve
from solver.support.language import count_steps, tr
from solver.support.watch import Watch


class Walk:
    """Carries on from the end of a route. A move or an undo takes the same time however long the walk."""

    def __init__(self, route: Route) -> None:
        self.puzzle = route.puzzle
        self.position = route.position_at(route.steps)
        self._moves = bytearray(route.moves.encode())
        self._holdings = [route.position_at(0), *(pickup.after for pickup in route.pickups)]

    @property
    def moves(self) -> str:
        return self._moves.decode()

    def move(self, move: str) -> None:
        """Raises `IllegalMove`."""
        before, self.position = self.position, rules.step(self.puzzle, self.position, move)
        self._moves += move.encode()
        if (before.keys, before.jewels) != (self.position.keys, self.position.jewels):
            self._holdings.append(self.position)

    def undo(self) -> None:
        if not self._moves:
            return
        down, right = rules.MOVES[chr(self._moves.pop())]
        (row, column), steps = self.position.cell, len(self._moves)
        if self._holdings[-1].steps > steps:
            self._holdings.pop()
        self.position = self._holdings[-1]._replace(cell=Cell(row - down, column - right), steps=steps)


def obstacle_cell(puzzle: Puzzle, position: Position, move: str) -> Cell:
    """Where to point at an illegal move: the cell that it runs into, or else the walker's own."""
    down, right = rules.MOVES.get(move, (0, 0))
    cell = Cell(position.cell.row + down, position.cell.column + right)
    return cell if puzzle.holds(cell) else position.cell


def progress(puzzle: Puzzle, steps: int) -> str:
    taken = count_steps(steps)
    if puzzle.max_steps is None:
        return taken
    if rules.within_limit(puzzle, steps):
        return tr("{steps} · {count} left", steps=taken, count=puzzle.max_steps - steps)
    return tr("{steps} · {count} over the limit", steps=taken, count=steps - puzzle.max_steps)


def comparison(puzzle: Puzzle, end: Position, best: Outcome | None) -> str:
    """For a walk that meets the goal. `best` is None while the puzzle is being solved."""
    steps, score = count_steps(end.steps), rules.score(puzzle, end)
    if not rules.within_limit(puzzle, end.steps):
        if isinstance(best, Solved):
            return tr(
                "You took {steps}, which is over the limit; the best is {best}.", steps=steps, best=best.steps
            )
        if isinstance(best, Impossible):
            return tr("You took {steps}, which is over the limit. No route fits it.", steps=steps)
        return tr("You took {steps}, which is over the limit.", steps=steps)
    if not puzzle.present(JEWELS):
        if not isinstance(best, Solved):
            return tr("You took {steps}.", steps=steps)
        if end.steps == best.steps:
            return tr("You took {steps}, and no route is shorter.", steps=steps)
        return tr("You took {steps}; the best is {best}.", steps=steps, best=best.steps)
    if not isinstance(best, Solved):
        return tr("You scored {score} in {steps}.", score=score, steps=steps)
    if (score, end.steps) == (best.score, best.steps):
        return tr("You scored {score} in {steps}, and no route is better.", score=score, steps=steps)
    return tr(
        "You scored {score} in {steps}; the best is {best_score} in {best_steps}.",
        score=score,
        steps=steps,
        best_score=best.score,
        best_steps=count_steps(best.steps),
    )


class Hint(NamedTuple):
    text: str
    moves: str = ""
    """The rest of the way."""
    late: bool = False

    def followed(self) -> Hint:
        """After its first move is made."""
        rest = self.moves[1:]
        return Hint(_advice(rest, self.late) if rest else "", rest, self.late)


def hint(puzzle: Puzzle, position: Position, watch: Watch) -> Hint:
    rest = best_from(puzzle, position, watch)
    if isinstance(rest, Solved):
        return Hint(_advice(rest.moves, late=False), rest.moves)
    if isinstance(rest, Unfinished):
        return Hint(tr("The search from here did not finish."))
    late = rest if puzzle.max_steps is None else best_from(unhurried(puzzle), position, watch)
    if isinstance(late, Impossible):
        return Hint(tr("The goal cannot be met, from here or from the start."))
    if isinstance(late, Solved) and late.moves:
        return Hint(_advice(late.moves, late=True), late.moves, late=True)
    return Hint(tr("Too late: from here the goal cannot be met within the limit."))


def _advice(moves: str, late: bool) -> str:
    if not moves:
        return tr("Stop here: nothing more can be gained.")
    steps = count_steps(len(moves))
    if late:
        return tr("Too late: from here the goal is {steps} away, which passes the limit.", steps=steps)
    return {
        "U": tr("Go up. The best way from here takes {steps}.", steps=steps),
        "D": tr("Go down. The best way from here takes {steps}.", steps=steps),
        "L": tr("Go left. The best way from here takes {steps}.", steps=steps),
        "R": tr("Go right. The best way from here takes {steps}.", steps=steps),
    }[moves[0]]


def best_from(puzzle: Puzzle, position: Position, watch: Watch) -> Outcome:
    """The best way to go on, with what is held and the steps that are left. Its score is the final one."""
    ways: list[Solved] = []
    if rules.meets_goal(puzzle, position) and rules.within_limit(puzzle, position.steps):
        ways.append(Solved("", rules.score(puzzle, position)))
    for first_move, at in _fresh_starts(puzzle, position):
        if rules.within_limit(puzzle, at.steps):
            rest = solve(_restarted(puzzle, at), watch)
            if isinstance(rest, Unfinished):
                return rest
            if isinstance(rest, Solved):
                ways.append(Solved(first_move + rest.moves, rules.score(puzzle, at) + rest.score))
    return max(ways, key=lambda way: (way.score, -way.steps)) if ways else Impossible()


def _fresh_starts(puzzle: Puzzle, position: Position) -> Iterator[tuple[str, Position]]:
    yield "", position
    # A start put on an exit hides it, so a route that comes back to it is sought from each neighbour.
    if puzzle.goal is Goal.EXIT and puzzle.tile_at(position.cell) == EXIT:
        for move in rules.MOVES:
            with suppress(rules.IllegalMove):
                yield move, rules.step(puzzle, position, move)


def _restarted(puzzle: Puzzle, at: Position) -> Puzzle:
    gone = [START, *lettered(KEYS, at.keys), *lettered(DOORS, at.keys), *lettered(JEWELS, at.jewels)]
    grid = replaced(puzzle, gone).grid.copy()
    grid[at.cell] = START
    left = None if puzzle.max_steps is None else puzzle.max_steps - at.steps
    return puzzle.with_grid(grid)._replace(max_steps=left)
