"""The sentences that follow the verdict: one for each blocking door, key and jewel left behind."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.analysis.explanation import Explanation
from solver.analysis.jewels import LeftBehind, Reason, left_behind
from solver.analysis.keys import KeyRole, Role, key_roles
from solver.analysis.reach import Lock, Whereabouts
from solver.analysis.stairs import Staircase
from solver.analysis.wording import letters
from solver.formats import Format
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import JEWELS, KEYS, Goal, Puzzle, Tile, door_of, letter_of
from solver.model.route import Route
from solver.support.language import count_steps, tr
from solver.support.watch import Watch
from solver.walking.answer import limit_text


class Remark(NamedTuple):
    text: str
    tiles: tuple[Tile, ...]
    """What it speaks of, its subject first."""
    route: Solved | None = None
    """The other route that it speaks of."""
    missed: Tile | None = None
    """The jewel that it says the walker goes without."""
    unfinished: bool = False


def remarks(puzzle: Puzzle, outcome: Outcome, verdict: Explanation, watch: Watch) -> Iterator[Remark]:
    """Each may take a search of its own."""
    if verdict.obstacle:
        yield from map(_about_lock, verdict.obstacle.locks)
    elif puzzle.goal is Goal.KEYS:
        yield from _about_key_order(puzzle, outcome if isinstance(outcome, Solved) else verdict.shortest)
    else:
        yield from _about_keys(puzzle, outcome, verdict.shortest, watch)
    if isinstance(outcome, Solved) and puzzle.present(JEWELS):
        any_left = False
        for left in left_behind(puzzle, outcome, watch):
            any_left = True
            yield _about_jewel(puzzle, left)
        if not any_left:
            yield Remark(tr("No jewel is left behind."), ())


def about_stairs(puzzle: Puzzle, format: Format, staircase: Staircase) -> list[str]:
    """What a higher limit would bring, and how much of the chart is known."""
    sentences, top = [], staircase.stairs[-1]
    if above := staircase.next_above(puzzle.max_steps):
        limit = limit_text(format, above.first)
        sentences.append(tr("With {limit} the best score would be {score}.", limit=limit, score=above.score))
    elif puzzle.max_steps is not None and top.last is None:
        sentences.append(tr("No higher limit would score more."))
    if not staircase.whole:
        sentences.append(tr("Not every limit could be tried in time; the scores shown are exact."))
    return sentences


def _about_lock(lock: Lock) -> Remark:
    fields = {"door": letter_of(lock.door), "key": letter_of(lock.key), "others": letters(lock.behind)}
    if lock.key_is is Whereabouts.MISSING:
        text = tr("Door {door} blocks the way, and there is no key {key} on the board.", **fields)
    elif lock.key_is is Whereabouts.WALLED_IN:
        text = tr("Door {door} blocks the way, and key {key} is walled in.", **fields)
    elif lock.key_is is Whereabouts.BEHIND_OWN_DOOR:
        text = tr("Door {door} blocks the way, and key {key} is behind its own door.", **fields)
    elif len(lock.behind) == 1:
        text = tr("Door {door} blocks the way, and key {key} is behind door {others}.", **fields)
    elif lock.behind:
        text = tr("Door {door} blocks the way, and key {key} is behind doors {others}.", **fields)
    else:
        text = tr("Door {door} blocks the way, and every way to key {key} passes a locked door.", **fields)
    return Remark(text, (lock.door, lock.key))


def _about_keys(puzzle: Puzzle, outcome: Outcome, shortest: Outcome, watch: Watch) -> Iterator[Remark]:
    """The keys that matter, one by one, and then the spare ones together."""
    scoring = outcome.moves if isinstance(outcome, Solved) and outcome.score else ""
    passed = {event.tile for event in Route(puzzle, scoring).events} if scoring else set()
    spare = []
    for role in key_roles(puzzle, shortest, watch):
        if role.role is Role.SPARE and door_of(role.key) not in passed:
            spare.append(role.key)
        else:
            yield _about_key(role, shortest)
    if len(spare) > 1:
        text = tr("Keys {keys} are spare: the exit is as near without any one of them.", keys=letters(spare))
    else:
        text = tr("Key {key} is spare: the exit is as near without it.", key=letters(spare))
    if spare:
        yield Remark(text, (*spare, *map(door_of, spare)))


def _about_key(role: KeyRole, shortest: Outcome) -> Remark:
    key = letter_of(role.key)
    if role.detour and isinstance(shortest, Solved):
        text = tr(
            "Key {key} is a shortcut that saves {steps}: without it the shortest route takes {count}.",
            key=key,
            steps=count_steps(role.detour.steps - shortest.steps),
            count=role.detour.steps,
        )
    elif role.role is Role.REQUIRED:
        text = tr("Key {key} is required: no exit can be reached without it.", key=key)
    elif role.role is Role.SPARE:
        text = tr("Key {key} is spare for the exit, but the route with the best score uses it.", key=key)
    else:
        text = tr("Key {key} is not required, but the search for what it saves did not finish.", key=key)
    return Remark(text, (role.key, door_of(role.key)), role.detour, unfinished=role.role is Role.UNKNOWN)


def _about_key_order(puzzle: Puzzle, outcome: Outcome) -> Iterator[Remark]:
    if not isinstance(outcome, Solved):
        return
    for key, after in Route(puzzle, outcome.moves).pickups:
        if key in KEYS:
            text = tr(
                "Key {key} is part of the goal, and is taken at step {step}.",
                key=letter_of(key),
                step=after.steps,
            )
            yield Remark(text, (key, door_of(key)))


def _about_jewel(puzzle: Puzzle, left: LeftBehind) -> Remark:
    fields = {
        "jewel": letter_of(left.jewel),
        "value": puzzle.values[JEWELS.index(left.jewel)],
        "steps": count_steps(left.errand.steps) if left.errand else "",
    }
    if left.reason is Reason.OUT_OF_REACH:
        text = tr("Jewel {jewel} ({value}) is left behind: it cannot be reached.", **fields)
    elif left.reason is Reason.WORTHLESS:
        text = tr("Jewel {jewel} is left behind: it is worth nothing.", **fields)
    elif left.reason is Reason.TOO_FAR:
        text = tr(
            "Jewel {jewel} ({value}) is left behind: even alone it needs {steps}.",
            **fields,
        )
    elif left.reason is Reason.OUTBID:
        text = tr(
            "Jewel {jewel} ({value}) is left behind: it fits alone, in {steps}, but not with those taken.",
            **fields,
        )
    else:
        text = tr(
            "Jewel {jewel} ({value}) is left behind. The search for a route to it did not finish.", **fields
        )
    return Remark(
        text, (left.jewel,), left.errand, missed=left.jewel, unfinished=left.reason is Reason.UNKNOWN
    )
