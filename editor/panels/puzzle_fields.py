"""The current case's size, goal, step limit and jewel values."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSpinBox, QWidget

from editor.document.document import Document
from editor.panels.jewel_table import JewelTable
from editor.toolkit.messages import plain_label
from editor.toolkit.number_box import NumberBox
from editor.toolkit.undo_keys import leave_undo_to_the_window
from solver.model import edits
from solver.model.puzzle import MAX_SIDE, Goal
from solver.model.shapes import Box
from solver.support.language import tr


class PuzzleFields(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.rows, self.columns = self._side(tr("Rows")), self._side(tr("Columns"))
        self.goal = QComboBox()
        self.goal.addItems([tr("Reach an exit"), tr("Collect all keys")])
        self.goal.activated.connect(self._change_goal)
        self.limited = QCheckBox()
        self.limited.clicked.connect(self._switch_limit)
        self.limit = NumberBox()
        self.limit.setAccessibleName(tr("Step limit"))
        self.limit.valueChanged.connect(self._change_limit)
        self.jewels = JewelTable(document)
        for field in (self.rows, self.columns, self.limit):
            leave_undo_to_the_window(field)
        size = QHBoxLayout()
        size.addWidget(plain_label(tr("Rows")))
        size.addWidget(self.rows, 1)
        size.addWidget(plain_label(tr("Columns")))
        size.addWidget(self.columns, 1)
        form = QFormLayout(self)
        form.setContentsMargins(8, 4, 8, 4)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(size)
        form.addRow(tr("Goal"), self.goal)
        form.addRow(self.limited, self.limit)
        form.addRow(self.jewels)
        self.setFocusProxy(self.rows)
        document.changed.connect(self._follow)
        self._follow()

    def _side(self, name: str) -> QSpinBox:
        side = QSpinBox()
        side.setMinimum(1)
        side.setMaximum(MAX_SIDE)
        side.setKeyboardTracking(False)
        side.setAccessibleName(name)
        side.valueChanged.connect(self._resize)
        return side

    def _follow(self) -> None:
        puzzle, format = self._document.puzzle, self._document.format
        with QSignalBlocker(self.rows), QSignalBlocker(self.columns), QSignalBlocker(self.limit):
            self.rows.setValue(puzzle.rows)
            self.columns.setValue(puzzle.columns)
            self.limit.setEnabled(puzzle.max_steps is not None)
            self.limit.setSpecialValueText(tr("no limit") if puzzle.max_steps is None else "")
            self.limit.setValue(0 if puzzle.max_steps is None else format.limit_number(puzzle.max_steps) or 0)
        self.goal.setCurrentIndex(list(Goal).index(puzzle.goal))
        self.limited.setChecked(puzzle.max_steps is not None)
        name = format.limit_name if format.limit_name in ("t", "L") else ""
        if format.strict_limit:
            text, rule = tr("Steps < {name}", name=name), tr("The route must take fewer steps than this.")
        else:
            text, rule = (
                tr("Steps ≤ {name}", name=name),
                tr("The route may take this many steps, and no more."),
            )
        self.limited.setText(text.strip())
        self.limited.setToolTip(rule)
        self.limit.setToolTip(rule)

    def _resize(self) -> None:
        box = Box(0, 0, self.rows.value(), self.columns.value())
        self._document.edit(tr("Resize"), edits.reframe(self._document.puzzle, box))

    def _change_goal(self, index: int) -> None:
        self._document.edit(tr("Goal"), self._document.puzzle._replace(goal=list(Goal)[index]))

    def _switch_limit(self, limited: bool) -> None:
        puzzle = self._document.puzzle
        self.set_limit(2 * (puzzle.rows + puzzle.columns) if limited else None)
        if limited:
            self.limit.setFocus()
            self.limit.selectAll()

    def _change_limit(self, number: float) -> None:
        self.set_limit(self._document.format.max_steps(int(number)))

    def set_limit(self, max_steps: int | None) -> None:
        self._document.edit(tr("Step limit"), self._document.puzzle._replace(max_steps=max_steps))
