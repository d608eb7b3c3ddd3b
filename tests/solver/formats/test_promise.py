"""A question is better than a wrong answer: spoil a file, and it reads as it did, or is refused."""

import random
import re

import pytest

from solver.formats import FORMATS, JUDGES, Ambiguous, ReadError, decode, read, write
from tests.support.damage import ABOVE, BELOW, PROSE, Paste, ordinary_puzzle, random_puzzles

SEEDS = range(100)
CHAT = [
    "thx",
    "ok",
    "Thanks",
    "HELP",
    "why.",
    "hmm...",
    "main.py",
    "a.cpp",
    "in.txt",
    "@amy",
    "see you",
    "谢谢",
    "11",
    "-1",
]
WORDS = ["a", "an", "the", "help", "hello", "thanks", "example", "question", "something", "understand"]
BROKEN_HEADERS = [
    lambda numbers: ",".join(numbers),
    lambda numbers: ", ".join(numbers),
    lambda numbers: "x".join(numbers),
    lambda numbers: "\n".join(numbers),
    lambda numbers: " ".join(numbers[:-1]),
    lambda numbers: " ".join(numbers) + "³",
    lambda numbers: " ".join(numbers) + "万",
    lambda numbers: " ".join(numbers) + "e3",
    lambda numbers: " ".join(numbers) + ",000",
    lambda numbers: " ".join(numbers) + " // size",
    lambda numbers: "(" + ", ".join(numbers) + ")",
    lambda numbers: " ".join(map("{}={}".format, "nmtk", numbers, strict=False)),
    lambda numbers: "\n".join(map("{} = {}".format, "nmtk", numbers, strict=False)),
    lambda numbers: " ".join(map("{}: {}".format, ["rows", "cols", "time", "gems"], numbers, strict=False)),
]


def ordinary_file(rng, format):
    puzzles = [ordinary_puzzle(rng, format) for _ in range(rng.randint(1, 3) if format.holds_several else 1)]
    return puzzles, write(format, puzzles)


def solvable_reading(data, format):
    """The puzzles that the command would answer, or None if it would refuse the file."""
    try:
        reading = read(decode(data), format if format.part_two_of else None)
        reading.refuse_drafts()
    except ReadError:
        return None
    return reading.puzzles


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_a_line_of_prose_or_chat_anywhere(format):
    read_clean = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        puzzles, text = ordinary_file(rng, format)
        as_wide = [word for word in [*WORDS, *CHAT] if len(word) == puzzles[-1].columns]
        remark = rng.choice(rng.choice([CHAT, as_wide, as_wide, [*ABOVE, *BELOW, *PROSE]]))
        lines = text.splitlines()
        at = rng.choice([0, len(lines), rng.randint(0, len(lines))])
        before, after = rng.choice([("", ""), ("\n", ""), ("", "\n"), ("\n", "\n")])
        # Inside a block of rows that no header counts, a word that is as wide is a row like any other.
        if (
            not format.header
            and remark in as_wide
            and not before
            and at > 0
            and (at < len(lines) or not format.is_judge)
        ):
            before = "\n"
        lines.insert(at, before + remark + after)
        found = solvable_reading("\n".join(lines).encode(), format)
        assert found in (puzzles, None), "\n".join(lines)
        read_clean += found is not None
    assert read_clean > len(SEEDS) // 5


@pytest.mark.parametrize("format", [each for each in FORMATS.values() if each.header], ids=repr)
def test_a_broken_header(format):
    for seed in SEEDS:
        rng = random.Random(seed)
        puzzles, text = ordinary_file(rng, format)
        header = format.case_lines(rng.choice(puzzles))[0]
        text = re.sub(f"(?m)^{header}$", rng.choice(BROKEN_HEADERS)(header.split()), text, count=1)
        assert solvable_reading(text.encode(rng.choice(["utf-8", "gb18030"])), format) in (puzzles, None), (
            text
        )


@pytest.mark.parametrize("format", [each for each in FORMATS.values() if each.header], ids=repr)
def test_a_board_one_row_short_is_not_made_whole_by_what_follows(format):
    for seed in SEEDS:
        rng = random.Random(seed)
        puzzle = ordinary_puzzle(rng, format)
        filler = rng.choice(
            [word for word in [*WORDS, *CHAT, "1" * puzzle.columns] if len(word) == puzzle.columns]
        )
        text = "\n".join([*format.case_lines(puzzle)[:-1], "", filler])
        assert solvable_reading(text.encode(), format) is None, text


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_wide_characters_in_another_encoding(format):
    for seed in SEEDS:
        rng = random.Random(seed)
        puzzles, text = ordinary_file(rng, format)
        wide = rng.choice(sorted(set(text) - set("\n0123456789") | set(format.tileset.marks.decode())))
        text = text.replace(
            wide, "\u3000" if wide == " " else chr(ord(wide) + 0xFEE0), rng.choice([1, 2, -1, -1])
        )
        if rng.random() < 0.3:
            text = re.sub("(?m)^(?=.)", "\u3000", text)
        encoding = rng.choice(["gbk", "big5", "shift_jis", "euc-kr"])
        assert solvable_reading(text.encode(encoding, "replace"), format) in (puzzles, None), (text, encoding)


@pytest.mark.parametrize("format", JUDGES.values(), ids=JUDGES)
def test_no_judges_file_is_read_as_anothers(format):
    for seed in range(2 * len(SEEDS)):
        rng = random.Random(seed)
        puzzles = random_puzzles(rng, format) if seed % 2 else ordinary_file(rng, format)[0]
        paste = Paste(seed, format.name, puzzles).with_mess(["no_count_or_terminator"] * (seed % 3 == 0))
        try:
            reading = read(paste.text)
        except Ambiguous as error:
            assert format in error.candidates
            continue
        if reading.format is not format and reading.format is not format.part_two_of:
            # Only a file that its own judge would never give can pass for one that another judge would.
            assert not all(map(format.allows, puzzles)), paste.text
            assert all(map(reading.format.allows, reading.puzzles)), paste.text
        else:
            assert [each[:5] for each in reading.puzzles] == [each[:5] for each in puzzles], paste.text
