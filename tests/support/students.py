"""Programs to stress: the right ones in programs/, and wrong ones that differ from them by one line."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from solver.formats import JUDGES
from solver.model.puzzle import EXIT, JEWELS, KEYS, START, WALL

PYTHON = [sys.executable, "-I", "-S"]
CONSTANT = {
    "py": "{name} = {value}",
    "c": "#define {name} {value}",
    "cpp": "#define {name} {value}",
    "java": "static final String {name} = {value};",
}


def needs(compiler):
    return pytest.mark.skipif(not shutil.which(compiler), reason=f"{compiler} is not installed")


def source(folder, judge, suffix, *changes):
    """The file of a right program for `judge`, with each of `changes` (right, wrong, right, ...) made."""
    name = {"py": "solution.py", "java": "Main.java"}.get(suffix, "solution.c")
    text = (Path(__file__).parent / "programs" / name).read_text(encoding="utf-8")
    for right, wrong in zip(changes[::2], changes[1::2], strict=True):
        assert not right or text.count(right) == 1, right
        text = text.replace(right, wrong)
    constants = (CONSTANT[suffix].format(name=name, value=json.dumps(value)) for name, value in _facts(judge))
    marker = "# THE JUDGE" if suffix == "py" else "// THE JUDGE"
    path = folder / f"answer.{suffix}"
    path.write_text(text.replace(marker, "\n".join(constants)), encoding="utf-8")
    return path


def student(folder, judge, right="", wrong=""):
    """The command of a Python program for `judge` that has `wrong` where the right program has `right`."""
    return [*PYTHON, str(source(folder, judge, "py", right, wrong))]


def script(source):
    return [*PYTHON, "-c", source]


def is_gone(pid):
    import psutil

    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _facts(judge):
    format = JUDGES[judge]
    bounds = format.bounds

    def spelt(tiles):
        return bytes(tiles).translate(format.tileset.writing).decode().replace("\0", " ")

    doors = "vault" if bounds.mazelike else "cells"
    return {
        "WALL": spelt([WALL]),
        "START": spelt([START]),
        "EXIT": spelt([EXIT]),
        "LETTERS": spelt(bounds.letters.encode() or JEWELS[:10]),
        "HEADER": "".join(
            field[0] if field in ("rows", "columns", "M") else "t" for field in format.header.split()
        ),
        "COUNTED": "yes" * format.counted,
        "GOAL": format.goals[0].value,
        "SEARCH": doors if KEYS[0] in format.tileset and not format.has_targets else "table",
        "SCORED": "yes" * format.answer_is_score,
        "SOLVED": format.solved.replace("{}", "%d"),
        "IMPOSSIBLE": format.impossible,
    }.items()
