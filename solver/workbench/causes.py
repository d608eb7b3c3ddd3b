"""Names the likely cause of a failure, on evidence, or says nothing."""

from collections.abc import Callable

import numpy as np

from solver.formats import FORMATS, Format
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import WALL, Puzzle, letter_of
from solver.model.variants import letters_in, with_letters
from solver.support.language import tr
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Failure, Judge
from solver.workbench.mistakes import Mistake, known_mistakes
from solver.workbench.verdict import Verdict

TELLING = 8
"""A mistake is named only if it foretells this many wrong answers, and every other answer too."""
SOUGHT = 32
"""Two mistakes can agree on most of their wrong answers, so it is tried on more where more are found."""
CONTROLS = 30
CURED = 4


def likely_cause(failure: Failure, judge: Judge, inputs: Inputs) -> str | None:
    if failure.verdict is Verdict.FLOOD:
        return _never_stops(judge, inputs)
    if failure.verdict not in (Verdict.WRONG_ANSWER, Verdict.CRASH):
        return None
    if other := _other_judge(failure):
        return tr(
            "It prints its answers as {judge} wants them. Is the right judge chosen?", judge=other.title
        )
    if len(failure.puzzles) > 1:
        return _left_over(failure, judge)
    cause = _known_mistake(failure, judge, inputs) if failure.verdict is Verdict.WRONG_ANSWER else None
    return cause or _shape_or_letters(failure, judge, inputs)


def _other_judge(failure: Failure) -> Format | None:
    """One whose answers begin with the same words as the program's, where the expected ones do not."""
    opening = failure.output.split()[:2]
    if len(opening) < 2 or opening == failure.expected.split()[:2]:
        return None
    for format in FORMATS.values():
        if any(format.answers([outcome]).split()[:2] == opening for outcome in (Solved(""), Impossible())):
            return None if format.answers(failure.outcomes) == failure.expected else format
    return None


def _never_stops(judge: Judge, inputs: Inputs) -> str | None:
    for _ in range(TELLING):
        failure = judge.test([inputs.tiny()])
        if not failure or failure.verdict is not Verdict.FLOOD:
            return None
        answer = failure.expected.split()
        if failure.output.split()[: len(answer)] != answer:
            return None
    return tr("It answers rightly and then goes on, as if it never noticed the end of the input.")


def _left_over(failure: Failure, judge: Judge) -> str | None:
    if any(judge.test([puzzle]) for puzzle in failure.puzzles):
        return None
    alone = [judge.format.answers([outcome]).split() for outcome in failure.outcomes]
    printed = failure.output.split()
    if failure.verdict is Verdict.WRONG_ANSWER and printed == alone[0]:
        return tr("It answers only the first case. Read cases until there are no more.")
    if printed == [word for answer in alone for word in answer]:
        return tr("It numbers every case as the first.")
    if failure.verdict is Verdict.WRONG_ANSWER and printed[: len(alone[0])] != alone[0]:
        return None
    return tr(
        "Each of these cases is answered rightly alone. "
        "Something is left over from one case to the next: an array, a queue, or input not yet read."
    )


def _known_mistake(failure: Failure, judge: Judge, inputs: Inputs) -> str | None:
    def foretells(mistake: Mistake, puzzles: list[Puzzle], output: str) -> bool:
        outcomes = [mistake.predict(puzzle) for puzzle in puzzles]
        told = [outcome for outcome in outcomes if outcome]
        return len(told) < len(puzzles) or judge.format.answers(told).split() == output.split()

    def holds(mistake: Mistake, puzzles: list[Puzzle]) -> bool:
        batches = inputs.batched([puzzle for puzzle in puzzles if mistake.predict(puzzle)])
        return all(foretells(mistake, batch, judge.output(batch)) for batch in batches)

    mistakes = known_mistakes(judge.format)
    suspects = [mistake for mistake in mistakes if foretells(mistake, failure.puzzles, failure.output)]
    for suspect in suspects:
        first = inputs.telling(suspect, 2)  # most suspects fall here, before the dearer evidence is made
        if not holds(suspect, first):
            continue
        telling = first + inputs.telling(suspect, SOUGHT - len(first))
        if len(telling) < TELLING or not holds(suspect, telling[len(first) :]):
            continue
        # A program that always says -1 matches many mistakes where they tell, but not elsewhere.
        rivals = [puzzle for rival in mistakes if rival is not suspect for puzzle in inputs.telling(rival, 2)]
        if holds(suspect, rivals + [inputs.tiny() for _ in range(CONTROLS)]):
            return suspect.text
    return None


def _shape_or_letters(failure: Failure, judge: Judge, inputs: Inputs) -> str | None:
    """Some wrong answers cannot be foretold, but a change that keeps the right one cures them."""

    def cures(change: Callable[[Puzzle], Puzzle]) -> bool:
        puzzle = failure.puzzles[0]
        if change(puzzle) == puzzle or judge.test([change(puzzle)]):
            return False
        cured = 0
        for puzzle in (inputs.tiny() for _ in range(60 * CURED)):
            if change(puzzle) != puzzle and judge.test([puzzle]):
                if judge.test([change(puzzle)]):
                    return False
                cured += 1
            if cured == CURED:
                return not any(
                    map(judge.test, inputs.batched([change(inputs.tiny()) for _ in range(CONTROLS)]))
                )
        return False

    keys = inputs.traits.keys
    if cures(_squared):
        return tr(
            "It is right once walls make the board square, as if rows and columns were swapped somewhere."
        )
    if keys and keys == sorted(keys) and cures(lambda puzzle: with_letters(puzzle, keys)):
        return tr(
            "It is right once key {key} has an earlier letter. Do its arrays hold all {count} keys?",
            key=letter_of(letters_in(failure.puzzles[0])[-1]),
            count=len(keys),
        )
    return None


def _squared(puzzle: Puzzle) -> Puzzle:
    side = max(puzzle.rows, puzzle.columns)
    margins = ((0, side - puzzle.rows), (0, side - puzzle.columns))
    return puzzle.with_grid(np.pad(puzzle.grid, margins, constant_values=WALL))
