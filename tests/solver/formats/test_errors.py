import io

import pytest

from solver.formats import FORMATS, MAX_FILE_BYTES, ReadError, load, read, read_stream
from solver.support.watch import Cancelled, Watch

OWN = "keymaze 1\n\ngoal: exit\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "empty"),
        ("Try the third maze again on Monday.\n", None, "no puzzle"),
        ("PK\3\4\0\0\ufffd 2 2 9\n@.\ufffd", None, "not a text file"),
        ("2 5 9\n@...^\n....\n", 3, "line 3: this row has 4 tiles, but the header says 5 columns"),
        ("2 3 9 @. ..^.", 1, "this row has 2 tiles"),
        ("1 2 9\n@^\n\n1 2\n@^\n", 4, "rows columns t"),
        ("2 4\n@..^\n****\n", 1, "rows columns t"),
        ("2\n3\n12\n@.*\n..^\n", 3, "rows columns t"),
        ("2 2 5 // header\n@.\n.^\n", 1, "rows columns t"),
        ("1 2 9\n@^\n\n@.*\n..^\n", 4, "no header"),
        ("1 2 9\n@^\n2 3 9\n", 3, "ends after 0"),
        ("2 6 9\n@....^\nSample Output\n", 1, "ends after 1"),
        ("2 12 9\n@....^......\nSample Output\n", 1, "ends after 1"),
        ("2 4 9\n@..^\nHint:\n", 1, "ends after 1"),
        ("3 6 9\n@....^\n......\n\nOutput\n5\n", 1, "ends after 2"),
        ("2 2\n01\n\n11\n", 1, "ends after 1"),
        ("1 2 9\n@^?\n", 2, "“?” is not a tile"),
        ("2 3 1e9\n@..\n..^\n", 1, "plain digits"),
        ("1\n3 1 5 1\n7.5\n@A<\n", 3, "plain digits"),
        ("1\n3 1 5 1\n7\n@A^\n", 4, "“^” is not a tile"),
        ("1\n\n4 1 5\n7 8\n@AB<\n", 3, "columns rows L M"),
        ("1 2 5 @^ 1 2 5 @^ 2 2 5 @. .", 1, "line 1: after case 2: "),
        ('1 4\n0.A1\n["@a"]\n', 3, "no header"),
        ("1 2 -5\n@^\n", 1, "from 0 to 10^15"),
        (f"1 2 {10**15 + 1}\n@^\n", 1, "10^15"),
        ("100000 100000 5\n@.^\n", 1, "1000 x 1000"),
        ("0 3 5\n@.^\n", 1, "at least one row"),
        ("1\n\n2 4 5 0\n@..<\n....\n", 3, "HDU 1044 gives the width first"),
        ("2\n\n3 1 5 1\n7\n@A<\n", 1, "the count of cases is 2, but the file has 1"),
        ("1\n\n2 1 5 0\n@<\n\n2 1 5 0\n@<\n", 1, "the count of cases is 1, but the file has 2"),
        ("1\n\n3 1 5 1\n7\n@B<\n", 5, "jewel B has no value"),
        ("1\n\n3 1 5 2\n7\n@A<\n", 4, "M is 2"),
        ("1\n\n3 1 5 2\n7 -1\n@A<\n", 4, "-1 is out of range"),
        ("1\n\n3 1 5 27\n@A<\n", 3, "26 jewels"),
        ("1 3\n*.X\n\n0 0\n1 3\n*.X\n", 4, "another case follows"),
        ("2 2\n0.\n.1\n01\n", 4, "one more"),
        ('["@.a",\n"##"]', 2, "this row has 2 tiles"),
        ('["@.a",\n"###"', 2, "breaks off"),
        (str(["@"] + ["."] * 1000), 1, "1000 x 1000"),
        ("Input\n#a@A#\n", 1, "may be a heading"),
        ("#a@A#\nInput\n", 2, "may be a heading"),
        ("input\n#####\n#a@A#\n", 1, "may be a heading"),
        ("##### #a@A# #####", 1, "a line of its own"),
        ("Input: #####\n#a@A#\n#####\n", 1, "is not a tile"),
        ("#####\n#a@A#\nsome notes here\n#####\n", 4, "stands apart"),
        ("Input=#####\n#a@A#\n", 1, "“=” is not a tile"),
        ("#a@A#\n#b..#样例输出\n", 2, "“样” is not a tile"),
        ("@.a\n..b\t8\n", 2, "“8” is not a tile"),
        ("@.a\n?.b\n", 2, "“?” is not a tile"),
        ("@.a\n..b\n\nans\n", 4, "stands apart"),
        ("2 3 9\n@。。\n。。^\n", 2, "“。” is not a tile"),
        ("notes\n1 2 3 9\n2 @..\n3 ..^\n", 2, "begins with its number"),
        ('[["@", "a"], ["#", "A"]]', 1, "one string"),
        (("lorem ipsum " * 80 + "\n") * 300 + "1 2 5\n@^\n", 273, "no case after 256 KB"),
        ("@" + "." * 1000, 1, "1000 x 1000"),
        ("@\n" + ".\n" * 1000, 1, "1000 x 1000"),
        ("keymaze 3\n\nanything at all\n@.^\n", 1, "made by a newer Keymaze"),
        ("keymaze 1\n\ngoal: out\n@.^\n", 3, "one of exit, keys, keys-then-exit"),
        (OWN, 3, "no board"),
        (OWN + "max-steps: many\n@.^\n", 4, "whole number"),
        (OWN + "max_steps: 3\n@.^\n", 4, "unknown or repeated"),
        (OWN + "@.^\nmax-steps: 3\n", 5, "between a case's"),
        (OWN + "jewels: A=1\n@$$^\n", 4, "has 2 $, but “jewels:” lists 1"),
        (OWN + "jewels: A=1 A=2\n@$$^\n", 4, "two values"),
        (OWN + "jewels: a=1\n@$^\n", 4, "a capital"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_error_gives_the_line_and_the_cause(text, line, cause):
    with pytest.raises(ReadError) as caught:
        read(text)
    assert cause in str(caught.value)
    assert caught.value.line == line


def test_a_named_format_is_not_second_guessed():
    with pytest.raises(ReadError, match="columns rows L M"):
        read("1 2 5\n@^\n", FORMATS["hdu1044"])


def test_the_limits_themselves_are_allowed():
    (puzzle,) = read(
        f"1000 1000 {10**15} 26\n{' '.join([str(10**15)] * 26)}\n" + ("Z" * 1000 + "\n") * 1000
    ).puzzles
    assert (puzzle.rows, puzzle.columns, puzzle.max_steps, puzzle.values) == (
        1000,
        1000,
        10**15,
        (10**15,) * 26,
    )


def test_a_file_or_a_stream_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(ReadError, match="256 MB"):
        load(tmp_path / "huge")

    class Endless(io.BufferedIOBase):
        chunk = bytes(2**22)

        def read1(self, size):
            return self.chunk

    with pytest.raises(ReadError, match="256 MB"):
        read_stream(Endless())


def test_reading_reports_progress_and_stops_when_cancelled():
    class Impatient(Watch):
        def report(self, done, total):
            if done > total / 2:
                self.cancel()
            super().report(done, total)

    watch = Impatient()
    with pytest.raises(Cancelled):
        read("1 9 5\n@.......^\n\n" * 20_000, None, watch)
    assert 0.5 < watch.fraction < 0.7
