import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.canvas import guides
from editor.panels.jewel_table import JewelTable
from solver.formats import FORMATS
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, Cell
from solver.model.shapes import Box
from tests.support.boards import board
from tests.support.person import LEFT, MIDDLE, PLAIN, RIGHT, wait_until

EMPTY = board(".... .... ....")
Modifier = Qt.KeyboardModifier


@pytest.mark.parametrize(
    ("digit", "drawn"),
    [
        ("1", "**** ...* ...*"),
        ("2", "**.. .**. ..**"),
        ("3", "**** *..* ****"),
        ("4", "**** **** ****"),
    ],
)
def test_a_drag_is_previewed_and_is_one_undo_step(editing, digit, drawn):
    person = editing(EMPTY)
    person.press(digit)
    person.hold((0, 0), (0, 3), (2, 3))
    assert (person.puzzle, person.document.modified) == (board(drawn), False)
    person.let_go((2, 3))
    assert person.document.cases == [board(drawn)]
    person.press("Ctrl+Z")
    assert (person.puzzle, person.document.modified) == (EMPTY, False)
    person.press("Ctrl+Y")
    assert person.puzzle == board(drawn)


def test_fill_stops_at_other_tiles(editing):
    person = editing(board("..*. .a.. *..."))
    person.press("5")
    person.drag((0, 0))
    assert person.puzzle == board("***. *a.. *...")


def test_the_eraser_and_the_right_button_erase(editing):
    person = editing(board("**** ****"))
    person.drag((0, 0), (0, 2), button=RIGHT)
    person.press("6")
    person.drag((1, 3))
    assert person.puzzle == board("...* ***.")


def test_the_picker_takes_a_tile_and_hands_back_to_the_tool(editing):
    person = editing(board("*.. ^.."))
    person.press("2", "7")
    person.drag((0, 0))
    person.drag((0, 1), (0, 2))
    person.drag((1, 0), modifiers=Modifier.AltModifier)
    person.drag((1, 2))
    assert person.puzzle == board("*** ^.^")


def test_shift_click_draws_on_from_the_last_cell(editing):
    person = editing(EMPTY)
    person.drag((1, 0))
    person.drag((1, 3), modifiers=Modifier.ShiftModifier)
    assert person.puzzle == board(".... **** ....")


def test_escape_abandons_a_drag(editing):
    person = editing(EMPTY)
    person.hold((0, 0), (0, 3))
    person.press("Esc")
    person.let_go((1, 3))
    assert (person.puzzle, person.document.history.count()) == (EMPTY, 0)


@pytest.mark.parametrize("digit", "12345678")
def test_each_tool_shows_a_ghost_and_changes_nothing(editing, digit):
    person = editing(board("aaaa aaaa aaaa"))
    person.press(digit)
    person.hover((-1, -1))
    near = person.board.rect_of(Box(1, 1, 1, 1)).toRect()
    before = person.board.grab(near).toImage()
    person.hover((1, 1))
    assert person.board.grab(near).toImage() != before
    assert not person.document.modified


def test_the_start_moves_and_leaves_no_trail(editing):
    person = editing(board("@.a."))
    person.pick(START)
    person.drag((0, 1), (0, 2), (0, 3))
    assert person.puzzle == board("..a@")


def test_letters_advance_and_the_door_follows_the_key(editing):
    person = editing(board("a..... ......"))
    for tile, cells in (
        (KEYS[0], [(0, 1), (0, 2)]),
        (DOORS[0], [(0, 3), (0, 4)]),
        (JEWELS[0], [(1, 0), (1, 1)]),
    ):
        person.pick(tile)
        for cell in cells:
            person.drag(cell)
    assert person.puzzle == board("abcAB. 01....", values=[10, 10])


def test_the_letter_can_be_chosen(editing):
    person = editing(board(".."))
    person.pick(DOORS[0])
    QTest.keyClicks(person.workspace.tiles.letter, "Q")
    person.drag((0, 1))
    assert person.puzzle == board(".Q")


def test_pointing_at_a_key_lights_its_doors_and_names_the_cell(editing):
    person = editing(board(".a..A"))
    door = person.board.rect_of(Box(0, 4, 1, 1)).toRect()
    person.hover((0, 0))
    unlit = person.board.grab(door).toImage()
    person.hover((0, 1))
    assert person.board.grab(door).toImage() != unlit
    assert person.window.status.cell.text() == "Row 1, column 2 · Key a"


def test_a_maze_from_the_keyboard_alone(editing):
    person = editing(EMPTY)
    for tile, move in zip("@a^@A$<", ["Right", "End", "Down", "Home", "Down", "Right", "Right"], strict=True):
        person.type(tile)
        person.press(move)
    assert person.puzzle == board(".a.^ A..@ 0^..", values=[10])
    person.press("2", "Return", "Up", "Up", "Return", "Left", "Delete")
    assert person.puzzle == board("..*^ A.*@ 0^*.", values=[10])


def test_a_capital_is_a_jewel_in_an_hdu1044_file(editing):
    person = editing(board("..."), format=FORMATS["hdu1044"])
    person.type("B")
    assert person.puzzle == board("1..", values=[0, 10])


def test_a_tile_that_the_format_cannot_hold_is_accepted_with_a_remark(editing):
    person = editing(board(".@aA^"), format=FORMATS["hdu1429"])
    person.type("$")
    assert JEWELS[0] in person.puzzle.tiles
    assert "needs the keymaze format" in person.window.status.remark.text()


def test_a_puzzle_past_its_judges_bounds_is_remarked_on(editing):
    person = editing(board("@.^ ...", max_steps=9), format=FORMATS["hdu1429"])
    assert not person.window.status.remark.text()
    person.fill_in(person.workspace.fields.rows, "21")
    assert "bounds" in person.window.status.remark.text()


def test_a_grip_resizes_from_its_edge_and_undo_brings_back_what_was_cut(editing):
    puzzle = board("0@. ..^", values=[77])
    person = editing(puzzle)
    grip = guides.grips(person.board.rect_of(Box.around(puzzle)))["left"].center().toPoint()
    QTest.mousePress(person.board.viewport(), LEFT, PLAIN, grip)
    person.let_go((0, 0))
    assert person.puzzle == board("@. .^")
    person.press("Ctrl+Z")
    assert person.puzzle == puzzle


def test_the_resize_dialog_and_the_border(editing):
    def grow_up_and_cut_right(dialog):
        dialog.edges[0].setValue(1)
        dialog.edges[3].setValue(-1)
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    person = editing(board("@^a"))
    person.will(grow_up_and_cut_right)
    person.press("Ctrl+Shift+E", "Ctrl+B")
    assert person.puzzle == board("**** *..* *@^* ****")


def test_a_border_past_the_limit_is_refused(editing):
    person = editing(board("." * 1000))
    person.will("OK")
    person.press("Ctrl+B")
    assert "1000" in person.dialogs_seen[0]
    assert not person.document.modified


def wheel(person, at, turn, modifiers=PLAIN):
    at = QPointF(at)
    event = QWheelEvent(
        at, at, QPoint(), turn, Qt.MouseButton.NoButton, modifiers, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(person.board.viewport(), event)


def test_the_wheel_and_a_pinch_zoom_about_the_pointer(person):
    view, at = person.board, QPointF(person.point((15, 4)))
    fitted = view.cell_size
    wheel(person, at, QPoint(0, 360), Modifier.ControlModifier)
    zoomed = view.cell_size
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(view.viewport(), QNativeGestureEvent(kind, device, 2, at, at, at, 0.5, QPointF()))
    assert fitted < zoomed < view.cell_size
    assert view.cell_at(at) == Cell(15, 4)
    person.press("Ctrl+0")
    assert view.cell_size == fitted


def test_every_way_to_pan(person):
    view = person.board
    person.pick(EXIT)
    person.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    QApplication.processEvents()
    origins = [view.origin]
    person.drag((9, 9), (10, 10), button=MIDDLE)
    origins.append(view.origin)
    QTest.keyPress(view, Qt.Key.Key_Space)
    person.drag((9, 9), (10, 10))
    QTest.keyRelease(view, Qt.Key.Key_Space)
    origins.append(view.origin)
    wheel(person, QPoint(99, 99), QPoint(40, 40))
    origins.append(view.origin)
    view.verticalScrollBar().triggerAction(view.verticalScrollBar().SliderAction.SliderPageStepAdd)
    origins.append(view.origin)
    assert len({origin.y() for origin in origins}) == 5
    assert not person.document.modified


def test_the_first_jewel_does_not_move_the_board(person):
    QApplication.processEvents()
    before = person.board.geometry(), person.board.mapTo(person.window, person.point((5, 5)))
    person.pick(JEWELS[0])
    person.drag((5, 5))
    table = person.window.findChild(JewelTable)
    wait_until(lambda: table.isVisible() and table.height() == table.sizeHint().height(), seconds=10)
    assert (person.board.geometry(), person.board.mapTo(person.window, person.point((5, 5)))) == before
