"""Files that Keymaze 0.1 saved, one in each of its formats."""

from pathlib import Path

import pytest

from solver.model.puzzle import Goal
from tests.support.boards import board

SAVED = {
    "hdu1429": [board("@.a *A^", max_steps=8), board("... .*^")],
    "hdu1044": [board("@.1 *.^", [7, 8], 9), board("@^")],
    "hdu1885": [board("@.b *B^"), board("@@ .^")],
    "boj1194": [board("@.a *A^"), board("@^")],
    "leetcode864": [board("@.a *A.", goal=Goal.KEYS)],
    "aoc2019-18": [board("***** *@.a* *****", goal=Goal.KEYS)],
    "keymaze": [board("@a0 A0^", [30], 14), board("@.@ a.b", goal=Goal.KEYS), board("abc def")],
}


@pytest.mark.parametrize("name", SAVED)
def test_it_opens_whole_and_saves_with_no_question(person, tmp_path, name):
    path = Path(__file__).with_name("saved").joinpath(f"{name}.in").copy_into(tmp_path)
    person.open(path)
    assert (person.document.format.name, person.document.cases) == (name, SAVED[name])
    person.press("Ctrl+S", "Ctrl+N")
    person.open(path)
    assert person.document.cases == SAVED[name]
