import pytest
from PySide6.QtCore import Qt

from editor.dialogs.generate import GenerateDialog
from solver.formats import FORMATS
from solver.model.puzzle import JEWELS, KEYS
from tests.support.person import wait_until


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
    wait_until(lambda: picture.scene and picture.scene.lanes and condition(picture.scene.puzzle))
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
    assert dialog.preview.caption.text().endswith(f"The limit allows {shown.max_steps} steps.")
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
