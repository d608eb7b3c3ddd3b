"""The board on screen: paints a scene with its guides, and hands input on in cells."""

from dataclasses import replace
from typing import override

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QToolTip

from editor.canvas import guides
from editor.canvas.editing import Editing
from editor.canvas.gestures import EdgePull, Moving, Placing, stamp_box
from editor.canvas.tools import TOOLS, Mode
from editor.canvas.value_box import ValueBox
from editor.canvas.viewport import Viewport
from editor.painting.board import paint_scene
from editor.painting.scene import Scene, Tone
from editor.painting.sheet import saved
from editor.painting.theme import Theme, theme_for
from editor.painting.tiles import paint_tile
from editor.toolkit.messages import sentence
from editor.toolkit.timers import one_shot
from solver.model import shapes
from solver.model.puzzle import DOORS, FLOOR, JEWELS, KEYS, Cell, Puzzle, Tile
from solver.model.shapes import Box, Mask
from solver.support.language import tr

Button = Qt.MouseButton
Modifier = Qt.KeyboardModifier
Shape = Qt.CursorShape

_FRAME_MS = 16


class BoardView(Viewport):
    pointed = Signal()
    """`pointed_cell` may have changed."""
    clicked = Signal(object)
    """A cell was clicked, and not dragged, while the document is locked."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.scene = Scene(editing.document.puzzle)
        self.value = ValueBox(self, editing.document)
        self._editing = editing
        self._pointer: QPointF | None = None
        self._pressed_at: QPointF | None = None
        self._panning = self._space_held = False
        self._just_drawn = False
        """The pointer is still where it drew, and a stamp's ghost would hide that."""
        self._flooded: tuple[Puzzle, Mask] | None = None
        self._awaiting_answer = one_shot(self, _FRAME_MS, self._refresh)
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        # An input method would swallow the letters, which are tiles here.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        for changed in (editing.changed, editing.paintbox.changed, editing.selection.changed, self.moved):
            changed.connect(self._refresh)
        editing.document.lock_changed.connect(self._refresh)
        editing.value_asked.connect(self.value.open_at)
        editing.refused.connect(self._say)

    @property
    def _locked(self) -> bool:
        return self._editing.document.locked

    @property
    def hovered(self) -> Cell | None:
        cell = None if self._pointer is None else self.cell_at(self._pointer)
        return cell if cell and self.scene.puzzle.holds(cell) else None

    @property
    def pointed_cell(self) -> Cell:
        """Under the pointer, or else under the cursor."""
        return self.hovered or shapes.nearest_cell(self.scene.puzzle, self._editing.selection.cursor)

    def show_scene(self, scene: Scene) -> None:
        # Most answers come within a frame, and a grey route in between would only flicker.
        if scene.tone is not Tone.STALE:
            self._awaiting_answer.stop()
        elif self.scene.tone is not Tone.STALE:
            self._awaiting_answer.start()
        self.scene = scene
        self.set_board(Box.around(scene.puzzle))
        self._refresh()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_for(self.palette(), targets=self._editing.paintbox.has_targets)
        screen = QRectF(self.viewport().rect())
        scene = self.scene
        if self.hovered or (self.hasFocus() and not self._locked):  # or no pointer or cursor would say why
            scene = replace(
                scene, lit_tiles=scene.lit_tiles | _partners(scene.puzzle.tile_at(self.pointed_cell))
            )
        with QPainter(self.viewport()) as painter:
            painter.fillRect(screen, theme.backdrop)
            painter.save()
            painter.translate(self.origin)
            paint_scene(painter, scene, theme, self.cell_size, screen.translated(-self.origin))
            painter.restore()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self._locked:
                self._paint_ghost(painter, theme)
                self._paint_handles(painter, theme)
            guides.paint_rulers(painter, self, Box.around(scene.puzzle), self.pointed_cell, theme)
            if (gesture := self._editing.gesture) and gesture.caption:
                painter.setFont(self.font())
                end = self.rect_of(Box.between(gesture.end, gesture.end))
                guides.paint_caption(painter, gesture.caption, end, theme)

    def _paint_ghost(self, painter: QPainter, theme: Theme) -> None:
        """What a click would put down."""
        cell, editing, paintbox = self.hovered, self._editing, self._editing.paintbox
        if cell is None or editing.gesture or self._panning or self._space_held or self.value.isVisible():
            return
        mode, pattern = paintbox.mode, paintbox.pattern
        rect = self.rect_of(stamp_box(pattern, cell) if pattern else Box.between(cell, cell))
        floods = mode is Mode.FILL and not paintbox.places_one(mode)
        if floods and paintbox.tile != self.scene.puzzle.tile_at(cell):
            guides.paint_mask(painter, self, self._flood(cell), theme)
        painter.setOpacity(0.55)
        if pattern and not self._just_drawn:
            shown = rect & self._board_rect() & QRectF(self.viewport().rect())
            with saved(painter):
                painter.setClipRect(shown)
                painter.translate(rect.topLeft())
                paint_scene(painter, Scene(pattern), theme, self.cell_size, shown.translated(-rect.topLeft()))
        elif mode in TOOLS and not editing.grabs(cell, mode):
            paint_tile(painter, FLOOR if mode is Mode.ERASER else paintbox.tile, rect, theme)
        guides.paint_outline(painter, rect, theme)
        painter.setOpacity(1)

    def _paint_handles(self, painter: QPainter, theme: Theme) -> None:
        selection, gesture = self._editing.selection, self._editing.gesture
        guides.paint_grips(painter, self._board_rect(), theme)
        if box := gesture.box if isinstance(gesture, EdgePull) else selection.box:
            guides.paint_outline(painter, self.rect_of(box), theme, dashed=True)
        if self.hasFocus() and not isinstance(gesture, Moving | Placing):
            guides.paint_outline(
                painter, self.rect_of(Box.between(selection.cursor, selection.cursor)), theme
            )

    def _flood(self, cell: Cell) -> Mask:
        puzzle = self.scene.puzzle
        if not (self._flooded and self._flooded[0] is puzzle and self._flooded[1][cell]):
            self._flooded = puzzle, shapes.flood(puzzle, cell)
        return self._flooded[1]

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        # An edit can close a panel, and the board must not slide from under the drag that did it.
        if not self._editing.gesture:
            self.settle()

    def _board_rect(self) -> QRectF:
        return self.rect_of(Box.around(self.scene.puzzle))

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer, button, editing = event.position(), event.button(), self._editing
        cell, shift = self.cell_at(self._pointer), bool(event.modifiers() & Modifier.ShiftModifier)
        was_typing = self.value.finish()
        if button == Button.MiddleButton or self._space_held:
            self._panning = True
        elif self._locked:
            self._pressed_at = self._pointer
        elif was_typing and not editing.grabs(cell, editing.paintbox.mode):
            pass  # a click beside the box only closes it
        elif editing.abandon():
            pass  # a second button during a drag takes the drag back
        elif button == Button.RightButton:
            editing.press(cell, Mode.ERASER, shift)
        elif button == Button.LeftButton and (edge := guides.grip_at(self._board_rect(), self._pointer)):
            editing.pull_edge(cell, edge)
        elif button == Button.LeftButton:
            picking = event.modifiers() & Modifier.AltModifier
            editing.press(cell, Mode.PICKER if picking else editing.paintbox.mode, shift)
        self._refresh()

    @override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        cell, selecting = self.hovered, self._editing.paintbox.mode is Mode.SELECT and not self._locked
        if selecting and cell and self.scene.puzzle.tile_at(cell) in JEWELS:
            self.value.open_at(cell)
        elif not self.value.isVisible():  # or it would close what its first click opened
            self.mousePressEvent(event)

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self._pointer, event.position()
        pressed_at = self._pressed_at
        if (
            pressed_at is not None
            and (self._pointer - pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            before, self._pressed_at, self._panning = pressed_at, None, True
        if before is not None and self._panning:
            self.pan(self._pointer - before)
        elif before is not None and self.cell_at(before) == self.cell_at(self._pointer):
            self.viewport().setCursor(self._pointer_shape())
        else:
            self._just_drawn = False
            if event.buttons():
                self._editing.move(self.cell_at(self._pointer))
            self._refresh()

    @override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture, pressed_at, self._pressed_at = self._editing.gesture, self._pressed_at, None
        if self._panning:
            self._panning = False
        elif pressed_at is not None:
            if event.button() == Button.LeftButton and self.scene.puzzle.holds(self.cell_at(pressed_at)):
                self.clicked.emit(self.cell_at(pressed_at))
        elif gesture:
            self._just_drawn = True
            self._editing.move(self.cell_at(event.position()))
            if isinstance(gesture, EdgePull) and not self.fitted:  # keep the tiles where they were
                self.pan(self.rect_of(gesture.box).topLeft() - self.origin)
        if not event.buttons():
            self._editing.release()
            self.settle()
        self._refresh()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._locked:
            event.ignore()
        elif event.key() == Qt.Key.Key_Space:
            self._space_held = True
        elif self._editing.press_key(event):
            self._pointer = None  # the keyboard has taken over
            self.reveal(self._editing.selection.cursor)
        else:
            event.ignore()
        self._refresh()

    @override
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False
            self._refresh()

    @override
    def focusInEvent(self, event: QFocusEvent) -> None:
        self._refresh()

    @override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held = self._panning = False
        self._editing.release()
        self._refresh()

    @override
    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._refresh()

    def _say(self, refusal: str) -> None:
        QToolTip.showText(QCursor.pos(), sentence(refusal), self)

    def _refresh(self) -> None:
        self.viewport().setCursor(self._pointer_shape())
        if not self._awaiting_answer.isActive():
            self.viewport().update()
        self.pointed.emit()

    def _pointer_shape(self) -> Shape:
        if self._panning or self._space_held:
            return Shape.ClosedHandCursor if self._panning else Shape.OpenHandCursor
        if self._locked or self._pointer is None:
            return Shape.ArrowCursor
        if edge := guides.grip_at(self._board_rect(), self._pointer):
            return Shape.SizeVerCursor if edge in ("top", "bottom") else Shape.SizeHorCursor
        box, cell = self._editing.selection.box, self.hovered
        if isinstance(self._editing.gesture, Moving):
            return Shape.ClosedHandCursor
        if cell and not self._editing.gesture and self._editing.grabs(cell, self._editing.paintbox.mode):
            return Shape.OpenHandCursor
        if cell and box and box.holds(cell) and self._editing.paintbox.mode is Mode.SELECT:
            return Shape.SizeAllCursor
        return Shape.CrossCursor if cell else Shape.ArrowCursor


def _partners(tile: Tile) -> frozenset[Tile]:
    """A key and its doors, given either."""
    return next((frozenset(pair) for pair in zip(KEYS, DOORS, strict=True) if tile in pair), frozenset())
