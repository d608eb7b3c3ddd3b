"""What a judge itself allows, and whether a puzzle keeps to it. Readers go past all of this."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.model.puzzle import (
    DOORS,
    EXIT,
    JEWELS,
    KEYS,
    LETTERS,
    MAX_NUMBER,
    MAX_SIDE,
    WALL,
    Puzzle,
    Tile,
    letter_of,
)
from solver.support.language import tr

NONE, ONE = range(1), range(1, 2)
ANY, SOME = range(MAX_SIDE**2 + 1), range(1, MAX_SIDE**2 + 1)


class Excess(NamedTuple):
    """One way in which a puzzle passes its judge's bounds."""

    text: str
    cell: int | None = None
    """The index of the tile at fault, if it is one tile."""
    in_values: bool = False


class Bounds(NamedTuple):
    sides: range = range(1, MAX_SIDE + 1)
    """Rows, and columns."""
    cases: int | None = 1
    """The most in one file."""
    exits: range = NONE
    letters: str = ""
    """Those that keys may have, and in capitals their doors."""
    keys: range = range(LETTERS + 1)
    """How many key letters, or targets, stand on a board."""
    keys_once: bool = False
    paired: bool = False
    """The board has the first few `letters`, at least one, each with one key and one door."""
    limits: range | None = None
    """For the number as the file has it; see `Format.limit_number`."""
    jewels: range = NONE
    """How many a case has."""
    jewels_once: bool = False
    """Every jewel that has a value stands on the board exactly once."""
    values: range = range(MAX_NUMBER + 1)
    total: int | None = None
    """The most that a case's values may add up to."""
    walled_in: bool = False
    solvable: bool = False
    """The judge gives only puzzles that can be solved. That takes a search, so `excesses` cannot tell."""
    mazelike: bool = False
    """A habit that programs count on, and no stated bound: a wall all round, corridors one cell wide,
    at least one key, no letter twice, and a key for every door."""
    seconds: float | None = None
    """For one run of a C++ program. None where the judge sets no limit."""
    megabytes: int | None = None
    usual: tuple[int, int, int] | None = None
    """The rows, columns and keys of the judge's own inputs, where it states no bounds."""
    untested_limit: int | None = None
    """The judge has accepted a program that is wrong for limits from this number up."""
    untested_exit_crossing: bool = False
    """The judge has accepted a program that never walks on past the exit."""


def board_excesses(puzzle: Puzzle, bounds: Bounds) -> Iterator[Excess]:
    if puzzle.rows not in bounds.sides or puzzle.columns not in bounds.sides:
        yield Excess(
            tr(
                "the board is {rows} x {columns}, and the judge allows {span} each way",
                rows=puzzle.rows,
                columns=puzzle.columns,
                span=_span(bounds.sides),
            )
        )
    if (exits := puzzle.tiles.count(EXIT)) not in bounds.exits:
        if bounds.exits == SOME:
            yield Excess(tr("the board has no exit, and the judge always gives one"))
        else:
            text = tr("the board has {count} exits, and the judge wants exactly one", count=exits)
            yield Excess(text, second_place(puzzle, EXIT))
    if bounds.walled_in:
        gaps = puzzle.grid != WALL
        gaps[1:-1, 1:-1] = False
        if bounds.exits != NONE:  # an exit is a door in the outer wall
            gaps &= puzzle.grid != EXIT
        if gaps.any():
            yield Excess(tr("the judge has a wall all round the board"), int(gaps.argmax()))


def key_excesses(puzzle: Puzzle, bounds: Bounds, targets: bool) -> Iterator[Excess]:
    keys = puzzle.present(KEYS)
    if targets and len(keys) not in bounds.keys:
        yield out_of_range(tr("the number of targets"), len(keys), bounds.keys)
    if bounds.keys_once:
        for key in keys:
            if (second := second_place(puzzle, key)) is not None:
                yield Excess(tr("this target is repeated, and the judge wants it once"), second)
    if targets:
        return
    letters, present = bounds.letters, keys + puzzle.present(DOORS)
    for tile in present:
        if letter_of(tile).lower() not in letters:
            text = tr(
                "{letter} is not among the judge's letters, {letters}",
                letter=letter_of(tile),
                letters=letters,
            )
            yield Excess(text, puzzle.tiles.find(tile))
    if bounds.paired:
        used = [letters.find(letter_of(tile).lower()) for tile in present]
        for letter in letters[: max([0, *used]) + 1]:
            for tile in (letter + letter.upper()).encode():
                yield from _exactly_once(puzzle, tile)


def value_excesses(puzzle: Puzzle, bounds: Bounds) -> Iterator[Excess]:
    """For a format that lists its jewels' values."""
    if len(puzzle.values) not in bounds.jewels:
        yield out_of_range("M", len(puzzle.values), bounds.jewels)
    for tile, value in zip(JEWELS, puzzle.values, strict=False):
        if value not in bounds.values:
            name = tr("the value of {letter}", letter=letter_of(tile))
            yield out_of_range(name, value, bounds.values)._replace(in_values=True)
        if bounds.jewels_once:
            yield from _exactly_once(puzzle, tile)
    if bounds.total is not None and (total := sum(puzzle.values)) > bounds.total:
        text = tr("the values add up to {total}, and the judge allows {most}", total=total, most=bounds.total)
        yield Excess(text, in_values=True)


def out_of_range(name: str, number: int, allowed: range) -> Excess:
    return Excess(
        tr("{name} is {number}, and the judge allows {span}", name=name, number=number, span=_span(allowed))
    )


def second_place(puzzle: Puzzle, tile: Tile) -> int | None:
    """The index at which the tile stands for the second time."""
    index = puzzle.tiles.find(tile, puzzle.tiles.find(tile) + 1)
    return index if index > 0 else None


def _exactly_once(puzzle: Puzzle, tile: Tile) -> Iterator[Excess]:
    if tile not in puzzle.tiles:
        yield Excess(tr("{letter} is missing, and the judge wants it once", letter=letter_of(tile)))
    elif (second := second_place(puzzle, tile)) is not None:
        yield Excess(tr("{letter} is repeated, and the judge wants it once", letter=letter_of(tile)), second)


def _span(numbers: range) -> str:
    if len(numbers) == 1:
        return str(numbers[0])
    return tr("{least} to {most}", least=numbers[0], most=numbers[-1])
