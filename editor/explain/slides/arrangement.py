"""Which of a search's boards are shown, and where each goes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil

import numpy as np
from PySide6.QtCore import QRectF, QSizeF

from editor.explain.slides.board import Frame, cell_size
from solver.model.puzzle import Puzzle
from solver.walking.lessons.lesson import Moment
from solver.walking.lessons.spread import Layer
from solver.walking.lessons.states import StateLesson

CAPTION_HEIGHT = 32
_GAP = QSizeF(36, 12)
_NARROWEST = 130
_MOST_BOARDS = 16
_READABLE_CELL = 17


def capacity(puzzle: Puzzle, room: QRectF) -> int:
    """How many boards fit while their numbers can be read, or at least stay nearly as large as one alone."""
    least = min(_READABLE_CELL, 0.8 * _best_grid(puzzle, 1, room)[0])
    return max(count for count in range(1, _MOST_BOARDS + 1) if _best_grid(puzzle, count, room)[0] >= least)


def in_a_grid(puzzle: Puzzle, count: int, room: QRectF, winding: bool = False) -> list[Frame]:
    """With `winding`, every other row runs backwards, so that each board is beside the one before."""
    _, across = _best_grid(puzzle, count, room)
    places = [(index % across, index // across) for index in range(count)]
    if winding:
        places = [(across - 1 - x if y % 2 else x, y) for x, y in places]
    return _frames(puzzle, places, across, ceil(count / across), room)


def by_items_held(puzzle: Puzzle, layers: Sequence[Layer], room: QRectF) -> list[Frame]:
    """A column for each number of items, so that every link leads one column on, unless that wastes room."""
    sizes = [layer.keys.bit_count() + layer.jewels.bit_count() for layer in layers]
    heights = Counter(sizes)
    across, down = len(heights), max(heights.values())
    if _cell(puzzle, across, down, room) < 0.7 * _best_grid(puzzle, len(layers), room)[0]:
        return in_a_grid(puzzle, len(layers), room)
    places = [
        (size, sizes[:index].count(size) + (down - heights[size]) / 2) for index, size in enumerate(sizes)
    ]
    return _frames(puzzle, places, across, down, room)


def layers_that_matter(lesson: StateLesson, moment: Moment, count: int) -> list[int]:
    """Those on the route near where it is being traced, or else those where the search is at work."""
    if traced := lesson.traced(moment):
        assert lesson.trace
        layers = lesson.trace.layers
        first = max(0, min(layers.index(lesson.spread.layer_of[traced[0]]), len(layers) - count))
        return layers[first : first + count]
    chosen: dict[int, None] = {}
    for layer in _by_interest(lesson, moment):
        chosen[layer] = None
        if len(chosen) == count:
            break
    # From state to state a board should keep its place. Between distances, a link's two ends stand together.
    all_fit = lesson.spread.layers_seen(lesson.snapshot(moment).seen) <= count
    return sorted(chosen) if moment.by_state or all_fit else list(chosen)


def _by_interest(lesson: StateLesson, moment: Moment) -> Iterator[int]:
    spread, now = lesson.spread, lesson.snapshot(moment)
    if now.current is not None:
        yield spread.layer_of[now.current]
    if (best := lesson.best_by(now.seen)) is not None and best in now.fresh:
        yield spread.layer_of[best]
    if lesson.revisit and lesson.revisit[1] in now.fresh:
        yield from (spread.layer_of[state] for state in lesson.revisit)
    for entry in islice(lesson.entries(now.fresh), 1):
        yield from (spread.layer_of[spread.parents[entry]], spread.layer_of[entry])
    # By a whole distance, so that the boards stay put while its states are taken one at a time.
    level = spread.at_distance(spread.distance(now.seen - 1 if now.current is None else now.current))
    counts = np.bincount(spread.layer_of[level.start : min(level.stop, now.seen)])
    yield from (
        layer for layer in np.argsort(-counts, kind="stable")[:_MOST_BOARDS].tolist() if counts[layer]
    )
    yield from reversed(range(spread.layers_seen(now.seen)))


def _cell(puzzle: Puzzle, across: int, down: int, room: QRectF) -> float:
    width = (room.width() + _GAP.width()) / across - _GAP.width()
    height = (room.height() + _GAP.height()) / down - _GAP.height() - CAPTION_HEIGHT
    return cell_size(QSizeF(width, height), puzzle) if across == 1 or width >= _NARROWEST else 0


def _best_grid(puzzle: Puzzle, count: int, room: QRectF) -> tuple[float, int]:
    """The largest cell size, and how many boards then stand side by side."""
    return max((_cell(puzzle, across, ceil(count / across), room), across) for across in range(1, count + 1))


def _frames(
    puzzle: Puzzle, places: Sequence[tuple[float, float]], across: int, down: int, room: QRectF
) -> list[Frame]:
    cell = _cell(puzzle, across, down, room)
    board = QSizeF(puzzle.columns, puzzle.rows) * cell
    width = min((room.width() + _GAP.width()) / across, max(board.width(), _NARROWEST) + 3 * _GAP.width())
    height = board.height() + CAPTION_HEIGHT + _GAP.height()
    left = room.center().x() - (across - 1) * width / 2 - board.width() / 2
    top = room.center().y() - (down * height - _GAP.height()) / 2 + CAPTION_HEIGHT
    return [
        Frame(QRectF(left + x * width, top + y * height, board.width(), board.height()), cell)
        for x, y in places
    ]
