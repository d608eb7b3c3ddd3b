"""Runs that need a compiler set up differently, and so a process of their own."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.person import wait_until

ROOT = Path(__file__).parents[3]
SURVEY = """
from solver.model.puzzle import Puzzle
from solver.search import survey
print(survey.survey(Puzzle(1, 5, b"@a.A^")).doors, survey.look.stats.cache_hits.total())
"""


def python(*arguments, folder=ROOT, **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA")}
    run = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment | variables, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def installed(folder):
    shutil.copytree(ROOT / "solver", folder / "solver", ignore=shutil.ignore_patterns("__pycache__"))
    return folder / "solver" / "search"


def test_no_kernel_reads_or_writes_outside_its_arrays():
    tests = Path(__file__).parent
    python("-m", "pytest", "-qx", "-p", "no:cacheprovider", "-m", "kernels", tests, NUMBA_BOUNDSCHECK="1")


def test_the_cache_knows_every_file_that_a_kernel_is_made_from():
    script = """
import sys
from solver.search import choose, compiled, quick
print({module.__file__ for name, module in sys.modules.items() if name.startswith("solver.")}
      - set(map(str, compiled.SOURCES)))
"""
    assert python("-c", script) == "set()\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows finds the user's cache by no variable")
def test_solves_where_no_cache_can_be_written(tmp_path):
    """A file stands where each folder would go, since permissions do not stop an administrator."""
    blocked = installed(tmp_path) / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    assert python("-c", SURVEY, folder=tmp_path, **homes) == "1 0\n"


def test_the_cache_is_used_unless_it_is_damaged_or_its_source_has_changed(tmp_path):
    search = installed(tmp_path)

    def is_cached():
        return {"1 0\n": False, "1 1\n": True}[python("-c", SURVEY, folder=tmp_path)]

    assert [is_cached(), is_cached()] == [False, True]
    (file,) = search.glob("__pycache__/*.nbc")
    code = file.read_bytes()
    for damaged in (code[:500] + bytes(1024) + code[1524:], b""):
        file.write_bytes(damaged)
        assert [is_cached(), is_cached()] == [False, True]
    with (search.parent / "model" / "tiles.py").open("a") as source:
        source.write("# Changed.\n")
    assert not is_cached()


def test_after_precompiling_no_board_waits_for_the_compiler(tmp_path):
    installed(tmp_path)
    python(
        "-c", "from solver.search import precompile as p; p.start(); p._running[0].wait()", folder=tmp_path
    )
    script = """
import random
from numba.core import event
from solver.model.puzzle import Goal, Puzzle
from solver.search import reachable, solve
from tests.benchmarks import shapes

rng = random.Random(1)
with event.install_recorder("numba:compile") as compiles:
    for shape in shapes.OTHERS.values():
        solve(shape(rng), seconds=0.1)
    solve(Puzzle(1, 7, b"a@B.@Ab", goal=Goal.KEYS))
    reachable(Puzzle(1, 2, b"@^"))
print({each.data["dispatcher"].__name__ for _, each in compiles.buffer})
"""
    assert python("-c", script, folder=tmp_path, PYTHONPATH=str(ROOT)) == "set()\n"


def test_precompiling_ends_with_the_process_that_began_it(tmp_path, qapp):
    """Its work is replaced by a long wait, so that only the parent's death can end it."""
    with (installed(tmp_path) / "__init__.py").open("a") as source:
        source.write("import os, time\ndef warm_up(): os.mkdir(f'begun-{os.getpid()}'); time.sleep(600)\n")
    script = """
import glob, os, time, psutil
from solver.search import precompile
precompile.start()
while not (begun := glob.glob("begun-*")):
    time.sleep(0.01)
child = psutil.Process(int(begun[0].removeprefix("begun-")))
print(child.pid, child.nice() == getattr(psutil, "IDLE_PRIORITY_CLASS", 19), flush=True)
os._exit(0)
"""
    pid, is_low = python("-c", script, folder=tmp_path).split()
    assert is_low == "True"
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int(pid))
        wait_until(lambda: child.status() == psutil.STATUS_ZOMBIE)
