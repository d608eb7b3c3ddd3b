"""The Play tab: walking the puzzle by hand, or by a pasted string of moves."""

from functools import partial
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.timeline import Timeline
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from editor.toolkit.worker import Worker
from solver.model import rules
from solver.model.puzzle import Puzzle
from solver.model.route import Route
from solver.model.rules import Position
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking import hints, pasted_moves, play
from solver.walking.hints import Hint
from solver.walking.itinerary import inventory
from solver.walking.pasted_moves import Fault
from solver.walking.play import Walk

ARROWS = {Qt.Key.Key_Up: "U", Qt.Key.Key_Down: "D", Qt.Key.Key_Left: "L", Qt.Key.Key_Right: "R"}
LONGEST_DRAWN_AT_ONCE = 1000
"""The lanes of a longer walk are laid in the worker, and follow the walker by a moment."""


class PlayPage(Page):
    playing_changed = Signal(bool)

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self._result: Result | None = None
        self.walk: Walk | None = None
        self._lanes: Lanes | None = None
        self._fault: Fault | None = None
        self._hint: Hint | None = None
        self._replaying = False
        self.worker = Worker(self)

        self.progress = paragraph(bold=True)
        self.inventory = paragraph()
        self.message = paragraph(bold=True)
        self.instructions = paragraph()
        self.starter = button(tr("Start playing"), self.start)
        self.undoer = button(tr("Undo"), self.undo, tr("Take back a move (Backspace)"))
        self.hinter = button(tr("Hint"), self.ask_hint, tr("Solve from here (H)"))
        self.restarter = button(tr("Restart"), self.start, tr("Go back to the start (Home)"))
        self.stopper = button(tr("Stop playing"), self.stop, tr("Go back to editing (Esc)"))
        self.paster = button(tr("Paste moves"), self._paste_clipboard, tr("Replay a string of U, D, L and R"))

        self.column.setSpacing(8)
        for label in (self.progress, self.inventory, self.message):
            self.column.addWidget(label)
        self.column.addStretch()
        self.column.addWidget(self.instructions)
        self.add_row(self.undoer, self.hinter, self.restarter)
        self.add_row(self.starter, self.stopper, self.paster)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for widget in (self.starter, self.undoer, self.hinter, self.restarter, self.stopper, self.paster):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must leave the arrow keys to the walker

    @override
    def show_result(self, result: Result) -> None:
        if self.walk and self.walk.puzzle != result.puzzle:
            self.stop()
        self._result = result
        self._show_words()

    def start(self) -> None:
        if not self._result or self._result.puzzle.is_draft:
            return
        was_playing, self.walk = self.walk is not None, Walk(Route(self._result.puzzle, ""))
        self._lanes = None
        self._redraw()
        if not was_playing:
            self.setFocus()
            self.playing_changed.emit(True)

    @override
    def stop(self) -> bool:
        if not self.walk:
            return False
        self._settle()
        self.walk = self._lanes = None
        self._show_words()
        self.scene_changed.emit(None)
        self.playing_changed.emit(False)
        return True

    def handle_key(self, event: QKeyEvent) -> bool:
        if not self.walk:
            return False
        key = event.key()
        if key in ARROWS:
            self.take_step(ARROWS[Qt.Key(key)])
        elif key == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste_clipboard()
        elif key == Qt.Key.Key_Space and self._replaying:
            self._timeline.play_or_pause()
        elif key == Qt.Key.Key_H:
            self.ask_hint()
        elif key == Qt.Key.Key_Home:
            self.start()
        elif key == Qt.Key.Key_Escape:
            self.stop()
        else:
            return False
        return True

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.handle_key(event):
            super().keyPressEvent(event)

    def take_step(self, move: str) -> None:
        assert self.walk
        hint, before = self._hint, self.walk.position
        try:
            self.walk.move(move)
        except rules.IllegalMove as reason:
            text = tr("You cannot go there: {reason}.", reason=reason)
            self._redraw(Fault(text, play.obstacle_cell(self.walk.puzzle, before, move)))
            return
        if hint and hint.moves[:1] == move:
            self._hint = hint.after(before, move)
            self._show()
        else:
            self._redraw()

    def undo(self) -> None:
        assert self.walk
        self.walk.undo()
        self._redraw()

    def ask_hint(self) -> None:
        assert self.walk
        self._settle()
        self._show()
        self.message.setText(tr("Looking for the best way from here…"))
        job = partial(_find_hint, self.walk.puzzle, self.walk.position, self.walk.moves)
        self.worker.start(job, self._show_hint)

    def paste(self, text: str) -> None:
        self.start()
        if not self.walk:
            return
        if len(text) > pasted_moves.MAX_CHARACTERS:
            self.message.setText(
                tr(
                    "That is too long: up to {most} characters can be pasted.",
                    most=pasted_moves.MAX_CHARACTERS,
                )
            )
            return
        self.worker.start(partial(_follow, self.walk.puzzle, text), self._replay_pasted)

    def _paste_clipboard(self) -> None:
        self.paste(QApplication.clipboard().text())

    def _show_hint(self, found: tuple[Hint, Lanes]) -> None:
        self._hint, self._lanes = found
        self._show()

    def _replay_pasted(self, found: tuple[Lanes, Fault | None]) -> None:
        self._lanes, self._fault = found
        route = self._lanes.route
        self.walk = Walk(route)
        self._replaying = route.steps > 0
        self._show()
        if self._replaying:
            self._timeline.begin(route.steps, partial(self._show_pasted_step, route))
        elif not self._fault:
            self.message.setText(tr("There are no moves to paste. Copy a string such as RRDDL first."))

    def _show_pasted_step(self, route: Route, step: int) -> list[str]:
        self._show_walker(route.position_at(step))
        return []

    def _settle(self) -> None:
        """Drop whatever was about the position before."""
        self.worker.cancel()
        self._hint = self._fault = None
        if self._replaying:
            self._replaying = False
            self._timeline.end()

    def _redraw(self, fault: Fault | None = None) -> None:
        assert self.walk
        self._settle()
        self._fault, puzzle, moves = fault, self.walk.puzzle, self.walk.moves
        if len(moves) <= LONGEST_DRAWN_AT_ONCE:
            self._lanes = Lanes(Route(puzzle, moves))
        else:
            self.worker.start(lambda _: Lanes(Route(puzzle, moves)), self._show_lanes)
        self._show()

    def _show_lanes(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._show()

    def _show(self) -> None:
        assert self.walk
        self._show_words()
        self._show_walker(self.walk.position)

    def _show_walker(self, walker: Position) -> None:
        assert self.walk
        self.progress.setText(play.progress(self.walk.puzzle, walker.steps))
        self.inventory.setText("\n".join(inventory(self.walk.puzzle, walker)))
        marked = frozenset([self._fault.cell] if self._fault else [])
        caption = self.progress.text()
        self.scene_changed.emit(
            Scene(self.walk.puzzle, self._lanes, Tone.PLAYED, walker=walker, marked=marked, caption=caption)
        )
        self.cell_focused.emit(walker.cell)

    def _show_words(self) -> None:
        walk = self.walk
        draft = draft_notice(self._result.puzzle) if self._result else None
        for widget in (self.undoer, self.hinter, self.restarter, self.stopper):
            widget.setVisible(walk is not None)
        self.starter.setVisible(walk is None)
        self.starter.setEnabled(not draft)
        self.paster.setEnabled(not draft)
        self.instructions.setText(
            tr("The arrow keys move the walker. Backspace takes back a move, H gives a hint, and Esc stops.")
            if walk
            else ""
        )
        if not walk:
            self.progress.setText(draft or tr("Try it yourself"))
            self.inventory.setText(
                tr(
                    "Walk the puzzle with the arrow keys, or paste your program's moves to see where they go "
                    "wrong. Playing never changes the puzzle."
                )
            )
            self.message.setText("")
            return
        self.undoer.setEnabled(walk.position.steps > 0)
        self.message.setText(self._news(walk))

    def _news(self, walk: Walk) -> str:
        assert self._result
        lines = [told.text for told in (self._fault, self._hint) if told and told.text]
        if rules.meets_goal(walk.puzzle, walk.position):
            lines.append(play.comparison(walk.puzzle, walk.position, self._result.outcome))
        elif self._replaying and not self._fault:
            lines.append(tr("Every move is legal, but the goal is not met at the end."))
        return "\n\n".join(lines)


def _find_hint(puzzle: Puzzle, position: Position, moves: str, watch: Watch) -> tuple[Hint, Lanes]:
    hint = hints.hint(puzzle, position, watch)
    return hint, Lanes(Route(puzzle, moves + hint.moves))


def _follow(puzzle: Puzzle, text: str, watch: Watch) -> tuple[Lanes, Fault | None]:
    route, fault = pasted_moves.follow(puzzle, pasted_moves.read_moves(text))
    watch.check()
    return Lanes(route), fault
