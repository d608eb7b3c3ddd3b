"""One run of a program on one input, within limits."""

import os
import tempfile
import threading
import time
from typing import IO, override

from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.command import CannotRun, Launch, find_program
from solver.workbench.processes import ProcessTree
from solver.workbench.verdict import MAX_OUTPUT, Limits, Run, Verdict

HEAD, TAIL = slice(MAX_OUTPUT), slice(-MAX_OUTPUT, None)


def run_program(launch: Launch, data: bytes, limits: Limits, watch: Watch) -> Run:
    """Nothing that the program started is left when this returns or raises."""
    name, *arguments = launch.command
    # A file, as on a judge: a pipe would block us when the program does not read.
    with tempfile.TemporaryFile(buffering=0) as stdin:
        try:
            stdin.write(data)
            stdin.seek(0)
            for path in launch.reads:
                path.write_bytes(data)
            for path in launch.writes:
                path.write_bytes(b"")
            tree = ProcessTree(
                [find_program(name) or name, *arguments], stdin, launch.folder, launch.environment
            )
        except OSError as error:
            raise CannotRun(
                tr("“{name}” could not be started: {reason}.", name=name, reason=error.strerror)
            ) from None
        try:
            output = _Drain(tree.root.stdout, TAIL if limits.may_chatter else HEAD)
            errors = _Drain(tree.root.stderr, TAIL)
            stopped, seconds = _supervise(tree, launch, output, limits, watch)
        finally:
            tree.end()
        read_input = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0  # the program moved the same file position
    printed, complaints = output.finish(), errors.finish()
    for path in filter(os.path.isfile, launch.writes):
        with path.open("rb") as file:
            printed = printed or file.read(MAX_OUTPUT)
    if output.overflowed and not limits.may_chatter:
        stopped = Verdict.FLOOD
    return Run(printed, complaints, tree.root.returncode, stopped, seconds, tree.peak_memory, read_input)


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


def _supervise(
    tree: ProcessTree, launch: Launch, output: _Drain, limits: Limits, watch: Watch
) -> tuple[Verdict | None, float]:
    """The limit that the program passed, if any, and the time that it is charged."""
    pause = 0.001
    while True:
        if output.is_alive():
            output.join(pause)  # wakes as soon as the program ends
        else:
            time.sleep(pause / 4)
        ended = tree.has_ended()
        watch.check()
        seconds = tree.seconds()
        written = sum(path.stat().st_size for path in launch.writes if path.exists())
        if (output.overflowed or written > MAX_OUTPUT) and not limits.may_chatter:
            return Verdict.FLOOD, seconds
        if tree.peak_memory > limits.megabytes * 2**20:
            return Verdict.MEMORY, seconds
        if seconds > limits.seconds:
            return Verdict.TIMEOUT, seconds
        if ended:
            return None, tree.cpu_seconds
        pause = min(pause * 1.2, 0.02)
