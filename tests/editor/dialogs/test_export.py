import sys
import threading

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QWidget

from editor.canvas.as_image import copy_as_image
from editor.dialogs import export as export_dialog
from editor.dialogs import printing
from editor.dialogs.export import ExportDialog
from editor.dialogs.printing import print_worksheet
from editor.export import cases as export_cases
from editor.export.cases import Cases
from editor.export.picture import to_pillow
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from solver.formats import FORMATS
from solver.model.outcome import Solved, Unfinished
from solver.model.route import Route
from tests.support.boards import board

CASES = [board("@.^"), board("a@A^"), board("@*^")]
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def told(monkeypatch):
    told = []
    for module in export_dialog, printing:
        monkeypatch.setattr(module, "tell", lambda _parent, *words: told.append(" ".join(words)))
    return told


@pytest.fixture
def open_dialog(qtbot, tmp_path):
    opened = []  # or a worker would be the last to hold one, and destroy it off the window's thread

    def open_dialog(cases=CASES, known=None):
        (tmp_path / "maze.txt").write_text("mine")
        dialog = ExportDialog(None, Cases(FORMATS["hdu1429"], cases, tmp_path / "maze.txt", known), 1)
        qtbot.addWidget(dialog)
        opened.append(dialog)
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


def test_a_worksheet_is_previewed_and_saved_on_the_chosen_paper(qtbot, open_dialog, save):
    dialog = open_dialog()
    pick(qtbot, dialog, "Worksheet")
    assert (dialog.options["answers"].isVisible(), dialog.options["route"].isVisible()) == (True, False)
    qtbot.keyClick(dialog.paper, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: dialog.picture.image.width() == 2 * 816, timeout=60_000)
    save(dialog)
    assert dialog.written.name == "maze-worksheet.pdf"
    assert [page.mediabox.width for page in PdfReader(dialog.written).pages] == [612, 612]
    again = open_dialog()
    assert (again.kinds.currentItem().text(), again.paper.currentText()) == ("Worksheet (PDF)", "Letter")


def test_a_search_that_was_stopped_is_not_begun_again(qtbot, open_dialog, save, told):
    dialog = open_dialog(known={1: Unfinished(best=Solved("LRLRRR"))})
    pick(qtbot, dialog, "SVG")
    save(dialog)
    assert "Unfinished (stopped). 6 steps so far" in dialog.written.read_text(encoding="utf-8")
    assert told == ["Case 2 is unfinished, and has no proved answer in the export"]


def test_a_long_search_can_be_stopped_with_its_best_route(qtbot, open_dialog, save, told, monkeypatch):
    def endless(puzzles, watch, seconds):
        while seconds is None:
            watch.check()
            threading.Event().wait(0.01)
        return [Unfinished(best=Solved("LRLRRR"))]

    monkeypatch.setattr(export_cases, "solve_all", endless)
    monkeypatch.setattr(export_dialog, "_PATIENCE_MS", 10)
    dialog = open_dialog()
    pick(qtbot, dialog, "SVG")
    qtbot.waitUntil(dialog.hurry.isVisible, timeout=60_000)
    qtbot.mouseClick(dialog.hurry, LEFT)
    save(dialog)
    assert "Unfinished (out of time). 6 steps so far" in dialog.written.read_text(encoding="utf-8")


@pytest.fixture
def print_to(qtbot, monkeypatch, tmp_path):
    if sys.platform != "linux":
        pytest.skip("the system's own print dialog needs a printer")

    def print_to(name, pages=""):
        def choose(dialog):
            printer = dialog.printer()
            printer.setOutputFileName(str(tmp_path / name))
            printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
            printer.setPageRanges(QPageRanges.fromString(pages))
            return True

        monkeypatch.setattr(QPrintDialog, "exec", choose)
        qtbot.addWidget(parent := QWidget())
        (tmp_path / "maze.txt").write_text("mine")
        return print_worksheet(parent, FORMATS["hdu1429"], CASES, tmp_path / "maze.txt")

    return print_to


def test_printing_heeds_the_paper_and_the_pages_asked_for(print_to, tmp_path):
    assert print_to("second.pdf", "2")
    [page] = PdfReader(tmp_path / "second.pdf").pages
    assert page.mediabox.width == 420
    assert "Rules" not in page.extract_text()


def test_printing_to_a_file_never_replaces_the_puzzles(print_to, told, tmp_path):
    assert not print_to("maze.txt")
    assert told == ["Nothing was printed. The puzzles came from maze.txt; choose another name"]
    assert (tmp_path / "maze.txt").read_text() == "mine"


@pytest.mark.skipif(sys.platform == "linux", reason="Qt's own dialog prints to a file")
def test_with_no_printer_print_says_what_to_do(qtbot, told):
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("this computer has a printer")
    qtbot.addWidget(parent := QWidget())
    assert not print_worksheet(parent, FORMATS["hdu1429"], CASES, None)
    assert told == ["No printer is set up. File > Export can save the worksheet as a PDF."]


def test_copy_as_image_leaves_out_a_stale_route(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)

    def copied(*fields):
        copy_as_image(parent, Scene(CASES[0], *fields))
        return QGuiApplication.clipboard().image()

    lanes = Lanes(Route(CASES[0], "RR"))
    assert copied(lanes, Tone.STALE) == copied() != copied(lanes)
    QGuiApplication.clipboard().clear()
