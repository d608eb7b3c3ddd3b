from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.model import rules
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import Cell
from solver.model.route import Route
from solver.search import solve
from solver.support.watch import Watch
from solver.walking import hints, play
from solver.walking.pasted_moves import follow, read_moves
from solver.walking.play import Walk
from tests.support.boards import board, puzzles


def wander(puzzle, tries):
    walk = Walk(Route(puzzle, ""))
    for move in tries:
        with suppress(rules.IllegalMove):
            walk.undo() if move == "z" else walk.move(move)
    return walk


def best_ending(puzzle, position):
    """(score, steps) by trying everything from here."""
    seen, frontier, ends = set(), [position], []
    while frontier and rules.within_limit(puzzle, frontier[0].steps):
        ends += [(rules.score(puzzle, at), at.steps) for at in frontier if rules.meets_goal(puzzle, at)]
        before, frontier = frontier, []
        for at, move in ((at, move) for at in before for move in rules.MOVES):
            with suppress(rules.IllegalMove):
                if (after := rules.step(puzzle, at, move))[:3] not in seen:
                    seen.add(after[:3])
                    frontier.append(after)
    return max(ends, key=lambda end: (end[0], -end[1]), default=None)


@given(puzzles(side=4), st.text("UDLRz", min_size=10, max_size=60))
def test_a_walk_with_undo_ends_where_its_moves_do(puzzle, tries):
    walk = wander(puzzle, tries)
    positions = list(rules.replay(puzzle, walk.moves))
    resumed = Walk(Route(puzzle, walk.moves))
    for position in reversed(positions):
        assert walk.position == resumed.position == position
        walk.undo()
        resumed.undo()


@settings(max_examples=500)
@given(puzzles(side=4), st.text("UDLR", min_size=3, max_size=12))
def test_the_hint_is_the_best_way_on(puzzle, tries):
    walk = wander(puzzle, tries)
    rest, expected = hints.best_from(puzzle, walk.position, Watch()), best_ending(puzzle, walk.position)
    if expected is None:
        assert rest == Impossible()
    else:
        *_, end = rules.replay(puzzle, walk.moves + rest.moves)
        assert rules.meets_goal(puzzle, end)
        assert (rules.score(puzzle, end), end.steps) == (rest.score, end.steps) == expected


def test_a_hint_on_the_exit_can_come_back_to_it():
    puzzle = board("@^.0", values=[5], max_steps=5)
    assert hints.best_from(puzzle, wander(puzzle, "R").position, Watch()) == Solved("RRLL", 5)


@pytest.mark.parametrize(
    ("puzzle", "moves", "text"),
    [
        (board(".@.^"), "L", "Go right. The best way from here takes 3 steps."),
        (board(".@.^", max_steps=3), "L", "Too late: from here the goal is 3 steps away"),
        (board(".@.^", max_steps=3), "LRRR", "Too late"),
        (board(".@*^", max_steps=3), "L", "cannot be met, from here or from the start"),
        (board("@^"), "R", "Stop here"),
    ],
)
def test_a_hint_says_how_things_stand(puzzle, moves, text):
    assert text in hints.hint(puzzle, wander(puzzle, moves).position, Watch()).text


@pytest.mark.parametrize(
    ("puzzle", "moves", "text"),
    [
        (board(".@^"), "LRR", "You took 3 steps; the best is 1."),
        (board(".@^"), "R", "You took 1 step, and no route is shorter."),
        (board(".@^", max_steps=2), "LRR", "You took 3 steps, which is over the limit; the best is 1."),
        (board("@^", max_steps=0), "R", "You took 1 step, which is over the limit. No route fits it."),
        (board("0@^", values=[9]), "R", "You scored 0 in 1 step; the best is 9 in 3 steps."),
        (board("0@^", values=[9]), "LRR", "You scored 9 in 3 steps, and no route is better."),
    ],
)
def test_the_end_is_compared_with_the_best(puzzle, moves, text):
    assert play.comparison(puzzle, wander(puzzle, moves).position, solve(puzzle)) == text


@pytest.mark.parametrize(
    "text",
    [
        "RRDLU\r\n",
        "r r, d;l\tu",
        '"RRDLU"',
        "['R', 'R', 'D', 'L', 'U']",
        "→→↓←↑",
        "→ → D L U",
        ">>v<^",
        "R->R->D->L->U",
        "R → R → D → L → U",
        "Right, right, DOWN, left, up.",
        "右，右，下、左、上。",
    ],
)
def test_pasted_moves_are_read_forgivingly(text):
    assert read_moves(text) == "RRDLU"


@settings(max_examples=300)
@given(puzzles(side=4), st.text("UDLR", max_size=30), st.text("UDLRx错", max_size=8))
def test_following_stops_where_the_rules_do(puzzle, tries, tail):
    moves, positions, reason = wander(puzzle, tries).moves + tail, [], None
    try:
        positions.extend(rules.replay(puzzle, moves))
    except rules.IllegalMove as illegal:
        reason = str(illegal)
    route, fault = follow(puzzle, moves)
    assert route.moves == moves[: len(positions) - 1]
    assert fault is None if reason is None else reason in fault.text


def test_the_first_illegal_move_is_pointed_at():
    assert follow(board("@.A^"), "RRR").fault == (
        "Move 2 (R), from row 1, column 2, is illegal: door A needs key a.",
        Cell(0, 2),
    )
