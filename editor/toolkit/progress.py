"""Waiting for a job without freezing the window."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from editor.toolkit.messages import plain_label
from editor.toolkit.timers import repeating
from editor.toolkit.worker import Worker
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch

QUIET_MS = 300


def run_with_progress[Result](parent: QWidget, label: str, job: Callable[[Watch], Result]) -> Result:
    """Runs `job` in a worker, and returns what it returns or raises what it raises; `Cancelled` on Cancel.

    A short job shows nothing, and input waits for it. A long one gets a dialog.
    """
    future: Future[Result] = Future()
    # With no parent, a failed job's traceback would leave it to whichever thread next collects garbage.
    loop = QEventLoop(parent)
    worker = Worker(loop)
    worker.start(job, future.set_result, future.set_exception)
    worker.busy_changed.connect(loop.quit)
    QTimer.singleShot(QUIET_MS, loop, loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if worker.busy:
        _show_progress(parent, label, worker)
    worker.cancel()
    loop.deleteLater()
    if not future.done():
        raise Cancelled
    return future.result()


def _show_progress(parent: QWidget, label: str, worker: Worker) -> None:
    dialog = QProgressDialog("", tr("Cancel"), 0, 0, parent)
    dialog.setWindowTitle("Keymaze")
    dialog.setLabel(plain_label(label))
    dialog.setMinimumWidth(360)
    dialog.setAutoReset(False)

    def advance() -> None:
        if worker.watch.fraction is not None:
            dialog.setMaximum(100)
            dialog.setValue(int(100 * worker.watch.fraction))

    timer = repeating(dialog, 100, advance)
    timer.start()
    worker.busy_changed.connect(dialog.accept)
    dialog.exec()
    timer.stop()
    dialog.deleteLater()
