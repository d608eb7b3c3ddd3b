"""A moment of the two stages for jewels: the board, the table of distances, and the table over sets."""

from itertools import pairwise
from typing import override

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from editor.explain.slides.board import Frame, LayerPainting
from editor.explain.slides.slide import (
    GAP,
    LEFT,
    MIDDLE,
    QUEUED,
    RIGHT,
    STRIP_HEIGHT,
    Ink,
    Slide,
    cut_bottom,
    cut_left,
    cut_top,
)
from editor.painting.board import paint_scene
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from editor.painting.theme import lettering_on
from editor.painting.tiles import tile_shape
from solver.model.puzzle import EXIT, Tile
from solver.model.route import Route
from solver.support.language import tr
from solver.walking.lessons.spread import Snapshot
from solver.walking.lessons.subsets import NO_WAY, Flood, SetTable, SubsetLesson

_CAPTION_HEIGHT = 30
_LOWEST_ROW, _TALLEST_ROW = 36, 90
_FEW_JEWELS = 5


class SubsetSlide(Slide[SubsetLesson]):
    @override
    def paint_body(self, ink: Ink, room: QRectF) -> None:
        if (flood := self.lesson.flood_of(self.moment)) is not None:
            now = flood.snapshot(self.moment.at, self.moment.by_state)
            self.paint_states(ink, cut_bottom(room, STRIP_HEIGHT), tr("Queue"), flood, now.queue, now)
            cut_bottom(room, GAP)
            with ink.magnified(room) as lens:
                self._paint_first_stage(lens, room, flood, now)
        elif self.lesson.table:
            with ink.magnified(room) as lens:
                self._paint_second_stage(lens, room, self.lesson.table)

    def _paint_first_stage(self, ink: Ink, room: QRectF, flood: Flood, now: Snapshot) -> None:
        lesson = self.lesson
        share = 0.66 if len(lesson.jewels) <= _FEW_JEWELS else 0.5
        frame = Frame.within(cut_left(room, share * room.width()).adjusted(2, 2, -2 * GAP, -2), lesson.puzzle)
        painting = LayerPainting(lesson.puzzle, flood, 0, now, frame)
        painting.paint_ground(ink)
        painting.paint_marks(ink)
        if now.current is not None:
            frame.ring(ink, flood.position(now.current).cell, self.theme.accent)
        met = {tile for tile, state in flood.arrivals.items() if state in now.fresh and tile != flood.source}
        for tile in met:
            frame.ring(ink, flood.position(flood.arrivals[tile]).cell, self.theme.ink)
        self._paint_distances(ink, room, {(flood.source, tile) for tile in met}, now.seen)

    def _paint_second_stage(self, ink: Ink, room: QRectF, table: SetTable) -> None:
        lesson, puzzle, row = self.lesson, self.lesson.puzzle, self.lesson.row_of(self.moment)
        stops = [] if row is None else lesson.stops(row)
        left = cut_left(room, 0.38 * room.width()).adjusted(2, 2, -2 * GAP, 0)
        height = min(0.58 * left.height(), _CAPTION_HEIGHT + 46 * (table.size + 2))
        self._paint_distances(ink, cut_bottom(left, height), set(pairwise(stops)))
        scene = Scene(puzzle)
        if row is not None and stops:
            scene = Scene(
                puzzle, Lanes(Route(puzzle, lesson.moves(row))), Tone.BEST if table.fits(row) else Tone.LATE
            )
        frame = Frame.within(left.adjusted(0, 0, 0, -8), puzzle)
        frame.outline(ink)
        with frame.entered(ink) as visible:
            paint_scene(ink.painter, scene, self.theme, frame.cell * ink.scale, visible, ink.watch)
        self._paint_sets(ink, room, table, row)

    def _paint_distances(self, ink: Ink, room: QRectF, lit: set[tuple[Tile, Tile]], seen: int = 0) -> None:
        """The flood under way has `seen` states, and the later ones have not begun."""
        lesson, theme, count = self.lesson, self.theme, len(self.lesson.sources) + 1
        height = min((room.height() - _CAPTION_HEIGHT) / count, _TALLEST_ROW)
        width = min(room.width() / count, 2.4 * height)
        card = QRectF(0, 0, count * width, count * height + _CAPTION_HEIGHT)
        card.moveCenter(room.center())
        ink.text(cut_top(card, _CAPTION_HEIGHT), tr("Distances"), 20, theme.ink, bold=True)
        ink.box(card, theme.paper)
        for source, flood_number in zip([None, *lesson.sources], range(-1, count), strict=False):
            line = cut_top(card, height)
            if flood_number == self.moment.part:
                ink.box(line, theme.tint(QUEUED, 0.22))
            self._paint_icon(ink, cut_left(line, width), source)
            for tile in lesson.destinations:
                box = cut_left(line, width)
                if source is None:
                    self._paint_icon(ink, box, tile)
                elif flood_number <= self.moment.part:
                    flood = lesson.floods[flood_number]
                    over = flood_number < self.moment.part or self.moment.at == flood.taken_at_end
                    if over or flood.arrivals.get(tile, seen) < seen:
                        self._paint_number(
                            ink, box, flood.steps_to(tile), QUEUED if (source, tile) in lit else None
                        )

    def _paint_sets(self, ink: Ink, room: QRectF, table: SetTable, row: int | None) -> None:
        theme, lesson = self.theme, self.lesson
        caption = tr("Fewest steps that take a set and end on…")
        ink.text(cut_top(room, _CAPTION_HEIGHT), caption, 20, theme.ink, bold=True)
        count = min(len(table.sets), int(room.height() / _LOWEST_ROW) - 1)
        height = min(room.height() / (count + 1), _TALLEST_ROW)
        room.setHeight((count + 1) * height)
        ink.box(room, theme.paper)
        name, *entries, total, score, verdict = self._columns(cut_top(room, height))
        ink.text(name, tr("Set"), 20, theme.muted)
        rules = [box.left() - 2 for box in (entries[0], total, score)]
        ink.text(score, tr("Score"), 20, theme.muted, MIDDLE)
        if (limit := lesson.puzzle.max_steps) is not None:
            ink.text(verdict, f"≤ {limit}", 20, theme.muted, MIDDLE)
        for box, tile in zip([*entries, total], [*lesson.jewels, EXIT], strict=True):
            self._paint_icon(ink, box, tile)

        # The entry that the row's best comes from, and that best itself, as (row, jewel).
        order = table.order(row) if row is not None and table.totals[row] < NO_WAY else []
        lit = {(row, jewel) for jewel in order[-1:]} if row is not None else set()
        if row == self.moment.at and len(order) > 1:
            lit.add((int(np.argmax(table.sets == table.sets[row] ^ (1 << order[-1]))), order[-2]))
        best = table.best_by(self.moment.at)
        rows = {lit_row for lit_row, _ in lit} | ({best} if best is not None else set())
        last = max(count - 1, min(self.moment.at, len(table.sets) - 1))
        for recent in range(last, -1, -1):
            if len(rows) >= count:
                break
            rows.add(recent)
        for above, shown in pairwise([-1, *sorted(rows)]):
            line = cut_top(room, height)
            self._paint_row(
                ink, line, table, shown, shown == best, {jewel for at, jewel in lit if at == shown}
            )
            skips = shown > above + 1
            ink.painter.setPen(
                QPen(theme.muted, 2, Qt.PenStyle.DotLine) if skips else QPen(theme.backdrop, 1)
            )
            ink.painter.drawLine(QLineF(line.topLeft(), line.topRight()))
            ink.painter.setPen(QPen(theme.tint(theme.muted, 0.4), 1))
            ink.painter.drawLines([QLineF(x, line.top(), x, line.bottom()) for x in rules])
            if shown == row:
                ink.box(line.adjusted(1, 2, -1, -2), None, theme.accent)

    def _paint_row(
        self, ink: Ink, line: QRectF, table: SetTable, row: int, best: bool, lit: set[int]
    ) -> None:
        theme, lesson, filled = self.theme, self.lesson, row <= self.moment.at
        name, *entries, total, score, verdict = self._columns(line)
        fits = filled and table.fits(row)
        if fits:
            ink.box(line.adjusted(0, 1, 0, -1), theme.tint(theme.good, 0.3 if best else 0.12))
        size, colour = min(26, 0.55 * line.height()), theme.ink if filled else theme.muted
        name.setRight(name.right() - 12)
        if table.size <= _FEW_JEWELS:
            ink.text(name, f"{table.sets[row]:0{table.size}b}", 0.8 * size, theme.muted, RIGHT)
            ink.text(
                name.adjusted(0, 0, -0.55 * size * table.size, 0),
                lesson.set_name(row),
                size,
                colour,
                LEFT,
                True,
            )
        else:
            ink.text(name, lesson.set_name(row), size, colour, LEFT, True)
        if not filled:
            return
        for jewel, box in enumerate(entries):
            if (table.sets[row] >> jewel) & 1:
                self._paint_number(
                    ink, box, table.steps[table.sets[row], jewel], QUEUED if jewel in lit else None
                )
        self._paint_number(ink, total, table.totals[row], None)
        ink.text(score, str(table.scores[row]), size, theme.ink if fits else theme.muted, MIDDLE, bold=best)
        word = tr("fits") if fits else tr("too far")
        if best:
            word = tr("wins") if self.moment.at == len(table.sets) else tr("leads")
        pill = verdict.adjusted(2, 0.16 * line.height(), -2, -0.16 * line.height())
        if best:
            ink.box(pill, theme.good)
        colour = lettering_on(theme.good) if best else theme.good if fits else theme.bad
        ink.text(pill.adjusted(3, 0, -3, 0), word, 0.85 * size, colour, MIDDLE, bold=True)

    def _columns(self, line: QRectF) -> list[QRectF]:
        """The set, each jewel, the exit, the score and the verdict."""
        size, rest = len(self.lesson.jewels), line.adjusted(GAP, 0, -8, 0)
        shares = [max(2.4, size / 3) if size > _FEW_JEWELS else 1.2 + 0.5 * size, *[1] * size, 1.3, 1.7, 1.9]
        unit = rest.width() / sum(shares)
        return [cut_left(rest, share * unit) for share in shares]

    def _paint_icon(self, ink: Ink, box: QRectF, tile: Tile | None) -> None:
        if tile is not None:
            side = min(0.88 * box.width(), 0.88 * box.height(), 48)
            square = QRectF(0, 0, side, side)
            square.moveCenter(box.center())
            tile_shape(tile, self.theme, side * ink.scale).paint(ink.painter, square)

    def _paint_number(self, ink: Ink, box: QRectF, steps: int, fill: QColor | None) -> None:
        inner = box.adjusted(
            0.06 * box.width(), 0.12 * box.height(), -0.06 * box.width(), -0.12 * box.height()
        )
        if fill:
            ink.box(inner, fill, radius=5)
        text, colour = "∞" if steps >= NO_WAY else str(steps), lettering_on(fill) if fill else self.theme.ink
        ink.text(
            inner,
            text,
            min(30, 0.62 * box.height(), 0.46 * box.width()),
            colour,
            MIDDLE,
            bold=fill is not None,
        )
