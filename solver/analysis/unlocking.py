"""Which key opens the way to which, with the limit lifted. Floods tell it all, so it needs no search."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from solver.analysis.effort import Effort
from solver.analysis.reach import found_past, tiles_reached
from solver.model.puzzle import EXIT, KEYS, Puzzle, Tile, door_of
from solver.model.variants import replaced


class Node(NamedTuple):
    """A key that can be had, or the exit."""

    tile: Tile
    depth: int
    """0 if it lies in the open, 1 if the keys of depth 0 lead to it, and so on."""
    needs: tuple[Tile, ...]
    """The keys without which it cannot be reached, less those that another of them needs."""
    choice: tuple[Tile, ...] | None = None
    """Where `needs` is not enough: the shallower keys of which any one more will do, if there are such."""


class KeyGraph(NamedTuple):
    nodes: tuple[Node, ...]
    """The shallowest first."""


def key_graph(puzzle: Puzzle, effort: Effort) -> KeyGraph | None:
    """None if no door stands before a key or the exit."""
    openers = [key for key in puzzle.present(KEYS) if door_of(key) in puzzle.tiles]
    if not openers:
        return None

    @cache
    def found_holding(keys: frozenset[Tile]) -> set[Tile]:
        effort.spend_on_flood(puzzle)
        return found_past(puzzle, map(door_of, keys))

    wanted = {*KEYS, EXIT} if puzzle.goal.ends_on == EXIT else set(KEYS)
    depths: dict[Tile, int] = {}
    while new := (found_holding(frozenset(depths.keys() - {EXIT})) & wanted) - depths.keys():
        depths |= dict.fromkeys(sorted(new), max(depths.values(), default=-1) + 1)
    if not any(depths.values()):
        return None

    needs: dict[Tile, frozenset[Tile]] = dict.fromkeys(depths, frozenset())
    for key in openers:
        effort.spend_on_flood(puzzle)
        for lost in depths.keys() - tiles_reached(replaced(puzzle, [key])) - {key}:
            needs[lost] |= {key}

    def enough(tile: Tile, more: Iterable[Tile] = ()) -> bool:
        return tile in found_holding(needs[tile].union(more))

    def node(tile: Tile) -> Node:
        direct = tuple(sorted(needs[tile].difference(*(needs[key] for key in needs[tile]))))
        if enough(tile):
            return Node(tile, depths[tile], direct)
        others = (key for key in openers if depths.get(key, depths[tile]) < depths[tile])
        choice = [key for key in others if effort.lasts and enough(tile, needs[key] | {key})]
        return Node(tile, depths[tile], direct, tuple(key for key in choice if needs[key].isdisjoint(choice)))

    return KeyGraph(tuple(map(node, depths)))
