from zipfile import ZipFile

import pytest

from editor.cli import main
from solver.formats import read
from solver.model.puzzle import KEYS, Goal


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"1.in": "2 2 9\n@^\n..\n", "2.in": "2 2 0\n@^\n..\n", "[3].in": "1 2 9\n@^\n"}.items():
        (tmp_path / name).write_bytes(text.encode())


def test_check_takes_several_files_and_one_that_cannot_be_read_stops_no_other(files, capsys):
    assert main(["check", "1.in", "1.in"]) == 0
    assert main(["check", "[3].in", "missing.in", "2.in", "1.in"]) == 2
    out, err = capsys.readouterr()
    assert [line.split(":")[0] for line in out.splitlines()] == ["[3].in", "2.in"]
    assert "missing.in" in err


def test_check_expands_a_pattern_that_the_shell_did_not(files, capsys):
    assert main(["check", "*.in"]) == 1
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == ["2.in", "[3].in"]


def test_generate_takes_a_goal_walkers_and_targets(capsys):
    assert main(["generate", "--format", "keymaze", "--walkers", "3", "--difficulty", "easy"]) == 0
    [puzzle] = read(capsys.readouterr().out).puzzles
    assert (puzzle.goal, len(puzzle.starts)) == (Goal.KEYS, 3)
    assert main(["generate", "--format", "boj4991", "--targets", "7"]) == 0
    assert len(read(capsys.readouterr().out).puzzles[0].present(KEYS)) == 7


def test_a_suite_is_legal_and_has_the_right_answers(files, capsys):
    assert main(["generate", "--format", "boj17244", "--suite", "-o", "tests.zip"]) == 0
    with ZipFile("tests.zip") as suite:
        suite.extractall("tests")
        capsys.readouterr()
        assert main(["check", "tests/*.in", "--format", "boj17244"]) == main(["solve", "tests/1.in"]) == 0
        assert capsys.readouterr().out.encode() == suite.read("1.out")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], "-o tests.zip"),
        (["-o", "tests.in"], "-o tests.zip"),
        (["-o", "tests.zip", "--keys", "2"], "takes only"),
        (["-o", "tests.zip", "--format", "keymaze"], "for a judge"),
        (["-o", "nowhere/tests.zip"], "nowhere"),
    ],
)
def test_a_suite_that_cannot_be_made_is_refused_with_the_cure(files, capsys, options, words):
    assert main(["generate", "--format", "hdu1429", "--suite", *options]) == 2
    assert words in capsys.readouterr().err
