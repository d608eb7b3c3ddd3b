"""`keymaze check`: what the judge's own format forbids."""

import argparse
from functools import partial

from editor.cli import console
from solver.workbench.check import check_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "List, by line, everything that the judge's own format forbids: sizes, letters,\n"
        "counts, limits, starts and exits, and text that only a forgiving reader accepts."
    )
    parser.epilog = """\
examples:
  keymaze check tests.txt
  keymaze check tests.txt --format hdu1044

exit status: 0 nothing found, 1 findings, 2 the file cannot be read at all"""
    console.add_file(parser)


def run(args: argparse.Namespace) -> int:
    with console.input_bytes(args.file) as data:
        findings = console.watched("Checking", partial(check_file, data, args.format))
    name = console.name_of(args.file)
    console.write(console.printable("".join(f"{name}: line {line}: {text}\n" for line, text in findings)))
    return 1 if findings else 0
