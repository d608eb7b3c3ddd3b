"""Paints a scene: the ground, the route, and the things that stand on the board."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.items import Items
from editor.painting.scene import Scene, Tone
from editor.painting.sheet import Sheet, saved
from editor.painting.theme import Theme, mix
from editor.painting.trail import Trail
from solver.model.puzzle import WALL, Puzzle
from solver.support.watch import Watch

_GRID_FROM = 9
_FULL_WALLS_FROM = 14


def paint_scene(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    cell_size: float,
    visible: QRectF,
    watch: Watch | None = None,
    *,
    ground: bool = True,
) -> None:
    """The painter's origin is the board's top left corner, and `visible` is in the same logical pixels.

    A figure passes a `watch`: it can be cancelled, and takes the time for more detail than a repaint could.
    Without `ground` the walls and the floor are left clear, for a picture to lay over another.
    """
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        sheet = Sheet(painter, scene.puzzle, cell_size, visible, watch)
        if sheet.area.isEmpty():
            return
        if ground:
            _paint_ground(sheet, scene, theme)
        items = Items(sheet, scene, theme)
        trail = Trail(sheet, scene, scene.lanes, theme) if scene.lanes else None
        if trail:
            with saved(painter):
                if scene.tone is Tone.STALE:  # it may be the route of a larger board
                    painter.setClipRect(sheet.board, Qt.ClipOperation.IntersectClip)
                trail.paint()
        items.paint()
        if trail:
            trail.paint_numbers(items.size)
        items.paint_walker()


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
    walls = (sheet.crop(scene.puzzle.grid) == WALL).view(np.uint8)
    shaded = np.zeros_like(walls)
    if scene.shaded:
        reach = np.frombuffer(scene.shaded, np.uint8).reshape(scene.puzzle.grid.shape)
        shaded = (sheet.crop(reach) > 0).view(np.uint8)
    floors = [theme.paper, theme.shade]
    # Fine walls at full strength would shout down the route and the items.
    wall = theme.tint(theme.wall, min(1, 0.4 + 0.6 * sheet.zoom / _FULL_WALLS_FROM))
    if sheet.raster and sheet.cell < 1:
        # An even number of cells is averaged, or the regular walls of a maze would beat against the pixels.
        side = 2 if sheet.cell >= 0.4 else 4
        levels = side * side + 1
        codes = sheet.pooled(walls, side, np.add)
        if scene.shaded:
            codes += sheet.pooled(shaded, side, np.maximum) * np.uint8(levels)
        sheet.show(codes, [mix(floor, wall, n / (levels - 1)) for floor in floors for n in range(levels)])
    else:
        # In the walls' colour, so that the grid shows on the floor alone.
        grid = QColor(wall)
        grid.setAlphaF(theme.grid)
        sheet.fill(
            np.maximum(walls + walls, shaded),
            [*floors, wall],
            grid if sheet.zoom >= _GRID_FROM else None,
        )
