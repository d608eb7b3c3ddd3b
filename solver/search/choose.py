"""The rule that chooses a search. Every search is exact, so the choice decides only how long it takes.

`quick` takes the first three steps, for many puzzles in one call:

1. `survey` floods the board once, and may find that no walk meets the goal.
2. With one walker, no doors and a few items, `subsets` fills a table of every subset.
3. Otherwise, with one walker, `cells` has a short try, which settles most small or easy boards.

What is left is a hard board:

4. Going for the nearest item, again and again, gives a first route.
5. `landmarks` improves it and proves the best. Its cost grows with the landmarks but hardly with the board.
6. Where items or doors lie too thick for that, `cells` goes on for as long as memory lasts.

Effort is counted in work and never in seconds, so the same puzzle always takes the same path.
"""

import math
from collections.abc import Callable

from solver.model.outcome import Impossible, Outcome, Unfinished
from solver.model.puzzle import Puzzle
from solver.search import cells, memory
from solver.search.allowance import Allowance
from solver.search.landmarks import tours, walks
from solver.search.landmarks.progress import Progress
from solver.search.landmarks.search import Search
from solver.search.landmarks.ways import find_ways, least_bytes
from solver.search.survey import Board, survey
from solver.support.watch import Watch

_MOST_LANDMARKS = 600
_SHARES, _SHARE_BYTES, _SHARE_BYTES_PER_PAIR = 5, 10 << 20, 2000
"""The landmark search keeps this many equal shares: edges, ways, two tables and plans."""
_FIRST_STATES, _GROWTH, _WORK_PER_STATE = 200_000, 5, 150


def solve_hard(
    board: Board, watch: Watch, improved: Callable[[Unfinished], None], allowance: Allowance | None = None
) -> Outcome:
    """Tells `improved` of each better route or bound. Raises `Cancelled`."""
    progress, allowance = Progress(board, watch, improved), allowance or Allowance(math.inf)
    progress.begin_with(walks.greedy_route(board, watch))
    progress.bound_steps(walks.least_steps(board))
    progress.report()
    # Each landmark costs a flood of the board, and `cells` at worst one for each set of items.
    are_few = len(board.landmarks) <= min(_MOST_LANDMARKS, 1 << board.items.bit_count())
    if (are_few or board.walkers > 1) and (outcome := by_landmarks(board, progress, watch, allowance)):
        return outcome
    if board.walkers == 1 and (outcome := by_cells(board, watch, allowance)):
        return outcome
    progress.out_of_memory = allowance.left > 0
    return progress.so_far()


def by_landmarks(board: Board, progress: Progress, watch: Watch, allowance: Allowance) -> Outcome | None:
    """None if the ways do not fit their memory or the allowance."""
    pairs = (1 + len(board.landmarks) + board.doors) ** 2
    most = memory.KEPT.largest // _SHARES
    # Several walkers have no other search to fall back on.
    share = min(_SHARE_BYTES_PER_PAIR * pairs, most, _SHARE_BYTES if board.walkers == 1 else most)
    if least_bytes(board) > share:
        return None
    with memory.KEPT.reserve(_SHARES * share, watch):
        if not (ways := find_ways(board, watch, share, allowance)):
            return None
        is_proved = Search(board, ways, progress, watch, share).run(allowance)
    return (progress.route() or Impossible(walks.NAME)) if is_proved else progress.so_far()


def by_cells(board: Board, watch: Watch, allowance: Allowance) -> Outcome | None:
    """Starts again with more memory each time that it runs out. None if memory or the allowance does."""
    states = _FIRST_STATES
    while allowance.left > 0:
        states = int(min(states, allowance.left / _WORK_PER_STATE + 1))
        allowance.left -= states * _WORK_PER_STATE
        outcome = memory.within(states * cells.STATE_BYTES, cells.search, board, watch)
        if outcome or states * cells.STATE_BYTES >= memory.STATES.largest:
            return outcome
        states *= _GROWTH
    return None


def warm_up() -> None:
    """Run every kernel that a hard board may need, so that each is compiled."""
    watch, allowance = Watch(), Allowance(math.inf)
    if board := survey(Puzzle(1, 4, b"a@A^")):
        walks.greedy_route(board, watch)
        walks.least_steps(board)
        by_landmarks(board, Progress(board, watch, lambda _: None), watch, allowance)
        by_cells(board, watch, allowance)
        tours.warm_up()
