"""The rule that chooses a search. Every search is exact, so the choice decides only how long it takes.

1. `survey` floods the board once, and may find that no walk meets the goal.
2. With a few items and no doors, `subsets` fills a table of every subset.
3. Otherwise `cells` has a short try, which settles most small or easy boards.
4. Then `landmarks`, whose cost grows with the landmarks but hardly with the board.
5. Where items or doors lie too thick for that, `cells` goes on for as long as memory lasts.

Effort is counted in states and never in seconds, so the same puzzle always takes the same path.
"""

from functools import partial

from solver.outcome import Impossible, Outcome, Unfinished
from solver.puzzle import Puzzle
from solver.search import cells, landmarks, memory, subsets
from solver.search.survey import Board, survey
from solver.search.ways import Tangled
from solver.watch import Watch

_FEW_ITEMS = 11
_MOST_LANDMARKS = 600


def solve(puzzle: Puzzle, watch: Watch) -> Outcome:
    watch.check()
    board = survey(puzzle)
    if board is None:
        return Impossible("survey")
    count, items = len(board.landmarks), board.items.bit_count()
    if not board.doors and 0 < items <= _FEW_ITEMS and count <= 3 * items + 1:
        outcome = memory.within(subsets.room_needed(board), partial(subsets.search, board, watch), watch)
        return outcome or Unfinished(subsets.NAME)
    by_cells, room = partial(cells.search, board, watch), _short_try(board) * cells.STATE_BYTES
    if outcome := memory.within(room, by_cells, watch):
        return outcome
    # Each landmark costs a flood of the board, and `cells` at worst one for each set of items.
    if count <= min(_MOST_LANDMARKS, 1 << items):
        try:
            return landmarks.search(board, watch) or Unfinished(landmarks.NAME)
        except Tangled:
            pass
    return memory.growing(memory.GROWTH * room, by_cells, watch) or Unfinished(cells.NAME)


def _short_try(board: Board) -> int:
    """In states, roughly what it would cost to list the ways between landmarks, which every door adds to."""
    return 2 * len(board.tiles) + 1000 + 100 * min(board.doors, 400)
