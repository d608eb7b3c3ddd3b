"""A board that is only looked at, with its best route and a line that gives the answer."""

from typing import override

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.painting.board import paint_scene
from editor.painting.marks import with_outcome, with_route
from editor.painting.scene import Scene
from editor.painting.theme import theme_for
from editor.toolkit.messages import plain_label
from editor.toolkit.worker import Worker
from solver.formats import KEYMAZE
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import Puzzle
from solver.model.variants import unhurried
from solver.search import solve
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.answer import Headline, full_answer, needs

MARGIN, LARGEST_CELL = 14, 88
SECONDS = 5
"""After which a preview settles for the best route so far."""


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

    def show_puzzle(self, puzzle: Puzzle, targets: bool = False) -> None:
        self.picture.targets = targets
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
        self.targets = False
        self.setAccessibleName(tr("Board"))
        self.setMinimumSize(240, 160)

    @override
    def sizeHint(self) -> QSize:
        return QSize(460, 300)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_for(self.palette(), self.targets)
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
    outcome = solve(puzzle, watch, seconds=SECONDS)
    if not isinstance(outcome, Impossible):
        return with_outcome(Scene(puzzle), outcome), full_answer(puzzle, outcome, timed=True)
    late = solve(unhurried(puzzle), watch, seconds=SECONDS)
    if isinstance(late, Solved):
        reason = needs(puzzle, KEYMAZE, late.steps)
        return with_route(Scene(puzzle), late), Headline(full_answer(puzzle, outcome), reason).text
    return Scene(puzzle), full_answer(puzzle, outcome)
