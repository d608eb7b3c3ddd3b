"""Export from the window: choose a kind of file, see it, and save it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import QRectF, QSettings, QSize, QSizeF, Qt
from PySide6.QtGui import QFontDatabase, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from editor.export.cases import PAPERS, Cases, Options, Request
from editor.export.output import ExportError
from editor.export.table import EXPORTS, Export, export_for, unfinished_notice
from editor.painting.theme import theme_for
from editor.toolkit.messages import (
    ask_where_to_save,
    last_folder,
    plain_label,
    remember_folder,
    sentence,
    tell,
)
from editor.toolkit.progress import run_with_progress
from editor.toolkit.timers import repeating
from editor.toolkit.worker import Worker
from solver.formats import Format
from solver.model.outcome import Outcome
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch

_PATIENCE_MS = 1500
_HURRIED_SECONDS = 1.0
_MOST_SOLVED_AHEAD = 1000
_PREVIEW_CASES = 10
_PREVIEW_LINES, _PREVIEW_COLUMNS = 300, 240


def export(
    parent: QWidget,
    format: Format,
    puzzles: Sequence[Puzzle],
    case_index: int,
    source: Path | None,
    known: Mapping[int, Outcome] | None = None,
) -> Path | None:
    """The file that was written, if any. A case in `known` is not searched again, even if unfinished."""
    dialog = ExportDialog(parent, Cases(format, puzzles, source, known), case_index)
    dialog.exec()
    dialog.deleteLater()
    return dialog.written


def carry_out(
    parent: QWidget, label: str, request: Request, job: Callable[[Watch], None], failed: str
) -> bool:
    try:
        run_with_progress(parent, label, job)
    except Cancelled:
        return False
    except ExportError as error:
        tell(parent, failed, sentence(str(error)))
        return False
    if notice := unfinished_notice(request):
        tell(parent, sentence(notice))
    return True


def offered_name(export: Export, request: Request) -> str:
    cases, chosen, _ = request
    number = str(chosen[0] + 1) if len(chosen) < len(cases.puzzles) else ""
    return "-".join(filter(None, [cases.title or "puzzle", number, export.tag])) + export.suffix


class _Picture(QWidget):
    """Shows an image as large as fits, but never larger than life."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme_for(self.palette()).backdrop)
            if self.image.isNull():
                return
            size = self.image.deviceIndependentSize()
            room = size.boundedTo(QSizeF(self.width() - 24, self.height() - 24))
            target = QRectF(self.rect().topLeft(), size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
            target.moveCenter(QRectF(self.rect()).center())
            pixels = (target.size() * self.devicePixelRatioF()).toSize()
            small = self.image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            small.setDevicePixelRatio(self.devicePixelRatioF())
            painter.drawImage(target.topLeft().toPoint(), small)


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget | None, cases: Cases, case: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.written: Path | None = None
        self._cases, self._case = cases, case
        self._worker = Worker(self)
        self._patience = repeating(self, _PATIENCE_MS, self._offer_to_hurry)

        self.kinds = QListWidget()
        self.kinds.setAccessibleName(tr("Kind of file"))
        self.kinds.setSpacing(2)
        self.kinds.addItems([export.title() for export in EXPORTS])
        self.kinds.setFixedSize(220, (self.kinds.sizeHintForRow(0) + 4) * self.kinds.count() + 6)
        self._purpose = plain_label()
        self._purpose.setWordWrap(True)
        self._purpose.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._purpose.setFixedWidth(self.kinds.width())
        self._purpose.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.options = {
            "route": QCheckBox(tr("Show the &route")),
            "caption": QCheckBox(tr("Caption with the &answer")),
            "legend": QCheckBox(tr("&Legend")),
            "dark": QCheckBox(tr("&Dark background")),
            "answers": QCheckBox(tr("Pages of a&nswers")),
        }
        self.paper = QComboBox()
        self.paper.setAccessibleName(tr("Paper"))
        self.paper.addItems(PAPERS)
        self.hurry = QPushButton(tr("&Stop long searches"))
        self.hurry.setToolTip(tr("Export the best route so far, marked as not proved"))
        self.hurry.setAutoDefault(False)
        self.hurry.clicked.connect(self._hurry)
        self.only_this = QCheckBox(tr("&Only case {case}", case=case + 1))

        self.picture, self.text, self.message = _Picture(), QPlainTextEdit(), plain_label()
        self.text.setReadOnly(True)
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setWordWrap(True)
        self.preview = QStackedWidget()
        for page in self.message, self.picture, self.text:
            page.setAccessibleName(tr("Preview"))
            self.preview.addWidget(page)

        buttons = QDialogButtonBox()
        self.save_button = buttons.addButton(tr("&Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.save_button.setDefault(True)
        buttons.accepted.connect(self._save)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._worker.cancel)
        self._lay_out(buttons)
        self._recall()
        self.kinds.currentRowChanged.connect(self._refresh)
        self.paper.currentIndexChanged.connect(self._refresh)
        for box in *self.options.values(), self.only_this:
            box.toggled.connect(self._refresh)
        self._refresh()

    @property
    def _export(self) -> Export:
        return EXPORTS[self.kinds.currentRow()]

    def _request(self, export: Export) -> Request:
        one = export.one_case or self.only_this.isChecked()
        ticks = {name: box.isChecked() for name, box in self.options.items()}
        chosen = [self._case] if one else range(len(self._cases.puzzles))
        return Request(self._cases, chosen, Options(**ticks, paper=self.paper.currentText()))

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        choices = QVBoxLayout()
        for widget in self.kinds, self._purpose, *self.options.values(), self.paper, self.only_this:
            choices.addWidget(widget)
        choices.addStretch()
        choices.addWidget(self.hurry)
        layout = QGridLayout(self)
        layout.setHorizontalSpacing(14)
        layout.addLayout(choices, 0, 0)
        layout.addWidget(self.preview, 0, 1)
        layout.addWidget(buttons, 1, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        self.resize(QSize(880, 600).boundedTo(self.screen().availableSize() * 0.88))

    def _recall(self) -> None:
        settings = QSettings()
        names, kind = [export.name for export in EXPORTS], str(settings.value("export/kind"))
        self.kinds.setCurrentRow(names.index(kind) if kind in names else 0)
        for name, box in self.options.items():
            box.setChecked(bool(settings.value(f"export/{name}", getattr(Options(), name), bool)))
        self.paper.setCurrentText(str(settings.value("export/paper")))

    def _remember(self, path: Path, options: Options) -> None:
        remember_folder(path)
        settings = QSettings()
        for name, value in {"kind": self._export.name, **asdict(options)}.items():
            settings.setValue(f"export/{name}", value)

    def _refresh(self) -> None:
        export = self._export
        request = self._request(export)
        self._purpose.setText(export.purpose())
        for name, widget in (*self.options.items(), ("paper", self.paper)):
            widget.setVisible(name in export.options)
        self.only_this.setVisible(not export.one_case and len(self._cases.puzzles) > 1)
        self.save_button.setEnabled(True)
        self.hurry.hide()
        self._patience.start()
        if self.preview.currentWidget() is not self.picture or not export.preview:
            self._say(tr("Preparing the preview…"))

        def preview(watch: Watch) -> QImage | str:
            if export.preview:
                return export.preview(request, watch).image(watch)
            text = export.make(request._replace(chosen=request.chosen[:_PREVIEW_CASES]), watch).decode()
            lines = text.split("\n", _PREVIEW_LINES)
            cut = len(request.chosen) > _PREVIEW_CASES or len(lines) > _PREVIEW_LINES
            shown = [line[:_PREVIEW_COLUMNS] + "…" * (len(line) > _PREVIEW_COLUMNS) for line in lines]
            return "\n".join(shown[:_PREVIEW_LINES] + ["…"] * cut)

        def previewed(shown: QImage | str) -> None:
            self._show(shown)
            # The other cases are solved meanwhile, so that a long search can be stopped before Export.
            if not export.one_case and len(request.chosen) <= _MOST_SOLVED_AHEAD:
                self._worker.start(lambda watch: self._cases.solve(request.chosen, watch), lambda _: None)

        self._worker.start(preview, previewed, self._show_fault)

    def _offer_to_hurry(self) -> None:
        self.hurry.setVisible(self._worker.busy and self._cases.seconds is None)

    def _hurry(self) -> None:
        self._cases.seconds = _HURRIED_SECONDS
        self._refresh()

    def _show(self, preview: QImage | str) -> None:
        if isinstance(preview, str):
            self.text.setPlainText(preview)
        else:
            self.picture.image = preview
            self.picture.update()
        self.hurry.hide()
        self.preview.setCurrentWidget(self.text if isinstance(preview, str) else self.picture)

    def _show_fault(self, error: Exception) -> None:
        if not isinstance(error, ExportError):
            raise error
        self._say(sentence(str(error)))
        self.save_button.setEnabled(False)

    def _say(self, text: str) -> None:
        self.message.setText(text)
        self.preview.setCurrentWidget(self.message)

    def _save(self) -> None:
        path = self._ask_for_path()
        if path is None:
            return
        self._worker.cancel()
        try:  # a name typed with another export's suffix asks for that one
            export = self._export if path.suffix.lower() == self._export.suffix else export_for(path)
        except ExportError as error:
            tell(self, tr("Nothing was exported."), sentence(str(error)))
            self._refresh()
            return
        request, label = self._request(export), tr("Exporting {name}…", name=path.name)
        if carry_out(self, label, request, partial(export.save, path, request), tr("Nothing was exported.")):
            self.written = path
            self._remember(path, request.options)
            self.accept()
        else:
            self._refresh()

    def _ask_for_path(self) -> Path | None:
        source, export = self._cases.source, self._export
        folder, name = (
            source.parent if source else last_folder(),
            offered_name(export, self._request(export)),
        )
        kinds = {f"{export.title()} (*{export.suffix})": export.suffix}
        return ask_where_to_save(self, tr("Export"), folder, name, kinds)
