from collections import Counter, defaultdict
from contextlib import suppress
from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from editor.painting.lanes import Lanes
from solver.model import rules
from solver.model.outcome import Solved
from solver.model.puzzle import Goal
from solver.model.route import Route
from solver.search import solve
from tests.support.boards import board, puzzles


def corners(lanes):
    return lanes.cells + lanes.shifts / (lanes.widest + 1)


def lanes_by_edge(lanes):
    """For each pair of neighbouring cells, the lane of every step between them, in the order of the walk."""
    found = defaultdict(list)
    for corner in range(len(lanes.steps) - 1):
        for step in range(lanes.steps[corner], lanes.steps[corner + 1]):
            across = int(lanes.route.moves[step] in "LR")
            edge = frozenset(lanes.route.places[step : step + 2].tolist())
            found[edge].append(float(lanes.shifts[corner, across]))
    return found


@given(puzzles(side=8, keys=5, jewels=4))
def test_a_best_route_is_one_square_line_that_never_shares_a_lane(puzzle):
    outcome = solve(puzzle)
    if isinstance(outcome, Solved):
        lanes = Lanes(Route(puzzle, outcome.moves))
        assert (np.diff(corners(lanes), axis=0) == 0).any(axis=1).all()
        by_edge = lanes_by_edge(lanes).values()
        assert sum(map(len, by_edge)) == outcome.steps
        assert all(len(set(used)) == len(used) for used in by_edge)


@given(puzzles(goals=[Goal.KEYS], walkers=4), st.text("UDLR1234", max_size=60))
def test_the_lines_of_several_walkers_cover_their_steps_and_never_join(puzzle, tried):
    position, moves, taken = rules.first_position(puzzle), "", Counter()
    for move in tried:
        with suppress(rules.IllegalMove):
            before, position = position, rules.step(puzzle, position, move)
            moves += move
            taken[before.cell[::-1], position.cell[::-1]] += move in rules.MOVES
    lanes, drawn = Lanes(Route(puzzle, moves)), Counter()
    for first in lanes.segments_in(range(puzzle.rows), range(puzzle.columns), 1000):
        one, other = lanes.cells[first : first + 2]
        line = [tuple(one + np.sign(other - one) * n) for n in range(np.abs(other - one).sum() + 1)]
        drawn.update(pairwise(line))
    assert drawn == taken


def test_a_route_that_is_alone_runs_down_the_middle():
    assert not Lanes(Route(board("@.a **. ^.."), "RRDDLL")).shifts.any()


def test_a_corridor_walked_five_times_has_five_centred_lanes_and_keeps_right():
    lanes = Lanes(Route(board("db@.ace"), "RR" + "LLL" + "RRRR" + "LLLLL" + "RRRRRR"))
    assert lanes_by_edge(lanes)[frozenset({2, 3})] == [0, -1, 1, -2, 2]


def test_pacing_up_and_down_takes_two_lanes():
    assert Lanes(Route(board("@.."), "RRLL" * 500)).widest == 2


def test_only_segments_in_sight_are_found_and_too_many_are_refused():
    side = 101
    stairs = Lanes(Route(board(" ".join(["@" + "." * (side - 1)] + ["." * side] * (side - 1))), "RD" * 100))
    assert stairs.segments_in(range(32, 33), range(side), 10).tolist() == [63, 64, 65]
    assert stairs.segments_in(range(10), range(50, 60), 10).tolist() == []
    assert stairs.segments_in(range(side), range(side), 10) is None
