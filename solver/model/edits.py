"""Every way to make a new puzzle from an old one. A piece cut from a board is a Puzzle too."""

import math
from collections.abc import Iterable

import numpy as np

from solver.model.puzzle import (
    DOORS,
    FLOOR,
    JEWELS,
    KEYS,
    MAX_SIDE,
    START,
    WALL,
    Cell,
    Goal,
    Grid,
    Puzzle,
    Tile,
)
from solver.model.shapes import Box, Mask, filled, outline
from solver.support.language import tr

NEW_JEWEL_VALUE = 10
GROUND = (FLOOR, WALL)
"""The tiles that are painted over an area. All others are placed one at a time."""


class Refused(Exception):
    """The edit cannot be made; its text says why."""


def blank(rows: int, columns: int) -> Puzzle:
    return Puzzle(rows, columns, bytes([FLOOR]) * (rows * columns))


def next_free(puzzle: Puzzle, kind: range) -> Tile:
    """The tile of a kind that is most likely wanted next: first, a key or door that lacks its partner."""
    standing = _standing(puzzle) if len(kind) > 1 else b""
    free = [tile for tile in kind if tile not in standing] or [kind[-1]]
    partners = {KEYS: DOORS, DOORS: KEYS}.get(kind)
    awaited = (tile for tile in free if partners and partners[kind.index(tile)] in standing)
    return next(awaited, free[0])


def paint(puzzle: Puzzle, tile: Tile, mask: Mask) -> Puzzle:
    # Arithmetic, which is several times quicker than a masked assignment on a ragged mask.
    return _with_tiles(puzzle, puzzle.grid ^ (puzzle.grid ^ np.uint8(tile)) * mask)


def place(puzzle: Puzzle, tile: Tile, cell: Cell, add_start: bool = False) -> Puzzle:
    """Placing a start moves the nearest one, unless it is to be added and the goal allows one more."""
    if not puzzle.holds(cell):
        return puzzle
    cleared = _room_for_start(puzzle, cell, add_start) if tile == START else puzzle
    return paint(cleared, tile, filled(puzzle, Box.between(cell, cell)))


def moved(puzzle: Puzzle, start: Cell, end: Cell) -> Puzzle:
    """The tile goes to `end`. It replaces ground, and changes places with anything else."""
    grid, other = puzzle.grid.copy(), puzzle.tile_at(end)
    grid[start] = FLOOR if other in GROUND else other
    grid[end] = puzzle.tile_at(start)
    return puzzle.with_grid(grid)


def erase(puzzle: Puzzle, box: Box) -> Puzzle:
    return paint(puzzle, FLOOR, filled(puzzle, box))


def with_value(puzzle: Puzzle, jewel: Tile, value: int) -> Puzzle:
    index = JEWELS.index(jewel)
    values = _padded(puzzle.values, index + 1)
    return puzzle._replace(values=(*values[:index], value, *values[index + 1 :]))


def spare_values(puzzle: Puzzle) -> dict[Tile, int]:
    """Of jewels that stand nowhere."""
    listed = zip(JEWELS, puzzle.values, strict=False)
    return {jewel: value for jewel, value in listed if value and jewel not in puzzle.tiles}


def reframe(puzzle: Puzzle, box: Box) -> Puzzle:
    """Crop or grow: the board becomes `box`, with floor where it reaches past the old one."""
    if max(box.rows, box.columns) > MAX_SIDE:
        raise Refused(tr("a board can be at most {side} x {side}", side=MAX_SIDE))
    grid = np.full((box.rows, box.columns), FLOOR, np.uint8)
    grid[Box.around(puzzle).moved(-box.top, -box.left).slices] = puzzle.grid[box.slices]
    return _with_tiles(puzzle, grid)


def bordered(puzzle: Puzzle) -> Puzzle:
    grown = reframe(puzzle, Box.around(puzzle).grown(1, 1, 1, 1))
    return paint(grown, WALL, outline(grown, Box.around(grown)))


def split_start(puzzle: Puzzle) -> Puzzle:
    """The start and the floor round it become four starts with walls between, as in Advent of Code."""
    starts = puzzle.starts
    block = Box.between(starts[0], starts[0]).grown(1, 1, 1, 1) if len(starts) == 1 else None
    if block is None or puzzle.grid[block.slices].tobytes() != b"....@....":
        raise Refused(tr("only a single start with floor on all eight sides can be split in four"))
    return stamp(puzzle, Puzzle(3, 3, b"@*@***@*@"), block.corner)._replace(goal=Goal.KEYS)


def mirrored(puzzle: Puzzle) -> Puzzle:
    return puzzle.with_grid(np.fliplr(puzzle.grid))


def upside_down(puzzle: Puzzle) -> Puzzle:
    return puzzle.with_grid(np.flipud(puzzle.grid))


def turned_left(puzzle: Puzzle) -> Puzzle:
    return puzzle.with_grid(np.rot90(puzzle.grid))


def turned_right(puzzle: Puzzle) -> Puzzle:
    return puzzle.with_grid(np.rot90(puzzle.grid, -1))


def stamp(puzzle: Puzzle, piece: Puzzle, corner: Cell) -> Puzzle:
    """Lay `piece` over the board. It brings its jewels' values.

    Its starts replace the board's, unless the goal allows them all.
    """
    shown = _overlap(puzzle, piece, corner)
    stamped = repeated(puzzle, piece, [corner])
    if START in shown and stamped.tiles.count(START) > puzzle.goal.most_walkers:
        stamped = repeated(_without_start(puzzle), piece, [corner])
    for jewel in piece.with_grid(shown).present(JEWELS):
        stamped = with_value(stamped, jewel, piece.values[JEWELS.index(jewel)])
    return stamped


def repeated(puzzle: Puzzle, piece: Puzzle, corners: Iterable[Cell]) -> Puzzle:
    """Lay the bare tiles of `piece` at each corner."""
    grid = puzzle.grid.copy()
    for corner in corners:
        grid[Box.around(piece, corner).slices] = _overlap(puzzle, piece, corner)
    return _with_tiles(puzzle, grid)


def repeatable(piece: Puzzle) -> Puzzle:
    """Without its starts and jewels, of which a board has only so many."""
    return paint(piece, FLOOR, (piece.grid == START) | (piece.grid >= JEWELS.start))


def relettered(piece: Puzzle, board: Puzzle) -> Puzzle:
    """`piece` with new letters for the jewels whose letters `board` already uses."""
    taken = {*board.present(JEWELS), *spare_values(board)}
    free = [jewel for jewel in JEWELS if jewel not in taken and jewel not in piece.tiles]
    for jewel in piece.present(JEWELS):
        if jewel not in taken:
            continue
        if not free:
            raise Refused(tr("a board can hold at most {count} jewels", count=len(JEWELS)))
        letter = free.pop(0)
        piece = with_value(piece, letter, piece.values[JEWELS.index(jewel)])
        piece = piece._replace(tiles=piece.tiles.replace(bytes([jewel]), bytes([letter])))
    return piece


def _standing(puzzle: Puzzle) -> bytes:
    """The tiles that are not ground. One pass, where looking for each letter in turn would take 26."""
    tiles = puzzle.grid.ravel()
    return tiles[tiles > max(GROUND)].tobytes()


def _overlap(puzzle: Puzzle, piece: Puzzle, corner: Cell) -> Grid:
    return piece.grid[Box.around(puzzle).moved(-corner.row, -corner.column).slices]


def _without_start(puzzle: Puzzle) -> Puzzle:
    return puzzle._replace(tiles=puzzle.tiles.replace(bytes([START]), bytes([FLOOR])))


def _room_for_start(puzzle: Puzzle, cell: Cell, add: bool) -> Puzzle:
    count, most = puzzle.tiles.count(START), puzzle.goal.most_walkers
    if count > most:
        return _without_start(puzzle)
    if not count or (add and count < most):
        return puzzle
    nearest = min(puzzle.starts, key=lambda start: math.dist(start, cell))
    return erase(puzzle, Box.between(nearest, nearest))


def _with_tiles(puzzle: Puzzle, grid: Grid) -> Puzzle:
    """A new jewel gets a value, and one that goes takes its value with it.

    So a value with no jewel is always one that a file listed, which saving must not drop.
    """
    edited = puzzle.with_grid(grid)
    count = max(int(grid.max()) - JEWELS.start + 1, len(puzzle.values))
    values = list(_padded(puzzle.values, count))
    last_went = False
    for index, jewel in enumerate(JEWELS[:count]):
        was, stands = jewel in puzzle.tiles, jewel in edited.tiles
        if was != stands:
            values[index] = (values[index] or NEW_JEWEL_VALUE) if stands else 0
        last_went = was and not stands
    while last_went and values and not values[-1] and JEWELS[len(values) - 1] not in edited.tiles:
        values.pop()
    return edited._replace(values=tuple(values))


def _padded(values: tuple[int, ...], count: int) -> tuple[int, ...]:
    return values + (0,) * (count - len(values))
