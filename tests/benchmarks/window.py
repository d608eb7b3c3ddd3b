"""Times the real window, and prints Markdown tables:  python -m tests.benchmarks.window [SECTION...]"""

import os
import random
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QObject, QSettings, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from editor.app.application import Application, prepare
from editor.document.source import Source
from editor.files import recovery
from editor.painting.scene import Tone
from solver import formats
from solver.model.puzzle import FLOOR, WALL
from tests.benchmarks import actions, hard_boards, shapes
from tests.benchmarks.report import row, run_sections, table
from tests.benchmarks.workload import FAMILIES, workload
from tests.support.person import RIGHT, Person, pause, wait_until

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
qInstallMessageHandler(
    lambda _, __, text: None if "does not support" in text else print(text, file=sys.stderr)
)


def seated(folder):
    """A person at a new window, with settings and recovery copies of their own."""
    if not QApplication.instance():
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
        recovery.folder = lambda: folder / "recovery"
        prepare(QApplication([]))
    application = Application()
    window = application.new_window()
    application.setParent(window)
    window.resize(1280, 720)
    return Person(window)


def show(person, puzzles):
    person.document.load(puzzles, Source())
    person.answer()
    pause(0.2)


def milliseconds(action):
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def start(_, folder):
    table("Starting the editor", "run", "window appears, s", "route appears, s", "longest stall, ms")
    for name, times in (("the first, compiling", 1), ("later ones, median of 5", 5)):
        environment, runs = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")}, []
        for _ in range(times):
            command = [sys.executable, "-m", "tests.benchmarks.first_route", str(time.time()), folder]
            printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
            runs.append([float(figure) for figure in printed.split()])
        window, route, stall = np.median(runs, axis=0)
        row(name, f"{window:.2f}", f"{route:.2f}", f"{1000 * stall:.0f}")


class Painted(QObject):
    """The scene that the board last put on screen."""

    def __init__(self, board):
        super().__init__(board)
        self.scene = board.scene
        board.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.scene = self.parent().scene
        return False


def live(seed, folder):
    """From the mouse press to the end of the paint that shows the new answer."""
    table("Edit to route on screen, 300 edits on 30 boards", "family", "median ms", "99th percentile ms")
    person, rng = seated(folder), random.Random(seed)
    painted = Painted(person.board)

    def edit(cell, erase):
        person.drag(cell, **({"button": RIGHT} if erase else {}))
        wait_until(lambda: painted.scene.puzzle == person.puzzle and painted.scene.tone is not Tone.STALE)

    for family in FAMILIES:
        puzzles, times = formats.read(workload(family, 30, seed)).puzzles, []
        show(person, puzzles)
        wait_until(lambda puzzles=puzzles: all(each in person.window.solving.answers for each in puzzles))
        for index, puzzle in enumerate(puzzles):
            person.document.show_case(index)
            person.answer()
            plain = [at for at, tile in enumerate(puzzle.tiles) if tile in (FLOOR, WALL)]
            for at in rng.sample(plain, 10):
                times.append(
                    milliseconds(partial(edit, divmod(at, puzzle.columns), puzzle.tiles[at] == WALL))
                )
        row(family, f"{statistics.median(times):.1f}", f"{np.percentile(times, 99):.1f}")
    person.leave()


def unproved(seed, folder):
    table("Opening a hard board", "family", "ms until a route is on screen", "longest stall in 1 s, ms")
    person = seated(folder)
    painted = Painted(person.board)

    def open_board(puzzle):
        person.document.load([puzzle], Source())
        wait_until(lambda: painted.scene.puzzle == puzzle and painted.scene.lanes)

    for warming in (True, False):
        for family in hard_boards.FAMILIES:
            (puzzle,) = formats.read(hard_boards.puzzle(family, seed + warming)).puzzles
            with stalls() as waits:
                took = milliseconds(partial(open_board, puzzle))
                pause(0.1 if warming else 1)
            if not warming:
                row(family, f"{took:.0f}", f"{max(waits):.0f}")
    person.leave()


def repaint(seed, folder):
    table(
        "Repainting with the route on", "board", "steps", "fitted, ms", "slowest zoom, ms", "at pixels a cell"
    )
    person, rng = seated(folder), random.Random(seed)
    board, corridor = person.board, shapes.spiral(999, rng)
    for name, puzzle in (
        ("jewels-maze, 50 x 50", shapes.family("jewels-maze", 50, 10, rng)._replace(max_steps=None)),
        ("escape-vault, 50 x 50", shapes.family("escape-vault", 50, 10, rng)._replace(max_steps=None)),
        ("jewels-maze, 1000 x 1000", shapes.family("jewels-maze", 1000, 10, rng)._replace(max_steps=None)),
        ("spiral, 999 x 999", corridor._replace(tiles=corridor.tiles.replace(b"A", b"."))),
    ):
        show(person, [puzzle])
        times = []
        while not times or board.cell_size > times[-1][1]:
            frames = [milliseconds(board.viewport().repaint) for _ in range(7)]
            times.append((statistics.median(frames), board.cell_size))
            board.zoom(1.25)
        slowest, size = max(times)
        steps = board.scene.lanes.route.steps if board.scene.lanes else 0
        row(name, steps, f"{times[0][0]:.1f}", f"{slowest:.1f}", f"{size:.0f}")
    person.leave()


def strokes(seed, folder):
    table("A thousand strokes at 1000 x 1000", "median ms", "slowest ms", "memory added, MB")
    person, rng = seated(folder), random.Random(seed)
    show(person, [shapes.family("jewels-field", 1000, 10, rng)])
    before, times = psutil.Process().memory_info().rss, []

    def stroke(*cells):
        person.drag(*cells)
        person.board.viewport().repaint()

    for _ in range(1000):
        top, left = rng.randrange(950), rng.randrange(950)
        times.append(milliseconds(partial(stroke, (top, left), (top + 40, left + rng.randrange(40)))))
        QApplication.processEvents()
    person.answer()
    added = psutil.Process().memory_info().rss - before
    row(f"{statistics.median(times):.0f}", f"{max(times):.0f}", f"{added / 1e6:.0f}")
    show(person, [person.puzzle])  # as saved, which takes its recovery copy away
    person.leave()


@contextmanager
def stalls():
    """Gives a list that fills with the milliseconds for which events had to wait."""
    ticks, waits, timer = [time.perf_counter()], [], QTimer(interval=1)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    yield waits
    waits.extend(1000 * np.diff(ticks))


def measure(person, action):
    """Milliseconds until `action` returns, and the longest that events then waited, answer included."""
    with stalls() as waits:
        took = milliseconds(action)
        pause(0.02)
        person.answer()
        pause(0.25)
    return took, max(waits)


def features(seed, folder):
    rng = random.Random(seed)
    small = formats.read(workload("escape-vault", 10_000, seed))
    large = shapes.family("jewels-maze", 1000, 10, rng)._replace(max_steps=None)
    files = {
        "20 x 20": formats.write(small.format, [small.puzzles[0]._replace(max_steps=999)]),
        "1000 x 1000": formats.write(formats.FORMATS["hdu1044"], [large]),
        "10,000 cases": formats.write(
            small.format, [small.puzzles[0]._replace(max_steps=999), *small.puzzles[1:]]
        ),
    }
    del small
    figures = {}
    for name, text in files.items():
        person, path = seated(folder), folder / f"{name}.txt"
        path.write_text(text)
        show(person, formats.read(text).puzzles[:1])
        for action_name, action in actions.every_action(person, path):
            figure = "{:.0f} / {:.0f}".format(*measure(person, action)) if action else "past the limit"
            figures.setdefault(action_name, []).append(figure)
        QApplication.clipboard().clear()  # PySide crashes at exit on a QMimeData made in Python
        person.leave()
    table("Each action: ms until done / longest stall of the window", "action", *files)
    for name, cells in figures.items():
        row(name, *cells)


SECTIONS = [start, live, unproved, repaint, strokes, features]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
