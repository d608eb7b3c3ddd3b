"""The slow, obvious search that every fast answer is checked against. It shares no code with the product."""

from collections import deque

from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, WALL


def states(puzzle):
    """The fewest steps to every (cells of the walkers, items held) within the limit."""
    starts = tuple(divmod(place, puzzle.columns) for place, tile in enumerate(puzzle.tiles) if tile == START)
    steps = {(starts, frozenset()): 0} if puzzle.max_steps is None or puzzle.max_steps >= 0 else {}
    queue = deque(steps)
    while queue:
        cells, held = state = queue.popleft()
        if steps[state] == puzzle.max_steps:
            continue
        for walker, (row, column) in enumerate(cells):
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if not (0 <= r < puzzle.rows and 0 <= c < puzzle.columns):
                    continue
                tile = puzzle.tiles[r * puzzle.columns + c]
                if tile == WALL or (tile in DOORS and KEYS[DOORS.index(tile)] not in held):
                    continue
                moved = (*cells[:walker], (r, c), *cells[walker + 1 :])
                after = (moved, held | {tile} if tile in KEYS or tile in JEWELS else held)
                if after not in steps:
                    steps[after] = steps[state] + 1
                    queue.append(after)
    return steps


def best(puzzle):
    """(score, steps) of the best route, or None."""
    goal = puzzle.goal.value
    keys = {tile for tile in puzzle.tiles if tile in KEYS and goal.startswith("keys")}
    last = EXIT if goal.endswith("exit") else START if goal.endswith("start") else None
    ends = [
        (sum(puzzle.values[JEWELS.index(tile)] for tile in held if tile in JEWELS), steps)
        for (((row, column), *_), held), steps in states(puzzle).items()
        if keys <= held and last in (None, puzzle.tiles[row * puzzle.columns + column])
    ]
    return max(ends, key=lambda end: (end[0], -end[1]), default=None)
