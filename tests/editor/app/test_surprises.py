"""Input that was meant for something else changes nothing, and nothing moves under the hand."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QMenu

from editor.app import translation
from editor.app.window import Window
from editor.document.document import Document
from solver.formats import FORMATS
from solver.model.puzzle import Goal
from tests.support.boards import board
from tests.support.person import LEFT, QTest, click, wait_until

MAZE = board("@.... ****. ..... .**** ....^")
JEWELLED = board("@01234567^", values=[1] * 8, max_steps=20)


def turn_wheel(widget, notches):
    """Through the window, as a real wheel's events come."""
    window = widget.window()
    place = QPointF(widget.mapTo(window, widget.rect().center()))
    for _ in range(abs(notches)):
        QTest.wheelEvent(window.windowHandle(), place, QPoint(0, 120 if notches > 0 else -120))


def fields_of(window):
    return [
        each
        for kind in (QAbstractSpinBox, QComboBox)
        for each in window.findChildren(kind)
        if each.isVisible()
    ]


def test_no_wheel_changes_a_field_that_lacks_the_focus(editing):
    person = editing(MAZE._replace(max_steps=30))
    fields = fields_of(person.window)
    for field in fields:
        turn_wheel(field, -3)
    assert len(fields) >= 5 and not person.document.history.count() and person.board.hasFocus()


def test_nor_in_a_dialog(person):
    def scroll(dialog):
        wait_until(dialog.isActiveWindow, seconds=10)
        fields = [field for field in fields_of(dialog) if not field.hasFocus()]
        before = [field.property("value") or field.property("currentIndex") for field in fields]
        for field in fields:
            turn_wheel(field, -1)
        assert fields and before == [
            field.property("value") or field.property("currentIndex") for field in fields
        ]
        dialog.reject()

    person.will(scroll)
    person.press("Ctrl+G")


def test_a_run_of_size_changes_keeps_what_it_passed_over(editing):
    person = editing(MAZE)
    person.press("Ctrl+2")
    turn_wheel(person.workspace.fields.rows, -3)
    assert person.puzzle.rows == 2
    turn_wheel(person.workspace.fields.rows, 3)
    assert person.puzzle == MAZE


def test_no_panel_moves_under_a_pressed_button(editing):
    person = editing(JEWELLED, MAZE, board("@^"))
    cases, jewels = person.workspace.cases, person.workspace.jewels
    person.answer()
    wait_until(lambda: jewels.isVisible() and jewels.height() > 4 * jewels.rowHeight(0), seconds=10)
    frame, point = cases.parentWidget().geometry(), cases.visualRect(cases.model().index(1, 0)).center()
    QTest.mousePress(cases.viewport(), LEFT, pos=point)
    person.workspace.notice.say("News")
    person.answer()
    assert (person.puzzle, cases.parentWidget().geometry()) == (MAZE, frame)
    assert person.workspace.notice.isHidden()
    QTest.mouseMove(cases.viewport(), point + QPoint(0, 2))
    QTest.mouseRelease(cases.viewport(), LEFT, pos=point + QPoint(0, 2))
    wait_until(lambda: cases.parentWidget().height() > frame.height(), seconds=10)
    assert cases.parentWidget().pos() == frame.topLeft() and not person.document.history.count()
    wait_until(person.workspace.notice.isVisible, seconds=10)


def test_the_jewels_take_the_room_that_the_cases_leave(editing):
    jewels = editing(JEWELLED).workspace.jewels
    wait_until(
        lambda: jewels.isVisible() and jewels.viewport().height() >= 8 * jewels.rowHeight(0), seconds=10
    )


@pytest.mark.parametrize("puzzle", [MAZE, board("0...@^ *****. 1.....", values=[3, 4])])
def test_ticking_the_step_limit_keeps_the_answer(editing, puzzle):
    person = editing(puzzle)
    answer = person.answer()
    person.workspace.fields.limited.setFocus()
    person.press("Space")
    assert person.puzzle.max_steps is not None and person.answer() == answer


def test_a_limit_ticked_on_a_draft_leaves_room_for_any_route(editing):
    person = editing(MAZE._replace(tiles=MAZE.tiles.replace(b"@", b".")))
    person.workspace.fields.limited.setFocus()
    person.press("Space", "F2", "@")
    assert person.answer() == "16 steps"


@pytest.mark.parametrize("going_there", ["Ctrl+2", "Ctrl+5"])
def test_a_field_does_not_keep_the_windows_shortcuts(editing, going_there):
    person = editing(MAZE)
    person.press(going_there)
    field, taken = QApplication.focusWidget(), []
    person.press("Ctrl+D")
    assert len(person.document.cases) == 2 and field.hasFocus()
    person.will(lambda dialog: (taken.append(dialog), dialog.reject()))
    person.press("Ctrl+E")
    assert taken


def test_export_says_that_it_succeeded(editing, tmp_path):
    person = editing(MAZE)
    person.will(lambda dialog: click(dialog, "Export…"), tmp_path / "a maze.out")
    person.press("Ctrl+E")
    wait_until(person.workspace.notice.isVisible, seconds=10)
    assert person.workspace.notice.label.text() == f"Exported a maze.out to {tmp_path}"


def test_no_limit_is_not_shown_as_a_number(editing):
    person = editing(JEWELLED._replace(max_steps=None), format=FORMATS["hdu1044"])
    assert person.window.status.remark.text().endswith("HDU 1044 always sets a step limit")


def test_a_case_is_named_in_the_list_and_the_name_stays_text(editing):
    person = editing(MAZE)
    person.press("Shift+F2")
    person.type("<b>7 up")
    person.press("Return")
    wait_until(lambda: person.puzzle.name == "<b>7 up", seconds=10)
    index = person.workspace.cases.model().index(0, 0)
    assert index.data().startswith("1. <b>7 up\n") and "&lt;b&gt;" in index.data(Qt.ItemDataRole.ToolTipRole)
    person.press("Ctrl+Z")
    assert person.puzzle == MAZE


def test_pasting_into_the_case_list_adds_cases(editing):
    person = editing(MAZE)
    QApplication.clipboard().setText("1 2 5\n@^\n\n1 3 5\n@.^\n")
    person.press("Ctrl+3", "Ctrl+V")
    assert [case.columns for case in person.document.cases] == [5, 2, 3]
    person.press("Ctrl+Z")
    assert person.document.cases == [MAZE]


def test_the_board_menu_splits_the_start_in_four(editing):
    person = editing(board("a...b ..@.. c...d", goal=Goal.KEYS))
    person.choose("Board", "Split the Start in Four")
    assert len(person.puzzle.starts) == 4 and person.answer() == "4 steps"


def test_a_judge_with_targets_has_them_called_so(editing):
    person = editing(board("@.a", goal=Goal.KEYS), format=FORMATS["boj4991"])
    person.press("End")
    assert person.workspace.fields.goal.currentText() == "Visit all targets"
    assert "Target" in person.window.status.cell.text()


@pytest.mark.parametrize(("width", "height"), [(1366, 700), (900, 560), (680, 480)])
def test_in_a_small_window_the_panels_give_way_and_the_labelled_buttons_stay(editing, width, height):
    person = editing(JEWELLED)
    window, bar = person.window, person.workspace.tool_bar
    window.resize(width, height)
    for keys in ("F7", "Ctrl+5", "Ctrl+2", "F8"):
        person.press(keys)
        person.answer()
        QApplication.processEvents()
        assert (window.width(), window.height()) == (width, height)
        assert person.board.width() >= width / 2 and QApplication.focusWidget().isVisible()
    for button in (*bar.modes, *bar.labelled):
        assert button.isVisible() and button.width() >= button.sizeHint().width()


@pytest.mark.parametrize("language", translation.LANGUAGES)
def test_every_menu_item_has_an_access_key_of_its_own(qapp, language):
    translation.apply_language(language)
    window = Window(Document())
    translation.apply_language("en")
    for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        texts = [action.text().replace("&&", "") for action in menu.actions() if not action.isSeparator()]
        keys = [re.search("&(.)", text)[1].upper() for text in texts]
        assert len(keys) == len(set(keys)) and all(map(str.isascii, keys)), texts
    window.document.setParent(window)
    window.deleteLater()
