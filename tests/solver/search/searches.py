"""Each search on its own, whatever the rule would choose, and puzzles that give them work."""

from unittest.mock import patch

from solver.model import rules
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, Goal
from solver.search import cells, choose, memory, solve, subsets
from solver.search.landmarks import order, ways
from solver.search.landmarks import search as landmarks
from solver.search.survey import survey
from solver.support.watch import Watch
from tests.benchmarks import shapes

ROOM = 100 << 20


def _cells(puzzle, board):
    return memory.growing(2 * memory.PETTY, cells.search, board, Watch())


def _subsets(puzzle, board):
    return subsets.search(board, Watch(), ROOM)


def _towards(target, petty=memory.PETTY):
    """The table of tours is filled only for a room that is not petty."""

    def search(puzzle, board):
        with patch.multiple(order, directions=lambda errand: (target,), PETTY=petty):
            return landmarks.search(board, ways.find_ways(board, Watch(), 1 << 40), Watch())

    return search


def _door_by_door(puzzle, board):
    """Told that `cells` has had the largest room, it gives that no turn."""
    return choose._door_by_door(puzzle, board, Watch(), memory.LARGEST_ROOM)


SEARCHES = {
    "rule": lambda puzzle, board: solve(puzzle),
    "cells": _cells,
    "subsets": _subsets,
    "forwards": _towards(ways.FINISH),
    "forwards with tours": _towards(ways.FINISH, petty=0),
    "backwards": _towards(ways.START),
    "door by door": _door_by_door,
}


def without_doors(puzzle):
    return puzzle._replace(tiles=bytes(FLOOR if tile in DOORS else tile for tile in puzzle.tiles))


def answer(puzzle, search="rule"):
    """(score, steps) or None, as `exhaustive.best` gives it, once the route is seen to do what it claims."""
    board = survey(puzzle)
    outcome = SEARCHES[search](puzzle, board) if board else solve(puzzle)
    if isinstance(outcome, Impossible):
        return None
    assert isinstance(outcome, Solved)
    *_, end = rules.replay(puzzle, outcome.moves)
    assert rules.meets_goal(puzzle, end)
    assert rules.within_limit(puzzle, end.steps)
    assert rules.score(puzzle, end) == outcome.score
    return outcome.score, outcome.steps


def random_puzzle(rng, side, items):
    """A field or a maze with loops, in which anything may repeat."""
    while True:
        if rng.random() < 0.5:
            ground = shapes.maze(side, rng.choice([0, 0.03, 0.1]), rng)
        else:
            ground = shapes.field(side, rng.randint(1, side + 3), rng.choice([0, 0.15, 0.3]), rng, tiles=[])
        keys = rng.choice([0, items, rng.randint(0, items)])
        copies, doors = rng.choice([[1], [1, 1, 1, 2], [1, 2, 3]]), rng.choice([[1], [0, 1, 2], [4]])
        tiles = [START, *[EXIT] * rng.choice([1, 1, 2, 5])]
        for letter in rng.sample(range(len(KEYS)), keys):
            tiles += [KEYS[letter]] * rng.choice(copies) + [DOORS[letter]] * rng.choice(doors)
        for jewel in rng.sample(JEWELS, items - keys):
            tiles += [jewel] * rng.choice(copies)
        if len(tiles) <= ground.tiles.count(FLOOR):
            values = rng.choice([[1], [0, 1, 2], range(1000), [1, 10**15 - 1, 10**15]])
            return shapes.scatter(ground, tiles, rng)._replace(
                values=tuple(rng.choices(values, k=len(JEWELS))),
                max_steps=rng.choice([None, 10**15, rng.randint(0, 3 * side), rng.randint(0, 10 * side)]),
                goal=rng.choice(list(Goal)),
            )
