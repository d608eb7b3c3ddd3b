"""Altered copies of a puzzle, which the solver is asked about, and the tiles to alter."""

from collections.abc import Iterable

from solver.puzzle import FLOOR, JEWELS, Puzzle, Tile


def replaced(puzzle: Puzzle, old: Iterable[Tile], new: Tile = FLOOR) -> Puzzle:
    tiles = bytes(old)
    return puzzle._replace(tiles=puzzle.tiles.translate(bytes.maketrans(tiles, bytes([new]) * len(tiles))))


def unhurried(puzzle: Puzzle) -> Puzzle:
    """With the limit lifted and the jewels gone, so that its best route is the shortest."""
    return replaced(puzzle, JEWELS)._replace(values=(), max_steps=None)


def lettered(kind: range, mask: int) -> list[Tile]:
    """The KEYS, DOORS or JEWELS whose bits are set."""
    return [tile for index, tile in enumerate(kind) if mask >> index & 1]
