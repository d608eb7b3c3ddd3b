"""The document's format, and the current case's goal, size and step limit."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSizePolicy, QSpinBox, QWidget

from editor.document.document import Document
from editor.document.solving import Solving
from editor.toolkit.messages import plain_label
from editor.toolkit.number_box import NumberBox
from editor.toolkit.undo_keys import leave_undo_to_the_window
from solver.formats import FORMATS
from solver.model.puzzle import JEWELS, KEYS, MAX_SIDE, Goal
from solver.support.language import tr


def goal_title(goal: Goal, targets: bool) -> str:
    return {
        Goal.EXIT: tr("Reach an exit"),
        Goal.KEYS: tr("Visit all targets") if targets else tr("Collect all keys"),
        Goal.KEYS_THEN_EXIT: tr("All targets, then an exit") if targets else tr("All keys, then an exit"),
        Goal.KEYS_THEN_START: tr("All targets, then back") if targets else tr("All keys, then back"),
    }[goal]


class PuzzleFields(QWidget):
    def __init__(self, document: Document, solving: Solving) -> None:
        super().__init__()
        self._document, self._solving = document, solving
        self.format = _choice([format.title for format in FORMATS.values()])
        self.format.setToolTip(tr("The judge whose rules apply, and whose format the file is saved in"))
        self.format.activated.connect(lambda index: document.change_format([*FORMATS.values()][index]))
        self.goal = _choice([goal_title(goal, False) for goal in Goal])
        self.goal.activated.connect(self._change_goal)
        self.rows, self.columns = self._side(tr("Rows")), self._side(tr("Columns"))
        self.limited = QCheckBox()
        self.limited.clicked.connect(self._switch_limit)
        self.limit = NumberBox()
        self.limit.setAccessibleName(tr("Step limit"))
        self.limit.valueChanged.connect(self._change_limit)
        for field in (self.rows, self.columns, self.limit):
            leave_undo_to_the_window(field)
        self._lay_out()
        self.setFocusProxy(self.rows)
        document.changed.connect(self._follow)
        self._follow()

    def _lay_out(self) -> None:
        size = QHBoxLayout()
        size.addWidget(self.rows, 1)
        size.addWidget(plain_label("×"))
        size.addWidget(self.columns, 1)
        # As wide as its longest text, so that the fields stay where they are when the format changes.
        self.limited.setText(tr("Steps ≤ {name}", name="W"))
        self.limited.setMinimumWidth(self.limited.sizeHint().width())
        form = QFormLayout(self)
        form.setContentsMargins(9, 0, 8, 8)
        form.setVerticalSpacing(4)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(tr("Format"), self.format)
        form.addRow(tr("Goal"), self.goal)
        form.addRow(tr("Size"), size)
        form.addRow(self.limited, self.limit)

    def _side(self, name: str) -> QSpinBox:
        side = QSpinBox()
        side.setRange(1, MAX_SIDE)
        side.setKeyboardTracking(False)
        side.setAccessibleName(name)
        side.setToolTip(name)
        side.valueChanged.connect(lambda: self._document.resize(self.rows.value(), self.columns.value()))
        return side

    def _follow(self) -> None:
        puzzle, format = self._document.puzzle, self._document.case_format
        with QSignalBlocker(self.rows), QSignalBlocker(self.columns), QSignalBlocker(self.limit):
            self.rows.setValue(puzzle.rows)
            self.columns.setValue(puzzle.columns)
            self.limit.setEnabled(puzzle.max_steps is not None)
            self.limit.setSpecialValueText(tr("no limit") if puzzle.max_steps is None else "")
            self.limit.setValue(0 if puzzle.max_steps is None else format.limit_number(puzzle.max_steps) or 0)
        self.format.setCurrentIndex([*FORMATS.values()].index(self._document.format))
        for index, goal in enumerate(Goal):
            self.goal.setItemText(index, goal_title(goal, self._document.format.has_targets))
        self.goal.setCurrentIndex([*Goal].index(puzzle.goal))
        self.limited.setChecked(puzzle.max_steps is not None)
        name = format.limit_letter
        if format.strict_limit:
            text, rule = tr("Steps < {name}", name=name), tr("The route must take fewer steps than this.")
        else:
            text = tr("Steps ≤ {name}", name=name)
            rule = tr("The route may take this many steps, and no more.")
        self.limited.setText(text.strip())
        self.limited.setToolTip(rule)
        self.limit.setToolTip(rule)

    def _change_goal(self, index: int) -> None:
        self._document.adjust(tr("Goal"), lambda puzzle: puzzle._replace(goal=[*Goal][index]))

    def _switch_limit(self, limited: bool) -> None:
        self.set_limit(self._fitting_limit() if limited else None)
        if limited:
            self.limit.setFocus()
            self.limit.selectAll()

    def _fitting_limit(self) -> int:
        """The present route's steps, or else enough to cross the whole board for each pickup."""
        if route := self._solving.route:
            return route.steps
        puzzle = self._document.puzzle
        return len(puzzle.tiles) * (1 + len(puzzle.present(KEYS)) + len(puzzle.present(JEWELS)))

    def _change_limit(self, number: float) -> None:
        max_steps = self._document.case_format.max_steps(int(number))
        self._document.adjust(tr("Step limit"), lambda puzzle: puzzle._replace(max_steps=max_steps))

    def set_limit(self, max_steps: int | None) -> None:
        self._document.edit(tr("Step limit"), self._document.puzzle._replace(max_steps=max_steps))


def _choice(titles: list[str]) -> QComboBox:
    box = QComboBox()
    box.addItems(titles)
    box.setMaxVisibleItems(len(titles))
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(box.fontMetrics().averageCharWidth() * 16)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
    return box
