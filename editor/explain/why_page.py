"""The Why tab: the explanation, sentence by sentence as it is found, and its marks on the board."""

from dataclasses import replace
from functools import partial
from typing import override

from PySide6.QtCore import QEvent, QSize, Qt, Signal, Slot
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from editor.explain.key_graph import KeyGraphView
from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.stair_chart import StairChart
from editor.painting.marks import with_explanation, with_outcome, with_route
from editor.painting.scene import Scene
from editor.painting.theme import theme_for
from editor.painting.tiles import tile_icon
from editor.toolkit.worker import Worker
from solver.analysis.explanation import Explanation
from solver.analysis.parts import parts
from solver.analysis.remarks import Remark, about_graph, about_stairs
from solver.analysis.stairs import Staircase
from solver.analysis.unlocking import KeyGraph
from solver.model.outcome import Solved
from solver.model.puzzle import KEYS, Cell, Tile, door_of
from solver.support.language import tr
from solver.support.watch import Watch


class WhyPage(Page):
    limit_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._result: Result | None = None
        self._scene: Scene | None = None
        self._remarks: dict[int, Remark] = {}
        """By row of the list."""
        self.graph: KeyGraphView | None = None
        self._better_limit = 0
        self._stopped = False
        self.worker = Worker(self)
        self._route_worker = Worker(self)

        self.reason = paragraph(bold=True)
        self.details = paragraph()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Doors, keys and jewels"))
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setIconSize(QSize(22, 22))
        self.list.setSpacing(2)
        self.list.setMinimumHeight(2 * self.fontMetrics().height())  # it gives way before the chart does
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemSelectionChanged.connect(self._show_scene)
        self.chart = StairChart()
        self.chart_note = paragraph()
        self.raiser = button("", lambda: self.limit_requested.emit(self._better_limit))
        self.status = paragraph()
        self.status.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.canceller = button(tr("Cancel"), self.stop)
        self.resumer = button(tr("Start again"), self.resume)

        self.column.addWidget(self.reason)
        self.column.addWidget(self.details)
        self.column.addWidget(self.list, 1)
        for widget in (self.chart, self.chart_note, self.raiser):
            self.column.addWidget(widget)
        self.column.setStretchFactor(self.chart, 1)
        self.column.addStretch()
        self.add_row(self.status, self.canceller, self.resumer)
        self.leave()

    @override
    def show_result(self, result: Result) -> None:
        self.leave()
        self._result = result
        if result.outcome is None:
            self.reason.setText(draft_notice(result.puzzle) or tr("There is no answer yet."))
        else:
            self.worker.start(partial(self._analyse, result), lambda _: self._show_status())
            self._show_status()

    def resume(self) -> None:
        if self._stopped and self._result:
            self.show_result(self._result)

    @override
    def stop(self) -> bool:
        if self.worker.busy:
            self.worker.cancel()
            self._stopped = True
            self._show_status()
            return True
        chosen = bool(self.list.selectedItems())
        self.list.clearSelection()
        return chosen

    @override
    def leave(self) -> None:
        self.worker.cancel()
        self._route_worker.cancel()
        scene, self._scene, self._stopped = self._scene, None, False
        self.list.clear()
        self._remarks.clear()
        self.graph = None
        self.reason.clear()
        for widget in (self.details, self.list, self.chart, self.chart_note, self.raiser):
            widget.hide()
        self._show_status()
        if scene:
            self.scene_changed.emit(None)

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            for row in self._remarks:
                self._set_icon(row)

    def _analyse(self, result: Result, watch: Watch) -> None:
        """Runs in the worker, and posts each part as it is found."""
        puzzle, format, outcome = result.puzzle, result.format, result.outcome
        assert outcome
        post, staircase = partial(self.worker.post, watch), None
        for part in parts(puzzle, format, outcome, watch):
            match part:
                case Explanation():
                    post(partial(self._show_reason, part))
                    scene = (
                        Scene(puzzle, result.lanes) if result.lanes else with_outcome(Scene(puzzle), outcome)
                    )
                    post(partial(self._set_scene, with_explanation(scene, part)))
                case KeyGraph():
                    post(partial(self._add_graph, part, "\n".join(about_graph(part))))
                case Remark():
                    post(partial(self._add_remark, part))
                case Staircase():
                    post(partial(self.chart.plot, staircase := part, format, puzzle.max_steps))
        if staircase:
            post(partial(self._conclude_chart, result, staircase))

    def _show_reason(self, found: Explanation) -> None:
        self.reason.setText(found.text)
        details = list(found.details)
        if found.obstacle:
            details.append(tr("The shaded cells can be reached."))
        if isinstance(found.shortest, Solved):
            details.append(tr("The ring marks where the steps run out."))
            self._offer_limit(found.shortest.steps, beneath=self.details)
        self.details.setText(" ".join(details))
        self.details.setVisible(bool(details))

    def _conclude_chart(self, result: Result, staircase: Staircase) -> None:
        self.chart_note.setText(" ".join(about_stairs(result.puzzle, result.format, staircase)))
        self.chart_note.setVisible(bool(self.chart_note.text()))
        if self.raiser.isHidden() and (above := staircase.next_above(result.puzzle.max_steps)):
            self._offer_limit(above.first, beneath=self.chart_note)

    def _offer_limit(self, max_steps: int, beneath: QWidget) -> None:
        assert self._result
        self._better_limit = max_steps
        name, number = self._result.format.limit_letter, self._result.format.limit_number(max_steps)
        self.raiser.setText(
            tr("Raise the limit to {name} = {number}", name=name, number=number)
            if name
            else tr("Raise the limit to {number}", number=max_steps)
        )
        self.column.removeWidget(self.raiser)
        self.column.insertWidget(self.column.indexOf(beneath) + 1, self.raiser)
        self.raiser.show()

    def _add_graph(self, graph: KeyGraph, words: str) -> None:
        """It heads the list, so that a tall one scrolls with the sentences."""
        self.graph, item = KeyGraphView(), QListWidgetItem(self.list)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.graph.height_needed.connect(self._fit_graph)
        self.graph.tile_chosen.connect(self._choose_tile)
        self.list.setItemWidget(item, self.graph)
        self.list.show()
        self.graph.plot(graph, words)

    @Slot(int)
    def _fit_graph(self, height: int) -> None:
        self.list.item(0).setSizeHint(QSize(1, height))

    @Slot(int)
    def _choose_tile(self, tile: Tile) -> None:
        self.list.clearSelection()
        if self._scene:
            self._point_at(self._scene, (tile, door_of(tile)) if tile in KEYS else (tile,))

    def _add_remark(self, remark: Remark) -> None:
        self._remarks[self.list.count()] = remark
        self.list.addItem(remark.text)
        self._set_icon(self.list.count() - 1)
        self.list.show()
        if remark.least_limit is not None:
            self._offer_limit(remark.least_limit, beneath=self.details)
        if self._scene and remark.missed:
            self._set_scene(replace(self._scene, lit_tiles=self._scene.lit_tiles | {remark.missed}))

    def _set_icon(self, row: int) -> None:
        if self._result and (tiles := self._remarks[row].tiles):
            theme = theme_for(self.palette(), targets=self._result.format.has_targets)
            self.list.item(row).setIcon(tile_icon(tiles[0], theme))

    def _set_scene(self, scene: Scene) -> None:
        self._scene = scene
        if not self.list.selectedItems():
            self._show_scene()

    @Slot()
    def _show_scene(self) -> None:
        """The marks of the chosen sentence, or else of them all."""
        self._route_worker.cancel()
        if not self._scene:
            return
        if not (chosen := self.list.selectedItems()):
            self.scene_changed.emit(self._scene)
            return
        remark = self._remarks[self.list.row(chosen[0])]
        scene = self._point_at(replace(self._scene, caption=remark.text), remark.tiles)
        if route := remark.route:
            self._route_worker.start(lambda _: with_route(scene, route), self.scene_changed.emit)

    def _point_at(self, scene: Scene, tiles: tuple[Tile, ...]) -> Scene:
        """Lights the tiles, and brings the first of them into view."""
        scene = replace(scene, lit_tiles=frozenset(tiles))
        self.scene_changed.emit(scene)
        if tiles:
            self.cell_focused.emit(Cell(*divmod(scene.puzzle.tiles.index(tiles[0]), scene.puzzle.columns)))
        return scene

    def _show_status(self) -> None:
        self.status.setText(tr("Stopped.") if self._stopped else tr("Working…"))
        self.status.setVisible(self.worker.busy or self._stopped)
        self.canceller.setVisible(self.worker.busy)
        self.resumer.setVisible(self._stopped)
