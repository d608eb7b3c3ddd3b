"""The exported page, played in a real Chromium from a file."""

import io
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from editor.export import page as pages
from editor.export.output import ExportError
from editor.painting.theme import LIGHT
from solver.model import rules
from solver.model.outcome import Bound, Solved, Unfinished
from solver.model.puzzle import JEWELS, KEYS, MAX_NUMBER, Goal, Puzzle
from solver.support.watch import Watch
from tests import exhaustive
from tests.support.boards import board, puzzles
from tests.support.exports import request

pytestmark = pytest.mark.usefixtures("qapp")

PUZZLE = board("a.@A. ****^", max_steps=9)
GEMS = board("0.@^1", [5, 30], max_steps=5)
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        pytest.skip("needs Chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def play(browser, tmp_path):
    """Opens a page, and fails the test if its script fails or it asks for anything beyond its file."""
    faults, contexts = [], []

    def play(*puzzles, device=None, **options):
        path = tmp_path / f"迷宫 {len(contexts)}.html"
        path.write_bytes(pages.html(request(*puzzles, format="keymaze", **options), Watch()))
        contexts.append(browser.new_context(offline=True, **device or {}))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda asked: asked.url.startswith(("file:", "blob:")) or faults.append(asked.url))
        page.goto(path.as_uri())
        return page

    yield play
    for context in contexts:
        context.close()
    assert not faults


def walk(page, moves):
    for move in moves:
        page.keyboard.press(ARROWS.get(move, move))
    return status(page)


def status(page):
    return page.get_by_role("status").inner_text()


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap(page, puzzle, row, column):
    box = page.locator("#board").bounding_box()
    cell = box["width"] / puzzle.columns
    page.touchscreen.tap(box["x"] + (column + 0.5) * cell, box["y"] + (row + 0.5) * cell)
    return status(page)


def shows(page, colour):
    page.wait_for_selector("body[style*=picture]")
    page.evaluate(
        """() => Promise.all(document.body.style.cssText.match(/blob:[^)"]+/g).map(
            (src) => Object.assign(new Image(), {src: src.replaceAll("\\\\", "")}).decode()))"""
    )
    pixels = np.asarray(Image.open(io.BytesIO(page.locator("#board").screenshot())).convert("RGB"))
    return (pixels == colour.getRgb()[:3]).all(axis=2).sum() > 50


def test_it_opens_on_the_first_case_with_the_answer_hidden_and_the_arrows_walk_at_once(play):
    page = play(PUZZLE, GEMS)
    assert status(page) == "0 steps · 9 left"
    assert "Best route" not in page.locator("body").inner_text()
    assert walk(page, "R") == "0 steps · 9 left\nBlocked: door A needs key a."
    assert walk(page, "U") == "0 steps · 9 left\nBlocked: that is off the board."
    assert walk(page, "LLRRRRD") == "7 steps · 2 left\nYou met the goal, and no route is better!"


def test_the_board_is_painted_and_a_key_leaves_it_when_taken(play):
    page, key = play(board("a@.* ...^")), LIGHT.fill_of(KEYS[0])
    assert [shows(page, colour) for colour in (LIGHT.wall, key, LIGHT.accent)] == [True] * 3
    walk(page, "LR")
    assert not shows(page, key)
    assert page.locator("#bag .held").get_attribute("title") == "Key a"
    walk(page, "zz")
    assert shows(page, key)
    assert not page.locator("#bag .held").count()


def test_a_walk_is_compared_with_the_best_and_can_be_undone(play):
    page = play(GEMS)
    assert walk(page, "d").endswith(
        "score 0\nYou met the goal. The best route is better: Score 30 in 3 steps."
    )
    assert walk(page, "aaadd") == "6 steps · 1 over the limit · score 5\nYou have run out of steps."
    assert walk(page, "d").endswith("You met the goal, but over the limit.")
    click(page, "Undo")
    assert status(page).startswith("6 steps")
    click(page, "Restart")
    assert walk(page, "RRL") == "3 steps · 2 left · score 30\nYou met the goal, and no route is better!"


def test_the_answer_is_revealed_and_replayed_and_the_walk_is_kept(play):
    page = play(board("@...^ ....."))
    walk(page, "D")
    click(page, "Show the answer")
    assert page.get_by_text("Best route: 4 steps").is_visible()
    assert page.locator("#solution").is_visible()
    click(page, "Replay")
    page.get_by_role("status").filter(has_text="4 steps").wait_for()
    page.get_by_role("slider").press("ArrowLeft")
    assert status(page).startswith("3 steps")
    click(page, "Hide the answer")
    assert status(page) == "1 step"
    assert not page.locator("#solution").is_visible()


def test_each_case_keeps_its_walk_and_a_name_stays_text(play):
    name = '</script><img src=x onerror="alert(1)"> $title & 迷宫 🗝'
    page = play(PUZZLE, board("@*^")._replace(name=name), source=Path("<!-- a&amp;b.in"))
    walk(page, "L")
    click(page, "Next case")
    assert page.locator("option:checked").text_content() == f"Case 2 · {name}"
    assert (page.title(), page.locator("img").count()) == ("<!-- a&amp;b", 0)
    click(page, "Show the answer")
    assert page.get_by_text("Impossible.", exact=False).first.is_visible()
    assert walk(page, ["PageUp"]) == "1 step · 8 left"


def test_a_phone_shows_it_all_and_walks_by_taps(play):
    page = play(PUZZLE, device=PHONE)
    for part in "#board", "#status", "#pad", "#reveal":
        box = page.locator(part).bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 360 and box["y"] + box["height"] <= 640
    assert tap(page, PUZZLE, 0, 0).startswith("2 steps")
    assert tap(page, PUZZLE, 1, 3).startswith("3 steps")
    assert tap(page, PUZZLE, 0, 4).startswith("6 steps")
    page.get_by_role("button", name="Step down").tap()
    assert status(page).endswith("no route is better!")


def test_a_large_board_follows_the_walker(play):
    page = play(board(" ".join(["." * 99 + "@", *["." * 100] * 98, "^" + "." * 99])), device=PHONE)
    for moves in "", "L" * 20 + "D" * 20:
        walk(page, moves)
        walker, view = (page.locator(part).bounding_box() for part in ("#walkers .piece", "#view"))
        assert walker["width"] > 16
        assert 0 <= walker["x"] - view["x"] <= view["width"] - walker["width"]
        assert 0 <= walker["y"] - view["y"] <= view["height"] - walker["height"]


def test_walkers_are_picked_by_number_or_tap_and_share_their_keys(play):
    puzzle = board("a@*@Ab", goal=Goal.KEYS)
    page = play(puzzle, device=PHONE, known={0: Solved("1L2RR")})
    assert walk(page, "32R").endswith("door A needs key a.")
    walk(page, "1L")
    tap(page, puzzle, 0, 3)
    assert walk(page, "RR") == "3 steps\nYou met the goal, and no route is better!"


def test_all_52_letters_and_the_greatest_score_are_exact(play):
    values = tuple(MAX_NUMBER - 1 - 2 * index for index in range(25))
    puzzle = Puzzle(1, 55, bytes([ord("@"), *KEYS, *JEWELS, *b"Z^"]), (*values, 2))
    page = play(puzzle, known={0: Solved("R" * 54, sum(puzzle.values))})
    assert float(sum(puzzle.values)) != sum(puzzle.values)
    assert (
        walk(page, "R" * 54)
        == f"54 steps · score {sum(puzzle.values)}\nYou met the goal, and no route is better!"
    )


def test_an_unfinished_case_is_never_called_the_best(play):
    page = play(board("@.^"), known={0: Unfinished(best=Solved("RLRR"), bound=Bound(0, 1))})
    assert "beat the best route that the unfinished search found" in walk(page, "RR")
    assert "Unfinished (stopped). 4 steps so far" in walk(page, "LR")


@settings(max_examples=2)
@given(st.lists(puzzles(side=5, goals=tuple(Goal), walkers=4), min_size=16, max_size=16))
def test_the_script_follows_the_rules_for_every_goal(play, cases):
    page, rng = play(*cases), random.Random(1)
    press = """(keys) => keys.map((key) => {
        dispatchEvent(new KeyboardEvent("keydown", {key}));
        return document.querySelector("[role=status]").textContent;
    })"""
    for puzzle in cases:
        position, best = rules.first_position(puzzle), exhaustive.best(puzzle)
        moves = rng.choices(
            [*rules.MOVES, *list(rules.WALKERS)[: len(position.cells)] * bool(position.waiting)], k=60
        )
        for move, said in zip(moves, page.evaluate(press, [ARROWS.get(m, m) for m in moves]), strict=True):
            try:
                position = rules.step(puzzle, position, move)
            except rules.IllegalMove as error:
                assert said.endswith(f"Blocked: {error}.")
                continue
            met, score = (
                position.steps > 0 and rules.meets_goal(puzzle, position),
                rules.score(puzzle, position),
            )
            assert said.startswith(f"{position.steps} step")
            assert (f"score {score}" in said.splitlines()[0]) == bool(puzzle.present(JEWELS))
            assert ("You met the goal" in said) == met
            assert ("no route is better" in said) == (met and (score, position.steps) == best)
        page.keyboard.press("PageDown")


@pytest.mark.parametrize(
    ("cases", "limit"),
    [
        ([board("@" + "." * 300)], "case 1 is 1 × 301, and a page plays boards of at most 300 × 300"),
        ([PUZZLE, Puzzle(80, 80, b"@" + b"A" * 6399)], "case 2 has too many keys.* at most 5,000"),
        ([PUZZLE] * 501, "at most 500 cases, not 501"),
        ([Puzzle(300, 300, b"@" + b"." * 89_999)] * 12, "at most 1,000,000 cells"),
    ],
)
def test_too_much_is_refused_with_the_limit_before_any_search(cases, limit):
    watch = Watch()
    watch.cancel()
    with pytest.raises(ExportError, match=limit):
        pages.html(request(*cases), watch)


def test_ten_of_the_largest_cases_that_a_judge_puts_in_one_file_take_under_a_megabyte():
    rng, cases = np.random.default_rng(1), []
    for _ in range(10):
        grid = rng.choice(np.frombuffer(b"*..", np.uint8), 10_000)
        grid[rng.choice(10_000, 20, replace=False)] = [*b"@^abcdABCD", *JEWELS[:10]]
        cases.append(Puzzle(100, 100, grid.tobytes(), tuple(rng.integers(1, 10**6, 10).tolist())))
    assert len(pages.html(request(*cases), Watch())) < 1_000_000
