"""Runs that need a compiler set up differently, and so a process of their own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
SOLVE = """
from solver.model.puzzle import Puzzle
from solver.search import solve
from solver.search import survey
print(solve(Puzzle(1, 3, b"@*^")).status, survey._survey.stats.cache_hits.total())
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
    chosen = "exhaustive_search or too_large or edges or past_the_limit"
    files = [tests / "test_exactness.py", tests / "test_limits.py"]
    python("-m", "pytest", "-qx", "-p", "no:cacheprovider", "-k", chosen, *files, NUMBA_BOUNDSCHECK="1")


def test_solves_where_no_cache_can_be_written(tmp_path):
    """A file stands where each folder would go, since permissions do not stop an administrator."""
    blocked = installed(tmp_path) / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    assert python("-c", SOLVE, folder=tmp_path, **homes) == "impossible 0\n"


def test_the_cache_is_used_unless_it_is_damaged_or_a_helper_has_changed(tmp_path):
    search = installed(tmp_path)

    def is_cached():
        return {"impossible 0\n": False, "impossible 1\n": True}[python("-c", SOLVE, folder=tmp_path)]

    assert [is_cached(), is_cached()] == [False, True]
    for file in search.glob("__pycache__/*.nb?"):
        file.write_bytes(file.read_bytes()[:20])
    assert [is_cached(), is_cached()] == [False, True]
    with (search / "flood.py").open("a") as source:
        source.write("# Changed.\n")
    assert not is_cached()
