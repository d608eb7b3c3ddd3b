"""Draws the route. Each leg has the colour of the key that it goes to fetch, or of its walker.

Smooth strokes are too slow for thousands of corners, and there the cells are too small to show them. So the
more of the route is in sight, the plainer it gets: rounded lanes, then square ones, then coloured cells.
"""

from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.lanes import Lanes
from editor.painting.paths import CURVE, CURVE_DATA, ELEMENT, LINE, path_of, round_pen
from editor.painting.scene import Scene, Tone
from editor.painting.sheet import Numbers, Shape, Sheet, colour_table, saved
from editor.painting.theme import Theme
from editor.painting.tiles import draw_badge, draw_chevron
from solver.model.puzzle import EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Puzzle
from solver.model.route import Route

_MOST_ROUNDED_IN_A_HURRY = 350
_MOST_ROUNDED = 4000
_MOST_SQUARE = 25_000
_MOST_STEPS_FROM_AFAR = 50_000
_MOST_CHEVRONS = 1500
_LANES_FROM = 6
_CHEVRONS_FROM = 10
_DASH, _GAP = 2, 1
"""In widths of the line."""
_BEND = 0.45
"""Where a Bézier curve's handles lie, from the corner, for it to look like a quarter circle."""


class _Line(NamedTuple):
    """The corners in sight. `inks[i]` is the colour from corner i to the next, or -1 for a gap."""

    points: Numbers
    steps: Numbers
    inks: Numbers


def leg_colours(route: Route, tone: Tone, theme: Theme) -> list[QColor]:
    plain = {Tone.STALE: theme.tint(theme.muted, 0.5), Tone.LATE: theme.bad, Tone.UNPROVED: theme.warning}
    if tone not in plain and route.end.waiting:
        return [theme.walkers[route.turn_at(last).before.walker] for _, last in route.legs]
    if tone is not Tone.BEST:
        return [plain.get(tone, theme.good)] * len(route.legs)
    # Jewels have no hues, so their legs take in turn those that no key on the board has.
    taken = [theme.line_of(key) for key in route.puzzle.present(KEYS)]
    spare = cycle([colour for colour in theme.lines if colour not in taken] or [theme.jewel])
    colours = [next(spare) if tile in JEWELS else theme.line_of(tile) for tile, _ in route.pickups]
    return [*colours, theme.accent][: len(route.legs)]


class Trail:
    def __init__(self, sheet: Sheet, scene: Scene, lanes: Lanes, theme: Theme) -> None:
        self._sheet, self._scene, self._lanes, self._theme = sheet, scene, lanes, theme
        route = lanes.route
        self._legs = len(lanes.leg_ends)
        self._walked = scene.walker.steps if scene.walker else route.steps
        strong = leg_colours(route, scene.tone, theme)
        self._colours = strong + [theme.tint(colour, 0.27) for colour in strong]
        """By leg, then by leg again and faded."""

        self._dashed = scene.tone is Tone.UNPROVED
        self._width = _line_width(sheet, lanes)
        pitches = np.minimum(1.75 * self._width, 0.88 * sheet.cell / np.maximum(1, range(lanes.widest + 1)))
        self._pitches = np.where(pitches < 1.8, pitches, np.floor(pitches + 0.2)) * (
            sheet.zoom >= _LANES_FROM
        )
        """From lane to lane, by the size of the bundle: whole pixels where that is possible."""

    def paint(self) -> None:
        sheet = self._sheet
        most = round(_MOST_SQUARE / sheet.ratio) if sheet.hurried else _MOST_SQUARE
        segments = self._lanes.segments_in(*sheet.cells_near(sheet.cell + 4 * self._width), most)
        if segments is None or (sheet.zoom < 2 and self._lanes.route.steps > _MOST_STEPS_FROM_AFAR):
            self._paint_cells()
        elif len(segments):
            line = self._line(segments)
            rounded = len(segments) <= (_MOST_ROUNDED_IN_A_HURRY if sheet.hurried else _MOST_ROUNDED)
            if rounded or not sheet.raster:
                self._paint_strokes(line, rounded)
            else:
                self._paint_square(line)
            self._paint_chevrons(line)

    def paint_numbers(self, tile_size: float) -> None:
        """The order of the pickups, each on the shoulder of its tile, or in its place once it is taken."""
        sheet = self._sheet
        size = max(min(0.5 * tile_size, 0.25 * tile_size + 10 * sheet.ratio), 14 * sheet.ratio)
        if self._scene.tone is Tone.STALE or tile_size < 11 * sheet.ratio:
            return
        reach = 0.24 * tile_size + 0.36 * size
        shapes, middles = [], []
        for number, pickup in enumerate(self._lanes.route.pickups, 1):
            leg = int(np.searchsorted(self._lanes.leg_ends, pickup.after.steps))
            taken = self._scene.walker is not None and pickup.after.steps <= self._walked
            shoulder = (0, 0) if taken else _free_shoulder(self._scene.puzzle, pickup.after.cell)
            middle = sheet.middles(np.array(pickup.after.cell[::-1])) + np.multiply(shoulder, reach)
            faded = pickup.after.steps > self._walked or self._scene.lit_leg not in (None, leg)
            colour = self._colours[leg + faded * self._legs]
            shapes.append(Shape(draw_badge, (self._theme, number, colour.rgb())))
            middles.append(middle)
        if shapes:
            sheet.stamp(shapes, np.arange(len(shapes)), np.array(middles), size)

    def _line(self, segments: Numbers) -> _Line:
        lanes, sheet = self._lanes, self._sheet
        lasts = np.flatnonzero(np.append(np.diff(segments) > 1, True))
        corners = np.insert(segments, lasts + 1, segments[lasts] + 1)
        drawn = np.insert(np.ones(len(segments), bool), lasts + 1, False)
        steps = lanes.steps[corners]
        points = sheet.middles(lanes.cells.take(corners, axis=0))
        points += lanes.shifts.take(corners, axis=0) * self._pitches[lanes.bundles.take(corners, axis=0)]

        after = int(np.searchsorted(steps, self._walked))
        if 0 < after < len(steps) and drawn[after - 1] and steps[after] > self._walked:
            share = (self._walked - steps[after - 1]) / (steps[after] - steps[after - 1])
            here = points[after - 1] + share * (points[after] - points[after - 1])
            points = np.insert(points, after, here, axis=0)
            steps, drawn = np.insert(steps, after, self._walked), np.insert(drawn, after, True)

        legs = np.searchsorted(lanes.leg_ends[:-1], steps, side="right")
        faded = steps >= self._walked
        if self._scene.lit_leg is not None:
            faded |= legs != self._scene.lit_leg
        # A line of odd width is sharp on the middle of a pixel, and an even one between two.
        half = self._width % 2 / 2 if sheet.raster else 0
        points = np.floor(points - half + 0.501) + half
        return _Line(points, steps, np.where(drawn, legs + faded * self._legs, -1))

    def _paint_strokes(self, line: _Line, rounded: bool) -> None:
        sheet = self._sheet
        if rounded:
            # A leg ends under its tile, and a bend there would let its colour show beyond it.
            within_leg = np.diff(line.inks, prepend=-1) == 0
            elements = _round_corners(line.points, 0.3 * sheet.cell * within_leg)
        else:
            elements = np.empty((len(line.points), 1), ELEMENT)
            elements["kind"], elements["point"][:, 0] = LINE, line.points
        each, elements = elements.shape[1], elements.ravel()
        # Qt takes more than linear time over a long path, so it gets many short ones.
        cuts = np.diff(line.inks, prepend=-1) != 0
        cuts[:: 1 if self._dashed else 12 if sheet.raster else 1000] = True
        pieces = [
            (int(line.inks[first]), first, last) for first, last in pairwise(np.flatnonzero(cuts).tolist())
        ]
        pens = {ink: round_pen(self._colours[ink], self._width) for ink, _, _ in pieces}
        with saved(sheet.painter):
            sheet.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ink, first, last in sorted(pieces, key=lambda piece: piece[0] < self._legs):
                if ink >= 0:
                    sheet.watch.check()
                    piece = elements[(first + 1) * each - 1 : (last + 1) * each]
                    if self._dashed:
                        self._dash(pens[ink], piece["point"][0], line.points[last] - line.points[first])
                    sheet.painter.strokePath(path_of(piece), pens[ink])

    def _dash(self, pen: QPen, start: Numbers, way: Numbers) -> None:
        """The dashes are fixed to the board, so that a repaint of one part matches the rest."""
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([_DASH, _GAP])
        pen.setDashOffset(float(start @ np.sign(way)) / self._width % (_DASH + _GAP))

    def _paint_square(self, line: _Line) -> None:
        width = self._width
        table = colour_table(self._colours)
        faded = line.inks >= self._legs
        order = np.concatenate([np.flatnonzero(faded), np.flatnonzero(~faded & (line.inks >= 0))])
        with self._sheet.layer(2 * width) as (pixels, origin):
            height, stride = pixels.shape
            corners = (line.points - width / 2).astype(np.int32)
            x = np.clip(corners[:, 0] - origin[0], 0, stride - width)
            y = np.clip(corners[:, 1] - origin[1], 0, height - width)
            places = y * stride + x
            one, other = places[order], places[order + 1]
            upright = y[order] != y[order + 1]
            along, across = np.where(upright, stride, 1), np.where(upright, 1, stride)
            lengths = np.abs(other - one) // along + width
            firsts = np.cumsum(lengths) - lengths
            spots = np.repeat(np.minimum(one, other) - firsts * along, lengths)
            spots += np.arange(len(spots)) * np.repeat(along, lengths)
            colours, sideways = np.repeat(table[line.inks[order]], lengths), np.repeat(across, lengths)
            if self._dashed:
                inked = (np.add(*np.divmod(spots, stride)) + origin.sum()) // width % (_DASH + _GAP) < _DASH
                spots, colours, sideways = spots[inked], colours[inked], sideways[inked]
            for _ in range(width):
                pixels.ravel()[spots] = colours
                spots += sideways

    def _paint_cells(self) -> None:
        sheet, lanes, lit = self._sheet, self._lanes, self._scene.lit_leg
        codes = np.zeros((len(sheet.rows), len(sheet.columns)), np.uint8)
        legs = sheet.crop(lanes.first_legs)  # smaller than `codes` if the route is an earlier puzzle's
        strong = sheet.crop(lanes.first_steps) <= self._walked
        if lit is not None and lit < self._legs:
            first, last = lanes.route.legs[lit]
            on_leg = np.zeros(lanes.first_legs.shape, np.uint8)
            on_leg.ravel()[lanes.places_between(first, last)] = 1
            strong = sheet.crop(on_leg).view(bool)
            legs = np.where(strong, legs.dtype.type(lit + 1), legs)
        # A walk may have more legs than a byte can count, but it has few colours.
        rgbs = [colour.rgb() for colour in self._colours]
        distinct = list(dict.fromkeys(rgbs[self._legs :] + rgbs[: self._legs]))
        inks = np.array([distinct.index(rgb) + 1 for rgb in rgbs], np.uint8).reshape(2, -1)
        strong_inks, faded_inks = np.pad(inks, ((0, 0), (1, 0)))
        # The greater code wins where cells share a pixel.
        table = np.concatenate([faded_inks, strong_inks])
        index = legs + strong * np.min_scalar_type(len(table)).type(self._legs + 1)
        codes[: legs.shape[0], : legs.shape[1]] = table.take(index)
        sheet.fill(codes, [QColor(0, 0, 0, 0), *map(QColor, distinct)])

    def _paint_chevrons(self, line: _Line) -> None:
        """One every few steps, staggered from leg to leg."""
        sheet = self._sheet
        if sheet.zoom < _CHEVRONS_FROM or self._scene.tone is Tone.STALE:
            return
        lanes, every = self._lanes, max(2, round(110 / sheet.zoom))
        segments = np.flatnonzero((line.inks[:-1] >= 0) & (line.inks[:-1] < self._legs))
        legs = line.inks[segments]
        begins = np.append(0, lanes.leg_ends)[legs]
        phase = begins + np.minimum(1 + legs % 3, (lanes.leg_ends[legs] - begins) // 2)
        firsts = line.steps[segments] + (phase - line.steps[segments]) % every
        counts = np.maximum(0, (line.steps[segments + 1] - firsts + every - 1) // every)
        nth = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
        segments, steps = np.repeat(segments, counts), np.repeat(firsts, counts) + nth * every
        origins, places = lanes.route.origins[steps], lanes.route.places[steps + 1]
        here, there = lanes.cells_of(origins), lanes.cells_of(places)
        headings = there - here

        # Slide away from a tile, and keep clear of the bends.
        size = self._width + 2 * max(round(0.95 * self._width), round(3 * sheet.ratio))
        tiles = lanes.route.puzzle.grid.ravel()
        behind, ahead = tiles[origins] != FLOOR, tiles[places] != FLOOR
        middles = sheet.middles(here + headings * (0.5 + 0.3 * behind - 0.3 * ahead)[:, None])
        one, other = line.points[segments], line.points[segments + 1]
        clearance = np.abs(headings) * (0.25 * size + 0.15 * sheet.cell)
        low, high = np.minimum(one, other) + clearance, np.maximum(one, other) - clearance
        fits = (low <= high).all(axis=1) & ~(behind & ahead) & sheet.sees(middles, size)
        if np.count_nonzero(fits) <= _MOST_CHEVRONS:
            quarters = np.where(headings[:, 0] != 0, 1 - headings[:, 0], 2 - headings[:, 1])
            colours = self._colours[: self._legs]
            shapes = [Shape(draw_chevron, (colour.rgb(), turns)) for colour in colours for turns in range(4)]
            which = line.inks[segments] * 4 + quarters
            sheet.stamp(shapes, which[fits], np.clip(middles, low, high)[fits], size)


def _line_width(sheet: Sheet, lanes: Lanes) -> int:
    """An eighth of a cell, but bolder where cells are small and finer where many lanes must fit."""
    winding = len(lanes.steps) > _MOST_ROUNDED
    thinnest = min(2 * sheet.ratio, 0.75 * sheet.cell) if winding else 2 * sheet.ratio
    wanted = max(sheet.cell / 8, min(sheet.cell / 4, 3 * sheet.ratio))
    return max(1, round(max(thinnest, min(wanted, 0.6 * sheet.cell / min(lanes.widest, 7)))))


def _free_shoulder(puzzle: Puzzle, cell: Cell) -> tuple[int, int]:
    """The way (x, y) to the corner of `cell` that covers least. A letter is worse to cover than the start."""

    def crowd(way: tuple[int, int]) -> int:
        row, column = cell.row + way[1], cell.column + way[0]
        beside = Cell(row, cell.column), Cell(cell.row, column), Cell(row, column)
        costs = {FLOOR: 0, WALL: 0, START: 1, EXIT: 1}
        return sum(costs.get(puzzle.tile_at(other), 2) for other in beside if puzzle.holds(other))

    # A jewel has its value below, and a key its letter at the top left.
    ways = [(1, -1), (-1, -1)] if puzzle.tile_at(cell) in JEWELS else [(1, -1), (-1, 1), (1, 1)]
    return min(ways, key=crowd)


def _round_corners(points: Numbers, radius: Numbers) -> Numbers:
    """For each point, four path elements: a line to near it, and a curve round it."""
    ways = np.diff(points, axis=0, prepend=points[:1], append=points[-1:])
    lengths = np.abs(ways).sum(axis=1)
    radii = np.minimum(np.minimum(lengths[:-1], lengths[1:]) / 2, radius)[:, None]
    before, after = -np.sign(ways[:-1]) * radii, np.sign(ways[1:]) * radii
    elements = np.empty((len(points), 4), ELEMENT)
    elements["kind"] = LINE, CURVE, CURVE_DATA, CURVE_DATA
    elements["point"] = points[:, None] + np.stack([before, _BEND * before, _BEND * after, after], axis=1)
    return elements
