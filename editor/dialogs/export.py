"""Export from the window: choose a kind of file, see it, and save it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import override

from PySide6.QtCore import QRectF, QSettings, QSize, QSizeF, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGridLayout,
    QListWidget,
    QPlainTextEdit,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from editor.export.figure import Figure
from editor.export.table import FIGURES, TEXTS, Exporter, ExportError, Look
from editor.painting.scene import Scene, Tone
from editor.painting.theme import theme_for
from editor.toolkit.messages import last_folder, plain_label, remember_folder, sentence, tell
from editor.toolkit.progress import run_with_progress
from editor.toolkit.worker import Worker
from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch
from solver.walking.answer import full_answer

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
    """The file that was written, if any. A case in `known` is not searched again, even if it is unfinished."""
    dialog = ExportDialog(parent, Exporter(format, list(puzzles), source, known), case_index)
    dialog.exec()
    dialog.deleteLater()
    return dialog.written


def copy_as_image(parent: QWidget, scene: Scene) -> None:
    """What the board shows, without the route of an earlier edit."""
    scene = replace(scene, lanes=None if scene.tone is Tone.STALE else scene.lanes)
    theme = theme_for(parent.palette())

    def draw(watch: Watch) -> QImage:
        route = scene.lanes.route if scene.lanes and scene.tone is Tone.BEST else None
        solved = route and Solved(route.moves, rules.score(route.puzzle, route.end))
        caption = scene.caption or (full_answer(scene.puzzle, solved) if solved else "")
        return Figure(replace(scene, caption=caption), theme, with_legend=True).image(watch)

    with suppress(Cancelled):
        QGuiApplication.clipboard().setImage(run_with_progress(parent, tr("Drawing the picture…"), draw))


def _kinds() -> dict[str, tuple[str, str]]:
    return {
        ".png": (tr("Picture (PNG)"), tr("For a blog, slides or a chat.")),
        ".svg": (tr("Drawing (SVG)"), tr("Sharp at any size, for the web.")),
        ".pdf": (tr("Drawing (PDF)"), tr("Sharp at any size, for print and LaTeX.")),
        ".gif": (tr("Animation (GIF)"), tr("The walk from start to end. The preview is its last frame.")),
        ".out": (tr("Judge's output"), tr("What a correct program prints.")),
        ".json": (tr("Answers (JSON)"), tr("Status, steps, score and moves, for scripts.")),
        ".txt": (tr("Route in text"), tr("The route drawn in characters, with its legs and moves.")),
    }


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
    def __init__(self, parent: QWidget | None, exporter: Exporter, case: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.written: Path | None = None
        self._exporter, self._case = exporter, case
        self._worker = Worker(self)
        self._suffixes = list(_kinds())

        self.kinds = QListWidget()
        self.kinds.setAccessibleName(tr("Kind of file"))
        self.kinds.setSpacing(2)
        self.kinds.addItems([name for name, _ in _kinds().values()])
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
        }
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
        for box in *self.options.values(), self.only_this:
            box.toggled.connect(self._refresh)
        self._refresh()

    @property
    def _suffix(self) -> str:
        return self._suffixes[self.kinds.currentRow()]

    @property
    def _look(self) -> Look:
        return Look(**{name: box.isChecked() for name, box in self.options.items()})

    def _cases(self, suffix: str) -> Sequence[int]:
        one = suffix in FIGURES or self.only_this.isChecked()
        return [self._case] if one else range(len(self._exporter.puzzles))

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        choices = QVBoxLayout()
        for widget in self.kinds, self._purpose, *self.options.values(), self.only_this:
            choices.addWidget(widget)
        choices.addStretch()
        layout = QGridLayout(self)
        layout.setHorizontalSpacing(14)
        layout.addLayout(choices, 0, 0)
        layout.addWidget(self.preview, 0, 1)
        layout.addWidget(buttons, 1, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        self.resize(QSize(880, 600).boundedTo(self.screen().availableSize() * 0.88))

    def _recall(self) -> None:
        settings = QSettings()
        suffix = str(settings.value("export/kind"))
        self.kinds.setCurrentRow(self._suffixes.index(suffix) if suffix in self._suffixes else 0)
        for name, default in asdict(Look()).items():
            self.options[name].setChecked(bool(settings.value(f"export/{name}", default, bool)))

    def _remember(self, path: Path) -> None:
        remember_folder(path)
        settings = QSettings()
        for name, value in {"kind": self._suffix, **asdict(self._look)}.items():
            settings.setValue(f"export/{name}", value)

    def _refresh(self) -> None:
        exporter, suffix, look = self._exporter, self._suffix, self._look
        cases = self._cases(suffix)
        self._purpose.setText(_kinds()[suffix][1])
        for box in self.options.values():
            box.setVisible(suffix in FIGURES)
        self.only_this.setVisible(suffix in TEXTS and len(exporter.puzzles) > 1)
        self.save_button.setEnabled(True)
        if self.preview.currentWidget() is not self.picture or suffix in TEXTS:
            self._say(tr("Preparing the preview…"))

        def preview(watch: Watch) -> QImage | str:
            if suffix in FIGURES:
                return exporter.figure(cases[0], look, watch).image(watch)
            lines = exporter.text(suffix, cases[:_PREVIEW_CASES], watch).split("\n", _PREVIEW_LINES)
            cut = len(cases) > _PREVIEW_CASES or len(lines) > _PREVIEW_LINES
            shown = [line[:_PREVIEW_COLUMNS] + "…" * (len(line) > _PREVIEW_COLUMNS) for line in lines]
            return "\n".join(shown[:_PREVIEW_LINES] + ["…"] * cut)

        self._worker.start(preview, self._show, self._show_fault)

    def _show(self, preview: QImage | str) -> None:
        if isinstance(preview, str):
            self.text.setPlainText(preview)
        else:
            self.picture.image = preview
            self.picture.update()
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
        cases, look = self._cases(path.suffix.lower()), self._look
        self._worker.cancel()
        try:
            label = tr("Exporting {name}…", name=path.name)
            run_with_progress(self, label, lambda watch: self._exporter.save(path, cases, look, watch))
        except Cancelled:
            self._refresh()
        except ExportError as error:
            tell(self, tr("Nothing was exported."), sentence(str(error)))
            self._refresh()
        else:
            if self._exporter.unfinished(cases):
                tell(self, tr("A search reached its memory limit, so the export shows it as unfinished."))
            self.written = path
            self._remember(path)
            self.accept()

    def _ask_for_path(self) -> Path | None:
        source, suffix = self._exporter.source, self._suffix
        stem = source.stem if source else "puzzle"
        if len(self._cases(suffix)) < len(self._exporter.puzzles):
            stem += f"-{self._case + 1}"
        if suffix == ".txt":  # many keep their puzzles in .txt files
            stem += "-route"
        chooser = QFileDialog(self, tr("Export"), str(source.parent if source else last_folder()))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilter(f"{_kinds()[suffix][0]} (*{suffix})")
        chooser.setDefaultSuffix(suffix)
        chooser.selectFile(stem + suffix)
        path = Path(chooser.selectedFiles()[0]) if chooser.exec() else None
        chooser.deleteLater()
        return path
