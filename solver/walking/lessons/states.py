"""The search over (cell, items held), and the route traced back from its goal. It suits every puzzle."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import override

from solver.model import rules
from solver.model.puzzle import JEWELS, KEYS, Cell, Puzzle
from solver.model.rules import Position
from solver.model.variants import lettered
from solver.search.plain import breadth_first
from solver.support.language import count_steps, tr
from solver.walking.itinerary import binary, place_name
from solver.walking.lessons.lesson import Lesson, Moment, joined
from solver.walking.lessons.spread import Layer, Snapshot, Spread

MOST_STATES = 1_000_000
"""The recording ends here, and sooner with several walkers. Freeing more would hold up the window."""


class Trace:
    """The best route's states. A mark counts the steps that have been followed back from the goal."""

    def __init__(self, spread: Spread, goal: int) -> None:
        self.states = spread.path(goal)
        self.steps = len(self.states) - 1
        layers = [spread.layer_of[state] for state in self.states]
        self.layers = list(dict.fromkeys(layers))
        self._legs = sorted({self.steps - layers.index(layer) for layer in self.layers} - {0})

    def marks(self, by_state: bool) -> Sequence[int]:
        return range(1, self.steps + 1) if by_state else self._legs


class StateLesson(Lesson):
    def __init__(self, puzzle: Puzzle, targets: bool = False) -> None:
        super().__init__(puzzle)
        self.targets = targets
        self.spread = Spread(puzzle)
        self.has_keys, self.has_jewels = bool(puzzle.present(KEYS)), bool(puzzle.present(JEWELS))
        self.bests: list[int] = []
        """Each state that met the goal with a higher score than any before it."""
        self.revisit: tuple[int, int] | None = None
        """The first state on a cell that an earlier distance had visited, after that earlier one."""
        self.trace: Trace | None = None
        self.cut_short = False
        self._steps_by_cells: int | None = None
        """What the same search answers if "visited" holds only the cell."""

    @override
    def _recording(self) -> Iterator[None]:
        self.parts.append(self.spread)
        yield from self._search()
        if self.cut_short or not self.bests:
            return
        if self._shows_what_keys_are_for():
            for position, _ in breadth_first(self.puzzle, lambda position: position.cell):
                if rules.meets_goal(self.puzzle, position):
                    self._steps_by_cells = position.steps
                    break
                yield
        self.trace = Trace(self.spread, self.bests[-1])
        self.parts.append(self.trace)

    def _search(self) -> Iterator[None]:
        puzzle, spread = self.puzzle, self.spread
        best, most = -1, rules.full_score(puzzle)
        first_on: dict[Cell, int] = {}
        for state, position in enumerate(spread.run()):
            if not self.revisit and not position.waiting:
                first = first_on.setdefault(position.cell, state)
                self.revisit = (first, state) if spread.distance(first) < position.steps else None
            if rules.meets_goal(puzzle, position) and (score := rules.score(puzzle, position)) > best:
                best = score
                self.bests.append(state)
            self.cut_short = best < most and (state + 1) * spread.walkers >= MOST_STATES
            if best == most or self.cut_short:
                spread.stop()
                return
            yield

    def _shows_what_keys_are_for(self) -> bool:
        return len(self.spread.layers) > 1 and self.spread.walkers == 1 and not self.has_jewels

    def snapshot(self, moment: Moment) -> Snapshot:
        if not moment.part:
            return self.spread.snapshot(moment.at, moment.by_state)
        end = self.spread.snapshot(self.spread.marks(True)[-1], True)
        return end._replace(fresh=range(0), current=None)

    def traced(self, moment: Moment) -> list[int]:
        """The end of the route, as far back as it has been followed."""
        return self.trace.states[-1 - moment.at :] if self.trace and moment.part else []

    def best_by(self, seen: int) -> int | None:
        found = bisect_left(self.bests, seen)
        return self.bests[found - 1] if found else None

    def held(self, layer: Layer | Position) -> str:
        return self.braced([*lettered(KEYS, layer.keys), *lettered(JEWELS, layer.jewels)])

    @override
    def bits(self, held: Layer | Position) -> str:
        masks = [(KEYS, held.keys)] * self.has_keys + [(JEWELS, held.jewels)] * self.has_jewels
        return " ".join(binary(self.puzzle, kind, mask) for kind, mask in masks)

    def set_count(self, count: int) -> str:
        if self.has_jewels or self.targets:
            return tr("sets: {count:,}", count=count)
        return tr("key sets: {count:,}", count=count)

    @override
    def census(self, moment: Moment) -> str:
        now = self.snapshot(moment)
        states = tr("States: {states:,} · in the queue: {queue:,}", states=now.seen, queue=len(now.queue))
        return f"{states} · {self.set_count(self.spread.layers_seen(now.seen))}"

    @override
    def title(self, moment: Moment) -> str:
        if moment.part:
            return tr("The route") if self.is_last(moment) else tr("Tracing back")
        return tr(
            "Distance {distance}", distance=max(0, self.spread.distance(self.snapshot(moment).seen - 1))
        )

    @override
    def narration(self, moment: Moment) -> str:
        if self.is_last(moment):
            return self._conclusion()
        if moment.part:
            return tr(
                "Each state remembers the one that it came from, so the route is followed back from the goal."
            )
        now = self.snapshot(moment)
        return joined(advance_text(self.spread, now), self._news(now))

    def _news(self, now: Snapshot) -> str:
        spread, best = self.spread, self.best_by(now.seen)
        if best is not None and best in now.fresh:
            if not self.has_jewels:
                return tr("The goal is met. States come nearest first, so no route is shorter.")
            score = rules.score(self.puzzle, spread.position(best))
            return tr("The goal is met with a score of {score}, the best so far.", score=score)
        if self.revisit and self.revisit[1] in now.fresh:
            again = spread.position(self.revisit[1])
            return tr(
                "{cell} is visited again, now holding {held}: that is a new state.",
                cell=coordinates(again),
                held=self.held(again),
            )
        if entry := next(self.entries(now.fresh), None):
            after = spread.position(entry)
            item = place_name(self.puzzle.tile_at(after.cell), self.targets)
            return tr("{item} leads to the board of {held}.", item=item, held=self.held(after))
        return ""

    def entries(self, states: range) -> Iterator[int]:
        """Those that a pickup led to, among the first few thousand."""
        layer_of, parents = self.spread.layer_of, self.spread.parents
        return (
            state for state in islice(states, 4000) if state and layer_of[state] != layer_of[parents[state]]
        )

    def _conclusion(self) -> str:
        if self.cut_short:
            return tr(
                "The search would go on, but only its first {count:,} states are shown.",
                count=len(self.spread),
            )
        if not self.trace and self.spread.out_of_steps:
            return tr(
                "The limit allows no further step and the goal was never met, so the puzzle is impossible."
            )
        if not self.trace:
            return tr("The queue is empty and the goal was never met, so the puzzle is impossible.")
        steps = count_steps(self.trace.steps)
        if not self.has_jewels:
            found = tr("The route takes {steps}, and none is shorter.", steps=steps)
            return joined(
                found, self._without_sets(self.trace.steps) if self._shows_what_keys_are_for() else ""
            )
        score = rules.score(self.puzzle, self.spread.position(self.trace.states[-1]))
        return tr("The route scores {score} in {steps}, and none is better.", score=score, steps=steps)

    @override
    def remarks(self, moment: Moment) -> list[str]:
        sentences = [
            tr(
                "A state is a cell and what is held there. Each set of items has its own board, "
                "and a pickup leads from one board to another."
            )
        ]
        sentences.append(tr("A number is the fewest steps to that state. Amber cells are in the queue."))
        if self.spread.walkers > 1:
            sentences.append(
                tr("Here a state holds every walker's cell. A cell shows when a walker first stood on it.")
            )
        if self.has_jewels:
            sentences.append(tr("The search goes on past the goal while a longer route could score more."))
        if self.revisit and self.revisit[1] < self.snapshot(moment).seen:
            first, again = map(self.spread.position, self.revisit)
            sentences.append(
                tr(
                    "{cell} was visited at distance {first} holding {before}, and at {again} holding "
                    "{after}. That is why “visited” must hold the set as well as the cell.",
                    cell=coordinates(first),
                    first=first.steps,
                    before=self.held(first),
                    again=again.steps,
                    after=self.held(again),
                )
            )
        return sentences

    def _without_sets(self, answer: int) -> str:
        if self._steps_by_cells is None:
            return tr("With only the cell in “visited”, this search would call the puzzle impossible.")
        if self._steps_by_cells == answer:
            return tr("On this board a “visited” of cells alone happens to give the same answer.")
        return tr(
            "With only the cell in “visited”, this search would answer {count}.", count=self._steps_by_cells
        )


def coordinates(position: Position) -> str:
    """Row and column, counted from 1, of each walker."""
    return " ".join(f"({row + 1}, {column + 1})" for row, column in position.cells)


def advance_text(spread: Spread, now: Snapshot) -> str:
    """What has just happened to the queue."""
    if not now.taken:
        return tr("The queue begins with one state, at distance 0.")
    if now.current is not None:
        cell = coordinates(spread.position(now.current))
        if not now.fresh:
            return tr("{cell} leaves the queue, and leads nowhere new.", cell=cell)
        return tr("{cell} leaves the queue, and adds {count} to its back.", cell=cell, count=len(now.fresh))
    distance = spread.distance(now.taken - 1)
    if not now.fresh:
        return tr("Distance {distance} leaves the queue, and leads nowhere new.", distance=distance)
    return tr(
        "Distance {distance} leaves the queue, and adds {count:,} at distance {next}.",
        distance=distance,
        count=len(now.fresh),
        next=distance + 1,
    )
