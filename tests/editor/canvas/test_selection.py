import pytest
from PySide6.QtWidgets import QApplication

from editor.document.source import Source
from editor.explain.pages import Mode
from solver.formats import FORMATS
from solver.model.puzzle import Goal
from tests.support.boards import board


def select(person, one, other):
    person.press("8")
    person.drag(one, other)


def test_moving_a_selection_again_uncovers_what_it_lay_on(editing):
    person = editing(board("0b.. ..^. ....", values=[7]))
    select(person, (0, 0), (0, 1))
    person.drag((0, 0), (1, 1))
    assert person.puzzle == board(".... .0b. ....", values=[7])
    person.press("Alt+Down")
    assert person.puzzle == board(".... ..^. .0b.", values=[7])
    person.press("Alt+Down", "Ctrl+Z", "Ctrl+Z")
    assert not person.document.modified


def test_delete_and_typing_cover_the_selection(editing):
    person = editing(board("abc def"))
    person.press("Shift+Right", "Shift+Down", "Delete")
    assert person.puzzle == board("..c ..f")
    person.type("*")
    assert person.puzzle == board("**c **f")


@pytest.mark.parametrize(
    ("keys", "whole", "part"),
    [
        ("Ctrl+Shift+H", "cba fed", "bac edf"),
        ("Ctrl+Shift+U", "def abc", "dec abf"),
        ("Ctrl+R", "da eb fc", "dac ebf"),
        ("Ctrl+Shift+R", "cf be ad", "bec adf"),
    ],
)
def test_flips_and_turns_work_on_the_selection_or_the_board(editing, keys, whole, part):
    person = editing(board("abc def"))
    person.press(keys)
    assert person.puzzle == board(whole)
    person.press("Ctrl+Z")
    select(person, (0, 0), (1, 1))
    person.press(keys)
    assert person.puzzle == board(part)


def test_four_turns_of_a_selection_lose_nothing(editing):
    puzzle = board("^^^^ abc^ ^^^^")
    person = editing(puzzle)
    select(person, (1, 0), (1, 2))
    person.press(*["Ctrl+R"] * 4)
    assert person.puzzle == puzzle


def test_crop(editing):
    person = editing(board("abc def"))
    select(person, (1, 2), (0, 1))
    person.press("Ctrl+Shift+X")
    assert person.puzzle == board("bc ef")


def test_the_clipboard_holds_plain_rows(editing):
    person = editing(board("a*. .A."))
    select(person, (0, 0), (1, 1))
    person.press("Ctrl+X")
    assert QApplication.clipboard().text().split() == ["a*", ".A"]
    assert person.puzzle == board("... ...")
    QApplication.clipboard().setText("*b\r\n^*\r\n")
    person.press("Home", "Right", "Ctrl+V")
    assert person.puzzle == board(".*b .^*")


def test_a_jewel_stays_a_jewel_with_its_value_in_another_document(editing):
    person = editing(board("0.", values=[500]), format=FORMATS["hdu1044"])
    person.press("Shift+Right", "Ctrl+C")
    person.document.load([board("..0A", values=[3])], Source(format=FORMATS["keymaze"]))
    person.press("Ctrl+V")
    assert person.puzzle == board("1.0A", values=[3, 500])


def test_a_paste_larger_than_the_board_grows_it(editing):
    person = editing(board("@a"))
    QApplication.clipboard().setText("*\n*\n^")
    person.press("Ctrl+V")
    assert person.puzzle == board("*a *. ^.")


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("Sample Input\n1 2 5\n@^\n\n1 2 1\n^@\n", [board("@^", max_steps=4), board("^@", max_steps=0)]),
        ('["@a", "#."]', [board("@a *.", goal=Goal.KEYS)]),
        ("####\n#@a#\n####\n", [board("**** *@a* ****", goal=Goal.KEYS)]),
    ],
)
def test_pasting_a_whole_sample_opens_its_cases(person, text, cases):
    QApplication.clipboard().setText(text)
    person.press("Ctrl+V")
    assert person.document.cases == cases
    assert ("Sample Input" in person.workspace.notice.label.text()) == ("Sample" in text)


def test_one_advent_of_code_sample_pasted_after_another_opens_too(person):
    for middle in ("#b.@a#", "#@.a#"):
        QApplication.clipboard().setText("\n".join(["#" * len(middle), middle, "#" * len(middle)]))
        person.press("Ctrl+V")
    assert (person.puzzle.columns, person.answer()) == (5, "2 steps")


def test_pasting_ragged_rows_names_the_short_one(person):
    QApplication.clipboard().setText("***\n*.\n***\n")
    person.will("OK")
    person.press("Ctrl+V")
    assert person.dialogs_seen == ["Line 2: this row has 2 tiles, but the others have 3"]


def test_pasted_moves_are_played_and_the_document_is_left_alone(editing):
    person = editing(board("@...^"))
    person.answer()
    QApplication.clipboard().setText("RRRR\n")
    person.press("Ctrl+V")
    assert person.workspace.mode is Mode.PLAY
    assert not person.document.modified


def test_playing_never_changes_the_document(editing):
    person = editing(board("@a.^"))
    person.answer()
    person.press("Down", "Right", "Right", "*", "Ctrl+Z", "Ctrl+Y", "F8", "Right", "Right", "Ctrl+Z")
    edited = person.document.history.index()
    person.type(".")
    person.drag((0, 1))
    person.press("Ctrl+B", "Delete", "Ctrl+Z")
    assert (person.puzzle, person.document.history.index()) == (board("@a*^"), edited)
    person.press("Esc", "Ctrl+Z")
    assert person.puzzle == board("@a.^")
