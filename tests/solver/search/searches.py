"""Each search on its own, whatever the rule would choose, and puzzles that give them work."""

import math
from contextlib import ExitStack
from unittest.mock import patch

from solver.model import rules
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, Goal
from solver.search import choose, solve, subsets
from solver.search.allowance import Allowance
from solver.search.landmarks import progress, search, tours, walks, ways
from solver.search.survey import survey
from solver.support.watch import Watch
from tests.benchmarks import shapes


def _rule(puzzle, board, improved):
    return solve(puzzle, improved=improved)


def _cells(puzzle, board, improved):
    return choose.by_cells(board, Watch(), Allowance(math.inf))


def _subsets(puzzle, board, improved):
    return subsets.search(board, Watch(), 100 << 20)


def _landmarks(*changes, greedy=False, budget_bytes=1 << 20):
    """The beam is one state wide at first, so that small boards take many sweeps, and all news is told."""

    def run(puzzle, board, improved):
        with ExitStack() as stack:
            for change in ((search, "_FIRST_WIDTH", 1), (progress, "_QUIET_WORK", 0), *changes):
                stack.enter_context(patch.object(*change))
            watch, allowance = Watch(), Allowance(math.inf)
            known = progress.Progress(board, watch, improved)
            known.begin_with(walks.greedy_route(board, watch) if greedy else None)
            found = ways.find_ways(board, watch, 1 << 17, allowance)
            assert search.Search(board, found, known, watch, budget_bytes).run(allowance)
            return known.route() or Impossible()

    return run


def _only_plans(self):
    return {self._plan(): 1}


def _score_first(self):
    """Planning only finds a first route, and the fewest steps where every jewel fits."""

    def turns():
        can_score = self._jewels and (yield from self._fits(self._always))
        return (can_score and (yield from self._sweep_for_score())) or (yield from self._plan())

    return {turns(): 1}


_PLANS, _SCORE = (search.Search, "_methods", _only_plans), (search.Search, "_methods", _score_first)
_TOURS = (search, "_WIDTH_FOR_TOURS", 0), (search.Search, "_trees_are_weak", lambda _, wanted: bool(wanted))

FOR_ANY_WALKERS = {
    "rule": _rule,
    "landmarks": _landmarks(greedy=True),
    "plans": _landmarks(_PLANS),
    "plans with tours": _landmarks(_PLANS, *_TOURS, (search, "_FIRST_ROUNDS", 2)),
    "score": _landmarks(_SCORE, (search, "_FIRST_ROUNDS", 8), (search, "_LATER_ROUNDS", 2)),
    "score in coarse rows": _landmarks(
        _SCORE,
        (tours, "_TUNING_ROWS", 8),
        (tours, "_NEAR_MOVES", 2),
        (search, "_FIRST_ROUNDS", 4),
        budget_bytes=4000,
    ),
}
SEARCHES = {**FOR_ANY_WALKERS, "cells": _cells, "subsets": _subsets}


def without_doors(puzzle):
    return puzzle._replace(tiles=bytes(FLOOR if tile in DOORS else tile for tile in puzzle.tiles))


def replayed(puzzle, route):
    """(score, steps), once the route is seen to do what it claims."""
    assert isinstance(route, Solved)
    *_, end = rules.replay(puzzle, route.moves)
    assert rules.meets_goal(puzzle, end)
    assert rules.within_limit(puzzle, end.steps)
    assert rules.score(puzzle, end) == route.score
    return route.score, route.steps


def answer(puzzle, search="rule", improved=lambda _: None):
    """(score, steps) or None, as `exhaustive.best` gives it."""
    board = survey(puzzle)
    outcome = SEARCHES[search](puzzle, board, improved) if board else solve(puzzle)
    return None if isinstance(outcome, Impossible) else replayed(puzzle, outcome)


def random_puzzle(rng, side, items, walkers=1):
    """A field or a maze with loops, in which anything may repeat."""
    while True:
        if rng.random() < 0.5:
            ground = shapes.maze(side, rng.choice([0, 0.03, 0.1]), rng)
        else:
            ground = shapes.field(side, rng.randint(1, side + 3), rng.choice([0, 0.15, 0.3]), rng, tiles=[])
        keys = rng.choice([0, items, rng.randint(0, items)])
        copies, doors = rng.choice([[1], [1, 1, 1, 2], [1, 2, 3]]), rng.choice([[1], [0, 1, 2], [4]])
        tiles = [*[START] * walkers, *[EXIT] * rng.choice([1, 1, 2, 5])]
        for letter in rng.sample(range(len(KEYS)), keys):
            tiles += [KEYS[letter]] * rng.choice(copies) + [DOORS[letter]] * rng.choice(doors)
        for jewel in rng.sample(JEWELS, items - keys):
            tiles += [jewel] * rng.choice(copies)
        if len(tiles) <= ground.tiles.count(FLOOR):
            values = rng.choice([[1], [0, 1, 2], range(1000), [1, 10**15 - 1, 10**15]])
            return shapes.scatter(ground, tiles, rng)._replace(
                values=tuple(rng.choices(values, k=len(JEWELS))),
                max_steps=rng.choice([None, 10**15, rng.randint(0, 3 * side), rng.randint(0, 10 * side)]),
                goal=rng.choice(list(Goal)) if walkers == 1 else Goal.KEYS,
            )
