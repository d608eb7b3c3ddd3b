from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given, settings

from solver.model import rules
from solver.model.puzzle import DOORS, JEWELS, KEYS, Goal
from solver.model.variants import lettered, replaced
from solver.walking.lessons import states
from solver.walking.lessons.states import StateLesson
from solver.walking.lessons.subsets import SubsetLesson, has_two_stages
from tests import exhaustive
from tests.support.boards import board, puzzles


def recorded(lesson):
    while not lesson.done:
        lesson.record(1)
    return lesson


def moments(lesson, by_state=False):
    return [lesson.moment(index, by_state) for index in range(lesson.count(by_state))]


def told(lesson, by_state=False):
    return [lesson.narration(moment) for moment in moments(recorded(lesson), by_state)]


def state(position):
    held = [*lettered(KEYS, position.keys), *lettered(JEWELS, position.jewels)]
    return position.cells, frozenset(held)


@settings(max_examples=200)
@given(puzzles(side=4, keys=2, jewels=2, goals=list(Goal), walkers=2))
def test_the_states_and_the_traced_route_are_those_of_the_exhaustive_search(puzzle):
    lesson, best, expected = recorded(StateLesson(puzzle)), exhaustive.best(puzzle), exhaustive.states(puzzle)
    positions = [lesson.spread.position(number) for number in range(len(lesson.spread))]
    found = {state(position): position.steps for position in positions}
    assert len(found) == len(positions)
    assert found.items() <= expected.items()
    assert all(each in found for each, steps in expected.items() if not best or steps < best[1])
    if best is None:
        assert "impossible" in told(lesson)[-1]
        return
    route = [positions[number] for number in lesson.trace.states]
    assert (rules.score(puzzle, route[-1]), len(route) - 1) == best
    assert rules.meets_goal(puzzle, route[-1])
    assert all(after in rules.legal_steps(puzzle, before) for before, after in pairwise(route))
    assert lesson.is_last(moments(lesson)[-1])


@settings(max_examples=60)
@given(puzzles(side=4, jewels=0))
def test_the_queue_is_first_in_first_out_and_holds_one_whole_distance_at_a_time(puzzle):
    lesson = recorded(StateLesson(puzzle))
    spread, queue = lesson.spread, []
    for now in (lesson.snapshot(moment) for moment in moments(lesson, True) if not moment.part):
        assert now.current == (queue.pop(0) if queue else None)
        assert all(spread.parents[fresh] == now.taken - 1 for fresh in now.fresh)
        queue += now.fresh
        assert queue == list(now.queue)
    *whole, _ = (lesson.snapshot(moment) for moment in moments(lesson) if not moment.part)
    assert [now.queue for now in whole] == [spread.at_distance(steps) for steps in range(len(whole))]


def test_each_key_set_has_its_own_distances():
    spread = recorded(StateLesson(board("a.@A^"))).spread
    assert np.array_equal(spread.distances(0, len(spread)), [[-1, 1, 0, -1, -1]])
    assert np.array_equal(spread.distances(1, len(spread)), [[2, 3, 4, 5, 6]])
    assert np.array_equal(spread.distances(1, 4), [[2, 3, -1, -1, -1]])


@pytest.mark.parametrize(
    "make",
    [lambda: StateLesson(board("a.@A^ b*.B.")), lambda: SubsetLesson(board("0.@.^ 1*...", values=[1, 2]))],
)
@pytest.mark.parametrize("by_state", [False, True])
def test_a_moment_that_is_offered_early_never_changes(make, by_state):
    lesson, whole = make(), recorded(make())
    expected = [(moment, whole.census(moment)) for moment in moments(whole, by_state)]
    while not lesson.done:
        lesson.record(0)
        early = [(moment, lesson.census(moment)) for moment in moments(lesson, by_state)]
        assert early
        assert early == expected[: len(early)]


def test_the_narration_names_the_link_and_the_second_visit():
    assert told(StateLesson(board("a@A^"))) == [
        "The queue begins with one state, at distance 0.",
        "Distance 0 leaves the queue, and adds 1 at distance 1. Key a leads to the board of {a}.",
        "Distance 1 leaves the queue, and adds 1 at distance 2. "
        "(1, 2) is visited again, now holding {a}: that is a new state.",
        "Distance 2 leaves the queue, and adds 1 at distance 3.",
        "Distance 3 leaves the queue, and adds 1 at distance 4. "
        "The goal is met. States come nearest first, so no route is shorter.",
        "Each state remembers the one that it came from, so the route is followed back from the goal.",
        "The route takes 4 steps, and none is shorter. "
        "With only the cell in “visited”, this search would call the puzzle impossible.",
    ]


@pytest.mark.parametrize(
    ("puzzle", "phrase"),
    [
        (board("a@A^"), "would call the puzzle impossible"),
        (board("a@A^ *.*. *.*. *..."), "would answer 8"),
        (board("@aA^"), "happens to give the same answer"),
        (board("@.*^"), "The queue is empty"),
        (board("@..^", max_steps=2), "The limit allows no further step"),
        (board("@^", max_steps=-1), "The limit allows no further step"),
        (board("@", goal=Goal.KEYS), "The route takes 0 steps"),
        (board("0@aA^", values=[7]), "scores 7 in 5 steps"),
    ],
)
def test_the_ending_says_what_was_found(puzzle, phrase):
    assert phrase in told(StateLesson(puzzle))[-1]


def test_a_search_that_is_cut_short_gives_no_answer(monkeypatch):
    monkeypatch.setattr(states, "MOST_STATES", 4)
    lesson = StateLesson(board("^@...0", values=[1]))
    assert told(lesson)[-1] == "The search would go on, but only its first 4 states are shown."
    assert lesson.trace is None


@settings(max_examples=200)
@given(puzzles(side=5, keys=1, jewels=4, goals=[Goal.EXIT]))
def test_the_winning_set_is_the_exhaustive_search_s_answer(puzzle):
    puzzle = replaced(puzzle, DOORS)
    assume(has_two_stages(puzzle))
    lesson = recorded(SubsetLesson(puzzle))
    assert all(told(lesson, by_state=True))
    row, best = lesson.row_of(moments(lesson)[-1]), exhaustive.best(puzzle)
    assert (None if row is None else (lesson.table.scores[row], lesson.table.totals[row])) == best
    if best:
        *_, end = rules.replay(puzzle, lesson.moves(row))
        assert rules.meets_goal(puzzle, end)
        assert (rules.score(puzzle, end), end.steps) == best


def test_each_set_is_added_up_and_held_against_the_limit():
    assert told(SubsetLesson(board("0.@.1^", values=[9, 4], max_steps=6)))[-5:] == [
        "{ } takes 3 (Start → Exit). That fits, and is the best so far.",
        "{A} takes 2 (Start → A) + 5 (A → Exit) = 7. That is over the limit of 6.",
        "{B} takes 2 (Start → B) + 1 (B → Exit) = 3. That fits, and is the best so far.",
        "{A, B} takes 2 ({A}, ending on A) + 4 (A → B) + 1 (B → Exit) = 7. That is over the limit of 6.",
        "{B} wins: it scores 4 in 3 steps, and no set that fits does better.",
    ]


@pytest.mark.parametrize("rows", ["@0aA^", "@0.0^", "@.^"])
def test_doors_and_copies_of_a_jewel_need_the_search_over_states(rows):
    assert not has_two_stages(board(rows, values=[1]))
