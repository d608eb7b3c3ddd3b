"""Where the small boards of a watched search go."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from solver.model.puzzle import Puzzle

GAP = 14
LARGEST_CELL = 72
SMALLEST_SIDE = 120
NARROWEST_CAPTION = 120


class LayersGrid(NamedTuple):
    """Made for all the boards to come, so that none moves when another appears."""

    cell: int
    board: QSize
    slot: QSize
    """A board with its caption above it and a gap beside and below."""
    across: int
    down: int

    @classmethod
    def fitting(cls, puzzle: Puzzle, count: int, room: QSize, caption_height: int) -> LayersGrid:
        """The largest cells with which all boards fit, or else small ones that need scrolling."""
        longest_side = max(puzzle.rows, puzzle.columns)
        smallest = max(
            1, min(SMALLEST_SIDE // longest_side, room.width() // puzzle.columns, LARGEST_CELL // 3)
        )
        for cell in range(LARGEST_CELL, smallest - 1, -1):
            board = QSize(puzzle.columns * cell, puzzle.rows * cell)
            slot = QSize(max(NARROWEST_CAPTION, board.width()) + GAP, board.height() + caption_height + GAP)
            across = max(1, min(count, room.width() // slot.width()))
            grid = cls(cell, board, slot, across, ceil(count / across))
            if grid.size.boundedTo(room) == grid.size:
                break
        return grid

    @property
    def size(self) -> QSize:
        return QSize(self.across * self.slot.width(), self.down * self.slot.height())

    def board_rect(self, index: int) -> QRect:
        row, column = divmod(index, self.across)
        top = (row + 1) * self.slot.height() - GAP - self.board.height()
        return QRect(column * self.slot.width() + GAP // 2, top, self.board.width(), self.board.height())
