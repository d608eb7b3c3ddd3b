"""Times routes and proofs on hard boards:  python -m tests.benchmarks.proofs [--seed N]

To compare with another solver, set PEER to a program that takes a file and a number of seconds, and prints
`proven` or `open`, its score, its steps and its seconds.
"""

import math
import os
import subprocess
import time
from statistics import geometric_mean, median
from typing import NamedTuple

from solver.formats import read
from solver.model.outcome import Solved
from solver.search import solve, warm_up
from tests.benchmarks import hard_boards
from tests.benchmarks.report import row, run_sections, table

BOARDS, CAP_SECONDS = 10, 10


class Trial(NamedTuple):
    first_route: float
    quality: float
    """After 1 s, the route as a share of the best known."""
    gap: float
    """After 1 s, from the route to the stated bound."""
    seconds: float
    peer_seconds: float | None


def trial(text, folder):
    puzzle, news = read(text).puzzles[0], []
    began = time.perf_counter()
    outcome = solve(
        puzzle, seconds=CAP_SECONDS, improved=lambda known: news.append((time.perf_counter() - began, known))
    )
    seconds = time.perf_counter() - began if isinstance(outcome, Solved) else CAP_SECONDS

    def merit(route):
        return route.score if puzzle.values else 1 / route.steps

    best_known = merit(outcome if isinstance(outcome, Solved) else outcome.best)
    peer_seconds = None
    if peer := os.environ.get("PEER"):
        (folder / "hard.txt").write_text(text)
        printed = subprocess.check_output([peer, folder / "hard.txt", str(CAP_SECONDS)], text=True).split()
        proved, theirs = printed[0] == "proven", int(printed[1]) if puzzle.values else 1 / int(printed[2])
        if (isinstance(outcome, Solved) and theirs > best_known) or (proved and theirs < best_known):
            raise SystemExit(f"keymaze and the peer disagree on\n{text}")
        best_known = max(best_known, theirs)
        peer_seconds = min(float(printed[3]), CAP_SECONDS) if proved else CAP_SECONDS
    first_route = next((at for at, known in news if known.best), seconds)
    if seconds <= 1:
        return Trial(first_route, 1, 0, seconds, peer_seconds)
    known = [known for at, known in news if at <= 1][-1]
    gap = merit(known.bound) / merit(known.best) - 1
    return Trial(first_route, merit(known.best) / best_known, gap, seconds, peer_seconds)


def summarise(name, trials):
    first_routes, qualities, gaps, seconds, peers = zip(*trials, strict=True)
    beside = ["", ""]
    if None not in peers:
        ratio = geometric_mean(theirs / ours for ours, theirs in zip(seconds, peers, strict=True))
        beside = [sum(each < CAP_SECONDS for each in peers), f"{ratio:.1f}"]
    row(
        name,
        math.ceil(max(first_routes) * 1e3),
        f"{median(qualities):.0%}, {min(qualities):.0%}",
        f"{median(gaps):.0%}, {max(gaps):.0%}",
        f"{median(seconds):.2f}",
        f"{sum(each <= 3 for each in seconds)}, {sum(each < CAP_SECONDS for each in seconds)}",
        *beside,
    )


def hard(seed, folder):
    warm_up()
    table(
        f"Hard boards, {BOARDS} of each family",
        "family",
        "first route, worst ms",
        "route after 1 s: median, worst",
        "stated gap after 1 s: median, worst",
        "proof, median s",
        f"proved in 3 s, in {CAP_SECONDS} s",
        "peer proved",
        "times as fast",
    )
    every = []
    for family in hard_boards.FAMILIES:
        trials = [trial(hard_boards.puzzle(family, seed + index), folder) for index in range(BOARDS)]
        summarise(family, trials)
        every += trials
    summarise("all", every)


SECTIONS = [hard]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
