"""The mistakes that people make, each as the answer that a program with that mistake would give.

Most are a change to the puzzle, which the one solver then solves. A mistake in the walking itself cannot be
drawn on a board, so those bend `rules.step` in a small search of their own.
"""

from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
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
from solver.model.variants import swap_tiles
from solver.search import solve
from solver.support.language import tr
from solver.workbench.traits import Traits

MAX_STATES = 300

type Prediction = Callable[[Puzzle], Outcome | None]
type Bend = Callable[[Puzzle, Position, Position], Position | None]
type Identity = Callable[[Position], Hashable]


class Mistake(NamedTuple):
    text: str
    predict: Prediction
    """None where programs with this mistake would not all agree."""


def known_mistakes(format: Format) -> list[Mistake]:
    traits = Traits.of(format)
    mistakes = [Mistake(tr("It behaves as if the start could not be stepped on again."), _bent(_shun_start))]
    if format.limit_name:
        mistakes += _limit_mistakes(format)
    mistakes += _key_mistakes(traits) if traits.keys else _jewel_mistakes(traits)
    if traits.keys and traits.goal is Goal.EXIT:
        one_letter = dict.fromkeys(KEYS, KEYS[0]) | dict.fromkeys(DOORS, DOORS[0])
        mistakes.append(
            Mistake(tr("It behaves as if any key opened every door."), _changed(swap_tiles, one_letter))
        )
    if traits.several_exits:
        mistakes += [
            Mistake(
                tr("It behaves as if only the first exit in the text counted."),
                _changed(_one_exit, bytes.find),
            ),
            Mistake(
                tr("It behaves as if only the last exit in the text counted."),
                _changed(_one_exit, bytes.rfind),
            ),
        ]
    return mistakes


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


def _key_mistakes(traits: Traits) -> list[Mistake]:
    doors, last = [door_of(key) for key in traits.keys], traits.keys[-1]
    return [
        Mistake(
            tr("It behaves as if no cell could be visited twice. Mark a cell together with the keys held."),
            _forgetful(lambda position: position.cell),
        ),
        Mistake(
            tr("It behaves as if only the number of keys held mattered to a visited cell, not which keys."),
            _forgetful(lambda position: (position.cell, position.keys.bit_count())),
        ),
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
            _in_any_order(_erasing_keys, _whole_state),
        ),
        Mistake(
            tr(
                "It behaves as if only door {door} could open. Is mask & bit compared with 1?",
                door=chr(doors[0]),
            ),
            _changed(swap_tiles, dict.fromkeys(doors[1:], WALL)),
        ),
        Mistake(
            tr("It behaves as if doors needed no key."), _changed(swap_tiles, dict.fromkeys(doors, FLOOR))
        ),
        Mistake(tr("It behaves as if doors never opened."), _changed(swap_tiles, dict.fromkeys(doors, WALL))),
        Mistake(
            tr("It behaves as if the last letter, {key}, were no key and no door.", key=letter_of(last)),
            _changed(swap_tiles, {last: FLOOR, doors[-1]: FLOOR}),
        ),
        Mistake(tr("It counts one step too many, as if the start were a step."), _count_start),
    ]


def _jewel_mistakes(traits: Traits) -> list[Mistake]:
    last = JEWELS[traits.jewels - 1]
    return [
        Mistake(
            tr(
                "It takes only the jewels on a shortest way out, "
                "as if no cell could be visited twice or the first arrival at the exit ended the search."
            ),
            _forgetful(lambda position: position.cell),
        ),
        Mistake(tr("It behaves as if the exit could not be crossed and returned to."), _bent(_stop_at_exit)),
        Mistake(tr("It says “Impossible” when the exit can be reached with a score of 0."), _refuse_zero),
        Mistake(
            tr("It gives jewels their values in reading order, not by letter."), _changed(_value_by_place)
        ),
        Mistake(
            tr("It behaves as if the last letter, {jewel}, were no jewel.", jewel=letter_of(last)),
            _changed(swap_tiles, {last: FLOOR}),
        ),
    ]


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


def _whole_state(position: Position) -> Hashable:
    return position[:3]


def _bit(puzzle: Puzzle, position: Position, kind: range) -> int:
    tile = puzzle.tile_at(position.cell)
    return 1 << kind.index(tile) if tile in kind else 0


def _bent(bend: Bend) -> Prediction:
    return partial(_walk, bend=bend, identity=_whole_state, moves="UDLR")


def _forgetful(identity: Identity) -> Prediction:
    """A search that takes different states for one."""
    return _in_any_order(lambda: lambda puzzle, before, after: after, identity)


def _in_any_order(new_bend: Callable[[], Bend], identity: Identity) -> Prediction:
    """For a mistake that depends on which route gets to a cell first, in which programs differ."""

    def start_unmarked(position: Position) -> Hashable:
        return identity(position) if position.steps else None

    def predict(puzzle: Puzzle) -> Outcome | None:
        outcomes = [
            _walk(puzzle, new_bend(), known_by, moves)
            for known_by, moves in (
                (identity, "UDLR"),
                (identity, "RLDU"),
                (start_unmarked, "DRUL"),
                (start_unmarked, "LURD"),
            )
        ]
        results = {
            (o.score, 0 if puzzle.values else o.steps) if isinstance(o, Solved) else None for o in outcomes
        }
        return outcomes[0] if len(results) == 1 else None

    return predict


def _walk(puzzle: Puzzle, bend: Bend, identity: Identity, moves: str) -> Outcome | None:
    first = rules.first_position(puzzle)
    queue, seen = deque([(first, "")]), {identity(first)}
    best: Outcome = Impossible()
    while queue:
        position, route = queue.popleft()
        if not rules.within_limit(puzzle, position.steps):
            break
        if rules.meets_goal(puzzle, position):
            if not puzzle.values:
                return Solved(route)
            if not isinstance(best, Solved) or rules.score(puzzle, position) > best.score:
                best = Solved(route, rules.score(puzzle, position))
        if len(seen) > MAX_STATES:
            return None
        for move in moves:
            with suppress(rules.IllegalMove):
                after = bend(puzzle, position, rules.step(puzzle, position, move))
                if after and identity(after) not in seen:
                    seen.add(identity(after))
                    queue.append((after, route + move))
    return best
