"""The seven kinds of tile, and the letter for those that have one."""

from functools import partial
from typing import override

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QSizePolicy, QToolButton, QWidget

from editor.canvas.paintbox import KINDS, Paintbox, kind_name, kind_of
from editor.document.document import Document
from editor.painting.theme import theme_for
from editor.painting.tiles import tile_icon
from solver.model.puzzle import Tile, letter_of
from solver.support.language import tr

_TYPED_AS = (".", "*", "@", "^", "a–z", "A–Z", "$")


class TilePalette(QWidget):
    chosen = Signal()

    def __init__(self, document: Document, paintbox: Paintbox) -> None:
        super().__init__()
        self._paintbox = paintbox
        self._offered: list[Tile] = []
        self._listed: range | None = None
        self.buttons = QButtonGroup(self)
        layout = QGridLayout(self)
        layout.setContentsMargins(8, 4, 8, 4)
        layout.setSpacing(2)
        for index, kind in enumerate(KINDS):
            button = QToolButton()
            button.setCheckable(True)
            button.setAutoRaise(True)
            button.setIconSize(QSize(28, 28))
            button.setText(kind_name(kind))
            button.setToolTip(
                tr("{tile} (type {keys} on the board)", tile=button.text(), keys=_TYPED_AS[index])
            )
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose_kind, kind))
            self.buttons.addButton(button, index)
            layout.addWidget(button, *divmod(index, 4))
            layout.setColumnStretch(index % 4, 1)
        self.letter = QComboBox()
        self.letter.setMaxVisibleItems(13)
        self.letter.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.letter.setAccessibleName(tr("Letter"))
        self.letter.setToolTip(tr("The letter of the next key, door or jewel"))
        self.letter.activated.connect(self._choose_letter)
        layout.addWidget(self.letter, 1, 3)
        paintbox.changed.connect(self._refresh)
        document.exchanged.connect(self._refresh)
        self._refresh()

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._offered = []
            self._refresh()

    def _choose_kind(self, kind: range) -> None:
        self._paintbox.choose_tile(self._paintbox.offer(kind))

    def _choose_letter(self, index: int) -> None:
        self._paintbox.choose_tile(kind_of(self._paintbox.tile)[index])
        self.chosen.emit()

    def _refresh(self) -> None:
        offered = [self._paintbox.offer(kind) for kind in KINDS]
        if offered != self._offered:
            self._offered = offered
            for button, tile in zip(self.buttons.buttons(), offered, strict=True):
                button.setIcon(tile_icon(tile, theme_for(self.palette())))
        kind = kind_of(self._paintbox.tile)
        chosen = self.buttons.buttons()[KINDS.index(kind)]
        chosen.setChecked(True)
        self.setFocusProxy(chosen)
        if kind != self._listed:
            self._listed = kind
            self.letter.clear()
            self.letter.addItems([letter_of(tile) for tile in kind] if len(kind) > 1 else [])
            self.letter.setVisible(len(kind) > 1)
        self.letter.setCurrentIndex(kind.index(self._paintbox.tile))
