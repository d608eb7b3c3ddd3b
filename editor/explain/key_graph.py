"""A small graph of which key opens the way to which."""

from collections import defaultdict
from itertools import groupby, pairwise
from typing import NamedTuple, override

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.painting.theme import theme_for
from editor.painting.tiles import paint_tile
from solver.analysis.unlocking import KeyGraph
from solver.model.puzzle import START, Tile
from solver.support.language import tr

LEAST_PITCH, MOST_PITCH = 1.45, 2.8
"""From one layer to the next, in tiles."""
LANE = 0.35
"""The breadth of a line that passes through a layer, in tiles."""


class _Stop(NamedTuple):
    """A tile in its own layer, or the line from it where that passes through a deeper one."""

    layer: int
    tile: Tile
    passing: bool = False


class _Link(NamedTuple):
    start: _Stop
    end: _Stop
    needed: bool


class KeyGraphView(QWidget):
    """Layers run left to right, or down if they are too many. A dashed line is one way of several."""

    tile_chosen = Signal(int)
    height_needed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Which key opens the way to which"))
        self.setMouseTracking(True)
        self.links: list[_Link] = []
        self.boxes: dict[_Stop, QRectF] = {}
        self._layers: list[list[_Stop]] = []
        self._across = True
        self._pointed: Tile | None = None

    def plot(self, graph: KeyGraph, words: str) -> None:
        self.links = _links(graph)
        self._layers = _layers(self.links)
        self.setAccessibleDescription(words)
        self.setToolTip(words)
        self._place()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._tile_at(event.position())
        self.update()

    @override
    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if tile := self._tile_at(event.position()):
            self.tile_chosen.emit(tile)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_for(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.ink)
            title = self.fontMetrics().elidedText(
                self.accessibleName(), Qt.TextElideMode.ElideRight, self.width()
            )
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignTop, title)
            for start, end, needed in self.links:
                pen = QPen(
                    theme.line_of(start.tile), 1.6, Qt.PenStyle.SolidLine if needed else Qt.PenStyle.DashLine
                )
                painter.setOpacity(1 if self._pointed in (None, start.tile, end.tile) else 0.2)
                painter.strokePath(self._curve(start, end), pen)
            painter.setOpacity(1)
            for stop, box in self.boxes.items():
                if not stop.passing:
                    paint_tile(painter, stop.tile, box, theme)

    def _tile_at(self, point: QPointF) -> Tile | None:
        return next((stop.tile for stop, box in self.boxes.items() if box.contains(point)), None)

    def _place(self) -> None:
        if not self._layers:
            return
        top, side = self.fontMetrics().height() + 6, 1.6 * self.fontMetrics().height()
        count, breadth = len(self._layers), max(sum(map(_breadth, layer)) for layer in self._layers)
        self._across = side * (1 + LEAST_PITCH * (count - 1)) <= self.width()
        if self._across:
            pitch, spread = min((self.width() - side) / (count - 1), MOST_PITCH * side), breadth * side
        else:
            side = min(side, self.width() / breadth)
            pitch, spread = 1.8 * side, self.width()
        self.boxes = {}
        for index, layer in enumerate(self._layers):
            at = (spread - side * sum(map(_breadth, layer))) / 2
            for stop in layer:
                along, aside = index * pitch, at + side * (_breadth(stop) - 1) / 2
                x, y = (along, aside) if self._across else (aside, along)
                self.boxes[stop] = QRectF(x, top + y, side, side)
                at += side * _breadth(stop)
        self.height_needed.emit(round(top + (spread if self._across else (count - 1) * pitch + side)) + 6)
        self.update()

    def _curve(self, start: _Stop, end: _Stop) -> QPainterPath:
        """From the edge of one tile to the edge of the next, or on through a layer that it passes."""
        half = self.boxes[start].width() / 2
        onward = QPointF(half, 0) if self._across else QPointF(0, half)
        leaves, arrives = self.boxes[start].center() + onward, self.boxes[end].center() - onward
        gap = arrives - leaves
        bend = QPointF(gap.x() / 2, 0) if self._across else QPointF(0, gap.y() / 2)
        path = QPainterPath(leaves)
        path.cubicTo(leaves + bend, arrives - bend, arrives)
        if end.passing:
            path.lineTo(arrives + onward * 2)
        return path


def _breadth(stop: _Stop) -> float:
    return LANE if stop.passing else 1.15


def _links(graph: KeyGraph) -> list[_Link]:
    """Each joins neighbouring layers, so that no line runs over a tile. The start is layer 0."""
    layer_of = {START: 0} | {node.tile: node.depth + 1 for node in graph.nodes}
    needed: dict[tuple[_Stop, _Stop], bool] = defaultdict(bool)
    for node in graph.nodes:
        sources = dict.fromkeys(node.needs, True) | dict.fromkeys(node.choice or (), False)
        for source, firm in (sources or {START: node.choice is None}).items():
            first, last = layer_of[source], layer_of[node.tile]
            between = [_Stop(layer, source, passing=True) for layer in range(first + 1, last)]
            for pair in pairwise([_Stop(first, source), *between, _Stop(last, node.tile)]):
                needed[pair] |= firm
    return [_Link(start, end, firm) for (start, end), firm in needed.items()]


def _layers(links: list[_Link]) -> list[list[_Stop]]:
    """Few lines cross, as each layer is sorted by where its neighbours lie, back and forth (Sugiyama)."""
    stops = sorted({stop for link in links for stop in link[:2]})
    layers = [list(layer) for _, layer in groupby(stops, key=lambda stop: stop.layer)]
    neighbours: dict[tuple[_Stop, int], list[_Stop]] = defaultdict(list)
    for start, end, _ in links:
        neighbours[start, end.layer].append(end)
        neighbours[end, start.layer].append(start)
    for fixed, free in [*pairwise(layers), *pairwise(layers[::-1]), *pairwise(layers)]:
        places = {stop: index - len(layer) / 2 for layer in (fixed, free) for index, stop in enumerate(layer)}
        wanted = {
            stop: np.mean([places[other] for other in neighbours[stop, fixed[0].layer] or [stop]])
            for stop in free
        }
        free.sort(key=wanted.__getitem__)
    return layers
