"""The pieces of a worksheet. Their text is real text, which can be searched and copied."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import override

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QTextLayout

from editor.export.legend import Entry
from editor.painting.board import paint_scene
from editor.painting.paths import wrapping
from editor.painting.scene import Scene
from editor.painting.sheet import saved
from editor.painting.theme import PRINT, Theme
from editor.painting.tiles import VALUES_FROM
from solver.model.puzzle import Puzzle
from solver.support.watch import Watch

TEXT_SIZE = 12
_LARGEST_CELL = 30
_RULER_WIDTH, _RULER_HEIGHT, _RULER_SIZE = 22, 15, 8
_DETAIL = (24, 40), (11, 21), (5, 13)
"""Paper is finer than a screen: from each size of cell, it gets the detail of a larger one."""
_WRITING_LINE = 26
_SYMBOL = 18


class Block(ABC):
    """Something as wide as its column, whose height is known before it is painted."""

    height: float

    @abstractmethod
    def paint(self, painter: QPainter, watch: Watch) -> None:
        """From the painter's origin."""


class Paragraph(Block):
    def __init__(self, text: str, width: float, size: int = TEXT_SIZE, bold: bool = False) -> None:
        self._layout, self.height = QTextLayout(text, font(size, bold)), 0.0
        self._layout.setTextOption(wrapping())
        self._layout.beginLayout()
        while text and (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, self.height + size - line.ascent()))
            self.height += 1.4 * size
        self._layout.endLayout()

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        painter.setPen(PRINT.ink)
        self._layout.draw(painter, QPointF())


class Blanks(Block):
    """A line to write on, shared among labels."""

    height = _WRITING_LINE

    def __init__(self, labels: Sequence[str], width: float) -> None:
        self._labels, self._width = labels, width

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        share, y = (self._width + 12) / len(self._labels), self.height - 4
        painter.setFont(font(TEXT_SIZE))
        painter.setPen(QPen(PRINT.ink, 0.6))
        for index, label in enumerate(self._labels):
            painter.drawText(QPointF(index * share, y), label)
            begin = index * share + (_advance(label) + 5 if label else 0)
            painter.drawLine(QPointF(begin, y + 2), QPointF((index + 1) * share - 12, y + 2))


class Symbols(Block):
    def __init__(self, entries: Sequence[Entry], width: float) -> None:
        self._placed: list[tuple[QPointF, Entry]] = []
        x, y = 0.0, 6.0
        for entry in entries:
            needed = _SYMBOL + 5 + _advance(entry.text)
            if x and x + needed > width:
                x, y = 0, y + _SYMBOL + 4
            self._placed.append((QPointF(x, y), entry))
            x += needed + 18
        self.height = y + _SYMBOL

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        painter.setFont(font(TEXT_SIZE))
        painter.setPen(PRINT.ink)
        for corner, (shape, text) in self._placed:
            shape.paint(painter, QRectF(corner, QSizeF(_SYMBOL, _SYMBOL)))
            painter.drawText(corner + QPointF(_SYMBOL + 5, 13.5), text)


class Board(Block):
    """A scene with its rows and columns numbered. It shrinks to the room that a page has left."""

    def __init__(self, scene: Scene, theme: Theme, width: float) -> None:
        self._scene, self._theme = scene, theme
        self._widest = self.cell = cell_for(scene.puzzle, width)
        self.fit(float("inf"))

    def fit(self, room: float) -> None:
        rows, spare = self._scene.puzzle.rows, _RULER_HEIGHT + 9
        self.cell = min(self._widest, (room - spare) / rows)
        self.height = rows * self.cell + spare

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        puzzle, cell = self._scene.puzzle, self.cell
        board = QRectF(0, 0, puzzle.columns * cell, puzzle.rows * cell)
        painter.translate(_RULER_WIDTH, _RULER_HEIGHT + 3)
        painter.setFont(font(_RULER_SIZE))
        painter.setPen(PRINT.ink)
        centred, right = (
            Qt.AlignmentFlag.AlignCenter,
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
        )
        for number in _numbered(puzzle.columns, cell):
            painter.drawText(QRectF((number - 0.5) * cell - 15, -_RULER_HEIGHT, 30, 12), centred, str(number))
        for number in _numbered(puzzle.rows, cell):
            painter.drawText(QRectF(-34, (number - 0.5) * cell - 8, 30, 16), right, str(number))
        zoom = next((zoom for least, zoom in _DETAIL if cell >= least), cell)
        # A halo would look like a wall, and a value too small to read is in the text.
        values = puzzle.values if zoom >= VALUES_FROM else ()
        scene = replace(self._scene, puzzle=puzzle._replace(values=values), lit_tiles=frozenset())
        with saved(painter):
            painter.scale(cell / zoom, cell / zoom)
            around = QRectF(0, 0, puzzle.columns * zoom, puzzle.rows * zoom).adjusted(-20, -20, 20, 20)
            paint_scene(painter, scene, self._theme, zoom, around, watch)
        painter.drawRect(board)


class Card(Block):
    """Blocks one under another, which stay on one page."""

    def __init__(self, blocks: Sequence[Block], width: float) -> None:
        self._blocks, self.width = blocks, width
        self.height = sum(block.height for block in blocks)

    def fit(self, room: float) -> float:
        """Shrinks its board if it must. Gives a cell's size, which is 0 or less if the text is too tall."""
        cell = 0.0
        for board in self._blocks:
            if isinstance(board, Board):
                board.fit(room - sum(block.height for block in self._blocks if block is not board))
                cell = board.cell
        self.height = sum(block.height for block in self._blocks)
        return cell

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        for block in self._blocks:
            with saved(painter):
                block.paint(painter, watch)
            painter.translate(0, block.height)


def cell_for(puzzle: Puzzle, width: float) -> float:
    return min((width - _RULER_WIDTH - 2) / puzzle.columns, _LARGEST_CELL)


def font(size: int, bold: bool = False) -> QFont:
    """Unhinted, so that text is as wide on a printer as where it was laid out."""
    made = QFont()
    made.setPixelSize(size)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    made.setFeature(QFont.Tag("liga"), 0)  # a search for "fi" would miss its ligature
    return made


def _advance(text: str) -> float:
    return QFontMetricsF(font(TEXT_SIZE)).horizontalAdvance(text)


def _numbered(count: int, cell: float) -> list[int]:
    """Every row or column where their numbers fit, and otherwise the first and the round ones."""
    every = next((every for every in (1, 5, 10, 50, 100) if every * cell >= (12 if every == 1 else 22)), 500)
    return sorted({1, *range(every, count + 1, every)})
