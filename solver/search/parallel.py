"""Solving many puzzles on several cores, with the outcomes in order."""

import itertools
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence

from solver.model.outcome import Outcome
from solver.model.puzzle import Puzzle
from solver.support.watch import STATES, Watch

THREAD_NAME = "keymaze-search"

type Solve = Callable[[Puzzle, Watch], Outcome]

_TICK = 0.01
_STRETCH = 32
_QUICK = 30e-6
"""Seconds. Threads that pass the GIL back and forth more often than this are slower than one alone."""


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def in_order(solve: Solve, puzzles: Sequence[Puzzle], watch: Watch) -> Iterator[Outcome]:
    threads = min(usable_cores(), len(puzzles))
    if threads > 1:
        return _Crew(solve, puzzles, watch, threads).outcomes()
    return map(solve, puzzles, itertools.repeat(watch))


class _Crew:
    """Daemon threads with watches of their own, so that they can be stopped without cancelling the caller."""

    def __init__(self, solve: Solve, puzzles: Sequence[Puzzle], watch: Watch, threads: int) -> None:
        self._solve, self._puzzles, self._watch = solve, puzzles, watch
        self._watches = [Watch() for _ in range(threads)]
        self._numbers = itertools.count()
        self._results: dict[int, Outcome | Exception] = {}
        self._dismissed = threading.Event()

    def outcomes(self) -> Iterator[Outcome]:
        overseer = _start(self._oversee)
        try:
            for number in range(len(self._puzzles)):
                self._watch.check()
                while number not in self._results:
                    overseer.join(_TICK)
                    self._watch.check()
                result = self._results.pop(number)
                if isinstance(result, Exception):
                    raise result
                yield result
        finally:
            self._stop()
            # Not for long, because a first compile cannot be interrupted.
            overseer.join(5 * _TICK)

    def _stop(self) -> None:
        for watch in self._watches:
            watch.cancel()
        self._dismissed.set()

    def _oversee(self) -> None:
        """Passes a cancel down and progress up, even while nobody is asking for the next outcome."""
        for worker in [_start(self._work, watch) for watch in self._watches]:
            while worker.is_alive():
                if self._watch.cancelled:
                    self._stop()
                worker.join(_TICK)
                self._watch.flags[STATES] = sum(watch.states for watch in self._watches)

    def _work(self, watch: Watch) -> None:
        while True:
            began = time.thread_time()
            for number in itertools.islice(self._numbers, _STRETCH):
                if number >= len(self._puzzles):
                    self._dismissed.set()
                    return
                try:
                    self._results[number] = self._solve(self._puzzles[number], watch)
                except Exception as error:
                    self._results[number] = error
                    return
            if watch is not self._watches[0] and time.thread_time() - began < _STRETCH * _QUICK:
                self._dismissed.wait(2 * _TICK)


def _start(job: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=job, args=arguments, name=THREAD_NAME, daemon=True)
    thread.start()
    return thread
