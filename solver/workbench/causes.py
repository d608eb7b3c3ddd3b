"""Names the likely cause of a failure, on evidence, or says nothing."""

import re
from collections.abc import Callable
from functools import partial
from itertools import chain

import numpy as np

from solver.formats import JUDGES, Format
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import WALL, Puzzle, letter_of
from solver.model.variants import letters_in, with_letters
from solver.support.language import tr
from solver.workbench.habits import Habits
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Failure, Judge
from solver.workbench.mistakes import Mistake, known_mistakes
from solver.workbench.sanitizer import Sanitizer
from solver.workbench.verdict import Verdict, text_of
from solver.workbench.worst import crowded

TELLING = 8
"""A mistake is named only if it foretells this many wrong answers, and every other answer too."""
SOUGHT = 32
"""Two mistakes can agree on most of their wrong answers, so it is tried on more where more are found."""
CONTROLS = 30
CURED = 6
FACTORIAL_GROWTH = 36
"""Three more items multiply a search over sets by at most 27, and one over orders of ten items by 720."""
NEAR_THE_LIMIT = 0.15
"""The part of the judge's limit from which a search over orders is refused. Judges' computers are old."""


def likely_cause(failure: Failure, judge: Judge, inputs: Inputs, sanitizer: Sanitizer | None) -> str | None:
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
    if failure.verdict is Verdict.WRONG_ANSWER and (cause := _known_mistake(failure, judge, inputs)):
        return cause
    line = _exception(failure) or (_bad_line(failure, judge, inputs, sanitizer) if sanitizer else None)
    return " ".join(filter(None, [_shape_or_letters(failure, judge, inputs), line])) or None


def tries_every_order(judge: Judge) -> tuple[Failure, str] | None:
    """A failure and its cause. Only for a judge that states how many cases it gives, and so can give all."""
    habits, cases = Habits.of(judge.format), judge.format.bounds.cases or 1
    allowed, most = judge.pace.allowed(habits.bounds), len(habits.pickups)
    if cases == 1 or not allowed or judge.program.seconds:
        return None
    puzzles = [crowded(habits, most)] * cases
    run = judge.run(puzzles, allowed)
    if (seconds := run.seconds - judge.quickest) < NEAR_THE_LIMIT * allowed:
        return None
    fewer = judge.run([crowded(habits, most - 3)] * cases).seconds - judge.quickest
    if seconds < FACTORIAL_GROWTH * fewer:
        return None
    detail = tr(
        "These small cases take {seconds:.2f} s or more, and the judge allows about {allowed:g} s.",
        seconds=run.seconds,
        allowed=allowed,
    )
    cause = tr(
        "Its time grows as if it tried every order of the {count} items. "
        "Search over sets of them, or stop once nothing better can be had.",
        count=most,
    )
    return judge.failure(Verdict.TIMEOUT, detail, puzzles, run), cause


def _exception(failure: Failure) -> str | None:
    """From the traceback of a source file that we built."""
    python = (
        re.findall(r'solution\.py", line (\d+)', failure.errors),
        re.findall(r"(?m)^(\w*Error)\b", failure.errors),
    )
    java = (
        re.findall(r"Solution\.java:(\d+)", failure.errors)[::-1],
        re.findall(r"\.(\w+(?:Exception|Error))\b", failure.errors),
    )
    for lines, names in (python, java):
        if lines and names and failure.verdict is Verdict.CRASH:
            return tr("Line {line} raises {error}.", line=lines[-1], error=names[-1])
    return None


def _bad_line(failure: Failure, judge: Judge, inputs: Inputs, sanitizer: Sanitizer) -> str | None:
    """What the sanitizer finds on this input, and not on those that are answered rightly."""
    if not (findings := sanitizer.findings(failure.puzzles)):
        return None
    right = [puzzle for _ in range(TELLING) if not judge.test([puzzle := inputs.tiny()])]
    harmless = {finding.line for puzzle in right for finding in sanitizer.findings([puzzle])}
    return next((finding.text for finding in findings if finding.line not in harmless), None)


def _other_judge(failure: Failure) -> Format | None:
    """One whose answers begin with the same words as the program's, where the expected ones do not."""
    opening = failure.output.split()[:2]
    if len(opening) < 2 or opening == failure.expected.split()[:2]:
        return None
    for format in JUDGES.values():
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
        return len(told) < len(puzzles) or judge.compare(output, judge.format.answers(told)) in (
            None,
            Verdict.LAYOUT,
        )

    def holds(mistake: Mistake, puzzles: list[Puzzle]) -> bool:
        batches = inputs.batched([puzzle for puzzle in puzzles if mistake.predict(puzzle)])
        return all(foretells(mistake, batch, text_of(judge.run(batch).output)) for batch in batches)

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
    habits = inputs.habits

    def cured(puzzle: Puzzle, change: Callable[[Puzzle], Puzzle]) -> bool:
        return habits.gives(changed := change(puzzle)) and not judge.test([changed])

    def cures(change: Callable[[Puzzle], Puzzle], rival: Callable[[Puzzle], Puzzle] | None = None) -> bool:
        """And the rival change, which would have another explanation, does so no more than by luck."""
        failing = (
            puzzle
            for _ in range(60 * CURED)
            if change(puzzle := inputs.tiny()) != puzzle and judge.test([puzzle])
        )
        by_rival = 0
        for count, puzzle in enumerate(chain(failure.puzzles, failing)):
            by_rival += bool(rival and cured(puzzle, rival))
            if change(puzzle) == puzzle or not cured(puzzle, change) or 2 * by_rival > CURED:
                return False
            if count == CURED:
                controls = [
                    changed for _ in range(CONTROLS) if habits.gives(changed := change(inputs.tiny()))
                ]
                return not any(map(judge.test, inputs.batched(controls)))
        return False

    if cures(_squared, rival=partial(_lengthened, most=habits.largest[0])):
        return tr(
            "It is right once walls make the board square, as if rows and columns were swapped somewhere."
        )
    keys = habits.keys
    if habits.doors and keys == sorted(keys) and cures(lambda puzzle: with_letters(puzzle, keys)):
        return tr(
            "It is right once key {key} and its door have an earlier letter.",
            key=letter_of(letters_in(failure.puzzles[0])[-1]),
        )
    return None


def _squared(puzzle: Puzzle) -> Puzzle:
    side = max(puzzle.rows, puzzle.columns)
    return _padded(puzzle, side, side)


def _lengthened(puzzle: Puzzle, most: int) -> Puzzle:
    """With more cells too, but no nearer to a square."""
    rows, columns = puzzle.rows, puzzle.columns
    return (
        _padded(puzzle, max(most, rows), columns)
        if rows > columns
        else _padded(puzzle, rows, max(most, columns))
    )


def _padded(puzzle: Puzzle, rows: int, columns: int) -> Puzzle:
    margins = ((0, rows - puzzle.rows), (0, columns - puzzle.columns))
    return puzzle.with_grid(np.pad(puzzle.grid, margins, constant_values=WALL))
