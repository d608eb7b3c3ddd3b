"""An explanation as marks on the board, for the Why tab and for figures."""

from dataclasses import replace

import numpy as np

from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from solver.analysis.explanation import Explanation
from solver.model import rules
from solver.model.outcome import Outcome, Solved, Unfinished
from solver.model.puzzle import Cell
from solver.model.route import Route

_MOST_RINGS = 2000
"""Past this many the blocking doors are lit instead, as a ring on each would slow the painting."""


def with_explanation(scene: Scene, explanation: Explanation) -> Scene:
    scene = replace(scene, caption=explanation.text)
    if obstacle := explanation.obstacle:
        doors = np.argwhere(obstacle.blocking)
        lost = frozenset([*obstacle.lost, *(lock.key for lock in obstacle.locks)])
        scene = replace(scene, shaded=obstacle.reached.tobytes(), lit_tiles=lost)
        if len(doors) > _MOST_RINGS:
            return replace(scene, lit_tiles=lost | {lock.door for lock in obstacle.locks})
        return replace(scene, marked=frozenset(Cell(*door) for door in doors.tolist()))
    if isinstance(explanation.shortest, Solved):
        return with_route(scene, explanation.shortest)
    return scene


def with_route(scene: Scene, solved: Solved) -> Scene:
    """A late route has a ring on the last cell that it reaches in time."""
    route, limit = Route(scene.puzzle, solved.moves), scene.puzzle.max_steps
    scene = replace(scene, lanes=Lanes(route), tone=Tone.BEST, marked=frozenset())
    if limit is None or rules.within_limit(scene.puzzle, route.steps):
        return scene
    return replace(scene, tone=Tone.LATE, marked=frozenset({route.cell_at(max(0, limit))}))


def with_outcome(scene: Scene, outcome: Outcome | None) -> Scene:
    """The best route, or the best so far marked as not proved. Laying a long route out takes a worker."""
    if isinstance(outcome, Unfinished) and outcome.best:
        return replace(with_route(scene, outcome.best), tone=Tone.UNPROVED)
    return with_route(scene, outcome) if isinstance(outcome, Solved) else scene
