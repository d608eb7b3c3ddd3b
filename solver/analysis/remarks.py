"""The sentences that follow the main reason: on blocking doors, keys, jewels left behind and the order."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.analysis.difficulty import greedy_walk, key_sets_text
from solver.analysis.effort import MODEST, Effort
from solver.analysis.jewels import LeftBehind, Reason, left_behind
from solver.analysis.keys import KeyRole, Role, key_roles
from solver.analysis.order import find_rival, order_of
from solver.analysis.reach import Lock, Whereabouts
from solver.analysis.stairs import Staircase
from solver.analysis.unlocking import KeyGraph
from solver.analysis.wording import letters, names
from solver.formats import Format
from solver.model import rules
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import JEWELS, KEYS, Puzzle, Tile, door_of, letter_of
from solver.model.route import Route
from solver.model.variants import unhurried
from solver.support.language import count_steps, tr
from solver.support.watch import Watch
from solver.walking.answer import limit_text, so_far
from solver.walking.itinerary import walker_name


class Remark(NamedTuple):
    text: str
    tiles: tuple[Tile, ...]
    """What it speaks of, its subject first."""
    route: Solved | None = None
    """The other route that it speaks of."""
    missed: Tile | None = None
    """The jewel that it says the walker goes without."""
    least_limit: int | None = None
    """The limit that would make an impossible puzzle possible."""
    unfinished: bool = False


def about_shortest(puzzle: Puzzle, outcome: Outcome, shortest: Outcome) -> Iterator[Remark]:
    """What the route with no limit and no jewels adds to the main reason."""
    if isinstance(shortest, Unfinished) and shortest is not outcome:
        known = so_far(unhurried(puzzle), shortest)
        text = tr("The search for the shortest route did not finish. {known}.", known=known)
        yield Remark(text, (), shortest.best, unfinished=True)
    if not isinstance(shortest, Solved):
        return
    steps = count_steps(shortest.steps)
    if not rules.within_limit(puzzle, shortest.steps):
        text = tr("The shortest route needs {steps}, which passes the limit.", steps=steps)
        yield Remark(text, (), shortest, least_limit=shortest.steps)
    elif not puzzle.present(JEWELS) and isinstance(outcome, Unfinished):
        yield Remark(
            tr("With the limit lifted, the shortest route takes {steps}.", steps=steps), (), shortest
        )
    elif not isinstance(outcome, Solved) or shortest.steps < outcome.steps:
        yield Remark(tr("With jewels ignored, {steps} would do.", steps=steps), (), shortest)


def about_jewels(puzzle: Puzzle, best: Solved, effort: Effort) -> Iterator[Remark]:
    left = None
    for left in left_behind(puzzle, best, effort):
        yield _about_jewel(puzzle, left)
    if left is None:
        yield Remark(tr("No jewel is left behind."), ())


def about_order(puzzle: Puzzle, best: Solved, effort: Effort) -> Iterator[Remark]:
    """Nothing unless the best route has pickups to put in order."""
    order = order_of(Route(puzzle, best.moves))
    if len(order) < 2:
        return
    rival, proved = find_rival(puzzle, best, effort)
    if rival is None and proved:
        text = tr("The best order of pickups, {order}, is the only one.", order=letters(order))
    elif rival is None:
        text = tr("Whether another order of pickups is as good was too hard to settle.")
    elif other := order_of(Route(puzzle, rival.moves)):
        text = tr(
            "The best order of pickups, {order}, is not the only one: {other} is as good.",
            order=letters(order),
            other=letters(other),
        )
    else:
        text = tr("A route that picks up nothing is as good.")
    yield Remark(text, (), rival)


def about_difficulty(puzzle: Puzzle, watch: Watch) -> Iterator[Remark]:
    walk = greedy_walk(puzzle, Effort(watch, MODEST))
    if walk and (walk.best.score or not puzzle.present(JEWELS)):  # else it is not this puzzle's best
        yield Remark(walk.text, (), walk.route)
    if text := key_sets_text(puzzle, Effort(watch, MODEST)):
        yield Remark(text, ())


def about_graph(graph: KeyGraph) -> list[str]:
    """A sentence for each group of keys that the same keys lead to."""
    groups: dict[tuple[tuple[Tile, ...], tuple[Tile, ...] | None], list[Tile]] = {}
    for node in graph.nodes:
        groups.setdefault((node.needs, node.choice), []).append(node.tile)
    sentences = []
    for (needs, choice), tiles in groups.items():
        fields = {"found": names(tiles), "needs": letters(needs), "choice": letters(choice or ())}
        if choice is None and not needs:
            text = tr("No door bars the way to {found}.", **fields)
        elif choice is None and len(needs) == 1:
            text = tr("Key {needs} opens the way to {found}.", **fields)
        elif choice is None:
            text = tr("Keys {needs} together open the way to {found}.", **fields)
        elif needs:
            text = tr("There are several ways to {found}, and each takes {needs} and more.", **fields)
        else:
            text = tr("There are several ways to {found}, and each takes a key.", **fields)
        if choice and len(choice) == 1:
            text += " " + tr("Key {choice} will do.", **fields)
        elif choice:
            text += " " + tr("Any one of {choice} will do.", **fields)
        sentences.append(text)
    return sentences


def about_stairs(puzzle: Puzzle, format: Format, staircase: Staircase) -> list[str]:
    """What a higher limit would bring, and how much of the chart is known."""
    sentences, top = [], staircase.stairs[-1]
    if above := staircase.next_above(puzzle.max_steps):
        limit = limit_text(format, above.first)
        sentences.append(tr("With {limit} the best score would be {score}.", limit=limit, score=above.score))
    elif puzzle.max_steps is not None and top.last is None:
        sentences.append(tr("No higher limit would score more."))
    if not staircase.whole:
        sentences.append(tr("Not every limit could be tried; the scores shown are exact."))
    return sentences


def about_lock(lock: Lock) -> Remark:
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


def about_keys(puzzle: Puzzle, outcome: Outcome, shortest: Outcome, effort: Effort) -> Iterator[Remark]:
    """The keys that matter, one by one, and then the spare ones together."""
    scoring = outcome.moves if isinstance(outcome, Solved) and outcome.score else ""
    passed = {event.tile for event in Route(puzzle, scoring).events} if scoring else set()
    spare = []
    for role in key_roles(puzzle, shortest, effort):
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


def about_pickups(puzzle: Puzzle, format: Format, outcome: Outcome) -> Iterator[Remark]:
    """For a goal that wants every key: when each is taken."""
    if not isinstance(outcome, Solved):
        return
    for key, after in Route(puzzle, outcome.moves).pickups:
        if key not in KEYS:
            continue
        row, column = after.cell
        fields = {"key": letter_of(key), "step": after.steps, "row": row + 1, "column": column + 1}
        if format.has_targets:
            text = tr("Target {key}, at row {row}, column {column}, is reached at step {step}.", **fields)
        else:
            text = tr("Key {key} is part of the goal, and is taken at step {step}.", **fields)
        if after.waiting:
            text = tr("{walker}: {action}", walker=walker_name(after.walker), action=text)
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
