from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPalette

from editor.painting.board import paint_scene, thumbnail
from editor.painting.lanes import Lanes
from editor.painting.scene import Scene, Tone
from editor.painting.sheet import as_pixels
from editor.painting.theme import DARK, LIGHT, theme_for, with_targets
from editor.painting.tiles import short_number, tile_icon
from editor.painting.trail import leg_colours
from solver.model.outcome import Solved
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Cell, Goal, Puzzle
from solver.model.route import Route
from solver.search import solve
from tests.support.boards import board, puzzles

pytestmark = pytest.mark.usefixtures("qapp")

OUTSIDE = QColor("magenta")
PUZZLE = board("a..@..A.^ *********")
ROUTE = Route(PUZZLE, "LLL" + "R" * 8)


def picture(scene, cell, view=None, ratio=1, theme=LIGHT):
    x, y, width, height = view or (0, 0, cell * scene.puzzle.columns, cell * scene.puzzle.rows)
    image = QImage(int(width * ratio), int(height * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(OUTSIDE)
    with QPainter(image) as painter:
        painter.translate(-x, -y)
        paint_scene(painter, scene, theme, cell, QRectF(x, y, width, height))
    return as_pixels(image).copy()


def column_of(scene, column):
    return picture(scene, 40)[:40, 40 * column : 40 * column + 40]


def shows(pixels, colour):
    return bool((pixels == colour.rgb()).any())


def open_field(side, **places):
    grid = np.full((side, side), FLOOR, np.uint8)
    grid[0, 0] = START
    for tile, place in places.items():
        grid[place] = ord(tile)
    return Puzzle(side, side, grid.tobytes())


def serpent(side):
    """A route with a corner at every step, across every second pair of rows."""
    across, back = "DRUR" * (side // 2 - 1) + "DR", "DLUL" * (side // 2 - 1) + "DL"
    return Route(open_field(side), "D".join([across, back] * (side // 4)))


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
@pytest.mark.parametrize("cell", [0.3, 0.77, 1.5, 3.3, 9.7, 41.3])
def test_walls_have_no_seams(cell, ratio):
    walls = Scene(Puzzle(400, 400, b"*" * 160_000))
    [colour] = np.unique(picture(walls, cell, (13.4, 7.7, 100, 100), ratio)).tolist()
    assert colour not in (LIGHT.paper.rgb(), OUTSIDE.rgb())


@pytest.mark.parametrize("cell", [3.3, 9.7, 41.3])
def test_each_cell_is_where_the_pointer_expects_it(cell):
    grid = np.random.default_rng(1).choice(np.array([FLOOR, WALL], np.uint8), (30, 40))
    pixels = picture(Scene(Puzzle(30, 40, grid.tobytes())), cell)
    rows, columns = (((np.arange(count) + 0.5) * cell).astype(int) for count in grid.shape)
    assert ((pixels[np.ix_(rows, columns)] == LIGHT.paper.rgb()) == (grid == FLOOR)).all()


def test_stripes_finer_than_a_pixel_are_an_even_grey():
    stripes = Scene(Puzzle(200, 200, b".*" * 20_000))
    assert len(np.unique(picture(stripes, 0.72)[:, 2:-2])) == 1


@given(puzzles(side=8), st.floats(0.3, 128), st.integers(-20, 60), st.integers(-20, 60), st.data())
def test_repainting_a_part_gives_that_part_of_the_whole(puzzle, cell, x, y, data):
    outcome = solve(puzzle)
    route = Route(puzzle, outcome.moves if isinstance(outcome, Solved) else "")
    scene = Scene(puzzle, Lanes(route), walker=route.position_at(data.draw(st.integers(0, route.steps))))
    whole = picture(scene, cell, (-20, -20, 200, 200))[y + 20 : y + 120, x + 20 : x + 120]
    difference = whole.copy().view(np.uint8).astype(int) - picture(scene, cell, (x, y, 100, 100)).view(
        np.uint8
    )
    assert np.abs(difference).max() < 80  # smooth edges overlap a little where a stroke is cut in pieces


@pytest.mark.parametrize("x", [19.5, 20, 20.5])
def test_a_repaint_that_starts_on_a_grid_line_draws_it_on_a_dense_screen(x):
    scene = Scene(board("...."))
    assert (
        picture(scene, 20, (x, 0, 20, 20), 2) == picture(scene, 20, ratio=2)[:, int(2 * x) :][:, :40]
    ).all()


def test_shape_alone_tells_the_roles_apart():
    tiles = START, EXIT, KEYS[0], DOORS[0], JEWELS[0]
    images = [tile_icon(tile, LIGHT).pixmap(16).toImage() for tile in tiles]
    outlines = [as_pixels(image) >> 24 > 127 for image in images]
    assert all((one != other).sum() > 12 for n, one in enumerate(outlines) for other in outlines[:n])


def test_letters_tell_items_of_one_colour_apart():
    assert LIGHT.fill_of(ord("a")) == LIGHT.fill_of(ord("k"))
    assert (picture(Scene(board("a")), 14) != picture(Scene(board("k")), 14)).any()


def test_a_jewel_shows_its_value_once_there_is_room():
    cheap, dear = Scene(board("0", [7])), Scene(board("0", [8]))
    assert (picture(cheap, 10) == picture(dear, 10)).all()
    for cell in 20, 40:
        assert (picture(cheap, cell) != picture(dear, cell)).any()


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0"), (9999, "9999"), (10_000, "10k"), (999_999, "999k"), (1_590_000, "1.5M"), (10**15, "1P")],
)
def test_huge_values_are_shortened(value, text):
    assert short_number(value) == text


def test_rare_items_can_be_found_on_a_huge_board_crowded_with_doors():
    pixels = picture(Scene(open_field(1000, B=np.s_[1:100], c=(500, 500))), 0.4)
    assert (pixels[190:210, 190:210] == LIGHT.fill_of(ord("c")).rgb()).sum() > 30
    assert (pixels[20:35, 50:] == LIGHT.line_of(ord("B")).rgb()).all()


def test_a_board_full_of_items_shows_each_as_a_lone_one_is_shown():
    full = picture(Scene(open_field(40, B=np.s_[1:])), 20)
    assert (full[400:420, 400:420] == picture(Scene(open_field(40, B=(20, 20))), 20)[400:420, 400:420]).all()


def test_each_leg_has_the_colour_of_its_goal_and_hides_no_letter():
    scene = Scene(PUZZLE, Lanes(ROUTE))
    assert shows(column_of(scene, 2), LIGHT.line_of(ord("a")))
    assert shows(column_of(scene, 2), LIGHT.accent)
    assert (column_of(scene, 6)[10:34, 10:30] == column_of(Scene(PUZZLE), 6)[10:34, 10:30]).all()


def test_a_pickups_number_keeps_off_the_next_tile():
    puzzle = board(".... .@aA ....")
    plain, numbered = picture(Scene(puzzle), 20), picture(Scene(puzzle, Lanes(Route(puzzle, "R"))), 20)
    assert (numbered[:, 60:] == plain[:, 60:]).all()
    assert (numbered[40:] != plain[40:]).any()


def test_a_pickups_number_keeps_off_a_jewels_value():
    puzzle = board(".@.. .0A. ....", [888])
    plain, numbered = picture(Scene(puzzle), 24), picture(Scene(puzzle, Lanes(Route(puzzle, "D"))), 24)
    assert (numbered[42:] == plain[42:]).all()


def test_the_walker_takes_keys_opens_doors_and_fades_the_way_ahead():
    scene = Scene(PUZZLE, Lanes(ROUTE), walker=ROUTE.position_at(7))
    assert shows(column_of(scene, 4), LIGHT.ink)
    assert shows(column_of(scene, 2), LIGHT.accent)
    assert not shows(column_of(scene, 5), LIGHT.accent)
    bare = replace(scene, lanes=None)
    assert not shows(column_of(bare, 0), LIGHT.fill_of(ord("a")))
    assert shows(column_of(Scene(PUZZLE), 6), LIGHT.fill_of(ord("A")))
    assert not shows(column_of(bare, 6), LIGHT.fill_of(ord("A")))


def test_each_walker_has_its_own_colour_and_no_line_joins_two():
    puzzle = board("a..@.*.@..b", goal=Goal.KEYS)
    route = Route(puzzle, "1LLL2RRR")
    walking = Scene(puzzle, walker=route.position_at(1))
    for scene, columns in (Scene(puzzle), (3, 7)), (Scene(puzzle, Lanes(route)), (1, 9)), (walking, (2, 7)):
        seen = [[shows(column_of(scene, column), own) for own in LIGHT.walkers[:2]] for column in columns]
        assert seen == [[True, False], [False, True]]
    assert (column_of(Scene(puzzle, Lanes(route)), 6) == column_of(Scene(puzzle), 6)).all()


def test_a_walk_may_change_walker_more_often_than_a_byte_counts():
    puzzle = open_field(400, **{"@": (399, 0)})._replace(goal=Goal.KEYS)
    route = Route(puzzle, "1R2R" * 399 + "1" + "LR" * 30_000)
    pixels = picture(Scene(puzzle, Lanes(route)), 1)
    assert [pixels[0, 200], pixels[399, 200]] == [colour.rgb() for colour in LIGHT.walkers[:2]]


@pytest.mark.parametrize("side", [12, 80], ids=["rounded", "square"])
def test_an_unproved_route_is_dashed_and_in_the_warning_colour(side):
    route = serpent(side)
    dashed, solid = (
        picture(Scene(route.puzzle, Lanes(route), tone), 10) for tone in (Tone.UNPROVED, Tone.LATE)
    )
    assert 0.4 < (dashed == LIGHT.warning.rgb()).sum() / (solid == LIGHT.bad.rgb()).sum() < 0.9


def test_no_jewel_has_the_colour_of_a_key():
    for theme in LIGHT, DARK:
        keys = [colour(key) for key in KEYS for colour in (theme.fill_of, theme.line_of)]
        assert not any(theme.fill_of(jewel) in keys or theme.line_of(jewel) in keys for jewel in JEWELS)
    puzzle = board("0..@..a", [1], goal=Goal.KEYS)
    scene = Scene(puzzle, Lanes(Route(puzzle, "LLL" + "R" * 6)))
    assert leg_colours(scene.lanes.route, Tone.BEST, LIGHT) == [LIGHT.lines[1], LIGHT.line_of(KEYS[0])]


def test_targets_change_the_keys_and_nothing_else():
    changed = picture(Scene(PUZZLE), 40) != picture(Scene(PUZZLE), 40, theme=with_targets(LIGHT, True))
    assert changed[:40, :40].sum() == changed.sum() > 400


def test_a_lit_leg_fades_the_others():
    corridor = column_of(Scene(PUZZLE, Lanes(ROUTE), lit_leg=1), 2)
    assert shows(corridor, LIGHT.accent)
    assert not shows(corridor, LIGHT.line_of(ord("a")))


def test_each_tone_looks_different():
    assert len({column_of(Scene(PUZZLE, Lanes(ROUTE), tone), 5).tobytes() for tone in Tone}) == len(Tone)


@pytest.mark.parametrize(
    "fields",
    [
        {"lit_tiles": frozenset(b"A")},
        {"marked": frozenset({Cell(0, 6)})},
        {"shaded": bytes(6) + b"\x07" + bytes(11)},
    ],
)
def test_a_mark_shows_on_its_cell_and_not_far_from_it(fields):
    changed = np.flatnonzero((picture(Scene(PUZZLE, **fields), 40) != picture(Scene(PUZZLE), 40)).any(axis=0))
    assert 225 <= changed.min() < changed.max() < 295


@pytest.mark.parametrize("side", [12, 80, 400], ids=["rounded", "square", "cells"])
def test_a_route_of_any_length_is_drawn_up_to_the_walker(side):
    route = serpent(side)
    scene = Scene(route.puzzle, Lanes(route), walker=route.position_at(route.steps // 2))
    pixels = picture(scene, 400 / side)
    assert shows(pixels[60:150, 60:340], LIGHT.accent)
    assert not shows(pixels[250:], LIGHT.accent)
    assert shows(pixels[250:], LIGHT.tint(LIGHT.accent, 0.27))


@pytest.mark.parametrize("side", [12, 80, 400], ids=["rounded", "square", "cells"])
@pytest.mark.parametrize("scale", [0.75, 2])
def test_a_stale_route_of_another_size_stays_on_the_board(side, scale):
    scene = Scene(open_field(int(side * scale)), Lanes(serpent(side)), Tone.STALE)
    pixels, edge = picture(scene, 400 / side, (0, 0, 900, 900)), int(400 * scale)
    assert shows(pixels[:edge, :edge], LIGHT.tint(LIGHT.muted, 0.5))
    assert (pixels[edge:] == OUTSIDE.rgb()).all()
    assert (pixels[:, edge:] == OUTSIDE.rgb()).all()


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 1000), (1000, 1), (1000, 1000)])
def test_a_thumbnail_shows_a_board_of_any_shape(rows, columns):
    image = thumbnail(Puzzle(rows, columns, b"*" * rows * columns), DARK, QSize(48, 36), 2)
    assert image.size() == QSize(96, 72)
    assert as_pixels(image)[34:38, 46:50].any()


def test_the_theme_follows_the_palette():
    assert theme_for(QPalette(QColor("#eee"), QColor("#eee"))) is LIGHT
    assert theme_for(QPalette(QColor("#222"), QColor("#222"))) is DARK
