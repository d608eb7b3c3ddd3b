"""Puts the start, exits, keys, doors and jewels on the board, so that they can be found at any zoom."""

import math
from functools import lru_cache

import numpy as np
from PySide6.QtGui import QColor

from editor.painting.scene import Scene
from editor.painting.sheet import Numbers, Shape, Sheet
from editor.painting.theme import Theme
from editor.painting.tiles import (
    VALUES_FROM,
    draw_halo,
    draw_numbered_start,
    draw_pin,
    draw_ring,
    draw_tag,
    short_number,
    tile_shape,
    walker_shape,
)
from solver.model.puzzle import DOORS, FLOOR, JEWELS, KEYS, START, WALL, Cell, Grid, Tile
from solver.model.tiles import KINDS, kind_of
from solver.model.variants import lettered

_KINDS = [kind.tiles for kind in KINDS if kind.tiles.start not in (FLOOR, WALL)]
_FEW = 120
"""A kind of item with no more than this many is drawn larger than its cells where they are small."""
_SHAPES_FROM = 7
_TAGS_FROM = 14
_MOST_VECTOR_SHAPES = 600


class Items:
    def __init__(self, sheet: Sheet, scene: Scene, theme: Theme) -> None:
        self._sheet, self._scene, self._theme = sheet, scene, theme
        self._held = _held(scene)
        self._values = dict(zip(JEWELS, scene.puzzle.values, strict=False))
        counts = _counts(scene.puzzle.tiles)
        self._few = [kind for kind, count in counts.items() if 0 < count <= _FEW]
        self._many = [kind for kind, count in counts.items() if count > _FEW]
        self._several = 1 < counts[kind_of(START).tiles] <= scene.puzzle.goal.most_walkers
        self._shapes_for_many = sheet.zoom >= _SHAPES_FROM and (
            sheet.raster or sum(counts[kind] for kind in self._many) <= _MOST_VECTOR_SHAPES
        )
        wanted = min(18, 22 - sheet.zoom / 3) * sheet.ratio
        side = max(sheet.board.width(), sheet.board.height())
        room = side * math.sqrt(0.06 / max(8, sum(counts[kind] for kind in self._few)))
        # Large tiles stand back from the cell's edge, so that the route shows between neighbours.
        fill = float(np.interp(sheet.zoom, (28, 64), (1, 0.76)))
        self.size = max(sheet.cell * fill, min(wanted, room))
        """How large an item of a rare kind is drawn, in the sheet's units."""

    def paint(self) -> None:
        if self._many and self._shapes_for_many:
            self._paint_shapes(self._many, min(self.size, self._sheet.cell))
        elif self._many:
            self._paint_cells(self._many)
        if self._few:
            self._paint_shapes(self._few, self.size)
        if self._scene.marked:
            self._surround(Shape(draw_ring, (self._theme,)), _as_array(self._scene.marked), self.size)

    def paint_walker(self) -> None:
        walker, theme = self._scene.walker, self._theme
        if walker is None:
            return
        cells = walker.cells
        for number in sorted(range(len(cells)), key=lambda number: number == walker.walker):
            shape = walker_shape(theme, number, len(cells), moving=number == walker.walker)
            self._stamp_one(shape, np.array([cells[number][::-1]]), self.size)

    def _paint_shapes(self, kinds: list[range], size: float) -> None:
        sheet, scene = self._sheet, self._scene
        rows, columns = sheet.cells_near(max(size, VALUES_FROM * sheet.ratio))
        grid = scene.puzzle.grid[rows.start : rows.stop, columns.start : columns.stop]
        y, x = np.divmod(np.flatnonzero(_among(grid, *kinds)), len(columns))
        left = ~np.isin(grid[y, x], self._held)
        tiles, cells = grid[y, x][left], np.stack([x + columns.start, y + rows.start], axis=1)[left]
        present = np.flatnonzero(np.bincount(tiles)).tolist()
        if size > 2 * sheet.cell:
            self._stamp_one(Shape(draw_pin, (self._theme,)), cells, 1.3 * size)
        for tile in scene.lit_tiles.intersection(present):
            self._surround(Shape(draw_halo, (self._theme, tile)), cells[tiles == tile], size)
        shapes = [self._shape(tile, size / sheet.ratio) for tile in present]
        which = np.searchsorted(present, tiles)
        if self._several and START in present:
            starts = scene.puzzle.starts
            in_sight = [starts.index(Cell(y, x)) for x, y in cells[tiles == START].tolist()]
            which[tiles == START] = np.add(in_sight, len(shapes))
            shapes += [Shape(draw_numbered_start, (self._theme, walker)) for walker in range(len(starts))]
        sheet.stamp(shapes, which, sheet.middles(cells), math.floor(size))
        if self._values and kinds is self._few and _TAGS_FROM <= size / sheet.ratio < VALUES_FROM:
            jewels = _among(tiles, JEWELS)
            self._paint_tags(tiles[jewels], cells[jewels], size)

    def _paint_tags(self, jewels: Numbers, cells: Numbers, size: float) -> None:
        """A jewel too small to hold its value has it on a tag that hangs from its tip."""
        sheet, theme = self._sheet, self._theme
        tags = [
            Shape(draw_tag, (theme, jewel, short_number(self._values[jewel]))) for jewel in jewels.tolist()
        ]
        tips = sheet.middles(cells) + np.array([0, 0.33 * size + 5 * sheet.ratio])
        sheet.stamp(tags, np.arange(len(tags)), tips, VALUES_FROM * sheet.ratio)

    def _paint_cells(self, kinds: list[range]) -> None:
        colours = [QColor(0, 0, 0, 0)] * JEWELS.stop
        for tile in {tile for kind in kinds for tile in kind}.difference(self._held):
            colours[tile] = self._theme.ink if tile in self._scene.lit_tiles else self._theme.line_of(tile)
        tiles = self._sheet.crop(self._scene.puzzle.grid)
        self._sheet.fill(tiles * _among(tiles, *kinds), colours)

    def _surround(self, shape: Shape, cells: Numbers, size: float) -> None:
        """Wider than the tiles, unless there are so many that they would overlap."""
        wider = min(1.5 * size, 1.15 * size + 9 * self._sheet.ratio)
        self._stamp_one(shape, cells, wider if len(cells) <= _FEW else self._sheet.cell)

    def _stamp_one(self, shape: Shape, cells: Numbers, size: float) -> None:
        self._sheet.stamp([shape], np.zeros(len(cells), np.uint8), self._sheet.middles(cells), size)

    def _shape(self, tile: Tile, size: float) -> Shape:
        walker = self._scene.walker
        opened = tile in DOORS and walker is not None and bool(walker.keys >> DOORS.index(tile) & 1)
        return tile_shape(tile, self._theme, size, self._values.get(tile), opened)


@lru_cache(maxsize=2)  # it takes passes over the board, and every repaint asks
def _counts(tiles: bytes) -> dict[range, int]:
    grid = np.frombuffer(tiles, np.uint8)
    return {kind: int(np.count_nonzero(_among(grid, kind))) for kind in _KINDS}


def _among(grid: Grid, *kinds: range) -> Numbers:
    found = np.zeros(grid.shape, bool)
    for kind in kinds:
        found |= grid - np.uint8(kind.start) < len(kind)  # lesser tiles wrap round to large numbers
    return found


def _held(scene: Scene) -> list[Tile]:
    if scene.walker is None:
        return []
    return [*lettered(KEYS, scene.walker.keys), *lettered(JEWELS, scene.walker.jewels)]


@lru_cache(maxsize=1)
def _as_array(cells: frozenset[Cell]) -> Numbers:
    return np.array([(column, row) for row, column in cells], np.int32)
