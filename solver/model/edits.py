"""Every way to make a new puzzle from an old one. A piece cut from a board is a Puzzle too."""

import numpy as np

from solver.model.puzzle import FLOOR, JEWELS, MAX_SIDE, START, WALL, Cell, Goal, Grid, Puzzle, Tile
from solver.model.shapes import Box, Mask, filled, outline
from solver.support.language import tr

NEW_JEWEL_VALUE = 10


class Refused(Exception):
    """The edit cannot be made; its text says why."""


def blank(rows: int, columns: int) -> Puzzle:
    return Puzzle(rows, columns, bytes([FLOOR]) * (rows * columns))


def next_free(puzzle: Puzzle, kind: range) -> Tile | None:
    """The first of KEYS or JEWELS that is not on the board."""
    return next((tile for tile in kind if tile not in puzzle.tiles), None)


def paint(puzzle: Puzzle, tile: Tile, mask: Mask) -> Puzzle:
    # Arithmetic, which is several times quicker than a masked assignment on a ragged mask.
    return _with_tiles(puzzle, puzzle.grid ^ (puzzle.grid ^ np.uint8(tile)) * mask)


def place(puzzle: Puzzle, tile: Tile, cell: Cell) -> Puzzle:
    """Placing the start moves it."""
    if not puzzle.holds(cell):
        return puzzle
    cleared = _without_start(puzzle) if tile == START else puzzle
    return paint(cleared, tile, filled(puzzle, Box.between(cell, cell)))


def erase(puzzle: Puzzle, box: Box) -> Puzzle:
    return paint(puzzle, FLOOR, filled(puzzle, box))


def with_value(puzzle: Puzzle, jewel: Tile, value: int) -> Puzzle:
    index = JEWELS.index(jewel)
    values = padded(puzzle.values, index + 1)
    return puzzle._replace(values=(*values[:index], value, *values[index + 1 :]))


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
    """Lay `piece` over the board. It brings its jewels' values, and its start replaces the board's."""
    box = Box.around(piece, corner)
    shown = piece.grid[Box.around(puzzle).moved(-box.top, -box.left).slices]
    grid = (_without_start(puzzle) if START in shown else puzzle).grid.copy()
    grid[box.slices] = shown
    stamped = _with_tiles(puzzle, grid)
    for jewel in piece.with_grid(shown).present(JEWELS):
        stamped = with_value(stamped, jewel, piece.values[JEWELS.index(jewel)])
    return stamped


def relettered(piece: Puzzle, board: Puzzle) -> Puzzle:
    """`piece` with new letters for the jewels whose letters `board` already uses."""
    free = [jewel for jewel in JEWELS if jewel not in board.tiles and jewel not in piece.tiles]
    for jewel in piece.present(JEWELS):
        if jewel not in board.tiles:
            continue
        if not free:
            raise Refused(tr("a board can hold at most {count} jewels", count=len(JEWELS)))
        letter = free.pop(0)
        piece = with_value(piece, letter, piece.values[JEWELS.index(jewel)])
        piece = piece._replace(tiles=piece.tiles.replace(bytes([jewel]), bytes([letter])))
    return piece


def _without_start(puzzle: Puzzle) -> Puzzle:
    return puzzle._replace(tiles=puzzle.tiles.replace(bytes([START]), bytes([FLOOR])))


def _with_tiles(puzzle: Puzzle, grid: Grid) -> Puzzle:
    """A new jewel gets a value, and the last jewel takes its value with it when it goes."""
    edited = puzzle.with_grid(grid)
    before, after = _values_needed(puzzle), _values_needed(edited)
    values = puzzle.values[:after] if after < before == len(puzzle.values) else padded(puzzle.values, after)
    return edited._replace(values=values)


def _values_needed(puzzle: Puzzle) -> int:
    return max(int(puzzle.grid.max()) - JEWELS.start + 1, 0)


def padded(values: tuple[int, ...], count: int) -> tuple[int, ...]:
    return values + (NEW_JEWEL_VALUE,) * (count - len(values))
