"""Breadth-first search over (cell, items held)."""

import numpy as np
from numba import njit

from solver.outcome import Impossible, Outcome, Solved, Unfinished
from solver.puzzle import EXIT, START, WALL, Goal, Puzzle
from solver.watch import CANCELLED, STATES, Watch

MOST_STATES = 20_000_000


def search(puzzle: Puzzle, watch: Watch) -> Outcome:
    limit = 1 << 60 if puzzle.max_steps is None else puzzle.max_steps
    values = np.array(puzzle.values, np.int64)
    score, moves = _search(puzzle.grid, values, limit, puzzle.goal is Goal.KEYS, watch.flags)
    watch.check()
    if score < 0:
        return Impossible("cells") if score == -1 else Unfinished("cells")
    return Solved(moves.tobytes().decode(), score, "cells")


@njit(cache=True, nogil=True)
def _search(grid, values, limit, wants_keys, flags):
    rows, columns = grid.shape
    start = keys = most = 0
    for cell, tile in enumerate(grid.ravel()):
        if tile == START:
            start = cell
        elif 97 <= tile < 123:
            keys |= 1 << (tile - 97)
    for value in values:
        most += value
    queue = [(start, 0, 0, 0, 0)]
    seen = {(start, 0)}
    best, end, head = -1, 0, 0
    while head < len(queue) and best < most and limit >= 0 and not flags[CANCELLED]:
        if len(queue) > MOST_STATES:
            return -2, np.empty(0, np.uint8)
        flags[STATES] = head
        cell, held, steps, score, _ = queue[head]
        row, column = divmod(cell, columns)
        if score > best and (held & keys == keys if wants_keys else grid[row, column] == EXIT):
            best, end = score, head
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if steps < limit and 0 <= r < rows and 0 <= c < columns:
                tile, after, gain = np.int64(grid[r, c]), held, 0
                if tile == WALL or (65 <= tile < 91 and not held >> (tile - 65) & 1):
                    continue
                if 97 <= tile < 123:
                    after |= 1 << (tile - 97)
                if tile >= 128:
                    after |= 1 << (tile - 102)
                    gain = values[tile - 128] if after != held else 0
                if (r * columns + c, after) not in seen:
                    seen.add((r * columns + c, after))
                    queue.append((r * columns + c, after, steps + 1, score + gain, head))
        head += 1
    moves = np.empty(queue[end][2], np.uint8)
    for index in range(len(moves) - 1, -1, -1):
        hop = queue[end][0] - queue[queue[end][4]][0]
        moves[index] = 68 if hop == columns else 85 if hop == -columns else 82 if hop == 1 else 76
        end = queue[end][4]
    return best, moves
