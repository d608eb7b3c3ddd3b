"""Zoom and pan: where a board of some size lies in a scrolling window."""

import math
from typing import override

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, QSizeF, Qt, Signal
from PySide6.QtGui import QNativeGestureEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from solver.model.puzzle import Cell
from solver.model.shapes import Box

SMALLEST_CELL, LARGEST_CELL, LARGEST_FITTED_CELL = 0.25, 320.0, 240.0
ZOOM_STEP = 1.25
RULER_ROOM, EDGE_ROOM = 48, 20
_ALWAYS_SHOWN = 60
_CELLS_AHEAD = 3


class Viewport(QAbstractScrollArea):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cell_size = 32.0
        self.origin = QPointF()
        """The board's top left corner, in the viewport."""
        self.fitted = True
        """Until the person zooms or pans, the board follows the window's size."""
        self._board = Box(0, 0, 1, 1)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def rect_of(self, box: Box) -> QRectF:
        corner = self.origin + QPointF(box.left, box.top) * self.cell_size
        return QRectF(corner, QSizeF(box.columns, box.rows) * self.cell_size)

    def cell_at(self, point: QPointF) -> Cell:
        """It may lie off the board."""
        offset = point - self.origin
        return Cell(math.floor(offset.y() / self.cell_size), math.floor(offset.x() / self.cell_size))

    def set_board(self, board: Box) -> None:
        if board != self._board:
            self._board = board
            self.settle()

    def fit(self) -> None:
        room = QSizeF(self.maximumViewportSize()) - QSizeF(1, 1) * (RULER_ROOM + EDGE_ROOM)
        size = min(room.width() / self._board.columns, room.height() / self._board.rows, LARGEST_FITTED_CELL)
        self.cell_size = _crisp(max(size, SMALLEST_CELL))
        spare = (room - self.rect_of(self._board).size()) * 0.5
        self._move_to(QPointF(RULER_ROOM + spare.width(), RULER_ROOM + spare.height()), fitted=True)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.viewport().rect()).center() if about is None else about
        size = min(max(self.cell_size * factor, SMALLEST_CELL), LARGEST_CELL)
        origin = about - (about - self.origin) * (size / self.cell_size)
        self.cell_size = size
        self._move_to(origin)

    def pan(self, by: QPointF) -> None:
        self._move_to(self.origin + by)

    def reveal(self, cell: Cell) -> None:
        view = self.viewport().rect()
        ahead = min(_CELLS_AHEAD * self.cell_size, min(view.width(), view.height()) / 8)
        rect = self.rect_of(Box.between(cell, cell)).adjusted(-ahead, -ahead, ahead, ahead)
        rect &= self.rect_of(self._board)
        right = max(RULER_ROOM - rect.left(), 0) + min(view.width() - EDGE_ROOM - rect.right(), 0)
        down = max(RULER_ROOM - rect.top(), 0) + min(view.height() - EDGE_ROOM - rect.bottom(), 0)
        if not self.fitted and (right or down):
            self.pan(QPointF(right, down))

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
            return
        by = QPointF(event.angleDelta()) * 0.5 if event.pixelDelta().isNull() else QPointF(event.pixelDelta())
        sideways = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not by.x()
        self.pan(by.transposed() if sideways else by)

    @override
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.settle()

    @override
    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._move_to(-QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value()))

    def settle(self) -> None:
        if self.fitted:
            self.fit()
        else:
            self._move_to(self.origin)

    def _move_to(self, origin: QPointF, fitted: bool = False) -> None:
        board, view = self.rect_of(self._board), self.viewport().rect()
        place = []
        for bar, wanted, length, room in (
            (self.horizontalScrollBar(), origin.x(), board.width(), view.width()),
            (self.verticalScrollBar(), origin.y(), board.height(), view.height()),
        ):
            shown = min(_ALWAYS_SHOWN, length)
            at = round(min(max(wanted, RULER_ROOM + shown - length), room - shown))
            place.append(at)
            whole = fitted or (at >= 0 and at + length <= room)
            first, last = (-at, -at) if whole else (-RULER_ROOM, math.ceil(length) + EDGE_ROOM - room)
            bar.setPageStep(room)
            bar.setSingleStep(24)
            with QSignalBlocker(bar):
                bar.setRange(min(first, -at), max(last, -at))
                bar.setValue(-at)
            bar.rangeChanged.emit(bar.minimum(), bar.maximum())  # the area shows or hides the bar on this
        self.origin, self.fitted = QPointF(*place), fitted
        self.viewport().update()
        self.moved.emit()


def _crisp(size: float) -> float:
    """Whole pixels, where that costs little room."""
    return float(math.floor(size)) if size >= 8 else size
