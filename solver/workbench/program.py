"""One run of the user's program on one input, within limits."""

import tempfile
import threading
import time
from collections.abc import Sequence
from typing import IO, override

from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.command import CannotRun, find_program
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
            tree = ProcessTree([find_program(command[0]) or command[0], *command[1:]], stdin)
        except OSError as error:
            raise CannotRun(
                tr("“{name}” could not be started: {reason}.", name=command[0], reason=error.strerror)
            ) from None
        try:
            output = _Drain(tree.root.stdout, slice(MAX_OUTPUT))
            errors = _Drain(tree.root.stderr, slice(-ERRORS_KEPT, None))
            stopped = _supervise(tree, output, limits, watch)
        finally:
            tree.end()
    printed, complaints = output.finish(), errors.finish()
    if output.overflowed:
        stopped = Verdict.FLOOD
    return Run(printed, complaints, tree.root.returncode, stopped, tree.seconds, tree.peak_memory)


class _Drain(threading.Thread):
    """Empties a pipe, so that the program never waits for us, and keeps only a slice of what came."""

    def __init__(self, pipe: IO[bytes] | None, kept: slice) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self.overflowed = False
        self._pipe, self._kept, self._data = pipe, kept, b""
        self.start()

    @override
    def run(self) -> None:
        with self._pipe:
            while chunk := self._pipe.read(1 << 16):
                data = self._data + chunk
                self._data = data[self._kept]
                self.overflowed |= len(self._data) < len(data)

    def finish(self) -> bytes:
        self.join(5)  # a process that we may not end could hold the pipe for ever
        return self._data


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
