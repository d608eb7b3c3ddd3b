"""Work off the window's thread."""

import gc
import sys
import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal, Slot

from solver.support.watch import Cancelled, Watch

THREAD_NAME = "keymaze-worker"

# The incremental collector reads other threads' stacks. It crashes on a Qt object that one of them has freed
# and whose destructor has released the GIL, so it must rest while a job runs.
_COLLECTOR_IS_INCREMENTAL = sys.version_info < (3, 14, 5)

type Job = Callable[[Watch], Any]


class _Relay(QObject):
    """Outlives every window, so that a thread always has somewhere to hand its result."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._jobs = 0

    def count_jobs(self, change: int) -> None:
        self._jobs += change
        if _COLLECTOR_IS_INCREMENTAL:
            (gc.disable if self._jobs else gc.enable)()

    @Slot(object)
    def _call(self, action: Callable[[], None]) -> None:
        action()


_relay = cache(_Relay)


class Worker(QObject):
    """Runs one job at a time, and the newest wins: an older job is cancelled and never heard of again.

    The threads are Python daemons, not QThreads, because a first compile cannot be interrupted and closing
    the window must not wait for it. Every callback runs on the window's thread.
    """

    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.watch = Watch()
        self.busy = False
        self._running = False
        self._next: threading.Thread | None = None
        self._relay = _relay()
        self._watches = [self.watch]
        # Holds the list and not `self`, which is gone by the time this signal fires.
        self.destroyed.connect(partial(_cancel_current, self._watches))

    def start(
        self, job: Job, done: Callable[[Any], None], failed: Callable[[Exception], None] | None = None
    ) -> None:
        """Without `failed`, the job's exception is raised on the window's thread."""
        self.watch.cancel()
        self.watch = self._watches[0] = Watch()
        work = partial(self._work, job, self.watch, done, failed or _raise)
        self._next = threading.Thread(target=work, name=THREAD_NAME, daemon=True)
        self._set_busy(True)
        self._start_next()

    def post(self, watch: Watch, action: Callable[[], None]) -> None:
        """From inside a job: run `action` on the window's thread, unless the job is cancelled by then."""
        self._relay.posted.emit(lambda: None if watch.cancelled else action())

    def cancel(self) -> None:
        self.watch.cancel()
        self._next = None
        self._set_busy(False)

    def _work(
        self, job: Job, watch: Watch, done: Callable[[Any], None], failed: Callable[[Exception], None]
    ) -> None:
        try:
            report = partial(done, job(watch))
        except Cancelled:
            report = partial(watch.cancel)
        except Exception as error:
            report = partial(failed, error)
        self._relay.posted.emit(partial(self._finish, watch, report))

    def _finish(self, watch: Watch, report: Callable[[], None]) -> None:
        self._relay.count_jobs(-1)
        if not shiboken6.isValid(self):
            return
        self._running = False
        if watch.cancelled:
            self._start_next()
        else:
            self._set_busy(False)
            report()

    def _start_next(self) -> None:
        if self._next and not self._running:
            thread, self._next, self._running = self._next, None, True
            self._relay.count_jobs(+1)
            thread.start()

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)


def running_threads() -> list[threading.Thread]:
    return [thread for thread in threading.enumerate() if thread.name == THREAD_NAME]


def _cancel_current(watches: list[Watch], *_: object) -> None:
    watches[0].cancel()


def _raise(error: Exception) -> None:
    raise error
