import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from editor.explain.slides.arrangement import layers_that_matter
from editor.explain.slides.show import slide
from editor.explain.slides.slide import QUEUED, WIDESCREEN
from editor.painting.sheet import as_pixels
from editor.painting.theme import LIGHT
from solver.model.puzzle import Goal
from solver.support.watch import Watch
from solver.walking.lessons.states import StateLesson
from solver.walking.lessons.subsets import SubsetLesson, has_two_stages
from tests.support.boards import board, puzzles
from tests.support.person import choose_file, click, wait_until

KEYS = board("a.@A^")
JEWELS = board("0.@.1^", values=[9, 4], max_steps=6)
TEN_KEYS = board(" ".join(["@abcdefghij".ljust(20, "."), *["." * 20] * 19]))


def watching(editing, *puzzles):
    """Paused at the first moment, with the recording done."""
    person = editing(*puzzles)
    person.press("F9", "Home")
    page = person.workspace.pages.search
    wait_until(lambda: not page.recorder.isActive())
    return person, page


def share(image, colour):
    return np.mean(as_pixels(image) == colour.rgba())


def shown(page, colour):
    return share(page.view.viewport().grab().toImage(), colour)


def test_page_down_advances_by_a_distance_or_by_a_state(editing):
    person, page = watching(editing, board(".@. ... ..^"))
    assert person.workspace.stage is page.view
    person.press("PgDown")
    assert page.view.slide.title == "Distance 1"
    assert page.lesson.census(page.moment) == "States: 4 · in the queue: 3 · key sets: 1"
    person.press("S", "PgDown")
    assert page.view.accessibleDescription() == "(2, 2) leaves the queue, and adds 3 to its back."
    person.press("D", "PgUp")
    assert page.view.slide.title == "Distance 0"
    person.press("Esc")
    assert (person.workspace.stage, page.lesson) == (person.board, None)


def test_the_picture_shows_the_queue_the_link_and_then_the_route(editing):
    person, page = watching(editing, KEYS)
    theme, link = page.view.theme, page.view.theme.line_of(ord("a"))
    assert shown(page, QUEUED) > 0 == shown(page, theme.shade)
    person.press("Right")
    assert shown(page, theme.shade) > 0
    before = shown(page, link)
    person.press("Right")
    assert shown(page, link) > before
    before = shown(page, theme.accent)
    person.press("End")
    assert shown(page, theme.accent) > 3 * before
    assert "(1, 2) was visited at distance 1 holding { }, and at 3 holding {a}." in page.text.text()


def test_jewels_get_two_stages_or_the_search_over_states(editing):
    person, page = watching(editing, JEWELS, KEYS)
    assert page.view.slide.title == "Stage 1: distances"
    person.press("End")
    assert page.view.accessibleDescription().startswith("{B} wins: it scores 4 in 3 steps")
    page.over_states.setFocus()
    person.press("Space")
    wait_until(lambda: page.lesson.done)
    person.workspace.focus_stage()
    person.press("End")
    assert page.view.accessibleDescription() == "The route scores 4 in 3 steps, and none is better."
    person.press("Ctrl+PgDown")
    assert (page.lesson.puzzle, page.method.isVisible()) == (KEYS, False)


def test_zoom_and_copy_act_on_the_search(editing):
    person, page = watching(editing, KEYS)
    cell, fitted = person.board.cell_size, page.view.viewport().grab().toImage()
    person.press("Ctrl++")
    assert page.view.viewport().grab().toImage() != fitted
    assert page.view.horizontalScrollBar().maximum() > 0
    assert person.board.cell_size == cell
    person.press("Ctrl+0", "Ctrl+Shift+C")
    assert page.view.viewport().grab().toImage() == fitted
    assert share(QApplication.clipboard().image(), QUEUED) > 0


def test_the_teacher_s_switch_hides_how_long_the_search_is(editing):
    person, _ = watching(editing, KEYS)
    counter = person.workspace.pages.timeline.counter
    assert counter.text() == "0 / 8"
    person.press("F3")
    assert counter.text() == "0"


def test_the_largest_search_of_a_judge_can_be_stepped_through_while_it_is_recorded(editing):
    person = editing(TEN_KEYS)
    person.press("F9", "Home")
    page = person.workspace.pages.search
    wait_until(lambda: page.lesson.count(False) > 3)
    person.press("PgDown", "PgDown")
    assert (page.view.slide.title, page.lesson.done) == ("Distance 2", False)
    assert shown(page, QUEUED) > 0


def test_of_many_boards_those_at_work_are_shown():
    lesson = StateLesson(board("abc d@e fg.", goal=Goal.KEYS))
    lesson.record(60)
    for index in range(1, lesson.count(True)):
        moment = lesson.moment(index, True)
        state = lesson.traced(moment)[0] if moment.part else lesson.snapshot(moment).current
        layers = layers_that_matter(lesson, moment, 3)
        assert lesson.spread.layer_of[state] in layers
        assert len(layers) == 3


@pytest.mark.parametrize(
    ("puzzle", "phrase"),
    [(board("..^"), "no start"), (board(" ".join(["@" + "." * 300] + ["." * 301] * 299)), "too large")],
)
def test_what_cannot_be_shown_says_why(editing, puzzle, phrase):
    person, page = watching(editing, puzzle)
    assert phrase in page.text.text()
    assert person.workspace.stage is person.board


@pytest.mark.parametrize("puzzle", [KEYS, JEWELS])
def test_a_moment_is_exported_as_a_figure_and_the_whole_as_a_gif(editing, tmp_path, puzzle):
    person, page = watching(editing, puzzle)
    person.press("PgDown", "PgDown")
    for name in ("moment.png", "moment.svg", "moment.pdf", "whole.gif"):
        person.will(tmp_path / name)
        person.press("Ctrl+E")
    png, drawn = QImage(str(tmp_path / "moment.png")), QImage(WIDESCREEN * 2, QImage.Format.Format_RGB32)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(tmp_path / "moment.svg")).render(painter)
    assert share(png, QUEUED) > 0
    assert np.mean(as_pixels(png) == as_pixels(drawn)) > 0.95
    assert (tmp_path / "moment.pdf").read_bytes().startswith(b"%PDF")
    with Image.open(tmp_path / "whole.gif") as gif:
        assert gif.n_frames == page.lesson.count(False)


def test_an_export_to_an_unknown_kind_of_file_is_refused(editing, tmp_path):
    person, page = watching(editing, KEYS)
    person.will(lambda dialog: choose_file(dialog, tmp_path / "search.doc"), "OK")
    click(page, "Export…")
    assert ".gif" in person.dialogs_seen[-1]
    assert not (tmp_path / "search.doc").exists()


@settings(max_examples=60)
@given(
    puzzles(side=4, keys=2, goals=list(Goal), walkers=2),
    st.booleans(),
    st.integers(0, 999),
    st.integers(40, 900),
)
def test_any_moment_paints_in_any_room(qapp, puzzle, by_state, index, width):
    for lesson in [StateLesson(puzzle), *([SubsetLesson(puzzle)] if has_two_stages(puzzle) else [])]:
        lesson.record(60)
        for at in (index % lesson.count(by_state), lesson.count(by_state) - 1):
            image = slide(lesson, lesson.moment(at, by_state), LIGHT, QSize(width, 400)).image(Watch(), 1)
            assert 0 < share(image, LIGHT.backdrop) < 1
