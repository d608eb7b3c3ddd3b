"""What a judge would say of one run."""

import locale
import re
import signal
from enum import Enum, auto
from typing import NamedTuple

from solver.support.language import tr

MAX_OUTPUT = 2**16
"""The right output of a run is under 1 KB."""
SHOWN_LINES, SHOWN_WIDTH = 40, 200


class Verdict(Enum):
    WRONG_ANSWER = auto()
    LAYOUT = auto()
    CRASH = auto()
    TIMEOUT = auto()
    MEMORY = auto()
    FLOOD = auto()
    BAD_INDEX = auto()

    @property
    def title(self) -> str:
        return {
            Verdict.WRONG_ANSWER: tr("Wrong answer"),
            Verdict.LAYOUT: tr("Wrong layout"),
            Verdict.CRASH: tr("Crash"),
            Verdict.TIMEOUT: tr("Timeout"),
            Verdict.MEMORY: tr("Too much memory"),
            Verdict.FLOOD: tr("Too much output"),
            Verdict.BAD_INDEX: tr("Bad index"),
        }[self]


class Limits(NamedTuple):
    seconds: float
    megabytes: float
    may_chatter: bool = False
    """Any amount of output is allowed, and its end is kept."""


class Run(NamedTuple):
    output: bytes
    errors: bytes
    status: int
    stopped: Verdict | None
    """The limit for which we ended the program."""
    seconds: float
    memory: int
    read_input: bool = True


def text_of(printed: bytes) -> str:
    return printed.decode(locale.getencoding(), "replace")


def lines_of(text: str) -> list[str]:
    """As a judge sees them: line endings and spaces at the end of a line do not count."""
    return [line.rstrip(" \t\r") for line in text.rstrip(" \t\r").removesuffix("\n").split("\n")]


def compare(output: str, expected: str, one_case: bool) -> Verdict | None:
    """Where a judge takes one case a run, it also ignores blank lines after the answer."""
    if lines_of(output.rstrip() if one_case else output) == lines_of(expected):
        return None
    return Verdict.LAYOUT if "".join(output.split()) == "".join(expected.split()) else Verdict.WRONG_ANSWER


def mentions(output: str, expected: str) -> bool:
    """Where a person hands in the answer, a program may print it in any words, and among other numbers."""
    numbers = re.findall(
        r"(?<![\d.-])-?\d+(?!\.?\d)", re.sub(r"(?i)(part|day|star|p)[ _]?\d+\s*[:=)]", "", output)
    )
    return expected.strip() in numbers[-50:]


def explain(verdict: Verdict, run: Run, limits: Limits, output: str, expected: str) -> str:
    """What was seen, in one sentence."""
    match verdict:
        case Verdict.TIMEOUT:
            return tr("The program was still running after {seconds:.3g} s.", seconds=limits.seconds)
        case Verdict.MEMORY:
            return tr("The program used more than {megabytes:.0f} MB.", megabytes=limits.megabytes)
        case Verdict.FLOOD:
            return tr("The program printed more than {kilobytes} KB.", kilobytes=MAX_OUTPUT >> 10)
        case Verdict.CRASH:
            return explain_crash(run.status)
        case Verdict.LAYOUT:
            return _explain_layout(lines_of(output), lines_of(expected))
    if not output.strip():
        return tr("The program printed nothing.")
    printed, wanted = lines_of(output.rstrip()), lines_of(expected)
    line = _first_difference(printed, wanted)
    if line == len(printed):
        return tr("The output stops after line {line}.", line=line)
    if line == len(wanted):
        return tr("The output goes on after the last answer.")
    if not wanted[line]:
        return tr("Line {line} of the output should be blank.", line=line + 1)
    if _words(printed[line]) == _words(wanted[line]):
        return tr(
            "Line {line} of the output should be “{expected}”; only the punctuation or the capitals differ.",
            line=line + 1,
            expected=wanted[line],
        )
    return tr("Line {line} of the output should be “{expected}”.", line=line + 1, expected=wanted[line])


def _words(line: str) -> list[str]:
    return re.findall(r"-?\w+", line.lower())


def explain_crash(status: int) -> str:
    on_windows = {
        0xC0000005: tr("access violation"),
        0xC0000094: tr("division by zero"),
        0xC00000FD: tr("stack overflow"),
        0xC0000135: tr("a DLL is missing; compile with -static"),
        0xC0000139: tr("a DLL is of the wrong version; compile with -static"),
        0xC0000374: tr("heap corruption"),
        0xC0000409: tr("it was aborted, or overran an array on the stack"),
    }
    fault = signal.strsignal(-status) if status < 0 else on_windows.get(status)
    if fault:
        return tr("The system ended the program: {fault}.", fault=fault)
    code = f"0x{status:08X}" if status > 0xFFFF else status
    return tr("The program ended with exit status {status}.", status=code)


def _explain_layout(printed: list[str], wanted: list[str]) -> str:
    line = _first_difference(printed, wanted)
    if line == len(wanted):
        return tr("The answers are right, but a blank line follows the last one.")
    if not wanted[line]:
        return tr("The answers are right, but a blank line is missing after line {line}.", line=line)
    if not printed[line]:
        return tr("The answers are right, but line {line} should not be blank.", line=line + 1)
    return tr("The answers are right, but line {line} is spaced or broken differently.", line=line + 1)


def _first_difference(printed: list[str], wanted: list[str]) -> int:
    differences = (
        line for line, (one, other) in enumerate(zip(printed, wanted, strict=False)) if one != other
    )
    return next(differences, min(len(printed), len(wanted)))


def shown(text: str, show_blanks: bool = False, last: bool = False) -> str:
    """A program's text, fit to show: short, and with no character that a terminal would obey."""
    lines = lines_of(text) if text else []
    kept = lines[-SHOWN_LINES:] if last else lines[:SHOWN_LINES]
    blank = tr("(blank line)") if show_blanks else ""
    safe = [
        "".join(c if c.isprintable() or c == "\t" else repr(c)[1:-1] for c in line[:SHOWN_WIDTH])
        + "…" * (len(line) > SHOWN_WIDTH)
        or blank
        for line in kept
    ]
    more = ["…"] * (len(lines) > len(kept))
    return "\n".join(more + safe if last else safe + more)
