"""Altered copies of a puzzle, which the solver is asked about, and the tiles to alter."""

from collections.abc import Iterable

from solver.model.puzzle import FLOOR, JEWELS, KEYS, Puzzle, Tile, door_of


def swap_tiles(puzzle: Puzzle, swaps: dict[Tile, Tile]) -> Puzzle:
    return puzzle._replace(tiles=puzzle.tiles.translate(bytes.maketrans(bytes(swaps), bytes(swaps.values()))))


def replaced(puzzle: Puzzle, old: Iterable[Tile], new: Tile = FLOOR) -> Puzzle:
    return swap_tiles(puzzle, dict.fromkeys(old, new))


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
    return replaced(puzzle, JEWELS)._replace(values=())


def unhurried(puzzle: Puzzle) -> Puzzle:
    """With the limit lifted and the jewels gone, so that its best route is the shortest."""
    return without_jewels(puzzle)._replace(max_steps=None)


def lettered(kind: range, mask: int) -> list[Tile]:
    """The KEYS, DOORS or JEWELS whose bits are set."""
    return [tile for index, tile in enumerate(kind) if mask >> index & 1]
