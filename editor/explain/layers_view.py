"""One small board for each key set, with what the search has visited there and its frontier."""

from typing import override

import numpy as np
from PySide6.QtCore import QElapsedTimer, QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget

from editor.explain.layers_grid import GAP, LayersGrid
from editor.painting.board import paint_scene
from editor.painting.scene import Scene
from editor.painting.theme import Theme, theme_for
from solver.model.puzzle import DOORS, KEYS, Cell
from solver.model.variants import lettered, replaced
from solver.support.language import tr
from solver.walking.itinerary import bitmask, held_letters
from solver.walking.layers import Layer, Recording

PICTURES_MS = 25
"""How long one repaint may spend on new boards; the rest come with the next."""


class LayersView(QAbstractScrollArea):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._recording: Recording | None = None
        self._step = 0
        self._grid = LayersGrid(1, QSize(), QSize(), 1, 1)
        self._pictures: dict[int, QPixmap] = {}
        self.setAccessibleName(tr("The search, with one board for each key set"))
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(40)

    def display(self, recording: Recording | None) -> None:
        self._recording, self._step = recording, 0
        self.verticalScrollBar().setValue(0)
        self._arrange()

    def show_step(self, step: int) -> None:
        self._step = step
        goal = self._recording.goal if self._recording else None
        if goal and goal.steps == step:
            self._scroll_to([layer.keys for layer in self.shown].index(goal.keys))
        self.viewport().update()

    def copy_as_image(self) -> None:
        QApplication.clipboard().setPixmap(self.viewport().grab())

    @property
    def shown(self) -> list[Layer]:
        layers = self._recording.layers if self._recording else []
        return [layer for layer in layers if layer.first_step <= self._step]

    def board_rect(self, index: int) -> QRect:
        """In the viewport."""
        spare = self.viewport().size() - self._grid.size
        top = max(self._legend_height(), spare.height() // 2) - self.verticalScrollBar().value()
        return self._grid.board_rect(index).translated(spare.width() // 2, top)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._pictures.clear()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, clock = theme_for(self.palette()), QElapsedTimer()
        clock.start()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.backdrop)
            for index, layer in enumerate(self.shown):
                rect = self.board_rect(index)
                if not rect.adjusted(0, -self._caption_height(), 0, 0).intersects(event.rect()):
                    continue
                if layer.keys in self._pictures or not clock.hasExpired(PICTURES_MS):
                    self._paint_layer(painter, rect, layer, theme)
                else:
                    self.viewport().update()
            self._paint_legend(painter, theme)

    def _caption_height(self) -> int:
        return 2 * self.fontMetrics().height() + 6

    def _legend_height(self) -> int:
        return self.fontMetrics().height() + GAP

    def _arrange(self) -> None:
        self._pictures.clear()
        if not self._recording:
            return
        bar, height = self.verticalScrollBar(), self.viewport().height() - self._legend_height()
        # Not the viewport's width, which changes as the scroll bar comes and goes.
        room = QSize(self.width() - bar.sizeHint().width(), height)
        puzzle, layers = self._recording.puzzle, self._recording.layers
        self._grid = LayersGrid.fitting(puzzle, len(layers), room, self._caption_height())
        bar.setRange(0, max(0, self._grid.size.height() - height))
        bar.setPageStep(height)
        self.viewport().update()

    def _scroll_to(self, index: int) -> None:
        hidden = self.board_rect(index).bottom() + GAP - self.viewport().height()
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + max(0, hidden))

    def _paint_legend(self, painter: QPainter, theme: Theme) -> None:
        metrics, height = self.fontMetrics(), self._legend_height()
        painter.fillRect(0, 0, self.viewport().width(), height, theme.backdrop)
        visited, frontier = _washes(theme)
        swatch = QRect(GAP, (height - 12) // 2, 12, 12)
        for text, colour in (
            (tr("visited"), visited),
            (tr("frontier"), frontier),
            (tr("visited again"), None),
        ):
            if colour:
                painter.fillRect(swatch, theme.paper)
                painter.fillRect(swatch, colour)
            else:
                _ring(painter, QRectF(swatch).center(), 5, theme.bad)
            painter.setPen(theme.ink)
            painter.drawText(swatch.right() + 7, GAP // 2 + metrics.ascent(), text)
            swatch.translate(metrics.horizontalAdvance(text) + 36, 0)

    def _paint_layer(self, painter: QPainter, rect: QRect, layer: Layer, theme: Theme) -> None:
        assert self._recording
        if layer.keys not in self._pictures:
            self._pictures[layer.keys] = self._draw_picture(layer.keys, theme)
        painter.drawPixmap(rect.topLeft() - QPoint(0, self._caption_height()), self._pictures[layer.keys])
        visited, frontier = _washes(theme)
        pixels = np.zeros(layer.steps.shape, np.uint32)
        pixels[layer.steps < self._step] = visited.rgba()
        pixels[layer.steps == self._step] = frontier.rgba()
        rows, columns = layer.steps.shape
        painter.drawImage(rect, QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32))

        def ring(cell: Cell, colour: QColor) -> None:
            middle = QPointF(rect.topLeft()) + QPointF(cell.column + 0.5, cell.row + 0.5) * self._grid.cell
            _ring(painter, middle, max(7, self._grid.cell * 0.62), colour)

        revisit, goal = self._recording.revisit, self._recording.goal
        if revisit and revisit.again.steps <= self._step and layer.keys in [visit.keys for visit in revisit]:
            ring(revisit.first.cell, theme.bad)
        if goal and (goal.keys, goal.steps) == (layer.keys, self._step):
            ring(goal.cell, theme.accent)

    def _draw_picture(self, keys: int, theme: Theme) -> QPixmap:
        """The caption, and the board as it is to one who holds these keys."""
        assert self._recording
        puzzle, grid, metrics = self._recording.puzzle, self._grid, self.fontMetrics()
        size = grid.slot - QSize(GAP, GAP)
        picture = QPixmap(size * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(theme.backdrop)
        caption = (tr("Keys: {held}", held=held_letters(KEYS, keys)), bitmask(puzzle, KEYS, keys))
        with QPainter(picture) as painter:
            painter.setFont(self.font())
            for line, colour in enumerate((theme.ink, theme.muted)):
                painter.setPen(colour)
                text = metrics.elidedText(caption[line], Qt.TextElideMode.ElideMiddle, size.width())
                painter.drawText(0, line * metrics.height() + metrics.ascent(), text)
            painter.translate(0, self._caption_height())
            scene = Scene(replaced(puzzle, [*lettered(KEYS, keys), *lettered(DOORS, keys)]))
            paint_scene(painter, scene, theme, grid.cell, QRectF(QPointF(), grid.board))
        return picture


def _washes(theme: Theme) -> tuple[QColor, QColor]:
    """For the visited cells and for the frontier."""
    visited, frontier = QColor(theme.good), QColor(theme.warning)
    visited.setAlpha(70)
    frontier.setAlpha(185)
    return visited, frontier


def _ring(painter: QPainter, middle: QPointF, radius: float, colour: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 2.5))
    painter.drawEllipse(middle, radius, radius)
