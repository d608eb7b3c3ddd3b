import io
import itertools
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtCore import QRectF, QSize
from PySide6.QtPrintSupport import QPrinter

from editor.export import worksheet
from editor.export.output import ExportError
from editor.export.picture import to_pillow
from solver.model.outcome import Solved, Unfinished
from solver.model.puzzle import Goal, Puzzle
from solver.support.watch import Watch
from tests.support.boards import board
from tests.support.exports import request

pytestmark = pytest.mark.usefixtures("qapp")

CASES = [
    board("a.@A. ****^", max_steps=9),
    board("0.@^1", [5, 30], max_steps=5)._replace(name="<b>first & last</b>"),
    board("@A^"),
    board("..^"),
]


def texts(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(file).pages]


def printed(*puzzles, **options):
    return texts(io.BytesIO(worksheet.pdf(request(*puzzles, **options), Watch())))


def test_the_questions_are_real_text_and_the_answers_have_a_page_of_their_own():
    questions, answers = printed(*CASES)
    assert (
        re.findall(r"Case \d", questions) == re.findall(r"Case \d", answers) == [f"Case {n}" for n in "1234"]
    )
    for words in "Case 2 · <b>first & last</b>", "fewer than 10 steps", "A = 5, B = 30", "Score:", "Moves:":
        assert words in questions
    for words in "Best route: 7 steps", "LLRRRRD", "Impossible. Locked out", "Draft: the board has no start":
        assert words in answers
        assert words not in questions


def test_the_rules_stand_once_and_only_those_that_are_needed():
    pages = printed(*[CASES[0]] * 20)
    assert ["never onto a wall" in page for page in pages] == [True] + [False] * (len(pages) - 1)
    assert "jewel" not in pages[0]
    assert "Walkers share their keys" in printed(board("a@*@", goal=Goal.KEYS), answers=False)[0]
    assert "visit every target" in printed(board("a@", goal=Goal.KEYS), format="boj4991")[0]


def test_without_answers_nothing_is_searched():
    asked = request(*CASES, answers=False)
    asked.cases.solve = None
    assert len(texts(io.BytesIO(worksheet.pdf(asked, Watch())))) == 1


def test_an_unfinished_answer_says_so():
    _, answers = printed(CASES[0], known={0: Unfinished(best=Solved("LRLLRRRRD"))})
    assert "Unfinished (stopped). 9 steps so far" in answers


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(1, 120), st.integers(1, 60), st.integers(0, 300)), min_size=1, max_size=9),
    st.sampled_from([QSize(794, 1123), QSize(816, 1056), QSize(1056, 816)]),
)
def test_every_case_is_within_the_margins_and_clear_of_the_others(shapes, paper):
    cases = [Puzzle(rows, columns, b"." * rows * columns, name="W" * name) for rows, columns, name in shapes]
    pages = list(worksheet.Worksheet(request(*cases), paper, Watch()).pages())
    assert sum(len(page.placed) for page in pages) == 2 * (1 + len(cases))
    for page in pages:
        boxes = [QRectF(corner.x(), corner.y(), card.width, card.height) for corner, card in page.placed]
        assert all(QRectF(40, 40, paper.width() - 80, paper.height() - 80).contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in itertools.combinations(boxes, 2))


def test_every_page_is_in_greys():
    for page in worksheet.Worksheet(request(*CASES), QSize(794, 1123), Watch()).pages():
        pixels = np.asarray(to_pillow(page.image(Watch())))
        assert (np.ptp(pixels, axis=2) <= 12).all()  # the letters are a near black
        assert pixels.min() == 0


def test_a_printer_gets_the_same_pages(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFullPage(True)
    worksheet.print_on(printer, request(*CASES), Watch())
    assert [re.findall(r"Case \d", page) for page in texts(tmp_path / "printed.pdf")] == [
        [f"Case {n}" for n in "1234"]
    ] * 2


def test_too_many_cases_are_refused_with_the_limit():
    with pytest.raises(ExportError, match="at most 1,000 cases, not 1,001"):
        printed(*[CASES[0]] * 1001)
