from itertools import islice

import pytest

from solver.formats import read, write
from solver.model.puzzle import JEWELS, KEYS
from solver.search import solve
from solver.support.watch import Cancelled, Watch
from solver.workbench.causes import TELLING
from solver.workbench.check import check
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Judge, Program
from solver.workbench.mistakes import known_mistakes
from solver.workbench.stress import JUDGES, Stress
from solver.workbench.verdict import Verdict
from tests.support.boards import board
from tests.support.students import script, student

RETURN = "            return steps"
ERASE = "if tile in BIT: grid[y] = grid[y][:x] + '.' + grid[y][x + 1 :]"
WRONG_PROGRAMS = {
    "t steps": ("hdu1429", "steps >= t", "steps > t", "exactly t steps were allowed"),
    "no way back": ("hdu1429", "(y, x, held)\n", "(y, x)\n", "visited twice"),
    "key used up": ("hdu1885", "keys | BIT", "keys & ~door | BIT", "used up its key"),
    "key met twice": ("hdu1429", "keys | BIT", "keys ^ BIT", "met twice were dropped"),
    "one key held": ("hdu1429", "keys | BIT.get(tile, 0)", "BIT.get(tile, keys)", "hold only one key"),
    "key erased": ("hdu1429", "state = (", f"{ERASE}\n            state = (", "Leave it on the board"),
    "bit == 1": ("hdu1429", "if door & ~keys", "if door and keys & door != 1", "only door A"),
    "last letter": ("hdu1429", "abcdefghijklmnopqrstuvwxyz", "abcdefghi", "the last letter, j"),
    "square boards": ("hdu1429", "0 <= x < columns", "0 <= x < min(rows, columns)", "square"),
    "left over": ("hdu1429", "seen = set()", "seen = globals().setdefault('old', set())", "left over"),
    "start is a wall": ("boj1194", "grid[y][x] == WALL", "grid[y][x] in (WALL, START)", "the start"),
    "open doors": ("leetcode864", "if door & ~keys", "if False", "needed no key"),
    "exit not crossed": ("hdu1044", "if steps == limit", "if steps == limit or grid[r][c] == '<'", "crossed"),
    "score of 0": ("hdu1044", "score < 0", "score <= 0", "a score of 0"),
    "always -1": ("hdu1429", RETURN, "            return -1", None),
    "no way left": ("aoc2019-18", ", (r, c - 1):", ":", None),
}


def stress(judge, command, seconds=60, first=(), **limits):
    return Stress(JUDGES[judge], Program(command, **limits), 1, seconds).run(Watch(), first)


@pytest.mark.parametrize(("judge", "right", "wrong", "cause"), WRONG_PROGRAMS.values(), ids=WRONG_PROGRAMS)
def test_a_wrong_program_is_caught_shrunk_and_explained(judge, right, wrong, cause, tmp_path):
    report = stress(judge, student(tmp_path, judge, right, wrong))
    failure = report.failure
    assert failure.verdict is Verdict.WRONG_ANSWER
    assert failure.cells <= 20
    assert check(failure.input, JUDGES[judge]) == []
    assert cause in report.cause if cause else report.cause is None
    assert read(failure.input, JUDGES[judge]).puzzles == failure.puzzles
    assert Judge(JUDGES[judge], Program(student(tmp_path, judge)), Watch()).test(failure.puzzles) is None


@pytest.mark.parametrize(
    ("fault", "verdict", "limits"),
    [
        ("raise KeyError('oops')", Verdict.CRASH, {}),
        ("import time; time.sleep(20)", Verdict.TIMEOUT, {"seconds": 0.3}),
        ("import time; held = b'x' * 80 * 2**20; time.sleep(20)", Verdict.MEMORY, {"megabytes": 50}),
        ("print('x' * 3 * 2**20)", Verdict.FLOOD, {}),
        ("print()", Verdict.LAYOUT, {}),
    ],
)
def test_kinds_of_failure_are_told_apart_and_kept(fault, verdict, limits, tmp_path):
    command = student(tmp_path, "hdu1429", RETURN, f"            if keys: {fault}\n{RETURN}")
    first = [board("@.a. .*A^", max_steps=50)]
    report = Stress(JUDGES["hdu1429"], Program(command, **limits), 1, 60).run(Watch(), first)
    assert (report.failure.verdict, report.cause) == (verdict, None)
    assert report.failure.cells <= 6
    assert report.failure.puzzles[0].present(KEYS)


def test_a_fault_that_one_case_shows_is_not_blamed_on_the_case_before(tmp_path):
    command = student(tmp_path, "hdu1044", "range(height)]", "range(min(width, height))]")
    report = stress("hdu1044", command, first=[board("@ 0 ^ .", [1], max_steps=1)] * 2)
    assert len(report.failure.puzzles) == 1
    assert "square" in report.cause


@pytest.mark.parametrize(("when", "named"), [("True", True), ("answer < 0", False)])
def test_a_flood_is_blamed_on_the_end_of_the_input_only_if_it_always_comes(when, named, tmp_path):
    command = student(tmp_path, "hdu1429", "print(answer)", f"print(answer)\n    while {when}: print(answer)")
    report = stress("hdu1429", command)
    assert report.failure.verdict is Verdict.FLOOD
    assert "end of the input" in report.cause if named else report.cause is None


def test_a_program_for_another_judge_is_asked_about():
    assert "HDU 1044" in stress("hdu1429", script("print('Case 1:'); print('Impossible')")).cause


def test_a_missing_blank_line_needs_two_cases(tmp_path):
    failure = stress("hdu1044", student(tmp_path, "hdu1044", "if case > 1", "if False")).failure
    assert (failure.verdict, len(failure.puzzles)) == (Verdict.LAYOUT, 2)
    assert "missing after line 2" in failure.detail


def test_a_failure_at_the_largest_size_keeps_only_that_size(tmp_path):
    failure = stress(
        "hdu1429", student(tmp_path, "hdu1429", "0 <= y < rows", "0 <= y < min(rows, 19)")
    ).failure
    assert [(puzzle.rows, puzzle.columns) for puzzle in failure.puzzles] == [(20, 2)]


def test_a_large_failure_at_the_edge_of_the_limit_shrinks(tmp_path):
    puzzle = board("@......*.. *****..*.. a......A.. *******.*. ^.......*.")
    puzzle = puzzle._replace(max_steps=solve(puzzle).steps - 1)
    assert (
        stress(
            "hdu1429", student(tmp_path, "hdu1429", "steps >= t", "steps > t"), first=[puzzle]
        ).failure.cells
        == 4
    )


def test_a_timeout_that_does_not_return_is_no_failure(tmp_path):
    note = repr(str(tmp_path / "slept"))
    once = f"import os, time\nif not os.path.exists({note}): open({note}, 'w'); time.sleep(20)"
    command = student(tmp_path, "hdu1429", "import sys", f"import sys\n{once}")
    assert Stress(JUDGES["hdu1429"], Program(command, seconds=0.5), 1, 0.01).run(Watch()).failure is None
    assert (tmp_path / "slept").exists()


def test_stopping_keeps_the_smallest_failure_so_far(tmp_path):
    class Impatient(Watch):
        def check(self):
            if test.so_far().failure:
                raise Cancelled

    test = Stress(JUDGES["hdu1429"], Program(student(tmp_path, "hdu1429", "steps >= t", "steps > t")), 1, 60)
    with pytest.raises(Cancelled):
        test.run(Impatient(), [board("@... ...^", max_steps=3)])
    assert test.so_far().size() == "Shrinking stopped early, at 8 cells."


def test_the_same_seed_gives_the_same_result(tmp_path):
    command = student(tmp_path, "hdu1044", "sum(value for", "sum(min(value, 50) for")
    report = stress("hdu1044", command)
    assert report == stress("hdu1044", command)
    assert 50 < report.failure.puzzles[0].values[0] <= 101


@pytest.mark.parametrize("judge", JUDGES)
def test_a_right_program_is_not_accused_even_with_windows_line_ends(judge, tmp_path):
    command = student(
        tmp_path, judge, "import sys", r"import sys; print = lambda *a, say=print: say(*a, end=' \r\n')"
    )
    test = Stress(JUDGES[judge], Program(command), 1, 0.4)
    assert test.run(Watch()).failure is None
    assert test.judge.runs > 1


@pytest.mark.parametrize("judge", JUDGES)
def test_inputs_are_legal_and_reach_the_judges_bounds(judge):
    format, bounds = JUDGES[judge], JUDGES[judge].bounds
    runs = list(islice(Inputs(format, 1, Watch()).runs(), 120 if bounds.cases == 1 else 30))
    for puzzles in runs:
        assert check(write(format, puzzles), format) == []
    puzzles = [puzzle for run in runs for puzzle in run]
    side = 81 if judge == "aoc2019-18" else bounds.sides[-1]
    last = ord(bounds.letters[-1]) if bounds.letters else JEWELS[9]
    assert any(puzzle.rows == puzzle.columns == side for puzzle in puzzles)
    assert any(last in puzzle.tiles for puzzle in puzzles)
    assert {solve(puzzle).status for puzzle in puzzles} == {"solved", "impossible"}


@pytest.mark.parametrize("judge", JUDGES)
def test_every_known_mistake_has_telling_inputs(judge):
    inputs = Inputs(JUDGES[judge], 2, Watch())
    for mistake in known_mistakes(JUDGES[judge]):
        assert len(inputs.telling(mistake, TELLING)) == TELLING, mistake.text


def test_automatic_limits_grow_with_the_input_and_given_ones_do_not():
    small, heavy = [board("@^")], [board("@0123456789^" + "." * 38 + (" " + "." * 50) * 49, [1] * 10)]
    automatic = Program(script(""))
    assert automatic.limits(small) == (5, 512)
    assert automatic.limits(heavy) > (50, 1500)
    assert Program(script(""), 1, 32).limits(heavy) == (1, 32)
