import gc
import threading

from PySide6.QtCore import QObject

from editor.worker import Worker
from tests.person import wait_until


class Garbage:
    """Freed only by the cycle collector, and notes the thread that did it."""

    def __init__(self, freed_on):
        self.itself, self.freed_on = self, freed_on

    def __del__(self):
        self.freed_on.append(threading.current_thread())


def test_garbage_is_collected_during_a_job_but_only_on_the_windows_thread(qapp):
    """A Qt object that is destroyed on another thread can crash the event loop."""
    parent, freed_on, results = QObject(), [], []

    def job(watch):
        Garbage(freed_on)
        kept = [[] for _ in range(20_000)]
        while not freed_on:
            watch.check()
            threading.Event().wait(0.005)
        return len(kept)

    Worker(parent).start(job, results.append)
    wait_until(lambda: results, seconds=30)
    assert freed_on == [threading.main_thread()]
    wait_until(gc.isenabled, seconds=30)
