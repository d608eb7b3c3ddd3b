"""Programs to stress: the right ones in programs/, and wrong ones that differ from them by one line."""

import sys
from pathlib import Path

PYTHON = [sys.executable, "-I", "-S"]


def student(folder, judge, right="", wrong=""):
    """The command of a program for `judge` that has `wrong` where the right program has `right`."""
    name = "jewels.py" if judge == "hdu1044" else "escape.py"
    source = (Path(__file__).parent / "programs" / name).read_text(encoding="utf-8")
    assert not right or source.count(right) == 1
    (folder / name).write_text(source.replace(right, wrong), encoding="utf-8")
    return [*PYTHON, str(folder / name), judge]


def script(source):
    return [*PYTHON, "-c", source]


def is_gone(pid):
    import psutil

    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
