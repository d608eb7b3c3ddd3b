import pytest
from hypothesis import assume, given, settings

from solver.analysis import jewels, keys, stairs
from solver.analysis.explanation import explain
from solver.analysis.jewels import Reason, left_behind
from solver.analysis.keys import Role, key_roles, shortest_route
from solver.analysis.reach import Cause, Whereabouts, find_obstacle
from solver.analysis.remarks import about_stairs, remarks
from solver.analysis.stairs import Stair, climb
from solver.formats import FORMATS
from solver.model import rules
from solver.model.outcome import Impossible, Solved, Unfinished
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, WALL, Goal
from solver.search import solve
from solver.support.watch import Cancelled, Watch
from tests import exhaustive
from tests.support.boards import board, puzzles

many = settings(max_examples=400)


def swapped(puzzle, old, new=FLOOR):
    return puzzle._replace(tiles=bytes(new if tile in old else tile for tile in puzzle.tiles))


def fewest_steps(puzzle):
    best = exhaustive.best(swapped(puzzle, JEWELS)._replace(max_steps=None))
    return best and best[1]


def cells_reached(puzzle):
    return {cell for (cell,), _ in exhaustive.states(swapped(puzzle, JEWELS)._replace(max_steps=None))}


def tiles_reached(puzzle):
    return {int(puzzle.grid[cell]) for cell in cells_reached(puzzle)}


def sentences(puzzle, format="keymaze", outcome=None):
    outcome = outcome or solve(puzzle)
    found = explain(puzzle, FORMATS[format], outcome, Watch())
    return [
        " ".join([found.text, *found.details]),
        *(remark.text for remark in remarks(puzzle, outcome, found, Watch())),
    ]


@many
@given(puzzles())
def test_steps_needed_agree_with_the_exhaustive_search(puzzle):
    shortest = shortest_route(puzzle, solve(puzzle), Watch())
    assert (shortest.steps if isinstance(shortest, Solved) else None) == fewest_steps(puzzle)


@settings(max_examples=1000)
@given(puzzles(goals=[Goal.EXIT], jewels=1))
def test_key_roles_agree_with_the_exhaustive_search(puzzle):
    needed, expected = fewest_steps(puzzle), []
    for key in puzzle.present(KEYS) if needed else []:
        without = fewest_steps(swapped(puzzle, [key]))
        role = Role.REQUIRED if without is None else Role.SPARE if without == needed else Role.SHORTCUT
        expected.append((key, role, without if role is Role.SHORTCUT else None))
    roles = key_roles(puzzle, shortest_route(puzzle, solve(puzzle), Watch()), Watch())
    assert [(key, role, detour and detour.steps) for key, role, detour in roles] == expected


@many
@given(puzzles(keys=5, jewels=0))
def test_obstacles_agree_with_the_exhaustive_search(puzzle):
    assume(fewest_steps(puzzle) is None)
    obstacle, reached = find_obstacle(puzzle, Watch()), cells_reached(puzzle)
    assert set(zip(*obstacle.reached.nonzero(), strict=True)) == reached
    if puzzle.goal is Goal.EXIT and EXIT not in puzzle.tiles:
        assert obstacle.cause is Cause.NO_EXIT
    elif fewest_steps(swapped(puzzle, DOORS)) is None:
        assert obstacle.cause is Cause.WALLED_OFF
    else:
        assert obstacle.cause is Cause.LOCKED_OUT
        assert obstacle.locks
    for row, column in zip(*obstacle.blocking.nonzero(), strict=True):
        assert puzzle.grid[row, column] in [lock.door for lock in obstacle.locks]
        assert min(abs(row - r) + abs(column - c) for r, c in reached) == 1

    def found_avoiding(door):
        return tiles_reached(swapped(swapped(puzzle, [door], WALL), DOORS))

    for lock in obstacle.locks:
        assert lock.key not in tiles_reached(puzzle)
        if lock.key not in puzzle.tiles:
            assert lock.key_is is Whereabouts.MISSING
        elif lock.key not in tiles_reached(swapped(puzzle, DOORS)):
            assert lock.key_is is Whereabouts.WALLED_IN
        elif lock.key not in found_avoiding(lock.door):
            assert lock.key_is is Whereabouts.BEHIND_OWN_DOOR
        else:
            assert lock.key_is is Whereabouts.BEHIND_OTHER_DOORS
            assert all(lock.key not in found_avoiding(door) for door in lock.behind)


@many
@given(puzzles(keys=2, jewels=4))
def test_jewels_left_behind_agree_with_the_exhaustive_search(puzzle):
    best = solve(puzzle)
    assume(isinstance(best, Solved))
    *_, end = rules.replay(puzzle, best.moves)
    expected = []
    for jewel in puzzle.present(JEWELS):
        index = JEWELS.index(jewel)
        only = tuple(int(other == index) for other in range(len(puzzle.values)))
        taken, steps = exhaustive.best(puzzle._replace(values=only, max_steps=None))
        if not taken:
            expected.append((jewel, Reason.OUT_OF_REACH, None))
        elif not end.jewels >> index & 1 and not puzzle.values[index]:
            expected.append((jewel, Reason.WORTHLESS, None))
        elif not end.jewels >> index & 1:
            expected.append((jewel, Reason.OUTBID if steps <= puzzle.max_steps else Reason.TOO_FAR, steps))
    found = left_behind(puzzle, best, Watch())
    assert [(jewel, reason, errand and errand.steps) for jewel, reason, errand in found] == expected


@pytest.mark.parametrize("light_items", [stairs.LIGHT_ITEMS, -1], ids=["stair by stair", "scattered"])
@given(puzzle=puzzles(side=5, keys=1, jewels=4))
def test_the_staircase_is_exact_at_every_moment_and_whole_at_the_end(puzzle, light_items):
    needed = fewest_steps(puzzle)
    assume(needed is not None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stairs, "LIGHT_ITEMS", light_items)
        moments = list(climb(puzzle, solve(puzzle), needed, Watch()))
    assert moments[-1].whole
    for limit in [*range(moments[-1].stairs[-1].first + 2), 1000]:
        best = exhaustive.best(puzzle._replace(max_steps=limit))
        known = [moment.stair_at(limit) for moment in moments]
        assert bool(known[-1]) == bool(best)
        assert all((stair.score, stair.first) == best for stair in known if stair)


HOARD = board("0.1.@^.2", values=[50, 7, 3], max_steps=5)


def test_a_staircase_that_runs_out_of_time_says_what_it_does_not_know(monkeypatch):
    def slow_with_no_limit(puzzle, watch):
        while puzzle.max_steps is None:
            watch.check()
        return solve(puzzle)

    best = solve(HOARD)
    monkeypatch.setattr(stairs, "LIGHT_ITEMS", -1)
    monkeypatch.setattr(stairs, "SECONDS_PER_SOLVE", 0.05)
    monkeypatch.setattr(stairs, "solve", slow_with_no_limit)
    *_, staircase = climb(HOARD, best, 1, Watch())
    assert staircase.stairs == (Stair(1, 4, 0), Stair(5, 8, 7), Stair(9, 9, 57))
    assert staircase.stair_at(10) is None
    assert about_stairs(HOARD, FORMATS["hdu1044"], staircase) == [
        "With L = 9 the best score would be 57.",
        "Not every limit could be tried in time; the scores shown are exact.",
    ]


def test_cancelling_is_not_mistaken_for_running_out_of_time(monkeypatch):
    watch = Watch()

    def cancelled_meanwhile(puzzle, timed):
        watch.cancel()
        while True:
            timed.check()

    monkeypatch.setattr(stairs, "LIGHT_ITEMS", -1)
    monkeypatch.setattr(stairs, "solve", cancelled_meanwhile)
    with pytest.raises(Cancelled):
        list(climb(HOARD, Unfinished(), 1, watch))


@pytest.mark.parametrize(
    ("format", "wording"),
    [
        ("hdu1429", "needs 3 steps, and HDU 1429 wants fewer than t = 3."),
        ("hdu1044", "needs 3 steps, and HDU 1044 allows at most L = 2."),
        ("keymaze", "needs 3 steps, and the limit is 2."),
    ],
)
def test_the_limit_is_worded_as_the_judge_words_it(format, wording):
    assert sentences(board("@..^", max_steps=2), format)[0].endswith(wording)


@pytest.mark.parametrize(
    ("puzzle", "phrases"),
    [
        (board("@.a"), ["no exit on the board"]),
        (board("@A*^"), ["Walled off"]),
        (board("@A^"), ["Locked out", "no key a on the board"]),
        (board("a*@A^"), ["Locked out", "key a is walled in"]),
        (board("@Aa^"), ["Locked out", "key a is behind its own door"]),
        (
            board("aB@A^"),
            ["Locked out", "key a is behind door B", "Door B blocks the way, and there is no key b"],
        ),
        (board(".C@A^"), ["Locked out", "Door A blocks"]),
        (board("@aA*bc", goal=Goal.KEYS), ["keys b, c could not be reached"]),
        (board("@Aa", goal=Goal.KEYS), ["Locked out: key a", "behind its own door"]),
        (board("a@Ab", goal=Goal.KEYS), ["every key has 4 steps", "taken at step 1", "taken at step 4"]),
        (board("@aA^ c.*. *.B. b***"), ["takes 3 steps", "a is required", "Keys b, c are spare"]),
        (board("@aA^ *.*. *..."), ["takes 3 steps", "saves 4 steps: without it the shortest route takes 7"]),
        (
            HOARD,
            [
                "score is 7, in 5 steps",
                "(50) is left behind: even alone it needs 9",
                "(3) is left behind: it fits alone, in 5 steps",
            ],
        ),
        (board("0Aa@^", values=[4]), ["With jewels ignored, 1 step", "best score uses it", "No jewel"]),
        (board("@0^", values=[4], max_steps=3), ["leaves 1 step to spare", "No jewel is left behind"]),
    ],
)
def test_each_kind_of_answer_has_its_sentences(puzzle, phrases):
    for sentence, phrase in zip(sentences(puzzle), phrases, strict=True):
        assert phrase in sentence


def test_an_unfinished_search_is_never_told_as_a_fact(monkeypatch):
    for module in (keys, jewels):
        monkeypatch.setattr(module, "solve", lambda puzzle, watch: Unfinished())
    forked = board("@aA.bB^ *.*.*** *...***", max_steps=2)
    told = sentences(forked, outcome=Impossible())
    assert "with no limit did not finish" in told[0]
    assert "a is not required, but the search for what it saves did not finish" in told[1]
    assert "b is required" in told[2]
    assert "not known" in sentences(forked, outcome=Unfinished())[0]
    assert "a route to it did not finish" in sentences(HOARD)[1]
