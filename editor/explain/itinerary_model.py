"""An itinerary as a table, whose lines are made only as they scroll into view."""

from enum import IntEnum
from typing import override

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QApplication

from editor.painting.theme import theme_for
from editor.painting.tiles import tile_icon
from solver.support.language import tr
from solver.walking.itinerary import Itinerary

type Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
_ROLES = Role.DisplayRole, Role.DecorationRole, Role.ForegroundRole, Role.ToolTipRole


class Column(IntEnum):
    PICKUP = 0
    WHAT = 1
    WALKER = 2
    STEP = 3
    SCORE = 4
    STEPS_LEFT = 5


class ItineraryModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.itinerary: Itinerary | None = None

    def set_itinerary(self, itinerary: Itinerary | None) -> None:
        self.beginResetModel()
        self.itinerary = itinerary
        self.endResetModel()

    @override
    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.itinerary) if self.itinerary and not parent.isValid() else 0

    @override
    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.DisplayRole:
            return ("#", tr("Place"), tr("Walker"), tr("Step"), tr("Score"), tr("To spare"))[section]
        return _alignment(section) if role == Role.TextAlignmentRole else None

    @override
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.TextAlignmentRole:
            return _alignment(index.column())
        if not self.itinerary or role not in _ROLES:
            return None
        line, column = self.itinerary[index.row()], index.column()
        theme = theme_for(QApplication.palette(), self.itinerary.targets)
        if role == Role.DecorationRole:
            return tile_icon(line.tile, theme) if column == Column.WHAT else None
        if role == Role.ForegroundRole:
            return theme.walkers[line.walker] if column == Column.WALKER else None
        if role == Role.ToolTipRole and column == Column.WHAT:
            return tr("Row {row}, column {column}", row=line.cell.row + 1, column=line.cell.column + 1)
        return str(
            (line.pickup or "", line.text, line.walker + 1, line.step, line.score, line.steps_left)[column]
        )


def _alignment(column: int) -> int:
    side = Qt.AlignmentFlag.AlignLeft if column == Column.WHAT else Qt.AlignmentFlag.AlignRight
    return int(side | Qt.AlignmentFlag.AlignVCenter)
