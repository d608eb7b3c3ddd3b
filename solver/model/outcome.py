"""What a search can conclude. `search` names the kernel that ran, and is no part of the answer."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from solver.model.rules import count_moves


@dataclass(slots=True)
class Solved:
    status: ClassVar[str] = "solved"
    moves: str
    score: int = 0
    search: str = field(default="", compare=False)

    @property
    def steps(self) -> int:
        return count_moves(self.moves)


@dataclass(slots=True)
class Impossible:
    status: ClassVar[str] = "impossible"
    search: str = field(default="", compare=False)


class Bound(NamedTuple):
    """No route scores more, and none that meets the goal is shorter."""

    score: int
    steps: int


@dataclass(slots=True)
class Unfinished:
    """What a search knows while it runs, or when it has run out of time or memory. It is no answer."""

    status: ClassVar[str] = "unfinished"
    search: str = field(default="", compare=False)
    best: Solved | None = None
    """The best legal route so far."""
    bound: Bound | None = None
    out_of_memory: bool = False


type Outcome = Solved | Impossible | Unfinished


def best_of(outcome: Outcome | None) -> Solved | None:
    """The best route that is known, proved or not."""
    if isinstance(outcome, Unfinished):
        return outcome.best
    return outcome if isinstance(outcome, Solved) else None
