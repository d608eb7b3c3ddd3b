import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from editor.explain import play_page
from editor.painting.scene import Tone
from solver.model.puzzle import Cell
from solver.model.rules import Position
from tests.support.boards import board

PUZZLE = board("a@A^ .***", max_steps=6)
KEYS = {move: key for key, move in play_page.ARROWS.items()} | {"<": Qt.Key.Key_Backspace, "?": Qt.Key.Key_H}


@pytest.fixture
def page(host, click):
    host.answer(PUZZLE)
    host.insight.setCurrentWidget(host.insight.play)
    click(host.insight.play.starter)
    return host.insight.play


@pytest.fixture
def press(page, qtbot):
    def press(keys):
        for key in keys:
            qtbot.keyClick(page, KEYS[key])
            qtbot.waitUntil(lambda: not page.worker.busy, timeout=60_000)

    return press


def test_a_walk_is_counted_and_compared_with_the_best(host, page, press):
    assert host.playing
    press("LDURRR")
    assert (host.scene.tone, host.scene.lanes.route.moves, host.scene.puzzle) == (
        Tone.PLAYED,
        "LDURRR",
        PUZZLE,
    )
    assert page.progress.text() == "6 steps · 0 left"
    assert page.message.text() == "You took 6 steps; the best is 4."
    press("L")
    assert page.progress.text() == "7 steps · 1 over the limit"


def test_a_locked_door_is_pointed_at_and_costs_no_step(host, page, press):
    press("R")
    assert (host.scene.marked, host.scene.walker.steps) == ({Cell(0, 2)}, 0)
    assert page.message.text() == "You cannot go there: door A needs key a."
    press("L")
    assert not host.scene.marked
    assert not page.message.text()


def test_undo_puts_the_key_back(host, page, press, qtbot):
    press("LD<")
    assert host.scene.walker == Position(Cell(0, 0), 1, 0, 1)
    qtbot.keyClick(page, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    press("<")
    assert host.scene.walker == Position(Cell(0, 1))


def test_a_hint_lasts_while_it_is_followed(host, page, press):
    press("LD?")
    assert page.message.text() == "Go up. The best way from here takes 4 steps."
    press("U")
    assert page.message.text() == "Go right. The best way from here takes 3 steps."
    assert (host.scene.lanes.route.moves, host.scene.walker.steps) == ("LDURRR", 3)
    press("D")
    assert (host.scene.lanes.route.moves, page.message.text()) == ("LDUD", "")
    press("?")
    assert page.message.text().startswith("Too late")


def test_a_long_walk_is_drawn_by_the_worker(host, press, monkeypatch):
    monkeypatch.setattr(play_page, "LONGEST_DRAWN_AT_ONCE", 1)
    press("LDU")
    assert host.scene.lanes.route.moves == "LDU"


def test_pasted_moves_are_replayed_up_to_the_first_illegal_one(host, page, press, click, qtbot):
    QApplication.clipboard().setText("l, r, d, r")
    click(page.paster)
    qtbot.waitUntil(host.insight.timeline.isVisible)
    assert page.message.text() == "Move 3 (D), from row 1, column 2, is illegal: a wall is in the way."
    assert host.scene.marked == {Cell(1, 1)}
    assert host.insight.timeline.slider.maximum() == 2
    running = host.insight.timeline.running
    qtbot.keyClick(page, Qt.Key.Key_Space)
    assert host.insight.timeline.running != running
    press("RR")
    assert not host.insight.timeline.isVisible()
    assert page.message.text() == "You took 4 steps, and no route is shorter."


@pytest.mark.parametrize(
    ("text", "phrase"), [(" ", "no moves"), ("LR", "the goal is not met"), ("<b>", "“b” is not one of")]
)
def test_pasting_what_is_no_route_says_so(host, page, qtbot, text, phrase):
    host.insight.paste_moves(text)
    qtbot.waitUntil(lambda: phrase in page.message.text())


def test_the_answer_arriving_does_not_end_the_game_but_an_edit_does(host, page, press):
    host.edit(PUZZLE)
    press("LRRR")
    assert page.message.text() == "You took 4 steps."
    host.answer(PUZZLE)
    assert page.message.text() == "You took 4 steps, and no route is shorter."
    host.edit(board("@^"))
    assert (host.playing, host.scene, page.message.text()) == (False, None, "")


def test_a_draft_cannot_be_played(host):
    host.edit(board("..^"))
    host.insight.start_play()
    host.insight.paste_moves("R")
    assert not host.playing
    assert "no start" in host.insight.play.progress.text()
