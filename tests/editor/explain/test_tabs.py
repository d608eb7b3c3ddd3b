import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from tests.support.boards import board

PUZZLE = board("0.1.a@A^.2", values=[10**15, 7, 3], max_steps=8)
FEATURES = ["start_replay", "open_why", "start_play", "open_search"]


def begin(host, qtbot, feature):
    host.answer(PUZZLE)
    getattr(host.insight, feature)()
    qtbot.waitUntil(
        lambda: bool(host.scene or host.layers_shown) and not host.insight.why.worker.busy, timeout=60_000
    )


@pytest.mark.parametrize("feature", FEATURES)
@pytest.mark.parametrize(
    "ending",
    [
        lambda host: host.insight.hide(),
        lambda host: host.insight.setCurrentIndex((host.insight.currentIndex() + 2) % 4),
        lambda host: host.edit(board("@^")),
    ],
    ids=["hiding", "another tab", "an edit"],
)
def test_nothing_outlasts_its_tab_or_its_puzzle(host, qtbot, feature, ending):
    begin(host, qtbot, feature)
    ending(host)
    assert (host.scene, host.playing, host.layers_shown) == (None, False, False)
    assert not host.insight.timeline.isVisible()
    assert not host.insight.timeline.running


def test_a_hidden_panel_does_no_work_and_catches_up_when_shown(host, qtbot):
    host.insight.open_why()
    host.insight.hide()
    host.answer(board("@*^"))
    assert not host.insight.why.worker.busy
    host.insight.show()
    qtbot.waitUntil(lambda: "Walled off" in host.insight.why.verdict.text(), timeout=60_000)


@pytest.mark.parametrize("feature", FEATURES)
def test_every_tab_fits_a_small_dock(host, qtbot, feature):
    begin(host, qtbot, feature)
    host.insight.timeline.seek(10)
    qtbot.wait(10)
    page = host.insight.currentWidget()
    for widget in [*page.findChildren(QLabel), *page.findChildren(QPushButton)]:
        if widget.isVisible():
            assert page.rect().contains(widget.geometry())
            if isinstance(widget, QLabel):
                assert widget.heightForWidth(widget.width()) <= widget.height()
            else:
                assert widget.sizeHint().width() <= widget.width()


@pytest.mark.parametrize("feature", ["start_replay", "open_search"])
def test_the_timeline_gives_the_keyboard_back(host, qtbot, feature):
    lender = QPushButton(host)
    lender.show()
    lender.setFocus()
    begin(host, qtbot, feature)
    assert host.focusWidget() is host.insight.timeline.slider
    qtbot.keyClick(host.focusWidget(), Qt.Key.Key_Escape)
    assert host.focusWidget() is lender
