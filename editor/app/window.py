"""The main window. It wires a document to its files, its workspace and its menus, and does nothing else."""

from pathlib import Path
from typing import override

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow

from editor.app.dialogs import Dialogs
from editor.app.examples import open_example
from editor.app.menus import Menus, Requests
from editor.app.workspace import Workspace
from editor.canvas import tools
from editor.canvas.clipboard import Clipboard
from editor.canvas.editing import Editing
from editor.document.document import Document
from editor.document.solving import Solving
from editor.explain.pages import Mode
from editor.files.opening import Opening
from editor.files.saving import Saving
from editor.files.watching import Watching
from editor.panels.status import Status
from editor.toolkit.actions import fill_menu
from editor.toolkit.fields import guard_fields


class Window(QMainWindow):
    window_requested = Signal()
    language_chosen = Signal(str)
    quit_requested = Signal()
    closed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.set_locked(False)  # it may come from a window that was in another mode
        self.editing = Editing(document, self)
        self.solving = Solving(document, self)
        self.saving = Saving(self, document)
        self.opening = Opening(self, document, self.saving.may_drop_work)
        self.watching = Watching(self, document, self.saving)
        self.clipboard = Clipboard(document, self.editing.selection, self)
        self.workspace = Workspace(self.editing, self.solving)
        self.status = Status(document, self.workspace.board, self.editing.paintbox)
        self.dialogs = Dialogs(self, self.workspace, self.opening, self.saving)
        requests = Requests(
            self.window_requested.emit,
            self.quit_requested.emit,
            self.language_chosen.emit,
            self.toggle_full_screen,
            self.escape,
        )
        self.menus = Menus(
            self, self.workspace, self.opening, self.saving, self.clipboard, self.dialogs, requests
        )
        for title, entries in self.menus.all:
            fill_menu(self.menuBar().addMenu(title), entries)
        self.setCentralWidget(self.workspace)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self._connect()
        self._restore_layout()
        self._follow_document()
        guard_fields(self)
        self.workspace.focus_stage()

    def _connect(self) -> None:
        workspace, paintbox = self.workspace, self.editing.paintbox
        self.document.changed.connect(self._follow_document)
        for changed in (
            self.document.history.indexChanged,
            paintbox.changed,
            self.editing.selection.changed,
            self.solving.answered,
            workspace.secrecy.changed,
            workspace.changed,
        ):
            changed.connect(self._refresh_actions)
        workspace.changed.connect(lambda: self.status.follow_stage(workspace.stage is workspace.board))
        self.document.source_changed.connect(workspace.welcome.hide)
        self.opening.opened.connect(self._show_opened)
        self.watching.remarked.connect(workspace.notice.say)
        self.clipboard.cases_pasted.connect(self.opening.open_text)
        self.clipboard.moves_pasted.connect(workspace.paste_moves)
        self.clipboard.region_pasted.connect(lambda: paintbox.choose_mode(tools.Mode.SELECT))
        workspace.text.sample_pasted.connect(self.opening.open_text, Qt.ConnectionType.QueuedConnection)

    def welcome(self) -> None:
        """For a start with no file: an example, and the other ways to begin."""
        open_example(self.opening, "keys")
        self.workspace.welcome.offer(self.menus.ways_to_begin(), self.menus.examples())

    def _restore_layout(self) -> None:
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.94))
        if isinstance(geometry := QSettings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def store_layout(self) -> None:
        QSettings().setValue("geometry", self.saveGeometry())
        self.workspace.sidebars.store()

    def _follow_document(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]")  # Qt's mark for "modified", doubled to stay text
        self.setWindowTitle(f"{name}[*] – Keymaze")
        self.setWindowModified(self.document.modified)
        self._refresh_actions()

    def _refresh_actions(self) -> None:
        self.menus.refresh()

    def _show_opened(self, remark: str) -> None:
        self.workspace.enter(Mode.EDIT)
        self.workspace.notice.say(remark)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def escape(self) -> None:
        """Esc ends one thing at a time, the most pressing first."""
        workspace = self.workspace
        if workspace.mode is Mode.EDIT and workspace.stop():
            return
        if self.isFullScreen():
            self.toggle_full_screen()
        elif workspace.mode is not Mode.EDIT:
            workspace.enter(Mode.EDIT)
        else:
            self.editing.selection.select(None)
            workspace.focus_stage()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        # The first search loads the compiler, which would hold back the first paint.
        QTimer.singleShot(50, self, self.solving.follow)

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange and self.isFullScreen() != self.status.isHidden():
            for bar in (self.menuBar(), self.status):
                bar.setHidden(self.isFullScreen())
            self.workspace.set_presenting(self.isFullScreen())

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        text = event.mimeData().text()
        event.setDropAction(Qt.DropAction.CopyAction)
        # Later, because the program that the drag came from is frozen until this returns.
        QTimer.singleShot(
            0, self, lambda: self.opening.open_file(files[0]) if files else self.opening.open_text(text)
        )

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saving.under_way or not self.saving.may_drop_work():
            event.ignore()
            return
        self.store_layout()
        self.stop_work()
        self.closed.emit()

    def stop_work(self) -> None:
        self.solving.cancel()
        self.workspace.pages.leave()
        self.dialogs.stop_work()
