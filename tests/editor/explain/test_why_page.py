import pytest
from PySide6.QtCore import QPoint

from editor.explain import why_page
from editor.painting.scene import Tone
from solver.model.puzzle import Cell
from tests.support.boards import board


@pytest.fixture
def explain(host, qtbot):
    def explain(puzzle, format="keymaze"):
        host.answer(puzzle, format)
        host.insight.open_why()
        qtbot.waitUntil(lambda: not host.insight.why.worker.busy, timeout=60_000)
        qtbot.wait(1)
        return host.insight.why

    return explain


def test_too_slow_draws_the_late_route_and_one_click_raises_the_limit(host, explain, click):
    page = explain(board("@..^", max_steps=2), "hdu1429")
    assert "fewer than t = 3" in page.verdict.text()
    assert (host.scene.tone, host.scene.lanes.route.moves) == (Tone.LATE, "RRR")
    assert host.scene.marked == {Cell(0, 2)}
    assert page.raiser.text() == "Raise the limit to t = 4"
    click(page.raiser)
    assert host.limit == 3


def test_locked_out_shades_the_reach_and_rings_the_doors(host, explain):
    page = explain(board("C.@Aa^"))
    assert (list(host.scene.shaded), host.scene.marked) == ([0, 1, 1, 0, 0, 0], {Cell(0, 3)})
    assert host.scene.lit_tiles == set(b"a^")
    assert "behind its own door" in page.list.item(0).text()
    assert not page.raiser.isVisible()


def test_choosing_a_shortcut_draws_the_way_without_it(host, explain, click, qtbot):
    page = explain(board("@aA^ *.*. *..."))
    click(page.list, 0)
    qtbot.waitUntil(lambda: host.scene.lanes.route.steps == 7)
    assert (host.scene.lit_tiles, host.cell) == (set(b"aA"), Cell(0, 1))
    assert "without it" in host.scene.caption  # a copy of this picture must not call it the best route
    assert host.insight.stop()
    assert host.scene.lanes.route.steps == 3


def test_jewels_get_a_chart_and_the_next_stair_is_one_click(host, explain, click, qtbot):
    page = explain(board("0.1.@^.2", values=[50, 7, 3], max_steps=5), "hdu1044")
    assert [(stair.first, stair.score) for stair in page.chart.staircase.stairs] == [
        (1, 0),
        (5, 7),
        (9, 57),
        (13, 60),
    ]
    assert page.chart_note.text() == "With L = 9 the best score would be 57."
    qtbot.mouseMove(page.chart, QPoint(page.chart.width() - 8, 40))
    assert page.chart.heading() == "With L = 15: score 60"
    assert not page.chart.grab().isNull()
    click(page.raiser)
    assert host.limit == 9


def test_the_verdict_comes_first_and_the_rest_can_be_cancelled(host, click, qtbot, monkeypatch):
    def endless(puzzle, outcome, verdict, watch):
        while True:
            watch.check()

    page = host.insight.why
    host.answer(board("@aA^"))
    with monkeypatch.context() as patch:
        patch.setattr(why_page, "remarks", endless)
        host.insight.open_why()
        qtbot.waitUntil(lambda: "3 steps" in page.verdict.text())
        click(page.canceller)
    assert page.status.text() == "Stopped."
    click(page.resumer)
    qtbot.waitUntil(lambda: page.list.count() == 1, timeout=60_000)


def test_an_edit_takes_the_old_explanation_away_at_once(host, explain):
    page = explain(board("@aA^", max_steps=1))
    host.edit(board("@^"))
    assert (host.scene, page.list.count(), page.verdict.text()) == (None, 0, "There is no answer yet.")
    assert not page.raiser.isVisible()
    assert not page.worker.busy
