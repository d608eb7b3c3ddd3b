"""Finds the sample output among the text that was skipped."""

import re
from bisect import bisect_left

from solver.formats.format import Format
from solver.formats.scanner import Scanner
from solver.formats.tidy import shown


def sample_answers(scanner: Scanner) -> list[str]:
    """One for each case, or none. A page may show several samples, each with its output below it."""
    by_gap: dict[int, list[str]] = {}
    for line in scanner.skipped:
        cases_above = bisect_left(scanner.starts, line.start)
        by_gap.setdefault(cases_above, []).extend(
            _answers_in(shown(line.text), scanner.format, line.gap == 0)
        )
    answers: list[str] = []
    for cases_above, found in by_gap.items():
        if len(found) >= (due := cases_above - len(answers)):
            answers += found[:due]
    return answers if len(answers) == len(scanner.puzzles) else []


def _answers_in(line: str, format: Format, beside_case: bool) -> list[str]:
    line = " ".join(line.split())
    answer = re.escape(format.solved).replace(r"\{\}", r"\d+") + "|" + re.escape(format.impossible)
    if format.solved != "{}":
        return re.findall(answer.replace(r"steps,", "steps?,"), line)
    # A bare number counts on a line of its own or after a label, but not as in “Sample Output 1”.
    label = r"\D*?" if beside_case else r"(?:[^:]*:)?"
    numbers = re.fullmatch(rf"{label}((?: ?(?:{answer})\b)+)", line)
    return numbers[1].split() if numbers else []
