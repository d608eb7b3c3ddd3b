"""Printing the worksheet."""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QWidget,
)

from editor.dialogs.export import carry_out, offered_name
from editor.export.cases import Cases, Request
from editor.export.table import WORKSHEET
from editor.export.worksheet import pdf, print_on
from editor.toolkit.messages import (
    last_folder,
    tell,
)
from solver.formats import Format
from solver.model.outcome import Outcome
from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.support.watch import Watch


def print_worksheet(
    parent: QWidget,
    format: Format,
    puzzles: Sequence[Puzzle],
    source: Path | None,
    known: Mapping[int, Outcome] | None = None,
) -> bool:
    """Asks for a printer. True if the worksheet went to it."""
    request = Request(Cases(format, puzzles, source, known), range(len(puzzles)))
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(request.cases.title or tr("Worksheet"))
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:  # there is no printer
        if sys.platform in ("win32", "darwin"):  # whose own dialogs then do not open
            tell(parent, tr("No printer is set up."), tr("File > Export can save the worksheet as a PDF."))
            return False
        folder = source.parent if source else last_folder()
        printer.setOutputFileName(str(folder / offered_name(WORKSHEET, request)))
    dialog = QPrintDialog(printer, parent)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return False
    printer.setFullPage(True)

    def job(watch: Watch) -> None:
        if not printer.outputFileName():
            return print_on(printer, request, watch, printer.abort)
        # Printing to a file is an export like any other: it never replaces the puzzles or leaves half a file.
        to_file = WORKSHEET._replace(
            make=partial(pdf, layout=printer.pageLayout(), pages=printer.pageRanges())
        )
        return to_file.save(Path(printer.outputFileName()), request, watch)

    return carry_out(parent, tr("Printing…"), request, job, tr("Nothing was printed."))
