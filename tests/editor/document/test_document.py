import pytest

from editor.document.document import Document
from editor.document.source import Source
from solver.formats import FORMATS
from solver.model.puzzle import Goal
from tests.support.boards import board

MAZE = board("@.a ... A0^", [7], max_steps=9)
EDITS = {
    "edit": lambda document: document.edit("", board("@")),
    "preview": lambda document: document.preview(board("@")),
    "resize": lambda document: document.resize(1, 1),
    "retype": lambda document: document.retype("?"),
    "format": lambda document: document.change_format(FORMATS["boj4991"]),
    "rename": lambda document: document.rename_case("name"),
    "replace": lambda document: document.replace_case("", [MAZE, MAZE]),
    "add": Document.add_case,
    "duplicate": Document.duplicate_case,
    "delete": Document.delete_case,
    "move": lambda document: document.move_case(0),
    "undo": Document.undo,
    "redo": Document.redo,
}


@pytest.fixture
def document(qapp):
    document = Document()
    document.load([MAZE], Source())
    yield document
    document.deleteLater()


def state(document):
    return document.puzzle, list(document.cases), list(document.typed), document.format


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_every_edit_heeds_the_lock(document, edit):
    document.add_case()
    document.add_case()
    document.undo()
    before = state(document)
    document.set_locked(True)
    edit(document)
    assert state(document) == before
    document.set_locked(False)
    edit(document)
    assert state(document) != before


def test_a_run_of_sizes_keeps_what_it_passed_over_and_is_one_step(document):
    for rows, columns in (2, 3), (1, 1), (2, 3), (3, 3):
        document.resize(rows, columns)
    assert (document.puzzle, document.can_undo) == (MAZE, False)
    document.resize(1, 3)
    document.resize(4, 3)
    assert document.puzzle == board("@.a ... A0^ ...", [7], 9)
    document.undo()
    assert (document.puzzle, document.can_undo) == (MAZE, False)


def test_any_other_edit_ends_the_run(document):
    document.resize(1, 3)
    document.edit("", board("@*a"))
    document.resize(2, 3)
    assert document.puzzle == board("@*a ...")


def test_a_format_brings_its_rules_and_stepping_through_formats_loses_nothing(document):
    document.change_format(FORMATS["leetcode864"])
    assert document.puzzle == MAZE._replace(goal=Goal.KEYS, max_steps=None)
    document.change_format(FORMATS["abc301e"])
    assert document.puzzle == MAZE._replace(values=(1,))
    document.change_format(FORMATS["hdu1044"])
    assert (document.puzzle, document.format) == (MAZE, FORMATS["hdu1044"])
    document.undo()
    assert (document.chosen_format, document.can_undo) == (None, False)


def test_a_new_case_leaves_an_untitled_document_its_format(document):
    document.load([board("@0^", [5])], Source())
    document.add_case()
    document.rename_case("name")
    assert document.format is document.case_format is FORMATS["hdu1044"]


def test_typed_text_goes_wherever_its_case_goes(document):
    document.retype("?")
    document.rename_case("  two\nlines ")
    document.add_case()
    document.move_case(0)
    assert (document.typed, document.first_mistyped, document.cases[1].name) == ([None, "?"], 1, "two lines")
    document.show_case(1)
    document.delete_case()
    assert document.first_mistyped is None
    document.undo()
    assert document.typed == [None, "?"]
