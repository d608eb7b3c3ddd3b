"""How one thread stops long work in another, and sees how far it has come."""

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

    @property
    def states(self) -> int:
        """How many states the running search has looked at."""
        return int(self.flags[STATES])

    @property
    def cancelled(self) -> bool:
        return bool(self.flags[CANCELLED])

    def cancel(self) -> None:
        self.flags[CANCELLED] = 1

    def check(self) -> None:
        if self.flags[CANCELLED]:
            raise Cancelled

    def report(self, done: float, total: float) -> None:
        """Note progress, and stop here if cancelled."""
        self.fraction = done / total if total else None
        self.check()
