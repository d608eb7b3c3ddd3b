"""For boards with too many doors to list the ways round them all: heed only the doors that get in the way.

Prop every door open and solve that easier puzzle. If its best route goes through a door before it has the
key, shut that door and solve again. Every real route is also a route of the easier puzzle, so once the best
of those breaks no rule it is the best real route, and if there is none then there is no real one either.
"""

import numpy as np

from solver.model.puzzle import DOORS, FLOOR, Puzzle
from solver.model.route import Route
from solver.search.survey import GIVES, NEEDS, Board

_PATIENCE = 24
"""After this many routes, doors are shut a letter at a time, or a wall of doors would take a route each."""


class ProppedDoors:
    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        # The board's tiles and not the puzzle's, since a door that can never open is a wall there.
        self._real, self._routes = board.tiles, 0
        self._puzzle = puzzle._replace(rows=len(board.tiles) // board.stride, columns=board.stride)
        self._tiles = np.where(np.isin(board.tiles, DOORS), np.uint8(FLOOR), board.tiles)

    @property
    def puzzle(self) -> Puzzle:
        """The easier one."""
        return self._puzzle._replace(tiles=self._tiles.tobytes())

    def shut_on(self, moves: str) -> bool:
        """Shut the doors that a route of the easier puzzle has no key for, and say if there were any."""
        places = Route(self.puzzle, moves).places
        tiles = self._real[places]
        trespasses = places[NEEDS[tiles] & ~np.bitwise_or.accumulate(GIVES[tiles]) != 0]
        self._routes += 1
        shut = trespasses if self._routes <= _PATIENCE else np.isin(self._real, self._real[trespasses])
        self._tiles[shut] = self._real[shut]
        return len(trespasses) > 0
