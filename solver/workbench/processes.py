"""A started program and everything that it starts in turn: what they use, and how to end them all."""

import atexit
import os
import secrets
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import psutil

from solver.support.watch import Cancelled

MARK = "KEYMAZE_RUN"
"""An environment variable, by which a process is known as ours after its parent has gone."""
GRACE_SECONDS = 0.5
"""A busy machine may keep a program from every core for this long, and that is not sleeping."""
LONGEST_WAIT = 100
"""However busy the machine, a run ends after this many times its time limit."""
STACK_BYTES = 120 * 2**20
"""Judges allow deep recursion. Linux leaves room for this much stack in a process that has started."""
LOOKUP_ERRORS = (psutil.Error, OSError, SystemError)
"""psutil raises all of these for a process that is ending, or is not ours to look at."""

_alive: set[ProcessTree] = set()
_folders: set[TemporaryDirectory[str]] = set()
_lock = threading.RLock()
_leaving = threading.Event()

if sys.platform == "win32":
    import msvcrt

    from solver.workbench.job_object import CREATE_SUSPENDED, Job

    class _Group:
        """The processes of one run, held in a job."""

        def __init__(self, command: Sequence[str], **options: Any) -> None:
            # Inherited. Without it a crash or a missing DLL opens a message box, and passes for a timeout.
            msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)
            flags = subprocess.CREATE_NO_WINDOW | CREATE_SUSPENDED
            self.root = subprocess.Popen(command, creationflags=flags, **options)
            self.cpu_seconds, self.peak_memory, self._touched = 0.0, 0, 0
            try:
                self._job = Job(self.root.pid)
            except OSError:
                with self.root:
                    self.root.kill()
                raise

        def has_ended(self) -> bool:
            return self.root.poll() is not None

        def measure(self) -> bool:
            """Whether any is known to want a core. Windows calls a sleeping process running."""
            touched = 0
            for pid in self._job.pids:
                with suppress(*LOOKUP_ERRORS):
                    if (member := psutil.Process(pid)).name() != "conhost.exe":  # the hidden console
                        touched += member.memory_info().peak_wset
            self._touched = max(self._touched, touched)
            self.cpu_seconds = max(self.cpu_seconds, self._job.cpu_seconds)
            # The job counts a large array that is never touched, and a judge does not.
            self.peak_memory = min(filter(None, (self._touched, self._job.peak_memory)), default=0)
            return False

        def kill(self) -> None:
            self._job.close()

else:
    import resource

    class _Group:
        """The processes of one run: a process group, and those that have left it."""

        def __init__(self, command: Sequence[str], env: dict[str, str], **options: Any) -> None:
            self.cpu_seconds, self.peak_memory = 0.0, 0
            self._mark = secrets.token_hex(8)
            self._cpu: dict[psutil.Process, float] = {}
            self._members: dict[int, psutil.Process] = {}
            self._older: set[int] = set()
            with suppress(*LOOKUP_ERRORS):
                self._older.update(psutil.pids())
            self.root = subprocess.Popen(
                command, env=env | {MARK: self._mark}, start_new_session=True, **options
            )
            with suppress(*LOOKUP_ERRORS):
                self._members[self.root.pid] = psutil.Process(self.root.pid)
            if sys.platform == "linux":
                with suppress(OSError, ValueError):
                    resource.prlimit(self.root.pid, resource.RLIMIT_CORE, (0, 0))
                    resource.prlimit(self.root.pid, resource.RLIMIT_STACK, (STACK_BYTES, STACK_BYTES))

        def has_ended(self) -> bool:
            with _lock:
                if self.root.returncode is None:
                    pid, status, used = os.wait4(self.root.pid, os.WNOHANG)
                    if pid:  # its peak memory is of no use: that starts from Keymaze's own
                        self.root.returncode = os.waitstatus_to_exitcode(status)
                        self.cpu_seconds = max(self.cpu_seconds, used.ru_utime + used.ru_stime)
                return self.root.returncode is not None

        def measure(self) -> bool:
            """Whether any is known to want a core. macOS calls a sleeping process running."""
            memory, runnable = 0, False
            for member in self._find_members():
                with suppress(*LOOKUP_ERRORS), member.oneshot():
                    times = member.cpu_times()
                    self._cpu[member] = times.user + times.system
                    memory += member.memory_info().rss
                    runnable |= sys.platform == "linux" and member.status() != psutil.STATUS_SLEEPING
            self.cpu_seconds = max(self.cpu_seconds, sum(self._cpu.values()))
            self.peak_memory = max(self.peak_memory, memory)
            return runnable

        def kill(self) -> None:
            members, killed = self._find_members(), set[psutil.Process]()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.root.pid, signal.SIGKILL)
            while members:
                for member in members:
                    with suppress(*LOOKUP_ERRORS):
                        member.kill()
                killed.update(members)
                members = [member for member in self._find_members() if member not in killed]

        def _find_members(self) -> list[psutil.Process]:
            """Looks only at processes newer than the root, so that it is cheap enough to do often."""
            with suppress(*LOOKUP_ERRORS):
                present = set(psutil.pids())
                self._older &= present
                members = {pid: member for pid, member in self._members.items() if member.is_running()}
                for pid in sorted(present - self._older - members.keys()):
                    with suppress(*LOOKUP_ERRORS):
                        process = psutil.Process(pid)
                        if process.ppid() in members or process.environ().get(MARK) == self._mark:
                            members[pid] = process
                self._members = members
            return list(self._members.values())


class ProcessTree(_Group):
    def __init__(
        self, command: Sequence[str], stdin: IO[bytes], folder: Path | None, environment: Mapping[str, str]
    ) -> None:
        """Raises OSError, and Cancelled once Keymaze is ending."""
        pipes = {"bufsize": 0, "stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with _lock:
            if _leaving.is_set():
                raise Cancelled
            super().__init__(command, env={**os.environ, **environment}, cwd=folder, **pipes)
            _alive.add(self)
        self._started = self._worked = time.monotonic()

    def seconds(self) -> float:
        """Time spent computing, or else asleep at a stretch. Waiting for a core does not count."""
        before, now = self.cpu_seconds, time.monotonic()
        if self.measure() or self.cpu_seconds > before:
            self._worked = now
        asleep = now - self._worked - GRACE_SECONDS
        return max(self.cpu_seconds, asleep, (now - self._started) / LONGEST_WAIT)

    def end(self) -> None:
        """Raises Cancelled if `end_all` came first, since the run then says nothing about the program."""
        with _lock:
            if self not in _alive:
                raise Cancelled
            _alive.remove(self)
            self.kill()
            self.root.wait()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder that `end_all` removes too."""
    folder = TemporaryDirectory(prefix="keymaze-", ignore_cleanup_errors=True)
    _folders.add(folder)
    try:
        yield Path(folder.name)
    finally:
        folder.cleanup()
        _folders.discard(folder)


@atexit.register
def end_all() -> None:
    """Ends every program, and lets no other start. A worker thread ends with Keymaze, but they would not."""
    with _lock:
        _leaving.set()
        for tree in list(_alive):
            tree.end()
    for folder in list(_folders):
        folder.cleanup()
