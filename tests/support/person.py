"""Uses a window as a person does, with real mouse and key events. The benchmarks use it too."""

import time

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QProgressDialog

from solver.model.puzzle import Cell
from solver.model.shapes import Box
from solver.model.tiles import KINDS, kind_of
from solver.walking.answer import short_answer

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=120):
    """In a real event loop, which lets go of the GIL while it waits."""
    deadline, loop = time.monotonic() + seconds, QEventLoop()
    timer = QTimer(interval=1)
    timer.timeout.connect(loop.quit)
    timer.start()
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        loop.exec()


def pause(seconds):
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end)


class Person:
    def __init__(self, window, replies=()):
        self.window, self.document, self.workspace = window, window.document, window.workspace
        self.board = self.workspace.board
        self.dialogs_seen = []
        self._replies = list(replies)
        self._watcher = QTimer(window, interval=5)
        self._watcher.timeout.connect(self._reply)
        self._watcher.start()
        self.return_to_board()

    @property
    def puzzle(self):
        return self.document.puzzle

    def return_to_board(self):
        def activated():
            if not QApplication.activeModalWidget():
                self.window.activateWindow()
            return QApplication.activeWindow() is self.window

        wait_until(activated)
        self.board.setFocus()

    def point(self, cell):
        return self.board.rect_of(Box.between(Cell(*cell), Cell(*cell))).center().toPoint()

    def hover(self, cell):
        QTest.mouseMove(
            self.window.windowHandle(), self.board.viewport().mapTo(self.window, self.point(cell))
        )

    def hold(self, *cells, button=LEFT, modifiers=PLAIN):
        QTest.mousePress(self.board.viewport(), button, modifiers, self.point(cells[0]))
        for cell in cells[1:]:
            QTest.mouseMove(self.board.viewport(), self.point(cell))

    def let_go(self, cell, button=LEFT):
        QTest.mouseRelease(self.board.viewport(), button, PLAIN, self.point(cell))

    def drag(self, *cells, button=LEFT, modifiers=PLAIN):
        self.hold(*cells, button=button, modifiers=modifiers)
        self.let_go(cells[-1], button)

    def pick(self, tile):
        QTest.mouseClick(self.workspace.tiles.buttons.button(KINDS.index(kind_of(tile))), LEFT)

    def press(self, *combinations):
        for combination in combinations:
            if not QApplication.activeWindow():  # no window manager hands the focus back after a dialog
                self.return_to_board()
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(combination))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def fill_in(self, field, text):
        field.setFocus()
        field.selectAll()
        self.type(text)
        self.press("Return")

    def answer(self):
        """In few words, once the heading has it."""
        solving = self.window.solving
        wait_until(lambda: not solving.busy and self.workspace.heading.answer.text())
        return short_answer(self.puzzle, solving.result and solving.result.outcome)

    def heading(self):
        self.answer()
        heading = self.workspace.heading
        return ": ".join(label.text() for label in (heading.answer, heading.why) if label.text())

    def listed(self):
        """The answers in the list of cases."""
        model = self.workspace.cases.model()
        return [model.index(row, 0).data().split("\n")[1] for row in range(model.rowCount())]

    def choose(self, menu, *titles):
        """Clicks through the menus."""
        opened = self.window.menuBar()
        for title in (menu, *titles):
            (action,) = [each for each in opened.actions() if each.text().replace("&", "") == title]
            assert action.isEnabled()
            QTest.mouseClick(opened, LEFT, pos=opened.actionGeometry(action).center())
            if title != titles[-1]:
                wait_until(lambda was=opened: QApplication.activePopupWidget() not in (was, None), seconds=10)
                opened = QApplication.activePopupWidget()

    def will(self, *replies):
        """What to do in the next dialogs: a button's text, a path to choose, or a function of the dialog."""
        self._replies += replies

    def has_replied(self):
        return not self._replies and not QApplication.activeModalWidget()

    def open(self, path):
        self.will(path)
        self.press("Ctrl+O")
        self.return_to_board()

    def leave(self):
        self._watcher.stop()
        self.window.stop_work()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _reply(self):
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QDialog) or isinstance(dialog, QProgressDialog) or dialog.property("seen"):
            return
        dialog.setProperty("seen", True)
        self.dialogs_seen.append(dialog.text() if hasattr(dialog, "text") and callable(dialog.text) else "")
        # From a timer of its own, since this one cannot fire again until it returns.
        QTimer.singleShot(0, dialog, lambda: self._act(dialog))

    def _act(self, dialog):
        try:
            assert self._replies, f"unexpected dialog: {dialog.windowTitle()} {self.dialogs_seen[-1]}"
            reply = self._replies.pop(0)
            if callable(reply):
                reply(dialog)
            elif isinstance(dialog, QFileDialog):
                choose_file(dialog, reply)
            else:
                click(dialog, reply)
        except BaseException:
            dialog.reject()
            raise


def click(dialog, text):
    (button,) = [
        each for each in dialog.findChildren(QAbstractButton) if each.text().replace("&", "") == text
    ]
    QTest.mouseClick(button, LEFT)


def choose_file(dialog, path, kind=""):
    if kind:
        dialog.selectNameFilter(next(label for label in dialog.nameFilters() if label.startswith(kind)))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
