"""One run of the user's program on one input, within limits."""

import tempfile
import threading
import time
from collections.abc import Sequence
from typing import IO

from solver.language import tr
from solver.watch import Watch
from solver.workbench.command import CannotRun
from solver.workbench.processes import ProcessTree
from solver.workbench.verdict import MAX_OUTPUT, Limits, Run, Verdict

ERRORS_KEPT = 4096


def run_program(command: Sequence[str], data: bytes, limits: Limits, watch: Watch) -> Run:
    """Nothing that the program started is left when this returns or raises."""
    # A file, as on a judge: a pipe would block us when the program does not read.
    with tempfile.TemporaryFile() as stdin:
        stdin.write(data)
        stdin.seek(0)
        try:
            tree = ProcessTree(command, stdin)
        except OSError as error:
            raise CannotRun(
                tr("“{name}” could not be started: {reason}.", name=command[0], reason=error.strerror)
            ) from None
        try:
            output, errors = _Drain(tree.root.stdout, MAX_OUTPUT), _Drain(tree.root.stderr, ERRORS_KEPT)
            stopped = _supervise(tree, output, limits, watch)
        finally:
            tree.end()
    printed, complaints = output.finish(), errors.finish()
    if output.overflowed:
        stopped = Verdict.FLOOD
    return Run(printed, complaints, tree.root.returncode, stopped, tree.seconds, tree.peak_memory)


class _Drain(threading.Thread):
    """Empties a pipe, so that the program never waits for us, and keeps only the last bytes."""

    def __init__(self, pipe: IO[bytes] | None, kept: int) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self.overflowed = False
        self._pipe, self._kept, self._data = pipe, kept, bytearray()
        self.start()

    def run(self) -> None:
        with self._pipe:
            while chunk := self._pipe.read(1 << 16):
                self._data += chunk
                self.overflowed |= len(self._data) > self._kept
                del self._data[: -self._kept]

    def finish(self) -> bytes:
        self.join(5)  # a process that we may not end could hold the pipe for ever
        return bytes(self._data)


def _supervise(tree: ProcessTree, output: _Drain, limits: Limits, watch: Watch) -> Verdict | None:
    pause = 0.0005
    while True:
        if output.is_alive():
            output.join(pause)  # wakes as soon as the program ends
        else:
            time.sleep(pause / 4)
        if tree.root.poll() is not None:
            return None
        watch.check()
        tree.measure()
        if output.overflowed:
            return Verdict.FLOOD
        if tree.peak_memory > limits.megabytes * 2**20:
            return Verdict.MEMORY
        if tree.seconds > limits.seconds:
            return Verdict.TIMEOUT
        pause = min(pause * 1.1, 0.02)
