"""A board that is only looked at, with its best route and a line that gives the answer."""

from typing import override

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.painting.board import paint_scene
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from editor.painting.theme import theme_for
from editor.toolkit.messages import plain_label
from editor.toolkit.worker import Worker
from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import Puzzle
from solver.model.route import Route
from solver.model.variants import unhurried
from solver.search import solve
from solver.support.language import count_steps, tr
from solver.support.watch import Watch

MARGIN, LARGEST_CELL = 14, 88


class Preview(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture, self.caption = _Picture(), plain_label()
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.caption.setWordWrap(True)
        self._worker = Worker(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.picture, 1)
        layout.addWidget(self.caption)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self._show((Scene(puzzle), tr("Solving…")))
        self._worker.start(lambda watch: _solved_scene(puzzle, watch), self._show)

    def show_message(self, text: str) -> None:
        """In place of a board."""
        self._worker.cancel()
        self.picture.message = text
        self._show((None, ""))

    def _show(self, shown: tuple[Scene | None, str]) -> None:
        self.picture.scene = shown[0]
        self.caption.setText(shown[1])
        self.picture.setAccessibleDescription(shown[1] or self.picture.message)
        self.picture.update()


class _Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.message = ""
        self.setAccessibleName(tr("Board"))
        self.setMinimumSize(240, 160)

    @override
    def sizeHint(self) -> QSize:
        return QSize(460, 300)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_for(self.palette())
        space = QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.backdrop)
            if self.scene is None:
                painter.setPen(theme.ink)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(space.adjusted(30, 0, -30, 0), flags, self.message)
                return
            puzzle = self.scene.puzzle
            cell = min(space.width() / puzzle.columns, space.height() / puzzle.rows, LARGEST_CELL)
            board = QRectF(0, 0, cell * puzzle.columns, cell * puzzle.rows)
            painter.translate((space.center() - board.center()).toPoint())
            paint_scene(painter, self.scene, theme, cell, board)


def _solved_scene(puzzle: Puzzle, watch: Watch) -> tuple[Scene, str]:
    scene, answer = _answered(puzzle, watch)
    if puzzle.max_steps is None or not scene.lanes:
        return scene, answer
    return scene, tr("{answer} The limit allows {steps}.", answer=answer, steps=count_steps(puzzle.max_steps))


def _answered(puzzle: Puzzle, watch: Watch) -> tuple[Scene, str]:
    outcome = solve(puzzle, watch)
    if isinstance(outcome, Unfinished):
        return Scene(puzzle), tr("The search could not finish.")
    if isinstance(outcome, Solved):
        scene, steps = Scene(puzzle, Lanes(Route(puzzle, outcome.moves))), count_steps(outcome.steps)
        if not puzzle.values:
            return scene, tr("Best route: {steps}.", steps=steps)
        total = sum(puzzle.values)
        return scene, tr(
            "Best route: {steps}, score {score} of {total}.", steps=steps, score=outcome.score, total=total
        )
    late = solve(unhurried(puzzle), watch)
    if not isinstance(late, Solved):
        return Scene(puzzle), tr("Impossible: no route reaches the goal.")
    scene = Scene(puzzle, Lanes(Route(puzzle, late.moves)), Tone.LATE)
    return scene, tr("Impossible: the shortest route takes {steps}.", steps=count_steps(late.steps))
