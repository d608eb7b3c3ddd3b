"""The Search tab: the textbook search over (cell, keys), step by step."""

from functools import partial
from typing import override

from PySide6.QtCore import Signal

from editor.explain.layers_view import LayersView
from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.timeline import Timeline
from editor.toolkit.worker import Worker
from solver.model.puzzle import JEWELS, Puzzle
from solver.support.language import tr
from solver.walking import layers
from solver.walking.layers import Recording, TooLarge


class SearchPage(Page):
    layers_shown = Signal(bool)

    def __init__(self, timeline: Timeline, view: LayersView) -> None:
        super().__init__()
        self._timeline = timeline
        self._view = view
        self._puzzle: Puzzle | None = None
        self._showing = False
        self.worker = Worker(self)
        self.heading = paragraph(tr("Breadth-first search over (cell, keys)"), bold=True)
        self.text = paragraph()
        self.starter = button(tr("Watch the search"), self.start)
        self.stopper = button(tr("Back to the board"), self.stop)
        self.column.setSpacing(8)
        self.column.addWidget(self.heading)
        self.column.addWidget(self.text, 1)
        self.add_row(self.starter, self.stopper)

    @override
    def show_result(self, result: Result) -> None:
        if result.puzzle != self._puzzle:
            self.stop()
            self._puzzle = result.puzzle
            self._rest()

    def start(self) -> None:
        if self._puzzle and self.starter.isEnabled():
            self.worker.start(partial(layers.record, self._puzzle), self._begin, self._refuse)
            self._show_buttons()

    @override
    def stop(self) -> bool:
        busy, showing, self._showing = self.worker.busy, self._showing, False
        self.worker.cancel()
        if showing:
            self.layers_shown.emit(False)
            self._view.display(None)
            self._timeline.end()
        if busy or showing:
            self._rest()
        return busy or showing

    def _rest(self, refusal: str | None = None) -> None:
        assert self._puzzle
        refusal = refusal or draft_notice(self._puzzle) or layers.size_fault(self._puzzle)
        self.text.setText(refusal or self._introduction())
        self.starter.setEnabled(not refusal)
        self._show_buttons()

    def _introduction(self) -> str:
        assert self._puzzle
        sentences = [
            tr(
                "The usual solution spreads from the start one step at a time. Each set of keys gets a board "
                "of its own, and picking up a key leads from one board to another."
            )
        ]
        if self._puzzle.present(JEWELS):
            sentences.append(
                tr("Jewels are left out here: this search finds the shortest route, not the best score.")
            )
        return "\n\n".join(sentences)

    def _show_buttons(self) -> None:
        running = self.worker.busy or self._showing
        self.starter.setVisible(not running)
        self.stopper.setVisible(running)

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, TooLarge):
            raise error
        self._rest(str(error))

    def _begin(self, recording: Recording) -> None:
        self._showing = True
        self._view.display(recording)
        self._timeline.begin(recording.last_step, partial(self._show_step, recording))
        self._timeline.borrow_focus()
        self.layers_shown.emit(True)

    def _show_step(self, recording: Recording, step: int) -> list[str]:
        self._view.show_step(step)
        self.text.setText("\n\n".join(layers.lessons(recording, step)) or self._introduction())
        return [layers.census(recording, step)]
