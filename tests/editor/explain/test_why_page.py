import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from editor.explain import why_page
from editor.painting.scene import Tone
from solver.analysis.parts import parts
from solver.formats import FORMATS
from solver.model.puzzle import EXIT, START, Cell, Goal
from solver.workbench.generate import generate
from solver.workbench.request import Difficulty, Request
from tests.support.boards import board
from tests.support.person import LEFT, wait_until


@pytest.fixture
def explain(editing):
    def explain(puzzle, format="keymaze"):
        person = editing(puzzle, format=FORMATS[format])
        person.answer()
        person.press("F7")
        page = person.workspace.pages.why
        wait_until(lambda: page.reason.text() and not page.worker.busy)
        return page

    return explain


def choose(page, words):
    (item,) = page.list.findItems(words, Qt.MatchFlag.MatchContains)
    page.list.scrollToItem(item)
    QTest.mouseClick(page.list.viewport(), LEFT, pos=page.list.visualItemRect(item).center())


def test_too_slow_draws_the_late_route_and_one_click_raises_the_limit(person, explain):
    page = explain(board("@..^", max_steps=2), "hdu1429")
    scene = person.board.scene
    assert "fewer than t = 3" in page.reason.text()
    assert (scene.tone, scene.lanes.route.moves, scene.marked) == (Tone.LATE, "RRR", {Cell(0, 2)})
    assert page.raiser.text() == "Raise the limit to t = 4"
    QTest.mouseClick(page.raiser, LEFT)
    assert person.puzzle.max_steps == 3


def test_locked_out_shades_the_reach_and_rings_the_doors(person, explain):
    page = explain(board("C.@Aa^"))
    scene = person.board.scene
    assert (list(scene.shaded), scene.marked) == ([0, 1, 1, 0, 0, 0], {Cell(0, 3)})
    assert scene.lit_tiles == set(b"a^")
    assert "behind its own door" in page.list.item(0).text()
    assert not page.raiser.isVisible()


def test_choosing_a_shortcut_draws_the_way_without_it(person, explain):
    choose(explain(board("@aA^ *.*. *...")), "shortcut")
    wait_until(lambda: person.board.scene.lanes.route.steps == 7)
    assert person.board.scene.lit_tiles == set(b"aA")
    assert "without it" in person.board.scene.caption  # a copy of it must not call it the best route
    person.press("Esc")
    assert person.board.scene.lanes.route.steps == 3


def test_choosing_the_order_draws_the_other_one(person, explain):
    page = explain(board("a.@.b", goal=Goal.KEYS))
    best = person.board.scene.lanes.route.moves
    choose(page, "not the only one")
    wait_until(lambda: person.board.scene.lanes.route.moves != best)
    assert {best, person.board.scene.lanes.route.moves} == {"LLRRRR", "RRLLLL"}


def test_the_graph_shows_which_key_opens_the_way_to_which(person, explain):
    graph = explain(board("ba@AcBC^")).graph
    a, b, c = b"abc"
    lines = {(start.tile, end.tile) for start, end, _ in graph.links if not end.passing}
    assert lines == {(START, a), (START, b), (a, c), (b, EXIT), (c, EXIT)}
    assert "Key a opens the way to key c." in graph.accessibleDescription()
    (box,) = [box for stop, box in graph.boxes.items() if stop.tile == c]
    QTest.mouseClick(graph, LEFT, pos=box.center().toPoint())
    assert person.board.scene.lit_tiles == set(b"cC")


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, None], ids=["deep", "broad"])
def test_the_graph_of_26_keys_fits_its_row_with_no_tile_over_another(explain, difficulty):
    [puzzle] = generate(Request(FORMATS["aoc2019-18"], size=(21, 41), keys=26, difficulty=difficulty))
    graph = explain(puzzle).graph
    wait_until(lambda: all(graph.rect().toRectF().contains(box.center()) for box in graph.boxes.values()), 10)
    boxes = [box for stop, box in graph.boxes.items() if not stop.passing]
    assert len(boxes) == sum(one.intersects(other) for one in boxes for other in boxes) == 27


def test_jewels_get_a_chart_and_the_next_stair_is_one_click(person, explain):
    page = explain(board("0.1.@^.2", values=[50, 7, 3], max_steps=5), "hdu1044")
    stairs = [(stair.first, stair.score) for stair in page.chart.staircase.stairs]
    assert stairs == [(1, 0), (5, 7), (9, 57), (13, 60)]
    assert page.chart_note.text() == "With L = 9 the best score would be 57."
    wait_until(lambda: page.chart.width() > 150)
    QTest.mouseMove(page.chart, QPoint(page.chart.width() - 8, 40))
    assert page.chart.heading() == "With L = 15: score 60"
    QTest.mouseClick(page.raiser, LEFT)
    assert person.puzzle.max_steps == 9


def test_the_main_reason_comes_first_and_the_rest_can_be_cancelled(editing, monkeypatch):
    def endless(puzzle, format, outcome, watch):
        yield next(parts(puzzle, format, outcome, watch))
        while True:
            watch.check()

    person = editing(board("@aA^"))
    page = person.workspace.pages.why
    person.answer()
    with monkeypatch.context() as patch:
        patch.setattr(why_page, "parts", endless)
        person.press("F7")
        wait_until(lambda: "3 steps" in page.reason.text())
        QTest.mouseClick(page.canceller, LEFT)
    assert page.status.text() == "Stopped."
    QTest.mouseClick(page.resumer, LEFT)
    wait_until(lambda: page.list.findItems("a is required", Qt.MatchFlag.MatchContains))


def test_an_edit_takes_the_old_explanation_away_at_once(person, explain):
    page = explain(board("@aA^.", max_steps=1))
    person.return_to_board()
    person.press("Right", "Right", "Right", "Right", "*")
    assert (page.list.count(), page.raiser.isVisible()) == (0, False)
    assert person.board.scene.tone is not Tone.LATE
