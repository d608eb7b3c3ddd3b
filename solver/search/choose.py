"""The rule that chooses a search. Every search is exact, so the choice decides only how long it takes.

1. `survey` floods the board once, and may find that no walk meets the goal.
2. With no doors and a few items, `subsets` fills a table of every subset.
3. Otherwise `cells` has a short try, which settles most small or easy boards.
4. Then `landmarks`, whose cost grows with the landmarks but hardly with the board. Its bounds are weak where
   most items lie in several places, so with no doors such a board goes to `subsets` if the table fits.
5. Where doors make too many ways between landmarks, `doors` props them open and shuts only those that
   matter. That is slow when most do, so `cells` takes turns with it, for about as much work.
6. Where items or doors lie too thick even for that, `cells` goes on for as long as memory lasts.

Effort is counted in states and never in seconds, so the same puzzle always takes the same path.
"""

from collections.abc import Callable

from solver.model.outcome import Impossible, Outcome, Solved, Unfinished
from solver.model.puzzle import Puzzle
from solver.model.tiles import ALL_KEYS
from solver.search import cells, memory, subsets
from solver.search.landmarks import search as landmarks
from solver.search.landmarks.doors import ProppedDoors
from solver.search.landmarks.ways import find_ways
from solver.search.survey import Board, survey
from solver.support.watch import Watch

_FEW_ITEMS = 12
_MOST_LANDMARKS = 600
_MOST_TABLE_WORK = 1 << 34
_FIRST_EFFORT, _EFFORT_PER_CELL, _MOST_EFFORT = 2_000_000, 12, 200_000_000
"""Comparisons allowed for listing the ways from one landmark: with every door shut, and door by door."""
_EFFORT_PER_STATE = 20
"""Listing ways makes this many comparisons in the time that `cells` takes over one state."""


def solve(puzzle: Puzzle, watch: Watch) -> Outcome:
    watch.check()
    board = survey(puzzle, reuse=True)
    if board is None:
        return Impossible("survey")
    items = board.items.bit_count()
    if not board.doors and 0 < items <= _FEW_ITEMS and len(board.landmarks) <= 3 * items + 1:
        return _by_subsets(board, watch) or Unfinished(subsets.NAME)
    room = _short_try(board) * cells.STATE_BYTES
    found = memory.within(room, cells.search, board, watch)
    return found or solve_hard(puzzle, board, watch, lambda _: None)


def warm_up() -> None:
    """Run each kernel that `solve_hard` may need, so that it is compiled."""
    puzzle, watch = Puzzle(1, 6, b"@aAbB^"), Watch()
    if (board := survey(puzzle)) and (ways := find_ways(board, watch, _FIRST_EFFORT)):
        landmarks.search(board, ways, watch)


def solve_hard(puzzle: Puzzle, board: Board, watch: Watch, improved: Callable[[Unfinished], None]) -> Outcome:
    """For a board that the short searches did not settle. Tells `improved` of each better route or bound."""
    room = _short_try(board) * cells.STATE_BYTES
    count, items = len(board.landmarks), board.items.bit_count()
    # Each landmark costs a flood of the board, and `cells` at worst one for each set of items.
    if count <= min(_MOST_LANDMARKS, 1 << items):
        suits_table = not board.doors and count > 1.5 * items and count**2 << items <= _MOST_TABLE_WORK
        if suits_table and (outcome := _by_subsets(board, watch)):
            return outcome
        if ways := find_ways(board, watch, _FIRST_EFFORT + _EFFORT_PER_CELL * len(board.tiles)):
            return landmarks.search(board, ways, watch)
        if outcome := _door_by_door(puzzle, board, watch, room):
            return outcome
    return memory.growing(memory.GROWTH * room, cells.search, board, watch) or Unfinished(cells.NAME)


def _by_subsets(board: Board, watch: Watch) -> Outcome | None:
    return memory.within(subsets.room_needed(board), subsets.search, board, watch)


def _short_try(board: Board) -> int:
    """In states, roughly what it would cost to list the ways between landmarks, which every door adds to."""
    if board.required.bit_count() > _FEW_ITEMS:
        return 100  # Its estimate says nothing about collecting keys.
    return 2 * len(board.tiles) + 2000 + (100 * board.doors if board.doors < 400 else 40_000)


def _door_by_door(puzzle: Puzzle, board: Board, watch: Watch, room: int) -> Outcome | None:
    """None if the doors that matter are still too many. `cells` has already failed in `room` bytes."""
    doors, earned = ProppedDoors(puzzle, board), room
    # The more there is to collect, the less `cells` can hope for, and the smaller its turn.
    price = _EFFORT_PER_STATE * (1 + (board.required | board.items & ~ALL_KEYS).bit_count())
    while (easier := survey(doors.puzzle)) and (ways := find_ways(easier, watch, _MOST_EFFORT)):
        outcome = landmarks.search(easier, ways, watch)
        if not isinstance(outcome, Solved) or not doors.shut_on(outcome.moves):
            return outcome
        earned += ways.effort // price * cells.STATE_BYTES
        if earned > 2 * room and room < memory.LARGEST_ROOM:
            room = earned
            if found := memory.within(room, cells.search, board, watch):
                return found
    return None
