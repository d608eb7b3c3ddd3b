"""Saving a whole set of tests for a judge."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from editor.export.output import ExportError, check_file, write_file
from editor.toolkit.messages import ask_where_to_save, last_folder, remember_folder, sentence, tell
from editor.toolkit.progress import run_with_progress
from solver.formats import Format
from solver.support.language import tr
from solver.support.watch import Cancelled, Watch


def save_suite(parent: QWidget, format: Format, seed: int) -> str:
    """Asks where. Returns what to tell the person, or nothing if no file was written."""
    name, kinds = f"{format.name}-tests.zip", {"ZIP (*.zip)": ".zip"}
    if not (path := ask_where_to_save(parent, tr("Save a test suite"), last_folder(), name, kinds)):
        return ""
    try:
        summary = run_with_progress(parent, tr("Generating…"), partial(_write, path, format, seed))
    except Cancelled:
        return ""
    except ExportError as error:
        tell(parent, sentence(str(error)))
        return ""
    remember_folder(path)
    return tr("Saved {name}.", name=path.name) + " " + summary


def _write(path: Path, format: Format, seed: int, watch: Watch) -> str:
    from solver.workbench.suite import make_suite  # late, since it brings in all of the stress test

    check_file(path)
    suite = make_suite(format, seed, watch)
    write_file(path, suite.zipped(), watch)
    return suite.summary()
