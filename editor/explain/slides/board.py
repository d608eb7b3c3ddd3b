"""One board of a search: what is visited, what is in the queue, each cell's distance, and the route."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QGlyphRun, QPainter, QRawFont

from editor.explain.slides.slide import QUEUED, Ink, font
from editor.painting.items import Items
from editor.painting.paths import round_pen
from editor.painting.scene import Scene
from editor.painting.sheet import Numbers, Sheet, saved
from editor.painting.theme import Theme, lettering_on
from editor.painting.tiles import tile_shape
from solver.model.puzzle import FLOOR, JEWELS, KEYS, START, WALL, Cell, Puzzle
from solver.model.rules import Position
from solver.model.variants import lettered
from solver.walking.lessons.spread import Snapshot, Spread

LARGEST_CELL = 110
_OPEN, _VISITED, _QUEUED, _ROUTE, _WALL = range(5)
_SMALLEST_TYPE, _RIBBON_FROM = 6.5, 10
"""In logical pixels. Smaller cells have no numbers, and the route only colours them."""
_DIGIT_WIDTH = 0.68


class Frame(NamedTuple):
    """Where a board lies on a slide."""

    rect: QRectF
    cell: float

    @classmethod
    def within(cls, room: QRectF, puzzle: Puzzle) -> Frame:
        cell = cell_size(room.size(), puzzle)
        rect = QRectF(0, 0, cell * puzzle.columns, cell * puzzle.rows)
        rect.moveCenter(room.center())
        return cls(rect, cell)

    def middle(self, cell: Cell) -> QPointF:
        return self.rect.topLeft() + QPointF(cell.column + 0.5, cell.row + 0.5) * self.cell

    def outline(self, ink: Ink) -> None:
        ink.box(self.rect.adjusted(-2, -2, 2, 2), ink.theme.wall, radius=3)

    def ring(self, ink: Ink, cell: Cell, colour: QColor) -> None:
        side = max(self.cell + 2, 14)
        square = QRectF(self.middle(cell) - QPointF(side, side) / 2, QSizeF(side, side))
        ink.box(square, None, colour, side / 6)

    @contextmanager
    def entered(self, ink: Ink) -> Iterator[QRectF]:
        """Puts the painter in logical pixels from the board's corner, and gives what can be seen in those."""
        painter = ink.painter
        with saved(painter):
            painter.translate(self.rect.topLeft())
            painter.scale(1 / ink.scale, 1 / ink.scale)
            whole = QRectF(QPointF(), self.rect.size() * ink.scale).adjusted(-20, -20, 20, 20)
            yield painter.clipBoundingRect() if painter.hasClipping() else whole


def cell_size(room: QSizeF, puzzle: Puzzle) -> float:
    return max(0.05, min(room.width() / puzzle.columns, room.height() / puzzle.rows, LARGEST_CELL))


class LayerPainting:
    """In two coats, so that links can run between them and leave the numbers readable."""

    def __init__(
        self,
        puzzle: Puzzle,
        spread: Spread,
        layer: int,
        now: Snapshot,
        frame: Frame,
        route: Sequence[int] = (),
    ) -> None:
        """`route` is the states of it that lie in this layer, in order."""
        self._puzzle, self._spread, self._layer, self._frame = puzzle, spread, spread.layers[layer], frame
        self._distances = spread.distances(layer, now.seen)
        self._codes = np.where(puzzle.grid == WALL, _WALL, self._distances >= 0).astype(np.uint8)
        self._codes.put(spread.places(spread.states_in(layer, now.queue)), _QUEUED)
        self._walked = spread.places(np.array(route, np.int32))
        self._with_route = self._codes.copy()
        self._with_route.put(self._walked, _ROUTE)
        if spread.walkers > 1:  # the route may come to a cell later than some other state did
            for state, places in zip(route[::-1], self._walked[::-1], strict=True):
                self._distances.put(places, spread.distance(state))
        self._type_size = min(0.5, 0.86 / (_DIGIT_WIDTH * len(str(spread.distance(now.seen - 1)))))

    def paint_ground(self, ink: Ink) -> None:
        theme = ink.theme
        self._frame.outline(ink)
        with self._sheet(ink) as sheet:
            if sheet.area.isEmpty():
                return
            rule = QColor(theme.wall)
            rule.setAlphaF(0.18)
            colours = [theme.paper, theme.shade, QUEUED, theme.accent, theme.wall]
            if sheet.zoom < _RIBBON_FROM:
                sheet.fill(sheet.crop(self._with_route), colours)
            else:
                sheet.fill(sheet.crop(self._codes), colours, rule)
                _paint_ribbon(sheet, self._walked, self._puzzle.columns, theme.accent)

    def paint_marks(self, ink: Ink) -> None:
        theme, puzzle = ink.theme, self._puzzle
        holder = Position(Cell(0, 0), self._layer.keys, self._layer.jewels)
        with self._sheet(ink) as sheet:
            if sheet.area.isEmpty():
                return
            if self._type_size * sheet.zoom < _SMALLEST_TYPE:
                Items(sheet, Scene(puzzle, walker=holder), theme).paint()
                return
            # Several starts are numbered, and the numbers would shift if only some were left.
            moved = (self._distances >= 0) | ((puzzle.grid == START) & (self._spread.walkers > 1))
            rest = puzzle.with_grid(np.where(moved, np.uint8(FLOOR), puzzle.grid))
            Items(sheet, Scene(rest, walker=holder), theme).paint()
            self._paint_in_corners(sheet, theme, moved)
            colours = {_VISITED: theme.ink, _QUEUED: lettering_on(QUEUED), _ROUTE: lettering_on(theme.accent)}
            for code, colour in colours.items():
                _paint_numbers(sheet, self._distances, self._with_route == code, self._type_size, colour)

    @contextmanager
    def _sheet(self, ink: Ink) -> Iterator[Sheet]:
        with self._frame.entered(ink) as visible:
            ink.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            yield Sheet(ink.painter, self._puzzle, self._frame.cell * ink.scale, visible, ink.watch)

    def _paint_in_corners(self, sheet: Sheet, theme: Theme, moved: Numbers) -> None:
        """What stands on a visited cell moves to its corner, to make room for the number."""
        grid, side = self._puzzle.grid, 0.4 * sheet.cell
        gone = [FLOOR, *lettered(KEYS, self._layer.keys), *lettered(JEWELS, self._layer.jewels)]
        for tile in set(np.unique(grid[moved]).tolist()).difference(gone):
            corners = sheet.middles(np.argwhere(moved & (grid == tile))[:, ::-1] - 0.36)
            shape = tile_shape(tile, theme, side / sheet.ratio, opened=True)
            sheet.stamp([shape], np.zeros(len(corners), np.uint8), corners, side)


def _paint_ribbon(sheet: Sheet, places: Numbers, columns: int, colour: QColor) -> None:
    """Through each walker's cells, and wide enough to lie under their numbers."""
    sheet.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    sheet.painter.setPen(round_pen(colour, 0.8 * sheet.cell))
    for own in places.T:
        middles = sheet.middles(np.stack(np.divmod(own, columns)[::-1], axis=1))
        # The first cell gets a dot. Qt draws no line that has no length.
        hops = np.hstack([np.vstack([middles[:1] + 0.05, middles[:-1]]), middles])
        sheet.painter.drawLines([QLineF(*hop) for hop in hops[sheet.sees(middles, 3 * sheet.cell)].tolist()])


def _paint_numbers(sheet: Sheet, distances: Numbers, chosen: Numbers, size: float, colour: QColor) -> None:
    """All digits go to Qt as one run of glyphs, since a call for each cell would take too long."""
    rows, columns = np.nonzero(sheet.crop(chosen))
    if not len(rows):
        return
    numbers = sheet.crop(distances)[rows, columns]
    face = QRawFont.fromFont(font(size * sheet.cell, bold=True))
    digits = np.array(face.glyphIndexesForString("0123456789"))
    advance = face.advancesForGlyphIndexes([int(digits[0])])[0].x()
    lengths = np.strings.str_len(numbers.astype(str))
    which, place = np.nonzero(np.arange(lengths.max()) < lengths[:, None])
    x = sheet.middles(columns + sheet.columns.start)[which] + (lengths[which] / 2 - 1 - place) * advance
    y = sheet.middles(rows + sheet.rows.start)[which] + 0.36 * face.pixelSize()
    run = QGlyphRun()
    run.setRawFont(face)
    run.setGlyphIndexes(digits[numbers[which] // 10**place % 10].tolist())
    run.setPositions(list(map(QPointF, x.tolist(), y.tolist(), strict=True)))
    sheet.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    sheet.painter.setPen(colour)
    sheet.painter.drawGlyphRun(QPointF(), run)
