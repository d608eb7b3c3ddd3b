"""The menus and the tool bar: every action, with its icon and shortcut, in one table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QDockWidget,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from editor.app import appearance, translation
from editor.canvas.tools import Mode
from editor.canvas.viewport import ZOOM_STEP
from editor.files.opening import example_titles, recent_files
from editor.files.saving import finish_typing
from editor.toolkit.icons import icon
from editor.toolkit.messages import sentence, tell
from solver.model import edits
from solver.support.language import tr

if TYPE_CHECKING:
    from editor.app.window import Window

Standard = QKeySequence.StandardKey
type Keys = str | Standard


class Menus:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._bar = QToolBar(tr("Tool bar"))
        self._bar.setMovable(False)
        self._bar.setIconSize(QSize(22, 22))
        self._bar.setObjectName("tools")
        self._bar.toggleViewAction().setVisible(False)
        window.addToolBar(self._bar)
        self.editing: list[QAction] = []
        """Those that change the document, which playing switches off."""
        self.all: list[QMenu] = []
        """Kept, because PySide deletes a menu that is fetched back through QAction.menu()."""
        for title, fill in (
            (tr("&File"), self._file),
            (tr("&Edit"), self._edit),
            (tr("&Tools"), self._tools),
            (tr("&Board"), self._board),
            (tr("&Cases"), self._cases),
            (tr("&Answer"), self._answer),
            (tr("&View"), self._view),
            (tr("&Help"), self._help),
        ):
            self.all.append(window.menuBar().addMenu(title))
            fill(self.all[-1])

    def _file(self, menu: QMenu) -> None:
        window, opening = self._window, self._window.opening
        new = _add(menu, tr("New"), opening.new, Standard.New, picture="new")
        _add(menu, tr("New Random Puzzle…"), window.generate, "Ctrl+G", picture="dice")
        _add(menu, tr("New Window"), window.window_requested.emit, "Ctrl+Shift+N")
        open_ = _add(menu, tr("Open…"), opening.browse, Standard.Open, picture="open")
        recent = menu.addMenu(tr("Open Recent"))
        menu.aboutToShow.connect(partial(self._list_recent, recent))
        examples = menu.addMenu(tr("Examples"))
        for name, title in example_titles().items():
            _add(examples, title, partial(opening.open_example, name))
        menu.addSeparator()
        save = _add(menu, tr("Save"), window.saving.save, Standard.Save, picture="save")
        _add(menu, tr("Save As…"), window.saving.save_as, "Ctrl+Shift+S")
        export = _add(menu, tr("Export…"), window.export, "Ctrl+E", picture="export")
        menu.addSeparator()
        _add(menu, tr("Close Window"), window.close, "Ctrl+W", Standard.Close)
        _add(menu, tr("Quit"), window.quit_requested.emit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        self._bar.addActions([new, open_, save, export])

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            _add(menu, str(path).replace("&", "&&"), partial(self._window.opening.open_file, path))
        menu.setEnabled(not menu.isEmpty())

    def _edit(self, menu: QMenu) -> None:
        window, history = self._window, self._window.document.history
        self.undo = _add(menu, tr("Undo"), history.undo, Standard.Undo, picture="undo")
        self.redo = _add(
            menu, tr("Redo"), history.redo, Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z", picture="redo"
        )
        for action in (self.undo, self.redo):
            action.setIconText(action.text())  # the text will name the step
        menu.addSeparator()
        cut = _add(menu, tr("Cut"), window.clipboard.cut, Standard.Cut)
        _add(menu, tr("Copy"), window.clipboard.copy, Standard.Copy, picture="copy")
        _add(menu, tr("Copy as Image"), window.copy_image, "Ctrl+Shift+C")
        _add(menu, tr("Paste"), window.paste, Standard.Paste)
        delete = _add(menu, tr("Delete"), window.editing.selection.delete)
        menu.addSeparator()
        _add(menu, tr("Select All"), window.editing.selection.select_all, Standard.SelectAll)
        self.editing += [cut, delete]
        self._bar.addSeparator()
        self._bar.addActions([self.undo, self.redo])

    def _tools(self, menu: QMenu) -> None:
        paintbox, group = self._window.editing.paintbox, QActionGroup(menu)
        self.tools: dict[Mode, QAction] = {}
        for digit, mode in enumerate(Mode, 1):
            action = _add(
                menu, mode.title, partial(paintbox.choose_mode, mode), str(digit), picture=mode.value
            )
            action.setCheckable(True)
            self.tools[mode] = group.addAction(action)
        self._bar.addSeparator()
        self._bar.addActions(group.actions())
        self.editing += group.actions()
        menu.addSeparator()
        self._stress = _add(menu, tr("Test My Program…"), self._window.stress, "Ctrl+T", picture="bug")

    def _board(self, menu: QMenu) -> None:
        window, selection = self._window, self._window.editing.selection
        for text, change, keys, picture in (
            (tr("Flip Left to Right"), edits.mirrored, "Ctrl+Shift+H", "flip-horizontal"),
            (tr("Flip Top to Bottom"), edits.upside_down, "Ctrl+Shift+U", "flip-vertical"),
            (tr("Rotate Left"), edits.turned_left, "Ctrl+Shift+R", "rotate-left"),
            (tr("Rotate Right"), edits.turned_right, "Ctrl+R", "rotate-right"),
        ):
            _add(menu, text, partial(selection.transform, text, change), keys, picture=picture)
        self._bar.addSeparator()
        self._bar.addActions([menu.actions()[0], menu.actions()[1], menu.actions()[3]])
        menu.addSeparator()
        _add(menu, tr("Resize…"), window.resize_board, "Ctrl+Shift+E")
        self.crop = _add(menu, tr("Crop to Selection"), selection.crop, "Ctrl+Shift+X")
        _add(menu, tr("Add a Border of Walls"), window.add_border, "Ctrl+B")
        self.editing += menu.actions()

    def _cases(self, menu: QMenu) -> None:
        window, document = self._window, self._window.document
        _add(menu, tr("Add Case"), document.add_case, "Ctrl+Return", picture="add")
        _add(menu, tr("Duplicate Case"), document.duplicate_case, "Ctrl+D", picture="duplicate")
        self.delete_case = _add(
            menu, tr("Delete Case"), document.delete_case, "Ctrl+Shift+D", picture="delete"
        )
        for text, by, keys, picture in (
            (tr("Move Case Up"), -1, "Ctrl+Shift+PgUp", "up"),
            (tr("Move Case Down"), 1, "Ctrl+Shift+PgDown", "down"),
        ):
            _add(
                menu,
                text,
                partial(lambda by: document.move_case(document.index + by), by),
                keys,
                picture=picture,
            )
        window.cases.addActions(menu.actions())
        window.case_bar.addActions(menu.actions())
        self.editing += menu.actions()
        menu.addSeparator()
        _add(menu, tr("Previous Case"), lambda: document.show_case(document.index - 1), "Ctrl+PgUp")
        _add(menu, tr("Next Case"), lambda: document.show_case(document.index + 1), "Ctrl+PgDown")

    def _answer(self, menu: QMenu) -> None:
        window, insight = self._window, self._window.insight
        for text, start, keys, picture in (
            (tr("Itinerary"), insight.open_route, "F6", "route"),
            (tr("Replay"), insight.start_replay, "F5", "play"),
            (tr("Why This Answer"), insight.open_why, "F7", "why"),
            (tr("Walk It Yourself"), insight.start_play, "F8", "walk"),
            (tr("Watch the Search"), insight.open_search, "F9", "search"),
        ):
            _add(menu, text, partial(window.explain, start), keys, picture=picture)
        menu.addSeparator()
        _add(menu, tr("Copy Moves"), insight.copy_moves, "Ctrl+Shift+M")
        _add(menu, tr("Paste Moves"), window.paste_moves, "Ctrl+Shift+V")
        menu.addSeparator()
        _add(menu, tr("Stop"), window.escape, "Esc", picture="stop")

    def _view(self, menu: QMenu) -> None:
        window, board = self._window, self._window.board
        _add(
            menu, tr("Zoom In"), partial(board.zoom, ZOOM_STEP), Standard.ZoomIn, "Ctrl+=", picture="zoom-in"
        )
        _add(menu, tr("Zoom Out"), partial(board.zoom, 1 / ZOOM_STEP), Standard.ZoomOut, picture="zoom-out")
        _add(menu, tr("Fit to Window"), board.fit, "Ctrl+0", picture="fit")
        self._bar.addSeparator()
        self._bar.addActions(menu.actions())
        menu.addSeparator()
        _add(menu, tr("Go to the Board"), board.setFocus, "F2")
        _add(menu, tr("Go to the Tiles"), partial(_enter, window.docks["tiles"]), "Ctrl+1")
        _add(menu, tr("Go to the Fields"), partial(_enter, window.docks["puzzle"]), "Ctrl+2")
        _add(menu, tr("Go to the Cases"), partial(_enter, window.docks["cases"]), "Ctrl+3")
        menu.addSeparator()
        for name, dock in window.docks.items():
            toggle = dock.toggleViewAction()
            if keys := {"explain": "Ctrl+4", "text": "Ctrl+5"}.get(name):
                _describe(toggle, keys)
            toggle.triggered.connect(partial(_focus_shown, dock, board))
            menu.addAction(toggle)
        menu.addSeparator()
        schemes = {"system": tr("Follow the System"), "light": tr("Light"), "dark": tr("Dark")}
        _choice(menu.addMenu(tr("Appearance")), schemes, appearance.chosen_scheme(), appearance.choose_scheme)
        languages = {"system": tr("Follow the System"), **translation.LANGUAGES}
        _choice(
            menu.addMenu("Language / 语言"),
            languages,
            translation.chosen_language(),
            window.language_chosen.emit,
        )
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._bar.addWidget(gap)
        text, explain = window.docks["text"].toggleViewAction(), window.docks["explain"].toggleViewAction()
        text.setIcon(icon("text"))
        explain.setIcon(icon("route"))
        for toggle in (text, explain):
            toggle.setIconVisibleInMenu(False)  # it would hide the tick
        for action in (self._stress, text, explain):
            self._bar.addAction(action)
            if isinstance(button := self._bar.widgetForAction(action), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def _help(self, menu: QMenu) -> None:
        _add(menu, tr("Shortcuts"), self._window.show_shortcuts, "F1")
        _add(menu, tr("About Keymaze"), self._window.about).setMenuRole(QAction.MenuRole.AboutRole)


def _add(menu: QMenu, text: str, act: Callable[[], object], *keys: Keys, picture: str = "") -> QAction:
    action = menu.addAction(icon(picture), text) if picture else menu.addAction(text)
    action.triggered.connect(lambda: _perform(menu, act))
    _describe(action, *keys)
    return action


def _perform(menu: QMenu, act: Callable[[], object]) -> None:
    # A number that is still being typed belongs to this case, and the action may leave it.
    if isinstance(QApplication.focusWidget(), QAbstractSpinBox):
        finish_typing()
    try:
        act()
    except edits.Refused as error:
        tell(menu.parentWidget(), sentence(str(error)))


def _describe(action: QAction, *keys: Keys) -> None:
    bound = [
        QKeySequence.keyBindings(key) if isinstance(key, Standard) else [QKeySequence(key)] for key in keys
    ]
    # Without repeats, which Qt would call ambiguous.
    shortcuts = {each.toString(): each for sequences in bound for each in sequences}
    action.setShortcuts(list(shortcuts.values()))
    if shortcuts:
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.iconText().rstrip('…')} ({shown})")


def _choice(menu: QMenu, options: dict[str, str], chosen: str, choose: Callable[[str], object]) -> None:
    group = QActionGroup(menu)
    for value, text in options.items():
        action = group.addAction(_add(menu, text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def _focus_shown(dock: QDockWidget, board: QWidget) -> None:
    if dock.isHidden():
        board.setFocus()
    else:
        _enter(dock)


def _enter(dock: QDockWidget) -> None:
    dock.show()
    dock.raise_()
    if panel := dock.widget():
        panel.setFocus(Qt.FocusReason.TabFocusReason)  # which selects a field's text
