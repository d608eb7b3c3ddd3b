"""The legal inputs that ask most of a program: largest, longest, fullest, and with the extreme numbers."""

from collections.abc import Iterator

import numpy as np

from solver.model.puzzle import EXIT, FLOOR, MAX_SIDE, START, WALL, Goal, Puzzle, Tile, door_of
from solver.workbench.habits import Habits, unlimited_steps

HEAVY_CASES = 3
"""In one run, for a judge that does not say how many it gives."""


def worst_runs(habits: Habits) -> Iterator[list[Puzzle]]:
    """The lighter ones first. Not for a judge of mazes, whose worst is any board of its usual size."""
    bounds, longest, fullest = habits.bounds, longest_route(habits), most_states(habits)
    steps = unlimited_steps(longest) or 0
    sizes = [(1, 1), (MAX_SIDE, 1), (1, MAX_SIDE), (MAX_SIDE, MAX_SIDE)]
    corners = [corner_to_corner(habits, size, flipped) for size in sizes for flipped in (False, True)]
    puzzles = [*corners, *_extreme_numbers(habits, corners[0]), longest]
    puzzles += [longest._replace(max_steps=steps - short) for short in (0, 1) if bounds.limits]
    puzzles += [crowded(habits, len(habits.pickups)), fullest, most_states(habits, walled_off=True)]
    yield from ([puzzle] for puzzle in puzzles if habits.gives(puzzle))
    if bounds.cases != 1:
        yield [corners[-1], corners[0], longest, corners[2], corners[5]]
        yield [fullest] * (bounds.cases or HEAVY_CASES)


def corner_to_corner(habits: Habits, size: tuple[int, int], flipped: bool) -> Puzzle:
    """An open board with one key or jewel, on a route that needs the first cell and the last."""
    pickup = habits.pickups[0]
    near = [door_of(pickup), START] if habits.bounds.paired else [START]
    far = [pickup] + [EXIT] * habits.has_exit
    rows, columns = habits.inside(size)
    if rows * columns < len(near + far):
        columns = len(near + far)
    tiles = near + [FLOOR] * (rows * columns - len(near + far)) + far
    return habits.puzzle(np.array(tiles[::-1] if flipped else tiles, np.uint8).reshape(rows, columns))


def longest_route(habits: Habits) -> Puzzle:
    """One corridor that snakes over the whole board, and is walked from end to end as often as can be."""
    rows, columns = habits.inside(habits.largest)
    snake = []
    for row in range(rows):
        sweep = range(columns) if row % 4 < 2 else range(columns)[::-1]
        snake += [(row, column) for column in (sweep[-1:] if row % 2 else sweep)]
    ends: tuple[list[Tile], list[Tile]] = ([], [])  # each from the inside outwards
    pickups = habits.pickups
    if habits.doors:
        ends[0].append(START)
        for turn, key in enumerate(pickups):
            ends[1 - turn % 2].append(key)
            ends[turn % 2].append(door_of(key))
        ends[1 - len(pickups) % 2].extend([EXIT] * habits.has_exit)
    elif habits.goal is Goal.KEYS:
        ends = ([START, *[FLOOR] * (len(snake) // 2), *pickups[::2]], pickups[1::2])
    else:
        # Only a few, for every further one doubles the states of a board that is long already.
        ends = ([START] + [EXIT] * habits.has_exit, pickups[:2])
    grid = np.full((rows, columns), WALL, np.uint8)
    floor = [FLOOR] * (len(snake) - len(ends[0]) - len(ends[1]))
    grid[tuple(np.transpose(snake))] = ends[0][::-1] + floor + ends[1]
    return habits.puzzle(grid)


def most_states(habits: Habits, walled_off: bool = False) -> Puzzle:
    """An open board on which a search meets nearly every cell with every set of items.

    The items lie apart near the start. The goal is at the far corner, behind every door or behind walls.
    """
    grid = np.full(habits.inside(habits.largest), FLOOR, np.uint8)
    near = [START, *habits.pickups]
    grid[-1, -1] = EXIT if habits.has_exit else near.pop()
    for index, tile in enumerate(near):
        grid[2 * (index // 4), 2 * (index % 4)] = tile
    if walled_off:
        grid[-2, -1] = grid[-1, -2] = WALL
    if habits.doors and (habits.bounds.paired or not walled_off):
        doors = [door_of(key) for key in habits.keys]
        if not habits.has_exit:
            grid[-1, 0] = doors.pop()
        grid[-2, -len(doors) - 2 :] = WALL
        grid[-1, -len(doors) - 2 : -2] = doors
    return habits.puzzle(grid)


def crowded(habits: Habits, pickups: int) -> Puzzle:
    """Few cells, and time for every item: quick for a search over sets, and slow for one over orders."""
    tiles = [START, *habits.pickups[:pickups]] + [EXIT] * habits.has_exit
    rows, columns = habits.inside((4, 6))
    grid = np.full((rows, columns), FLOOR, np.uint8)
    grid.flat[: len(tiles)] = tiles
    return habits.puzzle(grid)


def _extreme_numbers(habits: Habits, small: Puzzle) -> Iterator[Puzzle]:
    bounds = habits.bounds
    if bounds.limits:
        for limit in (bounds.limits[0], bounds.limits[-1]):
            yield small._replace(max_steps=habits.format.max_steps(limit))
    if bounds.total:
        yield small._replace(values=(bounds.total,))
        several = crowded(habits, 3)
        yield several._replace(values=(bounds.total // 3,) * 3)
