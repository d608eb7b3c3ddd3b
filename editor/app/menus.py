"""Every action, with its icon, its shortcut and when it applies, in the order of the menus."""

import operator
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from editor.app import appearance, translation
from editor.app.dialogs import Dialogs
from editor.app.examples import example_titles, open_example
from editor.app.sidebars import Panel
from editor.app.workspace import Workspace
from editor.canvas import tools
from editor.canvas.clipboard import Clipboard
from editor.canvas.viewport import ZOOM_STEP
from editor.explain.pages import Mode, Tab
from editor.files.opening import Opening, recent_files
from editor.files.saving import Saving
from editor.toolkit.actions import Action, Entry, Menu, Submenu
from solver.model import edits
from solver.model.outcome import Solved
from solver.model.puzzle import Puzzle
from solver.support.language import tr

Standard = QKeySequence.StandardKey


class Requests(NamedTuple):
    """What only the window or the application can do."""

    new_window: Callable[[], object]
    quit: Callable[[], object]
    choose_language: Callable[[str], object]
    toggle_full_screen: Callable[[], object]
    escape: Callable[[], object]


class Menus:
    """Also gives the workspace the actions that its buttons stand for."""

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        opening: Opening,
        saving: Saving,
        clipboard: Clipboard,
        dialogs: Dialogs,
        requests: Requests,
    ) -> None:
        self._window, self._workspace, self._document = window, workspace, workspace.document
        self._opening, self._saving, self._clipboard = opening, saving, clipboard
        self._dialogs, self._requests = dialogs, requests
        self._action = partial(Action, window)
        self._edit = partial(Action, window, enabled=self._editable)
        self._bar_icons: list[QAction] = []
        self._bar_labelled: list[QAction] = []
        self._bar_presenting: list[QAction] = []
        self.all = [
            Menu(tr("&File"), self._file()),
            Menu(tr("&Edit"), self._editing()),
            Menu(tr("&Tools"), self._tools()),
            Menu(tr("&Board"), self._board()),
            Menu(tr("&Cases"), self._cases()),
            Menu(tr("&Mode"), modes := self._modes()),
            Menu(tr("&Answer"), self._answer()),
            Menu(tr("&View"), self._view()),
            Menu(tr("&Help"), self._help()),
        ]
        workspace.tool_bar.fill(self._bar_icons, modes, self._bar_labelled, self._bar_presenting)
        self._actions = [entry for menu in self.all for entry in menu.entries if isinstance(entry, Action)]

    def refresh(self) -> None:
        for action in self._actions:
            action.refresh()

    def ways_to_begin(self) -> list[Action]:
        action, opening = self._action, self._opening
        return [
            action(tr("Paste a Sample"), self._open_clipboard, picture="paste"),
            action(tr("Draw Your Own"), opening.new, picture="pencil"),
            action(tr("Random Puzzle…"), self._dialogs.generate, picture="dice"),
        ]

    def examples(self) -> list[Entry]:
        titles = example_titles().items()
        return [self._action(title, partial(open_example, self._opening, name)) for name, title in titles]

    def _open_clipboard(self) -> None:
        if (text := QApplication.clipboard().text()).strip():
            self._opening.open_text(text)
        else:
            self._workspace.notice.say(
                tr("Copy a sample from the judge's page first, and then paste it here.")
            )

    def _editable(self) -> bool:
        return not self._document.locked

    def _file(self) -> list[Entry]:
        action, opening, saving, dialogs = self._action, self._opening, self._saving, self._dialogs
        open_ = action(tr("Open…"), opening.browse, Standard.Open, picture="open")
        save = action(tr("Save"), saving.save, Standard.Save, picture="save")
        quit_ = action(tr("Quit"), self._requests.quit, "Ctrl+Q")
        quit_.setMenuRole(QAction.MenuRole.QuitRole)
        self._bar_icons += [open_, save]
        return [
            action(tr("New"), opening.new, Standard.New, picture="new"),
            action(tr("New Random Puzzle…"), dialogs.generate, "Ctrl+G", picture="dice"),
            action(tr("New Window"), self._requests.new_window, "Ctrl+Shift+N", access_key="W"),
            open_,
            Submenu(
                tr("Open Recent"),
                lambda: [action(str(path), partial(opening.open_file, path)) for path in recent_files()],
            ),
            Submenu(tr("Examples"), self.examples),
            None,
            save,
            action(tr("Save As…"), saving.save_as, "Ctrl+Shift+S", access_key="A"),
            action(tr("Export…"), dialogs.export, "Ctrl+E", picture="export"),
            action(tr("Print…"), dialogs.print, Standard.Print, picture="print"),
            None,
            action(tr("Close Window"), self._window.close, "Ctrl+W", Standard.Close, access_key="C"),
            quit_,
        ]

    def _editing(self) -> list[Entry]:
        action, edit, document, clipboard = self._action, self._edit, self._document, self._clipboard
        workspace, selection = self._workspace, self._workspace.editing.selection
        undo = action(
            tr("Undo"),
            document.undo,
            Standard.Undo,
            picture="undo",
            enabled=lambda: document.can_undo,
            detail=document.history.undoText,
        )
        redo = action(
            tr("Redo"),
            document.redo,
            *(Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            picture="redo",
            enabled=lambda: document.can_redo,
            detail=document.history.redoText,
        )
        self._bar_icons += [undo, redo]
        return [
            undo,
            redo,
            None,
            edit(tr("Cut"), clipboard.cut, Standard.Cut),
            action(tr("Copy"), clipboard.copy, Standard.Copy, picture="copy"),
            action(tr("Copy as Image"), self._dialogs.copy_as_image, "Ctrl+Shift+C"),
            action(
                tr("Paste"),
                self._paste,
                Standard.Paste,
                picture="paste",
                enabled=lambda: workspace.mode in (Mode.EDIT, Mode.PLAY),
            ),
            edit(tr("Delete"), selection.delete),
            None,
            edit(tr("Select All"), selection.select_all, Standard.SelectAll),
        ]

    def _paste(self) -> None:
        workspace = self._workspace
        if workspace.mode is Mode.PLAY:
            workspace.paste_moves()
        elif workspace.cases.hasFocus():
            self._paste_cases()
        else:
            self._clipboard.paste(workspace.board.pointed_cell)

    def _paste_cases(self) -> None:
        self._opening.add_text(QApplication.clipboard().text())

    def _tools(self) -> list[Entry]:
        paintbox = self._workspace.editing.paintbox
        drawing = [
            self._edit(
                tool.title,
                partial(paintbox.choose_mode, tool),
                str(digit),
                picture=tool.value,
                checked=partial(lambda tool: paintbox.mode is tool, tool),
            )
            for digit, tool in enumerate(tools.Mode, 1)
        ]
        self._workspace.sections[Panel.TILES].add_button_row(drawing)
        stress = self._action(tr("Test My Program…"), self._dialogs.stress, "Ctrl+T", picture="bug")
        self._bar_labelled.append(stress)
        suite = self._action(
            tr("Save a Test Suite…"), self._dialogs.save_suite, enabled=lambda: self._document.format.is_judge
        )
        return [*drawing, None, stress, suite]

    def _board(self) -> list[Entry]:
        edit, document, selection = self._edit, self._document, self._workspace.editing.selection

        def turn(title: str, change: Callable[[Puzzle], Puzzle], keys: str, picture: str) -> Action:
            return edit(
                title, partial(self._workspace.editing.transform, title, change), keys, picture=picture
            )

        def change(title: str, changed: Callable[[Puzzle], Puzzle], *keys: str) -> Action:
            return edit(title, lambda: document.edit(title, changed(document.puzzle)), *keys)

        return [
            turn(tr("Flip Left to Right"), edits.mirrored, "Ctrl+Shift+H", "flip-horizontal"),
            turn(tr("Flip Top to Bottom"), edits.upside_down, "Ctrl+Shift+U", "flip-vertical"),
            turn(tr("Rotate Left"), edits.turned_left, "Ctrl+Shift+R", "rotate-left"),
            turn(tr("Rotate Right"), edits.turned_right, "Ctrl+R", "rotate-right"),
            None,
            edit(tr("Resize…"), self._dialogs.resize_board, "Ctrl+Shift+E"),
            edit(
                tr("Crop to Selection"),
                selection.crop,
                "Ctrl+Shift+X",
                enabled=lambda: self._editable() and selection.box,
            ),
            change(tr("Add a Border of Walls"), edits.bordered, "Ctrl+B"),
            change(tr("Split the Start in Four"), edits.split_start),
        ]

    def _cases(self) -> list[Entry]:
        action, edit, document, workspace = self._action, self._edit, self._document, self._workspace

        def exists(by: int) -> bool:
            return 0 <= document.index + by < len(document.cases)

        def move(title: str, by: int, keys: str, picture: str) -> Action:
            return edit(
                title,
                lambda: document.move_case(document.index + by),
                keys,
                picture=picture,
                enabled=lambda: self._editable() and exists(by),
            )

        def show(title: str, by: int, keys: str) -> Action:
            return action(
                title, lambda: document.show_case(document.index + by), keys, enabled=partial(exists, by)
            )

        buttons = [
            edit(tr("Add Case"), document.add_case, "Ctrl+Return", picture="add"),
            edit(tr("Duplicate Case"), document.duplicate_case, "Ctrl+D", picture="duplicate"),
            edit(tr("Rename Case"), workspace.rename_case, "Shift+F2", picture="rename"),
            edit(
                tr("Delete Case"),
                document.delete_case,
                "Ctrl+Shift+D",
                picture="delete",
                enabled=lambda: self._editable() and len(document.cases) > 1,
            ),
        ]
        others = [
            edit(tr("Paste as New Cases"), self._paste_cases),
            move(tr("Move Case Up"), -1, "Ctrl+Shift+PgUp", "up"),
            move(tr("Move Case Down"), 1, "Ctrl+Shift+PgDown", "down"),
        ]
        workspace.sections[Panel.CASES].add_buttons(buttons)
        workspace.cases.addActions([*buttons, *others])
        steps = [show(tr("Previous Case"), -1, "Ctrl+PgUp"), show(tr("Next Case"), 1, "Ctrl+PgDown")]
        return [*buttons, *others, None, *steps]

    def _modes(self) -> list[Action]:
        workspace = self._workspace

        def mode(mode: Mode, title: str, keys: str, purpose: str) -> Action:
            action = self._action(
                title,
                partial(workspace.enter, mode),
                keys,
                picture=mode.value,
                checked=lambda: workspace.mode is mode,
            )
            action.setToolTip(f"{purpose} ({keys})")
            return action

        return [
            mode(Mode.EDIT, tr("Edit"), "F4", tr("Draw and change the puzzle")),
            mode(Mode.PLAY, tr("Play"), "F8", tr("Walk it yourself")),
            mode(Mode.REPLAY, tr("Replay"), "F5", tr("Watch the walker follow the best route")),
            mode(Mode.SEARCH, tr("Search"), "F9", tr("Watch the usual search find the answer")),
        ]

    def _answer(self) -> list[Entry]:
        action, workspace, secrecy = self._action, self._workspace, self._workspace.secrecy

        def has_moves() -> bool:
            result = workspace.solving.result
            return bool(result and isinstance(result.outcome, Solved)) and not secrecy.hidden

        hide = action(
            tr("Hide the Answer"), secrecy.toggle, "F3", picture="hide", checked=lambda: secrecy.hidden
        )
        hide.setIconText(tr("Hide Answer"))
        self._bar_labelled.append(hide)
        self._bar_presenting.append(hide)
        return [
            action(tr("Itinerary"), partial(workspace.explain, Tab.ROUTE), "F6", picture="route"),
            action(tr("Why This Answer"), partial(workspace.explain, Tab.WHY), "F7", picture="why"),
            hide,
            None,
            action(tr("Copy Moves"), workspace.pages.copy_moves, "Ctrl+Shift+M", enabled=has_moves),
            action(tr("Paste Moves"), workspace.paste_moves, "Ctrl+Shift+V"),
            None,
            action(tr("Stop"), self._requests.escape, "Esc", picture="stop"),
        ]

    def _view(self) -> list[Entry]:
        action, workspace, requests = self._action, self._workspace, self._requests

        def zoom(factor: float) -> None:
            workspace.zoomable.zoom(factor)

        def toggle(title: str, panel: Panel, *keys: str, picture: str = "") -> Action:
            shown = partial(workspace.sidebars.is_shown, panel)
            return action(title, partial(workspace.toggle, panel), *keys, picture=picture, checked=shown)

        def choice(titles: dict[str, str], chosen: str, choose: Callable[[str], object]) -> list[Entry]:
            return [
                action(title, partial(choose, value), checked=partial(operator.eq, value, chosen))
                for value, title in {"system": tr("Follow the System"), **titles}.items()
            ]

        explain = toggle(tr("Explain"), Panel.EXPLAIN, "Ctrl+4", picture="route")
        text = toggle(tr("Text"), Panel.TEXT, "Ctrl+5", picture="text")
        full_screen = action(
            tr("Full Screen"),
            requests.toggle_full_screen,
            *("F11", Standard.FullScreen),
            picture="full-screen",
            checked=self._window.isFullScreen,
        )
        self._bar_labelled += [text, explain]
        self._bar_presenting += [explain, full_screen]
        schemes = {"light": tr("Light"), "dark": tr("Dark")}
        return [
            action(tr("Zoom In"), partial(zoom, ZOOM_STEP), Standard.ZoomIn, "Ctrl+=", picture="zoom-in"),
            action(tr("Zoom Out"), partial(zoom, 1 / ZOOM_STEP), Standard.ZoomOut, picture="zoom-out"),
            action(tr("Fit to Window"), lambda: workspace.zoomable.fit(), "Ctrl+0", picture="fit"),
            full_screen,
            None,
            action(tr("Go to the Board"), workspace.focus_stage, "F2"),
            action(tr("Go to the Tiles"), partial(workspace.go_to, Panel.TILES), "Ctrl+1"),
            action(tr("Go to the Fields"), partial(workspace.go_to, Panel.PUZZLE), "Ctrl+2"),
            action(tr("Go to the Cases"), partial(workspace.go_to, Panel.CASES), "Ctrl+3"),
            None,
            toggle(tr("Tiles"), Panel.TILES),
            toggle(tr("Puzzle"), Panel.PUZZLE),
            toggle(tr("Cases"), Panel.CASES),
            explain,
            text,
            None,
            Submenu(
                tr("Appearance"),
                lambda: choice(schemes, appearance.chosen_scheme(), appearance.choose_scheme),
            ),
            Submenu(
                "Language / 语言",
                lambda: choice(
                    translation.LANGUAGES, translation.chosen_language(), requests.choose_language
                ),
            ),
        ]

    def _help(self) -> list[Entry]:
        action, dialogs = self._action, self._dialogs
        about = action(tr("About Keymaze"), dialogs.about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        return [
            action(tr("Rules"), dialogs.rules, "Shift+F1", picture="why"),
            action(tr("Manual"), dialogs.manual, picture="book"),
            action(tr("Shortcuts"), lambda: dialogs.shortcuts(self.all), "F1"),
            None,
            about,
        ]
