"""The best route and the tightest bound so far, and the telling of them."""

from collections.abc import Callable

from solver.model.outcome import Bound, Solved, Unfinished
from solver.model.puzzle import LETTERS
from solver.search.compiled import Array
from solver.search.landmarks.walks import NAME, draw
from solver.search.survey import Board
from solver.support.watch import Watch

_QUIET_WORK = 500_000
"""A search that ends sooner has no use for a route so far, and drawing one would slow it."""


class Progress:
    def __init__(self, board: Board, watch: Watch, improved: Callable[[Unfinished], None]) -> None:
        self._board, self._watch, self._improved = board, watch, improved
        self.values: dict[int, int] = {
            item: value
            for item, value in enumerate(board.values.tolist(), LETTERS)
            if (board.items >> item) & 1
        }
        """By item, those of the jewels that matter."""
        self.full_score = sum(self.values.values())
        self.score, self.steps = -1, 0
        """Those of the best route. The score is -1 while there is none."""
        self.out_of_memory = False
        self._bound = Bound(self.full_score, 0)
        self._route: Solved | None = None
        self._undrawn: Array | None = None
        self._told: Unfinished | None = None

    def worth(self, items: int) -> int:
        return sum(value for item, value in self.values.items() if (items >> item) & 1)

    def begin_with(self, route: Solved | None) -> None:
        if route:
            self._route, self.score, self.steps = route, route.score, route.steps

    def offer(self, itinerary: Array, score: int, steps: int) -> None:
        """A legal route that is at least this good."""
        if (score, -steps) > (self.score, -self.steps):
            self._undrawn, self.score, self.steps = itinerary, score, steps

    def bound_score(self, score: int) -> None:
        if score < self._bound.score:
            self._bound = self._bound._replace(score=score)

    def bound_steps(self, steps: int) -> None:
        if steps > self._bound.steps:
            self._bound = self._bound._replace(steps=steps)

    def route(self) -> Solved | None:
        if self._undrawn is not None:
            self.begin_with(draw(self._board, self._undrawn, self.steps, self._watch))
            self._undrawn = None
        return self._route

    def so_far(self) -> Unfinished:
        return Unfinished(NAME, self.route(), self._bound, self.out_of_memory)

    def report(self, work: int = _QUIET_WORK) -> None:
        """Tell of any news, if the search is to take this much work."""
        if work >= _QUIET_WORK:
            told = self._told
            if not told or self._undrawn is not None or told.bound is not self._bound:
                self._told = self.so_far()
                self._improved(self._told)
