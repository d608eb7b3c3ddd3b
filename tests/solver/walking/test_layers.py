import numpy as np
import pytest
from hypothesis import given, settings

from solver.model.puzzle import KEYS
from solver.support.watch import Watch
from solver.walking import layers
from tests import exhaustive
from tests.support.boards import board, puzzles


def ending(puzzle):
    recording = layers.record(puzzle, Watch())
    return " ".join(layers.lessons(recording, recording.last_step))


@settings(max_examples=300)
@given(puzzles(jewels=0))
def test_the_recording_holds_the_states_of_the_exhaustive_search(puzzle):
    recording, best = layers.record(puzzle, Watch()), exhaustive.best(puzzle)
    assert (recording.goal and recording.goal.steps) == (best and best[1])
    expected = {
        (row, column, sum(1 << KEYS.index(key) for key in held)): steps
        for (((row, column),), held), steps in exhaustive.states(puzzle).items()
        if not best or steps <= best[1]
    }
    assert expected == {
        (row, column, layer.keys): steps
        for layer in recording.layers
        for (row, column), steps in np.ndenumerate(layer.steps)
        if steps != layers.UNSEEN
    }
    assert recording.states == [
        sum(steps <= step for steps in expected.values()) for step in range(max(expected.values()) + 1)
    ]


def test_the_lesson_comes_when_a_cell_is_visited_again():
    recording = layers.record(board("a@A^"), Watch())
    assert layers.lessons(recording, 1) == []
    assert layers.lessons(recording, 2)[0].startswith(
        "Row 1, column 2 was visited at step 0 (keys: none) and again at step 2 (keys: a)."
    )
    assert layers.census(recording, 2) == "States: 3 · in the frontier: 1 · key sets: 2"


@pytest.mark.parametrize(
    ("puzzle", "phrase"),
    [
        (board("a@A^"), "would call the puzzle impossible"),
        (board("a@A^ *.*. *.*. *..."), "would answer 8"),
        (board("@aA^"), "happens to give the same answer"),
        (board("@.*^"), "The frontier is empty"),
        (board("@..^", max_steps=2), "The limit allows no further step"),
        (board("@^", max_steps=-1), "The limit allows no further step"),
        (board("@0^", values=[1]), "one board holds the whole search"),
    ],
)
def test_the_ending_says_what_the_key_set_was_good_for(puzzle, phrase):
    assert phrase in ending(puzzle)


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (board(" ".join(["@" + "." * 100] + ["." * 101] * 99)), "10100 cells"),
        (board("abc d@e fgh ijk"), "key sets"),
    ],
)
def test_too_large_is_refused(puzzle, reason):
    with pytest.raises(layers.TooLarge, match=reason):
        layers.record(puzzle, Watch())
