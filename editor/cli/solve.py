"""`keymaze solve`: the judge's output."""

import argparse

from editor.cli import console
from solver.formats import Reading, solutions_json
from solver.model.outcome import Outcome, Unfinished
from solver.search import solve_all
from solver.support.watch import Watch


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print the answer to each case, exactly as the file's judge expects it."
    parser.epilog = """\
examples:
  keymaze solve maze.txt
  keymaze solve maze.txt --json           with the steps, the score and the moves
  keymaze solve hard.txt --seconds 5      settle for the best route found by then
  keymaze solve < maze.txt > maze.out

exit status: 0 done, 2 bad input, 3 a case ran out of time or memory"""
    console.add_file(parser, optional=True)
    parser.add_argument("--json", action="store_true", help="print JSON, with each route's moves")
    console.add_seconds(parser)


def run(args: argparse.Namespace) -> int:
    reading = console.read_input(args.file, args.format)
    answers = _Answers(reading, as_json=args.json)

    def job(watch: Watch) -> None:
        improved = answers.known.__setitem__
        answers.outcomes.extend(solve_all(reading.puzzles, watch, seconds=args.seconds, improved=improved))

    try:
        console.watched("Solving", job, answers.tick)
    except KeyboardInterrupt:
        answers.interrupt()
        raise
    answers.finish()
    return 3 if answers.unfinished else 0


class _Answers:
    """Prints judge output as it comes, so that one hard case does not hold back those before it."""

    def __init__(self, reading: Reading, *, as_json: bool) -> None:
        self.outcomes: list[Outcome] = []
        self.known: dict[int, Unfinished] = {}
        """By case, the best route and bound so far."""
        self.unfinished = False
        self._reading, self._as_json = reading, as_json
        self._printed = 0

    def tick(self) -> str:
        first, done, cases = self._printed, len(self.outcomes), len(self._reading.puzzles)
        new, self._printed = self.outcomes[first:done], done
        if new and not self._as_json:
            console.write(self._reading.format.answers(new, first + 1))
        if Unfinished in map(type, new):
            self.unfinished = True
            for index, outcome in enumerate(new, first):
                if isinstance(outcome, Unfinished):
                    self._mention(index, outcome, timed=True)
        if done in self.known:
            return f"Case {done + 1:,} of {cases:,}: {self._so_far(done)}"
        return f"Solving case {min(done + 1, cases):,} of {cases:,}"

    def interrupt(self) -> None:
        self.tick()
        if self._printed in self.known:
            self._mention(self._printed, self.known[self._printed], timed=False)

    def finish(self) -> None:
        if self._as_json:
            console.write(solutions_json(self.outcomes))
        self.tick()

    def _so_far(self, index: int) -> str:
        from solver.walking.answer import so_far  # late, since an easy file never needs it

        return so_far(self._reading.puzzles[index], self.known[index])

    def _mention(self, index: int, outcome: Unfinished, timed: bool) -> None:
        from solver.walking.answer import full_answer

        console.say(f"case {index + 1}: {full_answer(self._reading.puzzles[index], outcome, timed=timed)}")
