"""The values of the jewels on the board, and any that the file lists for a jewel that stands nowhere."""

from typing import Any, override

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QFrame,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.document.document import Document
from editor.painting.theme import theme_for
from editor.painting.tiles import tile_icon
from editor.toolkit.number_box import NumberBox
from editor.toolkit.timers import AfterRelease
from solver.model import edits
from solver.model.puzzle import JEWELS, Tile
from solver.model.tiles import tile_name
from solver.support.language import tr

type Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_FEWEST_ROWS = 2
_ROOT = QModelIndex()


class JewelTable(QTableView):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setAccessibleName(tr("Jewel values"))
        self.setModel(_Values(document, self))
        self.setItemDelegate(_ValueEditor(self))
        self.setEditTriggers(self.EditTrigger.AllEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(self.horizontalHeader().ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setSectionResizeMode(0, self.horizontalHeader().ResizeMode.ResizeToContents)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._room_for = 0
        self.model().modelReset.connect(AfterRelease(self, self._fit).request)
        document.case_shown.connect(self.reset)  # an open editor would write into the next case
        self._fit()

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and _is_digit(event):
            event.accept()  # here it is a value, not a tool
            return True
        return super().event(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        opens = _is_digit(event) or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not opens or self.state() == self.State.EditingState:
            super().keyPressEvent(event)
            return
        value = self.model().index(max(self.currentIndex().row(), 0), 1)
        self.setCurrentIndex(value)
        if self.state() != self.State.EditingState:
            self.edit(value)
        if _is_digit(event) and (editor := self.indexWidget(value)):
            QApplication.sendEvent(editor, event)

    @override
    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        entered, row = hint == hint.SubmitModelCache, self.currentIndex().row()
        super().closeEditor(editor, hint)
        if entered and 0 <= row < self.model().rowCount() - 1:
            self.setCurrentIndex(self.model().index(row + 1, 1))

    @override
    def sizeHint(self) -> QSize:
        return self._size_of(self._room_for)

    @override
    def minimumSizeHint(self) -> QSize:
        return self._size_of(min(self._room_for, _FEWEST_ROWS))

    def _size_of(self, rows: int) -> QSize:
        return QSize(120, rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth())

    def _fit(self) -> None:
        self._room_for = self.model().rowCount()
        self.setHidden(not self._room_for)
        self.updateGeometry()


class _Values(QAbstractTableModel):
    def __init__(self, document: Document, view: QWidget) -> None:
        super().__init__(view)
        self._document, self._view = document, view
        self._jewels: list[Tile] = []
        self._values: tuple[int, ...] = ()
        self._spare: dict[Tile, int] = {}
        document.changed.connect(self._follow)
        self._follow()

    @override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._jewels)

    @override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2

    @override
    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = Qt.ItemFlag.ItemIsEditable if index.column() else Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | editable

    @override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        jewel = self._jewels[index.row()]
        if index.column() == 0:
            if role == Role.DecorationRole:
                return tile_icon(jewel, theme_for(self._view.palette()))
            name = tile_name(jewel)
            name = tr("{jewel} (not placed)", jewel=name) if jewel in self._spare else name
            return name if role == Role.DisplayRole else None
        value = self._values[JEWELS.index(jewel)]
        shown: dict[int, object] = {
            Role.DisplayRole: str(value),
            Role.EditRole: float(value),
            Role.ToolTipRole: tr("Click to change the value"),
            Role.TextAlignmentRole: Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
        }
        return shown.get(role)

    @override
    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        puzzle = edits.with_value(self._document.puzzle, self._jewels[index.row()], int(value))
        self._document.edit(tr("Jewel value"), puzzle)
        return True

    def _follow(self) -> None:
        puzzle = self._document.puzzle
        spare = edits.spare_values(puzzle)
        jewels = sorted([*puzzle.present(JEWELS[: len(puzzle.values)]), *spare])
        if (jewels, spare.keys()) != (self._jewels, self._spare.keys()):
            self.beginResetModel()
            self._jewels, self._values, self._spare = jewels, puzzle.values, spare
            self.endResetModel()
        elif jewels and puzzle.values != self._values:
            self._values = puzzle.values
            self.dataChanged.emit(self.index(0, 1), self.index(len(jewels) - 1, 1))


class _ValueEditor(QStyledItemDelegate):
    @override
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return NumberBox(parent)


def _is_digit(event: QEvent) -> bool:
    command = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    return isinstance(event, QKeyEvent) and event.text().isdigit() and not event.modifiers() & command
