"""Starts the editor as the command does, and prints when it first paints, first shows a route, and stalls."""

import os
import sys
import time
from itertools import pairwise

from PySide6.QtCore import QSettings, QTimer

from editor.canvas.view import BoardView
from editor.cli import main
from editor.files import recovery

launched, folder = float(sys.argv[1]), sys.argv[2]
paint, ticks = BoardView.paintEvent, []


def watched_paint(board, event):
    paint(board, event)
    if not ticks:
        timer = QTimer(board, interval=1)
        timer.timeout.connect(lambda: ticks.append(time.time()))
        timer.start()
    ticks.append(time.time())
    if board.scene.lanes:
        stall = max(later - earlier for earlier, later in pairwise(ticks))
        print(ticks[0] - launched, ticks[-1] - launched, stall, flush=True)
        os._exit(0)


BoardView.paintEvent = watched_paint
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
recovery.orphans = list
main([])
