"""Seeded boards past the judges' sizes. Each shape is a function from a `random.Random` to a puzzle."""

from functools import partial

from solver import formats
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Goal, Puzzle
from solver.search import reachable
from tests.benchmarks import workload


def family(name, size, items, rng):
    return formats.read(workload.workload(name, 1, rng.getrandbits(32), size, items)).puzzles[0]


def unlimited(name, size, items, rng):
    return family(name, size, items, rng)._replace(max_steps=None)


def scatter(puzzle, tiles, rng):
    board = bytearray(puzzle.tiles)
    floor = [cell for cell, tile in enumerate(board) if tile == FLOOR]
    for cell, tile in zip(rng.sample(floor, len(tiles)), tiles, strict=True):
        board[cell] = tile
    return puzzle._replace(tiles=bytes(board))


def add_jewels(puzzle, count, rng, copies=1, values=range(1, 1001)):
    """With a limit that is anything from tight to absent."""
    side = max(puzzle.rows, puzzle.columns)
    limit = rng.choice([None, rng.randint(side, 4 * side), rng.randint(4 * side, 12 * side)])
    puzzle = scatter(puzzle, [*JEWELS[:count]] * copies, rng)
    return puzzle._replace(values=tuple(rng.choices(values, k=count)), max_steps=limit)


def mixed(name, size, items, rng):
    """An escape family with as many jewels as keys."""
    return add_jewels(family(name, size, items, rng), items, rng)


def field(rows, columns, walls, rng, tiles=(START, EXIT)):
    board = bytes(WALL if rng.random() < walls else FLOOR for _ in range(rows * columns))
    return scatter(Puzzle(rows, columns, board), tiles, rng)


def maze(side, loops, rng):
    """With nothing in it."""
    return Puzzle(side, side, "".join(map("".join, workload.maze(rng, side, loops))).encode())


def rooms(side, room, keys, rng):
    """A grid of rooms with a gap in every wall, most with a door in it. The exit can be reached."""
    while True:
        board = bytearray([FLOOR]) * (side * side)
        for across, along in ((side, 1), (1, side)):
            for wall in range(room, side, room + 1):
                for place in range(side):
                    board[wall * across + place * along] = WALL
                for corner in range(0, side - room + 1, room + 1):
                    gap = wall * across + (corner + rng.randrange(room)) * along
                    board[gap] = rng.choice(DOORS[:keys]) if rng.random() < 0.6 else FLOOR
        puzzle = scatter(Puzzle(side, side, bytes(board)), [START, EXIT, *KEYS[:keys]], rng)
        if reachable(puzzle)[puzzle.grid == EXIT].all():
            return puzzle


def spiral(side, rng, items=10):
    """One corridor from the start in a corner to the exit in the middle, with jewels along it."""
    board = bytearray([WALL]) * (side * side)
    cell, hops = 0, (1, side, -1, -side)
    for turn, length in enumerate([side - 1, *sorted(2 * [*range(side - 1, 0, -2)], reverse=True)]):
        for _ in range(length):
            board[cell] = FLOOR
            cell += hops[turn % 4]
    board[0], board[cell - hops[turn % 4]], board[cell] = START, DOORS[0], EXIT
    puzzle = scatter(Puzzle(side, side, bytes(board)), KEYS[:items], rng)
    return add_jewels(puzzle, items, rng)._replace(max_steps=None)


def quadrants(loops, rng):
    """81 x 81: four mazes that meet in the middle, 26 keys to collect, and doors that impose an order."""
    side, middle = 81, 40 * 81 + 40
    board = bytearray([WALL]) * (side * side)
    for corner in (side + 1, side + 41, 41 * side + 1, 41 * side + 41):
        for row, tiles in enumerate(workload.maze(rng, 39, 0)):
            board[corner + row * side : corner + row * side + 39] = "".join(tiles).encode()
    for row in (-side, 0, side):
        board[middle + row - 1 : middle + row + 2] = b"..."
    paths, queue = {middle: ()}, [middle]
    for cell in queue:
        for onto in (cell - 1, cell + 1, cell - side, cell + side):
            if board[onto] == FLOOR and onto not in paths:
                paths[onto] = (*paths[cell], onto)
                queue.append(onto)
    keys = rng.sample(queue[9:], len(KEYS))
    free = set(queue[9:]) - set(keys)
    for letter, cell in enumerate(keys):
        # A door never stands before its own key or an earlier one, so the keys can be taken in letter order.
        free -= set(paths[cell])
        ahead = free & {place for later in keys[letter:] for place in paths[later]}
        door = rng.choice(sorted(ahead or free))
        free.remove(door)
        board[cell], board[door] = KEYS[letter], DOORS[letter]
    board[middle] = START
    thin = [
        cell
        for cell in range(side, len(board) - side)
        if board[cell] == WALL
        and any(WALL not in (board[cell - hop], board[cell + hop]) for hop in (1, side))
    ]
    for cell in rng.sample(thin, loops):
        board[cell] = FLOOR
    return Puzzle(side, side, bytes(board), goal=Goal.KEYS)


def sealed(rng):
    """Two exits, each behind six doors of its own, among 26 keys of which most do not matter."""
    board = bytearray(field(50, 50, 0.1, rng, tiles=[]).tiles)
    for corridor in (0, 100):
        board[corridor : corridor + 8] = [EXIT, *rng.sample(DOORS, 6), FLOOR]
        board[corridor + 50 : corridor + 57] = [WALL] * 7
    return scatter(Puzzle(50, 50, bytes(board)), [START, *KEYS], rng)


def repeated_vault(rng):
    return scatter(unlimited("escape-vault", 50, 20, rng), [*KEYS[:20]] * 2, rng)


def hopeless(rng):
    """Too hard for any search here: 26 keys to collect, each in 40 places."""
    return _keys_in(_ROOM, [*KEYS] * 40, Goal.KEYS, rng)


def _jewels_in(ground, count, rng, **options):
    return add_jewels(ground(rng), count, rng, **options)


def _keys_in(ground, tiles, goal, rng):
    return scatter(ground(rng), tiles, rng)._replace(goal=goal)


_ROOM = partial(field, 50, 50, 0)
_FIELD = partial(field, 50, 50, 0.2)

OTHERS = {
    "open room, 26 jewels": partial(_jewels_in, _ROOM, 26),
    "26 jewels of equal value": partial(_jewels_in, _FIELD, 26, values=[5]),
    "26 jewels worth 0, 1 or 2": partial(_jewels_in, _FIELD, 26, values=[0, 1, 2]),
    "20 jewels, 40 exits": partial(_jewels_in, partial(field, 50, 50, 0.2, tiles=[START, *[EXIT] * 40]), 20),
    "20 jewels, each in 3 places": partial(_jewels_in, _FIELD, 20, copies=3),
    "5 jewels, each in 200 places": partial(_jewels_in, _FIELD, 5, copies=200),
    "8 x 1000, 20 jewels": partial(_jewels_in, partial(field, 8, 1000, 0.1), 20),
    "collect 26 keys among 78 doors": partial(_keys_in, _FIELD, [*KEYS, *[*DOORS] * 3], Goal.KEYS),
    "collect 14 keys, each in 3 places": partial(_keys_in, _FIELD, [*KEYS[:14], *DOORS[:14]] * 3, Goal.KEYS),
    "26 keys, two exits behind 6 doors each": sealed,
    "vault of 20 keys, each in 3 places": repeated_vault,
    "100 rooms, 20 keys": partial(rooms, 50, 4, 20),
    "49 rooms, 26 keys": partial(rooms, 50, 6, 26),
    "49 rooms, 10 keys and 10 jewels": partial(_jewels_in, partial(rooms, 50, 6, 10), 10),
    "100 rooms, 1000 x 1000, 10 keys": partial(rooms, 1000, 99, 10),
    "26 keys among 800 doors": partial(_keys_in, _ROOM, [*KEYS, *[*DOORS] * 31], Goal.EXIT),
    "spiral, 999 x 999, 10 keys and 10 jewels": partial(spiral, 999),
}
