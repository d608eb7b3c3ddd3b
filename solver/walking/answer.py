"""An answer in words, for lists, captions, the heading and the terminal. Judge output is the format's own."""

from typing import NamedTuple

from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Impossible, Outcome, Solved, Unfinished
from solver.model.puzzle import JEWELS, START, Goal, Puzzle
from solver.support.language import count_steps, tr


class Headline(NamedTuple):
    answer: str
    why: str = ""

    @property
    def text(self) -> str:
        """Such as "Prints -1: needs 16 steps, and t = 16"."""
        return tr("{answer}: {why}", answer=self.answer, why=self.why) if self.why else self.answer


def short_answer(puzzle: Puzzle, outcome: Outcome | None) -> str:
    """A few words for a list. `outcome` is None for a draft, and until a search has begun."""
    if puzzle.is_draft:
        starts = puzzle.tiles.count(START)
        return tr("{count} starts", count=starts) if starts else tr("No start yet")
    match outcome:
        case Solved() if puzzle.present(JEWELS):
            return tr("Score {score} in {steps}", score=outcome.score, steps=count_steps(outcome.steps))
        case Solved():
            return count_steps(outcome.steps)
        case Impossible():
            return tr("Impossible")
        case Unfinished():
            return tr("Unfinished")
    return "…"


def full_answer(puzzle: Puzzle, outcome: Outcome | None, *, timed: bool = False) -> str:
    """One line that stands alone, as under a figure."""
    if fault := rules.draft_fault(puzzle):
        return tr("Draft: {fault}", fault=fault)
    if isinstance(outcome, Unfinished):
        answer, known = unfinished(outcome, timed=timed), so_far(puzzle, outcome)
        return tr("{answer}. {reason}", answer=answer, reason=known)
    if not isinstance(outcome, Solved):
        return short_answer(puzzle, outcome)
    parts = [count_steps(outcome.steps)]
    if puzzle.present(JEWELS):
        parts.append(tr("score {score}", score=outcome.score))
    return tr("Best route: {summary}", summary=" · ".join(parts + _to_spare(puzzle, outcome)))


def unfinished(outcome: Unfinished, *, timed: bool = False) -> str:
    """How a search ended without an answer. `timed` says that a deadline stopped it, and no person."""
    if outcome.out_of_memory:
        return tr("Unfinished (out of memory)")
    return tr("Unfinished (out of time)") if timed else tr("Unfinished (stopped)")


def so_far(puzzle: Puzzle, known: Unfinished) -> str:
    """The best route that a search has found, and how far from the answer it can be."""
    best, bound = known.best, known.bound
    if best is None:
        return tr("No route found so far, but there may be one")
    steps = count_steps(best.steps)
    if not puzzle.present(JEWELS):
        if bound is None:
            return tr("{steps} so far; there may be a shorter route", steps=steps)
        return tr("{steps} so far; no route takes under {least}", steps=steps, least=bound.steps)
    if bound is None:
        return tr("Score {score:,} so far; there may be a better route", score=best.score)
    if bound.score > best.score:
        return tr("Score {score:,} so far; no route scores over {most:,}", score=best.score, most=bound.score)
    return tr(
        "Score {score:,} in {steps} so far; no route scores more, but one may be shorter",
        score=best.score,
        steps=steps,
    )


def headline(
    puzzle: Puzzle, format: Format, outcome: Outcome | None, *, running: bool = False, why_not: str = ""
) -> Headline:
    """What the judge wants printed, and why.

    Why a puzzle is impossible takes another search, so `analysis.explanation.why_not` supplies that.
    """
    if puzzle.is_draft or outcome is None:
        return Headline(short_answer(puzzle, outcome))
    if isinstance(outcome, Unfinished):
        return Headline(tr("Not proved yet") if running else unfinished(outcome), so_far(puzzle, outcome))
    why = _why_solved(puzzle, format, outcome) if isinstance(outcome, Solved) else why_not
    if not format.is_judge or format.refusal(puzzle):
        if isinstance(outcome, Solved) and (puzzle.max_steps is not None or puzzle.present(JEWELS)):
            why = "".join(_to_spare(puzzle, outcome))  # the answer has said the steps already
        return Headline(short_answer(puzzle, outcome), why)
    printed = format.answer(outcome)
    if printed.lstrip("-").isdigit():
        return Headline(tr("Prints {number}", number=printed), why)
    return Headline(tr("Prints “{text}”", text=printed), why)


def needs(puzzle: Puzzle, format: Format, steps: int) -> str:
    """A route's length beside the limit, if there is one."""
    if puzzle.max_steps is None:
        return tr("needs {steps}", steps=count_steps(steps))
    if not format.limit_letter:
        return tr("needs {steps}, and the limit is {most}", steps=count_steps(steps), most=puzzle.max_steps)
    limit = limit_text(format, puzzle.max_steps)
    return tr("needs {steps}, and {limit}", steps=count_steps(steps), limit=limit)


def limit_text(format: Format, max_steps: int) -> str:
    """Such as "t = 17"."""
    if name := format.limit_letter:
        return f"{name} = {format.limit_number(max_steps)}"
    return tr("a limit of {number}", number=max_steps)


def _to_spare(puzzle: Puzzle, best: Solved) -> list[str]:
    return [] if puzzle.max_steps is None else [tr("{count} to spare", count=puzzle.max_steps - best.steps)]


def _why_solved(puzzle: Puzzle, format: Format, best: Solved) -> str:
    if puzzle.max_steps is not None or puzzle.present(JEWELS):
        return needs(puzzle, format, best.steps)
    return {
        Goal.EXIT: tr("the fewest steps to an exit"),
        Goal.KEYS: tr("the fewest steps to collect them all"),
        Goal.KEYS_THEN_EXIT: tr("the fewest steps to collect them all and leave"),
        Goal.KEYS_THEN_START: tr("the fewest steps to collect them all and return"),
    }[puzzle.goal]
