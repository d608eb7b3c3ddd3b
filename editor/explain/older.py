"""The older pages, as modes."""

from typing import override

from PySide6.QtGui import QKeyEvent

from editor.explain import play_page, route_page, search_page
from editor.explain.layers_view import LayersView
from editor.explain.timeline import Timeline


class PlayPage(play_page.PlayPage):
    @override
    def enter(self) -> None:
        self.start()
        self.answer_withheld.emit(True)

    @override
    def press_key(self, event: QKeyEvent) -> bool:
        return self.handle_key(event)


class ReplayPage(route_page.RoutePage):
    @override
    def enter(self) -> None:
        self.start_replay()


class SearchPage(search_page.SearchPage):
    def __init__(self, timeline: Timeline) -> None:
        view = LayersView(timeline)
        view.hide()
        super().__init__(timeline, view)
        self.layers_shown.connect(lambda shown: self.stage_changed.emit(view if shown else None))

    @override
    def enter(self) -> None:
        self.start()
