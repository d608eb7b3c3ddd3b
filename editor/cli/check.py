"""`keymaze check`: what the judge's own format forbids."""

import argparse
import os
from functools import partial
from glob import glob

from editor.cli import console
from solver.formats import Format
from solver.workbench.check import check_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "List, by line, everything that the judge's own format forbids: sizes, letters,\n"
        "counts, limits, starts and exits, and text that only a forgiving reader accepts."
    )
    parser.epilog = """\
examples:
  keymaze check tests.txt
  keymaze check tests/*.in --format hdu1044

exit status: 0 nothing found, 1 findings, 2 a file cannot be read at all"""
    parser.add_argument("files", metavar="FILE", nargs="+", help="the puzzles; - for standard input")
    console.add_format(parser, "--format", "read each FILE as this format, in place of the one recognised")


def run(args: argparse.Namespace) -> int:
    return max([_check(file, args.format) for name in args.files for file in _expanded(name)])


def _expanded(name: str) -> list[str]:
    """Windows' shells leave `*.in` for the program to expand."""
    return [name] if os.path.lexists(name) else sorted(glob(name)) or [name]  # noqa: PTH207


def _check(file: str, format: Format | None) -> int:
    """A file that cannot be read does not keep the others from being checked."""
    name = console.name_of(file)
    try:
        with console.input_bytes(file) as data:
            findings = console.watched("Checking", partial(check_file, data, format))
    except console.BadInput as error:
        console.say(str(error))
        return 2
    console.write(console.printable("".join(f"{name}: line {line}: {text}\n" for line, text in findings)))
    return 1 if findings else 0
