"""What a format declares about itself, and the writing and checking that follow from it."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, override

from solver.formats.bounds import Bounds, Excess, board_excesses, key_excesses, out_of_range, value_excesses
from solver.formats.lines import wordy_rows
from solver.formats.tileset import Tileset
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import (
    DOORS,
    EXIT,
    JEWELS,
    KEYS,
    MAX_NUMBER,
    START,
    Goal,
    Puzzle,
    Tile,
    letter_of,
)
from solver.support.language import tr

NO_LIMIT = 1_000_000_000
"""How the HDU formats write "no limit"."""


class Layout(Enum):
    HEADED = auto()
    """A line of numbers, and then the rows."""
    ARRAY = auto()
    """A JSON array of rows."""
    BARE = auto()
    """The rows alone."""
    FIELDS = auto()
    """Named fields, and then the rows."""


class EntryPoint(NamedTuple):
    """What a judge calls with the rows, as a list of strings, where a program has no `main`."""

    name: str
    in_class: bool
    """It is a method of `class Solution` in every language, and not only in Java."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Format:
    name: str
    title: str
    tileset: Tileset
    bounds: Bounds
    suffix: str = "txt"

    layout: Layout = Layout.HEADED
    header: str = ""
    """The numbers above a board, by name: `rows`, `columns`, the limit's, and `M` for a count of values."""
    counted: bool = False
    """The number of cases opens the file."""
    between: str = "\n"
    terminator: str = ""
    """The line that ends the file."""
    header_optional: bool = False
    """Rows with an exit and no header are a case with no limit."""

    goals: tuple[Goal, ...] = (Goal.EXIT,)
    walkers: range = range(1, 2)
    limit_name: str | None = None
    strict_limit: bool = False
    """The file's number is `max_steps` + 1."""
    no_limit: int | None = None
    """The number that stands for no limit, where one must be written."""
    jewel_value: int | None = None
    """What every jewel is worth, where the file lists no values."""
    part_two_of: Format | None = None
    """The format whose very files this one also takes, when it is asked for by name."""
    prepare: Callable[[Puzzle], Puzzle] | None = None
    """What such a file's board needs first."""

    solved: str = "{}"
    answer_is_score: bool = False
    """The number in `solved` is the score, and not the steps."""
    impossible: str = "-1"
    answer_heading: str = ""
    """What comes before each answer, with `{}` for the case's number."""
    between_answers: str = ""
    entry_point: EntryPoint | None = None

    @override
    def __repr__(self) -> str:
        return f"<format {self.name}>"

    @property
    def is_judge(self) -> bool:
        return self.layout is not Layout.FIELDS

    @property
    def width_first(self) -> bool:
        return self.header.startswith("columns")

    @property
    def holds_several(self) -> bool:
        return self.layout is not Layout.BARE

    @property
    def holds_names(self) -> bool:
        return not self.is_judge

    @property
    def limit_letter(self) -> str:
        """The judge's own letter for the limit, if it has one."""
        return self.limit_name or "" if self.is_judge else ""

    @property
    def needs_limit(self) -> bool:
        """It has no way to write "no limit"."""
        return bool(self.limit_letter) and self.no_limit is None

    @cached_property
    def capitals_are_jewels(self) -> bool:
        return self.tileset.spelling.get("A") == JEWELS[0]

    @cached_property
    def has_targets(self) -> bool:
        """Its keys open no doors, and people call them targets."""
        return KEYS[0] in self.tileset and DOORS[0] not in self.tileset

    @cached_property
    def single_tiles(self) -> range:
        """Those that get their letters in reading order, so that none can stand twice."""
        return self.tileset.unlettered if self.is_judge else range(0)

    def limit_number(self, max_steps: int | None) -> int | None:
        """The limit as a file has it."""
        return self.no_limit if max_steps is None else max_steps + self.strict_limit

    def max_steps(self, number: int) -> int | None:
        """The limit that a file's number means."""
        return None if number == self.no_limit else number - self.strict_limit

    def with_letters(self, puzzle: Puzzle) -> Puzzle:
        """As it is read, but with letters and values for the targets or jewels that the file gives none."""
        if not self.single_tiles:
            return puzzle
        values = (self.jewel_value,) * puzzle.tiles.count(JEWELS[0]) if self.jewel_value else ()
        return puzzle._replace(
            tiles=self.tileset.with_letters(puzzle.tiles, self.single_tiles), values=values
        )

    def preamble(self, puzzles: Sequence[Puzzle]) -> str:
        """What comes before the first case."""
        return f"{len(puzzles)}\n\n" if self.counted else ""

    @property
    def ending(self) -> str:
        return self.terminator and f"{self.between}{self.terminator}\n"

    def case_lines(self, puzzle: Puzzle) -> list[str]:
        """One case, which this format is known to hold."""
        rows = self.draw(puzzle)
        if self.layout is Layout.ARRAY:
            return [json.dumps(rows, separators=(",", ":"))]
        if self.layout is Layout.BARE:
            return rows
        numbers = {"rows": puzzle.rows, "columns": puzzle.columns, "M": len(puzzle.values)}
        limit = self.limit_number(puzzle.max_steps)
        header = " ".join([str(numbers.get(field, limit)) for field in self.header.split()])
        if self.capitals_are_jewels and puzzle.values:
            return [header, " ".join(map(str, puzzle.values)), *rows]
        return [header, *rows]

    def draw(self, puzzle: Puzzle) -> list[str]:
        """The rows in this format's tiles, with `?` for any that it lacks."""
        text = puzzle.tiles.translate(self.tileset.writing).decode().replace("\0", "?")
        return [text[start : start + puzzle.columns] for start in range(0, len(text), puzzle.columns)]

    def draw_plainly(self, puzzle: Puzzle) -> list[str]:
        """With spaces between the tiles of a row that could be taken for a word."""
        rows = self.draw(puzzle)
        for index in wordy_rows(rows):
            rows[index] = " ".join(rows[index])
        return rows

    def answer(self, outcome: Outcome) -> str:
        """What the judge wants printed for one case, without its heading."""
        if isinstance(outcome, Solved):
            return self.solved.format(outcome.score if self.answer_is_score else outcome.steps)
        return "Unfinished" if isinstance(outcome, Unfinished) else self.impossible

    def answers(self, outcomes: Sequence[Outcome], first: int = 1) -> str:
        """The judge's output, or the part of it that begins with case number `first`."""
        answers = list(map(self.answer, outcomes))
        if self.answer_heading:
            answers = [self.answer_heading.format(case) + text for case, text in enumerate(answers, first)]
        lead = self.between_answers if first > 1 else ""
        return lead + f"\n{self.between_answers}".join(answers) + "\n" if answers else ""

    def excesses(self, puzzle: Puzzle) -> Iterator[Excess]:
        """How a puzzle that this format holds passes the judge's bounds, as far as shows without a search."""
        if not self.is_judge:
            return
        bounds, limit = self.bounds, self.limit_number(puzzle.max_steps)
        yield from board_excesses(puzzle, bounds)
        if bounds.limits and limit is not None and limit not in bounds.limits:
            yield out_of_range(self.limit_letter, limit, bounds.limits)
        yield from key_excesses(puzzle, bounds, self.has_targets)
        if self.capitals_are_jewels:
            yield from value_excesses(puzzle, bounds)
        elif (jewels := len(puzzle.present(JEWELS))) not in bounds.jewels:
            yield out_of_range(tr("the number of jewels"), jewels, bounds.jewels)

    def misplaced_tiles(self, puzzle: Puzzle) -> int:
        """How many tiles stand where the judge would never have them."""
        return sum(excess.cell is not None for excess in self.excesses(puzzle))

    def allows(self, puzzle: Puzzle) -> bool:
        """Whether the judge could give this puzzle, leaving aside `bounds.solvable` and `bounds.mazelike`."""
        return not (puzzle.is_draft or self.refusal(puzzle) or any(self.excesses(puzzle)))

    def refusal_of_file(self, puzzles: Sequence[Puzzle]) -> str | None:
        """Why one file in this format cannot hold the puzzles. Their names do not count."""
        if too_many := self.refusal_of_count(len(puzzles)):
            return too_many
        for number, puzzle in enumerate(puzzles, 1):
            if reason := self.refusal(puzzle):
                several = len(puzzles) > 1
                return tr("case {number}: {reason}", number=number, reason=reason) if several else reason
        return None

    def refusal_of_count(self, cases: int) -> str | None:
        if cases > 1 and not self.holds_several:
            return tr("{format} holds one case, not {count}", format=self.title, count=cases)
        return None

    def refusal(self, puzzle: Puzzle) -> str | None:
        """Why this format cannot hold the puzzle."""
        if (tile := self.tileset.first_unwritten(puzzle)) is not None:
            return self._lacks(tile)
        if puzzle.goal not in self.goals:
            return tr(
                "in {format} the goal is {own}, not {other}",
                format=self.title,
                own=_goal_words(self.goals[0]),
                other=_goal_words(puzzle.goal),
            )
        if self.layout is Layout.BARE and (wordy := wordy_rows(self.draw(puzzle))):
            return tr("row {row} spells a word, and would be taken for a heading", row=wordy[0] + 1)
        return (
            self.refusal_of_walkers(puzzle)
            or self._refusal_of_items(puzzle)
            or self._refusal_of_limit(puzzle)
        )

    def refusal_of_walkers(self, puzzle: Puzzle) -> str | None:
        """Any format holds a draft, but a puzzle must have the format's number of starts."""
        if puzzle.goal.most_walkers == 1 or puzzle.is_draft:
            return None
        if (starts := puzzle.tiles.count(START)) in self.walkers:
            return None
        return tr(
            "the number of starts is {count}, and in {format} it is {wanted}",
            count=starts,
            format=self.title,
            wanted=self.walkers[-1],
        )

    def _refusal_of_items(self, puzzle: Puzzle) -> str | None:
        for tile in puzzle.present(self.single_tiles):
            if puzzle.tiles.count(tile) > 1:
                return tr(
                    "{letter} stands twice, and in {format} those would be two",
                    letter=letter_of(tile),
                    format=self.title,
                )
            if tile in JEWELS and puzzle.values[JEWELS.index(tile)] != self.jewel_value:
                return tr(
                    "in {format} every jewel is worth {value}", format=self.title, value=self.jewel_value
                )
        return None

    def _refusal_of_limit(self, puzzle: Puzzle) -> str | None:
        if puzzle.max_steps is None:
            return tr("{format} needs a step limit", format=self.title) if self.needs_limit else None
        if self.limit_name is None:
            return tr("{format} has no step limit", format=self.title)
        number = puzzle.max_steps + self.strict_limit
        if number == self.no_limit:
            return tr("{format} reads {number} as no limit", format=self.title, number=number)
        if not 0 <= number <= MAX_NUMBER:
            return tr(
                "{name} would be {number}, and limits run from 0 to 10^15",
                name=self.limit_name,
                number=number,
            )
        return None

    def _lacks(self, tile: Tile) -> str:
        if tile == EXIT:
            return tr("{format} has no exits", format=self.title)
        if tile in JEWELS:
            return tr("{format} has no jewels", format=self.title)
        if KEYS[0] not in self.tileset:
            return tr("{format} has no keys or doors", format=self.title)
        if tile in KEYS:
            return tr("{format} has no target {letter}", format=self.title, letter=letter_of(tile))
        if self.has_targets:
            return tr("{format} has no doors", format=self.title)
        return tr("{format} has no door {letter}", format=self.title, letter=letter_of(tile))


def _goal_words(goal: Goal) -> str:
    return {
        Goal.EXIT: tr("an exit"),
        Goal.KEYS: tr("all the keys"),
        Goal.KEYS_THEN_EXIT: tr("all the keys and then an exit"),
        Goal.KEYS_THEN_START: tr("all the keys and then the start"),
    }[goal]
