"""The one table of tile kinds. The rules, the searches, the palette, the legend and the tilesets read it.

An *item* is a key or jewel letter, and a set of items is a bit mask with the keys in its low 26 bits.
"""

from collections.abc import Callable
from typing import NamedTuple

from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, LETTERS, START, WALL, Tile, letter_of
from solver.support.language import tr

ITEMS = 2 * LETTERS
FIRST_KEY, FIRST_JEWEL = 1, 1 << LETTERS
ALL_KEYS = FIRST_JEWEL - 1
NEVER_HELD = 1 << ITEMS


class Kind(NamedTuple):
    tiles: range
    """One tile, or one for each letter."""
    title: Callable[[], str]
    needs: int = 0
    """The item that a walker must hold to enter the first of `tiles`. Each later letter needs the next."""
    gives: int = 0
    """The item that lies on the first of `tiles`, likewise."""

    @property
    def lettered(self) -> bool:
        return len(self.tiles) > 1


def _only(tile: Tile) -> range:
    return range(tile, tile + 1)


KINDS = (
    Kind(_only(FLOOR), lambda: tr("Floor")),
    Kind(_only(WALL), lambda: tr("Wall"), needs=NEVER_HELD),
    Kind(_only(START), lambda: tr("Start")),
    Kind(_only(EXIT), lambda: tr("Exit")),
    Kind(KEYS, lambda: tr("Key"), gives=FIRST_KEY),
    Kind(DOORS, lambda: tr("Door"), needs=FIRST_KEY),
    Kind(JEWELS, lambda: tr("Jewel"), gives=FIRST_JEWEL),
)

_KIND_OF = {tile: kind for kind in KINDS for tile in kind.tiles}


def _by_tile(first_item: Callable[[Kind], int]) -> tuple[int, ...]:
    items = {tile: first_item(kind) << kind.tiles.index(tile) for tile, kind in _KIND_OF.items()}
    return tuple(items.get(tile, 0) for tile in range(256))


NEEDS = _by_tile(lambda kind: kind.needs)
"""By tile, the items that a walker must hold to enter."""
GIVES = _by_tile(lambda kind: kind.gives)
"""By tile, the items that a walker takes there."""


def kind_of(tile: Tile) -> Kind:
    return _KIND_OF[tile]


def tile_name(tile: Tile) -> str:
    """Such as "Wall" or "Key a"."""
    kind = kind_of(tile)
    return f"{kind.title()} {letter_of(tile)}" if kind.lettered else kind.title()
