"""The slide for any moment of a lesson, and the whole lesson as a file."""

from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QSize

from editor.explain.slides.slide import WIDESCREEN, Slide
from editor.explain.slides.states import StateSlide
from editor.explain.slides.subsets import SubsetSlide
from editor.export.animation import Frame, gif, most_frames
from editor.export.output import write_file
from editor.painting.theme import Theme
from solver.support.watch import Watch
from solver.walking.lessons.lesson import Lesson, Moment
from solver.walking.lessons.states import StateLesson
from solver.walking.lessons.subsets import SubsetLesson

_GIF_SIZE = WIDESCREEN * 0.75
_WHOLE_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 30_000, 150, 1200, 4000


def slide(lesson: Lesson, moment: Moment, theme: Theme, size: QSize = WIDESCREEN) -> Slide[Any]:
    if isinstance(lesson, SubsetLesson):
        return SubsetSlide(lesson, moment, theme, size)
    assert isinstance(lesson, StateLesson)
    return StateSlide(lesson, moment, theme, size)


def save_gif(lesson: Lesson, by_state: bool, theme: Theme, path: Path, watch: Watch) -> None:
    """Records what is left of the lesson first. A long one is sampled evenly. Raises `ExportError`."""
    while not lesson.done:
        watch.check()
        lesson.record(0.02)
    count = lesson.count(by_state)
    indexes = np.linspace(0, count - 1, min(count, most_frames(_GIF_SIZE))).round().astype(int).tolist()
    *slides, last = [slide(lesson, lesson.moment(index, by_state), theme, _GIF_SIZE) for index in indexes]
    pace = min(max(round(_WHOLE_MS // len(indexes), -1), _QUICKEST_MS), _SLOWEST_MS)
    write_file(
        path, gif([*(Frame(picture, pace) for picture in slides), Frame(last, _LAST_MS)], watch), watch
    )
