"""A whole explanation, part by part as each is found. The window and the command show the same parts."""

from collections.abc import Iterator

from solver.analysis import remarks
from solver.analysis.effort import AMPLE, MODEST, Effort
from solver.analysis.explanation import Explanation, explain
from solver.analysis.keys import shortest_route
from solver.analysis.remarks import Remark
from solver.analysis.stairs import Staircase, climb
from solver.analysis.unlocking import KeyGraph, key_graph
from solver.formats import Format
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import JEWELS, Puzzle
from solver.support.watch import Watch

type Part = Explanation | KeyGraph | Remark | Staircase


def parts(
    puzzle: Puzzle,
    format: Format,
    outcome: Outcome,
    watch: Watch,
    *,
    timed: bool = False,
    brief: bool = False,
) -> Iterator[Part]:
    """The main reason comes first, and each staircase replaces the one before.

    `brief` leaves out what takes many searches: the order, the difficulty and the staircase.
    """
    main = explain(puzzle, format, outcome, watch, timed=timed)
    yield main
    if main.obstacle:
        yield from map(remarks.about_lock, main.obstacle.locks)
        return
    if graph := key_graph(puzzle, Effort(watch, MODEST)):
        yield graph
    shortest = main.shortest
    if not isinstance(shortest, Solved):
        shortest = shortest_route(puzzle, outcome, Effort(watch, AMPLE))
        yield from remarks.about_shortest(puzzle, outcome, shortest)
    if puzzle.goal.needs_keys:
        yield from remarks.about_pickups(puzzle, format, outcome if isinstance(outcome, Solved) else shortest)
    else:
        yield from remarks.about_keys(puzzle, outcome, shortest, Effort(watch, AMPLE))
    if isinstance(outcome, Solved) and puzzle.present(JEWELS):
        yield from remarks.about_jewels(puzzle, outcome, Effort(watch, AMPLE))
    if brief:
        return
    if isinstance(outcome, Solved):
        yield from remarks.about_order(puzzle, outcome, Effort(watch, MODEST))
        yield from remarks.about_difficulty(puzzle, watch)
    if isinstance(shortest, Solved) and puzzle.present(JEWELS):
        yield from climb(puzzle, outcome, shortest.steps, Effort(watch, AMPLE))
