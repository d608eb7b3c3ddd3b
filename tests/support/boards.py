"""Puzzles for tests: drawn as text, or random."""

from hypothesis import strategies as st

from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Goal, Puzzle


def board(text, values=(), max_steps=None, goal=Goal.EXIT):
    """Rows apart by spaces, as in `board("@.a A*^")`. The digits 0-9 are jewels A-J."""
    rows = text.split()
    tiles = bytes(JEWELS[int(tile)] if tile.isdigit() else ord(tile) for tile in "".join(rows))
    return Puzzle(len(rows), len(rows[0]), tiles, tuple(values), max_steps, goal)


@st.composite
def puzzles(draw, side=6, keys=3, jewels=3, goals=(Goal.EXIT, Goal.KEYS), walkers=1):
    """Any mix of tiles, repeats included, with one start, or up to `walkers` where the goal allows."""
    rows, columns = draw(st.integers(1, side)), draw(st.integers(1, side))
    keys, jewels = draw(st.integers(0, keys)), draw(st.integers(0, jewels))
    rng = draw(st.randoms(use_true_random=True))
    items = [EXIT, *KEYS[:keys], *DOORS[:keys], *JEWELS[:jewels]]
    walls = rng.choice([0, 0.15, 0.3])
    tiles = bytearray(WALL if rng.random() < walls else FLOOR for _ in range(rows * columns))
    for tile in [*rng.choices(items, k=rng.choice([0, 0, 2, len(tiles) // 3])), *items, START]:
        tiles[rng.randrange(len(tiles))] = tile
    values = tuple(rng.choice([0, 1, 1, 2, 5, 30, 10**15]) for _ in range(jewels))
    limit = rng.choice([None, rng.randint(0, 3 * (rows + columns))])
    goal = draw(st.sampled_from(goals))
    for _ in range(min(walkers, goal.most_walkers) - 1):
        tiles[rng.randrange(len(tiles))] = START
    return Puzzle(rows, columns, bytes(tiles), values, limit, goal)
