"""The one memory limit that every search in the process shares.

A search is given a fixed budget. If that proves too small it starts again with a larger one, and the largest
is so large that only one search has it at a time. A search whose budget is not free waits its turn, so what
else is running can delay an answer but never change it.

The limit is split between two pools: what a search keeps from start to end, and the states of its step in
hand. Nothing that holds states waits for more, so no two searches can wait for each other.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solver.support.watch import Watch

type Search[Subject, Result] = Callable[[Subject, Watch, int], Result]
"""Called with the bytes that it may use. Returns None if they are too few, or if it is cancelled."""

PETTY = 1 << 20
"""A budget this small is not worth a lock."""


class Pool:
    def __init__(self, size: int, largest: int) -> None:
        """The `largest` budget leaves enough that the board being edited is still solved beside it."""
        self.size, self.largest, self.taken = size, largest, 0
        self._changed = threading.Condition()

    @contextmanager
    def reserve(self, budget_bytes: int, watch: Watch) -> Iterator[None]:
        """Waits until so much is free. Raises `Cancelled`."""
        with self._changed:
            while self.taken + budget_bytes > self.size:
                watch.check()
                self._changed.wait(0.02)
            self.taken += budget_bytes
        try:
            yield
        finally:
            with self._changed:
                self.taken -= budget_bytes
                self._changed.notify_all()


KEPT = Pool(400 << 20, 340 << 20)
STATES = Pool(1500 << 20, 1280 << 20)


def within[Subject, Result](
    budget_bytes: int, search: Search[Subject, Result | None], subject: Subject, watch: Watch
) -> Result | None:
    """Run the search once, with this budget or the largest, as soon as that is free. Raises `Cancelled`."""
    if budget_bytes <= PETTY:
        result = search(subject, watch, budget_bytes)
    else:
        budget_bytes = min(budget_bytes, STATES.largest)
        with STATES.reserve(budget_bytes, watch):
            try:
                result = search(subject, watch, budget_bytes)
            except MemoryError:
                result = None
    if result is None:
        watch.check()
    return result
