"""The file's cases, each with a thumbnail, its name and its answer."""

from typing import Any, override

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QDropEvent, QIcon, QKeyEvent, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from editor.document.document import Document
from editor.document.secrecy import Secrecy
from editor.document.solving import Solving
from editor.painting.board import thumbnail
from editor.painting.theme import theme_for
from editor.panels.sample import compare_with_sample
from editor.toolkit.messages import plain_tip
from solver.model.outcome import Unfinished
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.walking.answer import short_answer

type Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Flag = Qt.ItemFlag

_THUMBNAIL = QSize(46, 36)
_ROWS_KEPT = 3
_ROOT = QModelIndex()


class CaseList(QTableView):
    """A one-column table, because a QListView visits every row whenever one of them changes."""

    def __init__(self, document: Document, solving: Solving, secrecy: Secrecy) -> None:
        super().__init__()
        self._document, self._solving = document, solving
        self._following = False
        self.setAccessibleName(tr("Cases"))
        self.setModel(_Cases(document, solving, secrecy, self))
        self.setIconSize(_THUMBNAIL)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setEditTriggers(self.EditTrigger.DoubleClicked)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setDragDropMode(self.DragDropMode.InternalMove)
        self.setDragDropOverwriteMode(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(
            max(_THUMBNAIL.height(), 2 * self.fontMetrics().height()) + 8
        )
        document.exchanging.connect(self._start_following)
        document.exchanged.connect(self._follow)
        document.case_shown.connect(self._follow)
        document.exchanged.connect(self.updateGeometry)
        document.exchanged.connect(self._repaint_exchanged)
        solving.answered.connect(self._repaint_current)
        solving.listed.connect(self.viewport().update)
        secrecy.changed.connect(self.viewport().update)
        self._follow()

    def rename(self) -> None:
        self.edit(self.currentIndex())

    @override
    def minimumSizeHint(self) -> QSize:
        rows = min(len(self._document.cases), _ROWS_KEPT)
        return QSize(120, rows * self.verticalHeader().defaultSectionSize())

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @override
    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._following:
            self._document.show_case(current.row())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        first, last = self.rowAt(0), self.rowAt(self.viewport().height() - 1)
        self._solving.prefer(range(max(first, 0), last + 1 if last >= 0 else len(self._document.cases)))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._document.delete_case()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):  # a table would stay in its row
            self._document.show_case(0 if event.key() == Qt.Key.Key_Home else len(self._document.cases) - 1)
        else:
            super().keyPressEvent(event)

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        gap = self.indexAt(event.position().toPoint() + QPoint(0, self.rowHeight(0) // 2)).row()
        gap = len(self._document.cases) if gap < 0 else gap
        self._document.move_case(gap - (gap > self._document.index))
        event.ignore()  # or the view would go on to remove the row that was dragged
        self.setState(self.State.NoState)

    def _start_following(self) -> None:
        self._following = True

    def _follow(self) -> None:
        self._following = True
        self.setCurrentIndex(self.model().index(self._document.index, 0))
        self._following = False

    def _repaint_exchanged(self, first: int, removed: int, added: int) -> None:
        """An edit must not wait for every row to be painted."""
        self.update(self.model().index(first, 0)) if removed == added == 1 else self.viewport().update()

    def _repaint_current(self) -> None:
        self.update(self.currentIndex())


class _Cases(QAbstractListModel):
    def __init__(self, document: Document, solving: Solving, secrecy: Secrecy, view: QWidget) -> None:
        super().__init__(view)
        self._document, self._solving, self._secrecy, self._view = document, solving, secrecy, view
        self._count = len(document.cases)
        document.exchanged.connect(self._exchanged)

    @override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    @override
    def flags(self, index: Index) -> Qt.ItemFlag:
        row = Flag.ItemIsEnabled | Flag.ItemIsSelectable
        if not self._document.locked:
            row |= Flag.ItemIsDragEnabled | Flag.ItemIsEditable
        return row if index.isValid() else Flag.ItemIsDropEnabled

    @override
    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    @override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DecorationRole:
            picture = self._thumbnail(self._document.cases[index.row()])
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
            return icon
        if role not in (Role.DisplayRole, Role.EditRole, Role.ToolTipRole):
            return None
        puzzle, number = self._document.cases[index.row()], index.row() + 1
        if role != Role.DisplayRole:
            return puzzle.name if role == Role.EditRole else plain_tip(puzzle.name)
        title = f"{number}. {puzzle.name}" if puzzle.name else tr("Case {number}", number=number)
        return f"{title}\n{self._answer(puzzle)}"

    @override
    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self._document.show_case(index.row())
        self._document.rename_case(value)
        return True

    def _answer(self, puzzle: Puzzle) -> str:
        if self._secrecy.hidden:
            return f"{puzzle.rows} × {puzzle.columns}"
        outcome = self._solving.answers.get(puzzle)
        if isinstance(outcome, Unfinished) and self._solving.is_pending(puzzle):
            return tr("Not proved yet")
        answer, comparison = (
            short_answer(puzzle, outcome),
            compare_with_sample(self._document, puzzle, outcome),
        )
        return f"{comparison.mark} {answer}" if comparison else answer

    def _thumbnail(self, puzzle: Puzzle) -> QPixmap:
        targets, ratio = self._document.format.has_targets, self._view.devicePixelRatioF()
        theme = theme_for(self._view.palette(), targets=targets)
        key, picture = f"case {hash(puzzle)} {theme.paper.name()} {targets} {ratio}", QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = QPixmap.fromImage(thumbnail(puzzle, theme, _THUMBNAIL, ratio))
            QPixmapCache.insert(key, picture)
        return picture

    def _exchanged(self, first: int, removed: int, added: int) -> None:
        # Rows hold nothing of their own, so the view need only hear how many there are.
        kept = first + min(removed, added)
        if added > removed:
            self.beginInsertRows(_ROOT, kept, first + added - 1)
            self._count = len(self._document.cases)
            self.endInsertRows()
        elif added < removed:
            self.beginRemoveRows(_ROOT, kept, first + removed - 1)
            self._count = len(self._document.cases)
            self.endRemoveRows()
