"""What is asked of the generator, and the reasons why it cannot be had."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from solver.formats import MAX_FILE_BYTES, Format
from solver.model.puzzle import EXIT, KEYS, LETTERS, MAX_SIDE, Goal, Tile, door_of
from solver.support.language import tr
from solver.workbench.layout import Shape, most_locks

USUAL_SIZE, USUAL_KEYS, USUAL_JEWELS = (15, 19), 3, 5
MANY_JEWELS, MOST_ITEMS = 12, 32
"""Past both, among doors, the search for the best choice of jewels takes minutes."""
_HEADER_BYTES = 64


class Unmet(Exception):
    """The request cannot be met; its text says why."""


class PastJudge(Unmet):
    """It could be, past the judge's own bounds."""


class Solvable(Enum):
    YES = "yes"
    NO = "no"
    MIXED = "mixed"


class Tightness(Enum):
    EXACT = "exact"
    TIGHT = "tight"
    LOOSE = "loose"
    NONE = "none"


class Difficulty(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Request:
    """What is left as None is chosen to suit the format and the size. No shape or difficulty means a mix."""

    format: Format
    cases: int = 1
    seed: int = 1
    shape: Shape | None = None
    size: tuple[int, int] = USUAL_SIZE
    keys: int | None = None
    """Or targets."""
    jewels: int | None = None
    solvable: Solvable = Solvable.YES
    limit: Tightness | None = None
    beyond_judge: bool = False
    difficulty: Difficulty | None = None
    goal: Goal | None = None
    walkers: int | None = None

    @property
    def bordered(self) -> bool:
        return self.format.bounds.walled_in or self.format.bounds.mazelike

    @property
    def inside(self) -> tuple[int, int]:
        """The size within the border, where the format has one."""
        border = 2 * self.bordered
        return max(self.size[0] - border, 0), max(self.size[1] - border, 0)

    @property
    def letters(self) -> list[Tile]:
        """The keys that the format can write, the judge's own first."""
        own, tileset = list(self.format.bounds.letters.encode()), self.format.tileset
        others = (key for key in KEYS if key not in own and key in tileset)
        return own + [key for key in others if self.format.has_targets or door_of(key) in tileset]


@dataclass(frozen=True, kw_only=True)
class Settled(Request):
    """A request with every choice made."""

    keys: int = 0
    jewels: int = 0
    limit: Tightness = Tightness.NONE
    goal: Goal = Goal.EXIT
    walkers: int = 1

    @property
    def has_exit(self) -> bool:
        return self.goal.ends_on == EXIT

    @property
    def room_for_keys(self) -> int:
        """With no exit, the last key takes its place and needs no zone of its own."""
        if self.format.has_targets:
            return LETTERS
        return max(most_locks(*self.inside) - (self.walkers - 1) + (not self.has_exit), 0)

    @property
    def has_choices(self) -> bool:
        """Whether a walker has anything to decide, which is what a difficulty measures."""
        return self.keys > 1 or (self.jewels > 1 and self.limit is not Tightness.NONE)


def settled(request: Request) -> Settled:
    """Raises Unmet for all that can be told without trying."""
    format, cells = request.format, request.inside[0] * request.inside[1]
    bounds, walkers = format.bounds, request.walkers or format.walkers[0]
    usual_goal = Goal.KEYS if walkers > 1 and Goal.KEYS in format.goals else format.goals[0]
    choices: dict[str, Any] = {
        "shape": request.shape or (Shape.MAZE if bounds.mazelike else None),
        "limit": request.limit or (Tightness.TIGHT if format.limit_name else Tightness.NONE),
        "goal": request.goal or usual_goal,
        "keys": request.keys or 0,
        "jewels": request.jewels or 0,
        "walkers": walkers,
    }
    made = Settled(**vars(request) | choices)
    if request.keys is None:
        fitting = min(
            USUAL_KEYS + 2 * (walkers - 1), made.room_for_keys, max(cells // 8, made.goal.needs_keys)
        )
        made = replace(made, keys=min(fitting, len(bounds.letters)))
    if request.jewels is None:
        made = replace(made, jewels=min(USUAL_JEWELS, max(cells // 10, bounds.jewels[0]), bounds.jewels[-1]))
    if reason := _past_format(made) or _past_items(made):
        raise Unmet(reason)
    if not request.beyond_judge and (reason := _past_judge(made)):
        raise PastJudge(reason)
    if reason := _past_board(made):
        raise Unmet(reason)
    return made


def _past_format(request: Settled) -> str | None:
    format, (rows, columns) = request.format, request.size
    if not 1 <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        return tr("A board has 1 to {most} rows and columns.", most=MAX_SIDE)
    if request.cases * (rows * (columns + 1) + _HEADER_BYTES) > MAX_FILE_BYTES:
        return tr(
            "The file would pass {megabytes} MB, the most that Keymaze reads.", megabytes=MAX_FILE_BYTES >> 20
        )
    if request.cases > 1 and not format.holds_several:
        return tr("A file of {format} holds one case.", format=format.title)
    if request.goal not in format.goals:
        return tr("In {format} the goal is “{goal}”.", format=format.title, goal=format.goals[0].value)
    if request.walkers not in format.walkers:
        if len(format.walkers) > 1:
            return tr("A puzzle has at most {most} walkers.", most=format.walkers[-1])
        return tr(
            "In {format} the number of walkers is {count}.", format=format.title, count=format.walkers[0]
        )
    if request.walkers > request.goal.most_walkers:
        return tr("Several walkers need the goal “keys”.")
    if request.limit is not Tightness.NONE and not format.limit_name:
        return tr("{format} has no step limit.", format=format.title)
    if request.limit is Tightness.NONE and format.needs_limit:
        return tr("This judge wants a step limit.")
    return None


def _past_items(request: Settled) -> str | None:
    format, keys, jewels = request.format, request.keys, request.jewels
    if keys and not format.bounds.letters:
        return tr("{format} has no keys. The Keymaze format has both keys and jewels.", format=format.title)
    if jewels and not format.bounds.jewels[-1]:
        return tr("{format} has no jewels. The Keymaze format has both keys and jewels.", format=format.title)
    if keys > len(request.letters) or jewels > LETTERS:
        most = LETTERS if jewels > LETTERS else len(request.letters)
        return tr("{format} has only {most} letters.", format=format.title, most=most)
    if not keys and not request.has_exit:
        return tr("The goal is to collect them all, so there must be at least one key or target.")
    if request.difficulty not in (None, Difficulty.EASY) and not request.has_choices:
        return tr("Only an easy puzzle can be made without two keys, two targets, or two jewels and a limit.")
    return None


def _past_judge(request: Settled) -> str | None:
    format, bounds = request.format, request.format.bounds
    if any(length not in bounds.sides for length in request.size):
        return tr(
            "This judge allows {least} to {most} rows and columns.",
            least=bounds.sides[0],
            most=bounds.sides[-1],
        )
    if bounds.cases == 1 < request.cases:
        return tr("This judge takes one case in a file.")
    if bounds.cases and request.cases > bounds.cases:
        return tr("This judge allows at most {most} cases in a file.", most=bounds.cases)
    if format.has_targets and request.keys not in bounds.keys:
        if len(bounds.keys) == 1:
            return tr("This judge has exactly one target.")
        return tr("This judge allows {least} to {most} targets.", least=bounds.keys[0], most=bounds.keys[-1])
    if request.keys > len(bounds.letters):
        return tr("This judge allows at most {most} keys.", most=len(bounds.letters))
    if request.jewels not in bounds.jewels:
        return tr(
            "This judge allows {least} to {most} jewels.", least=bounds.jewels[0], most=bounds.jewels[-1]
        )
    if request.limit is Tightness.NONE and bounds.limits and (format.no_limit or 0) not in bounds.limits:
        return tr("This judge wants a step limit.")
    if bounds.solvable and request.solvable is not Solvable.YES:
        return tr("This judge gives only puzzles that can be solved.")
    if bounds.mazelike and request.shape is not Shape.MAZE:
        return tr("This judge gives only mazes.")
    return None


def _past_board(request: Settled) -> str | None:
    (rows, columns), keys, jewels = request.size, request.keys, request.jewels
    chooses = request.limit is not Tightness.NONE and request.solvable is not Solvable.NO
    if chooses and jewels > MANY_JEWELS and keys + jewels > MOST_ITEMS:
        return tr(
            "With over {many} jewels, a limit can be proved for at most {most} keys and jewels together.",
            many=MANY_JEWELS,
            most=MOST_ITEMS,
        )
    if keys > request.room_for_keys:
        return tr(
            "A board of {rows} x {columns} has room for at most {most} keys that are all needed.",
            rows=rows,
            columns=columns,
            most=request.room_for_keys,
        )
    doors = 0 if request.format.has_targets else keys
    if request.walkers + request.has_exit + keys + doors + jewels > request.inside[0] * request.inside[1]:
        return tr(
            "A board of {rows} x {columns} has too few cells for these items.", rows=rows, columns=columns
        )
    return None
