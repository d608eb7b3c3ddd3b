"""What a judge's own format forbids: a puzzle past its bounds, or text that only a forgiving reader takes."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solver.analysis.reach import can_be_met
from solver.formats import Format, Reading, decode, excerpt, read
from solver.formats.bounds import Excess, second_place
from solver.model.puzzle import START, Puzzle
from solver.model.rules import draft_fault
from solver.support.language import tr
from solver.support.watch import Watch

_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")


class Finding(NamedTuple):
    line: int
    text: str


def check_file(data: bytes, format: Format | None = None, watch: Watch | None = None) -> list[Finding]:
    text = decode(data)
    findings = check(text, format, watch)
    if not data.startswith(text[:1].encode()) and not text.startswith("\ufffd"):
        findings.insert(0, Finding(1, tr("the file begins with a byte order mark; save it as plain UTF-8")))
    return findings


def check(text: str, format: Format | None = None, watch: Watch | None = None) -> list[Finding]:
    """In order of line. Raises ReadError for a text that cannot be read at all."""
    watch = watch or Watch()
    reading = read(text, format, watch)
    findings = []
    if ending := _LINE_END.search(text):
        line = text.count("\n", 0, ending.start()) + 1
        findings.append(Finding(line, tr("lines must end in LF alone, and this is the first that does not")))
    lines = _LINE_END.sub("\n", text.replace("\0", "")).split("\n")
    findings += _around_cases(reading, lines)
    for index, puzzle in enumerate(reading.puzzles):
        watch.report(index, len(reading.puzzles))
        first = reading.lines[index]
        case = lines[first - 1 : reading.last_lines[index]] if _has_own_lines(reading, index) else []
        findings += _in_puzzle(puzzle, reading.format, first, case)
        findings += _in_layout(puzzle, reading.format, first, case)
    most = reading.format.bounds.cases
    if most and len(reading.puzzles) > most:
        text = tr(
            "the file has {count} cases, and the judge allows {most}", count=len(reading.puzzles), most=most
        )
        findings.append(Finding(reading.lines[most], text))
    return sorted(dict.fromkeys(findings), key=lambda finding: finding.line)


def _in_puzzle(puzzle: Puzzle, format: Format, first: int, case: list[str]) -> Iterator[Finding]:
    """A tile's finding goes on its row's line, where each row has one."""
    numbers = [number for number, line in enumerate(case, first) if line.strip()]
    row_lines = (
        numbers[-puzzle.rows :] if len(numbers) == len(format.case_lines(puzzle)) >= puzzle.rows else []
    )
    excesses = list(format.excesses(puzzle))
    if draft := draft_fault(puzzle) or format.refusal_of_walkers(puzzle):
        excesses.append(Excess(draft, second_place(puzzle, START)))
    elif format.bounds.solvable and not can_be_met(puzzle):  # no such judge has a step limit
        excesses.append(Excess(tr("this puzzle cannot be solved, and the judge gives only those that can")))
    for text, cell, in_values in excesses:
        if row_lines and cell is not None:
            yield Finding(row_lines[cell // puzzle.columns], text)
        else:
            yield Finding(numbers[1] if row_lines and in_values else first, text)


def _has_own_lines(reading: Reading, index: int) -> bool:
    after_last = index == 0 or reading.last_lines[index - 1] < reading.lines[index]
    return after_last and reading.lines[index + 1 : index + 2] != [reading.last_lines[index]]


def _in_layout(puzzle: Puzzle, format: Format, first: int, case: list[str]) -> Iterator[Finding]:
    """Compares a case's lines with those that the writer would give it."""
    wanted = format.case_lines(puzzle)
    if case == wanted:
        return
    with suppress(ValueError, RecursionError):
        if json.loads("\n".join(case)) == json.loads(wanted[0]) != wanted[0] and wanted[0].startswith("["):
            return  # JSON may be spaced in any way
    filled = [(number, line) for number, line in enumerate(case, first) if line.strip()]
    if format.header and case == wanted[-puzzle.rows :]:
        yield Finding(
            first, tr("the judge wants a header, “{header}”, above these rows", header=format.header)
        )
        return
    if len(filled) != len(wanted):
        yield Finding(
            first, tr("this case is not on lines as the judge has them; `keymaze convert` lays it out")
        )
        return
    for number, line in enumerate(case, first):
        if not line.strip():
            yield Finding(number, tr("the judge has no blank line inside a case"))
    for (number, line), right in zip(filled, wanted, strict=True):
        if line != right:
            yield Finding(number, _difference(line, right))


def _difference(line: str, right: str) -> str:
    slips = {(found, wanted) for found, wanted in zip(line, right, strict=False) if found != wanted}
    if len(line) == len(right) and len(slips) == 1:
        [(found, wanted)] = slips
        return tr("the judge writes “{wanted}” here, not “{found}”", wanted=wanted, found=excerpt(found))
    if "".join(line.split()) == "".join(right.split()):
        return tr("the judge has no such spacing; this line should read “{line}”", line=excerpt(right))
    return tr("this line should read “{line}”", line=excerpt(right))


def _around_cases(reading: Reading, lines: list[str]) -> Iterator[Finding]:
    """What opens the file, what stands between its cases, and what ends it."""
    format, skipped = reading.format, dict(reading.skipped)
    for line, text in reading.skipped:
        yield Finding(line, tr("“{text}” is no part of a case", text=excerpt(text)))
    while not lines[-1]:  # nothing reads as far as blank lines at the very end
        lines.pop()
    cases = len(reading.puzzles)
    frames = [format.preamble(reading.puzzles), *[format.between] * (cases - 1), format.ending]
    for frame, above, below in zip(
        frames, [0, *reading.last_lines], [*reading.lines, len(lines) + 1], strict=True
    ):
        wanted, gap = frame.splitlines(), range(above + 1, below)
        if above == below or lines[above : below - 1] == wanted:
            continue
        found = [number for number in gap if number not in skipped and lines[number - 1].strip()]
        words = "".join(wanted)
        if words and [lines[number - 1] for number in found] != [words]:
            text = tr("the judge wants a line that reads “{line}” here", line=words)
            yield Finding(found[0] if found else min(below, len(lines)), text)
        elif found and not words:
            yield Finding(found[0], tr("“{text}” is no part of a case", text=excerpt(lines[found[0] - 1])))
        elif not any(number in skipped for number in gap):
            text = (
                tr("the judge has one empty line here") if wanted else tr("the judge has no blank line here")
            )
            yield Finding(min(above + 1, len(lines)), text)
