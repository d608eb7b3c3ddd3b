"""What is asked of the generator, and the reasons why it cannot be had."""

from dataclasses import dataclass, replace
from enum import Enum

from solver.formats import MAX_FILE_BYTES, Format
from solver.model.puzzle import KEYS, LETTERS, MAX_SIDE, Goal, Tile, door_of
from solver.support.language import tr
from solver.workbench.layout import Shape, most_locks
from solver.workbench.traits import Traits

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


@dataclass(frozen=True)
class Request:
    """What is left as None is chosen to suit the format and the size; no shape means a mix."""

    format: Format
    cases: int = 1
    seed: int = 1
    shape: Shape | None = None
    size: tuple[int, int] = USUAL_SIZE
    keys: int | None = None
    jewels: int | None = None
    solvable: Solvable = Solvable.YES
    limit: Tightness | None = None
    beyond_judge: bool = False

    @property
    def inside(self) -> tuple[int, int]:
        """The size within the border, where the format has one."""
        border = 2 * Traits.of(self.format).bordered
        return max(self.size[0] - border, 0), max(self.size[1] - border, 0)

    @property
    def room_for_keys(self) -> int:
        """Where the goal is the keys, the last one takes the exit's place and needs no zone of its own."""
        return most_locks(*self.inside) + (Traits.of(self.format).goal is Goal.KEYS)

    @property
    def letters(self) -> list[Tile]:
        """The keys that the format can write, the judge's own first."""
        own, writing = Traits.of(self.format).keys, self.format.tileset.writing
        return own + [key for key in KEYS if key not in own and writing[key] and writing[door_of(key)]]


def settled(request: Request) -> Request:
    """With its keys, jewels and limit chosen. Raises Unmet for all that can be told without trying."""
    traits, cells = Traits.of(request.format), request.inside[0] * request.inside[1]
    usual_keys = min(
        USUAL_KEYS, request.room_for_keys, len(traits.keys), max(cells // 8, traits.single_letters)
    )
    usual_jewels = min(USUAL_JEWELS, max(cells // 10, request.format.bounds.jewels[0]), traits.jewels)
    keys = usual_keys if request.keys is None else request.keys
    jewels = usual_jewels if request.jewels is None else request.jewels
    limit = request.limit or (Tightness.TIGHT if request.format.limit_name else Tightness.NONE)
    request = replace(request, keys=keys, jewels=jewels, limit=limit)
    if reason := _past_format(request, keys, jewels):
        raise Unmet(reason)
    if not request.beyond_judge and (reason := _past_judge(request, keys, jewels)):
        raise PastJudge(reason)
    if reason := _past_board(request, keys, jewels):
        raise Unmet(reason)
    return request


def _past_format(request: Request, keys: int, jewels: int) -> str | None:
    format, traits, (rows, columns) = request.format, Traits.of(request.format), request.size
    if not 1 <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        return tr("A board has 1 to {most} rows and columns.", most=MAX_SIDE)
    if request.cases * (rows * (columns + 1) + _HEADER_BYTES) > MAX_FILE_BYTES:
        return tr(
            "The file would pass {megabytes} MB, the most that Keymaze reads.", megabytes=MAX_FILE_BYTES >> 20
        )
    if request.cases > 1 and not format.holds_several:
        return tr("A file of {format} holds one case.", format=format.title)
    if keys and not traits.keys:
        return tr("{format} has no keys. The Keymaze format has both keys and jewels.", format=format.title)
    if jewels and not traits.jewels:
        return tr("{format} has no jewels. The Keymaze format has both keys and jewels.", format=format.title)
    if keys > len(request.letters) or jewels > LETTERS:
        most = LETTERS if jewels > LETTERS else len(request.letters)
        return tr("{format} has only {most} letters.", format=format.title, most=most)
    if not keys and traits.goal is Goal.KEYS:
        return tr("In {format} the goal is the keys, so there must be at least one.", format=format.title)
    if request.limit is not Tightness.NONE and not format.limit_name:
        return tr("{format} has no step limit.", format=format.title)
    return None


def _past_judge(request: Request, keys: int, jewels: int) -> str | None:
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
    if keys > len(bounds.letters):
        return tr("This judge allows at most {most} keys.", most=len(bounds.letters))
    if jewels not in bounds.jewels:
        return tr(
            "This judge allows {least} to {most} jewels.", least=bounds.jewels[0], most=bounds.jewels[-1]
        )
    if request.limit is Tightness.NONE and bounds.limits and (format.no_limit or 0) not in bounds.limits:
        return tr("This judge wants a step limit.")
    return None


def _past_board(request: Request, keys: int, jewels: int) -> str | None:
    (rows, columns), cells = request.size, request.inside[0] * request.inside[1]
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
    if 1 + (Traits.of(request.format).goal is Goal.EXIT) + 2 * keys + jewels > cells:
        return tr(
            "A board of {rows} x {columns} has too few cells for these items.", rows=rows, columns=columns
        )
    return None
