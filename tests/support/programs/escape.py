"""A student's answer to the five judges with keys. The judge's name is the argument."""

import sys
from collections import deque

JUDGE = sys.argv[1]
WALL, START, EXIT = {"hdu1429": "*@^", "hdu1885": "#*X", "boj1194": "#01"}.get(JUDGE, "#@ ")
LETTERS = "byrg" if JUDGE == "hdu1885" else "abcdefghijklmnopqrstuvwxyz"
BIT = {letter: 1 << index for index, letter in enumerate(LETTERS)}


def fewest_steps(grid, t):
    rows, columns = len(grid), len(grid[0])
    wanted = sum(BIT.get(tile, 0) for tile in set("".join(grid))) if EXIT == " " else -1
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


text = sys.stdin.read()
if EXIT == " ":
    print(fewest_steps(text.translate(str.maketrans('[]",', "    ")).split(), 1e9))
else:
    words = iter(text.split())
    for first in words:
        height, _ = int(first), next(words)
        if not height:
            break
        limit = int(next(words)) if JUDGE == "hdu1429" else 1e9
        answer = fewest_steps([next(words) for _ in range(height)], limit)
        if JUDGE == "hdu1885":
            answer = "The poor student is trapped!" if answer < 0 else f"Escape possible in {answer} steps."
        print(answer)
