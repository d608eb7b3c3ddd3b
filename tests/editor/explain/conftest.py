import pytest
from PySide6.QtCore import Qt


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
