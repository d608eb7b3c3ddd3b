import pytest

from solver.model.puzzle import Goal
from solver.model.route import Route
from solver.walking.itinerary import Itinerary, inventory
from tests.support.boards import board

ROUTE = Route(board("c@C0.^ a*1***", values=[30, 4], max_steps=10), "LRRRRR")


def test_each_line_has_its_step_score_spare_steps_and_leg():
    assert [(line.text, *line[3:7]) for line in Itinerary(ROUTE)] == [
        ("Start", 0, 0, 10, 0),
        ("Key c", 1, 0, 9, 0),
        ("Door C", 3, 0, 7, 1),
        ("Jewel A", 4, 30, 6, 1),
        ("Exit", 6, 30, 4, 2),
    ]


def test_the_keys_goal_ends_on_the_last_key():
    itinerary = Itinerary(Route(board("@a^", goal=Goal.KEYS), "R"))
    assert [line.text for line in itinerary] == ["Start", "Key a"]


@pytest.mark.parametrize(
    ("goal", "moves", "last"),
    [(Goal.KEYS_THEN_EXIT, "RR", "Exit"), (Goal.KEYS_THEN_START, "RL", "Back at the start")],
)
def test_a_keys_then_goal_ends_on_its_tile(goal, moves, last):
    itinerary = Itinerary(Route(board("@a^", goal=goal), moves), targets=True)
    assert [line.text for line in itinerary] == ["Start", "Target a", last]


def test_each_line_says_who_moves_and_pickups_keep_their_numbers_across_turns():
    itinerary = Itinerary(Route(board("@.a*bA.@", goal=Goal.KEYS), "2L1RR2LL"))
    assert [(line.text, line.walker, line.pickup, line.leg) for line in itinerary] == [
        ("Start", 0, None, 0),
        ("Start", 1, None, 0),
        ("Key a", 0, 1, 1),
        ("Door A", 1, None, 2),
        ("Key b", 1, 2, 2),
    ]


def test_the_inventory_is_also_a_bitmask():
    assert inventory(ROUTE.puzzle, ROUTE.position_at(0))[0] == "Keys: none (0b000 = 0)"
    assert inventory(ROUTE.puzzle, ROUTE.position_at(4)) == [
        "Keys: c (0b100 = 4)",
        "Jewels: A (0b01 = 1), score 30",
    ]
