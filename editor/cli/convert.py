"""`keymaze convert`: the same puzzles in another format."""

import argparse

from editor.cli import console
from solver import formats


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Print the puzzles in another format. A conversion that would lose a tile,\n"
        "a jewel's value, the limit or the goal is refused."
    )
    parser.epilog = """\
examples:
  keymaze convert maze.txt --to keymaze > own.txt
  keymaze convert pasted.txt --to hdu1429         tidy a pasted sample for the judge"""
    console.add_file(parser)
    console.add_format(parser, "--to", "the format to print", required=True)


def run(args: argparse.Namespace) -> int:
    with console.input_bytes(args.file) as data:
        reading = console.read_puzzles(data, args.format)
    try:
        text = console.watched("Writing", lambda _: formats.convert(args.to, reading.puzzles))
    except formats.Lossy as reason:
        raise console.BadInput(
            f"{console.name_of(args.file)}: cannot convert to {args.to.name}: {reason}"
        ) from None
    console.mention_skipped(args.file, reading)
    console.write(text)
    return 0
