"""`keymaze export`: the answers, the route or a figure, in a file."""

import argparse
from pathlib import Path

from editor.cli import console
from editor.cli.launch import headless_application
from editor.export.table import FIGURES, Exporter, ExportError, Look, suffix_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = """\
Write the answers or a figure to OUT. Its suffix says which:

  .out             the judge's output
  .json            status, steps, score and moves
  .txt             the route drawn in text
  .png .svg .pdf   a figure of one case
  .gif             the walk, animated

No display is needed."""
    parser.epilog = """\
examples:
  keymaze export maze.in -o maze.out
  keymaze export maze.in -o route.svg --case 2
  keymaze export maze.in -o statement.pdf --no-route --no-caption

exit status: 0 done, 2 bad input or OUT cannot be written, 3 a case needs more memory than a search may use"""
    console.add_file(parser)
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="the file to write")
    parser.add_argument(
        "--case", metavar="N", type=int, help="only this case, from 1 (default: 1 for a figure, else all)"
    )
    figures = parser.add_argument_group("figures")
    figures.add_argument("--no-route", dest="route", action="store_false", help="leave out the route")
    figures.add_argument("--no-caption", dest="caption", action="store_false", help="leave out the answer")
    figures.add_argument("--no-legend", dest="legend", action="store_false", help="leave out the legend")
    figures.add_argument("--dark", action="store_true", help="draw on a dark background")


def run(args: argparse.Namespace) -> int:
    try:
        is_figure = suffix_of(args.output) in FIGURES
        reading = console.read_input(args.file, args.format)
        cases = _cases(args.case, len(reading.puzzles), is_figure)
        if is_figure:
            headless_application()
        # Standard input may be a file too, and no export overwrites its input.
        source = Path("/dev/stdin" if args.file == "-" else args.file)
        exporter = Exporter(reading.format, reading.puzzles, source)
        look = Look(args.route, args.caption, args.legend, args.dark)
        console.watched("Exporting", lambda watch: exporter.save(args.output, cases, look, watch))
    except ExportError as error:
        raise console.BadInput(str(error)) from None
    if exporter.unfinished(cases):
        console.say("a search reached its memory limit, so the export shows it as unfinished")
        return 3
    return 0


def _cases(number: int | None, count: int, is_figure: bool) -> range:
    if number is None:
        return range(1 if is_figure else count)
    if not 1 <= number <= count:
        has = "one case" if count == 1 else f"cases 1 to {count}"
        raise console.BadInput(f"there is no case {number}; the file has {has}")
    return range(number - 1, number)
