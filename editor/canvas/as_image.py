"""The board as a picture on the clipboard."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import (
    QWidget,
)

from editor.export.figure import Figure
from editor.painting.scene import Scene, Tone
from editor.painting.theme import theme_for
from editor.toolkit.progress import run_with_progress
from solver.model import rules
from solver.model.outcome import Solved
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch
from solver.walking.answer import full_answer


def copy_as_image(parent: QWidget, scene: Scene, targets: bool = False) -> None:
    """What the board shows, without the route of an earlier edit."""
    scene = replace(scene, lanes=None if scene.tone is Tone.STALE else scene.lanes)
    theme = theme_for(parent.palette(), targets)

    def draw(watch: Watch) -> QImage:
        route = scene.lanes.route if scene.lanes and scene.tone is Tone.BEST else None
        solved = route and Solved(route.moves, rules.score(route.puzzle, route.end))
        caption = scene.caption or (full_answer(scene.puzzle, solved) if solved else "")
        return Figure(replace(scene, caption=caption), theme, with_legend=True).image(watch)

    with suppress(Cancelled):
        QGuiApplication.clipboard().setImage(run_with_progress(parent, tr("Drawing the picture…"), draw))
