"""What the window asks of the page beside the board, be it a tab of the Edit mode or another mode's own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from editor.painting.lanes import Lanes
from editor.toolkit.messages import plain_label
from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Outcome
from solver.model.puzzle import Cell, Puzzle
from solver.support.language import tr


@dataclass(frozen=True)
class Result:
    puzzle: Puzzle
    format: Format
    outcome: Outcome | None
    """None while solving, once cancelled, and for a draft."""
    lanes: Lanes | None
    """Of the best route, and only when that is proved."""
    hidden: bool = False
    """Hide the Answer is on."""


class Stage(Protocol):
    """A widget that shows a puzzle in the middle of the window. Zoom and Copy as Image act on it."""

    def zoom(self, factor: float) -> None: ...

    def fit(self) -> None: ...

    def copy_as_image(self) -> None: ...


class Page(QWidget):
    """Hears of results only while it is on show, and touches the board only through signals."""

    scene_changed = Signal(object)
    """A Scene to show in place of the plain one, or None."""
    cell_focused = Signal(object)
    stage_changed = Signal(object)
    """A widget that is a Stage, to show in place of the board, or None."""
    answer_withheld = Signal(bool)
    """While true, the rest of the window hides the answer. Leaving the page ends that."""

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(8, 8, 8, 8)

    def show_result(self, result: Result) -> None:
        """Comes before `enter`, and again whenever the case, its answer or `hidden` changes."""
        raise NotImplementedError

    def enter(self) -> None:
        """Begin this page's mode, or begin it again."""

    def press_key(self, event: QKeyEvent) -> bool:
        """Offered a key that was pressed in this page's mode; says whether it was used."""
        return False

    def click(self, cell: Cell) -> None:
        """A cell of the board was clicked in this page's mode."""

    def stop(self) -> bool:
        """End what is running, and say whether anything was."""
        raise NotImplementedError

    def leave(self) -> None:
        """Take everything of this page's off the board."""
        self.stop()

    def add_row(self, *widgets: QWidget) -> None:
        row = QHBoxLayout()
        for widget in widgets:
            row.addWidget(widget)
        self.column.addLayout(row)


def paragraph(text: str = "", bold: bool = False) -> QLabel:
    label = plain_label(text)
    label.setWordWrap(True)
    label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setMinimumWidth(1)  # a long number must not widen the dock
    font = label.font()
    font.setBold(bold)
    label.setFont(font)
    return label


def button(text: str, action: Callable[[], object], tip: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: action())
    return widget


def draft_notice(puzzle: Puzzle) -> str | None:
    fault = rules.draft_fault(puzzle)
    return fault and tr("This is still a draft: {fault}.", fault=fault)
