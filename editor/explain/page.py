"""What the tabs of the panel have in common."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from editor.painting.lanes import Lanes
from editor.toolkit.messages import plain_label
from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Outcome
from solver.model.puzzle import Puzzle
from solver.support.language import tr


class Result(NamedTuple):
    puzzle: Puzzle
    format: Format
    outcome: Outcome | None
    """None while solving, once cancelled, and for a draft."""
    lanes: Lanes | None


class Page(QWidget):
    """Hears of results only while it is the tab on show, and touches the board only through signals."""

    scene_changed = Signal(object)
    cell_focused = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(8, 8, 8, 8)

    def show_result(self, result: Result) -> None:
        raise NotImplementedError

    def stop(self) -> bool:
        """End what is running, and say whether anything was."""
        raise NotImplementedError

    def leave(self) -> None:
        """Take everything of this tab's off the board."""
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
