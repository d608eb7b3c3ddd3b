from dataclasses import replace
from statistics import median

import pytest

from solver.analysis.difficulty import greedy_walk
from solver.analysis.effort import Effort
from solver.formats import FORMATS, read, write
from solver.model.puzzle import DOORS, FLOOR, JEWELS, KEYS, WALL, Goal
from solver.model.variants import swap_tiles, without_jewels
from solver.search import solve
from solver.support.watch import Cancelled, Watch
from solver.workbench.check import check
from solver.workbench.generate import LOSSES, generate
from solver.workbench.layout import Shape
from solver.workbench.request import Difficulty, Request, Solvable, Tightness, Unmet
from tests.exhaustive import best, states


def request(name="keymaze", **options):
    return Request(FORMATS[name], **{"size": (9, 12), **options})


@pytest.mark.parametrize("name", FORMATS)
def test_files_are_as_the_judge_gives_them_and_read_back(name):
    format = FORMATS[name]
    for seed, solvable in enumerate([Solvable.YES] * 2 if format.bounds.solvable else Solvable):
        keys = 3 if format.walkers[0] > 1 else None
        puzzles = generate(
            request(name, cases=format.bounds.cases or 4, seed=seed, solvable=solvable, keys=keys)
        )
        text = write(format, puzzles)
        assert check(text, format) == []
        assert read(text, format).puzzles == puzzles
        assert {(puzzle.rows, puzzle.columns) for puzzle in puzzles} == {(9, 12)}
        if solvable is not Solvable.MIXED:
            assert {best(puzzle) is not None for puzzle in puzzles} == {solvable is Solvable.YES}


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize(
    ("goal", "walkers"), [*((goal, 1) for goal in Goal), *((Goal.KEYS, n) for n in (2, 3, 4))]
)
def test_every_goal_and_number_of_walkers(goal, walkers, shape):
    wanted = request(goal=goal, walkers=walkers, shape=shape, cases=10, solvable=Solvable.MIXED, jewels=2)
    puzzles = generate(wanted)
    assert {(puzzle.goal, len(puzzle.starts)) for puzzle in puzzles} == {(goal, walkers)}
    assert [solve(puzzle).status for puzzle in puzzles].count("solved") == 7


@pytest.mark.parametrize("size", [(15, 19), (21, 17), (41, 41)])
@pytest.mark.parametrize("name", ["aoc2019-18", "aoc2019-18b"])
def test_a_vault_is_a_walled_maze_with_no_loop(name, size):
    [vault] = generate(request(name, size=size, keys=8))
    free = vault.grid != WALL
    passages = (free[1:] & free[:-1]).sum() + (free[:, 1:] & free[:, :-1]).sum()
    assert free[1:-1, 1:-1].sum() == free.sum() == passages + len(vault.starts)
    assert all(vault.tiles.count(tile) == 1 for tile in (*KEYS[:8], *DOORS[:8]))
    if len(vault.starts) > 1:
        row, column = size[0] // 2, size[1] // 2
        assert vault.grid[row - 1 : row + 2, column - 1 : column + 2].tobytes() == b"@*@***@*@"


@pytest.mark.parametrize(
    ("name", "items"), [("hdu1429", {"keys": 6}), ("boj4991", {"keys": 6}), ("hdu1044", {})]
)
def test_the_difficulty_is_what_the_nearest_first_walk_loses(name, items):
    for difficulty, (least, most) in LOSSES.items():
        for puzzle in generate(request(name, size=(15, 19), cases=2, difficulty=difficulty, **items)):
            assert least <= greedy_walk(puzzle, Effort(Watch())).loss <= most


def test_eight_keys_are_no_chain():
    puzzles = generate(request("hdu1429", size=(20, 20), keys=8, cases=9))
    assert median(len({held for _, held in states(puzzle)}) for puzzle in puzzles) > 40


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("name", ["hdu1429", "hdu1885", "leetcode864", "aoc2019-18", "keymaze"])
def test_the_keys_are_needed(name, shape):
    for seed in range(4):
        [puzzle] = generate(request(name, seed=seed, shape=shape, keys=4, beyond_judge=True))
        assert len(puzzle.present(KEYS)) == len(puzzle.present(DOORS)) == 4
        free = without_jewels(puzzle)._replace(max_steps=None)
        needed = [door for door in puzzle.present(DOORS) if best(swap_tiles(free, {door: WALL})) is None]
        assert len(needed) >= (3 if puzzle.goal is Goal.KEYS else 4)


@pytest.mark.parametrize("limit", [Tightness.EXACT, Tightness.TIGHT, Tightness.LOOSE])
@pytest.mark.parametrize("name", ["hdu1044", "keymaze"])
def test_the_limit_forces_a_choice_of_jewels(name, limit):
    for puzzle in generate(request(name, cases=6, jewels=4, limit=limit)):
        score, steps = best(puzzle)
        assert 0 < score < sum(puzzle.values) == best(puzzle._replace(max_steps=None))[0]
        assert steps > best(swap_tiles(puzzle, dict.fromkeys(JEWELS, FLOOR)))[1]
        assert limit is not Tightness.EXACT or steps == puzzle.max_steps


def test_an_exact_limit_is_met_or_missed_by_one_step():
    puzzles = generate(request("hdu1429", cases=30, limit=Tightness.EXACT, solvable=Solvable.MIXED))
    assert {puzzle.max_steps - best(puzzle._replace(max_steps=None))[1] for puzzle in puzzles} == {0, -1}


def test_the_seed_decides_and_more_cases_only_add():
    three = request(cases=3, seed=5)
    assert generate(three) == generate(replace(three, cases=5))[:3] != generate(replace(three, seed=6))


@pytest.mark.parametrize("shape", Shape)
def test_every_small_size_gives_a_puzzle(shape):
    for rows in range(1, 9):
        for columns in range(6, 10):
            [puzzle] = generate(request("boj1194", size=(rows, columns), shape=shape, keys=1))
            assert (puzzle.rows, puzzle.columns) == (rows, columns)
            assert best(puzzle)


def test_the_judges_bounds_are_passed_only_on_request():
    [puzzle] = generate(request("hdu1429", size=(300, 21), keys=12, shape=Shape.ROOMS, beyond_judge=True))
    assert (puzzle.rows, len(puzzle.present(KEYS))) == (300, 12)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("hdu1429", {"size": (21, 5)}, "2 to 20 rows"),
        ("hdu1429", {"keys": 11}, "at most 10 keys"),
        ("hdu1429", {"jewels": 1}, "no jewels"),
        ("hdu1429", {"size": (3, 3), "keys": 5}, "room for at most 2 keys"),
        ("hdu1044", {"cases": 11}, "at most 10 cases"),
        ("hdu1044", {"keys": 1}, "no keys"),
        ("hdu1044", {"limit": Tightness.NONE}, "wants a step limit"),
        ("hdu1044", {"size": (2, 2), "jewels": 3}, "too few cells"),
        ("hdu1885", {"limit": Tightness.TIGHT}, "no step limit"),
        ("hdu1885", {"size": (2, 2), "solvable": Solvable.NO}, "No such puzzle"),
        ("boj1194", {"cases": 2}, "one case"),
        ("leetcode864", {"keys": 0}, "at least one"),
        ("aoc2019-18", {"cases": 2, "beyond_judge": True}, "holds one case"),
        ("aoc2019-18", {"solvable": Solvable.MIXED}, "only puzzles that can be solved"),
        ("aoc2016-24", {"shape": Shape.FIELD}, "only mazes"),
        ("boj17244", {"keys": 6}, "0 to 5 targets"),
        ("abc301e", {"limit": Tightness.NONE, "beyond_judge": True}, "wants a step limit"),
        ("hdu1429", {"goal": Goal.KEYS}, "the goal is “exit”"),
        ("hdu1429", {"keys": 1, "difficulty": Difficulty.HARD}, "Only an easy"),
        ("keymaze", {"walkers": 2, "goal": Goal.EXIT}, "need the goal"),
        ("keymaze", {"walkers": 5}, "at most 4"),
        ("keymaze", {"size": (1001, 5)}, "1 to 1000"),
        ("keymaze", {"size": (1000, 1000), "cases": 300}, "256 MB"),
        ("keymaze", {"size": (50, 50), "keys": 26, "jewels": 26}, "at most 32"),
    ],
)
def test_what_cannot_be_had_is_refused_with_the_reason(name, options, reason):
    with pytest.raises(Unmet, match=reason):
        generate(request(name, **options))


def test_generating_can_be_cancelled():
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        generate(request(cases=10_000), watch)


def test_a_mix_has_seven_solvable_cases_in_every_ten():
    puzzles = generate(Request(FORMATS["hdu1429"], cases=20, solvable=Solvable.MIXED))
    solved = [solve(puzzle).status == "solved" for puzzle in puzzles]
    assert (sum(solved[:10]), sum(solved[10:])) == (7, 7)
