"""What the screen draws over a board and a figure does not: rulers, grips, outlines and ghosts."""

import math
from itertools import count

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from editor.canvas.viewport import Viewport
from editor.painting.theme import Theme
from solver.model.puzzle import Cell
from solver.model.shapes import Box, Mask

_GRIP_GAP, _GRIP_LENGTH, _GRIP_WIDTH = 6, 28, 4
_RULER_GAP, _RULER_HEIGHT, _RULER_WIDTH = 10, 18, 32
_ROOMY_CELL = 24
"""A smaller one has its outline outside it, so that its tile can still be seen."""


def grips(board: QRectF) -> dict[str, QRectF]:
    """A handle outside the middle of each edge, for resizing."""
    middle = board.center()
    places = {
        "top": (QPointF(middle.x(), board.top() - _GRIP_GAP), _GRIP_LENGTH, _GRIP_WIDTH),
        "bottom": (QPointF(middle.x(), board.bottom() + _GRIP_GAP), _GRIP_LENGTH, _GRIP_WIDTH),
        "left": (QPointF(board.left() - _GRIP_GAP, middle.y()), _GRIP_WIDTH, _GRIP_LENGTH),
        "right": (QPointF(board.right() + _GRIP_GAP, middle.y()), _GRIP_WIDTH, _GRIP_LENGTH),
    }
    return {edge: QRectF(at.x() - w / 2, at.y() - h / 2, w, h) for edge, (at, w, h) in places.items()}


def grip_at(board: QRectF, point: QPointF) -> str | None:
    if board.contains(point):
        return None
    reach = _GRIP_GAP - _GRIP_WIDTH / 2
    near = (
        edge
        for edge, grip in grips(board).items()
        if grip.adjusted(-reach, -reach, reach, reach).contains(point)
    )
    return next(near, None)


def paint_grips(painter: QPainter, board: QRectF, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_faded(theme.muted, 0.55))
    for grip in grips(board).values():
        painter.drawRoundedRect(grip, 2, 2)


def paint_outline(painter: QPainter, rect: QRectF, theme: Theme, dashed: bool = False) -> None:
    """Two-toned, so that it shows on walls and floor alike."""
    side = min(rect.width(), rect.height())
    spare = max(2.0 if side < _ROOMY_CELL else 0.0, (7 - side) / 2)
    # Cut to the screen first: dashing a rectangle of 100,000 pixels takes seconds.
    rect = rect.adjusted(-spare, -spare, spare, spare) & QRectF(painter.window()).adjusted(-9, -9, 9, 9)
    if dashed:
        painter.fillRect(rect, _faded(theme.accent, 0.16))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    for pen in (QPen(theme.paper, 4), QPen(theme.accent, 2, style)):
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.setPen(pen)
        painter.drawRect(rect)
    painter.restore()


def paint_caption(painter: QPainter, text: str, beside: QRectF, theme: Theme) -> None:
    """A label off the corner of a cell, kept on the screen."""
    screen = QRectF(painter.window()).adjusted(4, 4, -4, -4)
    label = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-8, -3, 8, 3)
    label.moveTopLeft(beside.bottomRight() + QPointF(12, 12))
    label.moveRight(max(min(label.right(), screen.right()), screen.left() + label.width()))
    label.moveBottom(max(min(label.bottom(), screen.bottom()), screen.top() + label.height()))
    painter.setPen(QPen(theme.paper, 1))
    painter.setBrush(theme.ink)
    painter.drawRoundedRect(label, 5, 5)
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)


def paint_mask(painter: QPainter, view: Viewport, mask: Mask, theme: Theme) -> None:
    screen = QRectF(view.viewport().rect())
    box = Box.between(view.cell_at(screen.topLeft()), view.cell_at(screen.bottomRight()))
    rows, columns = box.slices
    pixels = np.where(mask[rows, columns], np.uint32(_faded(theme.accent, 0.3).rgba()), np.uint32(0))
    if pixels.size:
        height, width = pixels.shape
        image = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_ARGB32)
        painter.drawImage(view.rect_of(Box(rows.start, columns.start, height, width)), image)


def paint_rulers(painter: QPainter, view: Viewport, board: Box, lit: Cell | None, theme: Theme) -> None:
    """They hug the board, and stay at the edge of the screen when it scrolls under them."""
    screen, size = QRectF(view.viewport().rect()), view.cell_size
    top = max(view.origin.y() - _RULER_GAP - _RULER_HEIGHT, 0)
    left = max(view.origin.x() - _RULER_GAP - _RULER_WIDTH, 0)
    painter.fillRect(QRectF(0, top, screen.width(), _RULER_HEIGHT), theme.backdrop)
    painter.fillRect(QRectF(left, 0, _RULER_WIDTH, screen.height()), theme.backdrop)
    font = view.font()
    font.setPixelSize(11)
    painter.setFont(font)
    first = view.cell_at(QPointF(left + _RULER_WIDTH + size / 2 - 1, top + _RULER_HEIGHT + size / 2 - 1))
    last = view.cell_at(screen.bottomRight())
    room = 7 * len(str(max(board.rows, board.columns))) + 8
    for index in _labelled(
        first.column, min(last.column, board.columns - 1), room / size, lit and lit.column
    ):
        painter.setPen(theme.accent if lit and index == lit.column else theme.muted)
        rect = QRectF(view.origin.x() + (index + 0.5) * size - 20, top, 40, _RULER_HEIGHT)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(index + 1))
    for index in _labelled(first.row, min(last.row, board.rows - 1), room / size, lit and lit.row):
        painter.setPen(theme.accent if lit and index == lit.row else theme.muted)
        rect = QRectF(left, view.origin.y() + (index + 0.5) * size - 10, _RULER_WIDTH - 3, 20)
        painter.drawText(rect, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, str(index + 1))


def _labelled(first: int, last: int, cells_per_label: float, lit: int | None) -> list[int]:
    """Round numbers that do not crowd each other, and the lit one in place of its neighbours."""
    first = max(first, 0)
    wanted = cells_per_label if cells_per_label <= 1 else 1.5 * cells_per_label
    every = next(step for power in count() for digit in (1, 2, 5) if (step := digit * 10**power) >= wanted)
    indexes = range(math.ceil((first + 1) / every) * every - 1, last + 1, every)
    if lit is None or not first <= lit <= last:
        return list(indexes)
    return [lit, *(index for index in indexes if abs(index - lit) >= cells_per_label)]


def _faded(colour: QColor, alpha: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(alpha)
    return faded
