from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solver.model import rules
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import Cell, Goal
from solver.model.route import Route
from solver.search import solve
from solver.support.watch import Watch
from solver.walking import hints, play
from solver.walking.pasted_moves import follow, read_moves
from solver.walking.play import Walk
from tests import exhaustive
from tests.support.boards import board, puzzles


def any_puzzles(side=4):
    return puzzles(side=side, goals=[*Goal, Goal.KEYS], walkers=3)


def wander(puzzle, tries):
    walk = Walk(Route(puzzle, ""))
    for move in tries:
        with suppress(rules.IllegalMove):
            if move == "z":
                walk.undo()
            elif move in rules.WALKERS:
                walk.pick(rules.WALKERS[move])
            else:
                walk.move(move)
    return walk


def best_ending(puzzle, position):
    """(score, steps) by trying everything from here."""
    seen, frontier, ends = set(), [position], []
    while frontier and rules.within_limit(puzzle, frontier[0].steps):
        ends += [(rules.score(puzzle, at), at.steps) for at in frontier if rules.meets_goal(puzzle, at)]
        before, frontier = frontier, []
        for after in (after for at in before for after in rules.legal_steps(puzzle, at)):
            if (state := (*sorted(after.cells), after.keys, after.jewels)) not in seen:
                seen.add(state)
                frontier.append(after)
    return max(ends, key=lambda end: (end[0], -end[1]), default=None)


@given(any_puzzles(), st.text("UDLRz123", min_size=10, max_size=60))
def test_a_walk_with_undo_ends_where_its_moves_do(puzzle, tries):
    walk = wander(puzzle, tries)
    positions = list(rules.replay(puzzle, walk.moves))
    resumed = Walk(Route(puzzle, walk.moves))
    for position in reversed(positions):
        assert len({(at.cells, *at[1:4]) for at in (walk.position, resumed.position, position)}) == 1
        walk.undo()
        resumed.undo()
        assert not position.steps or walk.position.walker == position.walker
    assert walk.moves == ""


@settings(max_examples=400)
@given(any_puzzles(side=3) | puzzles(side=4, goals=list(Goal)), st.text("UDLR123", min_size=3, max_size=14))
def test_the_hint_is_the_best_way_on(puzzle, tries):
    walk = wander(puzzle, tries)
    rest, expected = hints.best_from(puzzle, walk.position, Watch()), best_ending(puzzle, walk.position)
    assume(not isinstance(rest, Unfinished))
    if expected is None:
        assert rest == Impossible()
    else:
        *_, end = rules.replay(puzzle, walk.moves + rest.moves)
        assert rules.meets_goal(puzzle, end)
        assert (rules.score(puzzle, end), end.steps) == (rest.score, end.steps) == expected


@given(any_puzzles())
def test_following_the_first_hint_gives_the_exhaustive_search_s_answer(puzzle):
    walk, best = wander(puzzle, ""), exhaustive.best(puzzle)
    assume(best)
    hint = hints.hint(puzzle, walk.position, Watch())
    while hint.moves:
        if hint.moves[0] in rules.WALKERS:
            walk.pick(rules.WALKERS[hint.moves[0]])
        move = hint.moves.lstrip("1234")[0]
        hint = hint.after(walk.position, move)
        walk.move(move)
    assert rules.meets_goal(puzzle, walk.position)
    assert (rules.score(puzzle, walk.position), walk.position.steps) == best


def test_two_walkers_on_one_cell_can_part_again():
    puzzle = board("a.@@.b", goal=Goal.KEYS)
    assert hints.best_from(puzzle, wander(puzzle, "2L").position, Watch()).steps == 5


def test_a_hint_that_is_not_proved_is_not_called_the_best(monkeypatch):
    monkeypatch.setattr(hints, "solve", lambda *_, **__: Unfinished(best=Solved("LRRR")))
    hint = hints.hint(board(".@.^"), rules.first_position(board(".@.^")), Watch())
    assert hint.text == "Go left. This way takes 4 steps; there may be a better one."


@pytest.mark.parametrize(("moves", "way"), [("", "DRRU"), ("LR", "RR")])
def test_the_way_to_a_cell_takes_only_doors_that_are_open(moves, way):
    puzzle = board("a@A. *...")
    assert hints.way_to(puzzle, wander(puzzle, moves).position, Cell(0, 3), Watch()) == way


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
        (board("@a^", goal=Goal.KEYS_THEN_START), "RR", "Go left. The best way from here takes 2 steps."),
        (board("*@. @.. .*a", goal=Goal.KEYS), "1DL2RR", "Walker 2: Go down."),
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
@given(any_puzzles(), st.text("UDLR123", max_size=30), st.text("UDLR1234x错", max_size=8))
def test_following_stops_where_the_rules_do(puzzle, tries, tail):
    moves, position, legal, reason = (
        wander(puzzle, tries).moves + tail,
        rules.first_position(puzzle),
        "",
        None,
    )
    try:
        for move in moves:
            position = rules.step(puzzle, position, move)
            legal += move
    except rules.IllegalMove as illegal:
        reason = str(illegal)
    route, fault = follow(puzzle, moves)
    assert (route.moves, route.end) == (legal, position)
    assert fault is None if reason is None else reason in fault.text


def test_a_walker_s_digit_is_no_move():
    fault = follow(board("@.a*bA@", goal=Goal.KEYS), read_moves("1: R\n２: L")).fault
    assert fault.text == "Move 2 (L), from row 1, column 7, is illegal: door A needs key a."


def test_the_first_illegal_move_is_pointed_at():
    assert follow(board("@.A^"), "RRR").fault == (
        "Move 2 (R), from row 1, column 2, is illegal: door A needs key a.",
        Cell(0, 2),
    )
