"""The mistakes that people make, each as the answer that a program with that mistake would give.

Most are a change to the puzzle, which the one solver then solves. A mistake in the walking itself cannot be
drawn on a board, so those run the plain search with `rules.step` bent, or with too little in its state.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved
from solver.model.puzzle import (
    DOORS,
    EXIT,
    FLOOR,
    JEWELS,
    KEYS,
    START,
    WALL,
    Cell,
    Goal,
    Puzzle,
    door_of,
    letter_of,
)
from solver.model.rules import Position
from solver.model.shapes import flood
from solver.model.variants import replaced, swap_tiles
from solver.search import plain, solve
from solver.support.language import tr
from solver.workbench.habits import Habits

MAX_STATES = 300

type Prediction = Callable[[Puzzle], Outcome | None]
type Bend = Callable[[Puzzle, Position, Position], Position | None]
"""Given a legal step, where the program takes the walker to be; None if it refuses the step."""
type StateOf = Callable[[Position], Hashable]


class Mistake(NamedTuple):
    text: str
    predict: Prediction
    """None where programs with this mistake would not all agree."""

    def shows_on(self, puzzle: Puzzle, format: Format) -> bool:
        predicted = self.predict(puzzle)
        return predicted is not None and format.answer(predicted) != format.answer(solve(puzzle))


def known_mistakes(format: Format) -> list[Mistake]:
    """Those that some input of this judge can show."""
    habits = Habits.of(format)
    if habits.walkers > 1:
        return [
            Mistake(
                tr("It behaves as if each walker found the doors of the others' keys open from the start."),
                _each_walker_alone,
            ),
            Mistake(tr("It behaves as if doors needed no key."), _changed(replaced, DOORS)),
            Mistake(tr("It behaves as if doors never opened."), _changed(replaced, DOORS, WALL)),
        ]
    mistakes = _limit_mistakes(format) if format.limit_name else []
    mistakes += _key_mistakes(habits) if habits.keys else _jewel_mistakes(habits)
    mistakes += _door_mistakes(habits) if habits.doors else []
    return mistakes + _goal_mistakes(habits)


def _limit_mistakes(format: Format) -> list[Mistake]:
    name = format.limit_name
    if format.strict_limit:
        over = tr(
            "It behaves as if exactly {limit} steps were allowed, but the route must take fewer.", limit=name
        )
        under = tr("It behaves as if {limit} - 1 steps were too many, but they are allowed.", limit=name)
    else:
        over = tr("It behaves as if {limit} + 1 steps were allowed, but {limit} is the most.", limit=name)
        under = tr("It behaves as if exactly {limit} steps were too many, but they are allowed.", limit=name)
    return [
        Mistake(over, _changed(_shift_limit, 1)),
        Mistake(under, _changed(_shift_limit, -1)),
        Mistake(
            tr("It behaves as if there were no step limit."), lambda p: solve(p._replace(max_steps=None))
        ),
    ]


def _key_mistakes(habits: Habits) -> list[Mistake]:
    """Targets are keys too."""
    mistakes = [
        Mistake(
            tr("It behaves as if no cell could be visited twice. Mark a cell together with what is held."),
            _forgetful(lambda position: position.cell),
        ),
        Mistake(tr("It counts one step too many, as if the start were a step."), _count_start),
    ]
    if len(habits.keys) > 1:
        mistakes.append(
            Mistake(
                tr("It behaves as if only the number of items held mattered to a visited cell, not which."),
                _forgetful(lambda position: (position.cell, position.keys.bit_count())),
            )
        )
    if len(habits.keys) > 1 and habits.goal.needs_keys:
        mistakes.append(
            Mistake(
                tr("It always goes for the nearest item next, but that order is not always the shortest."),
                _in_any_order(_nearest_first, plain.state_of),
            )
        )
    return mistakes


def _door_mistakes(habits: Habits) -> list[Mistake]:
    doors, last = [door_of(key) for key in habits.keys], habits.keys[-1]
    mistakes = [
        Mistake(tr("It behaves as if a door used up its key, but a key is kept."), _bent(_spend_key)),
        Mistake(
            tr("It behaves as if a key met twice were dropped. Use | on the mask, not ^."), _bent(_toggle_key)
        ),
        Mistake(
            tr("It behaves as if a key met twice were added twice. Use | on the mask, not +."),
            _bent(_add_key),
        ),
        Mistake(
            tr("It behaves as if it could hold only one key. Add to the mask with |, and test it with &."),
            _bent(_replace_keys),
        ),
        Mistake(
            tr("It behaves as if a key taken on one route were gone for all others. Leave it on the board."),
            _in_any_order(_erasing_keys, plain.state_of),
        ),
        Mistake(
            tr(
                "It behaves as if only door {door} could open. Is mask & bit compared with 1?",
                door=chr(doors[0]),
            ),
            _changed(replaced, doors[1:], WALL),
        ),
        Mistake(tr("It behaves as if doors needed no key."), _changed(replaced, doors)),
        Mistake(tr("It behaves as if doors never opened."), _changed(replaced, doors, WALL)),
    ]
    if habits.bounds.mazelike:  # small mazes never have the last letter
        return mistakes
    key, door = letter_of(last), letter_of(doors[-1])
    return [
        *mistakes,
        Mistake(
            tr("It behaves as if the last letter, {key}, were no key and no door.", key=key),
            _changed(replaced, [last, doors[-1]]),
        ),
        Mistake(
            tr("It behaves as if the last key, {key}, were never picked up.", key=key),
            _changed(replaced, [last]),
        ),
        Mistake(
            tr("It behaves as if the last door, {door}, needed no key.", door=door),
            _changed(replaced, doors[-1:]),
        ),
    ]


def _jewel_mistakes(habits: Habits) -> list[Mistake]:
    mistakes = [
        Mistake(
            tr(
                "It takes only the jewels on a shortest way out, "
                "as if no cell could be visited twice or the first arrival at the exit ended the search."
            ),
            _forgetful(lambda position: position.cell),
        ),
        Mistake(
            tr(
                "It says “{impossible}” when the exit can be reached with a score of 0.",
                impossible=habits.format.impossible,
            ),
            _refuse_zero,
        ),
        Mistake(
            tr("It behaves as if the limit were at most the number of cells, but a route can be longer."),
            lambda puzzle: solve(puzzle._replace(max_steps=min(puzzle.max_steps or 0, len(puzzle.tiles)))),
        ),
    ]
    if not habits.format.capitals_are_jewels:
        return mistakes
    last = habits.pickups[-1]
    return [
        *mistakes,
        Mistake(
            tr("It gives jewels their values in reading order, not by letter."), _changed(_value_by_place)
        ),
        Mistake(
            tr("It behaves as if the last letter, {jewel}, were no jewel.", jewel=letter_of(last)),
            _changed(replaced, [last]),
        ),
    ]


def _goal_mistakes(habits: Habits) -> list[Mistake]:
    goal, exits = habits.goal, habits.bounds.exits
    one_letter = dict.fromkeys(KEYS, KEYS[0]) | dict.fromkeys(DOORS, DOORS[0])
    mistakes: list[tuple[bool, str, Prediction]] = [
        (
            goal is not Goal.KEYS_THEN_START,
            tr("It behaves as if the start could not be stepped on again."),
            _bent(_shun_start),
        ),
        (
            habits.has_exit and not habits.doors and not habits.border,
            tr("It behaves as if the exit could not be crossed and returned to."),
            _bent(_stop_at_exit),
        ),
        (
            habits.doors and goal is Goal.EXIT,
            tr("It behaves as if any key opened every door."),
            _changed(swap_tiles, one_letter),
        ),
        (
            2 in exits,
            tr("It behaves as if only the first exit in the text counted."),
            _changed(_one_exit, bytes.find),
        ),
        (
            2 in exits,
            tr("It behaves as if only the last exit in the text counted."),
            _changed(_one_exit, bytes.rfind),
        ),
        (
            goal in (Goal.KEYS_THEN_EXIT, Goal.KEYS_THEN_START),
            tr("It stops counting at the last target, but the route goes on from there."),
            _with_goal(Goal.KEYS),
        ),
        (
            goal is Goal.KEYS_THEN_EXIT,
            tr("It goes straight to the exit, as if no target had to be visited first."),
            _with_goal(Goal.EXIT),
        ),
        (
            goal is Goal.KEYS and not habits.doors,
            tr("It counts the way back to the start, but the route ends at the last target."),
            _with_goal(Goal.KEYS_THEN_START),
        ),
    ]
    return [Mistake(text, predict) for applies, text, predict in mistakes if applies]


def _with_goal(goal: Goal) -> Prediction:
    return lambda puzzle: solve(puzzle._replace(goal=goal))


def _each_walker_alone(puzzle: Puzzle) -> Outcome:
    open_board, moves = replaced(puzzle, [START, *KEYS, *DOORS]), ""
    for start in puzzle.starts:
        grid = puzzle.grid.copy()
        grid[~flood(open_board, start)] = WALL
        own = puzzle.with_grid(grid)
        outcome = solve(replaced(own, [door_of(key) for key in KEYS if key not in own.tiles]))
        if not isinstance(outcome, Solved):
            return outcome
        moves += outcome.moves
    return Solved(moves)


def _changed(change: Callable[..., Puzzle], *details: object) -> Prediction:
    return lambda puzzle: solve(change(puzzle, *details))


def _shift_limit(puzzle: Puzzle, steps: int) -> Puzzle:
    return puzzle if puzzle.max_steps is None else puzzle._replace(max_steps=puzzle.max_steps + steps)


def _one_exit(puzzle: Puzzle, find: Callable[[bytes, int], int]) -> Puzzle:
    kept = find(puzzle.tiles, EXIT)
    tiles = (FLOOR if tile == EXIT and place != kept else tile for place, tile in enumerate(puzzle.tiles))
    return puzzle._replace(tiles=bytes(tiles))


def _value_by_place(puzzle: Puzzle) -> Puzzle:
    return swap_tiles(
        puzzle, dict(zip((tile for tile in puzzle.tiles if tile in JEWELS), JEWELS, strict=False))
    )


def _count_start(puzzle: Puzzle) -> Outcome | None:
    outcome = solve(puzzle)
    if not isinstance(outcome, Solved):
        return outcome
    return Solved(outcome.moves + "U") if rules.within_limit(puzzle, outcome.steps + 1) else None


def _refuse_zero(puzzle: Puzzle) -> Outcome:
    outcome = solve(puzzle)
    return Impossible() if isinstance(outcome, Solved) and not outcome.score else outcome


def _shun_start(puzzle: Puzzle, before: Position, after: Position) -> Position | None:
    return None if puzzle.tile_at(after.cell) == START else after


def _stop_at_exit(puzzle: Puzzle, before: Position, after: Position) -> Position | None:
    return None if puzzle.tile_at(before.cell) == EXIT else after


def _spend_key(puzzle: Puzzle, before: Position, after: Position) -> Position:
    return after._replace(keys=after.keys & ~_bit(puzzle, after, DOORS))


def _toggle_key(puzzle: Puzzle, before: Position, after: Position) -> Position:
    return after._replace(keys=before.keys ^ _bit(puzzle, after, KEYS))


def _add_key(puzzle: Puzzle, before: Position, after: Position) -> Position:
    return after._replace(keys=before.keys + _bit(puzzle, after, KEYS))


def _replace_keys(puzzle: Puzzle, before: Position, after: Position) -> Position:
    return after._replace(keys=_bit(puzzle, after, KEYS) or after.keys)


def _erasing_keys() -> Bend:
    stepped_on: set[Cell] = set()

    def bend(puzzle: Puzzle, before: Position, after: Position) -> Position:
        if after.cell in stepped_on:
            return after._replace(keys=before.keys)
        stepped_on.add(after.cell)
        return after

    return bend


def _nearest_first() -> Bend:
    taken: set[int] = set()

    def bend(puzzle: Puzzle, before: Position, after: Position) -> Position | None:
        if after.keys != before.keys:
            if before.keys in taken:
                return None
            taken.add(before.keys)
        return after

    return bend


def _bit(puzzle: Puzzle, position: Position, kind: range) -> int:
    tile = puzzle.tile_at(position.cell)
    return 1 << kind.index(tile) if tile in kind else 0


def _bent(bend: Bend) -> Prediction:
    return partial(_walk, bend=bend, state_of=plain.state_of, moves="UDLR")


def _forgetful(state_of: StateOf) -> Prediction:
    """A search that takes different states for one."""
    return _in_any_order(lambda: lambda puzzle, before, after: after, state_of)


def _in_any_order(new_bend: Callable[[], Bend], state_of: StateOf) -> Prediction:
    """For a mistake that depends on which route gets to a cell first, in which programs differ."""

    def start_unmarked(position: Position) -> Hashable:
        return state_of(position) if position.steps else None

    def predict(puzzle: Puzzle) -> Outcome | None:
        outcomes = [
            _walk(puzzle, new_bend(), known_by, moves)
            for known_by, moves in (
                (state_of, "UDLR"),
                (state_of, "RLDU"),
                (start_unmarked, "DRUL"),
                (start_unmarked, "LURD"),
            )
        ]
        results = {
            (o.score, 0 if puzzle.values else o.steps) if isinstance(o, Solved) else None for o in outcomes
        }
        return outcomes[0] if len(results) == 1 else None

    return predict


def _walk(puzzle: Puzzle, bend: Bend, state_of: StateOf, moves: str) -> Outcome | None:
    """The plain search, trying moves in this order. Its route has the right length and score, and no more."""

    def steps_from(puzzle: Puzzle, before: Position) -> Iterator[Position]:
        for move in moves:
            try:
                after = bend(puzzle, before, rules.step(puzzle, before, move))
            except rules.IllegalMove:
                continue
            if after:
                yield after

    best: Outcome = Impossible()
    for states, (position, _) in enumerate(plain.breadth_first(puzzle, state_of, steps_from)):
        if rules.meets_goal(puzzle, position):
            if not isinstance(best, Solved) or rules.score(puzzle, position) > best.score:
                best = Solved("U" * position.steps, rules.score(puzzle, position))
            if not puzzle.values:
                break
        if states > MAX_STATES:
            return None
    return best
