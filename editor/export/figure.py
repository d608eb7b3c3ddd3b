"""A scene on a page of its own, with a caption and a legend."""

import copy
import math
from typing import override

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from editor.export.legend import legend
from editor.export.picture import SHARPNESS, Picture
from editor.painting.board import paint_scene
from editor.painting.paths import text_line, text_lines
from editor.painting.scene import Scene
from editor.painting.sheet import Shape, saved
from editor.painting.theme import Theme
from solver.support.watch import Watch

_SIDE, _LONGEST_SIDE = 800, 1200
_READABLE_CELL, _LARGEST_CELL = 12, 56
_NARROWEST = 400
_MARGIN = 20
_CAPTION_SIZE, _CAPTION_LINE = 17, 25
_LEGEND_SIZE, _LEGEND_LINE, _SYMBOL = 13, 26, 20


class Figure(Picture):
    """Sizes are in logical pixels, and depend on the puzzle alone."""

    def __init__(self, scene: Scene, theme: Theme, with_legend: bool) -> None:
        self.scene, self.theme = scene, theme
        self.title = scene.caption
        puzzle, caption = scene.puzzle, scene.caption
        cells = max(puzzle.rows, puzzle.columns)
        fitting = min(max(_SIDE / cells, _READABLE_CELL), _LONGEST_SIDE / cells, _LARGEST_CELL)
        grain = 1 if fitting >= 3 else 1 / SHARPNESS
        self.cell_size = math.floor(fitting / grain) * grain
        board = QSizeF(puzzle.columns, puzzle.rows) * self.cell_size
        entries = legend(scene, theme) if with_legend else []
        labels = [(entry.shape, text_line(entry.text, _LEGEND_SIZE)) for entry in entries]
        width = math.ceil(
            max(
                board.width(),
                _NARROWEST if entries or caption else 0,
                *(_width_of(label) for _, label in labels),
            )
        )
        self.board = QRectF(QPointF(_MARGIN + (width - board.width()) // 2, _MARGIN), board)
        bottom = math.ceil(self.board.bottom()) + (8 if caption or entries else 0)
        self._caption_at = QPointF(_MARGIN, bottom + _CAPTION_LINE - 3)
        self._text_width = width
        bottom += len(self._caption_lines()) * _CAPTION_LINE + 5 if caption else 0

        self._legend: list[tuple[QPointF, Shape, QPainterPath]] = []
        x = math.inf
        for shape, label in labels:
            if x + _width_of(label) > width:
                x, bottom = 0, bottom + _LEGEND_LINE
            self._legend.append((QPointF(_MARGIN + x, bottom - _SYMBOL), shape, label))
            x += _width_of(label) + 18
        self.size = QSize(width + 2 * _MARGIN, bottom + _MARGIN)

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        theme = self.theme
        # A little larger, as a PDF's page is rounded to whole points.
        painter.fillRect(QRectF(0, 0, self.size.width() + 2, self.size.height() + 2), theme.paper)
        painter.fillRect(self.board.adjusted(-2, -2, 2, 2), theme.wall)
        with saved(painter):
            painter.translate(self.board.topLeft())
            page = QRectF(-self.board.topLeft(), QSizeF(self.size))
            paint_scene(painter, self.scene, theme, self.cell_size, page, watch)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, line in enumerate(self._caption_lines()):
            painter.fillPath(
                line.translated(self._caption_at + QPointF(0, number * _CAPTION_LINE)), theme.ink
            )
        for corner, shape, label in self._legend:
            shape.paint(painter, QRectF(corner, QSizeF(_SYMBOL, _SYMBOL)))
            painter.fillPath(label.translated(corner + QPointF(_SYMBOL + 6, 15)), theme.muted)

    def _caption_lines(self) -> list[QPainterPath]:
        return text_lines(self.scene.caption, _CAPTION_SIZE, self._text_width)

    def showing(self, scene: Scene) -> Figure:
        """The same page and legend, with another moment of the same puzzle."""
        other = copy.copy(self)
        other.scene = scene
        return other


def _width_of(label: QPainterPath) -> int:
    return _SYMBOL + 6 + math.ceil(label.boundingRect().right())
