"""Compiles the searches that no puzzle has needed yet, in a process of its own, so that none pauses."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

_running: list[subprocess.Popen[bytes]] = []


def start() -> None:
    """The process has the lowest priority, and ends when this one does."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    # From the code's own folder, because a student's folder may well hold a solver.py.
    command, home = [sys.executable, "-m", __name__, str(os.getpid())], Path(__file__).parents[2]
    nowhere = subprocess.DEVNULL
    with suppress(OSError):  # Then each search is compiled when it is needed.
        _running.append(
            subprocess.Popen(
                command, cwd=home, stdin=nowhere, stdout=nowhere, stderr=nowhere, creationflags=flags
            )
        )


def stop() -> None:
    while _running:
        with _running.pop() as process:
            process.kill()


def _compile_for(parent: int) -> None:
    import psutil

    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))  # Windows has classes, and no numbers.
    from solver.search import compiled, warm_up

    def end_with(process: psutil.Process) -> None:
        process.wait()
        os._exit(0)

    threading.Thread(target=end_with, args=[psutil.Process(parent)], daemon=True).start()
    if compiled.can_keep():
        warm_up()


if __name__ == "__main__":
    _compile_for(int(sys.argv[1]))
