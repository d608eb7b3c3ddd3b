"""What the marks on a board mean."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from editor.painting.paths import round_pen
from editor.painting.scene import Scene, Tone
from editor.painting.sheet import Shape
from editor.painting.theme import Theme
from editor.painting.tiles import (
    LETTERS_FROM,
    draw_badge,
    draw_chevron,
    draw_numbered_start,
    draw_one_of_several,
    draw_ring,
    draw_walker,
    tile_shape,
)
from editor.painting.trail import leg_colours
from solver.model.puzzle import DOORS, FLOOR, JEWELS, KEYS, START, Tile, letter_of
from solver.model.route import Route
from solver.model.tiles import KINDS
from solver.support.language import tr


class Entry(NamedTuple):
    shape: Shape
    text: str


def legend(scene: Scene, theme: Theme) -> list[Entry]:
    """Only what this scene shows. Each jewel has its own entry, with its value in full."""
    puzzle = scene.puzzle
    entries = [
        Entry(tile_shape(tile, theme, LETTERS_FROM), name) for tile, name in _tile_names(scene, theme).items()
    ]
    if several := len(puzzle.starts) > 1 and not puzzle.is_draft:
        entries[:0] = [
            Entry(
                Shape(draw_numbered_start, (theme, walker)), tr("Start of walker {number}", number=walker + 1)
            )
            for walker in range(len(puzzle.starts))
        ]
        entries = [entry for entry in entries if entry.shape != tile_shape(START, theme, LETTERS_FROM)]
    if scene.walker:
        shape = Shape(draw_one_of_several, (theme, scene.walker.walker, True))
        entries.append(Entry(shape if several else Shape(draw_walker, (theme,)), tr("Walker")))
    if scene.shaded:
        entries.append(Entry(Shape(_draw_shade, (theme,)), tr("Can be reached")))
    if scene.lanes and scene.lanes.route.steps:
        colour = leg_colours(scene.lanes.route, scene.tone, theme)[0].rgb()
        shape = Shape(_draw_route, (colour, scene.tone is Tone.UNPROVED))
        entries.append(Entry(shape, _route_name(scene.lanes.route, scene.tone)))
        if scene.lanes.route.pickups:
            entries.append(Entry(Shape(draw_badge, (theme, 1, colour)), tr("Order of pickups")))
    if scene.marked:
        rings = {Tone.LATE: tr("Where the steps run out"), Tone.PLAYED: tr("Illegal move")}
        entries.append(Entry(Shape(draw_ring, (theme,)), rings.get(scene.tone, tr("Blocks the way"))))
    return entries


def _tile_names(scene: Scene, theme: Theme) -> dict[Tile, str]:
    puzzle, names = scene.puzzle, {}
    for kind in KINDS:
        present = puzzle.present(kind.tiles)
        if kind.tiles == JEWELS:
            for tile in present:
                value = puzzle.values[JEWELS.index(tile)]
                names[tile] = tr("Jewel {letter}: {value}", letter=letter_of(tile), value=value)
        elif present and FLOOR not in present:
            longer = {DOORS: tr("Door, opened by the key with its letter")}
            longer |= {KEYS: tr("Target")} if theme.targets else {}
            names[present[0]] = longer.get(kind.tiles, kind.title())
    return names


def _route_name(route: Route, tone: Tone) -> str:
    if tone is Tone.LATE:
        return tr("Route, too long for the limit")
    if tone is Tone.UNPROVED:
        return tr("Best route so far, not proved")
    if route.end.waiting:
        return tr("Route, in the colour of its walker")
    if tone is not Tone.BEST or not route.pickups:
        return tr("Route")
    if any(pickup.tile in JEWELS for pickup in route.pickups):
        return tr("Route, in a new colour after each pickup")
    return tr("Route, in the colour of what it fetches next")


def _draw_shade(painter: QPainter, theme: Theme) -> None:
    painter.fillRect(QRectF(5, 5, 90, 90), theme.shade)


def _draw_route(painter: QPainter, rgb: int, dashed: bool) -> None:
    pen = round_pen(QColor(rgb), 14)
    if dashed:
        pen.setDashPattern([0.6, 2])
    painter.setPen(pen)
    painter.drawLine(QPointF(7, 50), QPointF(93, 50))
    if not dashed:
        Shape(draw_chevron, (rgb, 0)).paint(painter, QRectF(28, 24, 52, 52))
