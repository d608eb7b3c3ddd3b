"""What the window shows in each mode, and where the keys and clicks go."""

from typing import cast, override

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from editor.app.sidebars import Panel, Sidebars
from editor.canvas.editing import Editing
from editor.canvas.view import BoardView
from editor.document.secrecy import Secrecy
from editor.document.solving import Solving
from editor.explain.page import Result, Stage
from editor.explain.pages import Mode, Pages, Tab
from editor.painting.scene import Scene, Tone
from editor.panels.case_list import CaseList
from editor.panels.heading import Heading
from editor.panels.jewel_table import JewelTable
from editor.panels.notice import Notice, Welcome
from editor.panels.puzzle_fields import PuzzleFields
from editor.panels.section import Section
from editor.panels.text_pane import TextPane
from editor.panels.tile_palette import TilePalette
from editor.panels.tool_bar import ToolBar
from editor.toolkit.widgets import column
from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import Cell
from solver.support.language import tr

_PROJECTED_TEXT = 1.5


class Workspace(QWidget):
    changed = Signal()
    """The mode, the stage or the panels on show."""

    def __init__(self, editing: Editing, solving: Solving) -> None:
        super().__init__()
        self.document, self.editing, self.solving = editing.document, editing, solving
        self.secrecy = Secrecy(self)
        self.tool_bar = ToolBar()
        self.heading = Heading(self.document, solving, self.secrecy)
        self.welcome, self.notice = Welcome(), Notice()
        self.board = BoardView(editing)
        self.tiles = TilePalette(self.document, editing.paintbox)
        self.fields = PuzzleFields(self.document, solving)
        self.cases = CaseList(self.document, solving, self.secrecy)
        self.jewels = JewelTable(self.document)
        self.text = TextPane(self.document)
        self.pages = Pages(self)
        self._page_scene: Scene | None = None
        self._lay_out()
        self._connect()
        self._follow_document()

    @property
    def mode(self) -> Mode:
        return self.pages.mode

    @property
    def stage(self) -> QWidget:
        """The board, or what a mode shows in its stead."""
        return self._stages.currentWidget() or self.board

    @property
    def zoomable(self) -> Stage:
        return cast(Stage, self.stage)

    def _lay_out(self) -> None:
        self._stages = QStackedWidget()
        self._stages.addWidget(self.board)
        self._middle = column(self.welcome, self.heading, self.notice, self._stages, self.pages.timeline)
        self._middle.setMinimumSize(360, 240)
        self.sections = {
            Panel.TILES: Section(tr("Tiles"), self.tiles),
            Panel.PUZZLE: Section(tr("Puzzle"), self.fields),
            Panel.CASES: Section(tr("Cases"), self.cases),
            Panel.JEWELS: Section(tr("Jewel values"), self.jewels),
            Panel.TEXT: Section(tr("Text"), self.text),
        }
        for panel in (Panel.TILES, Panel.PUZZLE):
            self.sections[panel].setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.sections[Panel.JEWELS].setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.sidebars = Sidebars(self._middle, {**self.sections, Panel.EXPLAIN: self.pages})
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tool_bar)
        layout.addWidget(self.sidebars, 1)

    def _connect(self) -> None:
        pages = self.pages
        self.document.changed.connect(self._follow_document)
        self.document.case_shown.connect(self.board.fit)
        self.solving.changed.connect(self._show_result)
        self.secrecy.changed.connect(self._show_result)
        self.sidebars.changed.connect(self._follow_sidebars)
        self.tiles.chosen.connect(self.board.setFocus)
        self.heading.why_asked.connect(lambda: self.explain(Tab.WHY))
        self.board.clicked.connect(self._pass_click)
        self.board.installEventFilter(self)
        pages.scene_changed.connect(self._show_page_scene)
        pages.cell_focused.connect(self.board.reveal)
        pages.stage_changed.connect(self._show_stage)
        pages.answer_withheld.connect(self.secrecy.withhold)
        pages.answer_requested.connect(self.secrecy.toggle)
        pages.limit_requested.connect(self.fields.set_limit)

    def enter(self, mode: Mode) -> None:
        self.editing.abandon()
        self.focus_stage()  # first, so that a field which is being typed in is still allowed its edit
        self.document.set_locked(mode is not Mode.EDIT)
        if mode is not Mode.EDIT:
            self.welcome.hide()
        self.pages.enter(mode)
        self._choose_panels()
        self._open_modes_panels()
        self.focus_stage()

    def explain(self, tab: Tab) -> None:
        self.pages.tabs.setCurrentIndex(tab.value)
        self.go_to(Panel.EXPLAIN, in_edit=True)
        self.pages.show_tab(tab)

    def go_to(self, panel: Panel, in_edit: bool = False) -> None:
        if self.mode is not Mode.EDIT and (in_edit or panel not in self._applicable_panels()):
            self.enter(Mode.EDIT)
        self.sidebars.set_open(panel, True)
        if self.mode is Mode.EDIT or panel is Panel.CASES:
            self.sidebars.panels[panel].setFocus(
                Qt.FocusReason.TabFocusReason
            )  # which selects a field's text

    def toggle(self, panel: Panel) -> None:
        if self.sidebars.is_shown(panel):
            self.focus_stage()
            self.sidebars.set_open(panel, False)
        else:
            self.go_to(panel)

    def rename_case(self) -> None:
        self.go_to(Panel.CASES)
        self.cases.rename()

    def focus_stage(self) -> None:
        self.stage.setFocus()

    def paste_moves(self) -> None:
        if self.mode is not Mode.PLAY:
            self.enter(Mode.PLAY)
        self.pages.play.paste(QApplication.clipboard().text())

    def set_presenting(self, presenting: bool) -> None:
        """Text that can be read from the back of a room, and no panel that the room does not need."""
        font = QFont()
        if presenting:
            font.setPointSizeF(self.font().pointSizeF() * _PROJECTED_TEXT)
        for widget in (self._middle, self.sidebars.right):
            widget.setFont(font)
        self.tool_bar.set_presenting(presenting)
        self.sidebars.set_presenting(presenting)
        self._open_modes_panels()

    def stop(self) -> bool:
        """Stops one thing in the Edit mode, the most pressing first, and says if there was one."""
        page = self.pages.active
        return self.editing.abandon() or bool(page and page.stop()) or self.solving.cancel()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Before the stage sees a key, which it would use for scrolling or to pass the focus on."""
        return event.type() == QEvent.Type.KeyPress and self._pass_key(cast(QKeyEvent, event))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(not self.stage.hasFocus() and self._pass_key(event))

    def _pass_key(self, event: QKeyEvent) -> bool:
        return self.mode is not Mode.EDIT and bool(self.pages.active and self.pages.active.press_key(event))

    def _pass_click(self, cell: Cell) -> None:
        if self.pages.active:
            self.pages.active.click(cell)

    def _applicable_panels(self) -> set[Panel]:
        document = self.document
        if self.mode is not Mode.EDIT:
            return {Panel.EXPLAIN, Panel.CASES} if len(document.cases) > 1 else {Panel.EXPLAIN}
        return set(Panel) if self.jewels.model().rowCount() else set(Panel) - {Panel.JEWELS}

    def _open_modes_panels(self) -> None:
        if self.mode is Mode.EDIT:
            self.sidebars.lend(None)
        elif self.mode is Mode.SEARCH and self.window().isFullScreen():
            self.sidebars.lend([])  # its stage says all that the room needs
        else:
            self.sidebars.lend([Panel.CASES, Panel.EXPLAIN])

    def _choose_panels(self) -> None:
        self.sidebars.set_applicable(self._applicable_panels())

    def _follow_sidebars(self) -> None:
        self.pages.set_tabs_open(self.sidebars.is_shown(Panel.EXPLAIN))
        self.changed.emit()

    def _follow_document(self) -> None:
        self._choose_panels()
        if self.isVisible():
            self.solving.follow()
        else:
            self._show_scene()

    def _show_result(self) -> None:
        document, result = self.document, self.solving.result
        outcome = result.outcome if result and not self.solving.busy else None
        lanes = result.lanes if result and isinstance(outcome, Solved) else None
        hidden = self.secrecy.switched_on
        self.pages.show_result(Result(document.puzzle, document.case_format, outcome, lanes, hidden))
        self._show_scene()

    def _show_page_scene(self, scene: Scene | None) -> None:
        self._page_scene = scene
        self._show_scene()

    def _show_scene(self) -> None:
        puzzle, result = self.document.puzzle, self.solving.result
        if self._page_scene:
            scene = self._page_scene
        elif self.secrecy.hidden:
            scene = Scene(puzzle)
        elif result is None or (self.solving.busy and not result.lanes):
            scene = Scene(puzzle, self.solving.stale_lanes, Tone.STALE)
        else:
            unproved = isinstance(result.outcome, Unfinished)
            scene = Scene(puzzle, result.lanes, Tone.UNPROVED if unproved else Tone.BEST)
        if scene != self.board.scene:
            self.board.show_scene(scene)

    def _show_stage(self, stage: QWidget | None) -> None:
        if stage and self._stages.indexOf(stage) < 0:
            self._stages.addWidget(stage)
            stage.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            stage.installEventFilter(self)
        had_focus = self.stage.hasFocus()
        self._stages.setCurrentWidget(stage or self.board)
        if had_focus:
            self.focus_stage()
        self.changed.emit()
