"""A student's answer to HDU 1044."""

import sys
from collections import deque


def best_score(grid, limit, values):
    queue = deque([(*divmod("".join(grid).index("@"), len(grid[0])), 0, 0)])
    seen, best = set(), -1
    while queue:
        r, c, held, steps = queue.popleft()
        if grid[r][c] == "<":
            best = max(best, sum(value for index, value in enumerate(values) if held >> index & 1))
        if steps == limit:
            continue
        for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != "*":
                tile = grid[y][x]
                state = (y, x, held | 1 << ord(tile) - 65 if "A" <= tile <= "J" else held)
                if state not in seen:
                    seen.add(state)
                    queue.append((*state, steps + 1))
    return best


words = iter(sys.stdin.read().split())
for case in range(1, int(next(words)) + 1):
    width, height, limit, count = (int(next(words)) for _ in range(4))
    values = [int(next(words)) for _ in range(count)]
    score = best_score([next(words) for _ in range(height)], limit, values)
    if case > 1:
        print()
    print(f"Case {case}:")
    print("Impossible" if score < 0 else f"The best score is {score}.")
