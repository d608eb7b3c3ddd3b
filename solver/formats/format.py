"""What every format states about itself, and the writing that follows from it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, override

from solver.formats.scanner import Scanner
from solver.formats.tileset import Tileset
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import EXIT, JEWELS, KEYS, MAX_NUMBER, MAX_SIDE, Goal, Puzzle, Tile, letter_of
from solver.support.language import tr

NO_LIMIT = 1_000_000_000
"""How the HDU formats write "no limit"."""


class Bounds(NamedTuple):
    """What the judge itself allows. Readers go past all of it."""

    sides: range = range(1, MAX_SIDE + 1)
    """Rows, and columns."""
    cases: int | None = None
    """The most in one file."""
    letters: str = ""
    """Of the keys, and in capitals of the doors."""
    paired: bool = False
    """The board has the first few `letters`, at least one, each with one key and one door."""
    one_exit: bool = False
    limits: range | None = None
    """For the number as the file has it; see `Format.limit_number`."""
    jewels: range = range(1)
    """How many values a case lists."""
    jewels_once: bool = False
    """Every jewel that has a value stands on the board exactly once."""
    values: range = range(MAX_NUMBER + 1)
    total: int | None = None
    """The most that a case's values may add up to."""


class Format(ABC):
    name: str
    title: str
    tileset: Tileset
    bounds: Bounds
    header = ""
    """The numbers above a board, by name."""
    goals: tuple[Goal, ...] = (Goal.EXIT,)
    limit_name: str | None = None
    strict_limit = False
    """The file's number is `max_steps` + 1."""
    no_limit: int | None = None
    """The number that stands for no limit, where one must be written."""
    capitals_are_jewels = False
    holds_several = True
    between = "\n"
    ending = ""

    @override
    def __repr__(self) -> str:
        return f"<format {self.name}>"

    @abstractmethod
    def read_cases(self, scanner: Scanner) -> None:
        """Add every case to the scanner, or raise Fault."""

    @abstractmethod
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        """One case, which this format is known to hold."""

    def opening(self, cases: int) -> str:
        """What comes before the first case."""
        return ""

    def draw(self, puzzle: Puzzle) -> list[str]:
        """The rows in this format's tiles, with `?` for any that it lacks."""
        text = puzzle.tiles.translate(self.tileset.writing).decode().replace("\0", "?")
        return [text[start : start + puzzle.columns] for start in range(0, len(text), puzzle.columns)]

    def limit_number(self, max_steps: int | None) -> int | None:
        """The limit as a file has it."""
        return self.no_limit if max_steps is None else max_steps + self.strict_limit

    def max_steps(self, number: int) -> int | None:
        """The limit that a file's number means."""
        return None if number == self.no_limit else number - self.strict_limit

    def answers(self, outcomes: Sequence[Outcome], first: int = 1) -> str:
        """The judge's output, or the part of it that begins with case number `first`."""
        answers = ("Unfinished" if isinstance(each, Unfinished) else self.answer(each) for each in outcomes)
        return "".join(map(self.answer_lines, count(first), answers))

    def answer(self, outcome: Outcome) -> str:
        return str(outcome.steps) if isinstance(outcome, Solved) else "-1"

    def answer_lines(self, number: int, answer: str) -> str:
        return answer + "\n"

    def refusal(self, puzzle: Puzzle) -> str | None:
        """Why this format cannot hold the puzzle."""
        if (tile := self.tileset.first_unwritten(puzzle)) is not None:
            return self._lacks(tile)
        if puzzle.goal not in self.goals:
            if puzzle.goal is Goal.KEYS:
                return tr("in {format} the goal is an exit, not all the keys", format=self.title)
            return tr("in {format} the goal is all the keys, not an exit", format=self.title)
        if puzzle.max_steps is None:
            return None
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

    def refusal_of_count(self, cases: int) -> str | None:
        if cases > 1 and not self.holds_several:
            return tr("{format} holds one case, not {count}", format=self.title, count=cases)
        return None

    def _lacks(self, tile: Tile) -> str:
        if tile == EXIT:
            return tr("{format} has no exits", format=self.title)
        if tile in JEWELS:
            return tr("{format} has no jewels", format=self.title)
        if tile in KEYS or self.capitals_are_jewels:
            return tr("{format} has no keys or doors", format=self.title)
        return tr("{format} has no door {letter}", format=self.title, letter=letter_of(tile))
