"""The tool and the tile in hand."""

from PySide6.QtCore import QObject, Signal

from editor.canvas.selection import Selection
from editor.canvas.tools import TOOLS, Mode
from editor.document.document import Document
from solver.model import edits
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Puzzle, Tile
from solver.model.tiles import KINDS, Kind, kind_of
from solver.walking.itinerary import place_name

TYPED = {".": FLOOR, "*": WALL, "#": WALL, "@": START, "^": EXIT, "<": EXIT, ">": EXIT, "$": JEWELS[0]}


class Paintbox(QObject):
    changed = Signal()

    def __init__(self, document: Document, selection: Selection, parent: QObject) -> None:
        super().__init__(parent)
        self.mode = Mode.BRUSH
        self.kind = kind_of(WALL)
        self.pattern: Puzzle | None = None
        """What the stamp lays down, while that is the tool."""
        self.adds_start = False
        """A start that is placed joins the others, where the goal allows, instead of moving one."""
        self._document, self._selection = document, selection
        self._before_picker = Mode.BRUSH
        self._chosen: Tile | None = None
        self._free: dict[Kind, Tile] = {}
        document.exchanged.connect(self._follow)
        document.case_shown.connect(self._start_afresh)
        self._follow()

    @property
    def tile(self) -> Tile:
        return self.offer(self.kind)

    @property
    def letter_chosen(self) -> bool:
        return self._chosen is not None

    @property
    def has_targets(self) -> bool:
        return self._document.case_format.has_targets

    def offer(self, kind: Kind) -> Tile:
        """The letter that was chosen, or else the one that the board most likely needs next."""
        return self._chosen if self._chosen and self._chosen in kind.tiles else self._free[kind]

    def name_of(self, tile: Tile) -> str:
        return place_name(tile, self.has_targets)

    def places_one(self, mode: Mode) -> bool:
        """Only floor and walls are painted over an area, whatever the tool."""
        return mode in TOOLS and mode is not Mode.ERASER and self.tile not in edits.GROUND

    def choose_mode(self, mode: Mode) -> None:
        """The stamp takes what is selected. With nothing selected, its first drag selects."""
        if mode is Mode.PICKER and self.mode is not mode:
            self._before_picker = self.mode
        self.mode, self.pattern = mode, None
        if mode is Mode.STAMP and self._selection.box:
            self.pattern = self._selection.piece()
            self._selection.select(None)
        self.changed.emit()

    def choose_kind(self, kind: Kind) -> None:
        self._take(kind, None)

    def choose_tile(self, tile: Tile) -> None:
        self._take(kind_of(tile), tile if kind_of(tile).lettered else None)

    def choose_adding(self, adds_start: bool) -> None:
        self.adds_start = adds_start
        self.changed.emit()

    def put(self, puzzle: Puzzle, tile: Tile, cell: Cell) -> Puzzle:
        """A jewel is worth what the format says, if it says."""
        placed, value = edits.place(puzzle, tile, cell, self.adds_start), self._document.format.jewel_value
        return edits.with_value(placed, tile, value) if value and tile in placed.present(JEWELS) else placed

    def placed(self) -> None:
        """A chosen door stays in hand, since doors often repeat. Other letters move on."""
        if self.kind.tiles != DOORS:
            self._chosen = None
            self.changed.emit()

    def typed(self, character: str) -> Tile | None:
        if character in TYPED:
            return self._free[kind_of(TYPED[character])]
        if len(character) != 1 or not (character.isascii() and character.isalpha()):
            return None
        tile, format = ord(character), self._document.chosen_format
        return JEWELS[DOORS.index(tile)] if tile in DOORS and format and format.capitals_are_jewels else tile

    def _take(self, kind: Kind, chosen: Tile | None) -> None:
        """Also leaves a tool that would not draw it."""
        self.kind, self._chosen = kind, chosen
        mode = self._before_picker if self.mode is Mode.PICKER else self.mode
        draws = mode in TOOLS and mode is not Mode.ERASER and self.tile in edits.GROUND
        self.choose_mode(mode if draws else Mode.BRUSH)

    def _follow(self) -> None:
        puzzle = self._document.puzzle
        self._free = {kind: edits.next_free(puzzle, kind.tiles) for kind in KINDS}
        if self.kind.tiles == DOORS and self.has_targets:
            self.kind = kind_of(KEYS[0])
        self.changed.emit()

    def _start_afresh(self) -> None:
        self._chosen, self.adds_start = None, False
        self._follow()
