"""Opens the window's dialogs on its document. Each is imported late, so that the window appears sooner."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from editor import __version__
from editor.app.workspace import Workspace
from editor.document.source import Source
from editor.files.opening import Opening
from editor.files.saving import Saving, finish_typing
from editor.toolkit.actions import Menu
from solver.model import edits
from solver.support.language import tr


class Dialogs(QObject):
    cases_requested = Signal(object, object)
    """A format and puzzles, to open beside this window's work."""

    def __init__(self, window: QWidget, workspace: Workspace, opening: Opening, saving: Saving) -> None:
        super().__init__(window)
        self._window, self._workspace, self._opening, self._saving = window, workspace, opening, saving
        self._document = workspace.document
        self._stress: QDialog | None = None

    def resize_board(self) -> None:
        from editor.dialogs.resize import ResizeDialog

        dialog = ResizeDialog(self._window, self._document.puzzle)
        if dialog.exec():
            self._document.edit(tr("Resize"), edits.reframe(self._document.puzzle, dialog.box))
        dialog.deleteLater()

    def export(self) -> None:
        from editor.dialogs.export import export

        finish_typing()
        document, workspace = self._document, self._workspace
        if export_stage := getattr(workspace.stage, "export", None):
            path = export_stage()
        elif format := self._saving.fitting_format():
            cases, known = list(document.cases), workspace.solving.settled()
            path = export(self._window, format, cases, document.index, document.source.path, known)
        else:
            return
        if path:
            workspace.notice.say(
                tr("Exported {name} to {folder}", name=path.name, folder=path.parent), good=True
            )

    def print(self) -> None:
        from editor.dialogs.printing import print_worksheet

        finish_typing()
        document, known = self._document, self._workspace.solving.settled()
        format = self._saving.fitting_format()
        if format and print_worksheet(
            self._window, format, list(document.cases), document.source.path, known
        ):
            self._workspace.notice.say(tr("The worksheet was printed."), good=True)

    def copy_as_image(self) -> None:
        from editor.canvas.as_image import copy_as_image

        workspace = self._workspace
        if workspace.stage is workspace.board:
            copy_as_image(self._window, workspace.board.scene, targets=self._document.format.has_targets)
        else:
            workspace.zoomable.copy_as_image()

    def generate(self) -> None:
        from editor.dialogs.generate import GenerateDialog

        dialog = GenerateDialog(self._window, self._document.format)
        if dialog.exec():
            source = Source(format=dialog.format, title=tr("Random"))
            self._opening.open_cases(dialog.puzzles, source, saved=False)
        dialog.deleteLater()

    def save_suite(self) -> None:
        from editor.dialogs.suite import save_suite

        if news := save_suite(self._window, self._document.format, seed=1):
            self._workspace.notice.say(news, good=True)

    def stress(self) -> None:
        from editor.dialogs.stress import StressDialog

        if self._stress is None:
            self._stress = StressDialog(self._window, self._document.format)
            self._stress.open_requested.connect(self.cases_requested)
        self._stress.show()
        self._stress.activateWindow()

    def stop_work(self) -> None:
        if self._stress:
            self._stress.close()

    def rules(self) -> None:
        from editor.dialogs.rules import RulesDialog

        _show_beside(RulesDialog(self._window, self._document.format))

    def manual(self) -> None:
        from editor.dialogs.manual import Manual

        _show_beside(Manual(self._window))

    def shortcuts(self, menus: list[Menu]) -> None:
        from editor.dialogs.shortcuts import ShortcutSheet

        _show_beside(ShortcutSheet(self._window, menus))

    def about(self) -> None:
        purpose = tr("An editor and exact solver for grid mazes with keys, doors and jewels.")
        QMessageBox.about(self._window, tr("About Keymaze"), f"Keymaze {__version__}\n\n{purpose}")


def _show_beside(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
