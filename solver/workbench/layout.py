"""Random boards whose doors cannot be walked round.

Every shape is a lattice of rooms joined by a random tree of doorways. Locking some doorways cuts the tree
into zones, and any further opening stays within a zone. A maze has rooms of one cell; an open field keeps
only the walls between zones.
"""

import math
import random
from collections.abc import Sequence
from enum import Enum
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model.puzzle import DOORS, FLOOR, KEYS, START, WALL, Cell, Grid, Puzzle, Tile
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
    prize: Tile
    """What lies in the last zone: the exit, or one more key."""
    scattered: Sequence[Tile]
    """Jewels and targets, which may lie in any zone."""
    breadth: float
    """From 0, where each key lies just before its door, to 1, where most can be fetched in any order."""
    walkers: int = 1
    loops: bool = True
    several_doors: bool = True
    """Whether one key may have several doors."""
    trapped: bool = False
    """Whether one key lies behind its own door."""
    sealed: bool = False
    """Whether walls stand in for the doors, with no keys."""


def most_locks(rows: int, columns: int) -> int:
    """Each zone takes a room, and the first takes two, for the start and a key."""
    return max((rows + 1) // 2 * ((columns + 1) // 2) - 2, 0)


def lay_out(plan: Plan, rng: random.Random) -> Puzzle:
    """A board on which the keys are lettered in an order that opens it."""
    tree = _Tree(*_count_bands(plan), plan.walkers, rng)
    zone_of_room, zone_parents = tree.cut(plan.locks, 1 + plan.breadth**2 * plan.locks, rng)
    grid, zones, appeal, rooms = _stretch(plan, _draw(plan, tree, zone_of_room, zone_parents, rng), rng)
    if plan.shape is Shape.FIELD and plan.walkers == 1:
        _scatter_rocks(grid, rng)
    noise = _noise(grid.shape, rng)

    def put(tile: Tile, where: Mask, preference: NDArray[np.float64]) -> Cell:
        free = where & (grid == FLOOR)
        cell = Cell(*divmod(int(np.where(free, preference, -1).argmax()), plan.columns))
        if not free[cell]:
            raise NoRoom
        grid[cell] = tile
        preference[rooms == rooms[cell]] *= 0.4  # or one large dead end would get them all
        return cell

    for home in [zones == 0] if plan.walkers == 1 else [rooms == root for root in tree.roots]:
        start = put(START, home, noise + (appeal > 0))
    hidden = appeal + noise
    if plan.sealed:
        grid[np.isin(grid, DOORS)] = WALL
    else:
        for letter, zone in enumerate(
            _key_zones(plan, zone_parents, np.bincount(zone_of_room).tolist(), rng)
        ):
            put(KEYS[letter], zones == zone, hidden)
    away = np.add.outer(abs(np.arange(plan.rows) - start.row), abs(np.arange(plan.columns) - start.column))
    put(plan.prize, zones == plan.locks, away * (1 + hidden))
    anywhere = _noise(grid.shape, rng) + appeal / 8
    for tile in plan.scattered:
        put(tile, zones != NO_ZONE, anywhere)
    return Puzzle(plan.rows, plan.columns, grid.tobytes())


class _Tree:
    """A random spanning tree. Rooms are numbered in reading order.

    Several walkers start in the four middle rooms, each in a wing of its own. Their roots hang from the first
    by doorways that are never opened.
    """

    def __init__(self, rows: int, columns: int, walkers: int, rng: random.Random) -> None:
        self.rows, self.columns = rows, columns
        count = rows * columns
        if walkers == 1:
            self.roots = [rng.randrange(count)]
        else:
            middle = (rows // 2 - 1) * columns + columns // 2 - 1
            self.roots = [middle, middle + 1, middle + columns, middle + columns + 1][:walkers]
        quarters = np.add.outer(2 * (np.arange(rows) >= rows // 2), np.arange(columns) >= columns // 2)
        self.wing = np.minimum(quarters, walkers - 1).ravel()
        parent, grown = [self.roots[0]] * count, []
        for root in self.roots:
            grown += self._grow(root, parent, rng)
        # Ranked depth first, a room and all that lies beyond it are one slice.
        size, rank, next_rank = [1] * count, [0] * count, [1] * count
        for room in grown[:0:-1]:
            size[parent[room]] += size[room]
        for room in grown[1:]:
            rank[room] = next_rank[parent[room]]
            next_rank[parent[room]] += size[room]
            next_rank[room] = rank[room] + 1
        self.parent, self.size, self._rank = np.array(parent), np.array(size), np.array(rank)

    def _grow(self, root: int, parent: list[int], rng: random.Random) -> list[int]:
        """The rooms of a wing as they join: mostly to the newest, for winding ways, and sometimes to any."""
        columns, count, chance = self.columns, self.rows * self.columns, rng.random
        free = (self.wing == self.wing[root]).tolist()
        free[root] = False
        grown, growing = [root], [root]
        while growing:
            if chance() < 0.1:
                other = int(chance() * len(growing))
                growing[other], growing[-1] = growing[-1], growing[other]
            room = growing[-1]
            ahead = []
            if room >= columns and free[room - columns]:
                ahead.append(room - columns)
            if room + columns < count and free[room + columns]:
                ahead.append(room + columns)
            if room % columns and free[room - 1]:
                ahead.append(room - 1)
            if (room + 1) % columns and free[room + 1]:
                ahead.append(room + 1)
            if ahead:
                chosen = ahead[int(chance() * len(ahead))]
                parent[chosen], free[chosen] = room, False
                grown.append(chosen)
                growing.append(chosen)
            else:
                growing.pop()
        return grown

    def cut(self, locks: int, first_share: float, rng: random.Random) -> tuple[Numbers, list[int]]:
        """Each room's zone, and each zone's parent. Zones are numbered in an order that can be walked.

        The first zone is left about `first_share` times as large as each other.
        """
        by_rank = self._rank.argsort()
        ends = np.arange(len(by_rank)) + self.size[by_rank]
        zones, entrances = np.zeros(len(by_rank), np.int64), [0]
        for zone in range(1, locks + 1):
            sizes = np.bincount(zones)
            sizes[0] -= len(self.roots)  # each start takes a room
            shares = np.append(first_share, np.ones(zone - 1))
            split = int(np.where(sizes > 1, sizes / shares, 0).argmax())
            inside = zones == split
            before = np.append(0, inside.cumsum())
            misfit = np.where(
                inside, abs(before[ends] - before[:-1] - sizes[split] * rng.uniform(0.3, 0.6)), np.inf
            )
            misfit[[entrances[split], *self._rank[self.roots]]] = np.inf
            entrance = int(misfit.argmin())
            if misfit[entrance] == np.inf:
                raise NoRoom
            beyond = slice(entrance, ends[entrance])
            zones[beyond][inside[beyond]] = zone
            entrances.append(entrance)
        zones = zones[self._rank]
        parents = zones[self.parent[by_rank[entrances]]].tolist()
        order, depths = [0], {0: 0}
        for _ in range(locks):
            # The shallowest first, so that the last has many doors before it, whose keys may lie anywhere.
            ready = [zone for zone in range(locks + 1) if zone not in depths and parents[zone] in depths]
            order.append(min(ready, key=lambda zone: depths[parents[zone]] + rng.random()))
            depths[order[-1]] = depths[parents[order[-1]]] + 1
        return np.argsort(order)[zones], [order.index(parents[zone]) for zone in order]


class _Sketch(NamedTuple):
    """One cell for each room, and one for each wall between."""

    grid: Grid
    zones: Numbers
    appeal: Numbers
    """For hiding an item: 2 in a dead end, 1 in another room, 0 in a doorway."""
    rooms: Numbers
    """Each room's number, and -1 between rooms."""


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
        if plan.walkers > 1:  # even numbers, so that the wings meet in the very middle
            down, across = down - down % 2, across - across % 2
        if down * across > plan.locks + plan.walkers:
            break
    if down * across <= plan.locks:
        raise NoRoom
    return down, across


def _draw(
    plan: Plan, tree: _Tree, zone_of_room: Numbers, zone_parents: list[int], rng: random.Random
) -> _Sketch:
    shape = (2 * tree.rows - 1, 2 * tree.columns - 1)
    sketch = _Sketch(
        np.full(shape, WALL, np.uint8), np.full(shape, NO_ZONE), np.zeros(shape, np.int64), np.full(shape, -1)
    )
    rooms = np.arange(tree.rows * tree.columns).reshape(tree.rows, tree.columns)
    sketch.grid[::2, ::2], sketch.zones[::2, ::2] = FLOOR, zone_of_room[rooms]
    sketch.appeal[::2, ::2], sketch.rooms[::2, ::2] = 1 + (tree.size[rooms] == 1), rooms
    for walls, one, other in (
        (np.s_[1::2, ::2], rooms[:-1], rooms[1:]),
        (np.s_[::2, 1::2], rooms[:, :-1], rooms[:, 1:]),
    ):
        one_wing = tree.wing[one] == tree.wing[other]
        joined = one_wing & ((tree.parent[one] == other) | (tree.parent[other] == one))
        near = np.minimum(zone_of_room[one], zone_of_room[other])
        far = np.maximum(zone_of_room[one], zone_of_room[other])
        luck = _noise(one.shape, rng)
        opened = one_wing & (near == far) & (joined | (luck < plan.loops * LOOPS[plan.shape]))
        locked = (near != far) & joined
        if plan.several_doors:
            bordering = one_wing & (near != far) & (np.array(zone_parents)[far] == near)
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
    return _Sketch(grid, sketch.zones[row, column], sketch.appeal[row, column], sketch.rooms[row, column])


def _band_sizes(plan: Plan, length: int, bands: int, rng: random.Random) -> Numbers:
    """Rooms and walls in turn. Spare cells widen the rooms, but in a maze they thicken a wall."""
    sizes, spare = np.ones(bands, np.int64), length - bands
    if plan.shape is Shape.MAZE and bands > 1:
        # Not the middle one, where it would part the starts of several walkers, but one on each side of it.
        middle = (bands + 1) // 4 * 2 - 1
        for side in islice(cycle([range(middle + 2, bands, 2), range(1, middle, 2)]), spare):
            sizes[rng.choice(side or [middle])] += 1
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


def _key_zones(plan: Plan, zone_parents: list[int], rooms: list[int], rng: random.Random) -> list[int]:
    """Where each key lies. Key k opens zone k + 1, so it lies in zone k or an earlier one.

    A zone that leads nowhere holds some later key, so that its own key is needed.
    """
    zones: dict[int, int] = {}
    for zone in reversed(range(plan.locks)):
        if zone not in zone_parents:
            later = [key for key in range(zone, plan.locks) if key not in zones]
            zones[later[-1] if rng.random() < plan.breadth else zone] = zone
    for key in range(plan.locks):
        if key not in zones:
            taken = [0, *zones.values()]
            appeal = [max(rooms[zone] - taken.count(zone), 0.01) ** 2 for zone in range(key + 1)]
            zones[key] = rng.choices(range(key + 1), appeal)[0] if rng.random() < plan.breadth else key
    if plan.trapped:
        key = rng.randrange(plan.locks)
        zones[key] = key + 1
    return [zones[key] for key in range(plan.locks)]


def _noise(shape: tuple[int, ...], rng: random.Random) -> NDArray[np.float64]:
    """From Python's generator, whose stream, unlike NumPy's, stays the same between versions."""
    return np.frombuffer(rng.randbytes(4 * math.prod(shape)), "<u4").reshape(shape).astype(np.float64) / 2**32
