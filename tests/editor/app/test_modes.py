"""Edit, Play, Replay and Search; hiding the answer; full screen."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from editor.app.sidebars import Panel
from editor.explain.pages import Mode
from tests.support.boards import board
from tests.support.person import LEFT, QTest, wait_until

PUZZLE = board("a.@A^ ...*.", max_steps=20)
OTHER = board("@..^")
KEYS = {Mode.PLAY: "F8", Mode.REPLAY: "F5", Mode.SEARCH: "F9"}


def enter(person, mode):
    person.answer()
    QTest.mouseClick(person.workspace.tool_bar.modes[list(Mode).index(mode)], LEFT)
    workspace = person.workspace
    assert workspace.mode is mode
    if mode is not Mode.EDIT:
        wait_until(lambda: workspace.board.scene.walker or workspace.stage is not workspace.board, seconds=60)


def words_on_show(person):
    labels = [label.text() for label in person.workspace.findChildren(QLabel) if label.isVisible()]
    return "\n".join([*labels, *person.listed()])


@pytest.mark.parametrize("mode", KEYS)
def test_only_edit_changes_the_puzzle(editing, mode):
    person = editing(PUZZLE, OTHER)
    person.drag((1, 0))
    cases = list(person.document.cases)
    enter(person, mode)
    person.drag((1, 1))
    person.press("*", "Del", "Ctrl+R", "Ctrl+Z", "Ctrl+B", "Ctrl+Return", "Ctrl+X", "Ctrl+3", "Del")
    assert (person.document.cases, person.workspace.mode) == (cases, mode)
    person.press("Esc", "Ctrl+Z")
    assert (person.puzzle, person.workspace.mode) == (PUZZLE, Mode.EDIT)


@pytest.mark.parametrize("mode", KEYS)
@pytest.mark.parametrize("leaving", ["Esc", "F4", "Ctrl+N", "Ctrl+2"])
def test_nothing_outlasts_its_mode(editing, mode, leaving):
    person = editing(PUZZLE)
    workspace = person.workspace
    enter(person, mode)
    assert workspace.pages.active.isVisible() and not workspace.tiles.isVisible()
    person.press(leaving)
    assert [button.isChecked() for button in workspace.tool_bar.modes] == [True, False, False, False]
    assert workspace.stage is person.board and person.board.scene.walker is None
    assert workspace.tiles.isVisible() and not workspace.pages.isVisible()
    assert not (workspace.pages.timeline.isVisible() or workspace.secrecy.hidden or person.document.locked)


@pytest.mark.parametrize("mode", KEYS)
def test_a_mode_carries_on_with_the_next_case(editing, mode):
    person = editing(PUZZLE, OTHER)
    person.answer()
    person.press(KEYS[mode], "Ctrl+PgDown")
    workspace = person.workspace
    wait_until(lambda: workspace.board.scene.walker or workspace.stage is not workspace.board, seconds=60)
    assert (workspace.mode, person.board.scene.puzzle) == (mode, OTHER)


def test_play_hides_the_answer_until_the_walk_ends(editing):
    person = editing(PUZZLE, OTHER)
    assert person.answer() == "6 steps"
    enter(person, Mode.PLAY)
    assert "6" not in words_on_show(person) + person.workspace.heading.toolTip()
    person.press("A", "A", "D", "D", "D", "D")
    assert person.heading().startswith("Prints 6") and person.listed()[0] == "6 steps"


def test_the_player_can_ask_for_the_answer(editing):
    person = editing(PUZZLE)
    enter(person, Mode.PLAY)
    QTest.mouseClick(person.workspace.heading.button, LEFT)
    assert person.heading().startswith("Prints 6") and person.workspace.mode is Mode.PLAY


@pytest.mark.parametrize("key", ["F4", "F5", "F6", "F7"])
def test_one_switch_hides_the_answer_everywhere_and_through_edits(editing, key):
    person = editing(PUZZLE)
    person.answer()
    person.press("F3")
    person.drag((1, 0))
    person.answer()
    person.press(key)
    assert "6" not in words_on_show(person) and person.board.scene.lanes is None
    QApplication.clipboard().setText("kept")
    person.press("Ctrl+Shift+M")
    assert QApplication.clipboard().text() == "kept"
    person.press("F3")
    assert person.heading().startswith("Prints 6") and person.board.scene.lanes.route.steps == 6


@pytest.mark.parametrize("mode", [Mode.REPLAY, Mode.SEARCH])
def test_page_down_goes_forwards(editing, mode):
    person = editing(PUZZLE)
    enter(person, mode)
    timeline = person.workspace.pages.timeline
    person.press("Home", "PgDown")
    assert timeline.step > 0 and not timeline.running
    person.press("PgUp")
    assert timeline.step == 0


def test_zoom_acts_on_what_is_shown(editing):
    person = editing(PUZZLE)
    enter(person, Mode.SEARCH)
    person.press("Home")
    QApplication.processEvents()
    stage, cell_size = person.workspace.stage, person.board.cell_size
    fitted = stage.grab().toImage()
    person.press("Ctrl+=", "Ctrl+=")
    assert stage.grab().toImage() != fitted and person.board.cell_size == cell_size


def test_a_closed_panel_does_no_work_and_catches_up_when_opened(editing):
    person = editing(OTHER)
    person.press("F7", "Ctrl+4")
    person.drag((0, 1))
    person.answer()
    assert not person.workspace.pages.why.worker.busy and person.workspace.pages.active is None
    person.press("Ctrl+4")
    wait_until(lambda: "Walled off" in words_on_show(person), seconds=60)


def test_full_screen_enlarges_the_text_and_keeps_the_shortcuts(editing):
    person = editing(PUZZLE)
    window, workspace = person.window, person.workspace
    person.answer()
    size = workspace.heading.answer.font().pointSizeF()
    person.press("F11")
    wait_until(window.menuBar().isHidden, seconds=10)
    assert workspace.heading.answer.font().pointSizeF() == pytest.approx(1.5 * size, rel=0.05)
    assert window.isFullScreen() and not workspace.sidebars.is_shown(Panel.TILES)
    person.press("F5", "Esc")
    assert (window.isFullScreen(), workspace.mode) == (False, Mode.REPLAY)
    assert window.menuBar().isVisible() and workspace.heading.answer.font().pointSizeF() == size
