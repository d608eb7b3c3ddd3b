"""Times reading, writing and checking, clean and messy:  python -m tests.benchmarks.reading [MEGABYTES...]

Times are CPU time, best of three. The stall is the longest that another thread had to wait for its turn.
"""

import sys
import threading
import time
import tracemalloc

from solver.formats import FORMATS, read, write
from solver.workbench.check import check
from tests.benchmarks.workload import workload

MESSES = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "one line": lambda text: text.replace("\n", " "),
    "quoted, escaped": lambda text: "> " + text.replace("*", "\\*").replace("\n", "\n> "),
    "indented, wide spaces": lambda text: text.replace("\n", "\xa0\n\n\u3000"),
    "headings": lambda text: text.replace("\n\n", "\n样例输入 Sample Input\n"),
}


def best_seconds(job):
    times = []
    for _ in range(3):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return min(times)


def longest_stall(job):
    """In CPU time, so that other programs do not count."""
    thread, longest, last = threading.Thread(target=job), 0.0, time.process_time()
    thread.start()
    while thread.is_alive():
        time.sleep(0.001)
        now = time.process_time()
        longest, last = max(longest, now - last), now
    return longest


def peak_bytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(name, job, size, cases):
    seconds = best_seconds(job)
    print(
        f"{name:<42}{size / 1e6:6.1f} MB{seconds:7.3f} s{seconds / cases * 1e6:8.1f} us a case"
        f"{peak_bytes(job) / 1e6:6.0f} MB peak{longest_stall(job) * 1e3:5.0f} ms stall",
        flush=True,
    )


def time_family(family, format, megabytes):
    sample = workload(family, 50, 1)
    puzzles = read(sample).puzzles * round(megabytes * 1e6 / len(sample))
    clean = write(format, puzzles)
    for mess, change in MESSES.items():
        if mess == "clean" or family.startswith("escape"):
            text = change(clean)
            assert read(text).puzzles == puzzles
            report(f"read {format.name}, {mess}", lambda text=text: read(text), len(text), len(puzzles))
    report(f"write {format.name}", lambda: write(format, puzzles), len(clean), len(puzzles))
    report(f"check {format.name}", lambda: check(clean), len(clean), len(puzzles))


if __name__ == "__main__":
    for megabytes in map(float, sys.argv[1:] or (2, 20)):
        time_family("escape-maze", FORMATS["hdu1429"], megabytes)
        time_family("jewels-maze", FORMATS["hdu1044"], megabytes)
        time_family("jewels-maze", FORMATS["keymaze"], megabytes)
