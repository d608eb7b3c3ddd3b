"""From puzzles and outcomes to text."""

import json
from collections.abc import Sequence

from solver.formats.catalogue import FORMATS
from solver.formats.errors import Lossy
from solver.formats.format import Format
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import JEWELS, Puzzle, letter_of
from solver.support.language import tr


def write(format: Format, puzzles: Sequence[Puzzle]) -> str:
    """A whole file in the judge's layout. Raises Lossy."""
    if too_many := format.refusal_of_count(len(puzzles)):
        raise Lossy(too_many)
    cases = []
    for number, puzzle in enumerate(puzzles, 1):
        try:
            cases.append(case_text(format, puzzle))
        except Lossy as reason:
            if len(puzzles) == 1:
                raise
            raise Lossy(tr("case {number}: {reason}", number=number, reason=reason)) from None
    return format.opening(len(cases)) + format.between.join(cases) + format.ending


def convert(format: Format, puzzles: Sequence[Puzzle]) -> str:
    """As `write`, but also refuses to drop the value of a jewel that is not on the board.

    Only HDU 1044 lists those. The editor keeps them for jewels that were erased, and must still save.
    """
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


def first_holding(puzzles: Sequence[Puzzle]) -> Format:
    """The format in which to save puzzles that have none yet."""
    for name in ("hdu1429", "hdu1044"):
        if not any(map(FORMATS[name].refusal, puzzles)):
            return FORMATS[name]
    return FORMATS["keymaze"]


def solutions_json(outcomes: Sequence[Outcome]) -> str:
    """One case to a line."""
    cases = ",\n".join("  " + json.dumps(_solution(outcome)) for outcome in outcomes)
    return f'{{"cases": [\n{cases}\n]}}\n'


def _solution(outcome: Outcome) -> dict[str, object]:
    if isinstance(outcome, Solved):
        return {
            "status": outcome.status,
            "steps": outcome.steps,
            "score": outcome.score,
            "moves": outcome.moves,
        }
    return {"status": outcome.status, "steps": None, "score": None, "moves": None}
