import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from editor.dialogs.stress import StressDialog
from solver.formats import FORMATS, write
from tests.support.person import wait_until
from tests.support.students import is_gone, source, student

HDU1429 = FORMATS["hdu1429"]


@pytest.fixture
def dialog(qtbot):
    dialog = StressDialog(None, HDU1429)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


def click(qtbot, button):
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def start(qtbot, dialog, command):
    qtbot.keyClicks(dialog.form.command, " ".join(f'"{word}"' for word in command))
    qtbot.keyClick(dialog.form.command, Qt.Key.Key_Return)


def finish(dialog):
    wait_until(lambda: dialog.run_button.text() != "&Stop")


def test_from_wrong_answer_to_the_fix(dialog, qtbot, tmp_path):
    start(qtbot, dialog, student(tmp_path, "hdu1429", "steps >= t", "steps > t"))
    assert dialog.bar.isVisible()
    finish(dialog)
    findings = dialog.findings
    assert (findings.verdict.text(), findings.expected.toPlainText()) == ("Wrong answer", "-1")
    assert "exactly t steps" in findings.cause.text()
    wait_until(lambda: findings.preview.picture.scene.lanes)
    assert findings.output.toPlainText() == str(findings.preview.picture.scene.lanes.route.steps)
    with qtbot.waitSignal(dialog.open_requested) as opened:
        click(qtbot, dialog.open_button)
    click(qtbot, dialog.copy_button)
    failing = write(*opened.args)
    assert failing == findings.input.toPlainText() == QApplication.clipboard().text()

    log = tmp_path / "inputs"
    student(tmp_path, "hdu1429", "sys.stdin.read()", f"sys.stdin.read(); open({str(log)!r}, 'a').write(text)")
    dialog.form.seconds.setValue(1)
    assert dialog.run_button.text() == "&Run again"
    click(qtbot, dialog.run_button)
    finish(dialog)
    assert failing in log.read_text()
    assert (findings.verdict.text(), findings.evidence.isVisible()) == ("No failure found", False)
    assert not dialog.open_button.isVisible()

    later = StressDialog(None, HDU1429)
    qtbot.addWidget(later)
    assert later.form.command.text() == dialog.form.command.text()


def test_stopping_after_the_fix_does_not_bring_the_old_failure_back(dialog, qtbot, tmp_path):
    start(qtbot, dialog, student(tmp_path, "hdu1429", "steps >= t", "steps > t"))
    finish(dialog)
    student(tmp_path, "hdu1429")
    dialog.form.seconds.setValue(600)
    click(qtbot, dialog.run_button)
    wait_until(lambda: re.search(r"\d\d cases right", dialog.status.text()))
    click(qtbot, dialog.run_button)
    assert dialog.findings.verdict.text() in ("Not fully tested", "No failure found")
    assert dialog.status.text() == "The input that failed is now answered rightly."


def test_a_crash_shows_what_the_program_said_as_plain_text(dialog, qtbot, tmp_path):
    start(
        qtbot, dialog, student(tmp_path, "hdu1429", "print(answer)", "print('<b>1</b>'); sys.exit('<i>oops')")
    )
    finish(dialog)
    shown = dialog.findings
    assert (shown.verdict.text(), shown.output.toPlainText(), shown.errors.toPlainText()) == (
        "Crash",
        "<b>1</b>",
        "<i>oops",
    )
    assert shown.errors.isVisible()
    assert not shown.cause.isVisible()


@pytest.mark.parametrize("closes", [False, True])
def test_stop_and_close_end_the_program(closes, dialog, qtbot, tmp_path):
    note = tmp_path / "pid"
    hang = f"import os, sys, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(30)"
    dialog.form.time_limit.setValue(30)
    start(qtbot, dialog, student(tmp_path, "hdu1429", "import sys", hang))
    wait_until(lambda: note.exists() and note.read_text())
    if closes:
        dialog.close()
    else:
        click(qtbot, dialog.run_button)
    wait_until(lambda: is_gone(int(note.read_text())), seconds=10)
    assert (dialog.status.text(), dialog.form.command.isEnabled()) == ("Stopped.", True)


def test_it_opens_on_one_question_with_the_rest_folded_away(dialog, qtbot):
    form = dialog.form
    assert [each.isVisible() for each in (dialog.question, form.seed, form.time_limit)] == [
        True,
        False,
        False,
    ]
    click(qtbot, form.more)
    assert form.seed.isVisible()


def choose(qtbot, dialog, file, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    click(qtbot, dialog.form.browse)


def drop(qtbot, dialog, file, monkeypatch):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(dialog, QDragEnterEvent(QPointF(dialog.rect().center()), *rest))
    QApplication.sendEvent(dialog, QDropEvent(QPointF(dialog.rect().center()), *rest))


def paste(qtbot, dialog, file, monkeypatch):
    QApplication.clipboard().setText(file.read_text())
    qtbot.keyClick(dialog.form.command, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


@pytest.mark.parametrize("give", [choose, drop, paste])
def test_a_source_is_chosen_dropped_or_pasted_and_its_compile_error_shown(
    give, dialog, qtbot, tmp_path, monkeypatch
):
    (folder := tmp_path / "my answers").mkdir()
    give(qtbot, dialog, source(folder, "hdu1429", "py", "case = 0", "case = <b>"), monkeypatch)
    click(qtbot, dialog.run_button)
    finish(dialog)
    assert dialog.findings.verdict.text() == "Compile error"
    assert "case = <b>" in dialog.findings.printed.toPlainText()
