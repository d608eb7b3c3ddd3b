"""`keymaze solve`: the judge's output."""

import argparse

from editor.cli import console
from solver.formats import Reading, solutions_json
from solver.model.outcome import Outcome, Unfinished
from solver.search import solve_all


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print the answer to each case, exactly as the file's judge expects it."
    parser.epilog = """\
examples:
  keymaze solve maze.txt
  keymaze solve maze.txt --json           with the steps, the score and the moves
  keymaze solve < maze.txt > maze.out

exit status: 0 done, 2 bad input, 3 a case needs more memory than a search may use"""
    console.add_file(parser, optional=True)
    parser.add_argument("--json", action="store_true", help="print JSON, with each route's moves")


def run(args: argparse.Namespace) -> int:
    reading = console.read_input(args.file, args.format)
    answers = _Answers(reading, as_json=args.json)
    console.watched(
        "Solving", lambda watch: answers.outcomes.extend(solve_all(reading.puzzles, watch)), answers.tick
    )
    answers.finish()
    return 3 if Unfinished in map(type, answers.outcomes) else 0


class _Answers:
    """Prints judge output as it comes, so that one hard case does not hold back those before it."""

    def __init__(self, reading: Reading, *, as_json: bool) -> None:
        self.outcomes: list[Outcome] = []
        self._reading, self._as_json = reading, as_json
        self._printed = 0

    def tick(self) -> str:
        done = len(self.outcomes)
        if not self._as_json and (new := self.outcomes[self._printed : done]):
            console.write(self._reading.format.answers(new, self._printed + 1))
            self._printed += len(new)
        cases = len(self._reading.puzzles)
        return f"Solving case {min(done + 1, cases):,} of {cases:,}"

    def finish(self) -> None:
        if self._as_json:
            console.write(solutions_json(self.outcomes))
        self.tick()
