"""The one memory limit that every search in the process shares.

A search is given a fixed room. If that proves too small it starts again in a larger one, and the largest
is so large that only one search has it at a time. A search whose room is not free waits its turn, so what
else is running can delay an answer but never change it.
"""

import threading
from collections.abc import Callable

from solver.support.watch import Watch

type Search[Subject, Result] = Callable[[Subject, Watch, int], Result]
"""Called with the bytes that it may use. Returns None if they are too few, or if it is cancelled."""

LIMIT = 1900 << 20
LARGEST_ROOM = 1650 << 20
"""Leaves enough that the board being edited is still solved beside a search that has this much."""

PETTY = 1 << 20
"""A room this small is not worth a lock."""
GROWTH = 5

_changed = threading.Condition()
_taken = 0


def within[Subject, Result](
    room: int, search: Search[Subject, Result | None], subject: Subject, watch: Watch
) -> Result | None:
    """Run the search once, as soon as this many bytes are free. Raises `Cancelled`."""
    global _taken
    if room <= PETTY:
        result = search(subject, watch, room)
    else:
        room = min(room, LARGEST_ROOM)
        with _changed:
            while _taken + room > LIMIT:
                watch.check()
                _changed.wait(0.02)
            _taken += room
        try:
            result = search(subject, watch, room)
        except MemoryError:
            result = None
        finally:
            with _changed:
                _taken -= room
                _changed.notify_all()
    if result is None:
        watch.check()
    return result


def growing[Subject, Result](
    room: int, search: Search[Subject, Result | None], subject: Subject, watch: Watch
) -> Result | None:
    """Try ever larger rooms, from this one up. None if the largest is too small."""
    while (result := within(room, search, subject, watch)) is None and room < LARGEST_ROOM:
        room *= GROWTH
    return result
