"""`keymaze export`: the answers, a figure, a page to play or a worksheet, in a file."""

import argparse
from dataclasses import fields
from pathlib import Path

from editor.cli import console
from editor.cli.launch import headless_application
from editor.export.cases import PAPERS, Cases, Options, Request
from editor.export.output import ExportError
from editor.export.table import EXPORTS, export_for, unfinished_notice


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = "".join(
        f"  {f'{export.suffix} --{export.flag}' if export.flag else export.suffix:<18}{export.purpose()}\n"
        for export in EXPORTS
    )
    parser.description = (
        f"Write the puzzles or their answers to OUT. Its suffix says how:\n\n{kinds}\nNo display is needed."
    )
    parser.epilog = """\
examples:
  keymaze export maze.in -o maze.out
  keymaze export maze.in -o route.svg --case 2
  keymaze export maze.in -o statement.pdf --no-route --no-caption
  keymaze export maze.in -o play.html
  keymaze export maze.in -o homework.pdf --worksheet --paper letter

exit status: 0 done, 2 bad input or OUT cannot be written, 3 a case is unfinished"""
    console.add_file(parser)
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="the file to write")
    parser.add_argument(
        "--case", metavar="N", type=int, help="only this case, from 1 (default: 1 for a figure, else all)"
    )
    console.add_seconds(parser)
    parser.add_argument("--language", choices=("en", "zh_CN"), default="en", help="of captions and headings")
    parser.set_defaults(flag="")
    for export in EXPORTS:
        if export.flag:
            flag, help = export.flag, f"with {export.suffix}: make the {export.flag}"
            parser.add_argument(f"--{flag}", dest="flag", action="store_const", const=flag, help=help)
    figures = parser.add_argument_group("figures")
    figures.add_argument(
        "--no-route", dest="route", action="store_false", help="show the goal, not the route"
    )
    figures.add_argument("--no-caption", dest="caption", action="store_false", help="leave out the answer")
    figures.add_argument("--no-legend", dest="legend", action="store_false", help="leave out the legend")
    figures.add_argument("--dark", action="store_true", help="draw on a dark background (a page too)")
    sheets = parser.add_argument_group("worksheets")
    sheets.add_argument("--no-answers", dest="answers", action="store_false", help="leave out the answers")
    sheets.add_argument("--paper", type=str.capitalize, choices=PAPERS, default=PAPERS[0], help="default: A4")


def run(args: argparse.Namespace) -> int:
    try:
        export = export_for(args.output, args.flag)
        reading = console.read_input(args.file, args.format)
        chosen = _chosen(args.case, len(reading.puzzles), export.one_case)
        if export.preview or args.language != "en":
            headless_application()
        if args.language != "en":
            from editor.app.translation import apply_language

            apply_language(args.language)
        # Standard input may be a file too, and no export overwrites its input.
        cases = Cases(reading.format, reading.puzzles, Path("/dev/stdin" if args.file == "-" else args.file))
        cases.seconds = args.seconds
        if args.file == "-":
            cases.title = ""
        options = Options(**{field.name: getattr(args, field.name) for field in fields(Options)})
        request = Request(cases, chosen, options)
        console.watched("Exporting", lambda watch: export.save(args.output, request, watch))
    except ExportError as error:
        raise console.BadInput(str(error)) from None
    if notice := unfinished_notice(request):
        console.say(notice)
        return 3
    return 0


def _chosen(number: int | None, count: int, one_case: bool) -> range:
    if number is None:
        return range(1 if one_case else count)
    if not 1 <= number <= count:
        has = "one case" if count == 1 else f"cases 1 to {count}"
        raise console.BadInput(f"there is no case {number}; the file has {has}")
    return range(number - 1, number)
