"""Paints a scene: the ground, the route, and the things that stand on the board."""

import math
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.scene import Scene
from editor.painting.sheet import Numbers, Shape, Sheet, saved
from editor.painting.theme import Theme, mix
from editor.painting.tiles import draw_ring, draw_walker, tile_shape
from editor.painting.trail import Trail
from solver.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Puzzle, Tile
from solver.watch import Watch

_MARKER = 14
"""Items are kept this large, in logical pixels, however small the cells, if they are few enough."""
_MOST_MARKERS = 400
_MOST_VECTOR_SHAPES = 3000
_SHAPES_FROM = 7
_GRID_FROM = 9
_ITEMS = (START, EXIT, *KEYS, *DOORS, *JEWELS)


def paint_scene(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    cell_size: float,
    visible: QRectF,
    watch: Watch | None = None,
) -> None:
    """The painter's origin is the board's top left corner, and `visible` is in the same logical pixels."""
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        sheet = Sheet(painter, scene.puzzle, cell_size, visible, watch or Watch())
        if sheet.area.isEmpty():
            return
        _paint_ground(sheet, scene, theme)
        trail = Trail(sheet, scene, scene.lanes, theme) if scene.lanes else None
        if trail:
            with saved(painter):
                if scene.lanes and scene.lanes.first_legs.shape != scene.puzzle.grid.shape:
                    painter.setClipRect(sheet.board, Qt.ClipOperation.IntersectClip)
                trail.paint()
        size = _paint_items(sheet, scene, theme)
        marked = _marked_cells(scene.marked)
        _paint_rings(sheet, marked, size, theme.warning, theme)
        if trail:
            trail.paint_numbers(size)
        if scene.walker:
            middle = sheet.middles(np.array([scene.walker.cell[::-1]]))
            sheet.stamp([Shape(draw_walker, (theme,))], np.zeros(1, int), middle, size)


def thumbnail(puzzle: Puzzle, theme: Theme, size: QSize, ratio: float) -> QImage:
    """The board alone, as large as fits, in the middle of a clear image."""
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    cell = min(size.width() / puzzle.columns, size.height() / puzzle.rows)
    board = QRectF(0, 0, cell * puzzle.columns, cell * puzzle.rows)
    with QPainter(image) as painter:
        painter.translate((size.width() - board.width()) / 2, (size.height() - board.height()) / 2)
        paint_scene(painter, Scene(puzzle), theme, cell, board)
    return image


def _paint_ground(sheet: Sheet, scene: Scene, theme: Theme) -> None:
    tiles = sheet.crop(scene.puzzle.grid)
    walls = (tiles == WALL).view(np.uint8)
    shade = theme.tint(theme.good, 0.24)
    shaded = np.zeros_like(walls)
    if scene.shaded:
        shaded = (
            sheet.crop(np.frombuffer(scene.shaded, np.uint8).reshape(-1, scene.puzzle.columns)) > 0
        ).view(np.uint8)
    if sheet.raster and sheet.cell < 1:
        # An even number of cells is averaged, or the regular walls of a maze would beat against the pixels.
        side = 2 if sheet.cell >= 0.4 else 4
        levels = side * side + 1
        codes = sheet.pooled(walls, side, np.add)
        if scene.shaded:
            codes += sheet.pooled(shaded, side, np.maximum) * np.uint8(levels)
        floors = (theme.paper, shade) if scene.shaded else (theme.paper,)
        sheet.show(
            codes, [mix(floor, theme.wall, n / (levels - 1)) for floor in floors for n in range(levels)]
        )
    else:
        sheet.fill(np.maximum(walls + walls, shaded), [theme.paper, shade, theme.wall])
    if sheet.zoom >= _GRID_FROM:
        _paint_grid(sheet, theme)


def _paint_grid(sheet: Sheet, theme: Theme) -> None:
    """In the walls' colour and nearly clear, so it shows on the floor alone."""
    colour, area = QColor(theme.wall), sheet.area
    colour.setAlphaF(0.13 if theme.paper.lightness() > 127 else 0.24)
    width = max(1, math.floor(sheet.ratio))
    for x in sheet.edges(np.array(sheet.columns[1:])).tolist():
        sheet.painter.fillRect(x, area.top(), width, area.height(), colour)
    for y in sheet.edges(np.array(sheet.rows[1:])).tolist():
        sheet.painter.fillRect(area.left(), y, area.width(), width, colour)


def _paint_items(sheet: Sheet, scene: Scene, theme: Theme) -> float:
    """Returns how large a lone item is drawn."""
    grid = scene.puzzle.grid
    size = sheet.cell
    if sheet.zoom < _MARKER or not sheet.raster:
        count = np.count_nonzero((grid != FLOOR) & (grid != WALL))
        size = _marker_size(sheet, count)
        too_fine = size < _SHAPES_FROM * sheet.ratio and count > _MOST_MARKERS
        if too_fine or (not sheet.raster and count > _MOST_VECTOR_SHAPES):
            _paint_items_as_cells(sheet, scene, theme)
        else:
            _stamp_items(sheet, scene, theme, size, None)
        if count > _MOST_MARKERS or size < _MARKER * sheet.ratio:
            for tile in (EXIT, START):
                if 0 < (count := np.count_nonzero(grid == tile)) <= _MOST_MARKERS:
                    _stamp_items(sheet, scene, theme, _marker_size(sheet, max(count, 8)), tile)
    else:
        _stamp_items(sheet, scene, theme, size, None)
    return size


def _marker_size(sheet: Sheet, count: int) -> float:
    """As large as `count` markers can be without burying the board."""
    if count > _MOST_MARKERS:
        return sheet.cell
    room = math.sqrt(0.08 * sheet.board.width() * sheet.board.height() / max(count, 1))
    return max(
        sheet.cell, min(_MARKER * sheet.ratio, room, max(sheet.board.width(), sheet.board.height()) / 12)
    )


def _stamp_items(sheet: Sheet, scene: Scene, theme: Theme, size: float, only: Tile | None) -> None:
    rows, columns = sheet.cells_near(size)
    grid = scene.puzzle.grid[rows.start : rows.stop, columns.start : columns.stop]
    places = np.flatnonzero((grid != FLOOR) & (grid != WALL) if only is None else grid == only)
    y, x = np.divmod(places, len(columns))
    tiles = grid[y, x]
    cells = np.stack([x + columns.start, y + rows.start], axis=1)
    if scene.walker:
        left = ~_among(_held(scene))[tiles]
        tiles, cells = tiles[left], cells[left]
    present = np.flatnonzero(np.bincount(tiles)).tolist()
    which = np.zeros(256, np.uint8)
    which[present] = range(len(present))
    shapes = [_shape_of(tile, scene, theme, size / sheet.ratio) for tile in present]
    for tile in scene.lit_tiles.intersection(present):
        _paint_rings(sheet, cells[tiles == tile], size, theme.line_of(tile), theme)
    sheet.stamp(shapes, which[tiles], sheet.middles(cells), math.floor(size))


def _paint_items_as_cells(sheet: Sheet, scene: Scene, theme: Theme) -> None:
    colours = [QColor(0, 0, 0, 0)] * 256
    for tile in set(_ITEMS) - set(_held(scene)):
        colours[tile] = theme.ink if tile in scene.lit_tiles else theme.line_of(tile)
    tiles = sheet.crop(scene.puzzle.grid)
    sheet.fill(tiles * ((tiles != FLOOR) & (tiles != WALL)), colours)


def _paint_rings(sheet: Sheet, cells: Numbers, size: float, colour: QColor, theme: Theme) -> None:
    if len(cells):
        few = len(cells) <= _MOST_MARKERS
        size = max(size * 1.45, 18 * sheet.ratio) if few else sheet.cell
        ring = Shape(draw_ring, (theme, colour.rgb()))
        sheet.stamp([ring], np.zeros(len(cells), np.uint8), sheet.middles(cells), size)


def _shape_of(tile: Tile, scene: Scene, theme: Theme, size: float) -> Shape:
    value = dict(zip(JEWELS, scene.puzzle.values, strict=False)).get(tile)
    opened = tile in DOORS and scene.walker is not None and bool(scene.walker.keys >> DOORS.index(tile) & 1)
    return tile_shape(tile, theme, size, value, opened)


def _held(scene: Scene) -> list[Tile]:
    if scene.walker is None:
        return []
    masks = (KEYS, scene.walker.keys), (JEWELS, scene.walker.jewels)
    return [tile for kind, mask in masks for bit, tile in enumerate(kind) if mask >> bit & 1]


def _among(tiles: list[Tile]) -> Numbers:
    table = np.zeros(256, bool)
    table[tiles] = True
    return table


@lru_cache(maxsize=1)
def _marked_cells(marked: frozenset[Cell]) -> Numbers:
    return np.array(list(marked), np.int32).reshape(-1, 2)[:, ::-1]
