"""The tool and the tile in hand."""

from PySide6.QtCore import QObject, Signal

from editor.canvas.tools import TOOLS, Mode
from editor.document.document import Document
from solver.model import edits
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Tile, door_of, letter_of
from solver.support.language import tr

KINDS = (*(range(tile, tile + 1) for tile in (FLOOR, WALL, START, EXIT)), KEYS, DOORS, JEWELS)

_TYPED = {".": FLOOR, "*": WALL, "#": WALL, "@": START, "^": EXIT, "<": EXIT, ">": EXIT}


def kind_of(tile: Tile) -> range:
    return next(kind for kind in KINDS if tile in kind)


def kind_name(kind: range) -> str:
    names = (tr("Floor"), tr("Wall"), tr("Start"), tr("Exit"), tr("Key"), tr("Door"), tr("Jewel"))
    return names[KINDS.index(kind)]


def tile_name(tile: Tile) -> str:
    kind = kind_of(tile)
    return f"{kind_name(kind)} {letter_of(tile)}" if len(kind) > 1 else kind_name(kind)


class Paintbox(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.mode = Mode.BRUSH
        self.tile: Tile = WALL
        self._document = document
        self._drawing_mode = Mode.BRUSH
        self._last_key: Tile | None = None
        document.case_shown.connect(self._start_afresh)

    def choose_mode(self, mode: Mode) -> None:
        self.mode = mode
        if mode in TOOLS and mode is not Mode.ERASER:
            self._drawing_mode = mode
        self.changed.emit()

    def choose_tile(self, tile: Tile) -> None:
        """Also leaves a tool that would not draw it."""
        self.tile = tile
        self.choose_mode(self._drawing_mode)

    def offer(self, kind: range) -> Tile:
        """The tile of this kind that is most likely wanted next."""
        puzzle = self._document.puzzle
        if self.tile in kind:
            return self.tile
        if kind == DOORS:
            key = self._last_key or max(puzzle.present(KEYS), default=KEYS[0])
            return door_of(key)
        return kind[0] if len(kind) == 1 else edits.next_free(puzzle, kind) or kind[-1]

    def placed(self, tile: Tile) -> None:
        """A key or jewel was put down, so move on to the next free letter."""
        if tile in KEYS:
            self._last_key = tile
        for kind in (KEYS, JEWELS):
            if tile in kind and self.tile in kind:
                self.tile = edits.next_free(self._document.puzzle, kind) or tile
        self.changed.emit()

    def typed(self, character: str) -> Tile | None:
        if character == "$":
            return edits.next_free(self._document.puzzle, JEWELS) or JEWELS[-1]
        if len(character) != 1 or not (character.isascii() and character.isalpha()):
            return _TYPED.get(character)
        tile, format = ord(character), self._document.chosen_format
        return JEWELS[DOORS.index(tile)] if tile in DOORS and format and format.capitals_are_jewels else tile

    def _start_afresh(self) -> None:
        self._last_key = None
        self.placed(self.tile if self.tile in JEWELS else FLOOR)
