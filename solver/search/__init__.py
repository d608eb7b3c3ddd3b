"""Finds the best route of a puzzle. `choose` says which search runs when, and is the place to start.

Then read `survey`, and the two short searches, `cells` and `subsets`. The third search is `landmarks`,
made of `ways`, `order` and the bounds in `bounds`, `cuts` and `tours`; `doors` helps it on hard boards.

Importing this does not import numba; the first solve does. Everything here may be called from any thread.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.model.outcome import Outcome, Unfinished
from solver.model.puzzle import Puzzle
from solver.search.parallel import in_order
from solver.support.language import tr
from solver.support.watch import Watch


def solve(
    puzzle: Puzzle,
    watch: Watch | None = None,
    *,
    seconds: float | None = None,
    improved: Callable[[Unfinished], None] | None = None,
) -> Outcome:
    """The puzzle must be no draft. Raises `Cancelled`.

    A long search tells `improved` of each better route or bound. After `seconds` it ends with the last.
    """
    return _load()(puzzle, watch or Watch())


def solve_all(puzzles: Sequence[Puzzle], watch: Watch | None = None) -> Iterator[Outcome]:
    """The outcomes in order, found on every core that this process may use. Raises `Cancelled`."""
    watch = watch or Watch()
    for done, outcome in enumerate(in_order(_load(), puzzles, watch), 1):
        watch.fraction = done / len(puzzles)
        yield outcome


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
        "landmarks": tr("A* over landmarks"),
    }
    return names.get(search, search)


@cache
def _load() -> Callable[[Puzzle, Watch], Outcome]:
    from solver.search import choose

    return choose.solve
