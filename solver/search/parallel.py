"""Solving many puzzles on several cores, with the outcomes in order."""

import os
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import accumulate, repeat
from typing import Protocol

from solver.model.puzzle import Puzzle
from solver.support.watch import Cancelled, Watch

THREAD_NAME = "keymaze-search"

_BATCH_CASES, _BATCH_CELLS = 500, 250_000
"""A few milliseconds of easy work."""


class Map(Protocol):
    def __call__[Job, Result](
        self, work: Callable[[Job, Watch], Result], jobs: Iterable[Job], /
    ) -> Iterator[Result]: ...


def batches(puzzles: Sequence[Puzzle]) -> Iterator[Sequence[Puzzle]]:
    first = 0
    while batch := puzzles[first : first + _BATCH_CASES]:
        count = max(bisect(list(accumulate([len(puzzle.tiles) for puzzle in batch])), _BATCH_CELLS), 1)
        yield batch[:count]
        first += count


@contextmanager
def cores(watch: Watch, most: int) -> Iterator[Map]:
    """Gives a `map` that uses up to `most` cores. Leaving the block stops whatever still runs."""
    threads = min(os.process_cpu_count() or 1, most)
    if threads <= 1:
        yield lambda work, jobs: map(work, jobs, repeat(watch))
        return
    pool = ThreadPoolExecutor(threads, THREAD_NAME)
    with watch.child() as crew:

        def apart[Job, Result](work: Callable[[Job, Watch], Result], job: Job) -> Result:
            # Kernels count their states in the watch, and two cores that write to one slow each other.
            with crew.child() as own:
                return work(job, own)
            raise Cancelled

        try:
            yield lambda work, jobs: pool.map(apart, repeat(work), jobs, buffersize=8 * threads)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # A first compile cannot be interrupted.
