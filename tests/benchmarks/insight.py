"""Times the itinerary, replay, explanation, play and the watched search, through the real window.

python -m tests.benchmarks.insight [BOARD...]
"""

import os
import sys
import tempfile
import time
from functools import partial

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.application import prepare
from editor.document import Document
from editor.source import Source
from editor.window import Window
from solver.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Puzzle


def snake(side):
    """One corridor, with a door every 40 steps. Its far end holds the key to the exit beside the start."""
    grid = np.full((side, side), FLOOR, np.uint8)
    grid[1::2] = WALL
    grid[1::4, -1] = grid[3::4, 0] = FLOOR
    grid[2::2, 10:-1:40] = DOORS[0]
    grid[0, :4] = EXIT, DOORS[1], START, KEYS[0]
    grid[-2, side // 2 + 1] = KEYS[1]
    return grid


def field(side, *items):
    """Scattered walls and items, the start in one corner and the exit behind door A in the other."""
    rng = np.random.default_rng(1)
    grid = np.where(rng.random((side, side)) < 0.15, WALL, FLOOR).astype(np.uint8)
    grid.put(rng.choice(np.arange(3 * side, grid.size - 3 * side), len(items), replace=False), items)
    grid[:2, :3] = grid[-3:, -3:] = FLOOR
    grid[0, 0] = START
    grid[-2:, -2:] = (FLOOR, WALL), (DOORS[0], EXIT)
    return grid


def puzzle(grid, jewels=0, max_steps=None):
    return Puzzle(*grid.shape, grid.tobytes(), tuple(range(70, 70 + 13 * jewels, 13)), max_steps)


BOARDS = {
    "keys-20": lambda: puzzle(field(20, *KEYS[:6], *DOORS[:6])),
    "keys-100": lambda: puzzle(field(100, *KEYS[:6], *DOORS[:6])),
    "jewels-50": lambda: puzzle(field(50, KEYS[0], *JEWELS[:9]), 9, 160),
    "many-jewels-50": lambda: puzzle(field(50, KEYS[0], *JEWELS), 26, 160),
    "snake-1000": lambda: puzzle(snake(1000)),
    "late-1000": lambda: puzzle(snake(1000), max_steps=1000),
    "locked-1000": lambda: puzzle(field(1000, *KEYS[1:], *list(DOORS) * 4000)),
    "jewels-1000": lambda: puzzle(field(1000, KEYS[0], *JEWELS[:10]), 10, 3000),
}


def measure(action, busy=lambda: False, seconds=0.0):
    """Milliseconds until the work is done, and the longest that the window went unattended."""
    loop, timer, ticks, ends = QEventLoop(), QTimer(), [time.perf_counter()], []

    def tick():
        ticks.append(time.perf_counter())
        if not busy():
            ends.append(ticks[-1])
            if len(ends) > 2 and ticks[-1] - ticks[0] > seconds:
                loop.quit()

    timer.timeout.connect(tick)
    timer.start(1)
    action()
    loop.exec()
    return 1000 * (ends[0] - ticks[0]), 1000 * max(np.diff(ticks))


def time_features(window):
    """Yields each feature's name and figures."""
    insight, playing = window.insight, lambda: window.insight.play.worker.busy
    moves = getattr(window.solving.result.outcome, "moves", "")

    def opening(start):
        return partial(window.explain, start)

    def pressing(key):
        return partial(QTest.keyClick, window.board, key)

    if moves:
        yield "itinerary", measure(opening(insight.open_route))
        yield (
            "light a leg",
            measure(partial(insight.route.table.selectRow, insight.route.model.rowCount() - 1)),
        )
        yield "copy moves", measure(insight.copy_moves)
        yield "replay", measure(opening(insight.start_replay), seconds=2)
    yield "why: verdict", measure(opening(insight.open_why), lambda: not insight.why.verdict.text())
    yield "why: the rest", measure(lambda: None, lambda: insight.why.worker.busy)
    yield "play", measure(opening(insight.start_play))
    yield "move", measure(pressing(Qt.Key.Key_Right))
    yield "hint", measure(pressing(Qt.Key.Key_H), playing)
    if moves:
        yield "paste moves", measure(partial(insight.paste_moves, ", ".join(moves.lower())), playing, 1)
        yield "undo after it", measure(pressing(Qt.Key.Key_Backspace), playing)
    yield "watch search", measure(opening(insight.open_search), lambda: insight.search.worker.busy, 1)
    if insight.layers.isVisible():
        yield (
            "its last step",
            measure(partial(insight.timeline.seek, insight.timeline.slider.maximum()), seconds=0.5),
        )
    window.docks["explain"].hide()


def main(names):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        prepare(application)
        window = Window(Document())
        window.resize(1280, 800)
        window.show()
        print(f"{'board':<16}{'feature':<16}{'done, ms':>10}{'stall, ms':>11}")
        for name in names or BOARDS:
            window.document.load([BOARDS[name]()], Source())
            measure(lambda: None, lambda: window.solving.result is None, 0.3)
            for feature, (done, stall) in time_features(window):
                print(f"{name:<16}{feature:<16}{done:>10.0f}{stall:>11.0f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
