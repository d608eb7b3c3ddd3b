"""Mazes of corridors with one way to every cell, whole or in four quarters round a centre."""

import random
from collections.abc import Sequence

import numpy as np

from solver.model.puzzle import FLOOR, START, WALL, Grid, Puzzle, Tile
from solver.model.rules import MOVES
from solver.model.shapes import Mask

type Place = tuple[int, int]


def corridors(rows: int, columns: int, rng: random.Random) -> Grid:
    """Dug depth first, which makes them long and winding."""
    grid = np.full((rows, columns), WALL, np.uint8)
    trail = [(rng.randrange(0, rows, 2), rng.randrange(0, columns, 2))]
    grid[trail[0]] = FLOOR
    while trail:
        row, column = trail[-1]
        ahead = [(row + 2 * down, column + 2 * right) for down, right in MOVES.values()]
        if undug := [(r, c) for r, c in ahead if 0 <= r < rows and 0 <= c < columns and grid[r, c] == WALL]:
            r, c = rng.choice(undug)
            grid[r, c] = grid[(r + row) // 2, (c + column) // 2] = FLOOR
            trail.append((r, c))
        else:
            trail.pop()
    return grid


def quarters(rows: int, columns: int, rng: random.Random) -> Grid:
    """Four mazes, each of this size, with a cross of walls between them and a start at each inner corner."""
    grid = np.full((2 * rows + 1, 2 * columns + 1), WALL, np.uint8)
    for down in (1, -1):
        for right in (1, -1):
            quarter = grid[rows + down :: down, columns + right :: right]
            quarter[:] = corridors(rows, columns, rng)
            quarter[0, 0] = START
    return grid


def is_quartered(grid: Grid) -> bool:
    row, column = grid.shape[0] // 2, grid.shape[1] // 2
    cross = (grid[row] == WALL).all() and (grid[:, column] == WALL).all()
    return bool(grid.size % 2 and cross and (_centre(grid)[::2, ::2] == START).all())


def joined(puzzle: Puzzle) -> Puzzle:
    """A quartered board with its centre open, and one start there."""
    grid = puzzle.grid.copy()
    centre = _centre(grid)
    centre[:], centre[1, 1] = FLOOR, START
    return puzzle.with_grid(grid)


def has_loop(grid: Grid, start: int) -> bool:
    """One that a walker can reach. An open square round the start does not count."""
    grid, (row, column) = grid.copy(), divmod(start, grid.shape[1])
    if (square := grid[row - 1 : row + 2, column - 1 : column + 2]).tobytes() == b"....@....":
        square[:] = START
    parents = _parents(grid)
    return any(
        (other := (row + down, column + right)) in parents
        and parents[other] != (row, column)
        and parent != other
        and (parent or parents[other])
        for (row, column), parent in parents.items()
        for down, right in ((0, 1), (1, 0))
    )


def hide_in_turn(grid: Grid, prizes: Sequence[tuple[Tile, Tile | None]], rng: random.Random) -> None:
    """Puts each prize in a dead end, behind its door, which never bars the way to an earlier prize."""
    parents = _parents(grid)
    dead_ends = sorted(place for place in parents.keys() - parents.values() if grid[place] == FLOOR)
    rng.shuffle(dead_ends)
    trodden: set[Place] = set()
    for (prize, door), end in zip(prizes, dead_ends, strict=False):
        grid[end] = prize
        way, place = [], parents[end]
        while place and place not in trodden and grid[place] != START:
            way.append(place)
            place = parents[place]
        trodden.update(way)
        if door and way:
            grid[rng.choice(way)] = door


def _centre(grid: Grid) -> Grid:
    row, column = grid.shape[0] // 2, grid.shape[1] // 2
    return grid[row - 1 : row + 2, column - 1 : column + 2]


def _places(where: Mask) -> list[Place]:
    return [(row, column) for row, column in np.argwhere(where).tolist()]


def _parents(grid: Grid) -> dict[Place, Place | None]:
    """For each cell that is joined to a start, the next one on the way there. Doors count as open."""
    parents: dict[Place, Place | None] = dict.fromkeys(_places(grid == START))
    unseen = set(_places(grid != WALL)) - parents.keys()
    queue = list(parents)
    for row, column in queue:
        for down, right in MOVES.values():
            if (place := (row + down, column + right)) in unseen:
                unseen.remove(place)
                parents[place] = (row, column)
                queue.append(place)
    return parents
