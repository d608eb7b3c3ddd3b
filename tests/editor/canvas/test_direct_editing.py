"""Moving items, their letters and values, stamps, targets and walkers, with real events."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.canvas.tools import Mode
from editor.document.source import Source
from solver.formats import FORMATS
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Goal
from solver.model.shapes import Box
from tests.support.boards import board
from tests.support.person import LEFT, PLAIN, wait_until


def picture(person, cell):
    return person.board.grab(person.board.rect_of(Box(*cell, 1, 1)).toRect().adjusted(9, 9, -9, -9)).toImage()


@pytest.mark.parametrize("item", "@^aA0")
def test_an_item_is_dragged_over_others_without_harm_in_one_step(editing, item):
    values = [77] * (item == "0")
    puzzle = board(f"{item}b*.", values)
    person = editing(puzzle)
    person.drag((0, 0), (0, 1), (0, 2), (0, 3))
    assert person.puzzle == board(f".b*{item}", values)
    person.press("Ctrl+Z")
    assert (person.puzzle, person.document.can_undo) == (puzzle, False)


def test_the_route_follows_the_drag_and_escape_takes_it_back(editing):
    person = editing(board("@^..."))
    person.hold((0, 1), (0, 4))
    wait_until(lambda: (lanes := person.board.scene.lanes) and lanes.route.steps == 4)
    person.press("Esc")
    person.let_go((0, 4))
    assert person.puzzle == board("@^...")


def test_an_item_dropped_on_another_changes_places_and_none_falls_off_the_board(editing):
    person = editing(board("a.A."))
    person.drag((0, 0), (0, 2))
    person.drag((0, 2), (0, 4))
    assert person.puzzle == board("A..a")


def test_alt_and_an_arrow_move_the_item_under_the_cursor(editing):
    person = editing(board("ab."))
    person.press("Alt+Right", "Alt+Right")
    assert person.puzzle == board(".ba")


def test_a_click_paints_over_an_item_but_a_second_click_keeps_the_letter(editing):
    person = editing(board("^."))
    person.drag((0, 0))
    person.pick(KEYS[0])
    person.drag((0, 1))
    person.drag((0, 1))
    assert person.puzzle == board("*a")


@pytest.mark.parametrize("digit", "12345")
@pytest.mark.parametrize("tile", [KEYS[0], DOORS[0], JEWELS[0], EXIT])
def test_items_are_placed_one_at_a_time_with_every_tool(editing, digit, tile):
    person = editing(board("... ..."))
    person.pick(tile)
    person.press(digit)
    person.drag((0, 0), (1, 2))
    assert person.puzzle.tiles == bytes([*[FLOOR] * 5, tile])


def test_fill_does_not_come_back_after_select_and_a_typed_key_is_one_key(editing):
    person = editing(board("... ..."))
    person.press("5", "8")
    person.pick(WALL)
    person.drag((0, 0))
    person.press("Shift+Right", "Shift+Down")
    person.type("k")
    assert person.puzzle == board("*.. .k.")


def test_the_offered_letter_follows_the_board(editing):
    person = editing(board("a.c.A"))
    paintbox = person.workspace.editing.paintbox
    person.pick(DOORS[0])
    assert paintbox.tile == ord("C")
    person.pick(KEYS[0])
    person.drag((0, 1))
    assert paintbox.tile == ord("d")
    person.press("Ctrl+Z")
    assert (paintbox.tile, person.workspace.tiles.letter.currentText()) == (ord("b"), "b")
    person.document.load([board("E.")], Source())
    assert paintbox.tile == ord("e")


def test_no_ghost_hides_the_jewel_just_placed(editing):
    person = editing(board("... ..."))
    person.pick(JEWELS[0])
    person.drag((0, 1))
    person.hover((1, 2))
    clear = picture(person, (0, 1))
    person.hover((0, 1))
    assert picture(person, (0, 1)) == clear


def test_a_click_on_a_jewel_edits_its_value(editing):
    person = editing(board("0.1", [5, 6]))
    person.drag((0, 2))
    person.press("1", "2", "x", "Return")
    assert (person.puzzle, person.board.hasFocus()) == (board("0.1", [5, 12]), True)
    person.press("Home", "Return", "9", "Esc")
    assert (person.puzzle, person.board.value.isVisible()) == (board("0.1", [5, 12]), False)


def test_a_click_beside_the_value_takes_it_and_paints_nothing(editing):
    person = editing(board("0.1", [5, 6]))
    person.drag((0, 0))
    person.type("30")
    person.drag((0, 2))
    person.type("40")
    person.drag((0, 1))
    assert person.puzzle == board("0.1", [30, 40])


def test_a_value_being_typed_stays_with_its_case(editing):
    person = editing(board("0", [5]), board("0", [6]))
    person.press("8")
    QTest.mouseDClick(person.board.viewport(), LEFT, PLAIN, person.point((0, 0)))
    person.let_go((0, 0))
    person.press("7", "Ctrl+PgDown")
    assert person.document.cases == [board("0", [7]), board("0", [6])] and person.board.hasFocus()


def test_a_selection_is_stamped_and_a_drag_repeats_it_edge_to_edge(editing):
    person = editing(board("*..... 0*.... ...... ......", [5]))
    person.press("Shift+Right", "Shift+Down", "9")
    person.hover((0, 5))
    bare = picture(person, (2, 0))
    person.hover((3, 1))
    assert picture(person, (2, 0)) != bare
    person.drag((3, 1), (3, 5))
    assert person.puzzle == board("*..... 0*.... *.*.*. 1*.*.*", [5, 5])
    person.press("Ctrl+Z")
    assert not person.document.modified


def test_no_ghost_hides_what_was_just_stamped(editing):
    person = editing(board("0..... ......", [5]))
    person.press("Shift+Right", "9")
    person.drag((1, 3))
    just_after = picture(person, (1, 2))
    person.hover((0, 5))
    assert picture(person, (1, 2)) == just_after


def test_rotating_turns_the_stamp_and_not_the_board(editing):
    person = editing(board("*a. ..."))
    person.press("Shift+Right", "9", "Ctrl+R")
    person.drag((1, 2))
    assert person.puzzle == board("*a* ..a")


def test_with_nothing_selected_the_stamps_first_drag_takes_its_pattern(editing):
    person = editing(board("*a. ..."))
    person.press("9")
    person.drag((0, 0), (0, 1))
    person.drag((1, 2))
    assert person.puzzle == board("*a. .*a")


@pytest.mark.parametrize("mode", [Mode.LINE, Mode.RECTANGLE, Mode.FILLED_RECTANGLE, Mode.SELECT])
def test_a_shape_shows_its_size(editing, monkeypatch, mode):
    person, captions = editing(board(".... .... ....")), []
    monkeypatch.setattr("editor.canvas.guides.paint_caption", lambda _, text, *__: captions.append(text))
    person.workspace.editing.paintbox.choose_mode(mode)
    person.hold((2, 3), (1, 1))
    person.board.grab()
    person.let_go((1, 1))
    assert captions[-1] == "2 × 3"


def test_a_small_board_fills_a_large_window(editing):
    person = editing(board("@.... ..... ..... ....^"))
    person.window.resize(1920, 1080)
    wait_until(lambda: person.board.cell_size > 180, seconds=10)


def test_a_locked_board_hands_on_clicks_pans_on_a_drag_and_changes_nothing(editing):
    person, clicks = editing(board("@.0^", [5])), []
    person.board.clicked.connect(clicks.append)
    person.document.set_locked(True)
    person.drag((0, 2))
    origin = person.board.origin
    person.drag((0, 0), (0, 1))
    person.press("*", "Delete", "Return")
    assert (clicks, person.document.modified) == ([Cell(0, 2)], False)
    assert person.board.origin != origin and not person.board.value.isVisible()


def test_a_judge_of_targets_offers_targets_and_no_doors(editing):
    person = editing(board("@a.", goal=Goal.KEYS))

    def offered():
        return [button.text() for button in person.workspace.tiles.buttons.buttons() if not button.isHidden()]

    person.pick(DOORS[0])
    as_key = picture(person, (0, 1))
    person.document.change_format(FORMATS["boj4991"])
    assert "Target" in offered() and not {"Key", "Door"} & set(offered())
    assert picture(person, (0, 1)) != as_key
    person.drag((0, 2))
    assert (person.puzzle.tiles, person.document.history.undoText()) == (b"@ab", "Target b")


def test_a_jewel_is_worth_what_its_judge_says(editing):
    person = editing(board(".@^", max_steps=5), format=FORMATS["abc301e"])
    person.type("$")
    assert person.puzzle.values == (1,)


def test_starts_are_added_on_request_up_to_four_and_otherwise_the_nearest_moves(editing):
    person = editing(board("@.......", goal=Goal.KEYS))
    person.press("Right", "@")
    assert person.puzzle.tiles == b".@......"
    person.pick(START)
    QTest.keyClick(person.workspace.tiles.letter, Qt.Key.Key_Down)
    for column in (3, 4, 5, 7):
        person.drag((0, column))
    assert person.puzzle.tiles == b".@.@@..@"
    person.press("Alt+Left")
    assert person.puzzle.tiles == b".@.@@.@."


def test_other_goals_offer_no_second_start(editing):
    person = editing(board("@.^"))
    person.pick(START)
    QApplication.processEvents()
    assert person.workspace.tiles.letter.isHidden()
