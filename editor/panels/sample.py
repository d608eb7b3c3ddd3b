"""Our answer beside the one in the Sample Output that came with a case."""

from typing import NamedTuple

from editor.document.document import Document
from solver.model.outcome import Outcome, Unfinished
from solver.model.puzzle import Puzzle
from solver.support.language import tr


class Comparison(NamedTuple):
    agrees: bool
    text: str

    @property
    def mark(self) -> str:
        return self.text[0]


def compare_with_sample(document: Document, puzzle: Puzzle, outcome: Outcome | None) -> Comparison | None:
    """None where no sample gives this case's answer, or we have none yet."""
    expected = document.expected.get(puzzle) if document.expected else None
    if expected is None or outcome is None or isinstance(outcome, Unfinished):
        return None
    if document.format.answer(outcome) == expected:
        return Comparison(True, "✓ " + tr("as in the sample"))
    return Comparison(False, "✗ " + tr("the sample has “{answer}”", answer=expected[:40]))
