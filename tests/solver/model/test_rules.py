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
