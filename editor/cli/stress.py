"""`keymaze stress`: the smallest input that a program gets wrong."""

import argparse
import math
import os
import signal
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from editor.cli import console
from solver.formats.storage import same_file
from solver.workbench.command import CannotRun
from solver.workbench.judge import BASE_LIMITS, Program
from solver.workbench.stress import JUDGES, USUAL_SECONDS, Report, Stress
from solver.workbench.verdict import Verdict, shown

INTERRUPTED = 130


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "keymaze stress --format F [--seed S] [--seconds T] [limits] -o OUT -- COMMAND..."
    parser.description = (
        "Run COMMAND on inputs that the judge would allow, and compare its output as a judge does.\n"
        "The first failure is shrunk and written to OUT. COMMAND never goes through a shell."
    )
    parser.epilog = """\
examples:
  keymaze stress --format hdu1429 -o small.in -- ./solution
  keymaze stress --format boj1194 --seconds 60 -o small.in -- python solution.py
  keymaze stress --format hdu1044 --time-limit 1 --memory-limit 32 -o small.in -- ./solution

exit status: 0 no failure found, 1 a failure, 2 bad usage"""
    add, growing = parser.add_argument, "and more for heavy inputs"
    add("--format", metavar="F", type=str.lower, choices=JUDGES, required=True, help=", ".join(JUDGES))
    add("--seed", metavar="S", type=int, default=1, help="the same seed gives the same result (default 1)")
    add(
        "--seconds",
        metavar="T",
        type=_positive,
        default=USUAL_SECONDS,
        help="how long to look (default %(default)s)",
    )
    add(
        "--time-limit",
        metavar="SECONDS",
        type=_positive,
        help=f"for one run (default {BASE_LIMITS.seconds}, {growing})",
    )
    add(
        "--memory-limit",
        metavar="MB",
        type=_positive,
        help=f"for one run (default {BASE_LIMITS.megabytes}, {growing})",
    )
    add("-o", "--output", metavar="OUT", type=Path, required=True, help="where to write the failing input")
    add("command", metavar="COMMAND", nargs="+", help="your program and its arguments, after --")


def run(args: argparse.Namespace) -> int:
    _check_output(args.output, args.command)
    program = Program(args.command, args.time_limit, args.memory_limit)
    stress = Stress(JUDGES[args.format], program, args.seed, args.seconds)
    try:
        with _ending_as_ctrl_c():
            report = console.watched("Testing", stress.run, lambda: stress.progress().rstrip("…"))
    except CannotRun as reason:
        raise console.BadInput(str(reason)) from None
    except KeyboardInterrupt:
        # Returning, and not leaving at once, lets the exit handler end whatever the program still runs.
        if (report := stress.so_far()).failure:
            _report(report, args.output)
        return INTERRUPTED
    if report.failure is None:
        console.write(f"No failure found. {stress.summary()}\n")
        return 0
    _report(report, args.output)
    return 1


def _report(report: Report, path: Path) -> None:
    failure = report.failure
    assert failure
    blanks = failure.verdict is Verdict.LAYOUT
    texts = {
        "Input": shown(failure.input),
        "Expected": shown(failure.expected, blanks),
        "Your program printed": shown(failure.output, blanks) or "(nothing)",
        "On standard error": shown(failure.errors, last=True),
    }
    parts = [f"{failure.verdict.title}. {failure.detail}"]
    parts += [f"{title}:\n{textwrap.indent(text, '  ')}" for title, text in texts.items() if text]
    parts += [f"Likely cause: {report.cause}"] if report.cause else []
    try:
        console.write_file(path, failure.input)
        parts.append(f"{report.size()} Written to {console.printable(str(path))}.")
    finally:
        console.write("\n\n".join(parts) + "\n")


def _check_output(path: Path, command: list[str]) -> None:
    """Before the long run, not after it."""
    try:
        with suppress(FileNotFoundError):
            path.stat()  # `is_dir` and `exists` would hide a name that cannot be used
        if path.is_dir():
            raise console.BadInput(f"{path} is a folder; name a file for the failing input")
        if not (folder := path.resolve().parent).is_dir():
            raise console.BadInput(f"{path}: there is no such folder")
        needed = [path] if path.exists() and not path.is_file() else [path, folder]
        if any(each.exists() and not os.access(each, os.W_OK) for each in needed):
            raise console.BadInput(f"{path} cannot be written")
    except OSError as error:
        raise console.BadInput(f"{path}: {error.strerror}") from None
    if any(os.path.isfile(word) and same_file(path, Path(word)) for word in command):  # noqa: PTH113
        raise console.BadInput(f"{path} is part of the command; name another file for the failing input")


@contextmanager
def _ending_as_ctrl_c() -> Iterator[None]:
    """The program runs apart from the terminal, so it would outlive a `kill` or a closed window."""
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heard = [ending for ending in endings if signal.getsignal(ending) is signal.SIG_DFL]
    for ending in heard:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in heard:
            signal.signal(ending, signal.SIG_DFL)


def _positive(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise argparse.ArgumentTypeError("give a number above 0")
    return number
