"""The Play mode: walking the puzzle by keys, by clicks or by a pasted string of moves."""

from functools import partial
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from editor.explain.page import Page, Result, button, draft_notice, paragraph
from editor.explain.timeline import Timeline, has_modifier
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from editor.toolkit.worker import Worker
from solver.model import rules
from solver.model.puzzle import Cell, Puzzle
from solver.model.route import Route
from solver.model.rules import Position
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking import hints, pasted_moves, play
from solver.walking.answer import full_answer
from solver.walking.hints import Hint
from solver.walking.itinerary import inventory, walker_name
from solver.walking.pasted_moves import Fault
from solver.walking.play import Walk

Key = Qt.Key
MOVE_KEYS: dict[int, str] = {
    Key.Key_Up: "U",
    Key.Key_Down: "D",
    Key.Key_Left: "L",
    Key.Key_Right: "R",
    Key.Key_W: "U",
    Key.Key_S: "D",
    Key.Key_A: "L",
    Key.Key_D: "R",
}
LONGEST_DRAWN_AT_ONCE = 1000
"""The lanes of a longer walk are laid in the worker, and follow the walker by a moment."""


class PlayPage(Page):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self._result: Result | None = None
        self.walk: Walk | None = None
        self._lanes: Lanes | None = None
        self._fault: Fault | None = None
        self._hint: Hint | None = None
        self._entered = self._replaying = self._answer_asked = False
        self.worker = Worker(self)

        self.progress = paragraph(bold=True)
        self.inventory = paragraph()
        self.message = paragraph(bold=True)
        self.instructions = paragraph()
        self.undo_button = button(tr("Undo"), self.undo, tr("Take back a move (Backspace)"))
        self.hint_button = button(tr("Hint"), self.ask_hint, tr("Solve from here (H)"))
        self.restart_button = button(tr("Restart"), self.enter, tr("Go back to the start (Home)"))
        self.answer_button = button(tr("Show the Answer"), self.ask_answer)
        self.paste_button = button(
            tr("Paste moves"), self._paste_clipboard, tr("Replay a string of U, D, L and R")
        )
        self._buttons = (
            self.undo_button,
            self.hint_button,
            self.restart_button,
            self.answer_button,
            self.paste_button,
        )

        self.column.setSpacing(8)
        for label in (self.progress, self.inventory, self.message):
            self.column.addWidget(label)
        self.column.addStretch()
        self.column.addWidget(self.instructions)
        self.add_row(*self._buttons[:3])
        self.add_row(*self._buttons[3:])
        for widget in self._buttons:
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must leave the arrow keys to the walker

    @override
    def show_result(self, result: Result) -> None:
        earlier, self._result = self._result, result
        if not self._entered:
            return
        if earlier and earlier.puzzle != result.puzzle:
            self.enter()
        elif earlier and result.hidden and not earlier.hidden:
            self._redraw()  # which drops a hint
        else:
            self._show_words()

    @override
    def enter(self) -> None:
        assert self._result
        self._settle()
        puzzle = self._result.puzzle
        self._entered, self._answer_asked, self._lanes = True, False, None
        self.walk = None if puzzle.is_draft else Walk(Route(puzzle, ""))
        self.answer_withheld.emit(self.walk is not None)
        self._redraw()

    @override
    def stop(self) -> bool:
        self._settle()
        entered, self._entered = self._entered, False
        self.walk = self._lanes = None
        self.scene_changed.emit(None)
        return entered

    @override
    def press_key(self, event: QKeyEvent) -> bool:
        if not self.walk:
            return False
        key, walkers = event.key(), len(self.walk.position.cells)
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste_clipboard()
        elif has_modifier(event):
            return False
        elif key in MOVE_KEYS:
            self.take_step(MOVE_KEYS[key])
        elif key == Key.Key_Backspace:
            self.undo()
        elif key == Key.Key_H:
            self.ask_hint()
        elif key == Key.Key_Home:
            self.enter()
        elif walkers > 1 and key in (Key.Key_Tab, Key.Key_Backtab):
            self.pick((self.walk.position.walker + (1 if key == Key.Key_Tab else -1)) % walkers)
        elif walkers > 1 and 0 <= key - Key.Key_1 < walkers:
            self.pick(key - Key.Key_1)
        else:
            return self._timeline.press_key(event)
        return True

    @override
    def click(self, cell: Cell) -> None:
        """Picks the walker that stands there, or else walks there."""
        if not self.walk or not self.walk.puzzle.holds(cell):
            return
        puzzle, position = self.walk.puzzle, self.walk.position
        hop = cell.row - position.cell.row, cell.column - position.cell.column
        if cell in position.cells:
            if cell != position.cell:
                self.pick(position.cells.index(cell))
        elif hop in play.MOVE_OF:
            self.take_step(play.MOVE_OF[hop])
        else:
            self._settle()
            self.worker.start(partial(_go_to, puzzle, position, self.walk.moves, cell), self._carry_on)

    def pick(self, walker: int) -> None:
        assert self.walk
        self.walk.pick(walker)
        if self._hint:
            self._show()
        else:
            self._redraw()

    def take_step(self, move: str) -> None:
        assert self.walk
        before = self.walk.position
        try:
            self.walk.move(move)
        except rules.IllegalMove as reason:
            text = tr("You cannot go there: {reason}.", reason=reason)
            self._redraw(Fault(text, play.obstacle_cell(self.walk.puzzle, before, move)))
            return
        self._hint = self._hint and self._hint.after(before, move)
        if self._hint:
            self._show()
        else:
            self._redraw()

    def undo(self) -> None:
        assert self.walk
        self.walk.undo()
        self._redraw()

    def ask_hint(self) -> None:
        assert self.walk and self._result
        self._settle()
        self._show()
        if self._result.hidden:
            self.message.setText(tr("There are no hints while the answer is hidden."))
            return
        self.message.setText(tr("Looking for the best way from here…"))
        job = partial(_find_hint, self.walk.puzzle, self.walk.position, self.walk.moves)
        self.worker.start(job, self._show_hint)

    def ask_answer(self) -> None:
        self._answer_asked = True
        self._show_words()

    def paste(self, text: str) -> None:
        self.enter()
        if not self.walk:
            return
        if len(text) > (most := pasted_moves.MAX_CHARACTERS):
            self.message.setText(tr("That is too long: up to {most} characters can be pasted.", most=most))
        else:
            self.worker.start(partial(_follow, self.walk.puzzle, text), self._replay_pasted)

    def _paste_clipboard(self) -> None:
        self.paste(QApplication.clipboard().text())

    def _show_hint(self, found: tuple[Hint, Lanes]) -> None:
        assert self.walk
        self._hint, self._lanes = found
        if self._hint.moves[:1] in rules.WALKERS:
            self.walk.pick(rules.WALKERS[self._hint.moves[0]])
        self._show()

    def _carry_on(self, found: tuple[Lanes, Fault | None]) -> None:
        self._lanes, self._fault = found
        self.walk = Walk(self._lanes.route)
        self._show()

    def _replay_pasted(self, found: tuple[Lanes, Fault | None]) -> None:
        route = found[0].route
        self._replaying = route.steps > 0
        self._carry_on(found)
        if self._replaying:
            self._timeline.begin(route.steps, lambda step: self._show_walker(route.position_at(step)))
            self._timeline.play()
        elif not self._fault:
            self.message.setText(tr("There are no moves to paste. Copy a string such as RRDDL first."))

    def _settle(self) -> None:
        """Drop whatever was about the position before."""
        self.worker.cancel()
        self._hint = self._fault = None
        if self._replaying:
            self._replaying = False
            self._timeline.end()

    def _redraw(self, fault: Fault | None = None) -> None:
        self._settle()
        self._fault = fault
        if self.walk:
            puzzle, moves = self.walk.puzzle, self.walk.moves
            if len(moves) <= LONGEST_DRAWN_AT_ONCE:
                self._lanes = Lanes(Route(puzzle, moves))
            else:
                self.worker.start(lambda _: Lanes(Route(puzzle, moves)), self._show_lanes)
        self._show()

    def _show_lanes(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._show()

    def _show(self) -> None:
        self._show_words()
        if self.walk:
            self._show_walker(self.walk.position)
        else:
            self.scene_changed.emit(None)

    def _show_walker(self, walker: Position) -> None:
        assert self.walk and self._result
        puzzle = self.walk.puzzle
        caption = play.progress(puzzle, walker.steps)
        if walker.waiting:
            caption += " · " + walker_name(walker.walker)
        self.progress.setText(caption)
        self.inventory.setText("\n".join(inventory(puzzle, walker, self._result.format.has_targets)))
        marked = frozenset([self._fault.cell] if self._fault else [])
        self.scene_changed.emit(
            Scene(puzzle, self._lanes, Tone.PLAYED, walker=walker, marked=marked, caption=caption)
        )
        self.cell_focused.emit(walker.cell)

    def _show_words(self) -> None:
        assert self._result
        walk, result = self.walk, self._result
        for widget in self._buttons:
            widget.setEnabled(walk is not None)
        if not walk:
            self.progress.setText(draft_notice(result.puzzle) or "")
            for label in (self.inventory, self.message, self.instructions):
                label.clear()
            return
        self.undo_button.setEnabled(walk.position.steps > 0)
        self.hint_button.setEnabled(not result.hidden)
        self.answer_button.setEnabled(not result.hidden and not self._answer_asked)
        how = [tr("Walk with the arrow keys or W, A, S and D, or click where to go.")]
        self.instructions.setText("\n".join(how + [tr("Tab changes walker.")] * bool(walk.position.waiting)))

        lines = [told.text for told in (self._fault, self._hint) if told and told.text]
        if ended := rules.meets_goal(walk.puzzle, walk.position):
            lines.append(
                play.comparison(walk.puzzle, walk.position, None if result.hidden else result.outcome)
            )
        elif self._replaying and not self._fault:
            lines.append(tr("Every move is legal, but the goal is not met at the end."))
        if self._answer_asked and not result.hidden:
            lines.append(full_answer(walk.puzzle, result.outcome))
        self.message.setText("\n\n".join(lines))
        if ended or self._answer_asked:
            self.answer_withheld.emit(False)


def _find_hint(puzzle: Puzzle, position: Position, moves: str, watch: Watch) -> tuple[Hint, Lanes]:
    hint = hints.hint(puzzle, position, watch)
    return hint, Lanes(Route(puzzle, moves + hint.moves))


def _go_to(
    puzzle: Puzzle, position: Position, moves: str, cell: Cell, watch: Watch
) -> tuple[Lanes, Fault | None]:
    way = hints.way_to(puzzle, position, cell, watch)
    fault = None if way else Fault(tr("No open way leads there."), cell)
    return Lanes(Route(puzzle, moves + play.digit(position) + way)), fault


def _follow(puzzle: Puzzle, text: str, watch: Watch) -> tuple[Lanes, Fault | None]:
    route, fault = pasted_moves.follow(puzzle, pasted_moves.read_moves(text))
    watch.check()
    return Lanes(route), fault
