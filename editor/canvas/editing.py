"""Turns presses, moves and keys, already in cells, into gestures and edits."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from editor.canvas.gestures import Carry, EdgePull, Gesture, Marquee, Stroke
from editor.canvas.paintbox import Paintbox, tile_name
from editor.canvas.selection import Selection
from editor.canvas.tools import Mode
from editor.document.document import Document
from solver.model import edits, shapes
from solver.model.puzzle import START, Cell, Tile

Key = Qt.Key
Modifier = Qt.KeyboardModifier

_FAR = 10_000
_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Up: (-1, 0),
    Key.Key_Down: (1, 0),
    Key.Key_Left: (0, -1),
    Key.Key_Right: (0, 1),
    Key.Key_PageUp: (-10, 0),
    Key.Key_PageDown: (10, 0),
    Key.Key_Home: (0, -_FAR),
    Key.Key_End: (0, _FAR),
}
_TWO_CORNERED = (Mode.LINE, Mode.RECTANGLE, Mode.FILLED_RECTANGLE, Mode.SELECT)


class Editing(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.paintbox = Paintbox(document, self)
        self.selection = Selection(document, self)
        self.gesture: Gesture | None = None
        # A drag builds on the puzzle that it began with, so any other change ends it.
        document.exchanging.connect(self._drop_gesture)
        document.case_shown.connect(self._drop_gesture)
        document.lock_changed.connect(self.abandon)

    def press(self, cell: Cell, mode: Mode, from_cursor: bool = False) -> None:
        """With `from_cursor`, the gesture runs from the cursor to `cell`, as Shift+click does."""
        puzzle, box = self.document.puzzle, self.selection.box
        start = self.selection.cursor if from_cursor and mode is not Mode.FILL else cell
        if mode in (Mode.PICKER, Mode.FILL) and not puzzle.holds(cell):
            return
        if mode is Mode.PICKER:
            self.paintbox.choose_tile(puzzle.tile_at(cell))
        elif mode is not Mode.SELECT:
            self.selection.move_cursor(start)
            self.gesture = Stroke(self.document, start, self.paintbox, mode)
        elif box and box.holds(cell) and not from_cursor:
            self.gesture = Carry(self.document, cell, self.selection, box)
        else:
            self.gesture = Marquee(self.document, start, self.selection)
        self.move(cell)

    def pull_edge(self, cell: Cell, edge: str) -> None:
        self.selection.select(None)
        self.gesture = EdgePull(self.document, cell, edge)

    def move(self, cell: Cell) -> None:
        if self.gesture:
            self.gesture.move(cell)
            if isinstance(self.gesture, Stroke):
                self.selection.move_cursor(cell)
            self.changed.emit()

    def release(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.finish()
            self.changed.emit()

    def abandon(self) -> bool:
        """Says if there was a drag to abandon."""
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.abandon()
            self.changed.emit()
        return gesture is not None

    def press_key(self, event: QKeyEvent) -> bool:
        """Says if the key meant something here."""
        if event.key() in _ARROWS:
            self._arrow(*_ARROWS[event.key()], event.modifiers())
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            self._use_tool()
        elif event.key() in (Key.Key_Delete, Key.Key_Backspace) and not self.gesture:
            self.selection.delete()
        elif (tile := self.paintbox.typed(event.text())) and not _is_a_shortcut(event) and not self.gesture:
            self._put(tile)
        else:
            return False
        return True

    def _arrow(self, down: int, right: int, modifiers: Modifier) -> None:
        row, column = self.gesture.end if self.gesture else self.selection.cursor
        cell = shapes.nearest_cell(self.document.puzzle, Cell(row + down, column + right))
        if self.gesture:
            self.move(cell)
        elif modifiers & Modifier.AltModifier:
            self.selection.nudge(down, right)
        else:
            self.selection.move_cursor(cell, extend=bool(modifiers & Modifier.ShiftModifier))

    def _use_tool(self) -> None:
        """Enter is a click; a tool that needs two corners takes one Enter for each."""
        if self.gesture:
            self.release()
            return
        self.press(self.selection.cursor, self.paintbox.mode)
        if self.paintbox.mode not in _TWO_CORNERED:
            self.release()

    def _put(self, tile: Tile) -> None:
        puzzle, box = self.document.puzzle, self.selection.box
        if box and tile != START:
            puzzle = edits.paint(puzzle, tile, shapes.filled(puzzle, box))
        else:
            puzzle = edits.place(puzzle, tile, self.selection.cursor)
        self.document.edit(tile_name(tile), puzzle)
        self.paintbox.placed(tile)

    def _drop_gesture(self) -> None:
        self.gesture = None


def _is_a_shortcut(event: QKeyEvent) -> bool:
    # Ctrl with Alt is AltGr, which is how many keyboards type @.
    return bool(event.modifiers() & Modifier.ControlModifier) != bool(
        event.modifiers() & Modifier.AltModifier
    )
