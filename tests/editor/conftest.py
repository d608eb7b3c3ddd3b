import pytest
from PySide6.QtWidgets import QApplication

from editor.app.window import Window
from editor.document.document import Document
from editor.document.source import Source
from editor.files import recovery
from tests.support.person import Person


@pytest.fixture(autouse=True)
def own_recovery_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(recovery, "folder", lambda: tmp_path / "recovery")


@pytest.fixture
def person(qapp):
    window = Window(Document())
    window.resize(1280, 720)
    window.show()
    person = Person(window)
    yield person
    assert person.has_replied(), "a dialog that was expected never came"
    person.leave()
    QApplication.clipboard().clear()
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def editing(person):
    """Call it with puzzles to get a person who has them open."""

    def begin(*puzzles, format=None):
        person.document.load(list(puzzles), Source(format=format))
        return person

    return begin
