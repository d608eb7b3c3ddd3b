"""The heading, the sample's tick, and what is shown while a search is still at work."""

import queue
import re

import pytest
from PySide6.QtWidgets import QApplication

from editor.document import solving
from editor.painting.scene import Tone
from editor.toolkit.worker import running_threads
from solver.formats import FORMATS
from solver.model.outcome import Bound, Solved, Unfinished
from tests.support.boards import board
from tests.support.person import LEFT, QTest, wait_until

HARD, EASY = board("@0^ .1.", values=[5, 7], max_steps=6), board("@.^")


class SlowSearch:
    """Stands in for the search of HARD, and tells of each route that the test gives it."""

    def __init__(self, monkeypatch):
        self.news, self.turns, self._solve = queue.Queue(), [], solving.solve
        monkeypatch.setattr(solving, "solve", self)

    def __call__(self, puzzle, watch, allowance=None, improved=None):
        if puzzle == HARD and allowance:
            self.turns.append(allowance.left)
            return Unfinished() if allowance.left < 5e9 else self._solve(puzzle, watch)
        while puzzle == HARD:
            watch.check()
            try:
                known = self.news.get(timeout=0.005)
            except queue.Empty:
                continue
            if known is None:
                break
            improved(known)
        return self._solve(puzzle, watch)


@pytest.fixture
def search(monkeypatch):
    return SlowSearch(monkeypatch)


def test_the_heading_says_what_is_printed_and_why(editing):
    person = editing(board("@..^", max_steps=3), format=FORMATS["hdu1429"])
    assert person.heading() == "Prints 3: needs 3 steps, and t = 4"
    assert re.search(r"· [\d.]+ m?s", person.workspace.heading.toolTip())
    person.fill_in(person.workspace.fields.limit, "3")
    wait_until(lambda: person.heading() == "Prints -1: needs 3 steps, and t = 3", seconds=60)


def test_the_format_is_a_field_and_changes_the_wording_and_is_undone(editing):
    person = editing(board("@..^", max_steps=9), format=FORMATS["hdu1429"])
    person.answer()
    field = person.workspace.fields.format
    field.setFocus()
    while field.currentText() != "HDU 1885":
        person.press("Down")
    assert person.heading().startswith("Prints “Escape possible in 3 steps.”")
    person.press("Ctrl+Z")
    assert (field.currentText(), person.puzzle.max_steps) == ("HDU 1429", 9)


def test_adding_a_case_keeps_an_untitled_documents_format(editing):
    person = editing(HARD)
    person.press("Ctrl+Return")
    assert person.workspace.fields.format.currentText() == "HDU 1044"


def test_a_pasted_sample_output_is_ticked_and_not_warned_about(person):
    QApplication.clipboard().setText("Sample Input\n1 3 5\n@.^\n\n1 4 9\n@..^\n\nSample Output\n2\n4\n")
    person.press("Ctrl+V")
    wait_until(lambda: person.listed() == ["✓ 2 steps", "✗ 3 steps"], seconds=20)
    sample = person.workspace.heading.sample
    person.answer()
    assert sample.isVisible() and sample.text().startswith("✓") and person.workspace.notice.isHidden()
    person.press("Ctrl+PgDown")
    person.answer()
    assert sample.text() == "✗ the sample has “4”"
    person.drag((0, 1))
    person.answer()
    assert sample.isHidden()


def test_the_best_route_so_far_improves_and_escape_keeps_it(editing, search):
    person = editing(HARD)
    heading = person.workspace.heading
    search.news.put(Unfinished(best=Solved("RR", 5), bound=Bound(20, 2)))
    wait_until(lambda: heading.why.text() == "Score 5 so far; no route scores over 20", seconds=10)
    assert (heading.answer.text(), person.board.scene.tone) == ("Not proved yet", Tone.UNPROVED)
    search.news.put(Unfinished(best=Solved("DRRU", 7), bound=Bound(12, 2)))
    wait_until(lambda: person.board.scene.lanes.route.moves == "DRRU", seconds=10)
    person.press("Esc")
    assert person.heading() == "Unfinished (stopped): Score 7 so far; no route scores over 12"
    assert (person.board.scene.lanes.route.moves, person.board.scene.tone) == ("DRRU", Tone.UNPROVED)
    assert person.window.solving.settled()[0].best.score == 7
    wait_until(lambda: not running_threads())
    search.news.put(None)
    QTest.mouseClick(heading.button, LEFT)
    assert (person.answer(), person.board.scene.tone) == ("Score 12 in 4 steps", Tone.BEST)


def test_a_hard_case_in_the_list_waits_for_the_others_and_is_proved_once(editing, search):
    easy = [EASY._replace(max_steps=limit) for limit in range(2, 6)]
    person = editing(easy[0], HARD, *easy[1:])
    wait_until(lambda: person.listed()[1] == "Score 12 in 4 steps", seconds=60)
    assert list(person.window.solving.answers)[-1] == easy[-1] and len(search.turns) == 3
    person.press("Ctrl+PgDown")
    wait_until(lambda: not person.window.solving.busy, seconds=10)
    assert person.board.scene.lanes.route.steps == 4


def test_a_hard_case_on_screen_does_not_hold_up_the_list(editing, search):
    person = editing(HARD, EASY)
    search.news.put(Unfinished(best=Solved("RR", 5)))
    wait_until(lambda: person.listed() == ["Not proved yet", "2 steps"], seconds=60)
    assert person.window.solving.settled().keys() == {1}
