"""A second build of a C or C++ program, which names the line of a bad index or an overflow.

It is several times slower and larger, so neither time nor memory is ever judged by it.
"""

import re
from functools import cached_property
from typing import NamedTuple

from solver.model.puzzle import Puzzle
from solver.support.language import tr
from solver.workbench.build import Build
from solver.workbench.command import Launch
from solver.workbench.judge import Failure, Judge
from solver.workbench.program import run_program
from solver.workbench.verdict import Limits, Verdict, text_of

LIMITS = Limits(seconds=5, megabytes=4096, may_chatter=True)


class Finding(NamedTuple):
    line: int
    text: str
    writes: bool = False
    """It spoils other data. A stray read is mostly harmless, and accepted programs are full of them."""


class Sanitizer:
    def __init__(self, judge: Judge, build: Build) -> None:
        self._judge, self._build = judge, build
        self.seen: dict[int, Finding] = {}
        """All that `test` has come upon, by line."""

    @cached_property
    def _launch(self) -> Launch | None:
        return self._build.sanitized(self._judge.launch)

    def findings(self, puzzles: list[Puzzle]) -> list[Finding]:
        """At most one for each line, and a write before all else."""
        if not self._launch:
            return []
        run = run_program(self._launch, self._judge.input_bytes(puzzles), LIMITS, self._judge.watch)
        self._judge.charge(run)
        found = sorted(
            _read_report(text_of(run.errors), self._build.file.name), key=lambda each: not each.writes
        )
        by_line: dict[int, Finding] = {}
        for finding in found:
            by_line.setdefault(finding.line, finding)
        return list(by_line.values())

    def test(self, puzzles: list[Puzzle]) -> Failure | None:
        """A failure if the program writes outside an array, whatever it answers."""
        findings = self.findings(puzzles)
        self.seen |= {finding.line: finding for finding in findings}
        if not findings or not findings[0].writes:
            return None
        return self._judge.failure(Verdict.BAD_INDEX, findings[0].text, puzzles, self._judge.run(puzzles))


def _read_report(report: str, file: str) -> list[Finding]:
    place, found = rf"\b{re.escape(file)}:(\d+)", []
    for number, what in re.findall(rf"{place}:\d+: runtime error: (.*)", report):
        if index := re.match(r"index (-?\d+) out of bounds for type '.*?\[(\d+)\]", what):
            text = tr(
                "Line {line} uses index {index} of an array of {size}.",
                line=number,
                index=index[1],
                size=index[2],
            )
        elif overflow := re.match(r"signed integer overflow: (.*) cannot", what):
            text = tr("Line {line} overflows: {sum}.", line=number, sum=overflow[1])
        elif "without returning" in what:
            text = tr("The function at line {line} ends without returning a value.", line=number)
        else:
            continue
        found.append(Finding(int(number), text))
    for error in report.split("ERROR: AddressSanitizer: ")[1:]:
        if not (frame := re.search(rf"#\d+ .*{place}", error.partition("\n\n")[0])):
            continue
        line = int(frame[1])
        if error.startswith("stack-overflow"):
            found.append(Finding(line, tr("The stack overflows at line {line}.", line=line)))
        elif "-overflow" in (kind := error.partition(" ")[0]) or "-underflow" in kind or kind == "SEGV":
            if re.search(r"WRITE (of size|memory access)", error):
                found.append(
                    Finding(line, tr("Line {line} writes outside an array.", line=line), writes=True)
                )
            else:
                found.append(Finding(line, tr("Line {line} reads outside an array.", line=line)))
    return found
