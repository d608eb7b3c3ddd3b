"""Keeps Python's cycle collector on the window's thread.

It would run on whichever thread allocates, and a Qt object destroyed by a worker can crash the event loop.
"""

import gc

from PySide6.QtCore import QObject

from editor.timers import repeating

_EVERY_MS = 100


class Collector(QObject):
    """While any job runs, collects young garbage from a timer in place of the automatic collector."""

    def __init__(self) -> None:
        super().__init__()
        self._jobs = 0
        self._timer = repeating(self, _EVERY_MS, lambda: gc.collect(1))

    def job_began(self) -> None:
        self._jobs += 1
        if self._jobs == 1:
            gc.disable()
            self._timer.start()

    def job_ended(self) -> None:
        self._jobs -= 1
        if not self._jobs:
            self._timer.stop()
            gc.enable()
