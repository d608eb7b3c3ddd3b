import pytest

from solver.formats import JUDGES, read
from solver.model.puzzle import KEYS
from solver.search import solve
from solver.support.watch import Cancelled, Watch
from solver.workbench.command import CannotRun
from solver.workbench.judge import Program
from solver.workbench.limits import INTERPRETED, NATIVE, allowance
from solver.workbench.stress import Stress
from solver.workbench.verdict import Verdict
from tests.support.boards import board
from tests.support.students import needs, script, source, student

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
    "last letter": ("hdu1429", "enumerate(LETTERS)", "enumerate(LETTERS[:9])", "the last letter, j"),
    "square boards": ("hdu1429", "0 <= x < columns", "0 <= x < min(rows, columns)", "square"),
    "left over": ("hdu1429", "seen = set()", "seen = globals().setdefault('old', set())", "left over"),
    "start is a wall": ("boj1194", "grid[y][x] == WALL", "grid[y][x] in (WALL, START)", "the start"),
    "open doors": ("leetcode864", "if door & ~keys", "if False", "needed no key"),
    "last key": ("hdu1429", "keys | BIT.get(tile, 0)", "keys | BIT.get(tile, 0) & 511", "the last key, j"),
    "score of 0": ("hdu1044", "answer < 0", "answer <= 0", "a score of 0"),
    "limit capped": ("hdu1044", "total > limit", "total > min(limit, len(''.join(grid)))", "number of cells"),
    "no way out": ("boj17244", '0 if GOAL == "keys"', "0 if True", "at the last target"),
    "no way home": ("aoc2016-24b", '0 if GOAL == "keys"', "0 if True", "at the last target"),
    "each alone": (
        "aoc2019-18b",
        "needs & ~held",
        "needs & ~held & sum(way[1] for way in ways[walker])",
        "each walker",
    ),
    "always -1": ("hdu1429", RETURN, "            return -1", None),
    "no way left": ("nowcoder-maze", ", (r, c - 1):", ":", None),
}


def stress(judge, command, seconds=60, first=(), **limits):
    return Stress(JUDGES[judge], Program(command, **limits), 1, seconds).run(Watch(), first)


@pytest.mark.parametrize(("judge", "right", "wrong", "cause"), WRONG_PROGRAMS.values(), ids=WRONG_PROGRAMS)
def test_a_wrong_program_is_caught_shrunk_and_explained(judge, right, wrong, cause, tmp_path):
    report = stress(judge, student(tmp_path, judge, right, wrong))
    failure = report.failure
    assert failure.verdict is Verdict.WRONG_ANSWER
    assert failure.cells <= {"aoc2019-18b": 120, "boj17244": 30, "aoc2016-24b": 30}.get(judge, 20)
    assert all(map(JUDGES[judge].allows, failure.puzzles))
    assert cause in report.cause if cause else report.cause is None
    assert read(failure.input, JUDGES[judge]).puzzles == failure.puzzles


@pytest.mark.parametrize(
    ("fault", "verdict", "limits"),
    [
        ("raise KeyError('oops')", Verdict.CRASH, {}),
        ("import time; time.sleep(20)", Verdict.TIMEOUT, {"seconds": 0.3}),
        ("import time; held = b'x' * 220 * 2**20; time.sleep(20)", Verdict.MEMORY, {"megabytes": 200}),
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
    command = student(tmp_path, "hdu1044", "range(height)]", "range(min(header['c'], height))]")
    report = stress("hdu1044", command, first=[board("@ 0 ^ .", [1], max_steps=1)] * 2)
    assert len(report.failure.puzzles) == 1
    assert "square" in report.cause


@pytest.mark.parametrize(("when", "named"), [("True", True), ("answer == '-1'", False)])
def test_a_flood_is_blamed_on_the_end_of_the_input_only_if_it_always_comes(when, named, tmp_path):
    command = student(tmp_path, "hdu1429", "print(answer)", f"print(answer)\n    while {when}: print(answer)")
    report = stress("hdu1429", command)
    assert report.failure.verdict is Verdict.FLOOD
    assert "end of the input" in report.cause if named else report.cause is None


def test_a_program_for_another_judge_is_asked_about():
    assert "HDU 1044" in stress("hdu1429", script("input(); print('Case 1:'); print('Impossible')")).cause


def test_a_missing_blank_line_needs_two_cases(tmp_path):
    failure = stress("hdu1044", student(tmp_path, "hdu1044", "(case > 1)", "0")).failure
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
    once = f"if len(text) > 200 and not os.path.exists({note}): open({note}, 'w'); time.sleep(20)"
    command = student(tmp_path, "boj17244", "case = 0", f"import os, time\ncase = 0\n{once}")
    assert stress("boj17244", command, 0.01).failure is None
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


@pytest.mark.parametrize(
    ("judge", "suffix"),
    [
        *(pytest.param(judge, "c", marks=needs("gcc")) for judge in JUDGES),
        pytest.param("hdu1044", "cpp", marks=needs("g++")),
        pytest.param("hdu1885", "java", marks=needs("javac")),
        ("boj4991", "py"),
    ],
)
def test_a_right_program_passes_a_whole_round_however_short_the_time(judge, suffix, tmp_path):
    test = Stress(JUDGES[judge], Program([str(source(tmp_path, judge, suffix))]), 1, 0.001)
    assert test.run(Watch()).failure is None
    assert test.judge.tally.largest == test.habits.largest
    assert f"{test.judge.tally.cases} cases were answered rightly (boards: up to" in test.summary()


def test_windows_line_ends_are_no_fault(tmp_path):
    crlf = r"import sys; print = lambda *a, say=print: say(*a, end=' \r\n')"
    assert stress("boj4991", student(tmp_path, "boj4991", "import sys", crlf), 0.01).failure is None


EVERY_ORDER = """
int used[18];
int try_all(int last, int walked, int score) {
    int best = walked + apart[last][stops - 1] <= limit ? score : -1;
    for (int item = 0; item < items && best < ENOUGH && walked <= limit; item++)
        if (!used[item]++ || !used[item]--) {
            int found = try_all(item, walked + apart[last][item], score + values[item]);
            used[item] = 0, best = found > best ? found : best;
        }
    return best;
}
#define best_order() try_all(items, 0, 0)
#define SLOTS"""
ONLY_AT_WORST = {
    "short queue": ("hdu1429", "c", "queue[100 * 100 * 1024]", "queue[100000]", "Line "),
    "999 steps": ("hdu1429", "c", ".steps < limit", ".steps < limit && queue[head].steps < 999", None),
    "L at most 2500": ("hdu1044", "c", "total > limit", "total > limit || total > 2500", None),
    "every order": (
        "hdu1044",
        "c",
        "#define SLOTS",
        EVERY_ORDER.replace("ENOUGH", "2147483647"),
        "every order",
    ),
    "49 x 49": ("boj1194", "java", "boolean[rows][columns]", "boolean[49][49]", "ArrayIndexOutOfBounds"),
}


@needs("gcc")
@needs("javac")
@pytest.mark.parametrize(
    ("judge", "suffix", "right", "wrong", "cause"), ONLY_AT_WORST.values(), ids=ONLY_AT_WORST
)
def test_a_fault_that_only_the_worst_cases_show_is_caught(
    judge, suffix, right, wrong, cause, tmp_path, monkeypatch
):
    monkeypatch.setattr("solver.workbench.stress.SHRINK_SECONDS", -20)  # no time at all to shrink
    report = stress(judge, [str(source(tmp_path, judge, suffix, right, wrong))], 0.001)
    assert report.failure
    assert cause in (report.cause or report.failure.detail) if cause else report.cause is None


def test_a_fault_that_the_judge_may_not_test_comes_second(tmp_path):
    huge = ("if steps >= t:", "if steps >= t or t >= 10**8:")
    first = [board("@. .^", max_steps=2 * 10**8)]
    report = stress(
        "hdu1429", [str(source(tmp_path, "hdu1429", "py", *huge, "keys | BIT", "keys ^ BIT"))], first=first
    )
    assert ("met twice" in report.cause, report.remarks) == (True, [])


@needs("gcc")
@pytest.mark.parametrize(
    ("judge", "right", "wrong"),
    [
        ("hdu1429", ".steps < limit", ".steps < limit && limit < 100000000"),
        ("hdu1044", "char left =", "if (grid[at.row][at.column] == '<') continue; char left ="),
    ],
)
def test_a_fault_that_the_judge_may_not_test_is_called_so(judge, right, wrong, tmp_path):
    report = stress(judge, [str(source(tmp_path, judge, "c", right, wrong))], 0.001)
    assert report.failure.verdict is Verdict.WRONG_ANSWER
    assert "may not test" in report.remarks[0]


@needs("gcc")
@pytest.mark.parametrize(
    ("slip", "fails", "words"),
    [
        ("values[25 + (rows > 2)] = 1;", True, "writes outside an array"),
        ("volatile int stray = values[25 + (rows > 2)];", False, "uses index 26 of an array of 26"),
        ("volatile int area = rows * 2000000000;", False, "overflows"),
    ],
)
def test_a_sanitizer_names_the_line_and_only_a_stray_write_fails(slip, fails, words, tmp_path):
    file = source(
        tmp_path,
        "boj4991",
        "c",
        "    return rows;",
        f"    {slip}\n    return rows;",
        "values[26];",
        "values[26], spare[9] = {1};",
    )
    line = file.read_text().split(slip)[0].count("\n") + 1
    report = stress("boj4991", [str(file)], 0.001)
    assert bool(report.failure) is fails
    assert f"Line {line} {words}" in (report.failure.detail if fails else report.remarks[0])


@pytest.mark.parametrize(
    "change",
    [
        ("print(answer)", "print(f'Part 1: {answer}'); raise KeyError('part two')"),
        ("case = 0", "case = 0; assert len(words) == 81"),
        ("case = 0", "case = 0\nif len(words) == 81 and 'z' in text: import time; time.sleep(20)"),
    ],
    ids=["in its own words", "for the usual size only", "slow"],
)
def test_what_advent_of_code_would_accept_is_not_blamed(change, tmp_path, monkeypatch):
    monkeypatch.setattr("solver.workbench.limits.PATIENCE_SECONDS", 1)
    assert stress("aoc2019-18", student(tmp_path, "aoc2019-18", *change), 0.001).failure is None


def test_a_program_that_splits_the_start_itself_gets_the_board_as_the_judge_gives_it(tmp_path):
    split = """assert text.count("@") == 1
    middle, column = height // 2, len(grid[0]) // 2
    for r, tiles in zip(range(middle - 1, middle + 2), ["@#@", "###", "@#@"]):
        grid[r] = grid[r][: column - 1] + tiles + grid[r][column + 2 :]
    if SEARCH =="""
    command = student(tmp_path, "aoc2019-18b", "\n    if SEARCH ==", f"\n    {split}")
    assert stress("aoc2019-18b", command, 0.001).failure is None


@pytest.mark.parametrize("code", ["print(16)", "open('input.txt')"])
def test_a_program_that_never_reads_is_a_slip_of_set_up(code):
    with pytest.raises(CannotRun, match="standard input"):
        stress("hdu1429", script(code))


def test_limits_follow_the_judge_the_language_and_the_input():
    bounds = JUDGES["hdu1044"].bounds
    small, heavy = [board("@^")], [board("@0123456789^" + "." * 38 + (" " + "." * 50) * 49, [1] * 10)]
    assert allowance(bounds, NATIVE, small) == ((2 * bounds.seconds, 512, False), False)
    assert [allowance(bounds, pace, heavy).excused for pace in (NATIVE, INTERPRETED)] == [False, True]


def test_python_may_be_slow_on_every_order_of_ten_targets_since_the_judge_has_pypy():
    few, ten = (read(f"11 1\n{row}\n0 0\n").puzzles for row in ("o***.......", "o**********"))
    excused = [allowance(JUDGES["boj4991"].bounds, INTERPRETED, puzzles).excused for puzzles in (few, ten)]
    assert excused == [False, True]
