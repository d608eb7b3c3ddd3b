"""What the marks on a board mean."""

from collections.abc import Sequence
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
    draw_ring,
    draw_shade,
    tile_shape,
    walker_shape,
)
from editor.painting.trail import leg_colours
from solver.model.puzzle import DOORS, FLOOR, JEWELS, KEYS, START, Puzzle, letter_of
from solver.model.route import Route
from solver.model.tiles import KINDS
from solver.support.language import tr


class Entry(NamedTuple):
    shape: Shape
    text: str


def legend(scene: Scene, theme: Theme) -> list[Entry]:
    """Only what this scene shows. Each jewel has its own entry, with its value in full."""
    puzzle = scene.puzzle
    entries = kind_entries([puzzle], theme, with_values=True)
    if walker := scene.walker:
        entries.append(Entry(walker_shape(theme, walker.walker, len(walker.cells), True), tr("Walker")))
    if scene.shaded:
        entries.append(Entry(Shape(draw_shade, (theme,)), tr("Can be reached")))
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


def kind_entries(puzzles: Sequence[Puzzle], theme: Theme, with_values: bool = False) -> list[Entry]:
    """One for each kind of tile in these puzzles. `with_values` lists the first one's jewels singly."""
    entries = []
    walkers = {1 if puzzle.is_draft else len(puzzle.starts) for puzzle in puzzles}
    for kind in KINDS:
        present = next(filter(None, (puzzle.present(kind.tiles) for puzzle in puzzles)), [])
        if not present or FLOOR in present:
            continue
        if START in present and max(walkers) > 1:
            entries += [Entry(tile_shape(START, theme, LETTERS_FROM), kind.title())] * (1 in walkers)
            for walker in range(max(walkers)):
                name = tr("Start of walker {number}", number=walker + 1)
                entries.append(Entry(Shape(draw_numbered_start, (theme, walker)), name))
        elif kind.tiles == JEWELS and with_values:
            for tile in present:
                value = puzzles[0].values[JEWELS.index(tile)]
                name = tr("Jewel {letter}: {value}", letter=letter_of(tile), value=value)
                entries.append(Entry(tile_shape(tile, theme, LETTERS_FROM), name))
        else:
            longer = {DOORS: tr("Door, opened by the key with its letter")}
            longer |= {KEYS: tr("Target")} if theme.targets else {}
            entries.append(
                Entry(tile_shape(present[0], theme, LETTERS_FROM), longer.get(kind.tiles, kind.title()))
            )
    return entries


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


def _draw_route(painter: QPainter, rgb: int, dashed: bool) -> None:
    pen = round_pen(QColor(rgb), 14)
    if dashed:
        pen.setDashPattern([0.6, 2])
    painter.setPen(pen)
    painter.drawLine(QPointF(7, 50), QPointF(93, 50))
    if not dashed:
        Shape(draw_chevron, (rgb, 0)).paint(painter, QRectF(28, 24, 52, 52))
