"""What every picture of a search has: a title, a count, a sentence on what happened, and often a queue."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, override

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout

from editor.export.picture import Picture
from editor.painting.sheet import saved
from editor.painting.theme import Theme, lettering_on
from solver.support.watch import Watch
from solver.walking.lessons.lesson import Lesson, Moment
from solver.walking.lessons.spread import Snapshot, Spread
from solver.walking.lessons.states import coordinates

LEFT, MIDDLE, RIGHT = 0, 0.5, 1
"""The share of a line's spare room that lies to the left of its text."""

QUEUED = QColor("#ffc94d")
"""Whatever is in the queue, in light and dark alike."""
WIDESCREEN = QSize(1280, 720)
"""The sizes here are for a slide of this area. Another is scaled, so a larger screen has larger type."""
GAP = 14
STRIP_HEIGHT = 50
_SMALLEST_SCALE, _LEAST_ROOM = 0.75, QSizeF(760, 520)
_MARGINS = QMarginsF(24, 12, 24, 8)
_UNSCROLLED = QPointF()
_TITLE_HEIGHT, _NARRATION_HEIGHT = 44, 62


def scale_for(size: QSize) -> float:
    by_area = math.sqrt(size.width() * size.height() / (WIDESCREEN.width() * WIDESCREEN.height()))
    fitting = min(size.width() / _LEAST_ROOM.width(), size.height() / _LEAST_ROOM.height())
    return max(0.1, min(max(by_area, _SMALLEST_SCALE), fitting))


class Ink(NamedTuple):
    """A painter in a slide's units."""

    painter: QPainter
    theme: Theme
    scale: float
    """Logical pixels to a unit."""
    watch: Watch | None
    """None on the screen, where painting must hurry."""
    zoom: float
    offset: QPointF
    """How far the magnified slide is scrolled, in units."""

    @contextmanager
    def magnified(self, room: QRectF) -> Iterator[Ink]:
        """Only boards and tables are zoomed, so that the title, the queue and the narration stay in sight."""
        with saved(self.painter):
            if self.zoom > 1:
                self.painter.setClipRect(room.adjusted(-_MARGINS.left(), -4, _MARGINS.right(), 4))
                self.painter.translate(-self.offset)
                self.painter.scale(self.zoom, self.zoom)
            yield self._replace(scale=self.scale * self.zoom)

    def text(
        self, rect: QRectF, text: str, size: float, colour: QColor, align: float = LEFT, bold: bool = False
    ) -> None:
        """One line, made smaller if it would not fit."""
        if (width := text_width(text, size, bold)) > rect.width():
            size *= rect.width() / width
        self._draw(_laid_out(text, font(size, bold), 1e6), rect, colour, align)

    def paragraph(self, rect: QRectF, text: str, colour: QColor) -> None:
        for size in (24, 21, 18, 15):
            layout = _laid_out(text, font(size), rect.width())
            if layout.boundingRect().height() <= rect.height():
                break
        self._draw(layout, rect, colour, LEFT)

    def _draw(self, layout: QTextLayout, rect: QRectF, colour: QColor, align: float) -> None:
        """As glyphs, which an SVG keeps as outlines, so that it needs no font where it is shown."""
        x = rect.left() + align * (rect.width() - layout.lineAt(0).naturalTextWidth())
        corner = QPointF(x, rect.center().y() - layout.boundingRect().height() / 2)
        self.painter.setPen(colour)
        for run in layout.glyphRuns():
            self.painter.drawGlyphRun(corner, run)

    def box(self, rect: QRectF, fill: QColor | None, rim: QColor | None = None, radius: float = 7) -> None:
        self.painter.setPen(QPen(rim, 3) if rim else Qt.PenStyle.NoPen)
        self.painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(rect, radius, radius)


def font(size: float, bold: bool = False) -> QFont:
    made = QFont()
    made.setPixelSize(max(1, math.floor(size)))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # or scaled text is spaced unevenly
    return made


def _laid_out(text: str, face: QFont, width: float) -> QTextLayout:
    layout, top = QTextLayout(text, face), 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


class Slide[Shown: Lesson](Picture):
    def __init__(self, lesson: Shown, moment: Moment, theme: Theme, size: QSize) -> None:
        self.lesson, self.moment, self.theme, self.size = lesson, moment, theme, size
        self.title = lesson.title(moment)

    @abstractmethod
    def paint_body(self, ink: Ink, room: QRectF) -> None: ...

    @override
    def paint(
        self, painter: QPainter, watch: Watch | None, zoom: float = 1, offset: QPointF = _UNSCROLLED
    ) -> None:
        scale, theme = scale_for(self.size), self.theme
        ink = Ink(painter, theme, scale, watch, zoom, offset / scale)
        whole = QRectF(0, 0, self.size.width() / scale, self.size.height() / scale)
        with saved(painter):
            painter.scale(ink.scale, ink.scale)
            painter.fillRect(whole.adjusted(0, 0, 3, 3), theme.backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            room = whole.marginsRemoved(_MARGINS)
            top, bottom = cut_top(room, _TITLE_HEIGHT), cut_bottom(room, _NARRATION_HEIGHT)
            ink.text(top, self.title, 30, theme.ink, bold=True)
            top.setLeft(top.left() + text_width(self.title, 30, bold=True) + 2 * GAP)
            ink.text(top, self.lesson.census(self.moment), 21, theme.ink, RIGHT)
            ink.paragraph(bottom, self.lesson.narration(self.moment), theme.ink)
            self.paint_body(ink, room.adjusted(0, 6, 0, -6))

    def paint_states(
        self, ink: Ink, rect: QRectF, name: str, spread: Spread, states: Sequence[int], now: Snapshot | None
    ) -> None:
        """A row of cards, each with a state's distance, cell and bitmask: the queue of `now`, or a route.

        Where they do not all fit, the middle is counted, so that both ends of a queue can be seen.
        """
        theme, room = self.theme, QRectF(rect)
        ink.text(cut_left(room, text_width(name, 20, bold=True) + GAP), name, 20, theme.ink, bold=True)
        # By the board's last cell, so that the cards keep their width from one moment to the next.
        puzzle, layer = spread.puzzle, spread.layers[0]
        widest = " ".join([f"({puzzle.rows}, {puzzle.columns})"] * spread.walkers)
        width = 54 + max(text_width(widest, 18, bold=True), text_width(self.lesson.bits(layer), 16))
        width = min(width, room.width() / 3 - 6)
        if now and now.current is not None:
            self._paint_card(ink, cut_left(room, width), spread, now.current, theme.paper, theme.accent)
            ink.text(cut_left(room, 34), "←", 22, theme.ink, MIDDLE)
        fitting = int((room.width() + 6) / (width + 6))
        shown: list[int | None] = list(states[: fitting + 1])
        if len(states) > fitting:
            back = (fitting - 1) // 2
            shown = [*states[: fitting - 1 - back], None, *states[len(states) - back :]]
        for state in shown:
            card = cut_left(room, width + 6).adjusted(0, 0, -6, 0)
            if state is None:
                ink.text(card, f"… {len(states) - len(shown) + 1:,} …", 20, theme.ink, MIDDLE)
            elif now:
                is_new = now.current is not None and state in now.fresh
                self._paint_card(ink, card, spread, state, QUEUED, theme.ink if is_new else None)
            else:
                self._paint_card(ink, card, spread, state, theme.accent, None)

    def _paint_card(
        self, ink: Ink, rect: QRectF, spread: Spread, state: int, fill: QColor, rim: QColor | None
    ) -> None:
        position, colour = spread.position(state), lettering_on(fill)
        ink.box(rect, fill, rim)
        rest = rect.adjusted(4, 3, -4, -3)
        ink.text(cut_left(rest, 38), str(position.steps), 25, colour, MIDDLE, bold=True)
        ink.painter.fillRect(QRectF(rest.left() + 1, rest.top() + 5, 1, rest.height() - 10), colour)
        rest.setLeft(rest.left() + 5)
        if bits := self.lesson.bits(position):
            ink.text(cut_bottom(rest, 20), bits, 16, colour, MIDDLE)
        ink.text(rest, coordinates(position), 18, colour, MIDDLE, bold=True)


def cut_top(rect: QRectF, height: float) -> QRectF:
    """Takes a strip off `rect`, and returns the strip."""
    strip = QRectF(rect.left(), rect.top(), rect.width(), height)
    rect.setTop(strip.bottom())
    return strip


def cut_bottom(rect: QRectF, height: float) -> QRectF:
    rect.setBottom(rect.bottom() - height)
    return QRectF(rect.left(), rect.bottom(), rect.width(), height)


def cut_left(rect: QRectF, width: float) -> QRectF:
    strip = QRectF(rect.left(), rect.top(), width, rect.height())
    rect.setLeft(strip.right())
    return strip
