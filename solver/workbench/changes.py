"""Small changes to a puzzle, and measures of it, that several tools share."""

from solver.outcome import Solved
from solver.puzzle import FLOOR, JEWELS, KEYS, Puzzle, Tile, door_of
from solver.search import solve
from solver.watch import Watch


def swap_tiles(puzzle: Puzzle, swaps: dict[Tile, Tile]) -> Puzzle:
    return puzzle._replace(tiles=puzzle.tiles.translate(bytes.maketrans(bytes(swaps), bytes(swaps.values()))))


def letters_in(puzzle: Puzzle) -> list[Tile]:
    """The keys that are on the board or that a door asks for."""
    return [key for key in KEYS if key in puzzle.tiles or door_of(key) in puzzle.tiles]


def with_letters(puzzle: Puzzle, keys: list[Tile]) -> Puzzle:
    """The same puzzle, with its keys and their doors renamed in order."""
    swaps = dict(zip(letters_in(puzzle), keys, strict=False))
    return swap_tiles(puzzle, swaps | {door_of(old): door_of(new) for old, new in swaps.items()})


def with_first_letters(puzzle: Puzzle) -> Puzzle:
    """No gaps among the letters, and no value without its jewel."""
    jewels = puzzle.present(JEWELS)
    values = tuple(puzzle.values[JEWELS.index(jewel)] for jewel in jewels)
    renamed = swap_tiles(with_letters(puzzle, list(KEYS)), dict(zip(jewels, JEWELS, strict=False)))
    return renamed._replace(values=values)


def without_jewels(puzzle: Puzzle) -> Puzzle:
    return swap_tiles(puzzle, dict.fromkeys(JEWELS, FLOOR))._replace(values=())


def unlimited_steps(puzzle: Puzzle, watch: Watch | None = None) -> int | None:
    """The length of the best route with the limit lifted."""
    outcome = solve(puzzle._replace(max_steps=None), watch)
    return outcome.steps if isinstance(outcome, Solved) else None
