from hypothesis import assume, given

from solver.formats import KEYMAZE
from solver.model.outcome import Solved
from solver.model.puzzle import Goal
from solver.model.route import Route
from solver.search import solve
from solver.walking.route_text import route_text
from tests.support.boards import board, puzzles


def text(puzzle, moves, targets=False):
    return route_text(Route(puzzle, moves), KEYMAZE.draw(puzzle), targets)


def test_each_walker_has_its_own_arrows_and_legs():
    lines = text(board("@.a*bA@", goal=Goal.KEYS), "1RR2LL")
    assert lines[0].replace(" ", "") == "@>+>a*b<A<@"
    assert lines[2:6] == [
        "1. Walker 1: Key a at row 1, column 3 (Steps 1 to 2)",
        "   RR",
        "2. Walker 2: Key b at row 1, column 5 (Steps 3 to 4)",
        "   LL",
    ]
    assert lines[-1] == "   1RR2LL"


def test_a_round_trip_ends_at_the_start():
    assert [line for line in text(board("@a", goal=Goal.KEYS_THEN_START), "RL", True) if "row" in line] == [
        "1. Target a at row 1, column 2 (Step 1)",
        "2. Start at row 1, column 1 (Step 2)",
    ]


@given(puzzles(side=4, goals=list(Goal), walkers=3))
def test_every_step_of_a_best_route_has_one_arrow(puzzle):
    best = solve(puzzle)
    assume(isinstance(best, Solved))
    drawn = "".join(line for line in text(puzzle, best.moves) if not any(map(str.isdigit, line)))
    assert [drawn.count(arrow) for arrow in "<>"] == [best.moves.count(move) for move in "LR"]
