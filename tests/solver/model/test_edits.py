import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.model import edits, shapes
from solver.model.puzzle import FLOOR, JEWELS, WALL, Cell, Goal, Puzzle
from solver.model.shapes import Box
from tests.support.boards import board, puzzles

cells = st.builds(Cell, st.integers(0, 29), st.integers(0, 29))


@given(st.integers(1, 120), st.integers(1, 120), st.sampled_from([0, 0.2, 0.4, 0.6]), st.integers(0, 999))
def test_flood_agrees_with_a_plain_walk(rows, columns, walls, seed):
    rng = np.random.default_rng(seed)
    grid = np.where(rng.random((rows, columns)) < walls, WALL, FLOOR).astype(np.uint8)
    puzzle, start = (
        Puzzle(rows, columns, grid.tobytes()),
        Cell(int(rng.integers(rows)), int(rng.integers(columns))),
    )
    seen, waiting = {start}, [start]
    while waiting:
        row, column = waiting.pop()
        for cell in map(
            Cell._make, [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        ):
            if cell not in seen and puzzle.holds(cell) and puzzle.tile_at(cell) == puzzle.tile_at(start):
                seen.add(cell)
                waiting.append(cell)
    assert set(map(tuple, np.argwhere(shapes.flood(puzzle, start)).tolist())) == seen


@given(cells, cells)
def test_a_line_can_be_walked_from_end_to_end(start, end):
    empty = edits.blank(30, 30)
    mask = shapes.line(empty, start, end)
    assert shapes.flood(edits.paint(empty, WALL, mask), start)[end] and mask[start]
    assert mask.sum() == abs(start.row - end.row) + abs(start.column - end.column) + 1


@given(puzzles(), st.lists(st.integers(0, 3), min_size=4, max_size=4))
def test_growing_and_cropping_back_changes_nothing(puzzle, margins):
    grown = edits.reframe(puzzle, Box.around(puzzle).grown(*margins))
    assert edits.reframe(grown, Box.around(puzzle, Cell(*margins[:2]))) == puzzle


def test_spare_values_of_an_hdu1044_case_outlast_an_edit():
    puzzle = board("@0.", values=[1, 2, 3])
    assert edits.place(puzzle, FLOOR, Cell(0, 1)).values == (0, 2, 3)
    assert edits.place(board("@1.", values=[7, 8]), FLOOR, Cell(0, 1)).values == (7,)
    assert edits.place(puzzle, JEWELS[1], Cell(0, 2)).values == (1, 2, 3)
    assert edits.relettered(board("1", values=[0, 9]), puzzle).present(JEWELS) == [JEWELS[3]]


@given(puzzles(), st.sampled_from([FLOOR, WALL, *JEWELS[:5]]), cells, cells)
def test_painting_neither_makes_nor_drops_a_value_without_a_jewel(puzzle, tile, one, other):
    painted = edits.paint(puzzle, tile, shapes.filled(puzzle, Box.between(one, other)))
    spare = {
        jewel: value for jewel, value in edits.spare_values(puzzle).items() if jewel not in painted.tiles
    }
    assert edits.spare_values(painted) == spare


def test_a_start_with_floor_all_round_splits_in_four():
    assert edits.split_start(board("...a .@.. ...b")) == board("@*@a ***. @*@b", goal=Goal.KEYS)


@pytest.mark.parametrize("rows", ["@.. ... ...", "... .@a ...", "... ... ...", "...@ .@.. ...."])
def test_any_other_start_does_not(rows):
    with pytest.raises(edits.Refused, match="single start"):
        edits.split_start(board(rows))


def test_a_27th_jewel_is_refused():
    full = Puzzle(1, 26, bytes(JEWELS), (1,) * 26)
    with pytest.raises(edits.Refused, match="26"):
        edits.relettered(board("0", values=[5]), full)
