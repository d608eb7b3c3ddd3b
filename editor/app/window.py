"""The main window. It wires the document, the board and the panels together, and does nothing else."""

from collections.abc import Callable
from pathlib import Path
from typing import override

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDockWidget,
    QMainWindow,
    QMessageBox,
    QSizePolicy,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from editor.app.menus import Menus
from editor.canvas.clipboard import Clipboard
from editor.canvas.editing import Editing
from editor.canvas.tools import Mode
from editor.canvas.view import BoardView
from editor.dialogs import export as export_dialog
from editor.dialogs.resize import ResizeDialog
from editor.dialogs.shortcuts import ShortcutSheet
from editor.document.document import Document
from editor.document.solving import Solving
from editor.document.source import Source
from editor.explain.tabs import Insight
from editor.files.opening import Opening
from editor.files.saving import Saving, finish_typing
from editor.files.watching import Watching
from editor.painting.scene import Scene, Tone
from editor.panels.case_list import CaseList
from editor.panels.heading import Heading
from editor.panels.notice import Notice
from editor.panels.puzzle_fields import PuzzleFields
from editor.panels.status import Status
from editor.panels.text_pane import TextPane
from editor.panels.tile_palette import TilePalette
from solver.model import edits
from solver.support.language import tr

Area = Qt.DockWidgetArea


class Window(QMainWindow):
    window_requested = Signal()
    cases_requested = Signal(object, object)
    """A format and puzzles, to open beside this window's work."""
    language_chosen = Signal(str)
    quit_requested = Signal()
    closed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.editing = Editing(document, self)
        self.solving = Solving(document, self)
        self.saving = Saving(self, document)
        self.opening = Opening(self, document, self.saving.may_drop_work)
        self.watching = Watching(self, document, self.saving)
        self.clipboard = Clipboard(document, self.editing.selection, self)
        self.board = BoardView(self.editing)
        self.heading = Heading(document, self.solving)
        self.notice = Notice()
        self.tiles = TilePalette(document, self.editing.paintbox)
        self.fields = PuzzleFields(document)
        self.cases = CaseList(document, self.solving)
        self.case_bar = QToolBar()
        self.case_bar.setIconSize(QSize(18, 18))
        self.text = TextPane(document)
        self.insight = Insight(self)
        self.status = Status(document, self.board)
        self.docks: dict[str, QDockWidget] = {}
        self._insight_scene: Scene | None = None
        self._stress: QDialog | None = None
        self._lay_out()
        self.menus = Menus(self)
        self._connect()
        self.setAcceptDrops(True)
        self._restore_layout()
        self._follow_document()
        self.board.setFocus()

    def _lay_out(self) -> None:
        insight = self.insight
        self.setCentralWidget(
            _column(self.heading, self.notice, self.board, insight.layers, insight.timeline)
        )
        self.setStatusBar(self.status)
        for name, title, widget, area in (
            ("tiles", tr("Tiles"), self.tiles, Area.LeftDockWidgetArea),
            ("puzzle", tr("Puzzle"), self.fields, Area.LeftDockWidgetArea),
            ("cases", tr("Cases"), _column(self.cases, self.case_bar), Area.LeftDockWidgetArea),
            ("explain", tr("Explain"), insight, Area.RightDockWidgetArea),
            ("text", tr("Text"), self.text, Area.RightDockWidgetArea),
        ):
            dock = self.docks[name] = QDockWidget(title, self)
            dock.setObjectName(name)
            dock.setFeatures(dock.features() & ~QDockWidget.DockWidgetFeature.DockWidgetFloatable)
            dock.setWidget(widget)
            dock.setAutoFillBackground(True)
            self.addDockWidget(area, dock)
            dock.setHidden(area == Area.RightDockWidgetArea)
        for panel in (self.tiles, self.fields):
            panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        # Until a dock has been given a size, it changes width with whatever appears in it.
        width = 16 + max(220, self.tiles.minimumSizeHint().width(), self.fields.minimumSizeHint().width())
        self.resizeDocks([self.docks["tiles"]], [width], Qt.Orientation.Horizontal)

    def _connect(self) -> None:
        document, insight, paintbox = self.document, self.insight, self.editing.paintbox
        document.changed.connect(self._follow_document)
        document.case_shown.connect(self.board.fit)
        document.history.indexChanged.connect(self._enable_actions)
        paintbox.changed.connect(self._enable_actions)
        self.editing.selection.changed.connect(self._enable_actions)
        self.solving.changed.connect(self._show_result)
        self.opening.opened.connect(self._show_opened)
        self.watching.remarked.connect(self.notice.say)
        self.tiles.chosen.connect(self.board.setFocus)
        self.heading.why_asked.connect(lambda: self.explain(insight.open_why))
        self.clipboard.cases_pasted.connect(self.opening.open_text)
        self.text.sample_pasted.connect(self.opening.open_text, Qt.ConnectionType.QueuedConnection)
        self.clipboard.moves_pasted.connect(self.paste_moves)
        self.clipboard.region_pasted.connect(lambda: paintbox.choose_mode(Mode.SELECT))
        insight.scene_changed.connect(self._show_insight)
        insight.cell_focused.connect(self.board.reveal)
        insight.layers_shown.connect(self._show_layers)
        insight.playing_changed.connect(self._set_playing)
        insight.limit_requested.connect(self.fields.set_limit)

    def _restore_layout(self) -> None:
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.92))
        for key, restore in (("geometry", self.restoreGeometry), ("layout", self.restoreState)):
            if isinstance(stored := QSettings().value(key), QByteArray):
                restore(stored)

    def store_layout(self) -> None:
        QSettings().setValue("geometry", self.saveGeometry())
        QSettings().setValue("layout", self.saveState())

    def _follow_document(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]")  # Qt's mark for "modified", doubled to stay text
        self.setWindowTitle(f"{name}[*] – Keymaze")
        self.setWindowModified(self.document.modified)
        self._enable_actions()
        if self.isVisible():
            self.solving.follow()
        self._show_scene()

    @override
    def showEvent(self, event: object) -> None:
        # The first search loads the compiler, which would hold back the first paint.
        QTimer.singleShot(50, self, self.solving.follow)

    def _show_result(self) -> None:
        outcome, lanes, *_ = self.solving.result or (None, None)
        self.insight.show_result(self.document.puzzle, self.document.format, outcome, lanes)
        self._show_scene()

    def _show_insight(self, scene: Scene | None) -> None:
        self._insight_scene = scene
        self._show_scene()

    def _show_scene(self) -> None:
        puzzle, result = self.document.puzzle, self.solving.result
        plain = Scene(puzzle, result.lanes) if result else Scene(puzzle, self.solving.stale_lanes, Tone.STALE)
        self.board.show_scene(self._insight_scene or plain)

    def _show_opened(self, remark: str) -> None:
        self.notice.say(remark)
        self.board.setFocus()

    def _show_layers(self, shown: bool) -> None:
        self.board.setVisible(not shown)
        self.insight.layers.setVisible(shown)

    def _set_playing(self, playing: bool) -> None:
        self.editing.abandon()
        self.board.player = self.insight.handle_key if playing else None
        for panel in (self.tiles, self.fields, self.text):
            panel.setEnabled(not playing)
        self._enable_actions()
        self.board.setFocus()

    def _enable_actions(self) -> None:
        menus, history, editable = self.menus, self.document.history, self.board.player is None
        needs = {
            menus.undo: history.canUndo(),
            menus.redo: history.canRedo(),
            menus.crop: self.editing.selection.box is not None,
            menus.delete_case: len(self.document.cases) > 1,
        }
        for action in (*menus.editing, menus.undo, menus.redo):
            action.setEnabled(editable and needs.get(action, True))
        menus.undo.setText(tr("Undo {action}", action=history.undoText()).strip())
        menus.redo.setText(tr("Redo {action}", action=history.redoText()).strip())
        menus.tools[self.editing.paintbox.mode].setChecked(True)

    def explain(self, start: Callable[[], object]) -> None:
        self.docks["explain"].show()
        self.docks["explain"].raise_()
        start()

    def escape(self) -> None:
        """Esc stops one thing at a time, the most pressing first."""
        if not (self.editing.abandon() or self.insight.stop() or self.solving.cancel()):
            self.editing.selection.select(None)
            self.board.setFocus()

    def paste(self) -> None:
        if self.board.player:
            self.paste_moves()
        else:
            self.clipboard.paste(self.board.pointed_cell)

    def paste_moves(self) -> None:
        self.explain(lambda: self.insight.paste_moves(QApplication.clipboard().text()))

    def add_border(self) -> None:
        self.document.edit(tr("Add a Border of Walls"), edits.bordered(self.document.puzzle))

    def resize_board(self) -> None:
        dialog = ResizeDialog(self, self.document.puzzle)
        if dialog.exec():
            self.document.edit(tr("Resize"), edits.reframe(self.document.puzzle, dialog.box))
        dialog.deleteLater()

    def export(self) -> None:
        finish_typing()
        document = self.document
        if format := self.saving.fitting_format():
            export_dialog.export(self, format, list(document.cases), document.index, document.source.path)

    def copy_image(self) -> None:
        if self.insight.layers.isVisible():
            self.insight.layers.copy_as_image()
        else:
            export_dialog.copy_as_image(self, self.board.scene)

    def generate(self) -> None:
        from editor.dialogs.generate import GenerateDialog  # late, so that the window appears sooner

        dialog = GenerateDialog(self, self.document.format)
        if dialog.exec():
            self.opening.open_cases(
                dialog.puzzles, Source(format=dialog.format, title=tr("Random")), saved=False
            )
        dialog.deleteLater()

    def stress(self) -> None:
        from editor.dialogs.stress import StressDialog

        if self._stress is None:
            self._stress = StressDialog(self, self.document.format)
            self._stress.open_requested.connect(self.cases_requested)
        self._stress.show()
        self._stress.activateWindow()

    def show_shortcuts(self) -> None:
        sheet = ShortcutSheet(self, self.menus.all)
        sheet.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sheet.show()

    def about(self) -> None:
        from importlib.metadata import version

        purpose = tr("An editor and exact solver for grid mazes with keys, doors and jewels.")
        QMessageBox.about(self, tr("About Keymaze"), f"Keymaze {version('keymaze')}\n\n{purpose}")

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
        self.insight.stop()
        if self._stress:
            self._stress.close()


def _column(*widgets: QWidget) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget)
    column.setFocusProxy(widgets[0])
    return column
