"""The landmark search: two ways of using `beam`, which take turns and share what they find.

*Sweeping for score* leaves the choice of jewels to the beam, and widens it until it drops nothing. It finds
good routes early, and proves them where doors matter little.

*Planning* chooses the jewels by branch and bound, and asks the beam only whether a set fits the limit. That
suits doors, because a set brings the keys that it needs with it. Jewels are decided one at a time, and a
*plan* takes every jewel not yet decided, so it is worth at least as much as anything that it can become.
Plans are tried in order of the value that they give up, so the first to fit has the best score; the rest of
that score then have to beat its steps. Taking more never shortens a route, so where a plan's first few jewels
do not fit, no plan that keeps them all is looked at. A board with no jewels has one plan.

Both begin with the keys given that are not known to be needed, and take back those that a route trespasses.
"""

import heapq
import math
from collections.abc import Generator
from functools import partial

import numpy as np

from solver.model.tiles import ALL_KEYS
from solver.search import memory
from solver.search.allowance import Allowance
from solver.search.landmarks import beam
from solver.search.landmarks.beam import NOTHING, Errand, Guides, Swept
from solver.search.landmarks.chart import chart, remote_first
from solver.search.landmarks.cuts import CUT, find_cuts
from solver.search.landmarks.progress import Progress
from solver.search.landmarks.tours import NO_TOURS, Relaxation, Tours
from solver.search.landmarks.trees import FINE, set_penalties
from solver.search.landmarks.ways import FINISH, FIRST_START, Ways
from solver.search.survey import Board
from solver.support.watch import Watch

type Turns[Result] = Generator[int, None, Result]
"""Work in steps. Before each it yields about how much work that will be."""

_FIRST_WIDTH, _GROWTH = 16, 4
_WIDEST_TRY = 64
_LEAP = 2.5
_WIDTH_FOR_TOURS = 256
_FIRST_ROUNDS, _LATER_ROUNDS = 30, 20
_QUICK_ROUNDS = 12
"""Of setting penalties, to test a plan. They start from the last plan's, so a few are enough."""
_WORK_PER_CALL = 8000
_PLAN_BYTES = 160


class Search:
    def __init__(self, board: Board, ways: Ways, progress: Progress, watch: Watch, budget_bytes: int) -> None:
        """The plans and each table of tours may take `budget_bytes`."""
        self._board, self._ways, self._progress, self._watch = board, ways, progress, watch
        self._budget_bytes = budget_bytes
        self._chart = chart(board, ways)
        self._cuts = np.empty((board.walkers, 2 * board.items.bit_count()), CUT)
        self._always = board.required | int(self._chart.stops["needs"][FINISH])
        self._jewels = board.items & ~ALL_KEYS
        shortest = int(self._chart.stops["to_finish"][FIRST_START])
        self._limit = board.limit - (board.limit - shortest) % self._chart.pace

    def run(self, allowance: Allowance) -> bool:
        """Whether the best route is now proved, or that there is none. Raises `Cancelled`."""
        work, progress = self._ways.work, self._progress
        methods = self._methods()
        due = dict.fromkeys(methods, 0.0)
        """The work that each will have had after its next step, times its handicap."""
        ahead = dict.fromkeys(methods, 0)
        while due:
            method = min(due, key=due.__getitem__)
            before = int(work[0])
            if ahead[method] > allowance.left:
                return False
            progress.report(before + ahead[method])
            try:
                step = next(method)
            except StopIteration as end:
                if end.value:
                    return True
                del due[method]
            except MemoryError:
                del due[method]
            else:
                due[method] += (int(work[0]) - before - ahead[method] + step) * methods[method]
                ahead[method] = step
            finally:
                allowance.left -= int(work[0]) - before
        progress.out_of_memory = True
        return False

    def _methods(self) -> dict[Turns[bool], int]:
        """Each with its handicap. Each returns whether it has a proof."""
        if not self._jewels:
            return {self._plan(): 1}
        # A plan's spanning tree may arrive at one copy of a jewel and leave from another.
        mostly_copies = 2 * (self._jewels & self._chart.single).bit_count() < self._jewels.bit_count()
        return {self._plan(): 8 if mostly_copies else 1, self._sweep_for_score(): 1}

    def _sweep_for_score(self) -> Turns[bool]:
        progress, width, work = self._progress, 4 * _FIRST_WIDTH, self._ways.work
        yield 20_000_000
        while progress.score < 0:
            yield 1_000_000
        if progress.score == progress.full_score:
            return False
        relaxation = Relaxation(self._board, self._ways, self._chart, self._always, self._jewels, self._limit)
        scale, grain = relaxation.scale, math.gcd(*progress.values.values())
        given, rounds, tuning, sweeping = ~relaxation.items, _FIRST_ROUNDS, 0, 0
        while progress.score < progress.full_score:
            if 2 * sweeping >= tuning:
                before, known = int(work[0]), int(progress.score * scale)
                tours, bound = relaxation.tune(known, rounds, self._budget_bytes, self._watch)
                rounds, tuning = _LATER_ROUNDS, tuning + int(work[0]) - before
            before = int(work[0])
            errand = Errand(
                ~self._board.items, self._always, self._jewels, self._board.values, scale, grain,
                self._limit, progress.score, progress.steps,
            )  # fmt: skip
            if width > 4 * _FIRST_WIDTH:
                errand = errand._replace(given=given)
            swept = self._sweep(errand, tours, width)
            progress.bound_score(max(swept.score, int(min(bound, swept.dropped) / scale * (1 + 1e-9))))
            if len(swept.itinerary) and not swept.trespassed:
                progress.offer(swept.itinerary, swept.score, swept.steps)
            if swept.dropped == NOTHING and not swept.trespassed:
                return True
            growth, sweeping = 1 if swept.trespassed else _GROWTH, int(work[0]) - before
            given, width = given & ~swept.trespassed, width * growth
            yield sweeping * growth
        return False

    def _plan(self) -> Turns[bool]:
        progress, always = self._progress, self._always
        if not self._jewels:
            yield from self._fits(always, 0)
            return True
        progress.bound_steps(self._least_steps(always, 8 * always.bit_count(), self._limit))
        if progress.score < 0 and not (yield from self._fits(always)):
            return True
        jewels = remote_first(self._chart, progress.values)
        needs = self._chart.items["needs"].tolist()
        claims = [(1 << jewel) | needs[jewel] for jewel in jewels]
        # A plan is the value given up, how many jewels are undecided, and the items taken so far.
        plans = [(0, len(jewels), always)]
        while plans and (score := progress.full_score - plans[0][0]) >= progress.score:
            if len(plans) * _PLAN_BYTES > self._budget_bytes:
                raise MemoryError
            progress.bound_score(score)
            yield 0
            loss, undecided, taken = heapq.heappop(plans)
            decided = len(jewels) - undecided
            stages = yield from self._follow(taken, claims[decided:], score)
            for index, taken in zip(range(decided, len(jewels)), stages, strict=False):
                heapq.heappush(plans, (loss + progress.values[jewels[index]], len(jewels) - index - 1, taken))
        return True

    def _follow(self, taken: int, claims: list[int], score: int) -> Turns[list[int]]:
        """Takes jewel after jewel, for this score in all. Returns each set on the way that may fit."""
        self._watch.check()
        stages, limit = [taken], self._limit_for(score)
        for claim in claims:
            if self._least_steps(stages[-1] | claim, _QUICK_ROUNDS, limit) > limit:
                return stages
            stages.append(stages[-1] | claim)
        if score == self._progress.score:
            yield from self._fits(stages[-1], score)
            return []
        # The bound missed this plan. One proof for an early stage serves for all the later ones, so narrow
        # beams first look back for the last stage that plainly fits.
        scores = [*[None] * len(claims), score]
        fitting, refuted = len(claims), len(stages)
        while fitting >= 0:
            fits = yield from self._fits(stages[fitting], scores[fitting], _WIDEST_TRY)
            if fits:
                break
            fitting, refuted = fitting - 1, refuted if fits is None else fitting
        for stage in range(fitting + 1, refuted):
            if not (yield from self._fits(stages[stage], scores[stage])):
                return stages[:stage]
        return stages[:refuted]

    def _limit_for(self, score: int | None) -> int:
        """The most steps in which a route with this score is an improvement."""
        return self._progress.steps - self._chart.pace if score == self._progress.score else self._limit

    def _least_steps(self, wanted: int, rounds: int, limit: int) -> int:
        self._ways.work[0] += _WORK_PER_CALL // 4 + rounds * wanted.bit_count() ** 2
        return set_penalties(self._chart, wanted, rounds, limit)

    def _fits(self, wanted: int, score: int | None = None, widest: float = math.inf) -> Turns[bool | None]:
        """Whether a route takes these items in time, or None if a beam this wide cannot tell.

        Given their score, it must beat the best route so far, and goes on to the fewest steps.
        """
        progress, pace, work = self._progress, self._chart.pace, self._ways.work
        self._chart.items["penalty"] = 0
        limit = self._limit_for(score)
        least = self._least_steps(wanted, 8 * wanted.bit_count(), limit)
        if least <= limit:
            find_cuts(self._chart, wanted, self._cuts)
        given, width, tours, fits = ~wanted, _FIRST_WIDTH, NO_TOURS, False
        while least <= (limit := self._limit_for(score)):
            if width > widest and not fits:
                return None
            if width >= _WIDTH_FOR_TOURS and tours is NO_TOURS and self._trees_are_weak(wanted):
                relaxation = Relaxation(self._board, self._ways, self._chart, wanted, 0, limit)
                tours, gain = relaxation.tune(
                    -limit * FINE, 2 * _FIRST_ROUNDS, self._budget_bytes, self._watch
                )
                least = max(least, -(gain // FINE))
            before, earlier = int(work[0]), least
            errand = Errand(given, wanted, 0, self._board.values, 1.0, 1, limit, 0, limit + pace)
            swept = self._sweep(errand, tours, width)
            least = max(least, min(swept.steps, -(swept.dropped // FINE)))
            if not self._jewels:
                progress.bound_steps(least)
            if swept.trespassed:
                given &= ~swept.trespassed
                yield int(work[0]) - before
                continue
            if len(swept.itinerary):
                progress.offer(swept.itinerary, progress.worth(wanted), swept.steps)
                fits = True
            if least >= swept.steps or (fits and score is None):
                break
            # Each widening raises the bound by about as much. When few more would do, they are made at once.
            is_close = width >= _WIDTH_FOR_TOURS and swept.steps - least <= _LEAP * (least - earlier)
            width *= _GROWTH**2 if is_close else _GROWTH
            yield (int(work[0]) - before) * _GROWTH
        return fits

    def _trees_are_weak(self, wanted: int) -> bool:
        return bool(wanted & ~(self._chart.single & int(self._chart.walkers["own"].sum())))

    def _sweep(self, errand: Errand, tours: Tours, width: int) -> Swept:
        self._ways.work[0] += _WORK_PER_CALL
        guides = Guides(self._ways, self._chart, self._cuts, tours)
        needed = beam.bytes_needed(width, (~errand.given).bit_count())
        swept = memory.within(needed, partial(beam.sweep, guides, width), errand, self._watch)
        if swept is None:
            raise MemoryError
        return swept
