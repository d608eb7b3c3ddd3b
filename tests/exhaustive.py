"""The slow, obvious search that every fast answer is checked against. It shares no code with the product."""

from collections import deque

from solver.puzzle import DOORS, EXIT, JEWELS, KEYS, START, WALL, Goal


def states(puzzle):
    """The fewest steps to every (row, column, items held) within the limit."""
    first = (*divmod(puzzle.tiles.index(START), puzzle.columns), frozenset())
    steps = {first: 0} if puzzle.max_steps is None or puzzle.max_steps >= 0 else {}
    queue = deque(steps)
    while queue:
        row, column, held = state = queue.popleft()
        if steps[state] == puzzle.max_steps:
            continue
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if not (0 <= r < puzzle.rows and 0 <= c < puzzle.columns):
                continue
            tile = puzzle.tiles[r * puzzle.columns + c]
            if tile == WALL or (tile in DOORS and KEYS[DOORS.index(tile)] not in held):
                continue
            after = (r, c, held | {tile} if tile in KEYS or tile in JEWELS else held)
            if after not in steps:
                steps[after] = steps[state] + 1
                queue.append(after)
    return steps


def best(puzzle):
    """(score, steps) of the best route, or None."""
    keys = {tile for tile in puzzle.tiles if tile in KEYS}
    ends = [
        (sum(puzzle.values[JEWELS.index(tile)] for tile in held if tile in JEWELS), steps)
        for (row, column, held), steps in states(puzzle).items()
        if (keys <= held if puzzle.goal is Goal.KEYS else puzzle.tiles[row * puzzle.columns + column] == EXIT)
    ]
    return max(ends, key=lambda end: (end[0], -end[1]), default=None)
