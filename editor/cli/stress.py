"""`keymaze stress`: the smallest input that a program gets wrong."""

import argparse
import math
import signal
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from editor.cli import console
from solver.formats import JUDGES
from solver.formats.storage import same_file
from solver.workbench.command import CannotRun, CompileError, find_program
from solver.workbench.judge import Program
from solver.workbench.processes import end_all
from solver.workbench.stress import USUAL_SECONDS, Report, Stress
from solver.workbench.verdict import Verdict, shown

INTERRUPTED = 130


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "keymaze stress --format F [--seed S] [--seconds T] [--tests PATH] -o OUT -- COMMAND..."
    parser.description = (
        "Run a program on inputs that the judge could give, and compare its output as a judge does.\n"
        "The first failure is shrunk and written to OUT. A COMMAND that is one source file in C, C++,\n"
        "Java or Python is built and run. No COMMAND goes through a shell."
    )
    parser.epilog = """\
examples:
  keymaze stress --format hdu1429 -o small.in -- solution.cpp
  keymaze stress --format leetcode864 --seconds 60 -o small.in -- Solution.java
  keymaze stress --format hdu1044 --tests tests.zip --time-limit 1 -o small.in -- ./solution

exit status: 0 no failure found, 1 a failure, 2 bad usage or a program that cannot be built or run"""
    add = parser.add_argument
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
        help="for one run (default: twice the judge's, for the language)",
    )
    add(
        "--memory-limit",
        metavar="MB",
        type=_positive,
        help="for one run (default: 512, and more for heavy inputs)",
    )
    add("--tests", metavar="PATH", type=Path, help="a file, folder or zip of inputs to try first")
    add("-o", "--output", metavar="OUT", type=Path, required=True, help="where to write the failing input")
    add(
        "command",
        metavar="COMMAND",
        nargs="+",
        help="a source file, or a program and its arguments, after --",
    )


def run(args: argparse.Namespace) -> int:
    _check_output(args.output, args.command, args.tests)
    program = Program(args.command, args.time_limit, args.memory_limit)
    stress = Stress(JUDGES[args.format], program, args.seed, args.seconds)
    try:
        with _ending_as_ctrl_c():
            job = partial(stress.run, tests=args.tests)
            report = console.watched("Testing", job, lambda: stress.progress().rstrip("…"))
    except CannotRun as error:
        lead = "Compile error. " if isinstance(error, CompileError) else ""
        printed = textwrap.indent(shown(error.printed, last=not lead), "  ")
        raise console.BadInput(f"{lead}{error}\n{printed}".rstrip()) from None
    except KeyboardInterrupt:
        end_all()
        if (report := stress.so_far()).failure:
            _report(report, args.output)
        return INTERRUPTED
    if report.failure is None:
        console.write("\n\n".join([f"No failure found. {stress.summary()}", *_remarks(report)]) + "\n")
        return 0
    _report(report, args.output)
    return 1


def _remarks(report: Report) -> list[str]:
    return [console.printable(remark) for remark in report.remarks]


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
    parts += _remarks(report)
    try:
        console.write_file(path, failure.input)
        parts.append(f"{report.size()} Written to {console.printable(str(path))}.")
    finally:
        console.write("\n\n".join(parts) + "\n")


def _check_output(path: Path, command: list[str], tests: Path | None) -> None:
    """Before the long run, not after it."""
    console.check_output(path)
    if any(same_file(path, Path(word)) for word in [*command, find_program(command[0]) or ""] if word):
        raise console.BadInput(f"{path} is part of the command; name another file for the failing input")
    if (
        tests
        and path.exists()
        and path.resolve().is_relative_to(tests.resolve())
        and (tests.is_file() or path.suffix.lower() in (".in", ".out", ".ans"))
    ):
        raise console.BadInput(f"{path} is one of the tests; name another file for the failing input")


@contextmanager
def _ending_as_ctrl_c() -> Iterator[None]:
    """The program runs apart from the terminal, so it would outlive a `kill` or a closed window."""
    endings = [
        getattr(signal, name)
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
        if hasattr(signal, name)
    ]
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
