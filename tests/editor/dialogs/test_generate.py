from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.dialogs.generate import GenerateDialog
from solver.formats import FORMATS
from solver.model.puzzle import JEWELS, KEYS
from tests.support.person import click, wait_until


@pytest.fixture
def dialog(qtbot):
    dialog = GenerateDialog(None, FORMATS["hdu1429"])
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


def fill_in(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)


def previewed(dialog, condition=lambda puzzle: True):
    picture = dialog.preview.picture
    wait_until(lambda: picture.scene and picture.scene.lanes and condition(picture.scene.puzzle), 60)
    return picture.scene.puzzle


def test_the_preview_follows_the_options_and_is_the_first_case(dialog, qtbot):
    first = previewed(dialog)
    qtbot.mouseClick(dialog.another, Qt.MouseButton.LeftButton)
    previewed(dialog, lambda puzzle: puzzle != first)
    qtbot.keyClicks(dialog.formats, "K")
    fill_in(qtbot, dialog.cases, "3")
    fill_in(qtbot, dialog.rows, "25")
    shown = previewed(dialog, lambda puzzle: puzzle.rows == 25)
    assert (len(shown.present(KEYS)), len(shown.present(JEWELS))) == (3, 5)
    assert "score" in dialog.preview.caption.text()
    assert "to spare" in dialog.preview.caption.text()
    qtbot.keyClick(dialog.rows, Qt.Key.Key_Return)
    assert dialog.result() == dialog.DialogCode.Accepted
    assert (dialog.format.name, len(dialog.puzzles), dialog.puzzles[0]) == ("keymaze", 3, shown)


def test_a_refusal_takes_the_place_of_the_board(dialog, qtbot):
    assert not dialog.jewels.isVisible()
    fill_in(qtbot, dialog.rows, "30")
    assert "2 to 20" in dialog.preview.picture.message
    assert (dialog.preview.picture.scene, dialog.create_button.isEnabled()) == (None, False)
    qtbot.keyClick(dialog.beyond, Qt.Key.Key_Space)
    assert previewed(dialog).rows == 30
    assert dialog.create_button.isEnabled()


def test_each_judge_shows_only_its_own_fields_and_a_puzzle(dialog, qtbot):
    dialog.formats.setCurrentIndex(0)
    for _ in FORMATS:
        format = FORMATS[dialog.formats.currentData()]
        previewed(dialog, format.allows)
        assert dialog.solvable.isVisible() != format.bounds.solvable
        assert dialog.goal.isVisible() != dialog.suite_button.isVisible() == format.is_judge
        labels = [label.text() for label in dialog.findChildren(QLabel)]
        assert ("&Targets:" in labels) == format.has_targets
        qtbot.keyClick(dialog.formats, Qt.Key.Key_Down)


def test_the_difficulty_is_measured_under_the_preview(dialog, qtbot):
    qtbot.keyClicks(dialog.difficulty, "E")
    wait_until(lambda: "loses nothing" in dialog.measures.text())
    qtbot.keyClick(dialog.difficulty, Qt.Key.Key_Down)
    wait_until(lambda: "more than the fewest" in dialog.measures.text())
    assert "of the 8 key sets" in dialog.measures.text()
    fill_in(qtbot, dialog.keys, "1")
    assert (dialog.difficulty.isEnabled(), dialog.create_button.isEnabled()) == (False, True)


def test_a_suite_is_saved_from_the_dialog(person, tmp_path):
    def save_suite(dialog):
        dialog.formats.setCurrentText(FORMATS["programmers159993"].title)
        click(dialog, "Save a Test Suite…")
        told.append(dialog.preview.picture.message)
        dialog.reject()

    told = []
    person.will(save_suite, tmp_path / "tests")
    person.press("Ctrl+G")
    wait_until(lambda: told)
    assert told[0].startswith("Saved tests.zip.")
    with ZipFile(tmp_path / "tests.zip") as suite:
        assert {"1.in", "1.out"} < set(suite.namelist())


def test_many_cases_are_measured_only_on_request(dialog, qtbot):
    fill_in(qtbot, dialog.cases, "500")
    assert dialog.difficulty.currentText() == "Any"
    qtbot.keyClicks(dialog.difficulty, "H")
    fill_in(qtbot, dialog.cases, "600")
    assert dialog.difficulty.currentText() == "Hard"
