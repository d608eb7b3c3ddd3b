"""The itinerary of a route: alone as the Route tab, and with the timeline as the Replay mode."""

from bisect import bisect_right
from dataclasses import replace
from typing import override

from PySide6.QtCore import QEvent, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from editor.explain.itinerary_model import Column, ItineraryModel
from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.timeline import Timeline
from editor.painting.marks import with_outcome
from editor.painting.scene import Scene, Tone
from editor.toolkit.worker import Worker
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import JEWELS
from solver.support.language import tr
from solver.walking.answer import full_answer
from solver.walking.itinerary import Itinerary, Line, inventory, step_caption

WIDEST_COLUMN = 9
"""In digits."""


class RoutePage(Page):
    copy_requested = Signal()

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self._scene: Scene | None = None
        """The whole route, in the tone that says whether it is proved."""
        self._targets = False
        self.worker = Worker(self)
        self.summary = paragraph(bold=True)
        self.model = ItineraryModel(self)
        self.table = self._make_table()
        self.copy = button(tr("Copy moves"), self.copy_requested.emit, tr("Copy the route as U, D, L and R"))
        self.column.addWidget(self.summary)
        self.column.addWidget(self.table, 1)
        self.add_row(self.copy)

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
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setMinimumSectionSize(1)
        table.horizontalHeader().setSectionsClickable(False)
        table.horizontalHeader().setSectionResizeMode(Column.WHAT, QHeaderView.ResizeMode.Stretch)
        table.selectionModel().selectionChanged.connect(self._follow_selection)
        return table

    @override
    def show_result(self, result: Result) -> None:
        self.leave()
        puzzle, outcome = result.puzzle, result.outcome
        self._targets = result.format.has_targets
        self.summary.setText(_summary(result))
        self.copy.setEnabled(isinstance(outcome, Solved))
        self.table.setColumnHidden(Column.WALKER, puzzle.is_draft or len(puzzle.starts) == 1)
        self.table.setColumnHidden(Column.SCORE, not puzzle.present(JEWELS))
        self.table.setColumnHidden(Column.STEPS_LEFT, puzzle.max_steps is None)
        self._list(Scene(puzzle, result.lanes) if isinstance(outcome, Solved) else None)
        if isinstance(outcome, Unfinished):
            self.worker.start(lambda _: with_outcome(Scene(puzzle), outcome), self._list)

    def _list(self, scene: Scene | None) -> None:
        route = scene.lanes.route if scene and scene.lanes else None
        self._scene = scene
        self.model.set_itinerary(Itinerary(route, self._targets) if route else None)
        self.table.setEnabled(route is not None)
        self.table.setColumnHidden(Column.PICKUP, not (route and route.pickups))
        self._fit_table()

    def _fit_table(self) -> None:
        """From the largest number of each column, because measuring every line would take too long."""
        metrics, itinerary = self.fontMetrics(), self.model.itinerary
        self.table.verticalHeader().setDefaultSectionSize(metrics.height() + 8)
        if not itinerary:
            return
        first, last = itinerary[0], itinerary[-1]
        largest = {
            Column.PICKUP: len(itinerary.route.pickups),
            Column.WALKER: 1,
            Column.STEP: last.step,
            Column.SCORE: last.score,
            Column.STEPS_LEFT: first.steps_left,
        }
        for column, number in largest.items():
            width = metrics.horizontalAdvance(str(number)[:WIDEST_COLUMN]) + 12
            self.table.setColumnWidth(
                column, max(width, self.table.horizontalHeader().sectionSizeHint(column))
            )

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_table()

    @override
    def stop(self) -> bool:
        lit = self.table.selectionModel().hasSelection()
        self.table.selectionModel().reset()
        self.table.viewport().update()
        if lit:
            self.scene_changed.emit(None)
        return lit

    @override
    def leave(self) -> None:
        self.worker.cancel()
        self.stop()

    @Slot()
    def _follow_selection(self) -> None:
        rows = self.table.selectionModel().selectedIndexes()
        self._show_line(self.model.itinerary[rows[0].row()] if rows and self.model.itinerary else None)

    def _show_line(self, line: Line | None) -> None:
        if line and self._scene:
            self.scene_changed.emit(replace(self._scene, lit_leg=line.leg, lit_tiles=frozenset({line.tile})))
            self.cell_focused.emit(line.cell)
        else:
            self.scene_changed.emit(None)


class ReplayPage(RoutePage):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        self._entered = self._following = False
        self.inventory = paragraph()
        self.column.insertWidget(1, self.inventory)
        for widget in (self.table, self.copy):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys are the timeline's

    @override
    def show_result(self, result: Result) -> None:
        entered = self._entered
        super().show_result(result)
        if entered:
            self.enter()

    @override
    def _list(self, scene: Scene | None) -> None:
        super()._list(scene)
        self.inventory.clear()
        if self._entered:
            self.enter()

    @override
    def enter(self) -> None:
        self._entered = True
        if self.model.itinerary:
            self._timeline.begin(self.model.itinerary.route.steps, self._show_step)
            self._timeline.play()

    @override
    def leave(self) -> None:
        super().leave()
        if self._entered:
            self._entered = False
            self._timeline.end()
            self.scene_changed.emit(None)

    @override
    def press_key(self, event: QKeyEvent) -> bool:
        return self._timeline.press_key(event)

    @override
    def _show_line(self, line: Line | None) -> None:
        if line and not self._following:
            self._timeline.seek(line.step)

    def _show_step(self, step: int) -> None:
        assert self._scene and self.model.itinerary
        route = self.model.itinerary.route
        walker = route.position_at(step)
        caption = step_caption(route, walker)
        if self._scene.tone is Tone.UNPROVED:
            caption += " · " + tr("Not proved yet")
        self.scene_changed.emit(replace(self._scene, walker=walker, caption=caption))
        self.cell_focused.emit(walker.cell)
        self.inventory.setText("\n".join(inventory(route.puzzle, walker, self._targets)))
        self._following = True
        self.table.selectRow(bisect_right(self.model.itinerary, step, key=lambda line: line.step) - 1)
        self._following = False


def _summary(result: Result) -> str:
    if isinstance(result.outcome, Impossible):
        return tr("There is no route. The Why tab gives the reason.")
    if result.outcome:
        return full_answer(result.puzzle, result.outcome)
    return draft_notice(result.puzzle) or tr("There is no answer yet.")
