"""Save and Save As, and the questions that keep them from losing anything."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from editor.document.document import Document
from editor.document.source import Source, digest_of, digest_on_disk
from editor.files.opening import reason_of, remember_file
from editor.toolkit.messages import choose, last_folder, tell
from editor.toolkit.progress import run_with_progress
from solver import formats
from solver.formats import FORMATS, Format, Lossy
from solver.formats.storage import write_atomically
from solver.model.puzzle import Puzzle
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
        path, format = self._document.source.path, self._document.format
        if path is None:
            return self.save_as()
        return self._may_drop_unread() and self._attempt(path, format, in_place=True)

    def save_as(self) -> bool:
        finish_typing()
        document = self._document
        if not self._may_drop_unread() or not (format := self.fitting_format()):
            return False
        suffix = "keymaze" if format.name == "keymaze" else "txt"
        suggested = document.source.path or last_folder() / f"{document.name}.{suffix}"
        if format is not document.source.format:
            suggested = suggested.with_suffix(f".{suffix}")
        choices = {f"{each.title} (*.txt *.in *.keymaze)": each for each in FORMATS.values()}
        dialog = QFileDialog(self._window, tr("Save As"), str(suggested.parent))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.setNameFilters(list(choices))
        dialog.selectNameFilter(next(label for label, each in choices.items() if each is format))
        dialog.selectFile(suggested.name)
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return False
        format = choices.get(dialog.selectedNameFilter(), format)
        return self._attempt(Path(dialog.selectedFiles()[0]), format, in_place=False)

    def fitting_format(self) -> Format | None:
        """The document's own, or else one that holds every case. None if the wait was cancelled."""
        try:
            return self._wait(
                partial(_fitting_format, self._document.chosen_format, list(self._document.cases))
            )
        except Cancelled:
            return None

    def _may_drop_unread(self) -> bool:
        document = self._document
        for case in sorted(document.unread):
            document.show_case(case)
            news = tr("The text typed for case {number} has an error.", number=document.index + 1)
            detail = tr(
                "Only the board can be saved. To keep the text, cancel and mend it in the Text panel."
            )
            if choose(self._window, news, detail, [tr("Save the Board Alone")]) != 0:
                return False
            document.drop_typed_text()
        return True

    def _attempt(self, path: Path, format: Format, in_place: bool) -> bool:
        cases = list(self._document.cases)
        # Edits leave the values of erased jewels behind, and those may go; a file's own may not.
        edited = self._document.edited or self._document.source.path is None
        write = formats.write if edited else formats.convert
        self.under_way = True
        try:
            data = self._wait(lambda _: write(format, cases).encode())
            if in_place and (loss := self._loss_on_overwriting(path)):
                question = tr("Overwrite {name}?", name=path.name)
                choice = choose(self._window, question, loss, [tr("Save As…"), tr("Overwrite")])
                if choice != 1:
                    return choice == 0 and self.save_as()
            digest = self._wait(partial(_write, path, data))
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
        self._document.adopt_format(format)
        self._document.mark_saved(cases, Source(path, format, digest))
        return True

    def _loss_on_overwriting(self, path: Path) -> str:
        source = self._document.source
        if self._wait(lambda _: digest_on_disk(path)) not in (source.digest, None):
            return tr("Another program has changed it since it was opened, and those changes would be lost.")
        if source.has_other_text:
            return tr("It also holds text that is no part of a case, which would be lost.")
        return ""

    def _wait[Result](self, job: Callable[[Watch], Result]) -> Result:
        return run_with_progress(self._window, tr("Saving {name}…", name=self._document.name), job)


def finish_typing() -> None:
    """A number that is still being typed, or a drag under way, counts as done when it loses the focus."""
    if focused := QApplication.focusWidget():
        focused.clearFocus()
        focused.setFocus()


def _fitting_format(own: Format | None, cases: list[Puzzle], _watch: Watch) -> Format:
    if own is None:
        return formats.first_holding(cases)
    try:
        formats.write(own, cases)
    except Lossy:
        return FORMATS["keymaze"]
    return own


def _write(path: Path, data: bytes, _watch: Watch) -> str:
    write_atomically(path, data)
    return digest_of(data)
