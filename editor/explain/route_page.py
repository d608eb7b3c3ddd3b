"""The Route tab: the itinerary of the best route, and its replay."""

from bisect import bisect_right
from typing import override

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QHeaderView, QTableView

from editor.explain.itinerary_model import Column, ItineraryModel
from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.timeline import Timeline
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import JEWELS
from solver.support.language import tr
from solver.walking.answer import full_answer
from solver.walking.itinerary import Itinerary, inventory, step_caption

WIDEST_COLUMN = 72


class RoutePage(Page):
    copy_requested = Signal()

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self._lanes: Lanes | None = None
        self._replaying = False
        self._following = False
        self.summary = paragraph(bold=True)
        self.model = ItineraryModel(self)
        self.table = self._make_table()
        self.replay = button(tr("Replay"), self.start_replay, tr("Watch the walker follow the best route"))
        self.copy = button(tr("Copy moves"), self.copy_requested.emit, tr("Copy the route as U, D, L and R"))
        self.column.addWidget(self.summary)
        self.column.addWidget(self.table, 1)
        self.add_row(self.replay, self.copy)

    def _make_table(self) -> QTableView:
        table = QTableView()
        table.setAccessibleName(tr("Itinerary"))
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setMinimumSectionSize(1)
        table.horizontalHeader().setSectionsClickable(False)
        table.horizontalHeader().setSectionResizeMode(Column.WHAT, QHeaderView.ResizeMode.Stretch)
        table.selectionModel().selectionChanged.connect(self._show_chosen_line)
        return table

    @override
    def show_result(self, result: Result) -> None:
        self.stop()
        self._lanes = result.lanes if isinstance(result.outcome, Solved) else None
        itinerary = Itinerary(self._lanes.route) if self._lanes else None
        self.model.set_itinerary(itinerary)
        self.summary.setText(full_answer(result.puzzle, result.outcome) if itinerary else _absence(result))
        for widget in (self.table, self.replay, self.copy):
            widget.setEnabled(itinerary is not None)
        self.table.setColumnHidden(Column.SCORE, not result.puzzle.present(JEWELS))
        self.table.setColumnHidden(Column.STEPS_LEFT, result.puzzle.max_steps is None)
        self.table.setColumnHidden(Column.PICKUP, not (itinerary and itinerary.route.pickups))
        if itinerary:
            self._fit_columns(itinerary)

    def _fit_columns(self, itinerary: Itinerary) -> None:
        """From the largest number of each, because measuring every line would take too long."""
        first, last = itinerary[0], itinerary[-1]
        largest = {
            Column.PICKUP: last.leg + 1,
            Column.STEP: last.step,
            Column.SCORE: last.score,
            Column.STEPS_LEFT: first.steps_left,
        }
        for column, number in largest.items():
            width = min(WIDEST_COLUMN, self.fontMetrics().horizontalAdvance(str(number)) + 12)
            self.table.setColumnWidth(
                column, max(width, self.table.horizontalHeader().sectionSizeHint(column))
            )

    def start_replay(self) -> None:
        if self._lanes:
            self._replaying = True
            self._timeline.begin(self._lanes.route.steps, self._show_step)
            self._timeline.borrow_focus()

    @override
    def stop(self) -> bool:
        replaying, self._replaying = self._replaying, False
        lit = self.table.selectionModel().hasSelection()
        self.table.selectionModel().reset()
        self.table.viewport().update()
        if replaying:
            self._timeline.end()
        if replaying or lit:
            self.scene_changed.emit(None)
        return replaying or lit

    @Slot()
    def _show_chosen_line(self) -> None:
        if self._following or not (self._lanes and self.model.itinerary):
            return
        rows = self.table.selectionModel().selectedIndexes()
        line = self.model.itinerary[rows[0].row()] if rows else None
        if line and self._replaying:
            self._timeline.seek(line.step)
        elif line:
            puzzle = self._lanes.route.puzzle
            self.scene_changed.emit(
                Scene(puzzle, self._lanes, lit_leg=line.leg, lit_tiles=frozenset({line.tile}))
            )
            self.cell_focused.emit(line.cell)
        elif not self._replaying:
            self.scene_changed.emit(None)

    def _show_step(self, step: int) -> list[str]:
        assert self._lanes and self.model.itinerary
        route = self._lanes.route
        walker = route.position_at(step)
        self.scene_changed.emit(
            Scene(route.puzzle, self._lanes, walker=walker, caption=step_caption(route, walker))
        )
        self.cell_focused.emit(walker.cell)
        self._following = True
        self.table.selectRow(bisect_right(self.model.itinerary, step, key=lambda line: line.step) - 1)
        self._following = False
        return inventory(route.puzzle, walker)


def _absence(result: Result) -> str:
    if isinstance(result.outcome, Impossible):
        return tr("There is no route. The Why tab gives the reason.")
    if isinstance(result.outcome, Unfinished):
        return tr("The search did not finish, so no route is known.")
    return draft_notice(result.puzzle) or tr("There is no answer yet.")
