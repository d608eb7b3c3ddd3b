"""Turns presses, moves and keys, already in cells, into gestures and edits."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from editor.canvas.gestures import Carry, EdgePull, Gesture, Marquee, Moving, Placing, Stamping, Stroke
from editor.canvas.paintbox import Paintbox
from editor.canvas.selection import Selection
from editor.canvas.tools import TOOLS, Mode
from editor.document.document import Document
from solver.model import edits, shapes
from solver.model.puzzle import FLOOR, JEWELS, Cell, Puzzle, Tile
from solver.model.tiles import kind_of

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


class Editing(QObject):
    changed = Signal()
    value_asked = Signal(object)
    """The jewel on this cell is to be given a value."""
    refused = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.selection = Selection(document, self)
        self.paintbox = Paintbox(document, self.selection, self)
        self.gesture: Gesture | None = None
        # A drag builds on the puzzle that it began with, so any other change ends it.
        document.exchanging.connect(self._drop_gesture)
        document.case_shown.connect(self._drop_gesture)
        document.lock_changed.connect(self.abandon)

    def grabs(self, cell: Cell, mode: Mode) -> bool:
        """Whether a drag from here would move what stands on the cell."""
        puzzle = self.document.puzzle
        if not puzzle.holds(cell) or puzzle.tile_at(cell) in edits.GROUND:
            return False
        return mode is Mode.BRUSH or self.paintbox.places_one(mode)

    def press(self, cell: Cell, mode: Mode, from_cursor: bool = False) -> None:
        """With `from_cursor`, the gesture runs from the cursor to `cell`, as Shift+click does."""
        if self.grabs(cell, mode) and not from_cursor:
            self.selection.move_cursor(cell)
            self.gesture = Moving(self.document, cell, partial(self._click_on_item, cell, mode))
        else:
            self._begin(cell, mode, from_cursor)
        self.move(cell)

    def _begin(self, cell: Cell, mode: Mode, from_cursor: bool = False) -> None:
        document, paintbox, box = self.document, self.paintbox, self.selection.box
        start = self.selection.cursor if from_cursor and mode is not Mode.FILL else cell
        if mode in (Mode.PICKER, Mode.FILL) and not document.puzzle.holds(cell):
            return
        if mode is Mode.PICKER:
            paintbox.choose_tile(document.puzzle.tile_at(cell))
        elif paintbox.places_one(mode):
            self.gesture = Placing(document, cell, paintbox)
        elif mode in TOOLS:
            self.gesture = Stroke(document, start, FLOOR if mode is Mode.ERASER else paintbox.tile, mode)
        elif mode is Mode.STAMP and paintbox.pattern:
            try:
                self.gesture = Stamping(document, start, paintbox.pattern)
            except edits.Refused as error:
                self.refused.emit(str(error))
        elif box and box.holds(cell) and not from_cursor:
            self.gesture = Carry(document, cell, self.selection, box)
        else:
            self.gesture = Marquee(document, start, self.selection)

    def _click_on_item(self, cell: Cell, mode: Mode) -> None:
        """It does what the tool does, but a second click never changes the letter just placed."""
        tile, in_hand = self.document.puzzle.tile_at(cell), self.paintbox.tile
        if tile in JEWELS and in_hand != FLOOR:
            self.value_asked.emit(cell)
        elif kind_of(tile) is not kind_of(in_hand) or self.paintbox.letter_chosen:
            self._begin(cell, mode)
            self.release()

    def transform(self, text: str, change: Callable[[Puzzle], Puzzle]) -> None:
        """Flips or turns the stamp's pattern if there is one, or else the selection or the board."""
        if pattern := self.paintbox.pattern:
            self.paintbox.pattern = change(pattern)
            self.changed.emit()
        else:
            self.selection.transform(text, change)

    def pull_edge(self, cell: Cell, edge: str) -> None:
        self.selection.select(None)
        self.gesture = EdgePull(self.document, cell, edge)

    def move(self, cell: Cell) -> None:
        if self.gesture:
            self.gesture.move(cell)
            if not isinstance(self.gesture, Marquee | Carry | EdgePull):
                self.selection.move_cursor(cell)
            self.changed.emit()

    def release(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.finish()
            if isinstance(gesture, Marquee) and self.paintbox.mode is Mode.STAMP:
                self.paintbox.choose_mode(Mode.STAMP)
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
        if not (isinstance(self.gesture, Marquee | Carry) or (self.gesture and self.gesture.caption)):
            self.release()

    def _put(self, tile: Tile) -> None:
        puzzle, box = self.document.puzzle, self.selection.box
        if box and tile in edits.GROUND:
            puzzle = edits.paint(puzzle, tile, shapes.filled(puzzle, box))
        else:
            puzzle = self.paintbox.put(puzzle, tile, self.selection.cursor)
        self.document.edit(self.paintbox.name_of(tile), puzzle)

    def _drop_gesture(self) -> None:
        self.gesture = None


def _is_a_shortcut(event: QKeyEvent) -> bool:
    # Ctrl with Alt is AltGr, which is how many keyboards type @.
    return bool(event.modifiers() & Modifier.ControlModifier) != bool(
        event.modifiers() & Modifier.AltModifier
    )
