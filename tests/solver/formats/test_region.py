import random

import pytest

from solver.formats import FORMATS, ReadError
from solver.formats.region import read_region, region_text
from solver.model.puzzle import Goal
from tests.support.boards import board
from tests.support.damage import random_puzzles


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_any_region_comes_back_with_its_tiles(format):
    for seed in range(150):
        rng = random.Random(seed)
        region = random_puzzles(rng, format, drafts=True)[0]
        back = read_region(region_text(region, format), format)
        assert format.draw(back) == format.draw(region)
        if not format.tileset.unlettered:
            assert back[:3] == region[:3]


def test_jewels_among_doors_are_plain_rows_too():
    assert region_text(board("3A .1", [1, 2, 3, 4]), FORMATS["keymaze"]) == "$A\n.$\n"
    assert read_region("$A\n.$\n", FORMATS["hdu1429"]) == board("0A .1", [0, 0])


def test_a_region_is_bare_rows_in_the_documents_own_tiles():
    assert region_text(board("@* 0^", [5]), FORMATS["hdu1044"]) == "@*\nA<\n"
    assert read_region("  @ *\r\n  B <", FORMATS["hdu1044"]) == board("@* 1^", [0, 0])


def test_rows_in_other_tiles_are_read_in_the_format_that_has_them():
    assert read_region("#a@\n###\n", FORMATS["hdu1429"]) == board("*a@ ***", goal=Goal.KEYS)


@pytest.mark.parametrize(
    "text", ["2 2 5\n@.\n.^\n", "1 1\n0\n", '["@a"]', "Sample Input\n@.^\n", "@.\n...\n", ""]
)
@pytest.mark.parametrize("name", ["hdu1429", "boj1194"])
def test_a_whole_sample_or_ragged_rows_are_no_region(text, name):
    with pytest.raises(ReadError):
        read_region(text, FORMATS[name])
