"""How long a run may take, and how much memory: enough that no program which the judge accepts is blamed."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from solver.formats import Bounds
from solver.model.puzzle import DOORS, JEWELS, KEYS, WALL, Puzzle
from solver.workbench.command import find_program
from solver.workbench.source import Language
from solver.workbench.verdict import Limits

MARGIN = 2
"""This computer may be slower than the judge's, and our inputs are heavier than its own."""
PATIENCE_SECONDS = 5
"""For a light input, on which only a hang takes so long, and for a heavy one on which slow is no fault."""
LIGHT_STATES, LIGHT_LETTERS = 5000, 5
LEAST_MEGABYTES, MOST_MEGABYTES = 512, 2048


class Pace(NamedTuple):
    """How a language's limits differ from those of C++, in the way that judges commonly set them."""

    factor: float
    extra_seconds: float
    seconds_per_state: float
    """Several times what a plain search takes for one (cell, items held)."""
    bytes_per_state: int

    def allowed(self, bounds: Bounds) -> float | None:
        """The judge's own time limit for this language."""
        return bounds.seconds and self.factor * bounds.seconds + self.extra_seconds


NATIVE, JAVA, INTERPRETED = Pace(1, 0, 0.15e-6, 100), Pace(2, 1, 1e-6, 200), Pace(3, 2, 10e-6, 400)
PACES = {Language.C: NATIVE, Language.CPP: NATIVE, Language.JAVA: JAVA, Language.PYTHON: INTERPRETED}


class Allowance(NamedTuple):
    limits: Limits
    excused: bool
    """Passing the limits earns a remark, and is no failure."""


def pace_of(command: Sequence[str]) -> Pace:
    """Whatever is not plainly Java or a compiled program gets an interpreter's time."""
    if Path(command[0]).stem.lower() == "java":
        return JAVA
    try:
        with Path(find_program(command[0]) or "").open("rb") as file:
            compiled = file.read(4).startswith((b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe"))
    except OSError:
        return INTERPRETED
    return NATIVE if compiled and len(command) == 1 else INTERPRETED


def allowance(bounds: Bounds, pace: Pace, puzzles: Sequence[Puzzle]) -> Allowance:
    states, allowed = list(map(count_states, puzzles)), pace.allowed(bounds)
    megabytes = min(LEAST_MEGABYTES + (max(states) * pace.bytes_per_state >> 20), MOST_MEGABYTES)
    light = sum(states) <= LIGHT_STATES and max(map(_count_letters, puzzles)) <= LIGHT_LETTERS
    if allowed is None:
        return Allowance(Limits(PATIENCE_SECONDS * (2 if light else 1), MOST_MEGABYTES, True), not light)
    seconds = MARGIN * allowed
    plain = max(sum(states), sum(map(_count_orders, puzzles))) * pace.seconds_per_state
    # Judges run Python with PyPy, or not at all, so its own time says little where a plain search is slow.
    excused = pace is INTERPRETED and plain > seconds
    seconds = min(seconds, PATIENCE_SECONDS) if light or excused else max(seconds, min(plain, 2 * seconds))
    return Allowance(Limits(seconds, max(megabytes, bounds.megabytes or 0)), excused)


def count_states(puzzle: Puzzle) -> int:
    """As many as a plain search could meet."""
    return (len(puzzle.tiles) - puzzle.tiles.count(WALL)) << _count_letters(puzzle)


def _count_orders(puzzle: Puzzle) -> int:
    """Judges of targets accept a program that tries them in every order."""
    are_targets = puzzle.goal.needs_keys and not puzzle.present(DOORS)
    return math.factorial(_count_letters(puzzle)) if are_targets else 0


def _count_letters(puzzle: Puzzle) -> int:
    return len(puzzle.present(KEYS)) + len(puzzle.present(JEWELS))
