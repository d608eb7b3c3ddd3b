"""The `keymaze` command. Each subcommand is a module with `configure` and `run`, loaded only when named."""

import argparse
import atexit
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import override

from editor import __version__
from editor.cli import streams

SUBCOMMANDS = {
    "solve": "print the judge's output",
    "export": "write the answers, the route or a figure to a file",
    "convert": "print the puzzles in another format",
    "explain": "say why each answer is what it is",
    "check": "list what the judge's own format forbids",
    "generate": "print a random test file",
    "stress": "look for an input that your program gets wrong",
}
EXAMPLES = """\
examples:
  keymaze                         open the editor
  keymaze maze.txt                open a file in the editor
  keymaze solve maze.txt          print the answers
  keymaze solve --help            each subcommand has help and examples of its own

exit status: 0 done, 1 a finding of check or stress, 2 bad input or usage, 3 unfinished"""

INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """With no `argv`, this is the whole process, and the arguments are its own."""
    arguments, status = list(sys.argv[1:] if argv is None else argv), list[int]()
    if argv is None:
        # NumPy would start a thread for each core, for algebra that Keymaze never does.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        atexit.register(_leave, status)  # The first to be registered is the last to run.
        if arguments and arguments[0] in SUBCOMMANDS:
            # Puzzles and numba's modules are no garbage, and searching them takes a fifth of a short run.
            gc.set_threshold(200_000)
    try:
        streams.prepare()
        status.append(_run(arguments))
    # Leaving the ordinary way would wait for a compiler, or for threads that are still in a search.
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)
    except BrokenPipeError:
        os._exit(PIPE_CLOSED)
    return status[0]


def _leave(status: list[int]) -> None:
    """After a run that ended well, spares the time that Python takes to free every module."""
    streams.show_unseen()
    if status:
        os._exit(status[0])  # All output has been flushed as it was written.


def _run(arguments: list[str]) -> int:
    from editor.cli.console import BadInput, say

    try:
        if arguments and arguments[0] in SUBCOMMANDS:
            return _run_subcommand(arguments[0], arguments[1:])
        return _open_editor(arguments)
    except BadInput as error:
        say(str(error))
        return 2


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, formatter_class=argparse.RawDescriptionHelpFormatter, suggest_on_error=True)

    @override
    def print_help(self, file: object = None) -> None:
        """Like any other output, so that a closed pipe or a full disk gets no traceback."""
        from editor.cli.console import write

        write(self.format_help())


def _run_subcommand(name: str, arguments: list[str]) -> int:
    module = importlib.import_module(f"editor.cli.{name}")
    parser = _Parser(f"keymaze {name}")
    module.configure(parser)
    status: int = module.run(parser.parse_args(arguments))
    return status


def _open_editor(arguments: list[str]) -> int:
    subcommands = "".join(f"  {name:<10}  {summary}\n" for name, summary in SUBCOMMANDS.items())
    parser = _Parser("keymaze")
    parser.usage = "keymaze [FILE]\n       keymaze SUBCOMMAND ..."
    parser.description = "An editor and exact solver for grid mazes with keys, doors and jewels."
    parser.epilog = f"subcommands:\n{subcommands}\n{EXAMPLES}"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a file to open in the editor")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    args, rest = parser.parse_known_args(arguments)
    if args.version:
        from editor.cli.console import write

        write(f"keymaze {__version__}\n")
        return 0
    if args.file and not os.path.lexists(args.file):
        _refuse_mistyped(str(args.file), has_arguments=bool(rest))
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)} (a subcommand goes first)")
    from editor.cli.launch import open_window

    return open_window(args.file)


def _refuse_mistyped(word: str, has_arguments: bool) -> None:
    """`word` names no file. One with a suffix or a folder is left for the window to speak of."""
    from difflib import get_close_matches

    from editor.cli.console import BadInput

    if word.isalpha() or has_arguments:
        close = get_close_matches(word.lower(), [*SUBCOMMANDS, "--help", "--version"], 1)
        cure = f"did you mean `keymaze {close[0]}`?" if close else f"try {', '.join(SUBCOMMANDS)}"
        raise BadInput(f"{word} is neither a subcommand nor a file; {cure}")
