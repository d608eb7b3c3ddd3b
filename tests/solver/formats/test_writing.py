import json
import random
from pathlib import Path

import pytest

from solver.formats import (
    FORMATS,
    KEYMAZE,
    Lossy,
    ReadError,
    case_text,
    format_holding,
    load,
    lost_names,
    read,
    solutions_json,
    write,
)
from solver.model.outcome import Bound, Impossible, Solved, Unfinished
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
    "boj4991": ("3 2\n*o.\nx.*\n1 1\no\n0 0\n", [board("a@. *.b", goal=KEYS), board("@", goal=KEYS)]),
    "boj17244": ("3 2\nXS.\n#XE\n", [board("a@. *b^", goal=Goal.KEYS_THEN_EXIT)]),
    "programmers159993": ('["SOL","XXE"]\n', [board("@.a **^", goal=Goal.KEYS_THEN_EXIT)]),
    "nowcoder-maze": ("2 3\n2aA\n013\n", [board("@aA *.^")]),
    "abc301e": ("2 3 7\nSo#\no.G\n", [board("@0* 1.^", (1, 1), 7)]),
    "aoc2019-18b": ("@#@a\n###.\n@#@A\n", [board("@*@a ***. @*@A", goal=KEYS)]),
    "aoc2016-24": ("2.0\n#.1\n", [board("b.@ *.a", goal=KEYS)]),
    "aoc2016-24b": ("2.0\n#.1\n", [board("b.@ *.a", goal=Goal.KEYS_THEN_START)]),
    "keymaze": ("keymaze 1\n\ngoal: exit\njewels: B=5 A=3\n@$a$\n", [board("@1a0", (3, 5))]),
}
ANSWERS = dict.fromkeys(FORMATS, "2\n-1\nUnfinished\n") | {
    "hdu1044": "Case 1:\nThe best score is 7.\n\nCase 2:\nImpossible\n\nCase 3:\nUnfinished\n",
    "hdu1885": "Escape possible in 2 steps.\nThe poor student is trapped!\nUnfinished\n",
    "abc301e": "7\n-1\nUnfinished\n",
    "keymaze": "Case 1: 2 steps, score 7\nCase 2: Impossible\nCase 3: Unfinished\n",
}
OUTCOMES = [Solved("RD", 7), Impossible(), Unfinished()]


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_in_the_judges_layout_means_these_puzzles_and_comes_back_byte_for_byte(name):
    text, puzzles = FILES[name]
    assert read(text, FORMATS[name] if name == "aoc2016-24b" else None).puzzles == puzzles
    assert write(FORMATS[name], puzzles) == text


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_write_then_read_is_the_identity_for_drafts_too(format):
    for seed in range(200):
        puzzles = random_puzzles(random.Random(seed), format, drafts=True)
        reading = read(write(format, puzzles), format)
        if format.prepare:
            puzzles = list(map(format.prepare, puzzles))
        assert (reading.puzzles, reading.skipped) == (puzzles, []), write(format, puzzles)
        assert read(case_text(format, puzzles[0]), format).puzzles == puzzles[:1]


@pytest.mark.parametrize(
    "name", ["hdu1429", "hdu1044", "hdu1885", "boj1194", "leetcode864", "aoc2019-18", "keymaze"]
)
def test_a_saved_draft_is_recognised(name):
    for seed in range(300):
        puzzles = random_puzzles(random.Random(seed), FORMATS[name], drafts=True)
        text = write(FORMATS[name], puzzles)
        assert (read(text).format.name, read(text).puzzles) == (name, puzzles), text


def test_version_2_opens_whole_and_comes_back_byte_for_byte():
    path = Path(__file__).parent / "saved" / "keymaze-2.in"
    reading = load(path)
    assert reading.puzzles == [
        board("@.a *0^", (9,), 12, Goal.KEYS_THEN_EXIT)._replace(name="第１题： <b>goal: exit</b> \\* &lt;"),
        board("a.@", goal=Goal.KEYS_THEN_START),
        board("@*@a ***. b.@A", goal=KEYS)._replace(name="Three robots"),
    ]
    reading.refuse_drafts()
    assert write(KEYMAZE, reading.puzzles) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("puzzle", "version"),
    [
        (board("@a", goal=KEYS), 1),
        (board("@@^"), 1),
        (board("@^")._replace(name="x"), 2),
        (board("@a@", goal=KEYS), 2),
        (board("@a", goal=Goal.KEYS_THEN_START), 2),
    ],
)
def test_version_1_is_written_unless_2_is_needed(puzzle, version):
    assert write(KEYMAZE, [board("@^"), puzzle]).startswith(f"keymaze {version}\n")


def test_several_starts_in_version_1_open_as_a_draft():
    reading = read("keymaze 1\n\ngoal: keys\n@a@\n")
    assert reading.puzzles == [board("@a@", goal=KEYS)]
    with pytest.raises(ReadError, match=r"line 3: .*keymaze 2"):
        reading.refuse_drafts()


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
        ("aoc2019-18", [board("@@ @@", goal=KEYS)], "the number of starts is 4"),
        ("aoc2019-18b", [board("@a", goal=KEYS)], "the number of starts is 1"),
        ("aoc2016-24", [board("@j", goal=KEYS)], "no target j"),
        ("boj4991", [board("@aA", goal=KEYS)], "no doors"),
        ("boj4991", [board("a@a", goal=KEYS)], "a stands twice"),
        ("boj17244", [board("@a^")], "all the keys and then an exit, not an exit"),
        ("abc301e", [board("@0^", [2], 5)], "worth 1"),
        ("abc301e", [board("@0^", [1])], "needs a step limit"),
        ("aoc2019-18", [board("@.... Input", goal=KEYS)], "row 2 spells a word"),
    ],
)
def test_a_conversion_that_would_lose_something_is_refused(name, puzzles, reason):
    with pytest.raises(Lossy) as caught:
        write(FORMATS[name], puzzles)
    assert reason in str(caught.value)


def test_the_format_that_holds_them_all():
    doors, jewels, named = board("@aA^"), board("@0^", [5]), board("@^")._replace(name="x")
    chosen = [format_holding(puzzles).name for puzzles in ([doors], [jewels], [doors, jewels], [named])]
    assert chosen == ["hdu1429", "hdu1044", "keymaze", "keymaze"]
    own = FORMATS["boj1194"]
    assert [format_holding(puzzles, own) for puzzles in ([doors, named], [jewels])] == [own, KEYMAZE]
    assert (lost_names(own, [doors, named]), lost_names(KEYMAZE, [named])) == (["x"], [])


@pytest.mark.parametrize("name", FORMATS)
def test_judge_output_whole_and_in_parts(name):
    answers = FORMATS[name].answers
    assert answers(OUTCOMES) == answers(OUTCOMES[:1]) + answers(OUTCOMES[1:], 2) == ANSWERS[name]


def test_json_has_every_field_for_every_status():
    assert json.loads(solutions_json(OUTCOMES))["cases"] == [
        {"status": "solved", "steps": 2, "score": 7, "moves": "RD"},
        {"status": "impossible", "steps": None, "score": None, "moves": None},
        {"status": "unfinished", "steps": None, "score": None, "moves": None, "best": None, "bound": None},
    ]
    [case] = json.loads(solutions_json([Unfinished(best=Solved("2RD", 7), bound=Bound(9, 1))]))["cases"]
    assert (case["best"], case["bound"]) == (
        {"steps": 2, "score": 7, "moves": "2RD"},
        {"score": 9, "steps": 1},
    )
