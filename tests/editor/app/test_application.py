"""The program as a whole: recovery, several windows, languages, faults and starting up."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QMenu

from editor.app import translation
from editor.app.application import Application
from editor.files import recovery
from solver.model.puzzle import WALL, Cell
from tests.support.person import Person, click, pause, wait_until

ROOT = Path(__file__).parents[3]

# The real program, with a script of steps run once its window is up.
DRIVEN = """
import signal, sys
from pathlib import Path
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication
from editor.app import application
from editor.files import recovery
from tests.support.person import Person, wait_until
folder = Path(sys.argv[1])
recovery.folder = lambda: folder / "recovery"
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
application.precompile.start = lambda: print("precompiling", flush=True)
for name in {"SIGINT", "SIGHUP"} & set(dir(signal)):  # whatever runs the tests may ignore them
    signal.signal(getattr(signal, name), signal.SIG_DFL)
app = QApplication([])
def act():
    (window,) = [each for each in app.topLevelWidgets() if hasattr(each, "workspace")]
    exec(sys.argv[2], {**globals(), "person": Person(window)})
QTimer.singleShot(100, act)
application.run(app, None)
"""


def drive(folder, steps, **environment):
    command = [sys.executable, "-c", DRIVEN, str(folder), steps]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, env={**os.environ, **environment}, text=True, **pipes)


@pytest.fixture
def application(qapp):
    application = Application()
    yield application
    for window in application.windows:
        window.stop_work()
        window.document.setParent(window)
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    translation.apply_language("en")


def start(application, *replies):
    application.start(None)
    person = Person(application.windows[0], replies)
    pause(0.1)
    wait_until(person.has_replied, seconds=10)
    return person


def copies():
    return list(recovery.folder().glob("*.json"))


def test_the_first_start_shows_a_solved_example_and_the_ways_to_begin(application):
    person = start(application)
    welcome = person.workspace.welcome
    assert person.answer() == "94 steps" and person.board.scene.lanes
    assert welcome.findChild(QMenu).actions()
    click(welcome, "Paste a Sample")
    assert "Copy a sample" in person.workspace.notice.label.text()
    QApplication.clipboard().setText("1 3 9\n@.^")
    click(welcome, "Paste a Sample")
    assert person.answer() == "2 steps" and welcome.isHidden()
    QApplication.clipboard().clear()


def test_the_welcome_ends_when_the_example_is_saved(application, tmp_path):
    person = start(application)
    person.will(tmp_path / "mine.txt")
    person.press("Ctrl+S")
    assert (tmp_path / "mine.txt").exists() and person.workspace.welcome.isHidden()


def test_the_welcome_is_dismissed_for_good(application):
    click(start(application).workspace.welcome, "Dismiss")
    application.start(None)
    assert application.windows[1].workspace.welcome.isHidden()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_just_after_an_edit_keeps_the_work(application, tmp_path, name):
    steps = f"person.drag((1, 2)); signal.raise_signal(signal.{name})"
    with drive(tmp_path, steps) as process:
        _, errors = process.communicate(timeout=120)
    assert process.returncode == 128 + getattr(signal, name) and "Traceback" not in errors
    assert start(application, "Recover").puzzle.tile_at(Cell(1, 2)) == WALL


def test_a_fault_before_the_window_opens_is_shown(tmp_path):
    steps = "box = app.activeModalWidget(); print(box.text(), flush=True); box.accept()"
    script = DRIVEN.replace("def act():", f"application.Window = None\ndef act():\n    {steps}\n    return")
    run = subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 1 and "could not start" in run.stdout and "TypeError" in run.stdout


def test_work_comes_back_after_a_kill_and_not_while_its_owner_lives(application, tmp_path):
    with drive(tmp_path, "person.drag((1, 2)); person.press('Ctrl+5', 'Down'); person.type('?')") as process:
        try:
            wait_until(copies, seconds=60)
            assert not list(recovery.orphans())
        finally:
            process.kill()
    person = start(application, "Recover")
    assert person.puzzle.tile_at(Cell(1, 2)) == WALL and person.document.modified
    assert person.document.typed[0].split()[3].startswith("?")
    person.will("Save the Board Alone", tmp_path / "rescued.txt")
    person.press("Ctrl+S")
    assert not copies()


def test_two_windows_keep_a_copy_each_until_they_close(application):
    first = start(application)
    first.drag((1, 2))
    first.press("Ctrl+Shift+N")
    application.windows[1].document.add_case()
    wait_until(lambda: len(copies()) == 2, seconds=10)
    assert not list(recovery.orphans())
    first.will("Discard")
    assert application.windows[1].close()
    assert len(copies()) == 1


def test_closing_during_the_first_compile_exits_cleanly(tmp_path):
    steps = "wait_until(lambda: 'numba.core.compiler' in sys.modules)"
    steps += "; print(person.window.solving.busy, flush=True)"
    with drive(
        tmp_path, f"{steps}; person.press('Ctrl+Q')", NUMBA_CACHE_DIR=str(tmp_path / "cold")
    ) as process:
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, output) == (0, "True\n")
    assert "Traceback" not in errors


def test_the_other_searches_are_compiled_once_and_quitting_after_a_copy_exits_cleanly(tmp_path):
    steps = "person.answer(); person.drag((1, 2)); person.press('Ctrl+Z'); person.answer()"
    steps += "; person.press('F7', 'F2', 'Ctrl+C', 'Ctrl+Q')"
    with drive(tmp_path, steps) as process:
        output, errors = process.communicate(timeout=120)
    assert output == "precompiling\n"
    assert process.returncode == 0 and "Traceback" not in errors


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_shows_a_message_and_keeps_the_document(application, monkeypatch):
    person = start(application)
    person.drag((1, 2))
    edited = person.puzzle
    monkeypatch.setattr(sys, "excepthook", application.report_fault)
    person.will("OK")
    QTimer.singleShot(0, lambda: 1 / 0)
    wait_until(person.has_replied, seconds=10)
    assert "ZeroDivisionError" in person.dialogs_seen[0]
    assert person.puzzle == edited


def test_changing_the_language_keeps_the_work_its_history_and_the_layout(application):
    person = start(application)
    person.drag((1, 2))
    person.press("Ctrl+5")
    person.press("F8")
    person.choose("View", "Language / 语言", "简体中文(A)")
    person = Person(application.windows[0])
    assert person.window.menuBar().actions()[0].text() == "文件(&F)"
    assert person.workspace.text.isVisible() and person.document.modified
    person.press("Ctrl+Z")
    assert person.answer().endswith("步") and not person.document.modified


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_command_says_so_in_one_sentence():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    run = subprocess.run(
        [sys.executable, "-m", "editor"],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (run.returncode, len(run.stderr.splitlines())) == (2, 1)
    assert "install" in run.stderr


def test_without_qt_the_command_says_what_to_install():
    script = "import sys; sys.modules['PySide6'] = None; from editor.cli import main; sys.exit(main([]))"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, len(run.stderr.splitlines())) == (2, 1)
    assert "pip install" in run.stderr
