"""A small chart of the best score against the step limit."""

from typing import override

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from editor.painting.theme import Theme, theme_for
from solver.analysis.stairs import Staircase
from solver.formats import Format
from solver.support.language import tr
from solver.walking.answer import limit_text

Align = Qt.AlignmentFlag
LEAST_PLOT, MOST_PLOT = 24, 72


class StairChart(QWidget):
    """Solid where the score is known, dotted across limits that were not tried. The dot is today's limit."""

    def __init__(self) -> None:
        super().__init__()
        self.staircase = Staircase(())
        self._format: Format | None = None
        self._limit: int | None = None
        self._pointed: int | None = None
        self._limits = range(2)
        self.setAccessibleName(tr("Best score against the step limit"))
        self.setMouseTracking(True)
        self._label_room = 2 * self.fontMetrics().height() + 12
        self.setMinimumHeight(LEAST_PLOT + self._label_room)
        self.setMaximumHeight(MOST_PLOT + self._label_room)

    @override
    def sizeHint(self) -> QSize:
        return QSize(200, self.maximumHeight())

    def plot(self, staircase: Staircase, format: Format, limit: int | None) -> None:
        self.staircase, self._format, self._limit = staircase, format, limit
        low, top = staircase.stairs[0].first, staircase.stairs[-1]
        margin = max(2, (top.first - low) // 8)
        self._limits = range(max(0, low - margin), top.first + margin + 1)
        self.show()
        self.update()

    def heading(self) -> str:
        if self._pointed is None or not self._format:
            return self.accessibleName()
        limit = limit_text(self._format, self._pointed)
        if stair := self.staircase.stair_at(self._pointed):
            return tr("With {limit}: score {score}", limit=limit, score=stair.score)
        if self._pointed < self.staircase.stairs[0].first:
            return tr("With {limit}: impossible", limit=limit)
        return tr("With {limit}: not tried", limit=limit)

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        index = int((event.position().x() - area.left()) / area.width() * len(self._limits))
        self._pointed = self._limits[index] if 0 <= index < len(self._limits) else None
        self.update()

    @override
    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.staircase.stairs:
            return
        theme = theme_for(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter, theme)
            self._paint_stairs(painter, theme)
            for limit, colour in ((self._pointed, theme.muted), (self._limit, theme.warning)):
                if limit is not None:
                    self._paint_limit(painter, limit, colour)

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance(self._top_label()) + 6
        return QRectF(left, metrics.height() + 8, self.width() - left - 4, self.height() - self._label_room)

    def _top_label(self) -> str:
        return f"{self.staircase.stairs[-1].score:.6g}"

    def _x(self, limit: float) -> float:
        area = self._area()
        part = (limit - self._limits.start) / len(self._limits)
        return area.left() + area.width() * min(1, max(0, part))

    def _y(self, score: int) -> float:
        area = self._area()
        return area.bottom() - area.height() * score / max(1, self.staircase.stairs[-1].score)

    def _paint_axes(self, painter: QPainter, theme: Theme) -> None:
        assert self._format
        area, line = self._area(), self.fontMetrics().height()
        painter.setPen(theme.ink)
        heading = self.fontMetrics().elidedText(self.heading(), Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(QRectF(0, 0, self.width(), line), Align.AlignLeft, heading)
        painter.setPen(theme.muted)
        painter.drawPolyline([area.topLeft(), area.bottomLeft(), area.bottomRight()])
        for score, label in {self.staircase.stairs[-1].score: self._top_label(), 0: "0"}.items():
            painter.drawText(
                QRectF(0, self._y(score) - line / 2, area.left() - 4, line), Align.AlignRight, label
            )
        below = QRectF(area.left(), area.bottom() + 3, area.width(), line)
        painter.drawText(below, Align.AlignLeft, str(self._format.limit_number(self._limits[0])))
        painter.drawText(below, Align.AlignHCenter, self._format.limit_letter or tr("limit"))
        painter.drawText(below, Align.AlignRight, str(self._format.limit_number(self._limits[-1])))

    def _paint_stairs(self, painter: QPainter, theme: Theme) -> None:
        wash = QColor(theme.accent)
        wash.setAlpha(45)
        floor, before = self._area().bottom(), None
        for stair in self.staircase.stairs:
            last = self._limits[-1] if stair.last is None else stair.last
            tread = QLineF(
                self._x(stair.first), self._y(stair.score), self._x(last + 1), self._y(stair.score)
            )
            painter.fillRect(QRectF(tread.p1(), QPointF(tread.x2(), floor)), wash)
            painter.setPen(QPen(theme.accent, 2))
            painter.drawLine(tread)
            if before is not None:
                if before.x() < tread.x1():
                    painter.setPen(QPen(theme.muted, 1, Qt.PenStyle.DotLine))
                painter.drawLine(before, tread.p1())
            before = tread.p2()

    def _paint_limit(self, painter: QPainter, limit: int, colour: QColor) -> None:
        area, x = self._area(), self._x(limit + 0.5)
        painter.setPen(QPen(colour, 1.5, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
        if stair := self.staircase.stair_at(limit):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawEllipse(QPointF(x, self._y(stair.score)), 4, 4)
