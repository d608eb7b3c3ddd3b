"""Times explaining, checking and generating:  python -m tests.benchmarks.analysis [SECTION...]"""

import contextlib
import io
import statistics
import time
from dataclasses import replace
from itertools import pairwise

from editor.cli import main
from solver.analysis.difficulty import count_key_sets, greedy_walk
from solver.analysis.effort import Effort
from solver.formats import FORMATS, KEYMAZE, read, write
from solver.support.watch import Watch
from solver.workbench.generate import generate
from solver.workbench.request import Difficulty, Request
from tests.benchmarks import hard_boards
from tests.benchmarks.report import row, run_sections, table

BOARDS = {
    "hdu1429, 20 x 20, 10 keys": Request(FORMATS["hdu1429"], size=(20, 20), keys=10),
    "hdu1044, 50 x 50, 10 jewels": Request(FORMATS["hdu1044"], size=(50, 50), jewels=10),
    "aoc2019-18b, 81 x 81, 26 keys": Request(FORMATS["aoc2019-18b"], size=(81, 81), keys=26),
    "1000 x 1000, 3 keys, 5 jewels": Request(KEYMAZE, size=(1000, 1000)),
}


def boards(seed):
    for name, request in BOARDS.items():
        yield name, request.format, generate(replace(request, seed=seed))[0]
    yield "dungeon-loot", KEYMAZE, read(hard_boards.puzzle("dungeon-loot", seed)).puzzles[0]


def explaining(seed, folder):
    """In the window, from F7 with the answer known; in the command, the whole run but its start-up."""
    from tests.benchmarks.window import seated, show
    from tests.support.person import wait_until

    table("Explaining", "board", "main reason, ms", "all of Why, s", "longest stall, ms", "`explain`, s")
    person = seated(folder)
    page = person.workspace.pages.why
    for name, format, puzzle in boards(seed):
        show(person, [puzzle])
        ticks = [time.perf_counter()]

        def tick_until(condition, ticks=ticks):
            wait_until(lambda: ticks.append(time.perf_counter()) or condition())
            return ticks[-1] - ticks[0]

        person.press("F7")
        reason, whole = tick_until(page.reason.text), tick_until(lambda: not page.worker.busy)
        stall = max(after - before for before, after in pairwise(ticks))
        person.press("F6")
        (folder / "board.txt").write_text(write(format, [puzzle]))
        command = seconds_of("explain", folder / "board.txt")
        row(name, f"{1000 * reason:.0f}", f"{whole:.2f}", f"{1000 * stall:.0f}", f"{command:.2f}")
    person.leave()


def checking(seed, folder):
    table("Checking and explaining many cases", "hdu1429 cases, 15 x 19", "`check`, s", "`explain`, s")
    for cases in (10, 5000):
        format = FORMATS["hdu1429"]
        (folder / "cases.txt").write_bytes(write(format, generate(Request(format, cases, seed))).encode())
        row(cases, *(f"{seconds_of(command, folder / 'cases.txt'):.3f}" for command in ("check", "explain")))


def difficulty(seed, _):
    table(
        "Difficulty: medians of 20 puzzles, 20 x 20, 8 keys",
        "asked for",
        "loss",
        "key sets of 256",
        "ms each",
    )
    generate(Request(FORMATS["hdu1429"]))
    for level in (None, *Difficulty):
        began = time.perf_counter()
        puzzles = generate(Request(FORMATS["hdu1429"], 20, seed, size=(20, 20), keys=8, difficulty=level))
        seconds = (time.perf_counter() - began) / len(puzzles)
        loss = statistics.median(greedy_walk(puzzle, Effort(Watch())).loss for puzzle in puzzles)
        sets = statistics.median(count_key_sets(puzzle, Effort(Watch()))[0] for puzzle in puzzles)
        row(level.value if level else "any", f"{loss:.0%}", f"{sets:.0f}", f"{1000 * seconds:.0f}")


def seconds_of(command, path):
    began = time.perf_counter()
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO())):
        assert main([command, str(path)]) == 0
    return time.perf_counter() - began


SECTIONS = [explaining, checking, difficulty]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
