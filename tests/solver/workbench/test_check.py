import pytest

from solver.formats import FORMATS, ReadError, read
from solver.workbench.check import check, check_file
from tests.support.damage import KINDS, Paste

ESCAPE = "2 3 9\n@aA\n**^\n"
JEWELS = "4 1 9 2\n30 5\n@AB<\n"
LEGAL = {
    "hdu1429": f"{ESCAPE}\n2 2 {2**31 - 1}\n@j\nJ^\n",
    "hdu1044": f"2\n\n{JEWELS}\n3 1 1000000 1\n{2**31 - 1}\n@A<\n",
    "hdu1885": "1 5\n*gGXX\n\n1 2\n*#\n\n0 0\n",
    "boj1194": "2 3\n0fF\n#11\n",
    "leetcode864": '["@aA","#bB"]\n',
    "aoc2019-18": "#####\n#z@Z#\n#####\n",
    "keymaze": "keymaze 1\n\ngoal: exit\njewels: A=0 A=0\n@$$^^\n",
}


@pytest.mark.parametrize("text", [*LEGAL.values(), ESCAPE.rstrip(), ESCAPE + "\n", '[\n "@aA", "..."\n]'])
def test_a_legal_file_has_no_findings(text):
    assert check_file(text.encode()) == []


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1 2 9\n@^\n", 1, "1 x 2, and the judge allows 2 to 20"),
        ("2 2 0\n@^\n..\n", 1, "t is 0"),
        (f"2 2 {2**31}\n@^\n..\n", 1, "t is 2147483648"),
        ("2 2 9\n@^\n.K\n", 3, "K is not among"),
        ("2 2 9\n@^\n.^\n", 3, "2 exits"),
        ("2 2 9\n@.\n..\n", 1, "0 exits"),
        ("2 2 9\n@^\n.@\n", 3, "2 starts"),
        (f"{ESCAPE}\n2 2 9\n.^\n..\n", 5, "no start"),
        (ESCAPE * 2, 4, "one empty line"),
        (f"{ESCAPE}\n\n{ESCAPE}", 4, "one empty line"),
        ("2 2 9\n@^\n\n..\n", 3, "no blank line"),
        ("2 2 9\n@^ \n..\n", 2, "spacing"),
        ("2 2 9\n@^..\n", 1, "not on lines"),
        ("@*\n.^\n", 1, "header"),
        (ESCAPE.replace("\n", "\r\n"), 1, "LF"),
        ("\ufeff" + ESCAPE, 1, "byte order mark"),
        ("Sample Input\n" + ESCAPE, 1, "“Sample Input” is no part"),
        (JEWELS, 1, "reads “1”"),
        ("11" + f"\n\n{JEWELS[:-1]}" * 11, 43, "11 cases"),
        ("1\n\n" + JEWELS.replace("<", ">"), 5, "not “>”"),
        ("1\n\n3 1 1000000000 1\n5\n@A<\n", 3, "L is 1000000000"),
        ("1\n\n2 1 9 0\n@<\n", 3, "M is 0"),
        ("1\n\n3 1 9 1\n0\n@A<\n", 4, "the value of A is 0"),
        (f"1\n\n4 1 9 2\n{2**30} {2**30}\n@AB<\n", 4, "add up to"),
        ("1\n\n2 2 9 1\n5\n@<\n..\n", 3, "A is missing"),
        ("1\n\n2 2 9 1\n5\n@A\nA<\n", 6, "A is repeated"),
        ("1 2\n*X\n", 2, "reads “0 0”"),
        ("1 3\n*aX\n\n0 0\n", 2, "a is not among"),
        ("1 2\n01\n\n1 2\n01\n", 4, "2 cases"),
        ("1 51\n0" + "1" * 50, 1, "1 to 50"),
        ('["@a"]', 1, "A is missing"),
        ('["@aAa"]', 1, "a is repeated"),
        ("['@aA']", 1, 'the judge writes “"” here'),
        ("goal: exit\n@^\n", 1, "reads “keymaze 1”"),
    ],
)
def test_each_breach_is_one_finding_on_its_line(text, line, words):
    (finding,) = check_file(text.encode())
    assert words in finding.text
    assert finding.line == line


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_only_the_forgiving_reader_takes_is_a_finding(kind):
    for name, text in LEGAL.items():
        if name == "leetcode864" and kind in ("indented", "trailing_spaces"):
            continue  # still JSON
        data = Paste(3, name, read(text).puzzles).with_mess([kind]).data
        assert bool(check_file(data)) == (data.rstrip(b"\n") != text.encode().rstrip(b"\n")), data


def test_findings_come_in_order_of_line():
    assert [finding.line for finding in check("1 2 9\n@^\n\n2 2 9\n@^\nzZ\nOutput\n")] == [1, 6, 6, 7]


def test_a_text_that_cannot_be_read_is_an_error_and_no_finding():
    with pytest.raises(ReadError):
        check("2 2 9\n@^\n.\n")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("boj1194", "1 2\n0.\n", "no exit"),
        ("aoc2019-18", "#####\n#@Aa#\n#####\n", "cannot be solved"),
        ("aoc2019-18b", "#########\n#@#@#@#@#\n#.#.#.###\n#######a#\n", "cannot be solved"),
        ("aoc2016-24b", "#####\n#0#1#\n#####\n", "cannot be solved"),
        ("nowcoder-maze", "1 3\n203\n", "cannot be solved"),
        ("boj17244", "6 3\n######\n#SE#X#\n######\n", "cannot be solved"),
        ("boj17244", "4 3\n####\n.SE#\n####\n", "wall all round"),
        ("boj4991", "2 1\no.\n0 0\n", "targets is 0"),
        ("abc301e", "1 2 2000001\nSG\n", "T is 2000001"),
    ],
)
def test_what_a_judge_never_gives_is_a_finding(name, text, words):
    (finding,) = check(text, FORMATS[name])
    assert words in finding.text
