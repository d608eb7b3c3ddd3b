from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from solver.model.puzzle import Cell, Goal
from solver.model.rules import Position
from tests.support.boards import board

PUZZLE = board("a@A0.^", values=[30], max_steps=10)


def lines(page):
    model = page.model
    return [[model.index(row, column).data() for column in range(5)] for row in range(model.rowCount())]


def test_the_itinerary_lists_pickups_and_doors(host):
    host.answer(PUZZLE)
    assert lines(host.insight.route) == [
        ["", "Start", "0", "0", "10"],
        ["1", "Key a", "1", "0", "9"],
        ["", "Door A", "3", "0", "7"],
        ["2", "Jewel A", "4", "30", "6"],
        ["", "Exit", "6", "30", "4"],
    ]


def test_choosing_a_line_lights_its_leg_until_escape(host, click):
    host.answer(PUZZLE)
    click(host.insight.route.table, 2)
    assert (host.scene.lit_leg, host.cell) == (1, Cell(0, 2))
    assert host.insight.stop()
    assert host.scene is None
    assert not host.insight.stop()


def test_the_arrow_keys_go_through_the_legs_once_it_is_opened(host, qtbot):
    host.answer(PUZZLE)
    host.insight.open_route()
    for _ in range(2):
        qtbot.keyClick(host.focusWidget(), Qt.Key.Key_Down)
    assert host.cell == Cell(0, 2)


def test_one_click_copies_the_moves(host, click):
    host.answer(PUZZLE)
    click(host.insight.route.copy)
    assert QApplication.clipboard().text() == "LRRRRR"


def test_a_replay_plays_to_the_end_and_steps(host, click, qtbot):
    host.answer(PUZZLE)
    timeline = host.insight.timeline
    click(host.insight.route.replay)
    assert timeline.running
    timeline.speed.setCurrentText("100/s")
    qtbot.waitUntil(lambda: not timeline.running)
    assert host.scene.walker == Position(Cell(0, 5), 1, 1, 6)
    for _ in range(3):
        click(timeline.back)
    assert timeline.caption.text() == "Keys: a (0b1 = 1)\nJewels: none (0b0 = 0), score 0"
    assert host.insight.route.table.currentIndex().row() == 2
    qtbot.keyClick(timeline.slider, Qt.Key.Key_Right)
    assert timeline.counter.text() == "Step 4 of 6"
    click(host.insight.route.table, 1)
    assert host.scene.walker.steps == 1
    qtbot.keyClick(timeline.slider, Qt.Key.Key_Space)
    assert timeline.running
    click(timeline.toggle)
    assert not timeline.running
    click(timeline.closer)
    assert host.scene is None
    assert not timeline.isVisible()


def test_an_edit_ends_the_replay_and_empties_the_itinerary(host):
    host.answer(PUZZLE)
    host.insight.start_replay()
    host.edit(board("@.^"))
    assert host.scene is None
    assert not host.insight.timeline.isVisible()
    assert not host.insight.timeline.running
    assert lines(host.insight.route) == []
    assert not host.insight.route.replay.isEnabled()


def test_a_route_of_no_steps_replays(host, qtbot):
    host.answer(board("@", goal=Goal.KEYS))
    host.insight.start_replay()
    qtbot.waitUntil(lambda: not host.insight.timeline.running)
    assert host.insight.timeline.counter.text() == "Step 0 of 0"
