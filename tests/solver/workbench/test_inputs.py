import io
import zipfile

import pytest

from solver.formats import JUDGES, read, write
from solver.search import plain, solve
from solver.support.watch import Watch
from solver.workbench import mazes
from solver.workbench.causes import TELLING
from solver.workbench.check import check
from solver.workbench.command import CannotRun
from solver.workbench.given_tests import read_tests
from solver.workbench.habits import Habits
from solver.workbench.inputs import Inputs
from solver.workbench.mistakes import known_mistakes
from solver.workbench.suite import make_suite
from solver.workbench.worst import longest_route, most_states
from tests.support.boards import board


@pytest.mark.parametrize("judge", JUDGES)
def test_a_suite_is_legal_reaches_the_judges_bounds_and_catches_every_mistake(judge):
    format, habits = JUDGES[judge], Habits.of(JUDGES[judge])
    suite = make_suite(format, 1, Watch())
    with zipfile.ZipFile(io.BytesIO(suite.zipped())) as archive:
        texts = [archive.read(name).decode() for name in archive.namelist()]
        assert archive.namelist()[:4] == ["1.in", "1.out", "2.in", "2.out"]
    puzzles = []
    for text, answers in zip(texts[::2], texts[1::2], strict=True):
        assert check(text, format) == []
        puzzles += (cases := read(text, format).puzzles)
        assert format.answers([solve(puzzle) for puzzle in cases]) == answers
    assert any(puzzle[:2] == habits.largest for puzzle in puzzles)
    last = habits.pickups[format.bounds.usual[2] - 1 if format.bounds.usual else -1]
    assert any(last in puzzle.tiles for puzzle in puzzles)
    assert any(solve(puzzle).status == "impossible" for puzzle in puzzles) is not format.bounds.solvable
    for mistake in known_mistakes(format):
        assert any(mistake.shows_on(puzzle, format) for puzzle in puzzles), mistake.text
    assert suite.caught == len(known_mistakes(format))


def test_the_same_seed_gives_the_same_suite():
    first, again, other = (make_suite(JUDGES["hdu1044"], seed, Watch()).zipped() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("judge", ["hdu1429", "hdu1044", "boj17244", "aoc2019-18b"])
def test_every_known_mistake_has_enough_telling_inputs_to_be_named(judge):
    inputs = Inputs(JUDGES[judge], 2, Watch())
    for mistake in known_mistakes(JUDGES[judge]):
        assert len(inputs.telling(mistake, TELLING)) == TELLING, mistake.text


def test_the_worst_cases_are_as_bad_as_any_that_we_know():
    habits = Habits.of(JUDGES["hdu1429"])
    assert solve(longest_route(habits)).steps >= 2188
    assert solve(longest_route(Habits.of(JUDGES["hdu1044"]))).steps > 2500
    assert sum(1 for _ in plain.breadth_first(most_states(habits, walled_off=True))) == 401_408


@pytest.mark.parametrize(
    ("rows", "loop"),
    [
        ("***** *@..* *.*.* *...* *****", True),
        ("***** *@..* *.*.* *.*.* *****", False),
        ("****** *...** *.@..* *...** ******", False),
        ("****** *....* *.@..* *...** ******", True),
    ],
)
def test_a_loop_counts_unless_it_is_the_open_square_round_the_start(rows, loop):
    puzzle = board(rows)
    assert mazes.has_loop(puzzle.grid, puzzle.tiles.index(b"@")) is loop


def test_given_tests_are_read_in_the_order_of_their_numbers(tmp_path):
    format = JUDGES["hdu1429"]
    with pytest.raises(CannotRun, match="holds no file"):
        read_tests(tmp_path, format, Watch())
    for name in ("10.in", "2.in"):
        (tmp_path / name).write_text(write(format, [board("@. .^", max_steps=5)]))
    (tmp_path / "2.out").write_text("2\n")
    assert [(test.name, test.answers) for test in read_tests(tmp_path, format, Watch())] == [
        ("2.in", (tmp_path / "2.out").read_bytes().decode()),
        ("10.in", None),
    ]
    (tmp_path / "3.in").write_text("2 2 5\n@.\n")
    with pytest.raises(CannotRun, match=r"3\.in: line"):
        read_tests(tmp_path, format, Watch())
