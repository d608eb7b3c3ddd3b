from solver.model.puzzle import Goal
from solver.model.route import Route
from solver.walking.itinerary import Itinerary, inventory
from tests.support.boards import board

ROUTE = Route(board("c@C0.^ a*1***", values=[30, 4], max_steps=10), "LRRRRR")


def test_each_line_has_its_step_score_spare_steps_and_leg():
    assert [(line.text, *line[3:]) for line in Itinerary(ROUTE)] == [
        ("Start", 0, 0, 10, 0),
        ("Key c", 1, 0, 9, 0),
        ("Door C", 3, 0, 7, 1),
        ("Jewel A", 4, 30, 6, 1),
        ("Exit", 6, 30, 4, 2),
    ]
    assert Itinerary(ROUTE).summary() == "6 steps · score 30 · 4 to spare"


def test_the_keys_goal_ends_on_the_last_key():
    itinerary = Itinerary(Route(board("@a^", goal=Goal.KEYS), "R"))
    assert [line.text for line in itinerary] == ["Start", "Key a"]
    assert itinerary.summary() == "1 step"


def test_the_inventory_is_also_a_bitmask():
    assert inventory(ROUTE.puzzle, ROUTE.position_at(0))[0] == "Keys: none (0b000 = 0)"
    assert inventory(ROUTE.puzzle, ROUTE.position_at(4)) == [
        "Keys: c (0b100 = 4)",
        "Jewels: A (0b01 = 1), score 30",
    ]
