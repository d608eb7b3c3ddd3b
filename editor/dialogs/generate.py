"""New random puzzle: the generator's options beside a live preview of the first case."""

import random
from dataclasses import replace
from typing import Any, override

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
from editor.toolkit.messages import tell
from editor.toolkit.progress import run_with_progress
from editor.toolkit.timers import one_shot
from editor.toolkit.worker import Worker
from solver.formats import FORMATS, Format
from solver.model.puzzle import LETTERS, MAX_SIDE, Puzzle
from solver.support.language import tr
from solver.support.watch import Cancelled
from solver.workbench.generate import generate
from solver.workbench.layout import Shape
from solver.workbench.request import (
    USUAL_JEWELS,
    USUAL_KEYS,
    USUAL_SIZE,
    Request,
    Solvable,
    Tightness,
    Unmet,
    settled,
)
from solver.workbench.stress import JUDGES
from solver.workbench.traits import Traits

MOST_CASES, MOST_SEED = 10_000, 999_999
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
        self.cases = self._number(1, MOST_CASES, 1, tr("Cases"))
        self.seed = self._number(0, MOST_SEED, random.randint(1, MOST_SEED), tr("Seed"))
        self.another = QPushButton(tr("&Another"))
        self.another.setAutoDefault(False)
        self.another.clicked.connect(lambda: self.seed.setValue((self.seed.value() + 1) % (MOST_SEED + 1)))
        self.beyond = QCheckBox(tr("Go &past the judge's bounds"))
        self.beyond.toggled.connect(self._changed)
        self.preview = Preview()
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
        form.addRow(tr("S&hape:"), self.shape)
        form.addRow(tr("&Rows:"), self.rows)
        form.addRow(tr("C&olumns:"), self.columns)
        form.addRow(tr("&Keys:"), self.keys)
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
        grid.addLayout(form, 0, 0)
        grid.addWidget(self.preview, 0, 1)
        grid.addWidget(buttons, 1, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        self.resize(880, 540)

    def _choice(self, choices: dict[str, Any]) -> QComboBox:
        box = QComboBox()
        for text, value in choices.items():
            box.addItem(text, value)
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

    def _request(self) -> Request:
        format = FORMATS[self.formats.currentData()]
        traits = Traits.of(format)
        return Request(
            format,
            self.cases.value(),
            self.seed.value(),
            self.shape.currentData(),
            (self.rows.value(), self.columns.value()),
            self.keys.value() if traits.keys else 0,
            self.jewels.value() if traits.jewels else 0,
            self.solvable.currentData(),
            self.limit.currentData() if format.limit_name else None,
            self.beyond.isChecked(),
        )

    def _changed(self) -> None:
        request = self._request()
        traits = Traits.of(request.format)
        for field, applies in (
            (self.keys, traits.keys),
            (self.jewels, traits.jewels),
            (self.limit, request.format.limit_name),
            (self.beyond, request.format.name in JUDGES),
        ):
            self._form.setRowVisible(field, bool(applies))
        self._worker.cancel()
        self._pause.stop()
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
        self._worker.start(lambda watch: generate(request, watch)[0], self.preview.show_puzzle, self._refuse)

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
