from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.model import rules
from solver.model.puzzle import Cell, Goal
from solver.model.route import Route
from tests.support.boards import board, puzzles


@pytest.mark.parametrize(
    ("move", "reason"), [("U", "off the board"), ("D", "wall"), ("R", "door A needs key a"), ("x", "“x”")]
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(rules.IllegalMove, match=reason):
        list(rules.replay(board("@A *a"), move))


def test_a_key_opens_every_door_and_a_jewel_counts_once():
    puzzle = board("@aA0A0^", values=[7])
    *_, end = rules.replay(puzzle, "RRRRRR")
    assert rules.meets_goal(puzzle, end)
    assert rules.score(puzzle, end) == 7


def test_the_keys_goal_wants_every_letter():
    puzzle = board("a@b^", goal=Goal.KEYS)
    assert [rules.meets_goal(puzzle, at) for at in rules.replay(puzzle, "LRR")] == [False] * 3 + [True]


def test_legs_end_at_pickups():
    route = Route(board("a@Aa0^", values=[1]), "LRRRRR")
    assert route.legs == [(0, 1), (1, 5), (5, 6)]
    assert [event.after.cell for event in route.events] == [Cell(0, 0), Cell(0, 2), Cell(0, 4)]


@given(puzzles(), st.text("UDLR", max_size=60))
def test_a_route_agrees_with_its_replay(puzzle, tries):
    positions, moves = [rules.first_position(puzzle)], ""
    for move in tries:
        try:
            positions.append(rules.step(puzzle, positions[-1], move))
            moves += move
        except rules.IllegalMove:
            continue
    route = Route(puzzle, moves)
    assert [route.position_at(steps) for steps in range(route.steps + 1)] == positions


def test_a_digit_picks_a_walker_and_the_keys_are_shared():
    puzzle = board("a@*@Ab", goal=Goal.KEYS)
    *_, end = rules.replay(puzzle, "1L2RR")
    assert (end.cells, end.steps, rules.meets_goal(puzzle, end)) == (((0, 0), (0, 5)), 3, True)
    with pytest.raises(rules.IllegalMove, match="there is no walker 3"):
        list(rules.replay(puzzle, "3"))


@given(puzzles(goals=tuple(Goal), walkers=4), st.text("UDLR1234", max_size=60))
def test_a_route_passes_through_the_same_positions_as_the_rules(puzzle, tries):
    moves, position = "", rules.first_position(puzzle)
    for move in tries:
        with suppress(rules.IllegalMove):
            position, moves = rules.step(puzzle, position, move), moves + move
    route, replayed = Route(puzzle, moves), list(rules.replay(puzzle, moves))
    assert route.end == position
    assert route.position_at(0).cells == replayed[0].cells
    assert [route.position_at(steps) for steps in range(1, route.steps + 1)] == replayed[1:]
