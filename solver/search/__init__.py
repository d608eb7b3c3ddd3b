"""Finds the best route of a puzzle.

Read `plain` first: it is the textbook search, and all the rest only gets its answer sooner. `choose` says
which search runs when. Then read `survey`, the two short searches `cells` and `subsets`, and `landmarks`.

Importing this does not import numba; the first solve does. Everything here may be called from any thread.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from solver.model import rules
from solver.model.outcome import Bound, Impossible, Outcome, Unfinished
from solver.model.puzzle import Puzzle
from solver.search.allowance import Allowance
from solver.support.language import tr
from solver.support.watch import Watch


def solve(
    puzzle: Puzzle,
    watch: Watch | None = None,
    *,
    seconds: float | None = None,
    allowance: Allowance | None = None,
    improved: Callable[[Unfinished], None] | None = None,
) -> Outcome:
    """The puzzle must be no draft. Raises `Cancelled`.

    A long search tells `improved` of each better route or bound. After `seconds`, or when the
    `allowance` has too little left for its next step, it ends with the last.
    """
    watch = watch or Watch()
    return _settle([puzzle], watch)[0] or _solve_hard(puzzle, watch, seconds, improved, allowance)


def solve_all(
    puzzles: Sequence[Puzzle],
    watch: Watch | None = None,
    *,
    seconds: float | None = None,
    improved: Callable[[int, Unfinished], None] | None = None,
) -> Iterator[Outcome]:
    """As `solve`, in order, on every core that this process may use. `improved` gets the case's index too."""
    from solver.search import parallel

    def finish(index: int, own: Watch) -> Outcome:
        return _solve_hard(puzzles[index], own, seconds, improved and partial(improved, index))

    watch, done = watch or Watch(), 0
    with parallel.cores(watch, len(puzzles)) as map_on_cores:
        for batch in map_on_cores(_settle, parallel.batches(puzzles)):
            hard = [index for index, outcome in enumerate(batch, done) if outcome is None]
            late = map_on_cores(finish, hard)
            for outcome in batch:
                if outcome is None:
                    watch.fraction = done / len(puzzles)
                yield outcome or next(late)
                done += 1
            watch.fraction = done / len(puzzles)


def reachable(puzzle: Puzzle) -> NDArray[np.bool_]:
    """By row and column, where a walker can stand with the limit lifted. Several starts share their keys."""
    from solver.search import survey

    return survey.reachable(puzzle)


def describe(search: str) -> str:
    """A short name, for people, of the search that an outcome came from."""
    names = {
        "survey": tr("flood fill"),
        "cells": tr("A* over cells"),
        "subsets": tr("table of subsets"),
        "landmarks": tr("beam search over landmarks"),
    }
    return names.get(search, search)


@cache
def warm_up() -> None:
    """Compile every kernel, or load it."""
    from solver.search import choose

    solve(Puzzle(1, 2, b"@^"))
    choose.warm_up()


def _settle(puzzles: Sequence[Puzzle], watch: Watch) -> list[Outcome | None]:
    from solver.search.quick import settle

    return settle(puzzles, watch)


def _solve_hard(
    puzzle: Puzzle,
    watch: Watch,
    seconds: float | None,
    improved: Callable[[Unfinished], None] | None,
    allowance: Allowance | None = None,
) -> Outcome:
    from solver.search import choose, survey

    if seconds is not None:
        warm_up()  # Compiling is no part of a search's time.
    if (board := survey.survey(puzzle)) is None:
        return Impossible("survey")
    known = [Unfinished(bound=Bound(rules.full_score(puzzle), 0))]

    def note(better: Unfinished) -> None:
        known[0] = better
        if improved:
            improved(better)

    with watch.child(seconds) as timed:
        return choose.solve_hard(board, timed, note, allowance)
    return known[0]
