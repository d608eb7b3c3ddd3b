import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSpinBox, QApplication, QToolButton

from editor.canvas.tools import Mode
from editor.dialogs.shortcuts import ShortcutSheet
from solver.formats import FORMATS
from solver.model.puzzle import Goal
from tests.support.boards import board
from tests.support.person import LEFT, PLAIN, wait_until

ONE, TWO, SHUT = board("@^."), board("@.^"), board("@*^")


def test_the_list_shows_each_answer_and_a_click_opens_the_case(editing):
    person = editing(ONE, TWO, SHUT, board("..^"))
    wait_until(lambda: person.listed() == ["1 step", "2 steps", "Impossible", "No start yet"])
    cases = person.workspace.cases
    QTest.mouseClick(cases.viewport(), LEFT, pos=cases.visualRect(cases.model().index(1, 0)).center())
    assert (person.puzzle, person.answer()) == (TWO, "2 steps")


def test_add_duplicate_move_and_delete_all_undo(editing):
    person = editing(ONE, TWO)
    person.press("Ctrl+D", "Ctrl+Shift+PgDown", "Ctrl+Return")
    assert person.document.cases == [ONE, TWO, ONE, board("...")]
    person.press("Ctrl+PgUp", "Ctrl+PgUp", "Ctrl+Shift+D")
    wait_until(lambda: person.listed() == ["1 step", "1 step", "No start yet"])
    person.press(*["Ctrl+Z"] * 4)
    assert (person.document.cases, person.document.modified) == ([ONE, TWO], False)
    assert person.workspace.cases.currentIndex().row() == person.document.index == 0


def test_dropping_a_case_reorders(editing):
    person = editing(ONE, TWO, SHUT)
    cases, data = person.workspace.cases, QMimeData()
    below_second = QPointF(cases.visualRect(cases.model().index(1, 0)).bottomLeft())
    cases.dropEvent(QDropEvent(below_second, Qt.DropAction.MoveAction, data, LEFT, PLAIN))
    assert (person.document.cases, person.document.index) == ([TWO, ONE, SHUT], 1)


def test_undo_goes_to_the_case_that_it_changes(editing):
    person = editing(ONE, TWO)
    person.drag((0, 2))
    person.press("Ctrl+PgDown", "Ctrl+Z")
    assert (person.document.index, person.puzzle) == (0, ONE)


def test_cases_on_screen_are_solved_first(editing):
    puzzles = [TWO._replace(max_steps=limit) for limit in range(10_000)]
    person = editing(*puzzles)
    person.workspace.cases.scrollToBottom()
    answers = person.window.solving.answers
    wait_until(lambda: puzzles[-1] in answers)
    assert puzzles[5000] not in answers


def open_text(editing, puzzle):
    person = editing(puzzle, format=FORMATS["hdu1429"])
    person.press("Ctrl+5")
    return person, person.workspace.text


def test_the_text_and_the_board_follow_each_other(editing):
    person, pane = open_text(editing, board("@.^", max_steps=8))
    person.drag((0, 1))
    assert pane.text.toPlainText().split() == ["1", "3", "9", "@*^"]
    pane.setFocus()
    person.press("Ctrl+Home", "End")
    person.type("00")
    assert person.puzzle == board("@*^", max_steps=899)
    person.press("Ctrl+Z")
    assert pane.text.toPlainText().split() == ["1", "3", "9", "@*^"]


def test_a_fault_marks_its_line_and_the_board_keeps_its_last_good_state(editing):
    puzzle = board("@.^ ...", max_steps=8)
    person, pane = open_text(editing, puzzle)
    person.press("Ctrl+Home", "Down", "Right", "Delete")
    assert (pane.text.marked_line, person.puzzle) == (2, puzzle)
    assert "2 tiles" in pane.message.text()
    person.type("a")
    assert (pane.text.marked_line, person.puzzle) == (None, board("@a^ ...", max_steps=8))


def test_text_with_a_fault_is_work_that_is_not_lost(editing, tmp_path):
    person, pane = open_text(editing, board("@.^", max_steps=8))
    person.press("Ctrl+D", "Ctrl+End")
    person.document.mark_saved(list(person.document.cases), person.document.source)
    person.type("*.a..")
    typed = pane.text.toPlainText()
    assert person.window.isWindowModified()
    person.document.show_case(0)
    assert "case 2 has an error" in person.window.status.remark.text()
    person.drag((0, 1))
    person.document.show_case(1)
    assert (pane.text.toPlainText(), pane.text.marked_line) == (typed, 3)
    person.press("Ctrl+Z", "Ctrl+Z")
    assert pane.message.isHidden() and not person.window.isWindowModified()
    person.press("Ctrl+Y")
    person.drag((0, 1))
    person.press("Ctrl+Z")
    person.will("Save", "Cancel")
    assert not person.window.close()
    assert pane.text.toPlainText() == typed


def test_text_with_a_fault_stays_with_its_case_as_the_list_changes(editing):
    person, pane = open_text(editing, board("@.^", max_steps=8))
    person.press("Ctrl+D", "Ctrl+End")
    person.type("*.b..")
    person.press("Ctrl+PgUp", "Ctrl+End")
    person.type("*.a..")
    person.press("Ctrl+D", "Ctrl+PgUp", "Ctrl+Shift+PgDown")
    endings = []
    for case in range(3):
        person.document.show_case(case)
        endings.append(pane.text.toPlainText().split()[-1])
    assert endings == ["@.^", "*.a..", "*.b.."]
    person.will("Save the Board Alone", "Cancel")
    person.press("Ctrl+S")
    assert person.document.first_mistyped == 2


def test_a_sample_of_another_format_pasted_over_the_text_opens(editing):
    person, _ = open_text(editing, board("@.^", max_steps=8))
    QApplication.clipboard().setText("1 3\n0a1\n")
    person.press("Ctrl+A", "Ctrl+V")
    wait_until(lambda: person.document.format is FORMATS["boj1194"], seconds=10)
    assert person.puzzle == board("@a^")


def test_the_keyboard_enters_the_case_list_and_reaches_its_end(editing):
    person = editing(board("@"), board("@."), board("@^"))
    person.press("Ctrl+3", "End")
    assert person.document.index == 2


def test_a_second_case_in_a_one_case_format_is_remarked_on(editing):
    person = editing(board("@a", goal=Goal.KEYS), format=FORMATS["aoc2019-18"])
    person.press("Ctrl+D")
    assert "holds one case" in person.window.status.remark.text()


def test_controls_have_names_and_tooltips_show_shortcuts(person):
    window = person.window
    for button in window.findChildren(QToolButton):
        if action := button.defaultAction():
            assert action.shortcut().toString() in button.toolTip()
    for kind in (QAbstractButton, QAbstractSpinBox, QAbstractItemView):
        for control in window.findChildren(kind):
            if control.isVisible() and not control.objectName().startswith("qt_"):
                assert control.accessibleName() or control.text(), control


def test_the_sheet_lists_the_menus_shortcuts_and_none_is_used_twice(person):
    person.press("F1")
    sheet = person.window.findChild(ShortcutSheet)
    assert sheet.tree.findItems("Brush", Qt.MatchFlag.MatchRecursive)[0].text(1) == "1"
    sheet.close()
    keys = [each.toString() for action in person.window.actions() for each in action.shortcuts()]
    assert len(keys) == len(set(keys))
    QApplication.processEvents()


@pytest.mark.parametrize("field", ["limit", "jewels"])
def test_a_number_being_typed_goes_to_its_own_case(editing, field):
    first, second = board("@0^", [5], 9), board("@0^", [6], 9)
    person = editing(first, second, format=FORMATS["hdu1044"])
    QApplication.processEvents()
    (person.workspace.jewels if field == "jewels" else person.workspace.fields.limit).setFocus(
        Qt.FocusReason.TabFocusReason
    )
    person.press("4", "3", "Ctrl+PgDown", "Return")
    typed = {"max_steps": 43} if field == "limit" else {"values": (43,)}
    assert person.document.cases == [first._replace(**typed), second]
    assert person.window.editing.paintbox.mode is Mode.BRUSH


def test_a_size_typed_from_the_keyboard_replaces_the_old_and_is_undone(person):
    person.press("Ctrl+2", "6", "Return")
    assert person.puzzle.rows == 6
    person.press("Ctrl+Z")
    assert person.puzzle.rows == person.workspace.fields.rows.value() == 20
