"""Save and Save As, and the questions that keep them from losing anything."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from editor.document.document import Document
from editor.document.source import Source, digest_of, digest_on_disk
from editor.files.opening import reason_of, remember_file, remember_format
from editor.toolkit.messages import choose, last_folder, tell
from editor.toolkit.progress import run_with_progress
from solver import formats
from solver.formats import FORMATS, KEYMAZE, Format, Lossy
from solver.formats.storage import same_file, write_atomically
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch


class Saving:
    def __init__(self, window: QWidget, document: Document) -> None:
        self.under_way = False
        self._window, self._document = window, document

    def may_drop_work(self) -> bool:
        finish_typing()
        if not self._document.modified:
            return True
        question = tr("Save the changes to {name}?", name=self._document.name)
        choice = choose(self._window, question, "", [tr("&Save"), tr("&Discard")])
        return choice == 1 or (choice == 0 and self.save())

    def save(self) -> bool:
        finish_typing()
        if (path := self._document.source.path) is None:
            return self.save_as()
        return self._may_drop_typed_text() and self._attempt(path, self._document.format)

    def save_as(self, format: Format | None = None) -> bool:
        """`format` is only suggested."""
        finish_typing()
        document = self._document
        if not self._may_drop_typed_text() or not (format := format or self.fitting_format()):
            return False
        if document.chosen_format is None and formats.lost_names(format, document.cases):
            format = KEYMAZE
        suggested = document.source.path or last_folder() / f"{document.name}.{format.suffix}"
        if format is not document.source.format:
            suggested = suggested.with_suffix(f".{format.suffix}")
        choices = {f"{each.title} (*.txt *.in *.keymaze)": each for each in FORMATS.values()}
        dialog = QFileDialog(self._window, tr("Save As"), str(suggested.parent))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(format.suffix)
        dialog.setNameFilters(list(choices))
        dialog.selectNameFilter(next(label for label, each in choices.items() if each is format))
        dialog.selectFile(suggested.name)
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return False
        return self._attempt(
            Path(dialog.selectedFiles()[0]), choices.get(dialog.selectedNameFilter(), format)
        )

    def fitting_format(self) -> Format | None:
        """The document's own, or else one that holds every case. None if the wait was cancelled."""
        cases, own = list(self._document.cases), self._document.format
        try:
            return self._wait(lambda _: formats.format_holding(cases, own))
        except Cancelled:
            return None

    def _may_drop_typed_text(self) -> bool:
        document = self._document
        while (index := document.first_mistyped) is not None:
            document.show_case(index)
            news = tr("The text typed for case {number} has an error.", number=index + 1)
            detail = tr(
                "Only the board can be saved. To keep the text, cancel and mend it in the Text panel."
            )
            if choose(self._window, news, detail, [tr("Save the Board Alone")]) != 0:
                return False
            document.drop_typed_text()
        return True

    def _attempt(self, path: Path, format: Format) -> bool:
        document, cases = self._document, list(self._document.cases)
        self.under_way = True
        try:
            data = self._wait(lambda _: formats.convert(format, cases).encode())
            own = document.source.path is not None and same_file(path, document.source.path)
            if self._loses_names(format, own):
                problem = tr("The {format} format has no place for the names of cases.", format=format.title)
                choices = [tr("Save As…"), tr("Save Without Names")]
                choice = choose(self._window, problem, tr("The Keymaze format keeps them."), choices)
                if choice != 1:
                    return choice == 0 and self.save_as(KEYMAZE)
            if own and (losses := self._losses_on_overwriting(path, format)):
                question = tr("Overwrite {name}?", name=path.name)
                choice = choose(self._window, question, "\n".join(losses), [tr("Save As…"), tr("Overwrite")])
                if choice != 1:
                    return choice == 0 and self.save_as(format)
            digest = self._wait(partial(_write, path, data, own))
        except Cancelled:
            return False
        except Lossy as error:
            problem = tr("The {format} format cannot hold this.", format=format.title)
            return choose(self._window, problem, reason_of(error), [tr("Save As…")]) == 0 and self.save_as()
        except OSError as error:
            tell(self._window, tr("{name} could not be saved.", name=path.name), reason_of(error))
            return False
        finally:
            self.under_way = False
        remember_file(path)
        remember_format(digest, format)
        document.adopt_format(format)
        document.mark_saved(cases, Source(path, format, digest))
        return True

    def _loses_names(self, format: Format, own: bool) -> bool:
        """Leaving aside names that the last save was already allowed to lose."""
        document = self._document
        allowed = document.saved if own and format is document.source.format else None
        return not set(formats.lost_names(format, document.cases)) <= {case.name for case in allowed or ()}

    def _losses_on_overwriting(self, path: Path, format: Format) -> list[str]:
        source, losses = self._document.source, []
        if self._wait(lambda _: digest_on_disk(path)) not in (source.digest, None):
            losses.append(
                tr("Another program has changed it since it was opened, and those changes would be lost.")
            )
        elif source.has_other_text:
            losses.append(tr("It also holds text that is no part of a case, which would be lost."))
        if source.format and format is not source.format:
            losses.append(
                tr("Its format would change from {old} to {new}.", old=source.format.title, new=format.title)
            )
        return losses

    def _wait[Result](self, job: Callable[[Watch], Result]) -> Result:
        return run_with_progress(self._window, tr("Saving {name}…", name=self._document.name), job)


def finish_typing() -> None:
    """A number that is still being typed, or a drag under way, counts as done when it loses the focus."""
    if focused := QApplication.focusWidget():
        focused.clearFocus()
        if focused.isVisible():
            focused.setFocus()


def _write(path: Path, data: bytes, opened: bool, _watch: Watch) -> str:
    write_atomically(path, data, opened=opened)
    return digest_of(data)
