"""Every kind of mess, alone and together, in every format; and real faults, which no mess may hide."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.formats import FORMATS, ReadError, decode, read
from solver.workbench.check import check_file
from tests.support.boards import board
from tests.support.damage import FAULTS, KINDS, Paste, with_fault

CAUSES = {
    "short row": "this row has",
    "long row": "this row has",
    "unknown tile": "is not a tile",
    "missing row": "the board ends after",
    "extra row": "one more than",
    "shifted tile": "this row has",
    "swapped sides": "swapped",
}


def assert_reads_as_clean(paste):
    """A board that its own judge would never give may fit a second format, or a part two its part one."""
    named = paste.format.name in ("aoc2016-24b", "boj4991") and not (
        paste.format.header and all(map(paste.format.allows, paste.puzzles))
    )
    try:
        reading = read(decode(paste.data), paste.format if named else None)
    except ReadError as error:
        pytest.fail(f"{error}: {paste.text!r} in {paste.encoding}")
    assert (reading.format, reading.puzzles) == (paste.format, paste.puzzles), paste.text


@pytest.mark.parametrize("kind", KINDS)
def test_each_mess_reads_as_the_clean_file(kind):
    for name in FORMATS:
        for seed in range(6):
            assert_reads_as_clean(Paste(seed, name).with_mess([kind]))


@pytest.mark.parametrize("name", FORMATS)
def test_messes_together_read_as_the_clean_file(name):
    for seed in range(80):
        rng = random.Random(seed)
        assert_reads_as_clean(Paste(seed, name).with_mess(rng.sample(KINDS, rng.randint(2, 8))))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", FORMATS)
def test_a_fault_is_named_with_its_line_and_no_mess_hides_it(name, fault):
    # Glued rows, and spaced tiles on one line, leave no trace of where a row ended.
    kinds = [kind for kind in KINDS if kind not in ("glued_rows", "one_line")]
    for seed, (paste, line) in enumerate(filter(None, (with_fault(seed, name, fault) for seed in range(8)))):
        with pytest.raises(ReadError, match=CAUSES[fault]) as caught:
            read(paste.text).refuse_drafts()
            pytest.fail(paste.text)
        assert caught.value.line == line, paste.text
        with pytest.raises(ReadError):
            read(decode(paste.with_mess(random.Random(seed).sample(kinds, 3)).data)).refuse_drafts()
            pytest.fail(paste.text)


@settings(max_examples=600)
@given(st.sampled_from(list(FORMATS)), st.integers(0, 10**6))
def test_random_damage_gives_puzzles_or_an_error_and_never_a_traceback(name, seed):
    rng = random.Random(seed)
    data = bytearray(Paste(seed, name).with_mess(rng.sample(KINDS, rng.randint(0, 2))).data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        scraps = [b"", rng.randbytes(1), b"\n", b" ", b"0", b"-", b"9" * 30, b">", data[at // 2 : at]]
        data[at : at + rng.choice([0, 1, 1, 5, 1000])] = rng.choice(scraps)
    format = rng.choice([None, None, *FORMATS.values()])
    try:
        reading = read(decode(bytes(data)), format)
    except ReadError as error:
        assert error.line is None or 1 <= error.line <= len(decode(bytes(data)).splitlines())
    else:
        assert all(len(each.tiles) == each.rows * each.columns > 0 for each in reading.puzzles)
        assert all(finding.line >= 1 for finding in check_file(bytes(data), format))


@pytest.mark.parametrize(
    ("text", "name", "boards"),
    [
        ("2 5 9\nInput\n@...^\n", "hdu1429", ["Input @...^"]),
        ("2 5 9\n@...^\nInput\n", "hdu1429", ["@...^ Input"]),
        ("1 6 9\n@....^\nOutput\n5\n", "hdu1429", ["@....^"]),
        ("Sample Input 1 2 2 9 @. .^ Sample Output 1 2", "hdu1429", ["@. .^"]),
        ("2 2 9@..^1 2 5@^", "hdu1429", ["@. .^", "@^"]),
        ("```##a#\n#.@.\n..b.```", "aoc2019-18", ["**a* *.@. ..b."]),
        ("`2 2 5`\n`@.`\n`.^`\n", "hdu1429", ["@. .^"]),
        ("2 2 5\\\n@.\\\n.^\n", "hdu1429", ["@. .^"]),
        ('text = """2 2 5\n@.\n.^"""\n', "hdu1429", ["@. .^"]),
        ("样例输入2 2 5\n@.\n.^样例输出2\n", "hdu1429", ["@. .^"]),
        ("@amy\n1 3 5\n@.^\n^Z\n2\n", "hdu1429", ["@.^"]),
        ("1 3 5 @.^ 11 -1 4", "hdu1429", ["@.^"]),
        ("inputCopy\n#a@A#\n\nans\n1\n", "aoc2019-18", ["*a@A*"]),
        ('String[] grid = {"@a", "#A"};', "leetcode864", ["@a *A"]),
        ('{"grid": ["@a", "#A"]}', "leetcode864", ["@a *A"]),
        ("`2 2 5 @. .^`", "hdu1429", ["@. .^"]),
        ("１ ５ ９\n＠…＾\n", "hdu1429", ["@...^"]),
        ("1 2 5\n@^\nSample Output\n11 5 4\n", "hdu1429", ["@^"]),
        ("1 10 1000000000\n..........\n", "hdu1429", [".........."]),
        ("**Input**\n@.a*\n.A.^\n**Output**\n4\n", "hdu1429", ["@.a* .A.^"]),
        ("1\n\n2 2 5 0\n>@\n>.\n", "hdu1044", ["^@ ^."]),
        ("2 2 5 0\n> @\n> .\n", "hdu1044", ["^@ ^."]),
        ("> 1\n>\n> 2 2 5 0\n> >@\n> >.\n", "hdu1044", ["^@ ^."]),
        ("Example 2\n2 1 5 0\n@<\n", "hdu1044", ["@^"]),
        ("2 2\n01\n11\n1\n", "boj1194", ["@^ ^^"]),
        ("2 2 01 11 1 2 10", "boj1194", ["@^ ^^", "^@"]),
        ("2 2\n0 1\n1 1\n", "boj1194", ["@^ ^^"]),
        ("2 2\n##\n##\n", "boj1194", ["** **"]),
        ("2 2\n##\n##\n\n0 0\n", "hdu1885", ["** **"]),
        ("Input\n#a.@Ab#\nOutput\n8\n", "aoc2019-18", ["*a.@Ab*"]),
        ("@....\nHello\n.....\n", "aoc2019-18", ["@.... Hello ....."]),
        ("I n p u t\n@....\n", "aoc2019-18", ["Input @...."]),
        (
            '输入：grid = ["@a","#A"]\n输出：1\n解释：先拿 ["a"]\n示例 2：["b@"]',
            "leetcode864",
            ["@a *A", "b@"],
        ),
    ],
)
def test_texts_that_could_be_taken_two_ways(text, name, boards):
    reading = read(text)
    assert reading.format.name == name
    assert [each[:3] for each in reading.puzzles] == [board(each)[:3] for each in boards]


def test_bare_rows_may_show_nothing_but_floor_for_a_long_way():
    rows = ["." * 1000] * 500 + ["@*" + "." * 997 + "^"]
    assert read("\n".join(rows)).puzzles == [board(" ".join(rows))]


def test_skipped_text_and_cases_keep_their_lines():
    reading = read("Sample Input\r\n\r\n> 1 2 5\r> @^\n\n1 2 1 @^ Sample Output\n1\n")
    assert reading.lines == [3, 6]
    assert reading.skipped == [(1, "Sample Input"), (6, "Sample Output"), (7, "1")]
    assert not reading.undecoded


def test_bytes_that_did_not_decode_are_spacing_beside_a_row_and_mentioned_alone():
    reading = read(decode("输入\n\u30001 2 5\n\u3000@^\u3000\n".encode("gbk")))
    assert reading.puzzles == [board("@^", max_steps=4)]
    assert [line for line, _ in reading.skipped] == [1]
    assert reading.undecoded


@pytest.mark.parametrize("kind", ["line_endings", "quoted", "escapes", "one_line", "entities"])
def test_a_mess_is_undone_across_the_chunks_of_a_large_text(kind):
    puzzles = [board("@*" + "*.^" * 9 + " " + "." * 29)] * 3000
    paste = Paste(1, "hdu1044", puzzles).with_mess([kind])
    assert_reads_as_clean(paste)
