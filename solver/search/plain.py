"""The textbook search: breadth first over (cell, bitmask). Every other search only gets there sooner.

In a plain maze a cell is worth visiting once. Here a walker who comes back with another key can open another
door, so the state that "visited" remembers is the cell together with the bitmask of what is held.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator

from solver.model import rules
from solver.model.puzzle import Puzzle
from solver.model.rules import Position


def state_of(position: Position) -> Hashable:
    return position.cells, position.keys, position.jewels


def breadth_first(
    puzzle: Puzzle,
    state_of: Callable[[Position], Hashable] = state_of,
    steps_from: Callable[[Puzzle, Position], Iterable[Position]] = rules.legal_steps,
) -> Iterator[tuple[Position, Position | None]]:
    """Every state within the limit as it joins the queue, nearest first, with the one that it came from.

    Another `state_of` or `steps_from` shows what a mistaken program would do.
    """
    if not rules.within_limit(puzzle, 0):
        return
    first = rules.first_position(puzzle)
    queue, visited = deque([first]), {state_of(first)}
    yield first, None
    while queue and rules.within_limit(puzzle, queue[0].steps + 1):
        before = queue.popleft()
        for position in steps_from(puzzle, before):
            if (state := state_of(position)) not in visited:
                visited.add(state)
                queue.append(position)
                yield position, before


def best_end(puzzle: Puzzle) -> Position | None:
    """Where the best route ends. Of those with the highest score, the first found is the shortest."""
    ends = (position for position, _ in breadth_first(puzzle) if rules.meets_goal(puzzle, position))
    return max(ends, key=lambda end: rules.score(puzzle, end), default=None)
