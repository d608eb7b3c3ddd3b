import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from editor.explain.tabs import Insight
from editor.painting.lanes import Lanes
from solver.formats import FORMATS
from solver.model.outcome import Solved
from solver.model.route import Route
from solver.search import solve


class Host(QWidget):
    """Holds the panel as the window does, and notes what it is told."""

    def __init__(self):
        super().__init__()
        self.insight = Insight(self)
        self.insight.setFixedSize(300, 450)
        grid = QGridLayout(self)
        grid.addWidget(self.insight.layers, 0, 0)
        grid.addWidget(self.insight.timeline, 1, 0)
        grid.addWidget(self.insight, 0, 1, 2, 1)
        self.resize(900, 500)
        self.scene = self.cell = self.limit = None
        self.playing = self.layers_shown = False
        self.insight.scene_changed.connect(lambda scene: setattr(self, "scene", scene))
        self.insight.cell_focused.connect(lambda cell: setattr(self, "cell", cell))
        self.insight.limit_requested.connect(lambda limit: setattr(self, "limit", limit))
        self.insight.playing_changed.connect(lambda playing: setattr(self, "playing", playing))
        self.insight.layers_shown.connect(self._show_layers)

    def _show_layers(self, shown):
        self.layers_shown = shown
        self.insight.layers.setVisible(shown)

    def edit(self, puzzle, format="keymaze"):
        self.insight.show_result(puzzle, FORMATS[format], None, None)

    def answer(self, puzzle, format="keymaze"):
        outcome = solve(puzzle)
        lanes = Lanes(Route(puzzle, outcome.moves)) if isinstance(outcome, Solved) else None
        self.insight.show_result(puzzle, FORMATS[format], outcome, lanes)


@pytest.fixture
def host(qtbot):
    host = Host()
    qtbot.addWidget(host)
    host.show()
    qtbot.waitExposed(host)
    yield host
    host.insight.hide()


@pytest.fixture
def click(qtbot):
    def click(widget, index=None):
        """A button, or a line of a view."""
        assert widget.isVisible()
        if index is None:
            qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)
        else:
            middle = widget.visualRect(widget.model().index(index, 0)).center()
            qtbot.mouseClick(widget.viewport(), Qt.MouseButton.LeftButton, pos=middle)

    return click
