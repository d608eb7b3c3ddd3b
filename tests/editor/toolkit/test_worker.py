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
