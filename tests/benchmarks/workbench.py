"""Times `keymaze stress` on C++ programs with one slip each, and `keymaze generate`.

Times are by the clock, without start-up:  python -m tests.benchmarks.workbench [SECTION...]
"""

import shutil
import time
from dataclasses import replace
from pathlib import Path

from solver.formats import FORMATS, write
from solver.support.watch import Watch
from solver.workbench.generate import generate
from solver.workbench.judge import Program
from solver.workbench.layout import Shape
from solver.workbench.request import Request
from solver.workbench.stress import Stress
from tests.benchmarks.report import row, run_sections, table

PEERS = {"hdu1429": "escape.cpp", "hdu1044": "jewels.cpp"}
SLIPS = {
    "allows t steps": ("hdu1429", "steps < limit", "steps <= limit"),
    "drops a key met twice": ("hdu1429", "keys | gives", "keys ^ gives"),
    "forgets the last key": ("hdu1429", "tile <= 'j'", "tile < 'j'"),
    "keeps visited cells between cases": ("hdu1429", "memset(layer_is_clean, 0, sizeof layer_is_clean);", ""),
    "counts steps in one byte": ("hdu1429", "return steps;", "return steps & 255;"),
    "crashes with no way out": ("hdu1429", "return -1;", "__builtin_trap();"),
    "hangs with no way out": ("hdu1429", "return -1;", "for (volatile int spin = 1; spin;) {} return -1;"),
    "swaps width and height": ("hdu1044", "&columns, &rows", "&rows, &columns"),
    "refuses L steps with a jewel": ("hdu1044", "[last][EXIT] > limit", "[last][EXIT] >= limit"),
    "prints no blank line": ("hdu1044", "number > 1 ?", "false ?"),
}
REQUESTS = {
    "one hdu1429 case, 15 x 19": Request(FORMATS["hdu1429"]),
    "10,000 hdu1429 cases, 15 x 19": Request(FORMATS["hdu1429"], cases=10_000),
    "10 hdu1044 cases, 50 x 50, 10 jewels": Request(FORMATS["hdu1044"], cases=10, size=(50, 50), jewels=10),
    "aoc2019-18, 81 x 81, 26 keys": Request(FORMATS["aoc2019-18"], size=(81, 81), keys=26),
    **{
        f"keymaze {shape.value}, 1000 x 1000, 3 keys, 5 jewels": Request(
            FORMATS["keymaze"], size=(1000, 1000), shape=shape
        )
        for shape in Shape
    },
}


def stress(seed, folder):
    if not shutil.which("g++"):
        print("\nTiming the stress test needs g++.")
        return
    warm_up()
    table(
        "Finding, shrinking and naming a fault", "the program", "verdict", "seconds", "cells", "cause named"
    )
    for slip, (judge, right, wrong) in SLIPS.items():
        source = (Path(__file__).parent / "peers" / PEERS[judge]).read_text()
        assert source.count(right) == 1, slip
        (folder / "slip.cpp").write_text(source.replace(right, wrong))
        began = time.monotonic()
        failure, cause, *_ = Stress(FORMATS[judge], Program([str(folder / "slip.cpp")]), seed, 10).run(
            Watch()
        )
        verdict, cells = (failure.verdict.title, failure.cells) if failure else ("not found", "")
        row(f"{judge}: {slip}", verdict, f"{time.monotonic() - began:.1f}", cells, "yes" if cause else "no")


def generating(seed, folder):
    warm_up()
    table("Generating", "file", "milliseconds")
    for name, request in REQUESTS.items():
        began = time.monotonic()
        write(request.format, generate(replace(request, seed=seed)))
        row(name, f"{1000 * (time.monotonic() - began):,.0f}")


def warm_up():
    for format in FORMATS.values():
        generate(Request(format))


SECTIONS = [stress, generating]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
