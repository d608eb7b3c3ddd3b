"""A moment of the search over states: a board for each set of items, links between them, and the queue."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from typing import override

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from editor.explain.slides import arrangement
from editor.explain.slides.board import Frame, LayerPainting
from editor.explain.slides.slide import (
    GAP,
    QUEUED,
    RIGHT,
    STRIP_HEIGHT,
    Ink,
    Slide,
    cut_bottom,
    cut_left,
    text_width,
)
from editor.painting.paths import polygon, round_pen
from editor.painting.sheet import saved
from editor.painting.theme import mix
from solver.model.puzzle import JEWELS, KEYS, Cell
from solver.support.language import tr
from solver.walking.lessons.spread import Snapshot
from solver.walking.lessons.states import StateLesson

_TALLY_HEIGHT = 32
_BULGES = (0.22, 70), (0.5, 160)
"""How far a link may bend aside: a share of its length, and at most."""
_FEW_LINKS = 40
"""More would take too long to steer round the boards."""
_MOST_LINKS = 30
"""Into one board, besides the route's. Only copies of a key, or several walkers, make so many."""


class StateSlide(Slide[StateLesson]):
    @override
    def paint_body(self, ink: Ink, room: QRectF) -> None:
        lesson, spread = self.lesson, self.lesson.spread
        now, route = lesson.snapshot(self.moment), lesson.traced(self.moment)
        strip = cut_bottom(room, STRIP_HEIGHT)
        cut_bottom(room, GAP)
        if not now.seen:
            return
        if route:
            self.paint_states(ink, strip, tr("Route"), spread, route, None)
        else:
            self.paint_states(ink, strip, tr("Queue"), spread, now.queue, now)
        frames = self._place_boards(ink, room, now)
        with ink.magnified(room) as lens:
            self._paint_boards(lens, frames, now, route)

    def _paint_boards(self, ink: Ink, frames: dict[int, Frame], now: Snapshot, route: Sequence[int]) -> None:
        lesson, spread, theme = self.lesson, self.lesson.spread, self.theme
        seen = spread.layers_seen(now.seen)
        for layer in [layer for layer in frames if layer >= seen]:
            ink.box(frames.pop(layer).rect, mix(theme.backdrop, theme.paper, 0.35), radius=3)
        legs = {layer: list(leg) for layer, leg in groupby(route, spread.layer_of.__getitem__)}
        paintings = [
            LayerPainting(lesson.puzzle, spread, layer, now, frame, legs.get(layer, []))
            for layer, frame in frames.items()
        ]
        for painting in paintings:
            painting.paint_ground(ink)
        self._paint_links(ink, frames, now, route)
        for painting, (layer, frame) in zip(paintings, frames.items(), strict=True):
            painting.paint_marks(ink)
            self._paint_caption(ink, frame, layer)
        self._paint_rings(ink, frames, now)

    def _place_boards(self, ink: Ink, room: QRectF, now: Snapshot) -> dict[int, Frame]:
        lesson, puzzle, spread = self.lesson, self.lesson.puzzle, self.lesson.spread
        # Room is kept for the boards to come, so that none moves when another appears.
        coming = (
            len(spread.layers) if lesson.done else 1 << len(puzzle.present(KEYS) + puzzle.present(JEWELS))
        )
        if coming <= arrangement.capacity(puzzle, room):
            if lesson.done:
                return dict(enumerate(arrangement.by_items_held(puzzle, spread.layers, room)))
            return dict(enumerate(arrangement.in_a_grid(puzzle, coming, room)))
        tally = cut_bottom(room, _TALLY_HEIGHT)
        count = arrangement.capacity(puzzle, room)
        if lesson.trace and self.moment.part and lesson.is_last(self.moment):
            count = len(lesson.trace.layers)
        layers = arrangement.layers_that_matter(lesson, self.moment, count)
        self._paint_tally(ink, tally.adjusted(0, 8, 0, 0), now, layers)
        return dict(
            zip(
                layers, arrangement.in_a_grid(puzzle, count, room, winding=self.moment.part > 0), strict=False
            )
        )

    def _paint_tally(self, ink: Ink, rect: QRectF, now: Snapshot, shown: list[int]) -> None:
        """The boards that are left out, as a count and as a bar."""
        spread = self.lesson.spread
        others = spread.layers_seen(now.seen) - len(shown)
        if not others:
            return
        queued = np.bincount(spread.layer_of[now.taken : now.seen], minlength=max(shown) + 1)
        busy = int(np.count_nonzero(queued) - np.count_nonzero(queued[shown]))
        text = tr("Boards not shown: {count:,} · with states in the queue: {busy:,}", count=others, busy=busy)
        ink.text(cut_left(rect, 0.5 * rect.width()), text, 19, self.theme.ink)
        bar = rect.adjusted(GAP, 6, 0, -6)
        ink.box(bar, self.theme.tint(self.theme.good, 0.4), radius=6)
        if busy:
            ink.box(bar.adjusted(bar.width() * (1 - busy / others), 0, 0, 0), QUEUED, radius=6)

    def _paint_caption(self, ink: Ink, frame: Frame, number: int) -> None:
        layer, spare = self.lesson.spread.layers[number], max(0, 130 - frame.rect.width()) / 2
        rect = frame.rect.adjusted(-spare, -arrangement.CAPTION_HEIGHT, spare, -frame.rect.height() - 4)
        name, bits = self.lesson.held(layer), self.lesson.bits(layer)
        if not bits:
            return
        # Beside a long name the bitmask gives way.
        if (left := rect.width() - text_width(bits, 19) - GAP) >= text_width(name, 18, bold=True):
            ink.text(rect, bits, 19, self.theme.muted, RIGHT)
            rect.setWidth(left)
        ink.text(rect, name, 22, self.theme.ink, bold=True)

    def _paint_links(self, ink: Ink, frames: dict[int, Frame], now: Snapshot, route: Sequence[int]) -> None:
        """From an item on one board to its cell on the board where it is held."""
        spread = self.lesson.spread
        entries = [state for layer in frames for state in spread.layers[layer].entries[:_MOST_LINKS]]
        taken = [
            after for before, after in pairwise(route) if spread.layer_of[before] != spread.layer_of[after]
        ]
        # Several walkers take one item in many states, which is still one link.
        links: dict[tuple[int, int, Cell], bool] = {}
        for state in [*(state for state in entries if state < now.seen), *taken]:
            if spread.layer_of[spread.parents[state]] not in frames or spread.layer_of[state] not in frames:
                continue
            link = spread.layer_of[spread.parents[state]], spread.layer_of[state], spread.position(state).cell
            links[link] = state in taken or links.get(link, state in now.fresh)
        avoided = [*frames.values()] if len(links) <= _FEW_LINKS else []
        for (source, target, cell), bold in links.items():
            colour = QColor(self.theme.line_of(self.lesson.puzzle.tile_at(cell)))
            colour.setAlphaF(1 if bold else 0.25 if route else 0.6)
            arch = _arch(QLineF(frames[source].middle(cell), frames[target].middle(cell)), avoided)
            _paint_arrow(ink, arch, 0.45 * frames[target].cell, colour, 5 if bold else 2.5)

    def _paint_rings(self, ink: Ink, frames: dict[int, Frame], now: Snapshot) -> None:
        lesson, theme = self.lesson, self.theme
        rings = [(now.current, theme.accent), (lesson.best_by(now.seen), theme.good)]
        if lesson.revisit and lesson.revisit[1] in now.fresh:
            rings += [(state, theme.bad) for state in lesson.revisit]
        for state, colour in rings:
            if state is not None and (frame := frames.get(lesson.spread.layer_of[state])):
                for cell in lesson.spread.position(state).cells:
                    frame.ring(ink, cell, colour)


def _arch(line: QLineF, frames: Collection[Frame]) -> tuple[QPointF, QPointF, QPointF]:
    """The ends and the control point of a curve that crosses little of the boards."""
    across = line.normalVector().unitVector()

    def cost(control: QPointF) -> int:
        path = QPainterPath(line.p1())
        path.quadTo(control, line.p2())
        points = [path.pointAtPercent(part / 16) for part in range(16)]
        return sum(frame.rect.contains(point) for frame in frames for point in points)

    bulges = [sign * min(share * line.length(), most) for share, most in _BULGES for sign in (1, -1)]
    controls = [line.center() + QPointF(across.dx(), across.dy()) * bulge for bulge in bulges]
    return line.p1(), min(controls, key=cost), line.p2()


def _paint_arrow(
    ink: Ink, arch: tuple[QPointF, QPointF, QPointF], clearance: float, colour: QColor, width: float
) -> None:
    """It stops `clearance` short of each end."""
    first, control, last = arch
    leaving, arriving = QLineF(first, control), QLineF(last, control)
    head = 8 + 2 * width
    leaving.setLength(clearance)
    arriving.setLength(clearance + head)
    path = QPainterPath(leaving.p2())
    path.quadTo(control, arriving.p2())
    painter = ink.painter
    if colour.alphaF() == 1:
        painter.strokePath(path, round_pen(ink.theme.paper, width + 3))
    painter.strokePath(path, round_pen(colour, width))
    with saved(painter):
        painter.translate(arriving.p2())
        painter.rotate(-arriving.angle())
        painter.fillPath(polygon((-head, 0), (0, -head / 2), (0, head / 2)), colour)
