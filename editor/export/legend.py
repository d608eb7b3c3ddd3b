"""What the marks on a board mean."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from editor.painting.paths import round_pen
from editor.painting.scene import Scene, Tone
from editor.painting.sheet import Shape
from editor.painting.theme import Theme
from editor.painting.tiles import LETTERS_FROM, draw_badge, draw_chevron, draw_ring, draw_walker, tile_shape
from editor.painting.trail import leg_colours
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, WALL, letter_of
from solver.support.language import tr


class Entry(NamedTuple):
    shape: Shape
    text: str


def legend(scene: Scene, theme: Theme) -> list[Entry]:
    """Only what this scene shows. Each jewel has its own entry, with its value in full."""
    puzzle = scene.puzzle
    names = {START: tr("Start"), EXIT: tr("Exit"), WALL: tr("Wall")}
    names |= {tile: tr("Key") for tile in puzzle.present(KEYS)[:1]}
    names |= {tile: tr("Door, opened by the key with its letter") for tile in puzzle.present(DOORS)[:1]}
    for tile, value in zip(JEWELS, puzzle.values, strict=False):
        names[tile] = tr("Jewel {letter}: {value}", letter=letter_of(tile), value=value)
    entries = [
        Entry(tile_shape(tile, theme, LETTERS_FROM), name)
        for tile, name in names.items()
        if tile in puzzle.tiles
    ]
    if scene.walker:
        entries.append(Entry(Shape(draw_walker, (theme,)), tr("Walker")))
    if scene.shaded:
        entries.append(Entry(Shape(_draw_shade, (theme,)), tr("Can be reached")))
    if scene.lanes and scene.lanes.route.steps:
        colour = leg_colours(scene.lanes.route, scene.tone, theme)[0].rgb()
        name = tr("Route, too long for the limit") if scene.tone is Tone.LATE else tr("Route")
        if scene.lanes.route.pickups and scene.tone is Tone.BEST:
            name = tr("Route, in the colour of what it fetches next")
        entries.append(Entry(Shape(_draw_route, (colour,)), name))
        if scene.lanes.route.pickups:
            entries.append(Entry(Shape(draw_badge, (theme, 1, colour)), tr("Order of pickups")))
    if scene.marked:
        rings = {Tone.LATE: tr("Where the steps run out"), Tone.PLAYED: tr("Illegal move")}
        entries.append(Entry(Shape(draw_ring, (theme,)), rings.get(scene.tone, tr("Blocks the way"))))
    return entries


def _draw_shade(painter: QPainter, theme: Theme) -> None:
    painter.fillRect(QRectF(5, 5, 90, 90), theme.shade)


def _draw_route(painter: QPainter, rgb: int) -> None:
    painter.setPen(round_pen(QColor(rgb), 14))
    painter.drawLine(QPointF(7, 50), QPointF(93, 50))
    Shape(draw_chevron, (rgb, 0)).paint(painter, QRectF(28, 24, 52, 52))
