"""Sets of cells that an edit can cover, each as a mask the size of the board."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model.puzzle import Cell, Puzzle

type Mask = NDArray[np.bool_]

_NEARBY = 40


class Box(NamedTuple):
    """A rectangle of cells, which may hang over the board's edge."""

    top: int
    left: int
    rows: int
    columns: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> Box:
        top, left = min(one.row, other.row), min(one.column, other.column)
        return cls(top, left, abs(one.row - other.row) + 1, abs(one.column - other.column) + 1)

    @classmethod
    def around(cls, puzzle: Puzzle, corner: Cell = Cell(0, 0)) -> Box:  # noqa: B008
        return cls(*corner, puzzle.rows, puzzle.columns)

    @property
    def corner(self) -> Cell:
        return Cell(self.top, self.left)

    @property
    def slices(self) -> tuple[slice, slice]:
        """Indexes the part that lies on a board."""
        return (
            slice(max(self.top, 0), max(self.top + self.rows, 0)),
            slice(max(self.left, 0), max(self.left + self.columns, 0)),
        )

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row - self.top < self.rows and 0 <= cell.column - self.left < self.columns

    def moved(self, down: int, right: int) -> Box:
        return self._replace(top=self.top + down, left=self.left + right)

    def grown(self, top: int = 0, left: int = 0, bottom: int = 0, right: int = 0) -> Box:
        return Box(self.top - top, self.left - left, self.rows + top + bottom, self.columns + left + right)


def nearest_cell(puzzle: Puzzle, cell: Cell) -> Cell:
    return Cell(min(max(cell.row, 0), puzzle.rows - 1), min(max(cell.column, 0), puzzle.columns - 1))


def filled(puzzle: Puzzle, box: Box) -> Mask:
    mask = np.zeros(puzzle.grid.shape, bool)
    mask[box.slices] = True
    return mask


def outline(puzzle: Puzzle, box: Box) -> Mask:
    mask = filled(puzzle, box)
    mask[box.grown(-1, -1, -1, -1).slices] = False
    return mask


def walk(start: Cell, end: Cell) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """The rows and the columns of a straight line. Its cells share sides, so that floor can be walked."""
    down, right = end.row - start.row, end.column - start.column
    walked = np.arange(abs(down) + abs(right) + 1)
    fallen = np.rint(np.linspace(0, abs(down), len(walked))).astype(int)
    return start.row + np.sign(down) * fallen, start.column + np.sign(right) * (walked - fallen)


def line(puzzle: Puzzle, start: Cell, end: Cell) -> Mask:
    rows, columns = walk(start, end)
    inside = (rows >= 0) & (rows < puzzle.rows) & (columns >= 0) & (columns < puzzle.columns)
    mask = np.zeros(puzzle.grid.shape, bool)
    mask[rows[inside], columns[inside]] = True
    return mask


def flood(puzzle: Puzzle, cell: Cell) -> Mask:
    """The cells joined to `cell` by tiles like its own."""
    alike = puzzle.grid == puzzle.tile_at(cell)
    # Most patches are small, so look nearby before labelling the whole board.
    nearby = Box.between(cell, cell).grown(*[_NEARBY] * 4)
    rows, columns = nearby.slices
    mask = np.zeros_like(alike)
    mask[rows, columns] = _joined(
        alike[rows, columns], Cell(cell.row - rows.start, cell.column - columns.start)
    )
    return _joined(alike, cell) if (mask & outline(puzzle, nearby)).any() else mask


def _joined(alike: Mask, cell: Cell) -> Mask:
    """Union-find over horizontal runs, a whole array at a time.

    Not compiled, because the window uses it and must never wait for a compiler.
    """
    begins = alike.copy()
    begins[:, 1:] &= ~alike[:, :-1]
    run = np.cumsum(begins.ravel(), dtype=np.int32)
    touching = np.flatnonzero(alike[:-1] & alike[1:] & (begins[:-1] | begins[1:]))
    root = _roots(int(run[-1]) + 1, run.take(touching), run.take(touching + alike.shape[1]))
    wanted = root == root[run[cell.row * alike.shape[1] + cell.column]]
    joined: Mask = wanted.take(run).reshape(alike.shape) & alike
    return joined


def _roots(count: int, low: NDArray[np.int32], high: NDArray[np.int32]) -> NDArray[np.int32]:
    """One label for each connected group of `count` nodes, given edges from `low` to `high`."""
    nodes = np.arange(count, dtype=np.int32)
    if not len(low):
        return nodes
    parent = nodes.copy()
    parent[high] = low
    while not np.array_equal(parent, grandparent := parent.take(parent)):
        parent = grandparent
    group = (np.cumsum(parent == nodes, dtype=np.int32) - 1).take(parent)
    low, high = group.take(low), group.take(high)
    apart = np.flatnonzero(low != high)
    low, high = low.take(apart), high.take(apart)
    # Numbering the groups backwards turns a hub that took one edge this round into one that takes them all.
    last = int(group.max())
    return _roots(last + 1, last - np.maximum(low, high), last - np.minimum(low, high)).take(last - group)
