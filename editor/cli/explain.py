"""`keymaze explain`: why each answer is what it is."""

import argparse
import json
from collections import deque

from editor.cli import console
from solver.analysis.effort import AMPLE, ENDLESS, Effort
from solver.analysis.parts import parts
from solver.analysis.report import fields, lines
from solver.formats import Reading
from solver.model.outcome import Unfinished
from solver.search import solve_all
from solver.support.watch import Watch

MOST_CHARTED_CASES = 100
"""The chart, the order and the difficulty take many solves, so a longer file gets them only on request."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Say why each answer is what it is: too slow, locked out or walled off,\n"
        "what each key is good for, which jewels are left behind, and whether the\n"
        "best order of pickups is the only one."
    )
    parser.epilog = """\
examples:
  keymaze explain maze.txt
  keymaze explain maze.txt --json         the steps needed, and each key's role

exit status: 0 done, 2 bad input, 3 a search did not finish"""
    console.add_file(parser)
    console.add_seconds(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON")
    output.add_argument(
        "--charts",
        action="store_true",
        help=f"give the chart, order and difficulty even in a file of over {MOST_CHARTED_CASES} cases",
    )


def run(args: argparse.Namespace) -> int:
    reading = console.read_input(args.file, args.format)
    complete = (
        _print_json(reading, args.seconds) if args.json else _print_text(reading, args.seconds, args.charts)
    )
    return 0 if complete else 3


def _print_json(reading: Reading, seconds: float | None) -> bool:
    def explain(watch: Watch) -> list[dict[str, object]]:
        solved = zip(reading.puzzles, solve_all(reading.puzzles, watch, seconds=seconds), strict=True)
        # The fields are exact, however long that takes, unless the user has asked for haste.
        return [
            fields(puzzle, outcome, Effort(watch, AMPLE if seconds else ENDLESS))
            for puzzle, outcome in solved
        ]

    cases = console.watched("Explaining", explain)
    console.write(json.dumps({"cases": cases}) + "\n")
    return all(case["complete"] for case in cases)


def _print_text(reading: Reading, seconds: float | None, charts: bool) -> bool:
    """Prints each line as it comes, so that a long search holds back nothing that is known."""
    puzzles, format = reading.puzzles, reading.format
    brief = not charts and len(puzzles) > MOST_CHARTED_CASES
    ready: deque[str] = deque()

    def explain(watch: Watch) -> bool:
        complete = True
        solved = zip(puzzles, solve_all(puzzles, watch, seconds=seconds), strict=True)
        for number, (puzzle, outcome) in enumerate(solved, 1):
            complete &= not isinstance(outcome, Unfinished)
            lead = "\n" * (number > 1) + f"Case {number}: "
            for line in lines(puzzle, format, parts(puzzle, format, outcome, watch, timed=True, brief=brief)):
                ready.append(f"{lead}{line.text}\n")
                complete &= not line.unfinished
                lead = "  "
        return complete

    def flush() -> None:
        if ready:
            console.write("".join([ready.popleft() for _ in range(len(ready))]))

    complete = console.watched("Explaining", explain, flush)
    flush()
    return complete
