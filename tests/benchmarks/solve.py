"""Times the search, and prints Markdown tables:  python -m tests.benchmarks.solve [SECTION...] [--seed N]"""

import math
import os
import random
import shutil
import statistics
import subprocess
import sysconfig
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from solver import formats
from solver.model import rules
from solver.model.edits import split_start
from solver.model.outcome import Solved, Unfinished
from solver.model.route import Route
from solver.search import solve
from solver.support.watch import Cancelled, Watch
from tests.benchmarks import shapes
from tests.benchmarks.report import row, run_sections, table
from tests.benchmarks.workload import FAMILIES, workload

HERE = Path(__file__).parent
KEYMAZE = [shutil.which("keymaze", path=sysconfig.get_path("scripts")), "solve"]
CASES = 500
REPEATS = 3


def run(command, path, **options):
    """Seconds from start to exit, and what was printed."""
    with path.open("rb") as file:
        began = time.perf_counter()
        printed = subprocess.run(command, stdin=file, stdout=subprocess.PIPE, check=True, **options).stdout
    return time.perf_counter() - began, printed.splitlines()


def fastest(command, path):
    return min(run(command, path)[0] for _ in range(REPEATS))


@contextmanager
def one_core():
    """Programs started inside inherit it."""
    process = psutil.Process()
    cores = process.cpu_affinity()
    process.cpu_affinity(cores[-1:])
    try:
        yield
    finally:
        process.cpu_affinity(cores)


def per_case(command, path, seconds=0.6):
    """Microseconds. Start-up is taken out by timing the file against itself many times over."""
    reading, longer = formats.load(path), path.with_suffix(".long")
    once, copies = fastest(command, path), 2
    while True:
        longer.write_text(formats.write(reading.format, reading.puzzles * copies))
        extra = run(command, longer)[0] - once
        if extra > seconds:
            return (fastest(command, longer) - once) / ((copies - 1) * len(reading.puzzles)) * 1e6
        copies = math.ceil(copies * min(8, 1.5 * seconds / max(extra, 1e-3)))


def peers(seed, folder):
    if not shutil.which("g++") or not hasattr(psutil.Process, "cpu_affinity"):
        print("\nThe comparison with C++ needs g++, and a system that can hold a process to one core.")
        return
    for source in (HERE / "peers").glob("*.cpp"):
        subprocess.run(["g++", "-O2", "-o", folder / source.stem, source], check=True)
    cores = len(psutil.Process().cpu_affinity())
    table("Microseconds per case", "family", "C++", "keymaze", "times as fast", f"keymaze on {cores} cores")
    ratios = []
    for family in FAMILIES:
        path, peer = folder / f"{family}.in", [folder / family.split("-")[0]]
        path.write_text(workload(family, CASES, seed))
        if run(peer, path)[1] != run(KEYMAZE, path)[1]:
            raise SystemExit(f"{family}: keymaze and the C++ program disagree")
        with one_core():
            theirs, ours = per_case(peer, path), per_case(KEYMAZE, path)
        ratios.append(theirs / ours)
        row(family, f"{theirs:.1f}", f"{ours:.1f}", f"{ratios[-1]:.2f}", f"{per_case(KEYMAZE, path):.1f}")
    row("geometric mean", "", "", f"{statistics.geometric_mean(ratios):.2f}", "")


def process(seed, folder):
    table("Seconds for a whole run on one case", "board", "first run, compiling", "once compiled")
    cases = {family: workload(family, 1, seed) for family in ("escape-field", "escape-vault", "jewels-field")}
    rng = random.Random(seed)
    for name, puzzle in (
        ("81 x 81, collect 26 keys", shapes.quadrants(0, rng)),
        ("vault of 20 keys, each in 3 places", shapes.repeated_vault(rng)),
    ):
        cases[name] = formats.write(formats.FORMATS["keymaze"], [puzzle])
    for number, (name, text) in enumerate(cases.items()):
        path = folder / "one.in"
        path.write_text(text)
        cold, _ = run(KEYMAZE, path, env=os.environ | {"NUMBA_CACHE_DIR": str(folder / f"cache{number}")})
        row(name, f"{cold:.1f}", f"{fastest(KEYMAZE, path):.2f}")


def time_shapes(title, seed, rows):
    """Each board's time is the better of two solves, so that loading a kernel is not counted."""
    table(title, "boards", "count", "solved", "median ms", "slowest ms")
    for name, shape, count in rows:
        rng, times, solved = random.Random(f"{name} {seed}"), [], 0
        for _ in range(count):
            puzzle, tries = shape(rng), []
            for _ in range(2):
                began = time.perf_counter()
                outcome = solve(puzzle)
                tries.append((time.perf_counter() - began) * 1e3)
            times.append(min(tries))
            if isinstance(outcome, Unfinished):
                raise SystemExit(f"{name}: a board was left unfinished")
            if isinstance(outcome, Solved):
                solved += 1
                end = Route(puzzle, outcome.moves).position_at(outcome.steps)
                if not rules.meets_goal(puzzle, end) or rules.score(puzzle, end) != outcome.score:
                    raise SystemExit(f"{name}: a route does not do what its outcome says")
        row(name, count, solved, f"{statistics.median(times):.2f}", f"{max(times):.2f}")


def families(side, items, count):
    return [
        (f"{family}, {side} x {side}, {items} items", partial(shapes.family, family, side, items), count)
        for family in FAMILIES
    ]


def large(seed, _):
    mazes = [
        (f"81 x 81, collect 26 keys, {loops} walls opened", partial(shapes.quadrants, loops), 30)
        for loops in (0, 5, 40)
    ]
    mazes.append(("81 x 81, 26 keys, four walkers", lambda rng: split_start(shapes.quadrants(0, rng)), 30))
    mixed = [
        (f"{family}, 50 x 50, 10 keys and 10 jewels", partial(shapes.mixed, family, 50, 10), 100)
        for family in FAMILIES[:4]
    ]
    huge = [
        (f"{family}, 1000 x 1000, 10 items, no limit", partial(shapes.unlimited, family, 1000, 10), 3)
        for family in FAMILIES[:-1]
    ]
    rows = [*mazes, *huge, *families(50, 20, 100), *families(50, 26, 100), *mixed]
    time_shapes("Past the judges' sizes", seed, rows)


def others(seed, _):
    rows = [(name, shape, 10) for name, shape in shapes.OTHERS.items()]
    time_shapes("Other shapes, 50 x 50 unless stated", seed, rows)


def cancel_delay(puzzle, after):
    watch, asked = Watch(), []
    timer = threading.Timer(after, lambda: (asked.append(time.perf_counter()), watch.cancel()))
    timer.start()
    with suppress(Cancelled):
        while True:
            solve(puzzle, watch)
    return time.perf_counter() - asked[0]


def limits(seed, _):
    rng = random.Random(seed)
    table("Cancelling", "board", "cancelled after, up to s", "slowest of 10, ms")
    for name, puzzle in (
        ("escape-vault, 1000 x 1000", shapes.unlimited("escape-vault", 1000, 10, rng)),
        ("jewels-roomy, 1000 x 1000", shapes.family("jewels-roomy", 1000, 10, rng)),
        *(
            (name, shapes.OTHERS[name](rng))
            for name in ("20 jewels, each in 3 places", "vault of 20 keys, each in 3 places")
        ),
    ):
        solve(puzzle)
        row(name, 0.5, f"{max(cancel_delay(puzzle, rng.uniform(0, 0.5)) for _ in range(10)) * 1e3:.0f}")

    table("A board that is too hard", "ends as", "after s", "peak GB", "GB afterwards", "late cancel, ms")
    puzzle, peak, me = shapes.hopeless(rng), 0, psutil.Process()
    began, outcomes = time.perf_counter(), []
    thread = threading.Thread(target=lambda: outcomes.append(solve(puzzle)), daemon=True)
    thread.start()
    while thread.is_alive():
        peak = max(peak, me.memory_info().rss)
        thread.join(0.02)
    seconds, left = time.perf_counter() - began, me.memory_info().rss
    delay = cancel_delay(puzzle, 0.6 * seconds)
    row(outcomes[0].status, f"{seconds:.0f}", f"{peak / 1e9:.2f}", f"{left / 1e9:.2f}", f"{delay * 1e3:.0f}")


SECTIONS = [peers, process, large, others, limits]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
