"""New random puzzle: the generator's options beside a live preview of the first case."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, override

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSpinBox,
    QWidget,
)

from editor.dialogs.preview import Preview
from editor.dialogs.suite import save_suite
from editor.panels.puzzle_fields import goal_title
from editor.toolkit.messages import plain_label, tell
from editor.toolkit.progress import run_with_progress
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver.analysis.remarks import about_difficulty
from solver.formats import FORMATS, Format
from solver.model.puzzle import LETTERS, MAX_SIDE, MAX_WALKERS, Goal, Puzzle
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch
from solver.workbench.generate import generate
from solver.workbench.layout import Shape
from solver.workbench.request import (
    USUAL_JEWELS,
    USUAL_KEYS,
    USUAL_SIZE,
    Difficulty,
    Request,
    Solvable,
    Tightness,
    Unmet,
    settled,
)

MOST_CASES, MOST_SEED = 10_000, 999_999
MOST_MEASURED_UNASKED = 100
TYPING_MS = 60


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget | None, format: Format) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New random puzzle"))
        self.format = format
        self.puzzles: list[Puzzle] = []
        self._worker = Worker(self)
        self._pause = one_shot(self, TYPING_MS, self._draw_preview)

        self.formats = self._choice({each.title: name for name, each in FORMATS.items()})
        self.shape = self._choice(
            {
                tr("Maze"): Shape.MAZE,
                tr("Rooms"): Shape.ROOMS,
                tr("Open field"): Shape.FIELD,
                tr("A mix"): None,
            }
        )
        self.rows = self._number(1, MAX_SIDE, USUAL_SIZE[0], tr("Rows"))
        self.columns = self._number(1, MAX_SIDE, USUAL_SIZE[1], tr("Columns"))
        self.keys = self._number(0, LETTERS, USUAL_KEYS, tr("Keys"))
        self.jewels = self._number(0, LETTERS, USUAL_JEWELS, tr("Jewels"))
        self.limit = self._choice(
            {
                tr("Tight"): Tightness.TIGHT,
                tr("Not a step to spare"): Tightness.EXACT,
                tr("Loose"): Tightness.LOOSE,
                tr("None"): Tightness.NONE,
            }
        )
        self.solvable = self._choice(
            {tr("Yes"): Solvable.YES, tr("No"): Solvable.NO, tr("Some cases"): Solvable.MIXED}
        )
        self.difficulty = self._choice(
            {
                tr("Easy"): Difficulty.EASY,
                tr("Medium"): Difficulty.MEDIUM,
                tr("Hard"): Difficulty.HARD,
                tr("Any"): None,
            },
            Difficulty.MEDIUM,
        )
        self.difficulty.setToolTip(tr("By what a walk loses that always goes to the nearest pickup"))
        self.goal = self._choice({goal_title(goal, False): goal for goal in Goal})
        self.walkers = self._number(1, MAX_WALKERS, 1, tr("Walkers"))
        self.cases = self._number(1, MOST_CASES, 1, tr("Cases"))
        self.cases.valueChanged.connect(self._suit_difficulty_to)
        self.difficulty.activated.connect(
            lambda: self.cases.valueChanged.disconnect(self._suit_difficulty_to),
            Qt.ConnectionType.SingleShotConnection,
        )
        self.seed = self._number(0, MOST_SEED, random.randint(1, MOST_SEED), tr("Seed"))
        self.another = QPushButton(tr("&Another"))
        self.another.setAutoDefault(False)
        self.another.clicked.connect(lambda: self.seed.setValue((self.seed.value() + 1) % (MOST_SEED + 1)))
        self.beyond = QCheckBox(tr("Go &past the judge's bounds"))
        self.beyond.toggled.connect(self._changed)
        self.preview = Preview()
        self.measures = plain_label()
        self.measures.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.measures.setWordWrap(True)
        self.measures.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 4)
        self.suite_button = QPushButton(tr("Save a Test S&uite…"))
        self.suite_button.setToolTip(
            tr("Numbered inputs and answers for this judge, from tiny to the worst cases")
        )
        self.suite_button.setAutoDefault(False)
        self.suite_button.clicked.connect(self._save_suite)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.create_button = buttons.addButton(tr("Create"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._create)
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        self.formats.setCurrentText(format.title)
        self._changed()

    @override
    def done(self, result: int) -> None:
        self._pause.stop()
        self._worker.cancel()
        self.preview.show_message("")
        super().done(result)

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self._form = form = QFormLayout()
        form.setHorizontalSpacing(10)
        form.addRow(tr("&Format:"), self.formats)
        form.addRow(tr("&Goal:"), self.goal)
        form.addRow(tr("&Walkers:"), self.walkers)
        form.addRow(tr("&Difficulty:"), self.difficulty)
        form.addRow(tr("S&hape:"), self.shape)
        form.addRow(tr("&Rows:"), self.rows)
        form.addRow(tr("C&olumns:"), self.columns)
        self._keys_label = QLabel()
        self._keys_label.setBuddy(self.keys)
        form.addRow(self._keys_label, self.keys)
        form.addRow(tr("&Jewels:"), self.jewels)
        form.addRow(tr("Step &limit:"), self.limit)
        form.addRow(tr("Sol&vable:"), self.solvable)
        form.addRow(tr("Cas&es:"), self.cases)
        seed_label, seed_row = QLabel(tr("&Seed:")), QHBoxLayout()
        seed_label.setBuddy(self.seed)
        seed_row.setSpacing(6)
        seed_row.addWidget(self.seed, 1)
        seed_row.addWidget(self.another)
        form.addRow(seed_label, seed_row)
        form.addRow(self.beyond)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(16)
        grid.addLayout(form, 0, 0, 2, 1)
        grid.addWidget(self.preview, 0, 1)
        grid.addWidget(self.measures, 1, 1)
        grid.addWidget(self.suite_button, 2, 0, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(buttons, 2, 1)
        grid.setColumnStretch(1, 1)
        self.resize(880, 560)

    def _choice(self, choices: dict[str, Any], usual: object = None) -> QComboBox:
        box = QComboBox()
        for text, value in choices.items():
            box.addItem(text, value)
        box.setCurrentIndex(box.findData(usual) if usual else 0)
        box.currentIndexChanged.connect(self._changed)
        return box

    def _number(self, least: int, most: int, value: int, name: str) -> QSpinBox:
        box = QSpinBox()
        box.setMinimum(least)
        box.setMaximum(most)
        box.setValue(value)
        box.setAccessibleName(name)
        box.valueChanged.connect(self._changed)
        return box

    def _suit_difficulty_to(self, cases: int) -> None:
        """Until the person chooses one. Measuring takes up to fifty times as long as making."""
        level = Difficulty.MEDIUM if cases <= MOST_MEASURED_UNASKED else None
        self.difficulty.setCurrentIndex(self.difficulty.findData(level))

    def _request(self) -> Request:
        """A field that does not apply to the format is hidden, and left to the generator."""
        format = FORMATS[self.formats.currentData()]
        bounds, beyond = format.bounds, self.beyond.isChecked()

        def chosen(field: QComboBox | QSpinBox, applies: object) -> Any:
            self._form.setRowVisible(field, bool(applies))
            if not applies:
                return None
            return field.value() if isinstance(field, QSpinBox) else field.currentData()

        goal = chosen(self.goal, len(format.goals) > 1)
        request = Request(
            format,
            chosen(self.cases, format.holds_several and (beyond or bounds.cases != 1)) or 1,
            self.seed.value(),
            chosen(self.shape, beyond or not bounds.mazelike),
            (self.rows.value(), self.columns.value()),
            chosen(self.keys, bounds.letters and (beyond or len(bounds.keys) > 1)),
            chosen(self.jewels, bounds.jewels[-1]),
            chosen(self.solvable, beyond or not bounds.solvable) or Solvable.YES,
            chosen(self.limit, format.limit_name),
            beyond,
            goal=goal,
            walkers=chosen(self.walkers, goal and goal.most_walkers > 1),
        )
        self._form.setRowVisible(self.beyond, format.is_judge)
        self._keys_label.setText(tr("&Targets:") if format.has_targets else tr("&Keys:"))
        with suppress(Unmet):
            self.difficulty.setEnabled(settled(request).has_choices and request.solvable is not Solvable.NO)
        return replace(
            request, difficulty=self.difficulty.currentData() if self.difficulty.isEnabled() else None
        )

    def _changed(self) -> None:
        request = self._request()
        self.suite_button.setVisible(request.format.is_judge)
        self._worker.cancel()
        self._pause.stop()
        self.measures.clear()
        try:
            settled(request)
        except Unmet as error:
            self._refuse(error)
        else:
            self.create_button.setEnabled(True)
            self._pause.start()

    def _draw_preview(self) -> None:
        request = replace(self._request(), cases=1)
        self.preview.caption.setText(tr("Generating…"))
        self._worker.start(lambda watch: generate(request, watch)[0], self._show_puzzle, self._refuse)

    def _show_puzzle(self, puzzle: Puzzle) -> None:
        self.preview.show_puzzle(puzzle, targets=FORMATS[self.formats.currentData()].has_targets)
        self._worker.start(partial(_measures, puzzle), self.measures.setText)

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, Unmet):
            raise error
        self.preview.show_message(str(error))
        self.create_button.setEnabled(False)

    def _create(self) -> None:
        request = self._request()
        try:
            self.puzzles = run_with_progress(self, tr("Generating…"), lambda watch: generate(request, watch))
        except Cancelled:
            return
        except Unmet as error:
            tell(self, str(error))
            return
        self.format = request.format
        self.accept()

    def _save_suite(self) -> None:
        if saved := save_suite(self, FORMATS[self.formats.currentData()], self.seed.value()):
            self._worker.cancel()
            self.measures.clear()
            self.preview.show_message(saved)


def _measures(puzzle: Puzzle, watch: Watch) -> str:
    return " ".join(remark.text for remark in about_difficulty(puzzle, watch))
