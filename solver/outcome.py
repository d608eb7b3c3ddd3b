"""What a search can conclude. `search` names the kernel that ran, and is no part of the answer."""

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass(slots=True)
class Solved:
    status: ClassVar[str] = "solved"
    moves: str
    score: int = 0
    search: str = field(default="", compare=False)

    @property
    def steps(self) -> int:
        return len(self.moves)


@dataclass(slots=True)
class Impossible:
    status: ClassVar[str] = "impossible"
    search: str = field(default="", compare=False)


@dataclass(slots=True)
class Unfinished:
    """The search would have passed the memory limit, so nothing is known."""

    status: ClassVar[str] = "unfinished"
    search: str = field(default="", compare=False)


Outcome = Solved | Impossible | Unfinished
