"""A student's answer to any of the judges. The facts of one take the place of the comment below."""
# ruff: noqa: F821

import sys
from collections import deque
from functools import cache

# THE JUDGE
BIT = {letter: 1 << index for index, letter in enumerate(LETTERS)}
FAR = 10**9


def fewest_steps(grid, t):
    rows, columns = len(grid), len(grid[0])
    wanted = sum(BIT.get(tile, 0) for tile in set("".join(grid))) if GOAL == "keys" else -1
    queue = deque([(*divmod("".join(grid).index(START), len(grid[0])), 0, 0)])
    seen = set()
    while queue:
        r, c, keys, steps = queue.popleft()
        if steps >= t:
            break
        if grid[r][c] == EXIT or keys == wanted:
            return steps
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if not (0 <= y < rows and 0 <= x < columns) or grid[y][x] == WALL:
                continue
            tile = grid[y][x]
            door = BIT.get(tile.lower(), 0) if tile.isupper() else 0
            if door & ~keys:
                continue
            held = keys | BIT.get(tile, 0)
            state = (y, x, held)
            if state not in seen:
                seen.add(state)
                queue.append((y, x, held, steps + 1))
    return -1


def places(grid, tiles):
    return [(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile in tiles]


def flood(grid, origin):
    """For each cell, its distance and the keys that must be held on coming to it."""
    found, queue = {origin: (0, 0)}, [origin]
    for r, c in queue:
        distance, needs = found[r, c]
        for near in (r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c):
            if 0 <= near[0] < len(grid) and 0 <= near[1] < len(grid[0]) and near not in found:
                tile = grid[near[0]][near[1]]
                if tile != WALL:
                    found[near] = distance + 1, needs | BIT.get(grid[r][c].lower(), 0)
                    queue.append(near)
    return found


def open_vault(grid):
    starts, keys = places(grid, START), places(grid, LETTERS)
    ways = {}
    for origin in starts + keys:
        found = flood(grid, origin)
        ways[origin] = [(key, BIT[grid[key[0]][key[1]]], *found[key]) for key in keys if key in found]

    @cache
    def rest(walkers, held):
        choices = [
            distance + rest((*walkers[:index], key, *walkers[index + 1 :]), held | bit)
            for index, walker in enumerate(walkers)
            for key, bit, distance, needs in ways[walker]
            if not held & bit and not needs & ~held
        ]
        return min(choices, default=0 if held.bit_count() == len(keys) else FAR)

    return rest(tuple(starts), 0)


def best_order(grid, limit, values):
    items = sorted(places(grid, LETTERS), key=lambda place: grid[place[0]][place[1]])
    stops = items + places(grid, START) + places(grid, EXIT)
    table = [
        [found.get(stop, (FAR,))[0] for stop in stops] for found in (flood(grid, stop) for stop in stops)
    ]
    count, best = len(items), -1
    shortest = [{} for _ in range(1 << count)]
    shortest[0][count] = 0
    for taken, ends in enumerate(shortest):
        for last, walked in ends.items():
            total = walked + (0 if GOAL == "keys" else table[last][-1])
            if total > limit:
                continue
            if SCORED:
                best = max(
                    best, sum(value for index, value in enumerate(values[:count]) if taken >> index & 1)
                )
            elif taken == len(shortest) - 1 and not 0 <= best <= total:
                best = total
            for item in range(count):
                after, length = shortest[taken | 1 << item], walked + table[last][item]
                if after is not ends and length < after.get(item, FAR):
                    after[item] = length
    return best


text = sys.stdin.read()
words = deque(text.translate(str.maketrans('[]",', "    ")).split())
if COUNTED:
    words.popleft()
case = 0
while words:
    case += 1
    header = {field: int(words.popleft()) for field in HEADER}
    height, limit = header.get("r", len(words)), header.get("t", FAR - 1)
    if not height:
        break
    values = [int(words.popleft()) for _ in range(header.get("M", 0))] or [1] * 18
    grid = [words.popleft() for _ in range(height)]
    if SEARCH == "cells":
        answer = fewest_steps(grid, limit)
    else:
        answer = open_vault(grid) if SEARCH == "vault" else best_order(grid, limit, values)
    if COUNTED:
        print("\n" * (case > 1) + f"Case {case}:")
    answer = IMPOSSIBLE if answer < 0 else SOLVED % answer
    print(answer)
