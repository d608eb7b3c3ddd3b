"""The Search mode: the textbook search, a state or a distance at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGroupBox, QRadioButton, QScrollArea, QVBoxLayout

from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.search_view import SearchView
from editor.explain.slides.show import save_gif, slide
from editor.explain.timeline import Timeline, has_modifier
from editor.export.output import ExportError, unknown_suffix
from editor.toolkit.messages import ask_where_to_save, last_folder, remember_folder, sentence, tell
from editor.toolkit.progress import run_with_progress
from editor.toolkit.timers import repeating
from solver.support.language import tr
from solver.support.watch import Cancelled
from solver.walking.lessons.lesson import Lesson, Moment, size_fault
from solver.walking.lessons.states import StateLesson
from solver.walking.lessons.subsets import SubsetLesson, has_two_stages

FIRST_SECONDS, SLICE_SECONDS = 0.03, 0.012
"""The search is recorded on the window's thread, between its events. A worker would slow every frame."""


class SearchPage(Page):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self._result: Result | None = None
        self._entered = False
        self.lesson: Lesson | None = None
        self.moment = Moment(0, 0, by_state=False)
        self.recorder = repeating(self, 0, self._record)
        self.view = SearchView(self.export)
        self.view.setParent(self)
        self.view.hide()

        self.by_distance, self.by_state = (
            QRadioButton(tr("One distance (D)")),
            QRadioButton(tr("One state (S)")),
        )
        self.two_stages, self.over_states = (
            QRadioButton(tr("Distances, then sets")),
            QRadioButton(tr("Search over states")),
        )
        self.pace = _choice(tr("Advance by"), self._change_pace, self.by_distance, self.by_state)
        self.method = _choice(tr("Method"), self.enter, self.two_stages, self.over_states)
        self.text, self.exported = paragraph(), paragraph()
        notes = QScrollArea()
        notes.setWidget(self.text)
        notes.setWidgetResizable(True)
        notes.setFrameShape(QScrollArea.Shape.NoFrame)
        notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.export_button = button(
            tr("Export…"), self.export, tr("Save this moment, or the whole search as a GIF")
        )
        self.export_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.column.setSpacing(8)
        self.column.addWidget(self.method)
        self.column.addWidget(self.pace)
        self.column.addWidget(notes, 1)
        self.column.addWidget(self.exported)
        self.add_row(self.export_button)

    @override
    def show_result(self, result: Result) -> None:
        earlier, self._result = self._result, result
        if self._entered and earlier and earlier.puzzle != result.puzzle:
            self.enter()
        elif self.lesson:
            self._extend(self.lesson)

    @override
    def enter(self) -> None:
        assert self._result
        self._drop_lesson()
        self._entered, puzzle = True, self._result.puzzle
        refusal = draft_notice(puzzle) or size_fault(puzzle)
        self.method.setVisible(not refusal and has_two_stages(puzzle))
        self.pace.setVisible(not refusal)
        self.export_button.setEnabled(not refusal)
        if refusal:
            self.text.setText(refusal)
            self.stage_changed.emit(None)
            return
        self.view.targets = self._result.format.has_targets
        self.lesson = self._new_lesson()
        self.lesson.record(FIRST_SECONDS)
        if not self.lesson.done:
            self.recorder.start()
        self._begin(self.lesson, 0)
        self._timeline.play()
        self.stage_changed.emit(self.view)

    @override
    def stop(self) -> bool:
        entered, self._entered = self._entered, False
        self._drop_lesson()
        self.stage_changed.emit(None)
        return entered

    @override
    def press_key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_S, Qt.Key.Key_D) and not has_modifier(event):
            (self.by_state if event.key() == Qt.Key.Key_S else self.by_distance).setChecked(True)
            return True
        return self._timeline.press_key(event)

    def export(self) -> Path | None:
        """Asks where, and returns the file that was written."""
        self._timeline.pause()
        path = ask_where_to_save(self, tr("Export the Search"), last_folder(), "search", _kinds())
        if not path or not self.lesson:
            return None
        try:
            self.save(self.lesson, path)
        except ExportError as error:
            tell(self, sentence(str(error)))
            return None
        except Cancelled:
            return None
        remember_folder(path)
        self.exported.setText(tr("Exported {name}", name=path.name))
        return path

    def save(self, lesson: Lesson, path: Path) -> None:
        """The worker gets a lesson that nothing else is recording meanwhile."""
        if (suffix := path.suffix.lower()) not in _kinds().values():
            raise unknown_suffix(path, list(_kinds().values()))
        if suffix == ".gif":
            whole = lesson if lesson.done else self._new_lesson()
            job = partial(save_gif, whole, self.moment.by_state, self.view.theme, path)
        else:
            job = partial(slide(lesson, self.moment, self.view.theme).save, path)
        self.recorder.stop()
        try:
            run_with_progress(self, tr("Writing {name}…", name=path.name), job)
        finally:
            if self.lesson and not self.lesson.done:
                self.recorder.start()

    def _new_lesson(self) -> Lesson:
        assert self._result
        puzzle = self._result.puzzle
        if self.two_stages.isChecked() and has_two_stages(puzzle):
            return SubsetLesson(puzzle)
        return StateLesson(puzzle, self.view.targets)

    def _drop_lesson(self) -> None:
        self.recorder.stop()
        if self.lesson:
            self.lesson.close()
            self.lesson = None
            self.view.clear()
            self._timeline.end()

    def _begin(self, lesson: Lesson, at: int) -> None:
        self._timeline.begin(
            lesson.count(self.by_state.isChecked()) - 1, self._show_step, at=at, walked=False
        )
        self._extend(lesson)

    def _extend(self, lesson: Lesson) -> None:
        assert self._result
        last = lesson.count(self.by_state.isChecked()) - 1
        self._timeline.extend(last, growing=not lesson.done, hidden=self._result.hidden)

    def _record(self) -> None:
        assert self.lesson
        self.lesson.record(SLICE_SECONDS)
        self._extend(self.lesson)
        if self.lesson.done:
            self.recorder.stop()
            self._show_step(self._timeline.step)

    def _change_pace(self) -> None:
        if self.lesson:
            self._begin(self.lesson, self.lesson.index(self.moment, self.by_state.isChecked()))

    def _show_step(self, step: int) -> None:
        assert self.lesson
        self.moment = self.lesson.moment(step, self.by_state.isChecked())
        self.view.display(self.lesson, self.moment)
        self.exported.clear()
        self.text.setText("\n\n".join(self.lesson.remarks(self.moment)))


def _kinds() -> dict[str, str]:
    return {
        tr("This moment, as PNG (*.png)"): ".png",
        tr("This moment, as SVG (*.svg)"): ".svg",
        tr("This moment, as PDF (*.pdf)"): ".pdf",
        tr("The whole search, as GIF (*.gif)"): ".gif",
    }


def _choice(title: str, changed: Callable[[], None], first: QRadioButton, second: QRadioButton) -> QGroupBox:
    box = QGroupBox(title)
    column = QVBoxLayout(box)
    for option in (first, second):
        option.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must leave the arrow keys to the timeline
        column.addWidget(option)
    first.setChecked(True)
    second.toggled.connect(lambda: changed())
    return box
