"""The panel itself: four tabs, of which only the one on show does any work."""

from typing import override

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from editor.explain.layers_view import LayersView
from editor.explain.page import Page, Result
from editor.explain.play_page import PlayPage
from editor.explain.route_page import RoutePage
from editor.explain.search_page import SearchPage
from editor.explain.timeline import Timeline
from editor.explain.why_page import WhyPage
from editor.painting.lanes import Lanes
from solver.formats import Format
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import Puzzle
from solver.support.language import tr


class Insight(QTabWidget):
    scene_changed = Signal(object)
    """A Scene to show in place of the plain one, or None."""
    cell_focused = Signal(object)
    limit_requested = Signal(object)
    playing_changed = Signal(bool)
    layers_shown = Signal(bool)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._result: Result | None = None
        self._active: Page | None = None
        # The window places these two: under the board, and in its stead.
        self.timeline = Timeline(self)
        self.layers = LayersView(self)
        self.layers.hide()

        self.route = RoutePage(self.timeline)
        self.why = WhyPage()
        self.play = PlayPage(self.timeline)
        self.search = SearchPage(self.timeline, self.layers)
        titles = {
            self.route: tr("Route"),
            self.why: tr("Why"),
            self.play: tr("Play"),
            self.search: tr("Search"),
        }
        for page, title in titles.items():
            self.addTab(page, title)
            page.scene_changed.connect(self.scene_changed)
            page.cell_focused.connect(self.cell_focused)
        self.setDocumentMode(True)
        self.tabBar().setExpanding(True)
        self.setAccessibleName(tr("Understand the answer"))

        self.route.copy_requested.connect(self.copy_moves)
        self.why.limit_requested.connect(self.limit_requested)
        self.play.playing_changed.connect(self.playing_changed)
        self.search.layers_shown.connect(self.layers_shown)
        self.timeline.close_requested.connect(self.stop)
        self.currentChanged.connect(self._follow_tab)

    def show_result(
        self, puzzle: Puzzle, format: Format, outcome: Outcome | None, lanes: Lanes | None
    ) -> None:
        result = Result(puzzle, format, outcome, lanes if outcome else None)
        if result != self._result:
            self._result = result
            if self._active:
                self._active.show_result(result)

    def open_route(self) -> None:
        self._open(self.route).table.setFocus()

    def open_why(self) -> None:
        self._open(self.why).resume()
        self.setFocus()  # from here, Tab leads to its button and its list

    def start_replay(self) -> None:
        self._open(self.route).start_replay()

    def start_play(self) -> None:
        self._open(self.play).start()

    def paste_moves(self, text: str) -> None:
        self._open(self.play).paste(text)

    def open_search(self) -> None:
        self._open(self.search).start()

    @Slot()
    def copy_moves(self) -> None:
        if self._result and isinstance(self._result.outcome, Solved):
            QApplication.clipboard().setText(self._result.outcome.moves)

    def handle_key(self, event: QKeyEvent) -> bool:
        """A key pressed on the board during play; says whether it was used."""
        return self.play.handle_key(event)

    @Slot()
    def stop(self) -> bool:
        """End the replay, play, search or analysis; says whether there was one."""
        return self._active is not None and self._active.stop()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_tab()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # a game outlasts minimising the window
            self._activate(None)

    def _open[AnyPage: Page](self, page: AnyPage) -> AnyPage:
        self.setCurrentWidget(page)
        self._activate(page)
        return page

    @Slot()
    def _follow_tab(self) -> None:
        page = self.currentWidget()
        self._activate(page if self.isVisible() and isinstance(page, Page) else None)

    def _activate(self, page: Page | None) -> None:
        if page is self._active:
            return
        left, self._active = self._active, page
        if left:
            left.leave()
        if page and self._result:
            page.show_result(self._result)
