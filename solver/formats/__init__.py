"""Reading and writing puzzles: one small module per format, over one shared scanner.

A text is tidied once (`tidy`), and then walked by a `scanner`. Formats with numbers above each board share
`headed` and `sized`, those with none share `bare`, and `lines` tells words from rows for them all.
"""

from solver.formats.bounds import Bounds, Excess
from solver.formats.catalogue import FORMATS, JUDGES, format_holding
from solver.formats.errors import Ambiguous, Lossy, ReadError
from solver.formats.format import EntryPoint, Format, Layout
from solver.formats.keymaze import KEYMAZE
from solver.formats.reading import MAX_FILE_BYTES, Reading, decode, load, read, read_bytes, read_stream
from solver.formats.tidy import excerpt
from solver.formats.writing import case_text, convert, lost_names, solutions_json, write

__all__ = [
    "FORMATS",
    "JUDGES",
    "KEYMAZE",
    "MAX_FILE_BYTES",
    "Ambiguous",
    "Bounds",
    "EntryPoint",
    "Excess",
    "Format",
    "Layout",
    "Lossy",
    "ReadError",
    "Reading",
    "case_text",
    "convert",
    "decode",
    "excerpt",
    "format_holding",
    "load",
    "lost_names",
    "read",
    "read_bytes",
    "read_stream",
    "solutions_json",
    "write",
]
