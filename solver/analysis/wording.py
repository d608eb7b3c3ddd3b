"""Phrases that several explanations share."""

from collections.abc import Collection, Iterable

from solver.model.puzzle import EXIT, Tile, letter_of
from solver.support.language import tr


def letters(tiles: Iterable[Tile]) -> str:
    return ", ".join(map(letter_of, tiles))


def names(tiles: Collection[Tile], targets: bool = False) -> str:
    """Of keys and the exit, as in "key a", "targets a, b" or "keys a, b and the exit"."""
    keys = [tile for tile in tiles if tile != EXIT]
    if not keys:
        return tr("the exit")
    if targets:
        text = tr("targets {keys}", keys=letters(keys)) if keys[1:] else tr("target {key}", key=letters(keys))
    else:
        text = tr("keys {keys}", keys=letters(keys)) if keys[1:] else tr("key {key}", key=letters(keys))
    return tr("{keys} and the exit", keys=text) if EXIT in tiles else text
