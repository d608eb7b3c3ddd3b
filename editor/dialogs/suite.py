"""Saving a whole set of tests for a judge."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from editor.toolkit.messages import last_folder, remember_folder, sentence, tell
from editor.toolkit.progress import run_with_progress
from solver.formats import Format, storage
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch


def save_suite(parent: QWidget, format: Format, seed: int) -> str:
    """Asks where. Returns what to tell the person, or nothing if no file was written."""
    if not (path := _ask_for_path(parent, format)):
        return ""
    try:
        summary = run_with_progress(parent, tr("Generating…"), partial(_write, path, format, seed))
    except Cancelled:
        return ""
    except OSError as error:
        tell(
            parent, sentence(tr("cannot write {name}: {reason}", name=path, reason=storage.why_failed(error)))
        )
        return ""
    remember_folder(path)
    return tr("Saved {name}.", name=path.name) + " " + summary


def _write(path: Path, format: Format, seed: int, watch: Watch) -> str:
    from solver.workbench.suite import make_suite  # late, since it brings in all of the stress test

    storage.check_target(path)
    suite = make_suite(format, seed, watch)
    storage.write_atomically(path, suite.zipped())
    return suite.summary()


def _ask_for_path(parent: QWidget, format: Format) -> Path | None:
    chooser = QFileDialog(parent, tr("Save a test suite"), str(last_folder()), "ZIP (*.zip)")
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix("zip")
    chooser.selectFile(f"{format.name}-tests.zip")
    path = Path(chooser.selectedFiles()[0]) if chooser.exec() else None
    chooser.deleteLater()
    return path
