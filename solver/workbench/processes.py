"""A started program and everything that it starts in turn: what they use, and how to end them all."""

import atexit
import os
import secrets
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Any

import psutil

MARK = "KEYMAZE_RUN"
"""An environment variable, by which a process is known as ours after its parent has gone."""
LONGEST_WAIT = 20
"""However busy the machine, a run ends after this many times its time limit."""

_alive: set[ProcessTree] = set()
_starting = threading.Lock()


class ProcessTree:
    def __init__(self, command: Sequence[str], stdin: IO[bytes]) -> None:
        self.peak_memory = 0
        self._mark = secrets.token_hex(8)
        self._older = set(psutil.pids())
        self._cpu: dict[psutil.Process, float] = {}
        self._idle = 0.0
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            import msvcrt

            # Inherited. Without it a crash or a missing DLL opens a message box, and passes for a timeout.
            msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)
            apart = {"creationflags": subprocess.CREATE_NO_WINDOW}
        with _starting:
            self.root = subprocess.Popen(
                command,
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**os.environ, MARK: self._mark},
                **apart,
            )
            self._started = self._measured = time.monotonic()
            self._members: dict[int, psutil.Process] = {}
            with suppress(psutil.Error):
                self._members[self.root.pid] = psutil.Process(self.root.pid)
            _alive.add(self)

    @property
    def seconds(self) -> float:
        """Time spent computing, or else asleep. Waiting for a core on a busy machine does not count."""
        return max(sum(self._cpu.values()), self._idle, (self._measured - self._started) / LONGEST_WAIT)

    def measure(self) -> None:
        memory, working = 0, False
        for member in self._find_members():
            with suppress(psutil.Error), member.oneshot():
                if sys.platform == "win32" and member.name() == "conhost.exe":
                    continue  # the hidden console is Windows' own, not the program's
                times, held = member.cpu_times(), member.memory_info()
                used = times.user + times.system
                # Windows and macOS call a sleeping process running, so there only the clock can tell.
                runnable = sys.platform == "linux" and member.status() == psutil.STATUS_RUNNING
                working |= runnable or used > self._cpu.get(member, 0)
                self._cpu[member] = used
                memory += getattr(held, "peak_wset", held.rss)
        now = time.monotonic()
        self._idle += 0 if working else now - self._measured
        self._measured = now
        self.peak_memory = max(self.peak_memory, memory)

    def end(self) -> None:
        members = self._find_members()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.root.pid, signal.SIGKILL)
        ended: set[psutil.Process] = set()
        while members:
            for member in members:
                with suppress(psutil.Error):
                    member.kill()
            ended.update(members)
            members = [member for member in self._find_members() if member not in ended]
        self.root.wait()
        _alive.discard(self)

    def _find_members(self) -> list[psutil.Process]:
        """Looks only at processes newer than the root, so that it is cheap enough for every millisecond."""
        present = set(psutil.pids())
        self._older &= present
        members = {pid: member for pid, member in self._members.items() if member.is_running()}
        for pid in sorted(present - self._older - members.keys()):
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.ppid() in members or process.environ().get(MARK) == self._mark:
                    members[pid] = process
        self._members = members
        return list(members.values())


@atexit.register
def end_all() -> None:
    """A worker thread does not outlive the application, but its program would."""
    _starting.acquire()  # never released, so that the worker starts no other
    for tree in list(_alive):
        tree.end()
