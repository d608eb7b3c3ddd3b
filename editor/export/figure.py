"""A scene on a page of its own, with a caption and a legend."""

import copy
import math
from dataclasses import replace
from typing import override

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from editor.export import statement
from editor.export.cases import Cases, Request
from editor.export.legend import legend
from editor.export.picture import SHARPNESS, Picture
from editor.painting import marks
from editor.painting.board import paint_scene
from editor.painting.paths import text_line, text_lines
from editor.painting.scene import Scene
from editor.painting.sheet import Shape, saved
from editor.painting.theme import DARK, LIGHT, Theme, with_targets
from solver.model.outcome import Impossible, Unfinished
from solver.support.watch import Watch

_SIDE, _LONGEST_SIDE = 800, 1200
_READABLE_CELL, _LARGEST_CELL = 12, 56
_NARROWEST = 400
_MARGIN = 20
_CAPTION_SIZE, _CAPTION_LINE = 17, 25
_TASK_SIZE, _TASK_LINE = 15, 22
_LEGEND_SIZE, _LEGEND_LINE, _SYMBOL = 13, 26, 20


class Figure(Picture):
    """Sizes are in logical pixels, and depend on the puzzle alone."""

    def __init__(self, scene: Scene, theme: Theme, with_legend: bool, task: str = "") -> None:
        """`task` stands above the board."""
        self.scene, self.theme = scene, theme
        self.title = scene.caption or task
        puzzle, caption = scene.puzzle, scene.caption
        cells = max(puzzle.rows, puzzle.columns)
        fitting = min(max(_SIDE / cells, _READABLE_CELL), _LONGEST_SIDE / cells, _LARGEST_CELL)
        grain = 1 if fitting >= 3 else 1 / SHARPNESS
        self.cell_size = math.floor(fitting / grain) * grain
        board = QSizeF(puzzle.columns, puzzle.rows) * self.cell_size
        entries = legend(scene, theme) if with_legend else []
        labels = [(entry.shape, text_line(entry.text, _LEGEND_SIZE)) for entry in entries]
        width = math.ceil(
            max(
                board.width(),
                _NARROWEST if entries or caption or task else 0,
                *(_width_of(label) for _, label in labels),
            )
        )
        self.task, self._task_lines = task, text_lines(task, _TASK_SIZE, width, bold=False)
        top = _MARGIN + (len(self._task_lines) * _TASK_LINE + 8 if task else 0)
        self.board = QRectF(QPointF(_MARGIN + (width - board.width()) // 2, top), board)
        bottom = math.ceil(self.board.bottom()) + (8 if caption or entries else 0)
        self._caption_at = QPointF(_MARGIN, bottom + _CAPTION_LINE - 3)
        self._text_width = width
        bottom += len(self._caption_lines()) * _CAPTION_LINE + 5 if caption else 0

        self._legend: list[tuple[QPointF, Shape, QPainterPath]] = []
        x = math.inf
        for shape, label in labels:
            if x + _width_of(label) > width:
                x, bottom = 0, bottom + _LEGEND_LINE
            self._legend.append((QPointF(_MARGIN + x, bottom - _SYMBOL), shape, label))
            x += _width_of(label) + 18
        self.size = QSize(width + 2 * _MARGIN, bottom + _MARGIN)

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        theme = self.theme
        # A little larger, as a PDF's page is rounded to whole points.
        painter.fillRect(QRectF(0, 0, self.size.width() + 2, self.size.height() + 2), theme.paper)
        painter.fillRect(self.board.adjusted(-2, -2, 2, 2), theme.wall)
        with saved(painter):
            painter.translate(self.board.topLeft())
            page = QRectF(-self.board.topLeft(), QSizeF(self.size))
            paint_scene(painter, self.scene, theme, self.cell_size, page, watch)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, line in enumerate(self._task_lines):
            painter.fillPath(line.translated(_MARGIN, _MARGIN + _TASK_SIZE + number * _TASK_LINE), theme.ink)
        for number, line in enumerate(self._caption_lines()):
            painter.fillPath(
                line.translated(self._caption_at + QPointF(0, number * _CAPTION_LINE)), theme.ink
            )
        for corner, shape, label in self._legend:
            shape.paint(painter, QRectF(corner, QSizeF(_SYMBOL, _SYMBOL)))
            painter.fillPath(label.translated(corner + QPointF(_SYMBOL + 6, 15)), theme.muted)

    def _caption_lines(self) -> list[QPainterPath]:
        return text_lines(self.scene.caption, _CAPTION_SIZE, self._text_width)

    def showing(self, scene: Scene) -> Figure:
        """The same page and legend, with another moment of the same puzzle."""
        other = copy.copy(self)
        other.scene = scene
        return other


def of_case(request: Request, watch: Watch) -> Figure:
    """The first chosen case. Without its route it is a question, unless it is to have no words at all."""
    cases, (case, *_), options = request
    puzzle = cases.puzzles[case]
    scene = answer_scene(cases, case, watch) if options.route else Scene(puzzle)
    # A route that is not proved, or the lack of one, must never pass for the answer.
    if options.caption or (options.route and isinstance(cases.outcome(case, watch), Unfinished)):
        scene = replace(scene, caption=cases.answer(case, watch))
    asks = not options.route and (options.caption or options.legend)
    task = statement.task(puzzle, cases.format) if asks else ""
    return Figure(scene, theme_of(cases, options.dark), options.legend, task)


def answer_scene(cases: Cases, case: int, watch: Watch) -> Scene:
    """Where there is no route, the marks that say why take its place."""
    scene, outcome = Scene(cases.puzzles[case]), cases.outcome(case, watch)
    if isinstance(outcome, Impossible):
        return replace(marks.with_explanation(scene, cases.why_impossible(case, watch)), caption="")
    return marks.with_outcome(scene, outcome)


def theme_of(cases: Cases, dark: bool) -> Theme:
    return with_targets(DARK if dark else LIGHT, cases.format.has_targets)


def png(request: Request, watch: Watch) -> bytes:
    return of_case(request, watch).png(watch)


def svg(request: Request, watch: Watch) -> bytes:
    return of_case(request, watch).svg(watch)


def pdf(request: Request, watch: Watch) -> bytes:
    return of_case(request, watch).pdf(watch)


def _width_of(label: QPainterPath) -> int:
    return _SYMBOL + 6 + math.ceil(label.boundingRect().right())
