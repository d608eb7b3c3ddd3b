"""Opening and saving, and every way in which they must not lose work."""

import os
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.files.opening import recent_files
from solver import formats
from solver.formats import FORMATS
from tests.support.boards import board
from tests.support.person import LEFT, PLAIN, choose_file, click, wait_until

CLEAN = "1 3 9\n@.^\n\n2 2 5\n@a\nA^\n"
EDITED = CLEAN.replace("@.^", "@*^")


def choose_without_asking(dialog, path):
    dialog.setOption(dialog.Option.DontConfirmOverwrite)
    choose_file(dialog, path)


@pytest.fixture
def path(person, tmp_path):
    path = tmp_path / "迷宫 1 & [two].txt"
    path.write_bytes(CLEAN.encode())
    person.open(path)
    return path


def test_a_clean_file_saves_back_byte_for_byte(person, path):
    person.drag((0, 1))
    assert person.window.isWindowModified()
    person.press("Ctrl+S")
    assert (path.read_text(), person.window.isWindowModified()) == (EDITED, False)
    person.press("Ctrl+Z", "Ctrl+S")
    assert path.read_bytes() == CLEAN.encode()
    assert recent_files() == [path]


def test_a_number_still_being_typed_is_saved(person, path):
    person.workspace.fields.limit.setFocus()
    person.workspace.fields.limit.selectAll()
    person.type("77")
    person.press("Ctrl+S")
    assert path.read_text().startswith("1 3 77\n")


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+W"])
def test_unsaved_work_is_asked_about(person, path, keys):
    person.drag((0, 1))
    person.will("Cancel", "Save")
    person.press(keys)
    assert person.window.isVisible() and person.document.modified
    person.press(keys)
    assert path.read_text() == EDITED


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older releases of Qt lack what replaces it
def test_a_dropped_file_opens(person, tmp_path):
    (tmp_path / "dropped.txt").write_text(CLEAN)
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "dropped.txt"))])
    QApplication.sendEvent(person.window, QDragEnterEvent(QPoint(600, 300), copy, data, LEFT, PLAIN))
    QApplication.sendEvent(person.window, QDropEvent(QPointF(600, 300), copy, data, LEFT, PLAIN))
    wait_until(lambda: "dropped.txt" in person.window.windowTitle())
    assert len(person.document.cases) == 2


def test_an_unreadable_file_leaves_the_document_and_can_be_mended(person, path, tmp_path):
    def mend(dialog):
        assert (dialog.text.marked_line, dialog.open_button.isEnabled()) == (3, False)
        QTest.keyClicks(dialog.text, "*")
        wait_until(dialog.open_button.isEnabled)
        click(dialog, "Open")

    broken = tmp_path / "broken.txt"
    broken.write_bytes(b"2 3 9\r\n@.^\r\n..\r\n")
    person.will(broken, "Cancel", broken, mend)
    person.press("Ctrl+O")
    assert person.document.source.path == path
    person.press("Ctrl+O")
    assert (person.puzzle, person.document.modified) == (board("@.^ *..", max_steps=8), True)


def test_a_fault_deep_in_a_large_file_can_be_mended(person, tmp_path):
    def mend(dialog):
        assert dialog.text.marked_line == 23 * 4000 + 2
        QTest.keyClicks(dialog.text, "@")
        wait_until(dialog.open_button.isEnabled)
        click(dialog, "Open")

    case = "21 20 9\n@" + ("." * 19 + "\n.") * 20 + "." * 18 + "^\n\n"
    (tmp_path / "large.txt").write_text(case * 4000 + case.replace("@", "") + case * 2000)
    person.will(tmp_path / "large.txt", mend)
    person.press("Ctrl+O")
    assert person.document.cases == formats.read(case).puzzles * 6001


def test_a_slow_open_shows_progress_and_can_be_cancelled(person, path, tmp_path, monkeypatch):
    def endless(text, format, watch):
        while not threading.Event().wait(0.01):
            watch.report(1, 2)

    def cancel():
        if dialog := QApplication.activeModalWidget():
            timer.stop()
            click(dialog, "Cancel")

    monkeypatch.setattr(formats, "read", endless)
    (tmp_path / "other.txt").write_text("1 2 3\n@^\n")
    timer = QTimer(interval=20)
    timer.timeout.connect(cancel)
    timer.start()
    person.window.opening.open_file(tmp_path / "other.txt")
    assert not timer.isActive()
    assert person.document.source.path == path


def test_markup_in_a_name_stays_text(person, tmp_path):
    def read_and_close(box):
        assert box.textFormat() == Qt.TextFormat.PlainText and "<b>x.txt" in box.text()
        box.accept()

    person.will(read_and_close)
    person.window.opening.open_file(tmp_path / "<b>x.txt")


@pytest.mark.parametrize("draft", ["..^", "@@^"])
def test_a_draft_is_saved_and_opened_again(editing, tmp_path, draft):
    person = editing(board(draft))
    person.will(tmp_path / "draft.txt")
    person.press("Ctrl+S", "Ctrl+N")
    person.open(tmp_path / "draft.txt")
    assert person.puzzle == board(draft)


@pytest.mark.parametrize("heading", [b"Sample Input\n", "输入\n".encode("gbk")])
def test_save_asks_before_it_drops_other_text(person, tmp_path, heading):
    path = tmp_path / "page.txt"
    path.write_bytes(heading + CLEAN.encode())
    person.open(path)
    assert person.workspace.notice.isVisible()
    person.will("Cancel", "Overwrite")
    person.press("Ctrl+S")
    assert path.read_bytes().startswith(heading)
    person.press("Ctrl+S", "Ctrl+S")
    assert path.read_text() == CLEAN


def test_save_never_changes_a_judges_format_unasked(person, path, tmp_path):
    person.press("Right", "$")
    person.will("Save As…", tmp_path / "mixed.keymaze")
    person.press("Ctrl+S")
    assert path.read_text() == CLEAN
    assert formats.load(tmp_path / "mixed.keymaze").puzzles == person.document.cases


def test_save_as_converts_or_gives_the_reason(editing, tmp_path):
    person, path = editing(board("@aA^", max_steps=5)), tmp_path / "other.txt"
    to_boj = lambda dialog: choose_file(dialog, path, formats.FORMATS["boj1194"].title)  # noqa: E731
    person.will(to_boj, "Cancel")
    person.press("Ctrl+Shift+S")
    assert "limit" in person.dialogs_seen[-1] and not path.exists()
    person.document.edit("", person.puzzle._replace(max_steps=None))
    person.will(to_boj)
    person.press("Ctrl+Shift+S")
    assert path.read_text() == "1 4\n0aA1\n"


@pytest.mark.parametrize("typed", ["", "*", "a"])
def test_save_as_does_not_drop_the_value_of_a_jewel_that_stands_nowhere(person, tmp_path, typed):
    (tmp_path / "jewels.txt").write_text("1\n\n3 1 5 2\n7 8\n@B<\n")
    person.open(tmp_path / "jewels.txt")
    person.press("Right")
    person.type(typed)
    person.will(lambda dialog: choose_file(dialog, tmp_path / "own.txt", "Keymaze"), "Cancel")
    person.press("Ctrl+Shift+S")
    assert "would be lost" in person.dialogs_seen[-1] and not (tmp_path / "own.txt").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_device_leaves_the_document_modified_and_says_why(person, path):
    person.drag((0, 1))
    person.will(
        lambda dialog: (
            dialog.setOption(dialog.Option.DontConfirmOverwrite),
            dialog.setDefaultSuffix(""),
            choose_file(dialog, "/dev/full"),
        ),
        "OK",
    )
    person.press("Ctrl+Shift+S")
    assert "No space left" in person.dialogs_seen[-1]
    assert (person.document.modified, person.document.source.path) == (True, path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_write_that_fails_halfway_leaves_the_old_file_whole(person, path):
    import resource

    person.drag((0, 1))
    person.will("OK")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        person.press("Ctrl+S")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "too large" in person.dialogs_seen[-1]
    assert (path.read_text(), person.document.modified) == (CLEAN, True)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
def test_a_read_only_folder_leaves_the_old_file_whole(person, path):
    person.drag((0, 1))
    person.will("OK")
    user = os.geteuid()
    path.parent.chmod(0o555)
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        person.press("Ctrl+S")
    finally:
        os.seteuid(user)
        path.parent.chmod(0o755)
    assert "Permission denied" in person.dialogs_seen[-1]
    assert (path.read_text(), person.document.modified) == (CLEAN, True)


def test_a_file_changed_elsewhere_is_reloaded_each_time(person, path):
    for limit in (5, 6):
        path.with_suffix(".new").write_text(f"1 2 {limit}\n@^\n")
        path.with_suffix(".new").replace(path)
        wait_until(
            lambda limit=limit: person.document.cases == [board("@^", max_steps=limit - 1)], seconds=10
        )
    assert not person.document.modified


def test_with_edits_it_is_neither_reloaded_nor_overwritten_unasked(person, path):
    person.drag((0, 1))
    person.will("Keep Mine")
    path.write_text("1 2 5\n@^\n")
    wait_until(person.has_replied, seconds=10)
    person.will("Cancel", "Overwrite")
    person.press("Ctrl+S")
    assert path.read_text() == "1 2 5\n@^\n"
    person.press("Ctrl+S")
    assert (path.read_text(), person.document.modified) == (EDITED, False)


def test_a_file_overwritten_with_a_word_is_not_reloaded_as_a_board(person, path):
    path.write_text("junk\n")
    wait_until(person.window.isWindowModified, seconds=10)
    assert len(person.document.cases) == 2


def test_a_deleted_file_counts_as_unsaved_until_it_comes_back(person, path):
    path.unlink()
    wait_until(person.window.isWindowModified, seconds=10)
    path.write_bytes(CLEAN.encode())
    wait_until(lambda: not person.window.isWindowModified(), seconds=10)


@pytest.mark.parametrize(
    "lose", [Path.unlink, lambda path: path.write_text("3 3 9\n@.")], ids=["gone", "broken"]
)
def test_another_puzzle_under_a_lost_files_name_is_asked_about(person, path, lose):
    cases = list(person.document.cases)
    lose(path)
    wait_until(person.window.isWindowModified, seconds=10)
    person.will("Keep Mine")
    path.write_text("1 2 5\n@^\n")
    wait_until(lambda: person.document.saved is None, seconds=10)
    assert (person.document.cases, person.document.modified) == (cases, True)


def test_undo_brings_back_what_a_reload_replaced(person, path):
    person.drag((0, 1))
    person.press("Ctrl+S")
    path.write_text("1 3\n0a1\n")
    wait_until(lambda: person.document.format is FORMATS["boj1194"], seconds=10)
    assert not person.document.modified
    person.press("Ctrl+Z")
    assert formats.write(person.document.format, person.document.cases) == EDITED
    assert person.document.modified


def test_save_as_onto_its_own_file_warns_as_save_does(person, tmp_path):
    path, text = tmp_path / "notes.txt", "My notes on this maze\n" + CLEAN
    path.write_text(text)
    person.open(path)
    person.will(lambda dialog: choose_without_asking(dialog, path), "Cancel")
    person.press("Ctrl+Shift+S")
    assert "no part of a case" in person.dialogs_seen[-1] and path.read_text() == text


def test_save_asks_before_a_chosen_format_replaces_the_files(person, path):
    person.document.change_format(FORMATS["keymaze"])
    assert person.document.modified
    person.will("Cancel", "Overwrite")
    person.press("Ctrl+S")
    assert "from HDU 1429 to Keymaze" in person.dialogs_seen[-1] and path.read_text() == CLEAN
    person.press("Ctrl+S")
    assert path.read_text().startswith("keymaze 1") and not person.document.modified


def test_save_asks_once_before_it_loses_a_name(person, path, tmp_path):
    person.document.rename_case("Off by one")
    person.will("Save Without Names")
    person.press("Ctrl+S", "Right", "*", "Ctrl+S")
    assert path.read_text() == EDITED
    person.document.rename_case("差一")
    person.will("Save As…", tmp_path / "named.keymaze")
    person.press("Ctrl+S")
    assert formats.load(tmp_path / "named.keymaze").puzzles[0].name == "差一"


def test_save_as_does_not_write_over_a_program(person, tmp_path):
    (tmp_path / "sol.py").write_text("print(1)")
    person.will(lambda dialog: choose_without_asking(dialog, tmp_path / "sol.py"), "OK")
    person.press("Ctrl+S")
    assert (tmp_path / "sol.py").read_text() == "print(1)"


def test_a_folder_is_not_said_to_be_forbidden(person, tmp_path):
    person.will("OK")
    person.window.opening.open_file(tmp_path)
    assert person.dialogs_seen[0].endswith("Is a directory")


def test_escape_in_the_mend_dialog_asks_before_it_drops_the_typing(person):
    def type_and_escape(dialog):
        QTest.keyClicks(dialog.text, "?")
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        assert dialog.isVisible() and "?" in dialog.text.toPlainText()
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    person.will(type_and_escape, "Keep Mending", "Discard")
    person.window.opening.open_text("2 3 9\n@.^\n..\n")
    assert person.dialogs_seen[1:] == ["Discard what you typed?"] * 2


def test_cancelling_a_later_question_comes_back_to_the_mended_text(person):
    def mend(dialog):
        QTest.keyClicks(dialog.text, "*")
        wait_until(dialog.open_button.isEnabled)
        dialog.setProperty("seen", False)
        click(dialog, "Open")

    person.drag((0, 0))
    person.will(mend, "Cancel", "Open", "Discard")
    person.window.opening.open_text("2 3 9\n@.^\n..\n")
    assert person.puzzle == board("@.^ *..", max_steps=8)


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_even_a_blank_draft_opens_again_in_the_format_it_was_saved_in(editing, tmp_path, format):
    person = editing(board("... .*."))
    person.document.change_format(format)
    draft = person.puzzle
    person.will(tmp_path / "draft.txt")
    person.press("Ctrl+S", "Ctrl+N")
    person.open(tmp_path / "draft.txt")
    assert (person.puzzle, person.document.format) == (draft, format)


def test_pasted_cases_are_added_in_one_step(person, path):
    before = list(person.document.cases)
    person.window.opening.add_text("1 2 5\n@^\n\n1 2 6\n^@\n")
    assert person.document.cases == [before[0], board("@^", max_steps=4), board("^@", max_steps=5), before[1]]
    person.press("Ctrl+Z")
    assert not person.document.modified
