"""`keymaze explain`: why each answer is what it is."""

import argparse
import json
from collections import deque

from editor.cli import console
from solver.analysis.report import fields, report
from solver.formats import Reading
from solver.search import solve_all
from solver.support.watch import Watch

MOST_CHARTED_CASES = 100
"""A chart takes a solve for each of its scores, so a longer file gets charts only when they are asked for."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Say why each answer is what it is: too slow, locked out or walled off,\n"
        "what each key is good for, and which jewels are left behind."
    )
    parser.epilog = """\
examples:
  keymaze explain maze.txt
  keymaze explain maze.txt --json         the steps needed, and each key's role

exit status: 0 done, 2 bad input, 3 a search needs more memory than it may use"""
    console.add_file(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON")
    output.add_argument(
        "--charts",
        action="store_true",
        help=f"chart score against limit even in a file of over {MOST_CHARTED_CASES} cases",
    )


def run(args: argparse.Namespace) -> int:
    reading = console.read_input(args.file, args.format)
    complete = _print_json(reading) if args.json else _print_text(reading, args.charts)
    return 0 if complete else 3


def _print_json(reading: Reading) -> bool:
    def explain(watch: Watch) -> list[dict[str, object]]:
        solved = zip(reading.puzzles, solve_all(reading.puzzles, watch), strict=True)
        return [fields(puzzle, outcome, watch) for puzzle, outcome in solved]

    cases = console.watched("Explaining", explain)
    console.write(json.dumps({"cases": cases}) + "\n")
    return all(case["complete"] for case in cases)


def _print_text(reading: Reading, charts: bool) -> bool:
    """Prints each case as it comes, so that a hard one does not hold back those before it."""
    puzzles = reading.puzzles
    charts = charts or len(puzzles) <= MOST_CHARTED_CASES
    ready: deque[str] = deque()

    def explain(watch: Watch) -> bool:
        complete = True
        for number, (puzzle, outcome) in enumerate(zip(puzzles, solve_all(puzzles, watch), strict=True), 1):
            case = report(puzzle, reading.format, outcome, watch, chart=charts)
            ready.append("\n" * (number > 1) + f"Case {number}: " + "\n  ".join(case.lines) + "\n")
            complete &= case.complete
        return complete

    def flush() -> None:
        if ready:
            console.write("".join([ready.popleft() for _ in range(len(ready))]))

    complete = console.watched("Explaining", explain, flush)
    flush()
    return complete
