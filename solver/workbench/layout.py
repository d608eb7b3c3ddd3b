"""Random boards whose doors cannot be walked round.

Every shape is a lattice of rooms joined by a random tree of doorways. Locking some doorways cuts the tree
into zones, and any further opening stays within a zone. A maze has rooms of one cell; an open field keeps
only the walls between zones.
"""

import math
import random
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Grid, Puzzle, Tile
from solver.model.shapes import Mask, flood

type Numbers = NDArray[np.int64]

NO_ZONE = -1
ROCKS = 0.22


class Shape(Enum):
    MAZE = "maze"
    ROOMS = "rooms"
    FIELD = "field"


LOOPS = {Shape.MAZE: 0.07, Shape.ROOMS: 0.4, Shape.FIELD: 1.0}
"""The part of the walls within a zone that are opened."""


class NoRoom(Exception):
    """This attempt left no cell for an item; another may."""


class Plan(NamedTuple):
    shape: Shape
    rows: int
    columns: int
    locks: int
    jewels: int
    several_doors: bool
    """Whether one key may have several doors."""
    trapped: bool
    """Whether one key lies behind its own door."""


def most_locks(rows: int, columns: int) -> int:
    """Each zone takes a room, and the first takes two, for the start and a key."""
    return max((rows + 1) // 2 * ((columns + 1) // 2) - 2, 0)


def lay_out(plan: Plan, rng: random.Random) -> Puzzle:
    """A board with a start and an exit, on which the keys are lettered in an order that opens it."""
    bands = _count_bands(plan)
    tree = _Tree(*bands, rng)
    zone_of_room, zone_parents = tree.cut(plan.locks, rng)
    grid, zones, appeal = _stretch(plan, _draw(plan, tree, zone_of_room, zone_parents, rng), rng)
    if plan.shape is Shape.FIELD:
        _scatter_rocks(grid, rng)
    noise = _noise(grid.shape, rng)

    def put(tile: Tile, where: Mask, preference: NDArray[np.float64]) -> Cell:
        free = where & (grid == FLOOR)
        cell = Cell(*divmod(int(np.where(free, preference, -1).argmax()), plan.columns))
        if not free[cell]:
            raise NoRoom
        grid[cell] = tile
        return cell

    start = put(START, zones == 0, noise + (appeal > 0))
    hidden = appeal + noise
    for letter, zone in enumerate(_key_zones(zone_parents, plan.trapped, rng)):
        put(KEYS[letter], zones == zone, hidden)
    away = np.add.outer(abs(np.arange(plan.rows) - start.row), abs(np.arange(plan.columns) - start.column))
    put(EXIT, zones == plan.locks, away * (1 + hidden))
    scattered = _noise(grid.shape, rng) + appeal / 8
    for jewel in JEWELS[: plan.jewels]:
        put(jewel, zones != NO_ZONE, scattered)
    return Puzzle(plan.rows, plan.columns, grid.tobytes())


class _Tree:
    """A random spanning tree. Rooms are numbered in reading order."""

    def __init__(self, rows: int, columns: int, rng: random.Random) -> None:
        self.rows, self.columns = rows, columns
        count = rows * columns
        root = rng.randrange(count)
        parent, grown = self._grow(root, rng)
        # Ranked depth first, a room and all that lies beyond it are one slice.
        size, rank, next_rank = [1] * count, [0] * count, [1] * count
        for room in grown[:0:-1]:
            size[parent[room]] += size[room]
        for room in grown[1:]:
            rank[room] = next_rank[parent[room]]
            next_rank[parent[room]] += size[room]
            next_rank[room] = rank[room] + 1
        self.parent, self.size, self._rank = np.array(parent), np.array(size), np.array(rank)

    def _grow(self, root: int, rng: random.Random) -> tuple[list[int], list[int]]:
        """Mostly from the newest room, for winding ways, and sometimes from any, for branches."""
        columns, count, chance = self.columns, self.rows * self.columns, rng.random
        parent = [-1] * count
        parent[root] = root
        grown, growing = [root], [root]
        while growing:
            if chance() < 0.1:
                other = int(chance() * len(growing))
                growing[other], growing[-1] = growing[-1], growing[other]
            room = growing[-1]
            ahead = []
            if room >= columns and parent[room - columns] < 0:
                ahead.append(room - columns)
            if room + columns < count and parent[room + columns] < 0:
                ahead.append(room + columns)
            if room % columns and parent[room - 1] < 0:
                ahead.append(room - 1)
            if (room + 1) % columns and parent[room + 1] < 0:
                ahead.append(room + 1)
            if ahead:
                chosen = ahead[int(chance() * len(ahead))]
                parent[chosen] = room
                grown.append(chosen)
                growing.append(chosen)
            else:
                growing.pop()
        return parent, grown

    def cut(self, locks: int, rng: random.Random) -> tuple[Numbers, list[int]]:
        """Each room's zone, and each zone's parent. Zones are numbered in an order that can be walked."""
        by_rank = self._rank.argsort()
        ends = np.arange(len(by_rank)) + self.size[by_rank]
        zones, entrances = np.zeros(len(by_rank), np.int64), [0]
        for zone in range(1, locks + 1):
            sizes = np.bincount(zones)
            sizes[0] -= 1  # the start takes a room
            split = int(sizes.argmax())
            inside = zones == split
            before = np.append(0, inside.cumsum())
            misfit = np.where(
                inside, abs(before[ends] - before[:-1] - sizes[split] * rng.uniform(0.3, 0.6)), np.inf
            )
            misfit[entrances[split]] = np.inf
            entrance = int(misfit.argmin())
            beyond = slice(entrance, ends[entrance])
            zones[beyond][inside[beyond]] = zone
            entrances.append(entrance)
        zones = zones[self._rank]
        parents = zones[self.parent[by_rank[entrances]]].tolist()
        order = [0]
        while len(order) <= locks:
            order.append(rng.choice([z for z in range(locks + 1) if z not in order and parents[z] in order]))
        return np.argsort(order)[zones], [order.index(parents[zone]) for zone in order]


class _Sketch(NamedTuple):
    """One cell for each room, and one for each wall between."""

    grid: Grid
    zones: Numbers
    appeal: Numbers
    """For hiding an item: 2 in a dead end, 1 in another room, 0 in a doorway."""


def _count_bands(plan: Plan) -> tuple[int, int]:
    """Rooms down and across: as large as suits the shape, but enough of them for the locks."""
    area = plan.rows * plan.columns
    suited = {
        Shape.MAZE: 1,
        Shape.ROOMS: max(round(area**0.2), 2),
        Shape.FIELD: max(round(math.sqrt(area / (3 * plan.locks + 3))) - 1, 1),
    }
    for side in range(suited[plan.shape], 0, -1):
        down, across = (max((length + 1) // (side + 1), 1) for length in (plan.rows, plan.columns))
        if down * across >= plan.locks + 2:
            break
    if down * across <= plan.locks:
        raise NoRoom
    return down, across


def _draw(
    plan: Plan, tree: _Tree, zone_of_room: Numbers, zone_parents: list[int], rng: random.Random
) -> _Sketch:
    shape = (2 * tree.rows - 1, 2 * tree.columns - 1)
    sketch = _Sketch(np.full(shape, WALL, np.uint8), np.full(shape, NO_ZONE), np.zeros(shape, np.int64))
    rooms = np.arange(tree.rows * tree.columns).reshape(tree.rows, tree.columns)
    sketch.grid[::2, ::2], sketch.zones[::2, ::2] = FLOOR, zone_of_room[rooms]
    sketch.appeal[::2, ::2] = 1 + (tree.size[rooms] == 1)
    for walls, one, other in (
        (np.s_[1::2, ::2], rooms[:-1], rooms[1:]),
        (np.s_[::2, 1::2], rooms[:, :-1], rooms[:, 1:]),
    ):
        joined = (tree.parent[one] == other) | (tree.parent[other] == one)
        near = np.minimum(zone_of_room[one], zone_of_room[other])
        far = np.maximum(zone_of_room[one], zone_of_room[other])
        luck = _noise(one.shape, rng)
        opened = (near == far) & (joined | (luck < LOOPS[plan.shape]))
        locked = (near != far) & joined
        if plan.several_doors:
            bordering = (near != far) & (np.array(zone_parents)[far] == near)
            locked |= bordering & (luck * bordering.sum() < plan.locks / 4)
        sketch.grid[walls] = np.where(opened, FLOOR, np.where(locked, DOORS.start - 1 + far, WALL))
        sketch.zones[walls] = np.where(opened, near, NO_ZONE)
    if plan.shape is Shape.FIELD:
        free = sketch.grid == FLOOR
        lone = free[:-2:2, 1::2] & free[2::2, 1::2] & free[1::2, :-2:2] & free[1::2, 2::2]
        sketch.grid[1::2, 1::2][lone] = FLOOR
    return sketch


def _stretch(plan: Plan, sketch: _Sketch, rng: random.Random) -> _Sketch:
    """Give each room its size, and narrow each doorway to one cell."""
    heights = _band_sizes(plan, plan.rows, sketch.grid.shape[0], rng)
    widths = _band_sizes(plan, plan.columns, sketch.grid.shape[1], rng)
    row, column = (
        np.repeat(np.arange(len(heights)), heights)[:, None],
        np.repeat(np.arange(len(widths)), widths),
    )
    grid = sketch.grid[row, column]
    down = np.arange(plan.rows)[:, None] - (heights.cumsum() - heights)[row]
    across = np.arange(plan.columns) - (widths.cumsum() - widths)[column]
    luck = _noise(sketch.grid.shape, rng)[row, column]
    in_level_wall, in_upright_wall = (row % 2 == 1) & (column % 2 == 0), (row % 2 == 0) & (column % 2 == 1)
    beside = in_level_wall & (across != (luck * widths[column]).astype(int))
    beside |= in_upright_wall & (down != (luck * heights[row]).astype(int))
    grid[beside & (grid != FLOOR) if plan.shape is Shape.FIELD else beside] = WALL
    second_door = (in_level_wall & (down > 0) | in_upright_wall & (across > 0)) & (grid != WALL)
    grid[second_door] = FLOOR
    return _Sketch(grid, sketch.zones[row, column], sketch.appeal[row, column])


def _band_sizes(plan: Plan, length: int, bands: int, rng: random.Random) -> Numbers:
    """Rooms and walls in turn. Spare cells widen the rooms, but in a maze they thicken a wall."""
    sizes, spare = np.ones(bands, np.int64), length - bands
    if plan.shape is Shape.MAZE and bands > 1:
        sizes[rng.randrange(1, bands, 2)] += spare
        return sizes
    rooms = range(0, bands, 2)
    even = spare * 2 // 3 // len(rooms)
    sizes[::2] += even
    np.add.at(sizes, rng.choices(rooms, k=spare - even * len(rooms)), 1)
    return sizes


def _scatter_rocks(grid: Grid, rng: random.Random) -> None:
    """Fences keep a clear margin, so no door is blocked, and any pocket that rocks close is filled."""
    free = np.pad(grid == FLOOR, 1, constant_values=min(grid.shape) > 4)
    free = free[:-2] & free[1:-1] & free[2:]
    free = free[:, :-2] & free[:, 1:-1] & free[:, 2:]
    grid[free & (_noise(grid.shape, rng) < ROCKS)] = WALL
    ground = Puzzle(grid.shape[0], grid.shape[1], (grid != WALL).tobytes())
    somewhere = Cell(*divmod(rng.choice(np.flatnonzero(grid != WALL)).item(), ground.columns))
    mainland = flood(ground, somewhere)
    if mainland.sum() < 0.8 * (grid != WALL).sum():
        raise NoRoom
    grid[~mainland] = WALL


def _key_zones(zone_parents: list[int], trapped: bool, rng: random.Random) -> list[int]:
    """Where each key lies. A zone that leads nowhere holds the next key, so that its own key is needed."""
    zones = [
        zone if zone not in zone_parents or rng.random() < 0.6 else rng.randint(0, zone)
        for zone in range(len(zone_parents) - 1)
    ]
    if trapped:
        key = rng.randrange(len(zones))
        zones[key] = key + 1
    return zones


def _noise(shape: tuple[int, ...], rng: random.Random) -> NDArray[np.float64]:
    """From Python's generator, whose stream, unlike NumPy's, stays the same between versions."""
    return np.frombuffer(rng.randbytes(4 * math.prod(shape)), "<u4").reshape(shape).astype(np.float64) / 2**32
