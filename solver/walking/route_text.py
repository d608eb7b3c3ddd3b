"""A route drawn in plain ASCII, which lines up in any fixed-width font, Chinese ones too.

The tiles are spaced out and the arrows stand between them, so no tile is hidden. Where the route comes back
over itself, a new drawing begins.
"""

import numpy as np
from numpy.typing import NDArray

from solver.model.puzzle import FLOOR, WALL
from solver.model.route import Route
from solver.support.language import tr
from solver.walking.itinerary import place_name, walker_name

_ARROWS = bytes.maketrans(b"UDLR", b"^v<>")
_MOST_CELLS = 250_000
"""In all the drawings of one route. Past this there is one drawing, and it marks what is walked both ways."""
_LINE = 100


def route_text(route: Route, rows: list[str], targets: bool = False) -> list[str]:
    """The lines that show a route; `rows` is its board in the tiles of the file's format."""
    parts = _parts(route)
    lines = []
    if len(parts) > 1 and len(parts) * len(route.puzzle.tiles) > _MOST_CELLS:
        parts = [(0, route.steps)]
        lines += [tr('A corridor that is walked both ways has = or " in place of an arrow.'), ""]
    for first, last in parts:
        if len(parts) > 1:
            lines.append(_span(first, last) + ":")
        lines += [*_drawing(route, rows, first, last), ""]
    if len(route.legs) > 1:
        lines += [*_legs(route, targets), ""]
    return [*lines, tr("Moves:"), *_wrapped(route.moves)]


def _parts(route: Route) -> list[tuple[int, int]]:
    """Runs of whole legs that visit no cell twice."""
    visited = np.zeros(len(route.puzzle.tiles), bool)
    parts: list[tuple[int, int]] = []
    for first, last in route.legs:
        origins, places = _steps(route, first, last)
        if parts and not visited[places].any():
            parts[-1] = parts[-1][0], last
        else:
            parts.append((first, last))
            visited[:] = False
        visited[origins] = visited[places] = True
    return parts


def _steps(route: Route, first: int, last: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The places that these steps leave, and those that they lead to."""
    return route.origins[first:last], route.places[first + 1 : last + 1]


def _drawing(route: Route, rows: list[str], first: int, last: int) -> list[str]:
    puzzle = route.puzzle
    page = np.full((2 * puzzle.rows - 1, 2 * puzzle.columns - 1), ord(" "), np.uint8)
    page[::2, ::2] = np.frombuffer("".join(rows).encode(), np.uint8).reshape(puzzle.grid.shape)
    # Neighbouring walls are joined, so that a maze still looks like one.
    walls, tiles = puzzle.grid == WALL, page[::2, ::2]
    np.copyto(page[::2, 1::2], tiles[:, 1:], where=walls[:, 1:] & walls[:, :-1])
    np.copyto(page[1::2, ::2], tiles[1:], where=walls[1:] & walls[:-1])
    origins, places = _steps(route, first, last)
    y, x = np.divmod(places, puzzle.columns)
    floor = puzzle.grid[y, x] == FLOOR
    page[2 * y[floor], 2 * x[floor]] = ord("+")
    gap_y, gap_x = y + origins // puzzle.columns, x + origins % puzzle.columns
    arrows = np.frombuffer(route.directions[first:last].encode().translate(_ARROWS), np.uint8)
    page[gap_y, gap_x] = arrows
    both = page[gap_y, gap_x] != arrows
    page[gap_y[both], gap_x[both]] = np.where(gap_x[both] % 2, ord("="), ord('"'))
    lines = [row.tobytes().decode().rstrip() for row in page]
    # Characters are tall, so a space after each makes the cells square.
    return [" ".join(line) for line in lines] if 4 * puzzle.columns <= _LINE else lines


def _legs(route: Route, targets: bool) -> list[str]:
    puzzle, directions, lines = route.puzzle, route.directions, []
    for number, (first, last) in enumerate(route.legs, 1):
        end = route.position_at(last)
        name, (row, column) = place_name(puzzle.tile_at(end.cell), targets), end.cell
        place = tr("{name} at row {row}, column {column}", name=name, row=row + 1, column=column + 1)
        if end.waiting:
            place = tr("{walker}: {action}", walker=walker_name(end.walker), action=place)
        lines += [f"{number}. {place} ({_span(first, last)})", *_wrapped(directions[first:last])]
    return lines


def _span(first: int, last: int) -> str:
    if last == first + 1:
        return tr("Step {step}", step=last)
    return tr("Steps {first} to {last}", first=first + 1, last=last)


def _wrapped(moves: str) -> list[str]:
    return [f"   {moves[start : start + _LINE]}" for start in range(0, len(moves), _LINE)]
