"""Times the command, and prints Markdown tables:  python -m tests.benchmarks.command [SECTION...]"""

import os
import subprocess
import sys
import threading
import time
from functools import partial

from solver.formats import FORMATS, read, write
from solver.model.outcome import Solved
from solver.model.puzzle import DOORS
from solver.search import solve
from tests.benchmarks.report import row, run_sections, table
from tests.benchmarks.workload import workload

KEYMAZE = [sys.executable, "-m", "editor"]
EXPORTS = (".out", ".json", ".txt", ".png", ".svg", ".pdf", ".gif")
MESSES = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "all on one line": lambda text: text.replace("\n", " "),
    "quoted and escaped": lambda text: "> " + text.replace("*", "\\*").replace("\n", "\n> "),
    "double-spaced, wide spaces": lambda text: text.replace("\n", "\xa0\n\n\u3000"),
    "a heading above each": lambda text: text.replace("\n\n", "\n样例输入 Sample Input\n"),
}


def seconds(*arguments):
    """From start to exit. Status 1 is a finding of `check`."""
    began = time.perf_counter()
    done = subprocess.run([*KEYMAZE, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode not in (0, 1) or b"Traceback" in done.stderr:
        raise SystemExit(f"keymaze {arguments}: {done.stderr.decode()}")
    return time.perf_counter() - began


def subcommands(seed, folder):
    """Each input's searches are compiled before it is timed."""
    sizes = {"20 x 20": (1, 20), "1000 x 1000": (1, 1000), "10,000 cases of 20 x 20": (10_000, 20)}
    paths = [folder / f"{number}.in" for number in range(len(sizes))]
    for path, (cases, side) in zip(paths, sizes.values(), strict=True):
        puzzles = read(workload("escape-maze", cases, seed, side)).puzzles
        if cases == 1:
            puzzles = [_opened(puzzles[0])]
        path.write_text(write(FORMATS["hdu1429"], puzzles))
        seconds("explain", path, "--json")
    table("Seconds for a whole run, on mazes with 10 keys", "keymaze", *sizes)
    for name, *options in (
        ["solve"],
        ["solve", "--json"],
        ["convert", "--to", "keymaze"],
        ["check"],
        ["explain"],
    ):
        row(" ".join([name, *options]), *(f"{seconds(name, path, *options):.2f}" for path in paths))
    for suffix in EXPORTS:
        out = folder / f"out{suffix}"
        row(f"export {suffix}", *(f"{seconds('export', path, '-o', out):.2f}" for path in paths))
    generate = partial(seconds, "generate", "--format", "hdu1429", "--seed", seed, "--beyond-judge")
    row("generate", *(f"{generate('--cases', cases, '--size', side):.2f}" for cases, side in sizes.values()))


def _opened(puzzle):
    """With start and exit in far corners, and doors taken out until there is a long route to draw."""
    tiles = bytearray(puzzle.tiles.translate(bytes.maketrans(b"@^", b"..")))
    tiles[tiles.find(b".")], tiles[tiles.rfind(b".")] = b"@^"
    puzzle = puzzle._replace(max_steps=None, tiles=bytes(tiles))
    for door in puzzle.present(DOORS):
        if isinstance(solve(puzzle), Solved):
            break
        puzzle = puzzle._replace(tiles=puzzle.tiles.replace(bytes([door]), b"."))
    return puzzle


def sizes(seed, folder):
    table("`keymaze convert` on large files", "file", "2 MB", "20 MB")
    small, large = workload("escape-maze", 50, seed) + "\n", workload("escape-maze", 1, seed, 1000) + "\n"
    samples = {"20 x 20 cases": small, "1000 x 1000 cases": large}
    samples |= {f"20 x 20, {name}": mess(small) + "\n" for name, mess in MESSES.items()}
    for name, sample in samples.items():
        cells = []
        for megabytes in (2, 20):
            path, data = folder / "large.in", sample.encode()
            path.write_bytes(data * round(megabytes * 1e6 / len(data)))
            cells.append(_time_and_memory("convert", path, "--to", "hdu1429"))
        row(name, *cells)


# A process starts with its parent's peak, so a small one has to stand between.
_PEAK = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _time_and_memory(*arguments):
    if os.name != "posix":
        return f"{seconds(*arguments):.2f} s"
    took, peak = map(
        float, subprocess.check_output([sys.executable, "-c", _PEAK, *KEYMAZE, *arguments]).split()
    )
    return f"{took:.2f} s, {peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB"


def reading(seed, _):
    table("Reading 20 MB in a thread", "file", "microseconds a case", "longest wait of another thread, ms")
    escape, jewels = (read(workload(family, 50, seed)).puzzles for family in ("escape-maze", "jewels-maze"))
    for name, format, sample, mess in [
        ("20 x 20", "hdu1429", escape, str),
        ("50 x 50", "hdu1044", jewels, str),
        ("50 x 50", "keymaze", jewels, str),
        *((f"20 x 20, {name}", "hdu1429", escape, mess) for name, mess in MESSES.items()),
    ]:
        puzzles = sample * round(20e6 / len(mess(write(FORMATS[format], sample))))
        text = mess(write(FORMATS[format], puzzles))
        if read(text).puzzles != puzzles:
            raise SystemExit(f"{format}, {name}: misread")
        took, wait = beside(partial(read, text))
        row(f"{format}, {name}", f"{took / len(puzzles) * 1e6:.1f}", f"{wait * 1e3:.0f}")


def beside(job):
    """The job's CPU time, and the most of it that passed while this thread waited for its turn."""
    thread, longest = threading.Thread(target=job), 0.0
    began = last = time.process_time()
    thread.start()
    while thread.is_alive():
        time.sleep(0.001)
        now = time.process_time()
        longest, last = max(longest, now - last), now
    return last - began, longest


SECTIONS = [subcommands, sizes, reading]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
