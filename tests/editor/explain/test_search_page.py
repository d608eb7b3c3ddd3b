from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from tests.support.boards import board


def test_a_board_appears_for_each_key_set_and_the_frontier_moves(host, click, qtbot):
    host.answer(board("a.@A^"))
    page, view, timeline = host.insight.search, host.insight.layers, host.insight.timeline
    host.insight.setCurrentWidget(page)
    click(page.starter)
    qtbot.waitUntil(lambda: host.layers_shown)

    def floor_colour(step):
        timeline.seek(step)
        rect = view.board_rect(0).toRectF()
        return (
            view.viewport()
            .grab()
            .toImage()
            .pixel((rect.topLeft() + QPointF(1.5, 0.5) * rect.height()).toPoint())
        )

    unseen, visited, frontier = floor_colour(0), floor_colour(2), floor_colour(1)
    assert len({unseen, frontier, visited}) == 3
    assert [layer.keys for layer in view.shown] == [0]
    click(timeline.forward)
    click(timeline.forward)
    assert [layer.keys for layer in view.shown] == [0, 1]
    assert timeline.caption.text() == "States: 4 · in the frontier: 1 · key sets: 2"
    assert "Row 1, column 2 was visited at step 1 (keys: none) and again at step 3" in page.text.text()
    view.copy_as_image()
    assert QApplication.clipboard().image() == view.viewport().grab().toImage()
    QApplication.clipboard().clear()
    click(page.stopper)
    assert not host.layers_shown
    assert not timeline.isVisible()


def test_a_large_board_is_refused_at_once(host):
    host.edit(board(" ".join(["@" + "." * 199] + ["." * 200] * 199)))
    host.insight.open_search()
    assert "too large to show" in host.insight.search.text.text()
    assert not host.insight.search.worker.busy


def test_too_many_key_sets_are_refused(host, qtbot):
    host.edit(board("abc d@e fgh ijk"))
    host.insight.open_search()
    qtbot.waitUntil(lambda: "too large to show" in host.insight.search.text.text())
    assert not host.layers_shown
