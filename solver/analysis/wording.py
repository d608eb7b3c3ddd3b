"""Phrases that several explanations share."""

from collections.abc import Iterable

from solver.model.puzzle import Tile, letter_of


def letters(tiles: Iterable[Tile]) -> str:
    return ", ".join(map(letter_of, tiles))
