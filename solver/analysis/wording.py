"""Phrases that several explanations share."""

from collections.abc import Iterable

from solver.formats import Format
from solver.model.puzzle import Tile, letter_of
from solver.support.language import tr


def letters(tiles: Iterable[Tile]) -> str:
    return ", ".join(map(letter_of, tiles))


def limit_name(format: Format) -> str | None:
    """The judge's own letter for the limit."""
    return None if format.name == "keymaze" else format.limit_name


def limit_text(format: Format, max_steps: int) -> str:
    name = limit_name(format)
    if name:
        return f"{name} = {format.limit_number(max_steps)}"
    return tr("a limit of {number}", number=max_steps)
