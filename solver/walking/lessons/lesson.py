"""A search as a run of moments, recorded a little at a time so that the first can be shown at once."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import NamedTuple, Protocol

from solver.model.puzzle import JEWELS, KEYS, Puzzle, Tile, letter_of
from solver.model.rules import Position
from solver.support.language import tr
from solver.walking.lessons.spread import Layer

MAX_CELLS = 300 * 300
"""The largest board of any judge."""


class Part(Protocol):
    def marks(self, by_state: bool) -> Sequence[int]:
        """Where this part can be stopped and looked at, in rising order, as far as it is recorded."""


class Moment(NamedTuple):
    part: int
    at: int
    """One of the part's marks."""
    by_state: bool
    """It was reached by advancing one state, and not a whole distance."""


class Lesson(ABC):
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.parts: list[Part] = []
        self.done = False
        self._between_letters = ", " if len(puzzle.present(KEYS) + puzzle.present(JEWELS)) <= 5 else ""
        self._work = self._recording()

    @abstractmethod
    def _recording(self) -> Iterator[None]:
        """Fills `parts`, and yields whenever it can be interrupted."""

    @abstractmethod
    def title(self, moment: Moment) -> str: ...

    @abstractmethod
    def census(self, moment: Moment) -> str:
        """How far the search has come, in numbers."""

    @abstractmethod
    def narration(self, moment: Moment) -> str:
        """What has just happened."""

    @abstractmethod
    def remarks(self, moment: Moment) -> list[str]:
        """What a student should have noticed by now."""

    def bits(self, held: Layer | Position) -> str:
        """The bitmask that a state holds besides its cell, if this search has one."""
        return ""

    def braced(self, items: Sequence[Tile]) -> str:
        """Such as "{a, c}"."""
        return "{" + (self._between_letters.join(map(letter_of, items)) or " ") + "}"

    def record(self, seconds: float) -> None:
        """Go on for about this long."""
        deadline = perf_counter() + seconds
        for _ in self._work:
            if perf_counter() > deadline:
                return
        self.done = True
        self._work = iter(())

    def close(self) -> None:
        """Free the running search now. It refers back to the lesson, so it would wait for the collector."""
        self._work = iter(())

    def count(self, by_state: bool) -> int:
        """How many moments are recorded."""
        return sum(len(part.marks(by_state)) for part in self.parts)

    def moment(self, index: int, by_state: bool) -> Moment:
        for number, part in enumerate(self.parts):
            if index < len(marks := part.marks(by_state)):
                return Moment(number, marks[index], by_state)
            index -= len(marks)
        raise IndexError(index)

    def index(self, moment: Moment, by_state: bool) -> int:
        """Of the last moment that is no later than this one, at either pace."""
        earlier = sum(len(part.marks(by_state)) for part in self.parts[: moment.part])
        return earlier + bisect_right(self.parts[moment.part].marks(by_state), moment.at) - 1

    def is_last(self, moment: Moment) -> bool:
        return self.done and self.index(moment, True) == self.count(True) - 1


def joined(first: str, second: str) -> str:
    """Two sentences. Chinese puts no space between them."""
    return tr("{first} {second}", first=first, second=second).strip()


def size_fault(puzzle: Puzzle) -> str | None:
    if len(puzzle.tiles) <= MAX_CELLS:
        return None
    return tr(
        "This board is too large to show: it has {count} cells, and the search is shown on up to {most}.",
        count=len(puzzle.tiles),
        most=MAX_CELLS,
    )
