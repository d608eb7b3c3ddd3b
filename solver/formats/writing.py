"""From puzzles and outcomes to text."""

import json
from collections.abc import Sequence

from solver.formats.errors import Lossy
from solver.formats.format import Format
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import JEWELS, Puzzle, letter_of
from solver.support.language import tr


def write(format: Format, puzzles: Sequence[Puzzle]) -> str:
    """A whole file in the judge's layout. Raises Lossy."""
    if reason := format.refusal_of_file(puzzles):
        raise Lossy(reason)
    cases = ["\n".join([*format.case_lines(puzzle), ""]) for puzzle in puzzles]
    return format.preamble(puzzles) + format.between.join(cases) + format.ending


def lost_names(format: Format, puzzles: Sequence[Puzzle]) -> list[str]:
    """The names of cases that `write` would leave out."""
    return [] if format.holds_names else [puzzle.name for puzzle in puzzles if puzzle.name]


def convert(format: Format, puzzles: Sequence[Puzzle]) -> str:
    """As `write`, but also refuses to drop the value of a jewel that is not on the board."""
    text = write(format, puzzles)
    for number, puzzle in enumerate(() if format.capitals_are_jewels else puzzles, 1):
        for tile, value in zip(JEWELS, puzzle.values, strict=False):
            if value and tile not in puzzle.tiles:
                reason = tr(
                    "jewel {letter} is not on the board, so its value would be lost; place it, or make it 0",
                    letter=letter_of(tile),
                )
                raise Lossy(tr("case {number}: {reason}", number=number, reason=reason))
    return text


def case_text(format: Format, puzzle: Puzzle) -> str:
    """One case, without what opens or ends a file. Raises Lossy."""
    if reason := format.refusal(puzzle):
        raise Lossy(reason)
    return "\n".join([*format.case_lines(puzzle), ""])


def solutions_json(outcomes: Sequence[Outcome]) -> str:
    """One case to a line."""
    cases = ",\n".join("  " + json.dumps(_solution(outcome)) for outcome in outcomes)
    return f'{{"cases": [\n{cases}\n]}}\n'


def _solution(outcome: Outcome) -> dict[str, object]:
    solution: dict[str, object] = {"status": outcome.status, "steps": None, "score": None, "moves": None}
    if isinstance(outcome, Solved):
        solution |= _route(outcome)
    elif isinstance(outcome, Unfinished):
        solution["best"] = outcome.best and _route(outcome.best)
        solution["bound"] = outcome.bound and outcome.bound._asdict()
    return solution


def _route(solved: Solved) -> dict[str, object]:
    return {"steps": solved.steps, "score": solved.score, "moves": solved.moves}
