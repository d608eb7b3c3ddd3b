from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.explain.page import Result
from editor.painting.scene import Tone
from solver.formats import FORMATS
from solver.model.outcome import Bound, Solved, Unfinished
from solver.model.puzzle import Cell, Goal
from solver.model.rules import Position
from tests.support.boards import board
from tests.support.person import LEFT, click, wait_until

PUZZLE = board("a@A0.^", values=[30], max_steps=10)


def opened(editing, key, *puzzles, format=None):
    person = editing(*puzzles, format=format)
    person.answer()
    person.press(key)
    return person, person.workspace.pages.active


def lines(page):
    model = page.model
    columns = [column for column in range(model.columnCount()) if not page.table.isColumnHidden(column)]
    return [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]


def choose_line(page, row):
    QTest.mouseClick(
        page.table.viewport(), LEFT, pos=page.table.visualRect(page.model.index(row, 1)).center()
    )


def test_the_itinerary_lists_pickups_and_doors(editing):
    _, page = opened(editing, "F6", PUZZLE)
    assert lines(page) == [
        ["", "Start", "0", "0", "10"],
        ["1", "Key a", "1", "0", "9"],
        ["", "Door A", "3", "0", "7"],
        ["2", "Jewel A", "4", "30", "6"],
        ["", "Exit", "6", "30", "4"],
    ]
    click(page, "Copy moves")
    assert QApplication.clipboard().text() == "LRRRRR"


def test_the_itinerary_says_who_moves(editing):
    _, page = opened(editing, "F6", board("@.a*bA@", goal=Goal.KEYS))
    assert lines(page)[2:] == [["1", "Key a", "1", "2"], ["", "Door A", "2", "3"], ["2", "Key b", "2", "4"]]


def test_a_judge_without_doors_has_targets(editing):
    _, page = opened(editing, "F5", board("@a", goal=Goal.KEYS_THEN_START), format=FORMATS["aoc2016-24b"])
    assert [line[1] for line in lines(page)] == ["Start", "Target a", "Back at the start"]
    assert page.inventory.text().startswith("Targets:")


def test_choosing_a_line_lights_its_leg_until_escape(editing):
    person, page = opened(editing, "F6", PUZZLE)
    choose_line(page, 2)
    assert person.board.scene.lit_leg == 1
    person.press("Down", "Down")
    assert person.board.scene.lit_leg == 2
    person.press("Esc")
    assert person.board.scene.lit_leg is None


def test_a_replay_plays_to_the_end_and_steps(editing):
    person, page = opened(editing, "F5", PUZZLE)
    timeline = person.workspace.pages.timeline
    person.press("+", "+", "+")
    assert timeline.speed.currentText() == "100/s"
    wait_until(lambda: not timeline.running)
    assert person.board.scene.walker == Position(Cell(0, 5), 1, 1, 6)
    person.press("Left", "PgUp")
    QTest.mouseClick(timeline.back, LEFT)
    assert page.inventory.text() == "Keys: a (0b1 = 1)\nJewels: none (0b0 = 0), score 0"
    assert page.table.currentIndex().row() == 2
    person.press("Right", "PgDown")
    assert timeline.counter.text() == "Step 5 of 6"
    choose_line(page, 1)
    assert person.board.scene.walker.steps == 1
    person.press("Space")
    assert timeline.running
    person.press("Esc")
    assert person.board.scene.walker is None
    assert not timeline.isVisible()


def test_a_replay_follows_the_case(editing):
    person, page = opened(editing, "F5", PUZZLE, board("@", goal=Goal.KEYS), board("@*^"))
    timeline = person.workspace.pages.timeline
    person.press("Ctrl+PgDown")
    person.answer()
    assert timeline.counter.text() == "Step 0 of 0"
    person.press("Ctrl+PgDown")
    person.answer()
    assert (timeline.isVisible(), lines(page)) == (False, [])


def test_the_best_so_far_is_never_shown_as_the_best(editing):
    person, page = opened(editing, "F5", PUZZLE)
    so_far = Unfinished(best=Solved("LRLRRRRR", 30), bound=Bound(45, 6))
    page.show_result(Result(PUZZLE, FORMATS["keymaze"], so_far, None))
    wait_until(lambda: lines(page))
    assert page.summary.text() == "Unfinished (stopped). Score 30 so far; no route scores over 45"
    assert person.board.scene.tone is Tone.UNPROVED
    assert person.board.scene.caption.endswith("Not proved yet")
    assert not page.copy.isEnabled()
