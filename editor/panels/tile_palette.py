"""A button for each kind of tile, and a list of what more there is to choose about the one in hand."""

from functools import partial
from typing import override

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QSizePolicy, QToolButton, QWidget

from editor.canvas.paintbox import TYPED, Paintbox
from editor.document.document import Document
from editor.painting.theme import theme_for
from editor.painting.tiles import tile_icon
from solver.model.puzzle import DOORS, KEYS, START, letter_of
from solver.model.tiles import KINDS, Kind
from solver.support.language import tr

_COLUMNS = 4


class TilePalette(QWidget):
    chosen = Signal()

    def __init__(self, document: Document, paintbox: Paintbox) -> None:
        super().__init__()
        self._document, self._paintbox = document, paintbox
        self._shown: object = None
        self._targets: bool | None = None
        self.buttons = QButtonGroup(self)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 4, 8, 4)
        self._grid.setSpacing(2)
        for index, kind in enumerate(KINDS):
            button = QToolButton(self)
            button.setCheckable(True)
            button.setAutoRaise(True)
            button.setIconSize(QSize(28, 28))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(paintbox.choose_kind, kind))
            self.buttons.addButton(button, index)
            self._grid.setColumnStretch(index % _COLUMNS, 1)
        self.letter = QComboBox()
        self.letter.setMaxVisibleItems(13)
        self.letter.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.letter.activated.connect(self._choose_option)
        self._grid.addWidget(self.letter, *divmod(len(KINDS), _COLUMNS))
        paintbox.changed.connect(self._refresh)
        self._refresh()

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._shown = None
            self._refresh()

    def _choose_option(self, index: int) -> None:
        if self._paintbox.kind.lettered:
            self._paintbox.choose_tile(self._paintbox.kind.tiles[index])
        else:
            self._paintbox.choose_adding(bool(index))
        self.chosen.emit()

    def _refresh(self) -> None:
        paintbox = self._paintbox
        offered, targets = [paintbox.offer(kind) for kind in KINDS], paintbox.has_targets
        several = self._document.puzzle.goal.most_walkers > 1
        shown = (offered, targets, several, paintbox.kind, paintbox.adds_start)
        if shown == self._shown:
            return
        self._shown = shown
        if targets != self._targets:
            self._lay_out(targets)
        for button, tile in zip(self.buttons.buttons(), offered, strict=True):
            button.setIcon(tile_icon(tile, theme_for(self.palette(), targets=targets)))
        in_hand = self.buttons.buttons()[KINDS.index(paintbox.kind)]
        in_hand.setChecked(True)
        self.setFocusProxy(in_hand)
        if paintbox.kind.lettered:
            letters, index = (
                list(map(letter_of, paintbox.kind.tiles)),
                paintbox.kind.tiles.index(paintbox.tile),
            )
            self._list(letters, index, tr("The letter of the next key, door or jewel"))
        elif paintbox.tile == START and several:
            purpose = tr("Move the nearest start, or add one. Each start has a walker, up to four.")
            self._list([tr("Move"), tr("Add")], paintbox.adds_start, purpose)
        else:
            self.letter.hide()

    def _lay_out(self, targets: bool) -> None:
        self._targets, place = targets, 0
        for button, kind in zip(self.buttons.buttons(), KINDS, strict=True):
            button.setText(tr("Target") if targets and kind.tiles == KEYS else kind.title())
            button.setToolTip(tr("{tile} (type {keys} on the board)", tile=button.text(), keys=_keys(kind)))
            button.setHidden(targets and kind.tiles == DOORS)
            self._grid.removeWidget(button)
            if not button.isHidden():
                self._grid.addWidget(button, *divmod(place, _COLUMNS))
                place += 1

    def _list(self, options: list[str], current: int, purpose: str) -> None:
        if options[0] != self.letter.itemText(0):
            self.letter.clear()
            self.letter.addItems(options)
        self.letter.setCurrentIndex(current)
        self.letter.setToolTip(purpose)
        self.letter.setAccessibleName(purpose)
        self.letter.show()


def _keys(kind: Kind) -> str:
    letters = f"{letter_of(kind.tiles[0])}–{letter_of(kind.tiles[-1])}"
    return next((key for key, tile in TYPED.items() if tile in kind.tiles), letters)
