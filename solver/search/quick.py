"""The short searches that settle most puzzles, run on many puzzles in one call.

For an easy puzzle a call from Python would cost more than the search. `choose` says which search runs when.
"""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solver.model.outcome import Impossible, Outcome, Solved
from solver.model.puzzle import Puzzle
from solver.search import cells, memory, subsets
from solver.search.compiled import GAVE_UP, NO_ROUTE, Array, count_bits, helper, kernel
from solver.search.survey import (
    COLUMNS,
    ROWS,
    VALUE_COUNT,
    VALUES,
    Board,
    Ground,
    Packed,
    board_of,
    look,
    new_ground,
    pack,
    padded_size,
)
from solver.support.watch import Watch

FEW_ITEMS = 12
_FEW_LANDMARKS = 3 * FEW_ITEMS + 1
_SPARE_STATES, _STATES_PER_DOOR, _MOST_DOORS = 2000, 100, 400

_SURVEY, _SUBSETS, _CELLS = range(3)
_NAMES = ("survey", subsets.NAME, cells.NAME)
_NO_ROUTES = tuple(map(Impossible, _NAMES))

_KEPT_SIZE = 12_000
"""A thread keeps its arrays for boards up to this size. Making new ones would take longer than the search."""
_BYTES_PER_CELL = 200
"""What a larger board's arrays come to."""

_compiled_board_of = helper(board_of)


class _Workspace(NamedTuple):
    ground: Ground
    words: Array
    states: Array
    """The same memory as `words`, since one search runs at a time."""
    moves: Array
    """Twice as long as any route can be. Routes are added until it is half full."""


def _workspace(size: int) -> _Workspace:
    states = 2 * size + _SPARE_STATES + _STATES_PER_DOOR * _MOST_DOORS
    table = subsets.words_needed(size, _FEW_LANDMARKS, FEW_ITEMS)
    words = np.empty(max(table, states * cells.STATE.itemsize // 4), np.int32)
    moves = np.empty(2 * max(states, size * (FEW_ITEMS + 1)), np.uint8)
    return _Workspace(new_ground(size), words, np.frombuffer(words, cells.STATE, states), moves)


class _Kept(threading.local):
    def __init__(self) -> None:
        self.workspace = _workspace(_KEPT_SIZE)


_kept = _Kept()


def settle(puzzles: Sequence[Puzzle], watch: Watch) -> list[Outcome | None]:
    """None for each puzzle that needs a longer search. Raises `Cancelled`."""
    size = padded_size(max([each.rows for each in puzzles]), max([each.columns for each in puzzles]))
    if size <= _KEPT_SIZE:
        return _settle_in(_kept.workspace, puzzles, watch)
    settled = memory.within(
        _BYTES_PER_CELL * size, lambda *_: _settle_in(_workspace(size), puzzles, watch), None, watch
    )
    return settled or [None] * len(puzzles)


def _settle_in(workspace: _Workspace, puzzles: Sequence[Puzzle], watch: Watch) -> list[Outcome | None]:
    outcomes: list[Outcome | None] = []
    results, (ground, words, states, moves) = np.empty((len(puzzles), 3), np.int64), workspace
    while len(outcomes) < len(puzzles):
        # Apart, because numba takes some microseconds to find the type of a named tuple.
        done, length = _settle(
            *pack(puzzles[len(outcomes) :]), *ground, words, states, moves, results, watch.flags
        )
        watch.check()
        routes, end = moves[:length].tobytes().decode(), 0
        for search, steps, score in results[:done].tolist():
            if steps >= 0:
                outcomes.append(Solved(routes[end : (end := end + steps)], score, _NAMES[search]))
            else:
                outcomes.append(_NO_ROUTES[search] if steps == NO_ROUTE else None)
    return outcomes


@kernel
def _settle(
    numbers: Array,
    drawn: Array,
    tiles: Array,
    places: Array,
    scratch: Array,
    words: Array,
    states: Array,
    moves: Array,
    results: Array,
    flags: Array,
) -> tuple[int, int]:
    """Gives each puzzle a row of `results`: its search, steps and score. Returns the rows and moves made."""
    ground, done, length = Ground(tiles, places, scratch), 0, 0
    while len(numbers) and 2 * length <= len(moves):
        packed = Packed(numbers, drawn)
        findings = look(packed, ground)
        search, steps, score = _SURVEY, NO_ROUTE, 0
        if findings.walkers > 1 and findings.landmarks:
            steps = GAVE_UP
        elif findings.landmarks:
            board = _compiled_board_of(packed, ground, findings)
            items = count_bits(board.items)
            if not board.doors and 0 < items <= FEW_ITEMS and findings.landmarks <= 3 * items + 1:
                search = _SUBSETS
                steps, score = subsets.best_route(board, words, moves[length:], flags)
            else:
                search = _CELLS
                steps, score = cells.best_route(
                    board, states[: _short_try(board)], words[:0], moves[length:], flags
                )
        results[done, 0], results[done, 1], results[done, 2] = search, steps, score
        done, length = done + 1, length + max(steps, 0)
        numbers, drawn = numbers[VALUES + numbers[VALUE_COUNT] :], drawn[numbers[ROWS] * numbers[COLUMNS] :]
    return done, length


@helper
def _short_try(board: Board) -> int:
    """In states, roughly what it would cost to begin the landmark search, which every door adds to."""
    if count_bits(board.required) > FEW_ITEMS:
        return 100  # Its estimate says nothing about collecting keys.
    return 2 * len(board.tiles) + _SPARE_STATES + _STATES_PER_DOOR * min(board.doors, _MOST_DOORS)
