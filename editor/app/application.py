"""The running program: its windows, their recovery copies, and what happens when something goes wrong."""

import os
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import NoReturn

from PySide6.QtCore import QObject, QPoint, QSettings, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from editor.app import appearance, translation
from editor.app.signals import EndingSignals
from editor.app.window import Window
from editor.document.document import Document
from editor.document.source import Source
from editor.files.recovering import offer_copies
from editor.files.recovery import Recovery, write_all_now
from editor.files.saving import finish_typing
from editor.toolkit.icons import application_icon
from editor.toolkit.messages import tell
from editor.toolkit.worker import running_threads
from solver.formats import Format
from solver.model.puzzle import Puzzle
from solver.search import precompile
from solver.support.language import tr


def run(qt: QApplication, path: Path | None) -> NoReturn:
    prepare(qt)
    application = Application()
    sys.excepthook = application.report_fault
    EndingSignals(application, _end_on_signal)
    qt.commitDataRequest.connect(write_all_now)  # on logging out, which may not wait for any question
    application.case_solved.connect(precompile.start, Qt.ConnectionType.SingleShotConnection)
    try:
        application.start(path)
    except Exception as error:
        tell(None, tr("Keymaze could not start."), _print_fault(error))
        os._exit(1)
    status = qt.exec()
    _end_work()
    for thread in running_threads():
        thread.join(0.3)
    # Everything is saved by now. A compile may still be running, which cannot be stopped and would crash
    # an orderly shutdown.
    if not running_threads():
        qt.shutdown()  # which leaves what was copied on the clipboard
    os._exit(status)


def _end_work() -> None:
    """Keeps what is unsaved, and ends every process that Keymaze has started."""
    from solver.workbench.processes import end_all  # late, so that the window appears sooner

    write_all_now()
    QSettings().sync()
    end_all()
    precompile.stop()


def _end_on_signal(number: int) -> None:
    try:
        finish_typing()
        _end_work()
    finally:
        os._exit(128 + number)


def _print_fault(error: BaseException) -> str:
    """Also returns a few lines for a message, because `keymaze-window` has no streams."""
    if sys.stderr:
        traceback.print_exception(error)
    places = [
        f"{Path(frame.filename).name}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)
    ]
    return f"{type(error).__name__}: {error}"[:500] + "\n" + " > ".join(places[-4:])


def prepare(qt: QApplication) -> None:
    qt.setOrganizationName("Keymaze")
    qt.setApplicationName("Keymaze")
    qt.setDesktopFileName("keymaze")  # on Wayland, the app id
    qt.setStyle("Fusion")
    qt.setWindowIcon(application_icon())
    # A worker that is busy in Python hands the GIL back only this often, and a frame asks for it many times.
    # Windows waits in whole milliseconds, and would round anything less down to a busy loop.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    appearance.apply_scheme(appearance.chosen_scheme())
    qt.styleHints().colorSchemeChanged.connect(lambda: appearance.apply_scheme(appearance.chosen_scheme()))
    translation.apply_language(translation.chosen_language())


class Application(QObject):
    case_solved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.windows: list[Window] = []
        self._recoveries: dict[Document, Recovery] = {}
        self._reporting = False

    def start(self, path: Path | None) -> None:
        window = self.new_window()
        if path is None:
            window.welcome()
        QTimer.singleShot(0, self, partial(self._finish_starting, window, path))

    def _finish_starting(self, window: Window, path: Path | None) -> None:
        if path:
            window.opening.open_file(path)
        offer_copies(window, self._place_for)

    def new_window(self) -> Window:
        document = Document()
        self._recoveries[document] = Recovery(document)
        window = self._window_for(document)
        if len(self.windows) > 1:
            frame, room = self.windows[-2].frameGeometry(), window.screen().availableGeometry()
            window.resize(self.windows[-2].size())
            spare = room.bottomRight() - frame.bottomRight()
            window.move(frame.topLeft() + QPoint(min(40, max(spare.x(), 0)), min(40, max(spare.y(), 0))))
        window.show()
        return window

    def report_fault(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        detail = _print_fault(error)
        if not self._reporting:
            self._reporting = True
            # Later, because the fault may have come in the middle of a paint.
            QTimer.singleShot(0, self, partial(self._show_fault, detail))

    def _show_fault(self, detail: str) -> None:
        apology = tr("Something went wrong in Keymaze. Your document is still open, and can be saved.")
        tell(QApplication.activeWindow(), apology, detail)
        self._reporting = False

    def _window_for(self, document: Document) -> Window:
        window = Window(document)
        window.window_requested.connect(self.new_window)
        window.dialogs.cases_requested.connect(self._open_beside)
        window.language_chosen.connect(self._change_language)
        window.quit_requested.connect(self._quit)
        window.closed.connect(partial(self._forget, window))
        self._recoveries[document].remarked.connect(window.workspace.notice.say)
        window.solving.answered.connect(partial(self._note_answer, window))
        self.windows.append(window)
        return window

    def _note_answer(self, window: Window) -> None:
        if window.solving.result and window.solving.result.seconds is not None:
            self.case_solved.emit()

    def _open_beside(self, format: Format, cases: list[Puzzle]) -> None:
        self.new_window().opening.open_cases(cases, Source(format=format, title=tr("Failing input")))

    def _change_language(self, language: str) -> None:
        """Widgets take their words when they are made, so each document gets a new window."""
        translation.choose_language(language)
        old, self.windows = self.windows, []
        for window in old:
            window.stop_work()
            window.store_layout()
            self._window_for(window.document).show()
            window.hide()
            window.deleteLater()

    def _quit(self) -> None:
        for window in reversed(self.windows):
            if not window.close():
                break

    def _forget(self, window: Window) -> None:
        self.windows.remove(window)
        self._recoveries.pop(window.document).discard()
        window.document.setParent(window)
        window.deleteLater()

    def _place_for(self, source: Source) -> Recovery:
        document = self.windows[0].document
        if document.modified or document.source.path not in (None, source.path):
            document = self.new_window().document
        return self._recoveries[document]
