"""What the tests of exports share."""

from editor.export.cases import Cases, Options, Request
from solver.formats import FORMATS


def request(*puzzles, source=None, known=None, format="hdu1429", **options):
    return Request(Cases(FORMATS[format], puzzles, source, known), range(len(puzzles)), Options(**options))
