from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.explain import play_page
from editor.painting.scene import Tone
from solver.model.puzzle import Cell, Goal
from solver.model.rules import Position
from tests.support.boards import board
from tests.support.person import click, wait_until

PUZZLE = board("a@A^ .***", max_steps=6)
KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "<": "Backspace", "?": "H", ">": "Tab"}


class Player:
    def __init__(self, editing, *puzzles):
        self.person = editing(*puzzles)
        self.person.answer()
        self.person.press("F8")
        self.page, self.timeline = self.person.workspace.pages.play, self.person.workspace.pages.timeline

    @property
    def scene(self):
        return self.person.board.scene

    @property
    def message(self):
        return self.page.message.text()

    @property
    def answer_is_hidden(self):
        return self.person.workspace.secrecy.hidden

    def settle(self):
        wait_until(lambda: not self.page.worker.busy)

    def press(self, keys):
        for key in keys:
            self.person.press(KEYS.get(key, key))
            self.settle()

    def click(self, *cell):
        self.person.drag(cell)
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press(["Ctrl+V"])


@pytest.fixture
def playing(editing):
    return partial(Player, editing)


def test_a_walk_is_counted_and_compared_with_the_best(playing):
    player = playing(PUZZLE)
    player.press("LDURRR")
    assert (player.scene.tone, player.scene.lanes.route.moves) == (Tone.PLAYED, "LDURRR")
    assert player.page.progress.text() == "6 steps · 0 left"
    assert player.message == "You took 6 steps; the best is 4."
    player.press("L")
    assert player.page.progress.text() == "7 steps · 1 over the limit"


def test_wasd_walks_and_draws_nothing(playing):
    player = playing(PUZZLE)
    player.person.type("aswd")
    assert (player.page.walk.moves, player.person.puzzle) == ("LDUR", PUZZLE)


def test_a_click_walks_there_by_the_ways_that_are_open(playing):
    player = playing(PUZZLE)
    player.click(0, 3)
    assert (player.message, player.scene.marked) == ("No open way leads there.", {Cell(0, 3)})
    player.click(0, 0)
    player.click(0, 3)
    assert (player.page.walk.moves, player.message) == ("LRRR", "You took 4 steps, and no route is shorter.")


def test_the_answer_is_hidden_until_the_walk_ends_or_the_player_asks(playing):
    player = playing(PUZZLE)
    player.press("LRR")
    assert player.answer_is_hidden
    player.press("R")
    assert not player.answer_is_hidden
    player.press(["Home"])
    assert player.answer_is_hidden
    click(player.page, "Show the Answer")
    assert (player.answer_is_hidden, player.message) == (False, "Best route: 4 steps · 2 to spare")


def test_the_teacher_s_switch_keeps_back_the_best_and_the_hints(playing):
    player = playing(PUZZLE)
    player.press(["?", "F3", "F3"])  # the first shows what Play kept back
    assert (player.message, player.scene.lanes.route.moves) == ("", "")
    player.press("?")
    assert player.message == "There are no hints while the answer is hidden."
    player.press("LDURRR")
    assert (player.message, player.answer_is_hidden) == ("You took 6 steps.", True)
    player.press(["F3"])
    assert player.message == "You took 6 steps; the best is 4."


def test_a_locked_door_is_pointed_at_and_costs_no_step(playing):
    player = playing(PUZZLE)
    player.press("R")
    assert (player.scene.marked, player.scene.walker.steps) == ({Cell(0, 2)}, 0)
    assert player.message == "You cannot go there: door A needs key a."
    player.press("L")
    assert not player.scene.marked
    assert not player.message


def test_undo_puts_the_key_back(playing):
    player = playing(PUZZLE)
    player.press("LD<")
    assert player.scene.walker == Position(Cell(0, 0), keys=1, steps=1)
    player.press(["Ctrl+Z"])
    assert player.scene.walker == Position(Cell(0, 1))


def test_a_hint_lasts_while_it_is_followed(playing):
    player = playing(PUZZLE)
    player.press("LD?")
    assert player.message == "Go up. The best way from here takes 4 steps."
    player.press("U")
    assert player.message == "Go right. The best way from here takes 3 steps."
    assert (player.scene.lanes.route.moves, player.scene.walker.steps) == ("LDURRR", 3)
    player.press("D")
    assert (player.scene.lanes.route.moves, player.message) == ("LDUD", "")
    player.press("?")
    assert player.message.startswith("Too late")


def test_tab_a_digit_a_click_and_a_hint_each_change_walker(playing):
    player = playing(board("@.a*bA.@", goal=Goal.KEYS))
    player.press(">L")
    assert player.page.progress.text() == "1 step · Walker 2"
    player.press("1R")
    player.click(0, 6)
    assert player.scene.walker.walker == 1
    player.press("?")
    assert player.message == "Walker 1: Go right. The best way from here takes 3 steps."
    player.press("R>LL")
    assert (player.page.walk.moves, player.message) == (
        "2L1RR2LL",
        "You took 5 steps, and no route is shorter.",
    )


def test_a_long_walk_is_drawn_by_the_worker(playing, monkeypatch):
    monkeypatch.setattr(play_page, "LONGEST_DRAWN_AT_ONCE", 1)
    player = playing(PUZZLE)
    player.press("LDU")
    assert player.scene.lanes.route.moves == "LDU"


def test_pasted_moves_are_replayed_up_to_the_first_illegal_one(playing):
    player = playing(PUZZLE)
    player.paste("l, r, d, r")
    assert player.message == "Move 3 (D), from row 1, column 2, is illegal: a wall is in the way."
    assert player.scene.marked == {Cell(1, 1)}
    player.press(["End", "PgUp"])
    assert player.timeline.counter.text() == "Step 1 of 2"
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    assert player.timeline.running
    player.press("RR")
    assert not player.timeline.isVisible()
    assert player.message == "You took 4 steps, and no route is shorter."


@pytest.mark.parametrize(
    ("text", "phrase"), [(" ", "no moves"), ("LR", "the goal is not met"), ("<b>", "“b” is not one of")]
)
def test_pasting_what_is_no_route_says_so(playing, text, phrase):
    player = playing(PUZZLE)
    player.paste(text)
    assert phrase in player.message


def test_another_case_starts_another_walk_and_a_draft_has_none(playing):
    player = playing(PUZZLE, board("@.^"), board("..^"))
    player.press(["L", "Ctrl+PgDown", "R"])
    assert player.scene.walker == Position(Cell(0, 1), steps=1)
    player.press(["Ctrl+PgDown", "R"])
    assert player.scene.walker is None
    assert "no start" in player.page.progress.text()
