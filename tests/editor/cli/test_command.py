"""solve, convert and check, and what all subcommands share, called in this process."""

import io
import json
import random
import shlex
import sys
from pathlib import Path

import pytest

from editor import __version__
from editor.cli import SUBCOMMANDS, launch, main, solve, streams
from solver.formats import FORMATS, write
from solver.model.outcome import Solved, Unfinished
from tests.benchmarks.shapes import hopeless
from tests.support.boards import board

ESCAPE = "2 4 9\na@A^\n****\n\n2 3 2\n@.^\n...\n"
JEWELS = "2\n\n4 1 3 2\n30 5\nB@A<\n\n3 1 1 1\n7\n@A<\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line, with `text` in maze.txt and on standard input."""
    monkeypatch.chdir(tmp_path)

    def run(line, text=ESCAPE):
        data = text if isinstance(text, bytes) else text.encode()
        Path("maze.txt").write_bytes(data)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("line", ["solve maze.txt", "solve -", "solve", "solve --format HDU1429"])
def test_solve_prints_the_judges_output_and_nothing_else(run, line):
    assert run(line) == (0, "4\n-1\n", "")


def test_standard_input_may_come_from_powershell(run):
    data = JEWELS.replace("\n", "\r\n").encode("utf-16")
    assert run("solve", data) == (0, "Case 1:\nThe best score is 30.\n\nCase 2:\nImpossible\n", "")


def test_json_has_the_moves(run):
    assert json.loads(run("solve --json")[1])["cases"] == [
        {"status": "solved", "steps": 4, "score": 0, "moves": "LRRR"},
        {"status": "impossible", "steps": None, "score": None, "moves": None},
    ]


def test_an_unfinished_case_is_named_and_sets_the_status(run, monkeypatch):
    monkeypatch.setattr(solve, "solve_all", lambda *_, **options: [Unfinished(), Solved("RR")])
    assert run("solve")[:2] == (3, "Unfinished\n2\n")


def test_a_case_that_passes_its_seconds_gives_its_best_route_and_a_bound(run):
    puzzle = hopeless(random.Random(1))
    status, out, err = run("solve --json --seconds 0.5", write(FORMATS["keymaze"], [puzzle, board("@^")]))
    late, easy = json.loads(out)["cases"]
    assert (status, late["status"], late["moves"], easy["moves"]) == (3, "unfinished", None, "R")
    assert late["bound"].keys() == {"score", "steps"} and "best" in late
    assert err.startswith("keymaze: case 1: Unfinished (out of time)")


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_seconds_are_a_number_above_zero(run, seconds):
    status, out, err = run(f"solve --seconds={seconds}")
    assert (status, out) == (2, "") and f"{seconds} is not a number of seconds above 0" in err


def test_skipped_text_is_mentioned_and_cannot_command_the_terminal(run):
    status, out, err = run("solve maze.txt", f"Sample \x1b[2J Input\n{ESCAPE}Sample Output\n4\n-1\n")
    assert (status, out) == (0, "4\n-1\n")
    assert err == (
        "keymaze: maze.txt: skipped text that is no part of a case: line 1 “Sample ?[2J Input”, "
        "line 9 “Sample Output”, line 10 “4”, and 1 more, up to line 11\n"
    )


@pytest.mark.parametrize("command", ["solve", "solve --json", "convert --to keymaze", "check", "explain"])
@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("maze.txt", "maze.txt: line 11: this row has 2 tiles, but the header says 3 columns"),
        ("-", "standard input: line 11: this row has 2 tiles"),
        ("'no such 迷宫.txt'", "no such 迷宫.txt: No such file"),
        (".", ".: "),
    ],
)
def test_bad_input_gets_one_message_and_no_answers(run, command, file, message):
    status, out, err = run(f"{command} {file}", f"Sample Input\n{ESCAPE}\n1 3 5\n@^\n")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"keymaze: {message}")


@pytest.mark.parametrize(("row", "cause"), [("..1", "no start; a start is “0”"), ("001", "2 starts")])
def test_a_draft_is_bad_input_to_solve_and_a_finding_of_check(run, row, cause):
    text = f"1 2\n01\n\n1 3\n{row}\n"
    status, out, err = run("solve", text)
    assert (status, out) == (2, "")
    assert "line 4" in err and cause in err
    assert run("check -", text)[0] == 1


def test_convert_goes_there_and_back(run):
    status, own, _ = run("convert maze.txt --to keymaze", JEWELS)
    assert (status, own.splitlines()[2:6]) == (0, ["goal: exit", "max-steps: 3", "jewels: B=5 A=30", "$@$^"])
    assert run("convert - --to hdu1044", own) == (0, JEWELS, "")


def test_convert_tidies_a_paste(run):
    assert run("convert - --to hdu1429", "样例输入 " + " ".join(ESCAPE.split()))[:2] == (0, ESCAPE)


def test_convert_refuses_to_lose_anything(run):
    assert run("convert maze.txt --to boj1194", "Input\n" + ESCAPE) == (
        2,
        "",
        "keymaze: maze.txt: cannot convert to boj1194: case 1: Baekjoon 1194 has no step limit\n",
    )


def test_convert_keeps_or_refuses_a_value_whose_jewel_is_not_on_the_board(run):
    text = JEWELS.replace("B@", ".@")
    assert run("convert - --to hdu1044", text) == (0, text, "")
    status, out, err = run("convert - --to keymaze", text)
    assert (status, out) == (2, "")
    assert "case 1: jewel B is not on the board" in err
    assert run("convert - --to keymaze", text.replace("30 5", "30 0"))[0] == 0


def test_check_is_silent_or_lists_findings_by_line(run):
    assert run("check maze.txt") == (0, "", "")
    status, out, _ = run("check maze.txt", ESCAPE.replace("A", "K").replace("3 2", "3 0"))
    assert (status, out.splitlines()) == (
        1,
        [
            "maze.txt: line 2: K is not among the judge's letters, abcdefghij",
            "maze.txt: line 5: t is 0, and the judge allows 1 to 2147483647",
        ],
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("slove maze.txt", "did you mean `keymaze solve`?"),
        ("help", "did you mean `keymaze --help`?"),
        ("maze.txt --json", "a subcommand goes first"),
        ("convert maze.txt", "--to"),
        ("solve --format poj", "choose from hdu1429"),
    ],
)
def test_bad_usage_says_what_to_type(run, line, words):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert words in err


def test_version(run):
    assert run("--version") == (0, f"keymaze {__version__}\n", "")


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_each_subcommand_is_listed_and_has_examples(run, name):
    assert f"\n  {name} " in run("--help")[1]
    status, out, _ = run(f"{name} --help")
    assert status == 0
    assert f"examples:\n  keymaze {name} " in out


def test_output_is_utf8_with_lf_even_where_the_stream_is_set_up_as_on_windows(run, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", newline="\r\n")
    monkeypatch.setattr(sys, "stdout", stream)
    run("check maze.txt", "样例\n" + ESCAPE)
    assert stream.buffer.getvalue().decode() == "maze.txt: line 1: “样例” is no part of a case\n"


def test_the_windowed_launcher_needs_no_streams(tmp_path, monkeypatch):
    opened, maze = [], tmp_path / "maze.txt"
    maze.write_text(ESCAPE)
    monkeypatch.setattr(launch, "open_window", lambda path: opened.append(path) or 0)
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    statuses = [main(line) for line in ([], [str(maze)], ["--version"], ["solve", str(maze)], ["solve"])]
    assert b"there is no standard input to read" in streams._unseen.getvalue()
    assert (statuses, opened) == ([0, 0, 0, 0, 2], [None, maze])
