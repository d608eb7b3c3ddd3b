import json
import random
from pathlib import Path

import pytest

from solver.formats import FORMATS, Lossy, case_text, first_holding, load, read, solutions_json, write
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import Goal
from tests.support.boards import board
from tests.support.damage import random_puzzles

KEYS = Goal.KEYS
FILES = {
    "hdu1429": ("1 4 9\n@aA^\n\n2 1 1000000000\n@\n*\n", [board("@aA^", max_steps=8), board("@ *")]),
    "hdu1044": (
        "2\n\n4 1 9 2\n30 5\n@BB<\n\n1 2 1000000000 0\n@\n*\n",
        [board("@11^", (30, 5), 9), board("@ *")],
    ),
    "hdu1885": ("1 4\n*bBX\n\n2 1\n*\n#\n\n0 0\n", [board("@bB^"), board("@ *")]),
    "boj1194": ("2 3\n0aA\n#.1\n", [board("@aA *.^")]),
    "leetcode864": ('["@aA","#.."]\n', [board("@aA *..", goal=KEYS)]),
    "aoc2019-18": ("@zZ\n#..\n", [board("@zZ *..", goal=KEYS)]),
    "keymaze": ("keymaze 1\n\ngoal: exit\njewels: B=5 A=3\n@$a$\n", [board("@1a0", (3, 5))]),
}
ANSWERS = {
    "hdu1429": "2\n-1\nUnfinished\n",
    "hdu1044": "Case 1:\nThe best score is 7.\n\nCase 2:\nImpossible\n\nCase 3:\nUnfinished\n",
    "hdu1885": "Escape possible in 2 steps.\nThe poor student is trapped!\nUnfinished\n",
    "boj1194": "2\n-1\nUnfinished\n",
    "leetcode864": "2\n-1\nUnfinished\n",
    "aoc2019-18": "2\n-1\nUnfinished\n",
    "keymaze": "Case 1: 2 steps, score 7\nCase 2: Impossible\nCase 3: Unfinished\n",
}
OUTCOMES = [Solved("RD", 7), Impossible(), Unfinished()]


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_in_the_judges_layout_means_these_puzzles_and_comes_back_byte_for_byte(name):
    text, puzzles = FILES[name]
    assert read(text).puzzles == puzzles
    assert write(FORMATS[name], puzzles) == text


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_write_then_read_is_the_identity_with_the_format_recognised(format):
    for seed in range(600):
        puzzles = random_puzzles(random.Random(seed), format, drafts=True)
        reading = read(write(format, puzzles))
        assert (reading.format, reading.puzzles, reading.skipped) == (format, puzzles, [])
        assert read(case_text(format, puzzles[0]), format).puzzles == puzzles[:1]


def test_version_1_of_the_saved_format_opens_whole():
    reading = load(Path(__file__).parent / "saved" / "keymaze-1.in")
    assert reading.puzzles == [
        board("@.z*2 0.Z.^ 2*..^", (40, 0, 7), 21),
        board("@aA **b", goal=KEYS),
        board("..", (), 0),
    ]
    assert (reading.format.name, reading.skipped) == ("keymaze", [])


@pytest.mark.parametrize("rows", ["Input @...^", "@...^ Input", "hello *****", "goal", "keymaze", "Abc"])
def test_our_format_holds_rows_that_spell_words(rows):
    assert read(write(FORMATS["keymaze"], [board(rows)] * 2)).puzzles == [board(rows)] * 2


@pytest.mark.parametrize(
    ("name", "puzzles", "reason"),
    [
        ("hdu1429", [board("@^"), board("@0^", [5])], "case 2: HDU 1429 has no jewels"),
        ("hdu1429", [board("@a", goal=KEYS)], "the goal is an exit"),
        ("hdu1429", [board("@^", max_steps=10**9 - 1)], "as no limit"),
        ("hdu1429", [board("@^", max_steps=10**15)], "10^15"),
        ("hdu1044", [board("@A^")], "no keys or doors"),
        ("hdu1044", [board("@^", max_steps=-1)], "L would be -1"),
        ("hdu1885", [board("@X^")], "no door X"),
        ("boj1194", [board("@^", max_steps=4)], "no step limit"),
        ("leetcode864", [board("@a^", goal=KEYS)], "no exits"),
        ("leetcode864", [board("@a")], "the goal is all the keys"),
        ("aoc2019-18", [board("@a", goal=KEYS)] * 2, "holds one case"),
        ("aoc2019-18", [board("@@ @@", goal=KEYS)], "part two"),
        ("aoc2019-18", [board("@.... Input", goal=KEYS)], "row 2 spells a word"),
    ],
)
def test_a_conversion_that_would_lose_something_is_refused(name, puzzles, reason):
    with pytest.raises(Lossy) as caught:
        write(FORMATS[name], puzzles)
    assert reason in str(caught.value)


def test_new_puzzles_save_in_the_first_format_that_holds_them_all():
    doors, jewels = board("@aA^"), board("@0^", [5])
    chosen = [first_holding(puzzles).name for puzzles in ([doors], [jewels], [doors, jewels])]
    assert chosen == ["hdu1429", "hdu1044", "keymaze"]


@pytest.mark.parametrize("name", FORMATS)
def test_judge_output_whole_and_in_parts(name):
    answers = FORMATS[name].answers
    assert answers(OUTCOMES) == answers(OUTCOMES[:1]) + answers(OUTCOMES[1:], 2) == ANSWERS[name]


def test_json_has_every_field_for_every_status():
    assert json.loads(solutions_json(OUTCOMES))["cases"] == [
        {"status": "solved", "steps": 2, "score": 7, "moves": "RD"},
        {"status": "impossible", "steps": None, "score": None, "moves": None},
        {"status": "unfinished", "steps": None, "score": None, "moves": None},
    ]
