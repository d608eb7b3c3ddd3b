import io
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from PIL import Image, ImageSequence
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from editor.export import figure
from editor.export.legend import legend
from editor.export.output import ExportError
from editor.export.picture import to_pillow
from editor.export.table import EXPORTS, export_for
from editor.painting.scene import Scene, Tone
from editor.painting.theme import DARK, LIGHT
from solver.model.outcome import Bound, Solved, Unfinished
from solver.model.puzzle import Goal, Puzzle
from solver.support.watch import Cancelled, Watch
from tests import exhaustive
from tests.support.boards import board, puzzles
from tests.support.exports import request

pytestmark = pytest.mark.usefixtures("qapp")

PUZZLE = board("a.@A. ****^", max_steps=9)
LOCKED = board("@A^")
DRAFT = board("..^")


FIGURES = [export.suffix for export in EXPORTS if export.one_case]
SO_FAR = Unfinished(best=Solved("LRLLRRRRD"), bound=Bound(0, 6))


def save(path, request, watch=None):
    export_for(path).save(path, request, watch or Watch())


def figure_of(puzzle, **options):
    return figure.of_case(request(puzzle, **options), Watch())


@pytest.fixture
def exported(tmp_path):
    def exported(suffix, *puzzles, **options):
        path = tmp_path / f"迷宫 & (1){suffix}"
        save(path, request(*puzzles, **options))
        return path.read_bytes()

    return exported


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def opened(data):
    return Image.open(io.BytesIO(data))


def share(image, colour):
    return (pixels(image) == colour.getRgb()[:3]).all(axis=2).mean()


def serpentine(side):
    """One corridor that fills the board, with the key at its far end and the exit beside the start."""
    grid = np.full((side, side), ord("."), np.uint8)
    grid[1::2] = ord("*")
    grid[1::4, -1] = grid[3::4, 0] = ord(".")
    grid[0, :3], grid[-2, side // 2] = list(b"^A@"), ord("a")
    return Puzzle(side, side, grid.tobytes())


def test_judge_output_and_json_hold_every_case(exported):
    assert exported(".out", PUZZLE, LOCKED) == b"7\n-1\n"
    cases = json.loads(exported(".json", PUZZLE, LOCKED))["cases"]
    assert [(case["status"], case["moves"]) for case in cases] == [
        ("solved", "LLRRRRD"),
        ("impossible", None),
    ]


def test_the_text_starts_a_new_drawing_where_the_route_doubles_back(exported):
    assert exported(".txt", PUZZLE, LOCKED).decode().splitlines() == [
        "Case 1",
        "Best route: 7 steps · 2 to spare",
        "",
        "Steps 1 to 2:",
        "a < + < @   A   .",
        "",
        "* * * * * * *   ^",
        "",
        "Steps 3 to 7:",
        "a > + > @ > A > +",
        "                v",
        "* * * * * * *   ^",
        "",
        "1. Key a at row 1, column 1 (Steps 1 to 2)",
        "   LL",
        "2. Exit at row 2, column 5 (Steps 3 to 7)",
        "   RRRRD",
        "",
        "Moves:",
        "   LLRRRRD",
        "",
        "Case 2",
        "Impossible. Locked out: every way to an exit passes a door whose key cannot be had.",
        "",
        "@A^",
    ]


@given(puzzles())
def test_the_text_has_one_arrow_for_each_step(puzzle):
    text = export_for(Path("route.txt")).make(request(puzzle), Watch()).decode()
    drawn = [line for line in text.splitlines()[3:] if not re.search(r"\w\w", line)]
    arrows = sum(line[2::4].count("<") + line[2::4].count(">") for line in drawn)
    best = exhaustive.best(puzzle)
    moves = "".join(text.partition("Moves:")[2].split())
    assert len(moves) == (best[1] if best else 0)
    assert arrows == moves.count("L") + moves.count("R")


def test_the_text_of_a_huge_board_is_one_drawing(exported):
    text = exported(".txt", serpentine(400)).decode()
    assert text.count("@") == 1
    assert "^<A<@=+=+" in text


@pytest.mark.parametrize(
    ("puzzle", "caption"),
    [
        (board("@0^", [30]), "Best route: 2 steps · score 30"),
        (board("@.^", max_steps=1), "Impossible. Too slow: the shortest route needs 2 steps"),
        (board("@.^", max_steps=-1), "Impossible. Too slow"),
        (board("@*a", goal=Goal.KEYS), "Impossible. Walled off: key a"),
        (DRAFT, "Draft: the board has no start"),
    ],
)
def test_the_caption_gives_the_answer(puzzle, caption):
    assert figure_of(puzzle).scene.caption.startswith(caption)


def test_an_impossible_case_shows_why_unless_the_route_is_left_out():
    assert figure_of(LOCKED).scene.marked == {(0, 1)}
    assert figure_of(LOCKED, route=False, caption=False).scene == Scene(LOCKED)


@pytest.mark.parametrize("caption", [True, False])
def test_a_figure_of_an_unfinished_case_says_so_even_without_a_caption(caption):
    scene = figure_of(PUZZLE, known={0: SO_FAR}, caption=caption).scene
    assert scene.caption == "Unfinished (stopped). 9 steps so far; no route takes under 6"
    assert (scene.tone, scene.lanes.route.moves) == (Tone.UNPROVED, SO_FAR.best.moves)
    assert "Best route so far, not proved" in [entry.text for entry in legend(scene, LIGHT)]


def test_no_text_gives_the_route_so_far_as_the_answer(exported):
    assert exported(".out", PUZZLE, PUZZLE, known={0: SO_FAR}) == b"Unfinished\n7\n"
    [case] = json.loads(exported(".json", PUZZLE, known={0: SO_FAR}))["cases"]
    assert (case["moves"], case["best"]["moves"]) == (None, SO_FAR.best.moves)
    text = exported(".txt", PUZZLE, known={0: SO_FAR}).decode()
    assert text.startswith("Case 1\nUnfinished (stopped). 9 steps so far")
    assert SO_FAR.best.moves in text


@pytest.mark.parametrize(
    ("puzzle", "format", "task"),
    [
        (PUZZLE, "hdu1429", "Goal: reach an exit. Limit: fewer than 10 steps."),
        (PUZZLE, "keymaze", "Goal: reach an exit. Limit: at most 9 steps."),
        (board("@a", goal=Goal.KEYS), "aoc2019-18", "Goal: collect every key. No step limit."),
        (board("@a^", goal=Goal.KEYS_THEN_EXIT), "boj17244", "Goal: visit every target, then reach an exit."),
        (
            board("@a", goal=Goal.KEYS_THEN_START),
            "keymaze",
            "Goal: collect every key, then return to the start.",
        ),
    ],
)
def test_a_figure_without_its_route_gives_the_goal_and_the_limit(puzzle, format, task):
    asked = figure_of(puzzle, format=format, route=False, caption=False)
    assert asked.task.startswith(task)
    top = to_pillow(asked.image(Watch(), 1)).crop((0, 0, asked.size.width(), asked.board.top() - 3))
    assert top.convert("L").getextrema()[0] < 100
    assert not figure_of(puzzle, format=format).task
    assert not figure_of(puzzle, format=format, route=False, caption=False, legend=False).task


def test_the_legend_names_targets_and_each_walker():
    def names(puzzle, format, moves):
        drawn = figure_of(puzzle, format=format, known={0: Solved(moves)})
        return {entry.text for entry in legend(drawn.scene, drawn.theme)}

    assert names(board("@a", goal=Goal.KEYS), "boj4991", "R") & {"Key", "Target"} == {"Target"}
    several = names(board("a@*@Ab", goal=Goal.KEYS), "keymaze", "1L2RR")
    assert {"Key", "Start of walker 2", "Route, in the colour of its walker"} <= several
    assert "Start" not in several


@settings(max_examples=8)
@given(puzzles(side=4, goals=tuple(Goal), walkers=4))
def test_every_export_takes_every_goal_and_several_walkers(puzzle):
    asked = request(puzzle, format="keymaze")
    for export in EXPORTS:
        assert export.make(asked, Watch())
    best, scene = exhaustive.best(puzzle), figure.of_case(asked, Watch()).scene
    assert (scene.lanes.route.steps == best[1]) if best else scene.caption.startswith("Impossible")


def test_a_long_caption_is_wrapped_within_the_margins(exported):
    short, long = (opened(exported(".png", case, legend=False)) for case in (board("@.^"), LOCKED))
    assert (long.width, long.height > short.height) == (short.width, True)
    assert share(long.crop((long.width - 30, 0, long.width, long.height)), LIGHT.paper) == 1


def test_each_option_changes_the_picture(exported):
    whole = opened(exported(".png", PUZZLE))
    assert share(whole, LIGHT.paper) > 0.4
    assert share(opened(exported(".png", PUZZLE, dark=True)), DARK.paper) > 0.4
    assert share(opened(exported(".png", PUZZLE, route=False)), LIGHT.accent) < share(whole, LIGHT.accent)
    assert opened(exported(".png", PUZZLE, legend=False)).height < whole.height
    assert opened(exported(".png", PUZZLE, caption=False)).height < whole.height


def test_the_svg_is_vectors_alone_and_looks_like_the_png(exported):
    svg, png = exported(".svg", PUZZLE), opened(exported(".png", PUZZLE))
    tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(svg).iter()}
    assert not tags & {"image", "text"}
    image = QImage(png.width, png.height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(svg)).render(painter)
    assert (np.abs(pixels(to_pillow(image)) - pixels(png)).max(axis=2) > 100).mean() < 0.01


def test_the_pdf_is_one_well_formed_page_of_vectors(exported):
    pdf = exported(".pdf", PUZZLE)
    assert len(re.findall(rb"/Type /Page\s", pdf)) == 1
    assert b"/Subtype /Image" not in pdf
    assert re.search(rb"/Title .*?\n?endobj", pdf, re.DOTALL)[0].endswith(b">>\nendobj")


def test_the_gif_shows_each_step_and_ends_on_the_figure(exported):
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(opened(exported(".gif", PUZZLE)))]
    assert len(frames) == 9
    assert all(share(frame, LIGHT.paper) > 0.4 for frame in frames)
    keys = [
        share(frame.crop((0, 0, frame.width // 3, 70)), LIGHT.fill_of(ord("a"))) > 0.03 for frame in frames
    ]
    assert keys == [True] * 2 + [False] * 6 + [True]


@pytest.mark.parametrize("suffix", [*FIGURES, ".txt"])
@pytest.mark.parametrize("puzzle", [LOCKED, DRAFT, board("@", goal=Goal.KEYS)])
def test_a_puzzle_with_no_walk_can_be_drawn(exported, suffix, puzzle):
    start = {".png": b"\x89PNG", ".svg": b"<?xml", ".pdf": b"%PDF", ".gif": b"GIF8", ".txt": b"Case 1"}
    assert exported(suffix, puzzle).startswith(start[suffix])


@pytest.mark.parametrize("suffix", FIGURES)
def test_a_million_steps_make_a_small_file(exported, suffix):
    assert len(exported(suffix, serpentine(1000))) < 1_000_000


@pytest.mark.parametrize("suffix", [".out", ".json", ".html"])
def test_a_draft_has_no_answer(exported, suffix):
    with pytest.raises(ExportError, match="case 2 has no answer, as the board has no start"):
        exported(suffix, PUZZLE, DRAFT)


def test_the_input_is_never_overwritten_even_under_another_name(tmp_path):
    source, alias = tmp_path / "maze.txt", tmp_path / "alias.out"
    source.write_text("mine")
    alias.hardlink_to(source)
    for target in source, alias:
        with pytest.raises(ExportError, match="came from"):
            save(target, request(PUZZLE, source=source))
    assert source.read_text() == "mine"


@pytest.mark.parametrize("export", EXPORTS, ids=lambda export: export.name)
def test_cancelling_leaves_the_old_file(tmp_path, export):
    target, watch = tmp_path / f"old{export.suffix}", Watch()
    target.write_text("old")
    watch.cancel()
    with pytest.raises(Cancelled):
        export.save(target, request(PUZZLE, known={0: Solved("LLRRRRD")}), watch)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_failed_write_says_why(tmp_path):
    with pytest.raises(ExportError, match=r"cannot write .*maze\.out: No such file"):
        save(tmp_path / "missing" / "maze.out", request(PUZZLE))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk_says_so(tmp_path):
    (tmp_path / "maze.png").symlink_to("/dev/full")
    with pytest.raises(ExportError, match="No space left"):
        save(tmp_path / "maze.png", request(PUZZLE))
