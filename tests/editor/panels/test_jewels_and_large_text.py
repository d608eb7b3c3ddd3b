import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.panels.jewel_table import JewelTable
from solver.formats import FORMATS
from solver.model import edits
from solver.model.puzzle import WALL, Cell
from tests.support.boards import board
from tests.support.person import LEFT, wait_until

SIX = board("@012345^", [1] * 6)


def table_of(person):
    table = person.window.findChild(JewelTable)
    wait_until(table.isVisible, seconds=10)
    QApplication.processEvents()
    return table


def click_value(table, row):
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 1)).center())


def test_enter_goes_on_to_the_next_jewel(editing):
    person = editing(board("012", [1, 1, 1]))
    click_value(table_of(person), 0)
    for digit in "789":
        person.type(digit)
        person.press("Return")
        QApplication.processEvents()
    assert person.puzzle.values == (7, 8, 9)


def test_six_jewels_are_shown_without_scrolling(editing):
    person = editing(SIX)
    person.window.resize(1920, 1080)
    table = table_of(person)
    wait_until(lambda: table.viewport().height() >= 6 * table.rowHeight(0), seconds=10)


def test_the_table_keeps_its_room_until_the_button_is_released(editing):
    person = editing(SIX, board("@^"))
    table, cases = table_of(person), person.workspace.cases
    second, before = (
        cases.visualRect(cases.model().index(1, 0)).center(),
        (table.geometry(), cases.geometry()),
    )
    QTest.mousePress(cases.viewport(), LEFT, pos=second)
    QApplication.processEvents()
    assert person.document.index == 1
    assert table.isVisible() and (table.geometry(), cases.geometry()) == before
    QTest.mouseRelease(cases.viewport(), LEFT, pos=second + QPoint(0, 2))
    wait_until(table.isHidden, seconds=10)
    assert person.document.cases == [SIX, board("@^")]


def test_the_value_of_a_jewel_that_stands_nowhere_is_listed_and_can_be_cleared(editing):
    person = editing(board("@1^", [7, 8]), format=FORMATS["hdu1044"])
    table = table_of(person)
    assert table.model().index(0, 0).data() == "Jewel A (not placed)"
    click_value(table, 0)
    person.press("0", "Return")
    wait_until(lambda: table.model().rowCount() == 1, seconds=10)
    assert person.puzzle.values == (0, 8)


@pytest.mark.parametrize("how", ["case", "edit"])
def test_typing_at_once_in_a_large_boards_text_never_brings_back_an_older_board(editing, how):
    first = edits.blank(400, 400)
    second = edits.place(first, WALL, Cell(9, 9))
    person = editing(first, second, format=FORMATS["hdu1429"])
    person.press("Ctrl+5", "Ctrl+Home", "End")
    if how == "case":
        person.press("Ctrl+PgDown")
    else:
        person.document.edit("", second)
    person.press("Backspace")
    assert person.puzzle == second._replace(max_steps=99_999_999)


def test_typing_keeps_the_name_and_the_spare_values_that_the_text_does_not_show(editing):
    for puzzle in (board("@1a", [7, 8]), board("@1.", [7, 8])._replace(name="mine")):
        person = editing(puzzle, format=FORMATS["hdu1044"])
        if not person.workspace.text.isVisible():
            person.press("Ctrl+5")
        person.workspace.text.setFocus()
        person.press("Ctrl+End", "Left", "Shift+Left", "*")
        assert person.puzzle == puzzle._replace(tiles=puzzle.tiles[:2] + b"*")
