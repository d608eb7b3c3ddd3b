"""The visible part of a board on one painter, and ways to put many things on it at once.

Pixels are filled through NumPy and cached sprites, since a Python call for each cell would take a second.
On SVG and PDF the same calls make vectors.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen

from editor.painting.paths import ELEMENT, LINE, MOVE, path_of
from editor.painting.theme import mix
from solver.model.puzzle import Grid, Puzzle
from solver.support.watch import Watch

type Pixels = NDArray[np.uint32]
type Numbers = NDArray[Any]

_VECTOR_CELL = 40
"""Units to a cell in SVG and PDF: fine enough for lanes, and whole numbers keep the file short."""
_MOST_BLITS = 600
_STROKES_AT_ONCE = 2000


class Shape(NamedTuple):
    """`draw(painter, *details)` paints within the square from (0, 0) to (100, 100)."""

    draw: Callable[..., None]
    details: tuple[Any, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(rect.topLeft())
            painter.scale(rect.width() / 100, rect.height() / 100)
            self.draw(painter, *self.details)


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


class Sheet:
    """Changes the painter's scale so that its unit is one pixel of the device, and lines fall on pixels."""

    def __init__(
        self, painter: QPainter, puzzle: Puzzle, zoom: float, visible: QRectF, watch: Watch | None
    ) -> None:
        self.painter = painter
        self.hurried = watch is None
        self.watch = watch or Watch()
        self.zoom = zoom
        """A cell's size in logical pixels, which decides how much detail can be seen."""
        self.raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        device = painter.deviceTransform()
        self.ratio = device.m11() if self.raster else _VECTOR_CELL / zoom
        """Units to a logical pixel."""
        self.cell = zoom * self.ratio if self.raster else _VECTOR_CELL
        painter.scale(1 / self.ratio, 1 / self.ratio)
        if self.raster:
            painter.translate(round(device.dx()) - device.dx(), round(device.dy()) - device.dy())
        corner, size = visible.topLeft() * self.ratio, visible.size() * self.ratio
        spare = math.ceil(self.ratio)  # so that a grid line on the edge is whole
        self.frame = QRectF(corner, size).toAlignedRect().adjusted(-spare, -spare, spare, spare)
        self._shape = puzzle.rows, puzzle.columns
        height, width = (max(1, math.floor(count * self.cell + 0.5)) for count in self._shape)
        self.board = QRect(0, 0, width, height)
        self.area = self.frame & self.board
        """The visible part of the board."""
        self.rows, self.columns = self.cells_near(0)

    def cells_near(self, reach: float) -> tuple[range, range]:
        """The rows and columns that are visible, or within `reach` units of it."""

        def span(low: int, high: int, count: int) -> range:
            first = min(max(0, math.floor((low - reach) / self.cell)), count)
            return range(first, max(first, min(count, math.ceil((high + 1 + reach) / self.cell))))

        frame = self.frame
        return span(frame.top(), frame.bottom(), self._shape[0]), span(
            frame.left(), frame.right(), self._shape[1]
        )

    def crop(self, grid: Numbers) -> Numbers:
        return grid[self.rows.start : self.rows.stop, self.columns.start : self.columns.stop]

    def middles(self, indices: Numbers) -> Numbers:
        return (indices + 0.5) * self.cell

    def sees(self, middles: Numbers, size: float) -> NDArray[np.bool_]:
        """Which of the squares around these (x, y) are in sight."""
        frame, x, y = QRectF(self.frame).adjusted(-size / 2, -size / 2, size / 2, size / 2), *middles.T
        return np.asarray((x > frame.left()) & (x < frame.right()) & (y > frame.top()) & (y < frame.bottom()))

    def fill(self, codes: Grid, colours: Sequence[QColor], grid: QColor | None = None) -> None:
        """Give each visible cell the colour at its code. The first colour is the ground, or clear."""
        if not self.raster:
            self._fill_vectors(codes, colours)
            if grid is not None:
                self._rule_vectors(grid)
        elif self.cell < 1:
            self.show(self.pooled(codes, math.ceil(1 / self.cell), np.maximum), colours)
        elif self.cell < 3:
            rows, columns = self._samples()
            self.show(codes.take(columns, axis=1).take(rows, axis=0), colours)
        else:
            self._fill_pixels(codes, colours, grid)

    def _samples(self) -> tuple[Numbers, Numbers]:
        """The visible row under each row of pixels, and the same for columns."""

        def under(first: int, count: int, cells: range) -> Numbers:
            indices = np.ceil((np.arange(first, first + count) + 0.5) / self.cell).astype(np.intp) - 1
            return np.asarray(np.clip(indices - cells.start, 0, len(cells) - 1))

        area = self.area
        return under(area.top(), area.height(), self.rows), under(area.left(), area.width(), self.columns)

    def pooled(self, codes: Grid, side: int, combine: np.ufunc) -> Grid:
        """For each pixel, the codes of a square of cells combined: for cells smaller than a pixel."""
        rows, columns = self._samples()
        around = np.arange(side)[:, None] - side // 2
        codes = combine.reduce(codes.take(rows + around, axis=0, mode="clip"), dtype=np.uint8)
        padded = np.pad(codes, ((0, 0), (side // 2, side)), "edge")
        shifted = [padded[:, shift : shift + codes.shape[1]] for shift in range(side)]
        return np.take(reduce(combine, shifted), columns, axis=1)

    def show(self, codes: Grid, colours: Sequence[QColor]) -> None:
        """Like `fill`, with a code for each pixel."""
        height, width = codes.shape
        image = QImage(codes.data, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable([colour.rgba() for colour in colours])
        self.painter.drawImage(self.area.topLeft(), image)

    def stamp(self, shapes: Sequence[Shape], which: Numbers, middles: Numbers, size: float) -> None:
        """Draw `shapes[which[i]]`, `size` units wide, around each (x, y) of `middles`."""
        side = max(1, round(size))
        seen = self.sees(middles, side)
        which, middles = which[seen], middles[seen]
        corners = np.floor(middles - side / 2 + 0.5).astype(np.intp)
        if not self.raster:
            for index, (x, y) in zip(which.tolist(), corners.tolist(), strict=True):
                self.watch.check()
                shapes[index].paint(self.painter, QRectF(x, y, side, side))
        elif len(which) <= _MOST_BLITS:
            images = {index: sprite(shapes[index], side) for index in set(which.tolist())}
            for index, (x, y) in zip(which.tolist(), corners.tolist(), strict=True):
                self.painter.drawImage(x, y, images[index])
        else:
            self._stamp_layer(shapes, which, corners, side)

    @contextmanager
    def layer(self, margin: int) -> Iterator[tuple[Pixels, Numbers]]:
        """Clear pixels that reach `margin` past the visible board, and the (x, y) of the first."""
        rect = self.area.adjusted(-margin, -margin, margin, margin)
        pixels = np.zeros((rect.height(), rect.width()), np.uint32)
        yield pixels, np.array([rect.x(), rect.y()], np.int32)
        self.painter.drawImage(rect.topLeft(), as_image(pixels, opaque=False))

    def _stamp_layer(self, shapes: Sequence[Shape], which: Numbers, corners: Numbers, side: int) -> None:
        with self.layer(side) as (pixels, origin):
            windows = np.lib.stride_tricks.sliding_window_view(pixels, (side, side), writeable=True)
            x, y = corners[:, 0] - origin[0], corners[:, 1] - origin[1]
            inside = (x >= 0) & (x < windows.shape[1]) & (y >= 0) & (y < windows.shape[0])
            for index in np.flatnonzero(np.bincount(which)).tolist():
                chosen = np.flatnonzero(inside & (which == index))
                windows[y[chosen], x[chosen]] = as_pixels(sprite(shapes[index], side))

    def _fill_pixels(self, codes: Grid, colours: Sequence[QColor], grid: QColor | None) -> None:
        rows, columns = self._samples()
        cells = colour_table(colours).take(codes)
        if grid is not None:
            # A second copy of each row and column, in the grid's colour, serves the cells' first pixels.
            ruled = colour_table([mix(colour, grid, grid.alphaF()) for colour in colours]).take(codes)
            cells = np.block([[cells, ruled], [ruled, ruled]])
            thickness = max(1, math.floor(self.ratio))
            for samples, count in (rows, len(self.rows)), (columns, len(self.columns)):
                samples[thickness:] += count * (samples[thickness:] != samples[:-thickness])
        pixels = cells.take(columns, axis=1).take(rows, axis=0)
        self.painter.drawImage(self.area.topLeft(), as_image(pixels, opaque=colours[0].alpha() > 0))

    def _rule_vectors(self, colour: QColor) -> None:
        rows, columns = len(self.rows), len(self.columns)
        ends = [(x, y) for x in range(1, columns) for y in (0, rows)]
        ends += [(x, y) for y in range(1, rows) for x in (0, columns)]
        self._stroke(np.array(ends).reshape(-1, 2), (0, 0), _flat_pen(colour, 1 / self.zoom))

    def _fill_vectors(self, codes: Grid, colours: Sequence[QColor]) -> None:
        """Every two like neighbours share a stroke, so no viewer shows a seam between them."""
        if colours[0].alpha():
            self.painter.fillRect(self.area, colours[0])
        for code in np.unique(codes[codes > 0]).tolist():
            cells = np.pad(codes == code, 1)
            alone_in_row = cells & ~np.roll(cells, 1, 1) & ~np.roll(cells, -1, 1)
            in_column = cells & (np.roll(cells, 1, 0) | np.roll(cells, -1, 0))
            pen = _flat_pen(colours[code], 1)
            self._stroke(_runs(cells & ~(alone_in_row & in_column)), (0, 0.5), pen)
            self._stroke(_runs(in_column.T)[:, ::-1], (0.5, 0), pen)

    def _stroke(self, ends: Numbers, shift: tuple[float, float], pen: QPen) -> None:
        elements = np.empty(len(ends), ELEMENT)
        elements["kind"][::2], elements["kind"][1::2], elements["point"] = MOVE, LINE, ends
        with saved(self.painter):
            self.painter.scale(self.cell, self.cell)
            self.painter.translate(self.columns.start + shift[0], self.rows.start + shift[1])
            for first in range(0, len(elements), 2 * _STROKES_AT_ONCE):
                self.watch.check()
                self.painter.strokePath(path_of(elements[first : first + 2 * _STROKES_AT_ONCE]), pen)


def _flat_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)


def colour_table(colours: Sequence[QColor]) -> Pixels:
    return np.array([colour.rgba() for colour in colours], np.uint32)


def _runs(padded: NDArray[np.bool_]) -> Numbers:
    """The (x, y) where each row's runs of True begin and end, in turn, for a grid with a border of False."""
    return np.argwhere(padded[1:-1, 1:] != padded[1:-1, :-1])[:, ::-1]


@lru_cache(maxsize=256)
def sprite(shape: Shape, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        shape.paint(painter, QRectF(0, 0, side, side))
    return image


def as_image(pixels: Pixels, opaque: bool) -> QImage:
    """Shares the array's memory."""
    height, width = pixels.shape
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    return QImage(pixels.data, width, height, 4 * width, kind)


def as_pixels(image: QImage) -> Pixels:
    """Shares the image's memory, so the image must outlive the array."""
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
