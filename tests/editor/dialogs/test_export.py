import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from editor.dialogs import export as export_dialog
from editor.dialogs.export import ExportDialog, copy_as_image
from editor.export.picture import to_pillow
from editor.export.table import Exporter
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from solver.formats import FORMATS
from solver.model.route import Route
from tests.support.boards import board

CASES = [board("@.^"), board("a@A^"), board("@*^")]
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def told(monkeypatch):
    told = []
    monkeypatch.setattr(export_dialog, "tell", lambda _parent, *words: told.append(" ".join(words)))
    return told


@pytest.fixture
def open_dialog(qtbot, tmp_path):
    def open_dialog(cases=CASES):
        (tmp_path / "maze.txt").write_text("mine")
        dialog = ExportDialog(None, Exporter(FORMATS["hdu1429"], cases, tmp_path / "maze.txt"), 1)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return open_dialog


@pytest.fixture
def save(qtbot, monkeypatch):
    def save(dialog, name=None):
        """Under the name that is offered, or another."""

        def choose(chooser):
            if name:
                chooser.selectFile(name)
            return True

        monkeypatch.setattr(QFileDialog, "exec", choose)
        qtbot.mouseClick(dialog.save_button, LEFT)

    return save


def pick(qtbot, dialog, name):
    [item] = dialog.kinds.findItems(name, Qt.MatchFlag.MatchContains)
    qtbot.mouseClick(dialog.kinds.viewport(), LEFT, pos=dialog.kinds.visualItemRect(item).center())


def test_the_file_is_what_the_preview_showed_and_the_choices_are_remembered(
    qtbot, open_dialog, save, tmp_path
):
    dialog = open_dialog()
    qtbot.keyClick(dialog.options["dark"], Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: dialog.preview.currentWidget() is dialog.picture, timeout=60_000)
    save(dialog)
    assert dialog.written == tmp_path / "maze-2.png"
    assert not dialog.isVisible()
    with Image.open(dialog.written) as file:
        assert file.tobytes() == to_pillow(dialog.picture.image).tobytes()
        assert max(file.getpixel((0, 0))) < 60
    assert open_dialog().options["dark"].isChecked()


def test_answers_are_for_all_cases_or_for_one(qtbot, open_dialog, save):
    dialog = open_dialog()
    pick(qtbot, dialog, "Judge")
    qtbot.waitUntil(lambda: dialog.text.toPlainText() == "2\n4\n-1\n", timeout=60_000)
    qtbot.keyClick(dialog.only_this, Qt.Key.Key_Space)
    save(dialog)
    assert (dialog.written.name, dialog.written.read_text()) == ("maze-2.out", "4\n")


def test_a_draft_can_be_drawn_but_not_answered(qtbot, open_dialog):
    dialog = open_dialog([CASES[0], board("..^")])
    pick(qtbot, dialog, "JSON")
    qtbot.waitUntil(lambda: not dialog.save_button.isEnabled())
    assert dialog.message.text() == "Case 2 has no answer, as the board has no start"
    pick(qtbot, dialog, "SVG")
    qtbot.waitUntil(lambda: dialog.preview.currentWidget() is dialog.picture)
    assert dialog.save_button.isEnabled()


def test_a_refusal_is_explained_and_the_dialog_stays(qtbot, open_dialog, save, told, tmp_path):
    dialog = open_dialog()
    pick(qtbot, dialog, "text")
    save(dialog, "maze.txt")
    assert told == ["Nothing was exported. The puzzles came from maze.txt; choose another name"]
    assert (tmp_path / "maze.txt").read_text() == "mine"
    assert dialog.isVisible()


def test_copy_as_image_leaves_out_a_stale_route(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)

    def copied(*fields):
        copy_as_image(parent, Scene(CASES[0], *fields))
        return QGuiApplication.clipboard().image()

    lanes = Lanes(Route(CASES[0], "RR"))
    assert copied(lanes, Tone.STALE) == copied() != copied(lanes)
    QGuiApplication.clipboard().clear()
