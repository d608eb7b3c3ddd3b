"""Reading and writing puzzles: one small module per format, over one shared scanner.

A text is tidied once (`tidy`), and then walked by a `scanner`. Formats with numbers above each board share
`headed` and `sized`, those with none share `bare`, and `looks` tells words from tiles for them all.
"""

from solver.formats.catalogue import FORMATS
from solver.formats.errors import Lossy, ReadError
from solver.formats.format import Bounds, Format
from solver.formats.reading import MAX_FILE_BYTES, Reading, decode, load, read, read_bytes, read_stream
from solver.formats.tidy import excerpt
from solver.formats.writing import case_text, convert, first_holding, solutions_json, write

__all__ = [
    "FORMATS",
    "MAX_FILE_BYTES",
    "Bounds",
    "Format",
    "Lossy",
    "ReadError",
    "Reading",
    "case_text",
    "convert",
    "decode",
    "excerpt",
    "first_holding",
    "load",
    "read",
    "read_bytes",
    "read_stream",
    "solutions_json",
    "write",
]
