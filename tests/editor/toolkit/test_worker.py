import subprocess
import sys

import pytest
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QWidget

from editor.toolkit.progress import run_with_progress


def test_a_failed_job_leaves_its_event_loop_to_the_window(qtbot):
    """The traceback holds the loop in a cycle, where the `nothing_leaked` fixture would find an orphan."""
    parent = QWidget()
    qtbot.addWidget(parent)

    def job(watch):
        raise ValueError("no good")

    with pytest.raises(ValueError, match="no good"):
        run_with_progress(parent, "", job)
    qtbot.waitUntil(lambda: not parent.findChildren(QEventLoop))


COLLECTING_BESIDE_THE_WINDOW = """
import gc, sys, time
from PySide6.QtWidgets import QApplication, QWidget
from editor.toolkit.worker import Worker

def allocate(watch):
    for _ in range(3000):
        kept = [[] for _ in range(50)]
        time.sleep(0)

def free_qt_objects():
    resize, set_font, set_palette = widget.resize, widget.setFont, widget.setPalette
    resize(widget.sizeHint()), set_font(widget.font()), set_palette(widget.palette())

application, widget = QApplication([]), QWidget()
sys.setswitchinterval(0.001)
gc.set_threshold(5)
worker = Worker(widget)
worker.start(allocate, print)
while worker.busy:
    for _ in range(200):
        free_qt_objects()
    application.processEvents()
assert gc.isenabled()
"""


def test_a_job_that_allocates_does_not_crash_a_window_that_frees_qt_objects(pytestconfig):
    script = [sys.executable, "-c", COLLECTING_BESIDE_THE_WINDOW]
    assert subprocess.run(script, cwd=pytestconfig.rootpath, capture_output=True).returncode == 0
