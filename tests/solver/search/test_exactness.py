import random
from functools import cache, partial
from itertools import groupby, pairwise
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings

from solver.model.outcome import Impossible
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Goal, Puzzle
from solver.search import reachable, solve
from solver.search.survey import survey
from solver.support.watch import Watch
from tests import exhaustive
from tests.benchmarks import shapes
from tests.solver.search.searches import (
    FOR_ANY_WALKERS,
    SEARCHES,
    answer,
    random_puzzle,
    replayed,
    without_doors,
)
from tests.support.boards import board, puzzles

every_search = pytest.mark.parametrize("search", SEARCHES)
best = cache(exhaustive.best)


def suited(puzzle, search):
    return without_doors(puzzle) if search == "subsets" else puzzle


@pytest.mark.kernels
@every_search
@settings(max_examples=150)
@given(puzzle=puzzles(goals=tuple(Goal)))
def test_agrees_with_the_exhaustive_search_on_any_mix_of_tiles(search, puzzle):
    puzzle = suited(puzzle, search)
    assert answer(puzzle, search) == best(puzzle)


@pytest.mark.kernels
@every_search
def test_agrees_with_the_exhaustive_search_in_mazes_with_loops(search):
    rng = random.Random(1)
    for _ in range(200):
        puzzle = suited(random_puzzle(rng, rng.randint(5, 9), rng.randint(2, 6)), search)
        assert answer(puzzle, search) == best(puzzle), puzzle


@pytest.mark.kernels
@pytest.mark.parametrize("walkers", [2, 3, 4])
@pytest.mark.parametrize("search", FOR_ANY_WALKERS)
def test_agrees_with_the_exhaustive_search_on_several_walkers(search, walkers):
    for puzzle in crowds(walkers):
        assert answer(puzzle, search) == best(puzzle), puzzle


@cache
def crowds(walkers):
    """Every other one has a wall down the middle, so that its walkers depend on each other's keys."""
    rng, found = random.Random(walkers), []
    while len(found) < 40:
        puzzle = random_puzzle(rng, {2: 5, 3: 4, 4: 3}[walkers], rng.randint(2, 7 - walkers), walkers)
        if len(found) % 2:
            puzzle = puzzle.with_grid(np.insert(puzzle.grid, puzzle.columns // 2, WALL, axis=1))
        if survey(puzzle) and len(puzzle.tiles) - puzzle.tiles.count(WALL) <= {2: 22, 3: 14, 4: 11}[walkers]:
            found.append(puzzle)
    return found


@pytest.mark.parametrize("search", FOR_ANY_WALKERS)
def test_walkers_wait_for_each_others_keys(search):
    """Alone, each would first take its nearer key, for 14 steps. But that one is behind the other's door."""
    puzzle = board("aD@...b ******* cB@...d", goal=Goal.KEYS)
    assert answer(puzzle, search) == best(puzzle) == (0, 18)


@pytest.mark.kernels
@pytest.mark.parametrize("search", [name for name in FOR_ANY_WALKERS if name != "rule"])
def test_every_route_so_far_replays_and_no_bound_is_beaten(search):
    rng, routes, bounds = random.Random(4), 0, 0
    alone = [random_puzzle(rng, rng.randint(9, 15), rng.randint(6, 9)) for _ in range(80)]
    for puzzle in [*alone, *crowds(2)]:
        told, solve_plainly = [], best if len(puzzle.starts) > 1 else partial(answer, search="cells")
        final = answer(puzzle, search, told.append)
        assert final == solve_plainly(puzzle)
        shortest = solve_plainly(puzzle._replace(max_steps=None, values=(0,) * len(JEWELS)))
        merits = [
            (score, -steps) for score, steps in (replayed(puzzle, each.best) for each in told if each.best)
        ]
        assert merits == sorted(merits)
        for before, after in pairwise(each.bound for each in told):
            assert after.score <= before.score and after.steps >= before.steps
        if told:
            assert told[-1].bound.steps <= shortest[1]
            assert not final or told[-1].bound.score >= final[0]
            routes, bounds = routes + len(set(merits)), bounds + (told[-1].bound != told[0].bound)
    assert routes > 10 and bounds > 10


@pytest.mark.parametrize("search", [name for name in SEARCHES if name != "cells"])
def test_agrees_with_the_search_over_cells_on_boards_too_large_to_exhaust(search):
    rng = random.Random(2)
    for _ in range(100):
        puzzle = suited(random_puzzle(rng, rng.randint(11, 19), rng.randint(7, 10)), search)
        assert answer(puzzle, search) == answer(puzzle, "cells"), puzzle


@every_search
@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (board("@^", max_steps=1), (0, 1)),
        (board("@^", max_steps=0), None),
        (board("@", goal=Goal.KEYS, max_steps=0), (0, 0)),
        (board("@", goal=Goal.KEYS, max_steps=-1), None),
        (board("@^0", [7], max_steps=3), (7, 3)),
        (board("@^0", [7], max_steps=2), (0, 1)),
        (board("@^0", [0]), (0, 1)),
        (board("0.@0^", [7]), (7, 2)),
        (board("^..@.^"), (0, 2)),
        (board("a..@.ab", goal=Goal.KEYS), (0, 3)),
        (board("0@a", [5], goal=Goal.KEYS), (5, 3)),
        (board("@a*b", goal=Goal.KEYS), None),
        (board("@", goal=Goal.KEYS_THEN_START), (0, 0)),
        (board("a.@b", goal=Goal.KEYS_THEN_START), (0, 6)),
        (board("@^.a", goal=Goal.KEYS_THEN_EXIT), (0, 5)),
        (board("0.@^1", [10**15, 10**15 - 1], max_steps=5), (10**15, 5)),
        (board("0.@^1", [10**15, 10**15], max_steps=2**32 + 1), (2 * 10**15, 7)),
    ],
)
def test_edges_of_the_rules(search, puzzle, expected):
    assert answer(puzzle, search) == expected


@pytest.mark.parametrize("search", [name for name in SEARCHES if name != "subsets"])
@pytest.mark.parametrize(
    ("text", "steps"), [("a@A^ *.*. *.*. *...", 4), ("a...@A^ ****.*. ****.*. ****...", 8)]
)
def test_takes_the_shorter_of_a_door_and_the_way_round_it(search, text, steps):
    assert answer(board(text), search) == (0, steps)


@every_search
def test_crosses_open_floor_without_staircases(search):
    puzzle = board(".......0 ........ ........ ........ @....... ^*******", [1])
    moves = SEARCHES[search](puzzle, survey(puzzle), lambda _: None).moves
    assert len(moves) == 23
    assert len(list(groupby(moves))) <= 5


def test_adds_up_26_of_the_largest_values():
    puzzle = Puzzle(1, 28, bytes([START, *JEWELS, EXIT]), (10**15,) * 26, 10**15)
    assert answer(puzzle) == (26 * 10**15, 27)


@pytest.mark.parametrize("search", ["plans", "score"])
def test_keys_whose_doors_no_route_wants_are_not_searched(search):
    """Each exit is behind six doors. Trying the other 14 keys as well would take millions of states."""
    puzzle, states = shapes.sealed(random.Random(1)), []
    puzzle = shapes.scatter(puzzle, [JEWELS[0]], random.Random(1))._replace(values=(1,))
    with patch.object(Watch, "check", lambda watch: states.append(watch.states)):
        assert answer(puzzle, search)
    assert 0 < max(states) < 100_000


LARGE = {
    "vault": lambda rng: shapes.unlimited("escape-vault", 50, 26, rng),
    "repeated": shapes.repeated_vault,
    "jewels": lambda rng: shapes.family("jewels-maze", 50, 26, rng),
    "both": lambda rng: shapes.mixed("escape-crowded", 50, 10, rng),
    "quadrants": lambda rng: shapes.quadrants(8, rng),
    "rooms": lambda rng: shapes.rooms(50, 4, 20, rng),
    "wide": lambda rng: shapes.add_jewels(shapes.field(30, 1000, 0.2, rng), 10, rng),
}


@pytest.mark.parametrize("shape", LARGE)
def test_a_large_board_agrees_with_its_rotations_and_its_mirror(shape):
    rng, solved = random.Random(shape), 0
    while solved < 2:
        puzzle = LARGE[shape](rng)
        grids = [puzzle.grid.T, *(np.rot90(puzzle.grid, turns) for turns in range(4))]
        answers = {answer(puzzle.with_grid(grid)) for grid in grids}
        assert len(answers) == 1
        solved += answers != {None}


@given(puzzles())
def test_reachable_is_where_the_exhaustive_search_goes(puzzle):
    visited = {cell for (cell,), _ in exhaustive.states(puzzle._replace(max_steps=None))}
    assert set(map(tuple, np.argwhere(reachable(puzzle)).tolist())) == visited


def test_what_cannot_matter_is_not_searched():
    """Keys that open nothing, and jewels behind doors that have no key."""
    grid = np.full((300, 300), FLOOR, np.uint8)
    grid[0, 0], grid[100, 1:25], grid[200], grid[250, :26] = START, KEYS[:24], DOORS[25], JEWELS
    grid[299, 299] = EXIT
    puzzle, watch = Puzzle(300, 300, grid.tobytes(), (1,) * 26), Watch()
    assert solve(puzzle, watch) == Impossible()
    assert watch.states == 0
    grid[199, 299] = EXIT
    assert solve(puzzle.with_grid(grid), watch).steps == 498
    assert watch.states < 1000
