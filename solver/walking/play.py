"""A person's own walk through a puzzle, with undo and a comparison with the best."""

from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved
from solver.model.puzzle import JEWELS, Cell, Puzzle
from solver.model.route import Route
from solver.model.rules import Position
from solver.support.language import count_steps, tr

MOVE_OF = {hop: move for move, hop in rules.MOVES.items()}
DIGITS = "".join(rules.WALKERS)
_DIGITS = DIGITS.encode()


class Walk:
    """Carries on from the end of a route. It keeps the moves and the pickups, and no other positions."""

    def __init__(self, route: Route) -> None:
        self.puzzle = route.puzzle
        self.position = route.end
        self._moves = bytearray(route.moves.encode().rstrip(_DIGITS))
        self._holdings = [route.position_at(0), *(pickup.after for pickup in route.pickups)]

    @property
    def moves(self) -> str:
        return self._moves.decode()

    def pick(self, walker: int) -> None:
        """Choose who moves next. Its digit is written once it does."""
        self.position = rules.step(self.puzzle, self.position, DIGITS[walker])

    def move(self, move: str) -> None:
        """Raises `IllegalMove`."""
        before, self.position = self.position, rules.step(self.puzzle, self.position, move)
        if before.waiting and before.walker != self._last_picked():
            self._moves.append(_DIGITS[before.walker])
        self._moves += move.encode()
        if (before.keys, before.jewels) != (self.position.keys, self.position.jewels):
            self._holdings.append(self.position)

    def undo(self) -> None:
        """Takes back the last step, and leaves its walker to move next."""
        if not self._moves:
            return
        if self.position.waiting:
            self.pick(self._last_picked() or 0)
        down, right = rules.MOVES[chr(self._moves.pop())]
        while self._moves and self._moves[-1] in _DIGITS:
            self._moves.pop()
        (row, column), steps = self.position.cell, self.position.steps - 1
        if self._holdings[-1].steps > steps:
            self._holdings.pop()
        held, cell = self._holdings[-1], Cell(row - down, column - right)
        self.position = self.position._replace(cell=cell, keys=held.keys, jewels=held.jewels, steps=steps)

    def _last_picked(self) -> int | None:
        at = max(map(self._moves.rfind, _DIGITS))
        return _DIGITS.index(self._moves[at]) if at >= 0 else None


def digit(mover: Position) -> str:
    """What stands before the mover's steps among moves: nothing, where it walks alone."""
    return DIGITS[mover.walker] if mover.waiting else ""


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
    """For a walk that meets the goal. Only a proved `best` is compared with."""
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
