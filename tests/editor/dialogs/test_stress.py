import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from editor.dialogs.stress import StressDialog
from solver.formats import FORMATS, write
from tests.support.person import wait_until
from tests.support.students import is_gone, student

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
    qtbot.keyClicks(dialog.command, " ".join(f'"{word}"' for word in command))
    qtbot.keyClick(dialog.command, Qt.Key.Key_Return)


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
    dialog.seconds.setValue(1)
    assert dialog.run_button.text() == "&Run again"
    click(qtbot, dialog.run_button)
    finish(dialog)
    assert log.read_text().startswith(failing)
    assert (findings.verdict.text(), findings.evidence.isVisible()) == ("No failure found", False)
    assert not dialog.open_button.isEnabled()

    later = StressDialog(None, HDU1429)
    qtbot.addWidget(later)
    assert later.command.text() == dialog.command.text()


def test_stopping_after_the_fix_does_not_bring_the_old_failure_back(dialog, qtbot, tmp_path):
    start(qtbot, dialog, student(tmp_path, "hdu1429", "steps >= t", "steps > t"))
    finish(dialog)
    student(tmp_path, "hdu1429")
    dialog.seconds.setValue(600)
    click(qtbot, dialog.run_button)
    wait_until(lambda: re.search(r"\d\d cases right", dialog.status.text()))
    click(qtbot, dialog.run_button)
    assert dialog.findings.verdict.text() == "No failure found"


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
    dialog.time_limit.setValue(30)
    start(qtbot, dialog, student(tmp_path, "hdu1429", "import sys", hang))
    wait_until(lambda: note.exists() and note.read_text())
    if closes:
        dialog.close()
    else:
        click(qtbot, dialog.run_button)
    wait_until(lambda: is_gone(int(note.read_text())), seconds=10)
    assert (dialog.status.text(), dialog.command.isEnabled()) == ("Stopped.", True)


def test_a_source_file_picked_by_mistake_is_explained(dialog, qtbot, tmp_path, monkeypatch):
    source = tmp_path / "my answer.cpp"
    source.touch()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(source), ""))
    click(qtbot, dialog.browse)
    assert "Compile it first" in dialog.findings.detail.text()
    click(qtbot, dialog.run_button)
    assert not dialog.bar.isVisible()
