"""Moves as people paste them: read forgivingly, and followed up to the first illegal one."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from solver.model import rules
from solver.model.puzzle import Cell, Puzzle
from solver.model.route import Route
from solver.support.language import tr
from solver.walking.play import obstacle_cell

MAX_CHARACTERS = 30_000_000

_PIECE = 50_000
_WORDS = {"up": "u", "down": "d", "left": "l", "right": "r"}
_JOINING_ARROWS = ("-->", "->", "=>")
_SPACING = str.maketrans("", "", " \t\r\n\xa0\u3000\ufeff,，、:：;；.。\"'`“”[]()")
_SPELLINGS = str.maketrans("udlr↑↓←→^v<>上下左右１２３４", "UDLR" * 4 + "1234")


class Fault(NamedTuple):
    text: str
    cell: Cell


class Followed(NamedTuple):
    route: Route
    """The moves before the first illegal one."""
    fault: Fault | None


def read_moves(text: str) -> str:
    """Whatever is neither a move nor spacing stays, to be pointed at when its turn comes."""
    text = text.lower()
    for word, move in _WORDS.items():
        text = text.replace(word, move)
    for arrow in _JOINING_ARROWS:
        text = text.replace(arrow, "")
    text = _translated(text, _SPACING)
    if len(text) % 2 and text[1::2] == "→" * (len(text) // 2) and text[::2].isalpha():
        text = text[::2]  # an arrow between every two letters joins them, and is no move
    return _translated(text, _SPELLINGS)


def _translated(text: str, table: Mapping[int, int | None]) -> str:
    """A piece at a time, so that the window's thread gets its turns."""
    return "".join(text[at : at + _PIECE].translate(table) for at in range(0, len(text), _PIECE))


def follow(puzzle: Puzzle, moves: str) -> Followed:
    position = rules.first_position(puzzle)
    for index, cell in _telling_moves(puzzle, moves):
        position = position._replace(cell=cell)
        try:
            position = rules.step(puzzle, position, moves[index])
        except rules.IllegalMove as reason:
            text = tr(
                "Move {number} ({move}), from row {row}, column {column}, is illegal: {reason}.",
                number=rules.count_moves(moves[:index]) + 1,
                move=moves[index],
                row=cell.row + 1,
                column=cell.column + 1,
                reason=reason,
            )
            fault = Fault(text, obstacle_cell(puzzle, position, moves[index]))
            return Followed(Route(puzzle, moves[:index]), fault)
    return Followed(Route(puzzle, moves), None)


def _telling_moves(puzzle: Puzzle, moves: str) -> list[tuple[int, Cell]]:
    """The few moves that the rules need to see, each with the cell that it leaves.

    Keys are never lost, so a tile that could be entered once can be entered again. That leaves the first
    move onto each kind of tile, and the first that is no move or leaves the board.
    """
    codes = np.frombuffer(moves.encode("ascii", "replace"), np.uint8)
    starts = puzzle.starts
    picks = np.isin(codes, [ord(digit) for digit in list(rules.WALKERS)[: len(starts)] if len(starts) > 1])
    hops = np.zeros((256, 2), np.int8)
    for move, hop in rules.MOVES.items():
        hops[ord(move)] = hop
    down, right = hops[codes].T
    walkers = np.append(np.uint8(0), codes[picks] - ord("1"))[np.cumsum(picks, dtype=np.int32)]
    rows, columns = np.empty((2, len(codes)), np.int32)
    for walker, start in enumerate(starts):
        own = walkers == walker
        rows[own] = start.row + np.cumsum(down[own], dtype=np.int32)
        columns[own] = start.column + np.cumsum(right[own], dtype=np.int32)
    outside = (rows < 0) | (rows >= puzzle.rows) | (columns < 0) | (columns >= puzzle.columns)
    astray = np.flatnonzero(outside | ((down == right) & ~picks))[:1].tolist()
    end = astray[0] if astray else None
    _, firsts = np.unique(puzzle.grid[rows[:end], columns[:end]], return_index=True)
    return [
        (index, Cell(int(rows[index] - down[index]), int(columns[index] - right[index])))
        for index in sorted(firsts.tolist() + astray)
    ]
