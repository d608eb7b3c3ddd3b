"""The rule that chooses a search. Every search is exact, so the choice decides only how long it takes.

1. `survey` floods the board once, and may find that no walk meets the goal.
2. With no doors and a few items, `subsets` fills a table of every subset.
3. Otherwise `cells` has a short try, which settles most small or easy boards.
4. Then `landmarks`, whose cost grows with the landmarks but hardly with the board. Its bounds are weak where
   most items lie in several places, so with no doors such a board goes to `subsets` if the table fits.
5. Where items or doors lie too thick for that, `cells` goes on for as long as memory lasts.

Effort is counted in states and never in seconds, so the same puzzle always takes the same path.
"""

from contextlib import suppress

from solver.outcome import Impossible, Outcome, Unfinished
from solver.puzzle import Puzzle
from solver.search import cells, landmarks, memory, subsets
from solver.search.survey import Board, survey
from solver.search.ways import Tangled
from solver.watch import Watch

_FEW_ITEMS = 12
_MOST_LANDMARKS = 600
_MOST_TABLE_WORK = 1 << 34


def solve(puzzle: Puzzle, watch: Watch) -> Outcome:
    watch.check()
    board = survey(puzzle)
    if board is None:
        return Impossible("survey")
    count, items = len(board.landmarks), board.items.bit_count()
    if not board.doors and 0 < items <= _FEW_ITEMS and count <= 3 * items + 1:
        return _by_subsets(board, watch) or Unfinished(subsets.NAME)
    room = _short_try(board) * cells.STATE_BYTES
    if outcome := memory.within(room, cells.search, board, watch):
        return outcome
    # Each landmark costs a flood of the board, and `cells` at worst one for each set of items.
    if count <= min(_MOST_LANDMARKS, 1 << items):
        suits_table = not board.doors and count > 1.5 * items and count**2 << items <= _MOST_TABLE_WORK
        if suits_table and (outcome := _by_subsets(board, watch)):
            return outcome
        with suppress(Tangled):
            return landmarks.search(board, watch) or Unfinished(landmarks.NAME)
    return memory.growing(memory.GROWTH * room, cells.search, board, watch) or Unfinished(cells.NAME)


def _by_subsets(board: Board, watch: Watch) -> Outcome | None:
    return memory.within(subsets.room_needed(board), subsets.search, board, watch)


def _short_try(board: Board) -> int:
    """In states, roughly what it would cost to list the ways between landmarks, which every door adds to."""
    if board.required.bit_count() > _FEW_ITEMS:
        return 100  # Its estimate says nothing about collecting keys.
    return 2 * len(board.tiles) + 2000 + 100 * min(board.doors, 400)
