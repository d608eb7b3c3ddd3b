"""Our own format, which holds any puzzle: doors and jewels together, every goal, and names."""

import string
from collections.abc import Sequence
from typing import override

from solver.formats.bounds import ANY, Bounds
from solver.formats.format import Format, Layout
from solver.formats.tileset import Tileset, lettered
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import (
    DOORS,
    EXIT,
    FLOOR,
    JEWELS,
    KEYS,
    LETTERS,
    MAX_WALKERS,
    START,
    WALL,
    Goal,
    Puzzle,
    letter_of,
)

VERSION = 2

_NOT_JEWELS = bytes(set(range(256)) - set(JEWELS))


class Keymaze(Format):
    @override
    def preamble(self, puzzles: Sequence[Puzzle]) -> str:
        return f"keymaze {VERSION if any(map(needs_version_2, puzzles)) else 1}\n\n"

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        lines = [f"goal: {puzzle.goal.value}"]
        if name := " ".join(puzzle.name.split()):
            lines.append(f"name: {name}")
        if puzzle.max_steps is not None:
            lines.append(f"max-steps: {puzzle.max_steps}")
        if jewels := puzzle.tiles.translate(None, _NOT_JEWELS):
            entries = {
                tile: f"{letter_of(tile)}={value}" for tile, value in zip(JEWELS, puzzle.values, strict=False)
            }
            lines.append("jewels: " + " ".join([entries[tile] for tile in jewels]))
        return lines + self.draw_plainly(puzzle)

    @override
    def answer(self, outcome: Outcome) -> str:
        if isinstance(outcome, Solved):
            answer = self.solved.format(outcome.steps, outcome.score)
            return answer.replace("steps", "step") if outcome.steps == 1 else answer
        return super().answer(outcome)


KEYMAZE = Keymaze(
    name="keymaze",
    title="Keymaze",
    suffix="keymaze",
    layout=Layout.FIELDS,
    tileset=Tileset(
        {".": FLOOR, "*": WALL, "@": START, "^": EXIT, **lettered(KEYS, DOORS)}, unlettered=("$", JEWELS)
    ),
    goals=tuple(Goal),
    walkers=range(1, MAX_WALKERS + 1),
    limit_name="max-steps",
    answer_heading="Case {}: ",
    solved="{} steps, score {}",
    impossible="Impossible",
    bounds=Bounds(cases=None, exits=ANY, letters=string.ascii_lowercase, jewels=range(LETTERS + 1)),
)


def needs_version_2(puzzle: Puzzle) -> bool:
    several_walkers = puzzle.tiles.count(START) > 1 and not puzzle.is_draft
    return bool(puzzle.name) or puzzle.goal not in (Goal.EXIT, Goal.KEYS) or several_walkers
