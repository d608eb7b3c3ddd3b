"""Draw, see the route, save, open again and export."""

import threading

from PySide6.QtWidgets import QApplication

from editor.app.examples import example_titles, open_example
from editor.document import solving
from editor.painting.scene import Tone
from editor.toolkit.worker import running_threads
from resources import EXAMPLES
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, WALL
from tests.support.boards import board
from tests.support.person import LEFT, QTest, click, wait_until


def resize(person, rows, columns):
    person.fill_in(person.workspace.fields.rows, str(rows))
    person.fill_in(person.workspace.fields.columns, str(columns))


def put(person, *placings):
    for tile, cell in placings:
        person.pick(tile)
        person.drag(cell)


def set_limit(person, number):
    person.workspace.fields.limited.setFocus()
    person.press("Space")
    person.fill_in(person.workspace.fields.limit, str(number))


def export(person, path):
    person.will(lambda dialog: click(dialog, "Export…"), path)
    person.press("Ctrl+E")


def test_a_maze_with_a_key_and_a_door(person, tmp_path):
    resize(person, 3, 5)
    assert person.answer() == "No start yet"
    person.pick(WALL)
    person.drag((0, 3), (2, 3))
    put(person, (START, (0, 0)), (EXIT, (0, 4)))
    assert person.answer() == "Impossible"
    put(person, (KEYS[0], (2, 0)), (DOORS[0], (1, 3)))
    assert person.answer() == "8 steps"
    assert person.board.scene.lanes.route.steps == 8
    set_limit(person, 8)
    assert (person.workspace.fields.limited.text(), person.answer()) == ("Steps < t", "Impossible")
    person.fill_in(person.workspace.fields.limit, "9")

    path = tmp_path / "maze.txt"
    person.will(path)
    person.press("Ctrl+S")
    assert path.read_text() == "3 5 9\n@..*^\n...A.\na..*.\n"
    person.press("Ctrl+N")
    person.open(path)
    assert person.answer() == "8 steps"
    assert "maze.txt" in person.window.windowTitle()
    export(person, tmp_path / "maze.out")
    assert (tmp_path / "maze.out").read_text() == "8\n"


def test_a_maze_with_jewels(person, tmp_path):
    resize(person, 2, 4)
    put(person, (START, (0, 0)), (EXIT, (0, 3)), (JEWELS[0], (0, 1)))
    person.drag((1, 2))
    table = person.workspace.jewels
    wait_until(lambda: table.isVisible() and table.viewport().height() >= 2 * table.rowHeight(0), seconds=10)
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(1, 1)).center())
    person.fill_in(QApplication.focusWidget(), "500")
    wait_until(lambda: person.puzzle.values == (10, 500))
    assert person.answer() == "Score 510 in 5 steps"
    set_limit(person, 3)
    assert (person.workspace.fields.limited.text(), person.answer()) == ("Steps ≤ L", "Score 10 in 3 steps")

    path = tmp_path / "jewels.txt"
    person.will(path)
    person.press("Ctrl+S")
    assert path.read_text() == "1\n\n4 2 3 2\n10 500\n@A.<\n..B.\n"
    person.press("Ctrl+N")
    person.open(path)
    assert person.answer() == "Score 10 in 3 steps"
    export(person, tmp_path / "jewels.out")
    assert (tmp_path / "jewels.out").read_text() == "Case 1:\nThe best score is 10.\n"


def test_every_example_opens_solved(person):
    assert set(example_titles()) == {path.stem for path in EXAMPLES.iterdir()}
    for title in example_titles().values():
        person.choose("File", "Examples", title)
        assert person.document.name == title
        person.answer()
        answers = person.window.solving.answers
        wait_until(lambda answers=answers: all(case in answers for case in person.document.cases))
        assert {type(answers[case]) for case in person.document.cases} - {Impossible} == {Solved}
        assert not person.document.modified


def hold_searches(monkeypatch):
    """Searches wait for the event that this returns, or for their cancellation."""
    go, solve = threading.Event(), solving.solve

    def held(puzzle, watch, **options):
        while not go.wait(0.005):
            watch.check()
        return solve(puzzle, watch, **options)

    monkeypatch.setattr(solving, "solve", held)
    return go


def test_the_newest_edit_wins_and_the_old_route_is_grey_meanwhile(editing, monkeypatch):
    person = editing(board("@..^ .... ...."))
    assert person.answer() == "3 steps"
    go = hold_searches(monkeypatch)
    person.drag((0, 1))
    person.drag((1, 1))
    assert person.board.scene.tone is Tone.STALE
    assert person.window.solving.result is None
    go.set()
    assert person.answer() == "7 steps"
    assert person.board.scene.tone is Tone.BEST


def test_a_long_search_shows_that_it_is_busy_and_escape_cancels_it(editing, monkeypatch):
    go = hold_searches(monkeypatch)
    person = editing(board("@..^"))
    verdict = person.workspace.heading
    wait_until(verdict.progress.isVisible)
    person.press("Esc")
    assert (person.answer(), person.board.scene.lanes) == ("Unfinished", None)
    wait_until(lambda: not running_threads())
    go.set()
    QTest.mouseClick(verdict.button, LEFT)
    assert person.answer() == "3 steps"


def test_unfinished_is_not_shown_as_impossible(editing, monkeypatch):
    monkeypatch.setattr(solving, "solve", lambda *_, **__: Unfinished())
    assert editing(board("@.^")).answer() == "Unfinished"


def test_closing_stops_the_search(editing, monkeypatch):
    hold_searches(monkeypatch)
    person = editing(board("@..^"))
    assert running_threads()
    assert person.window.close()
    wait_until(lambda: not running_threads(), seconds=5)


def test_nothing_is_clipped_at_1280_by_720_and_the_board_gets_most_room(person):
    window = person.window
    open_example(window.opening, "jewels")
    QApplication.processEvents()
    assert person.board.width() * person.board.height() > 0.6 * 1280 * 720
    person.press("Ctrl+4", "Ctrl+5")
    QApplication.processEvents()
    assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
    assert (window.width(), window.height()) == (1280, 720)
