"""The window's modes, and the page that each puts beside the board. Only the page on show does any work."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, override

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QTabBar, QVBoxLayout, QWidget

from editor.explain.page import Page, Result, button, paragraph
from editor.explain.timeline import Timeline
from editor.toolkit.fields import guard_fields
from solver.model.outcome import Solved
from solver.support.language import tr

if TYPE_CHECKING:
    from editor.explain.play_page import PlayPage
    from editor.explain.route_page import ReplayPage, RoutePage
    from editor.explain.search_page import SearchPage
    from editor.explain.why_page import WhyPage


class Mode(Enum):
    """Each value is the name of an icon."""

    EDIT = "pencil"
    PLAY = "walk"
    REPLAY = "play"
    SEARCH = "search"


class Tab(Enum):
    ROUTE = 0
    WHY = 1


class Pages(QWidget):
    """Each page is imported and made on first use, so that the window appears sooner."""

    scene_changed = Signal(object)
    cell_focused = Signal(object)
    stage_changed = Signal(object)
    answer_withheld = Signal(bool)
    limit_requested = Signal(object)
    answer_requested = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.mode = Mode.EDIT
        self.active: Page | None = None
        self.timeline = Timeline(self)
        """The window places it under the board."""
        self.tabs = QTabBar()
        self.tabs.addTab(tr("Route"))
        self.tabs.addTab(tr("Why"))
        self.tabs.setDocumentMode(True)
        self.tabs.setAccessibleName(tr("Understand the answer"))
        self.tabs.currentChanged.connect(self._follow)
        self._result: Result | None = None
        self._tabs_open = False
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.tabs)
        self.setFocusProxy(self.tabs)

    @cached_property
    def route(self) -> RoutePage:
        from editor.explain.route_page import RoutePage

        page = self._adopt(RoutePage(self.timeline))
        page.copy_requested.connect(self.copy_moves)
        return page

    @cached_property
    def why(self) -> WhyPage:
        from editor.explain.why_page import WhyPage

        page = self._adopt(WhyPage())
        page.limit_requested.connect(self.limit_requested)
        return page

    @cached_property
    def play(self) -> PlayPage:
        from editor.explain.play_page import PlayPage

        return self._adopt(PlayPage(self.timeline))

    @cached_property
    def replay(self) -> ReplayPage:
        from editor.explain.route_page import ReplayPage

        page = self._adopt(ReplayPage(self.timeline))
        page.copy_requested.connect(self.copy_moves)
        return page

    @cached_property
    def search(self) -> SearchPage:
        from editor.explain.search_page import SearchPage

        return self._adopt(SearchPage(self.timeline))

    @cached_property
    def curtain(self) -> Page:
        return self._adopt(_Curtain(self.answer_requested.emit))

    def show_result(self, result: Result) -> None:
        if result != self._result:
            self._result = result
            if not self._follow() and self.active:
                self.active.show_result(result)

    def enter(self, mode: Mode) -> None:
        """Entering the present mode begins it again."""
        self.mode, self._tabs_open = mode, self._tabs_open and self.mode is Mode.EDIT
        self.tabs.setVisible(mode is Mode.EDIT)
        if not self._follow() and self.active and mode is not Mode.EDIT:
            self.active.enter()

    def set_tabs_open(self, is_open: bool) -> None:
        self._tabs_open = is_open
        self._follow()

    def leave(self) -> None:
        self._result = None
        self._follow()

    def show_tab(self, tab: Tab) -> None:
        self.tabs.setCurrentIndex(tab.value)
        if tab is Tab.WHY and self.active is self.why:
            self.why.resume()
        (self.route.table if tab is Tab.ROUTE and self.active is self.route else self.tabs).setFocus()

    def copy_moves(self) -> None:
        if self._result and isinstance(self._result.outcome, Solved):
            QApplication.clipboard().setText(self._result.outcome.moves)

    def _adopt[AnyPage: Page](self, page: AnyPage) -> AnyPage:
        self._column.addWidget(page, 1)
        page.hide()
        page.scene_changed.connect(self.scene_changed)
        page.cell_focused.connect(self.cell_focused)
        page.stage_changed.connect(self.stage_changed)
        page.answer_withheld.connect(self.answer_withheld)
        guard_fields(page)
        return page

    def _wanted(self) -> Page | None:
        if self._result is None or (self.mode is Mode.EDIT and not self._tabs_open):
            return None
        if self.mode in (Mode.PLAY, Mode.SEARCH):
            return self.play if self.mode is Mode.PLAY else self.search
        if self._result.hidden:
            return self.curtain
        if self.mode is Mode.REPLAY:
            return self.replay
        return self.route if Tab(self.tabs.currentIndex()) is Tab.ROUTE else self.why

    def _follow(self) -> bool:
        """Says whether another page has come."""
        left, page = self.active, self._wanted()
        if page is left:
            return False
        self.active = page
        if left:
            left.leave()
            left.hide()
            self.scene_changed.emit(None)
            self.stage_changed.emit(None)
            self.answer_withheld.emit(False)
        if page and self._result:
            page.show()
            page.show_result(self._result)
            if self.mode is not Mode.EDIT:
                page.enter()
        return True


class _Curtain(Page):
    """Stands in for a page that would give the answer away."""

    def __init__(self, reveal: Callable[[], None]) -> None:
        super().__init__()
        self.column.addWidget(paragraph(tr("The answer is hidden."), bold=True))
        self.column.addWidget(button(tr("Show the Answer"), reveal))
        self.column.addStretch()

    @override
    def show_result(self, result: Result) -> None:
        pass

    @override
    def stop(self) -> bool:
        return False
