"""How one thread stops long work in another, and sees how far it has come."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

CANCELLED, STATES = range(2)


class Cancelled(Exception):
    """Raised inside work whose watch was cancelled."""


class Watch:
    def __init__(self) -> None:
        # An array, because compiled code polls and fills it without the GIL.
        self.flags = np.zeros(2, np.int64)
        self.fraction: float | None = None
        """The part of the whole job that is done, where the job can tell."""
        self._children: list[Watch] = []

    @property
    def states(self) -> int:
        """How many states the searches under this watch have looked at."""
        return int(self.flags[STATES]) + sum(child.states for child in self._children.copy())

    @property
    def cancelled(self) -> bool:
        return bool(self.flags[CANCELLED])

    def cancel(self) -> None:
        self.flags[CANCELLED] = 1
        for child in self._children.copy():
            child.cancel()

    def check(self) -> None:
        if self.flags[CANCELLED]:
            raise Cancelled

    def report(self, done: float, total: float) -> None:
        """Note progress, and stop here if cancelled."""
        self.fraction = done / total if total else None
        self.check()

    @contextmanager
    def child(self, seconds: float | None = None) -> Iterator[Watch]:
        """A watch for part of the work: cancelled with this one, after `seconds`, and when the block ends.

        A cancel that is the child's alone, such as its deadline, only leaves the block.
        """
        child = Watch()
        self._children.append(child)
        if self.cancelled or (seconds is not None and seconds <= 0):
            child.cancel()
        alarm = None
        if seconds is not None:
            alarm = threading.Timer(min(seconds, threading.TIMEOUT_MAX), child.cancel)
            alarm.daemon = True
            alarm.start()
        try:
            yield child
        except Cancelled:
            self.check()
        finally:
            if alarm:
                alarm.cancel()
            child.cancel()
            self._children.remove(child)
            self.flags[STATES] += child.states
