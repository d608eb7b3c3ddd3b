from collections import defaultdict

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solver.analysis import effort, stairs
from solver.analysis.difficulty import count_key_sets, greedy_walk
from solver.analysis.effort import Effort
from solver.analysis.explanation import explain, why_not
from solver.analysis.jewels import Reason, left_behind
from solver.analysis.keys import Role, key_roles, shortest_route
from solver.analysis.order import find_rival, order_of
from solver.analysis.parts import parts
from solver.analysis.reach import Cause, Whereabouts, can_be_met, find_obstacle
from solver.analysis.remarks import Remark, about_graph, about_stairs
from solver.analysis.report import lines
from solver.analysis.stairs import Stair, climb
from solver.analysis.unlocking import key_graph
from solver.formats import FORMATS, read
from solver.model import rules
from solver.model.outcome import Bound, Impossible, Solved, Unfinished
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, WALL, Cell, Goal, door_of, key_of
from solver.model.route import Route
from solver.search import solve
from solver.support.watch import Cancelled, Watch
from solver.walking.answer import headline
from tests import exhaustive
from tests.benchmarks import hard_boards
from tests.support.boards import board, puzzles

GOALS = tuple(Goal)
many = settings(max_examples=400)


def swapped(puzzle, old, new=FLOOR):
    return puzzle._replace(tiles=bytes(new if tile in old else tile for tile in puzzle.tiles))


def fewest_steps(puzzle):
    best = exhaustive.best(swapped(puzzle, JEWELS)._replace(max_steps=None))
    return best and best[1]


def cells_reached(puzzle):
    states = exhaustive.states(swapped(puzzle, JEWELS)._replace(max_steps=None))
    return {cell for cells, _ in states for cell in cells}


def tiles_reached(puzzle):
    return {int(puzzle.grid[cell]) for cell in cells_reached(puzzle)}


def endless():
    return Effort(Watch())


def sentences(puzzle, format="keymaze", outcome=None):
    """The main reason with its details, and then each remark but those on order and difficulty."""
    main, *rest = parts(puzzle, FORMATS[format], outcome or solve(puzzle), Watch(), brief=True)
    return [" ".join([main.text, *main.details]), *(part.text for part in rest if isinstance(part, Remark))]


def told(puzzle, format="keymaze"):
    found = parts(puzzle, FORMATS[format], solve(puzzle), Watch())
    return [line.text for line in lines(puzzle, FORMATS[format], found)]


def best_orders(puzzle):
    """The order of pickups of every best route, from the exhaustive search's own states."""
    score, steps = exhaustive.best(puzzle)
    states = exhaustive.states(puzzle._replace(max_steps=steps))
    orders = defaultdict(set)
    for (cells, held), taken in states.items():
        orders[cells, held] |= set() if taken else {()}
        for walker, (row, column) in enumerate(cells):
            for to in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                tile = puzzle.tiles[to[0] * puzzle.columns + to[1]] if puzzle.holds(Cell(*to)) else WALL
                new = (tile,) if (tile in KEYS or tile in JEWELS) and tile not in held else ()
                after = (*cells[:walker], to, *cells[walker + 1 :]), held.union(new)
                if states.get(after) == taken + 1 and (tile not in DOORS or key_of(tile) in held):
                    orders[after] |= {order + new for order in orders[cells, held]}
    wanted = set(puzzle.present(KEYS)) if puzzle.goal.needs_keys else set()
    return {
        order
        for (cells, held), taken in states.items()
        if taken == steps and wanted <= held and puzzle.goal.ends_on in (None, puzzle.grid[cells[0]])
        if sum(puzzle.values[JEWELS.index(tile)] for tile in held if tile in JEWELS) == score
        for order in orders[cells, held]
    }


@pytest.mark.parametrize(
    "strategy", [puzzles(side=5, goals=GOALS), puzzles(side=3, jewels=1, goals=[Goal.KEYS], walkers=3)]
)
@settings(max_examples=250)
@given(data=st.data())
def test_a_rival_order_is_found_exactly_when_there_is_one(strategy, data):
    puzzle = data.draw(strategy)
    best = solve(puzzle)
    assume(isinstance(best, Solved))
    others = best_orders(puzzle) - {tuple(order_of(Route(puzzle, best.moves)))}
    rival, proved = find_rival(puzzle, best, endless())
    assert (proved, rival is not None) == (True, bool(others))
    if rival:
        *_, end = rules.replay(puzzle, rival.moves)
        assert (rules.meets_goal(puzzle, end), rules.score(puzzle, end), end.steps) == (
            True,
            best.score,
            best.steps,
        )
        assert tuple(order_of(Route(puzzle, rival.moves))) in others


def test_an_order_is_never_called_the_only_one_for_want_of_effort():
    puzzle = board("a.@.b", goal=Goal.KEYS)
    assert find_rival(puzzle, solve(puzzle), endless()).route
    for work in range(0, 2_000_000, 50_000):
        assert find_rival(puzzle, solve(puzzle), Effort(Watch(), work)) != (None, True)
    assert find_rival(puzzle, solve(puzzle), Effort(Watch(), 1)) == (None, False)


@many
@given(puzzles(keys=5, jewels=0, goals=GOALS))
def test_the_key_graph_and_the_key_sets_agree_with_the_exhaustive_search(puzzle):
    puzzle = puzzle._replace(max_steps=None)
    states = exhaustive.states(puzzle)
    assert count_key_sets(puzzle, endless()) == (len({held for _, held in states}), True)
    held_at = defaultdict(list)
    for (cell,), held in states:
        held_at[int(puzzle.grid[cell])].append(held - {puzzle.grid[cell]})
    wanted = {*KEYS, *[EXIT] * (puzzle.goal.ends_on == EXIT)} & held_at.keys()

    def found_holding(keys):
        return tiles_reached(swapped(swapped(puzzle, [*map(door_of, keys)]), DOORS, WALL))

    graph = key_graph(puzzle, endless())
    assert (graph is None) == (wanted <= found_holding([]))
    needs = {}
    for tile, depth, direct, choice in graph.nodes if graph else ():
        needs[tile] = set(direct).union(*(needs[key] for key in direct))
        keys = [key for key in puzzle.present(KEYS) if key != tile]
        assert needs[tile] == {key for key in keys if tile not in tiles_reached(swapped(puzzle, [key]))}
        assert not any(one in needs[other] for one in direct for other in direct)
        assert (depth == 0) == (tile in found_holding([]))
        assert (choice is None) == (tile in found_holding(needs[tile]))
        assert all(tile in found_holding({key, *needs[key], *needs[tile]}) for key in choice or ())
    assert needs.keys() == (wanted if graph else set())


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            "ba@AcBC^",
            [
                "No door bars the way to keys a, b.",
                "Key a opens the way to key c.",
                "Keys b, c together open the way to the exit.",
            ],
        ),
        (
            "a@A. b.B^",
            [
                "No door bars the way to keys a, b.",
                "There are several ways to the exit, and each takes a key. Any one of a, b will do.",
            ],
        ),
    ],
)
def test_the_key_graph_in_words(rows, words):
    assert about_graph(key_graph(board(rows), endless())) == words


@pytest.mark.parametrize(
    ("puzzle", "steps", "score", "loss"),
    [
        (board("a..@.b......c", goal=Goal.KEYS), 19, 0, 19 / 15 - 1),
        (board("a..@.bAB^"), 15, 0, 15 / 11 - 1),
        (board("1.^@0", values=[1, 9], max_steps=5), 3, 1, 1 - 1 / 9),
        (board("@a*@..b", goal=Goal.KEYS), 4, 0, 0),
    ],
)
def test_what_the_nearest_first_walk_loses(puzzle, steps, score, loss):
    walk = greedy_walk(puzzle, endless())
    assert (walk.route.steps, walk.route.score, walk.loss) == (steps, score, pytest.approx(loss))


@settings(max_examples=150)
@given(puzzles(side=5, goals=GOALS, walkers=2))
def test_any_puzzle_is_explained_and_every_route_that_is_offered_meets_the_goal(puzzle):
    assert can_be_met(puzzle) == (fewest_steps(puzzle) is not None)
    for part in parts(puzzle, FORMATS["keymaze"], solve(puzzle), Watch()):
        if isinstance(part, Remark) and part.route:
            *_, end = rules.replay(puzzle, part.route.moves)
            assert rules.meets_goal(puzzle, end)


@pytest.mark.parametrize(
    ("puzzle", "format", "text"),
    [
        (board("@..^ ....", max_steps=2), "hdu1429", "Prints -1: needs 3 steps, and t = 3"),
        (board("@..^ ....", max_steps=3), "hdu1429", "Prints 3: needs 3 steps, and t = 4"),
        (board("@Aa^"), "boj1194", "Prints -1: door A cannot be opened"),
        (board("@*^"), "hdu1885", "Prints “The poor student is trapped!”: walls block the way"),
        (board("@0^", [7], 5), "hdu1044", "Prints “The best score is 7.”: needs 2 steps, and L = 5"),
        (
            board("@.a", goal=Goal.KEYS_THEN_START),
            "aoc2016-24b",
            "Prints 4: the fewest steps to collect them all and return",
        ),
        (board("@..^", max_steps=2), "keymaze", "Impossible: needs 3 steps, and the limit is 2"),
    ],
)
def test_the_heading_says_what_the_judge_wants_and_why(puzzle, format, text):
    outcome, format = solve(puzzle), FORMATS[format]
    why = why_not(puzzle, format, Watch()) if isinstance(outcome, Impossible) else ""
    assert headline(puzzle, format, outcome, why_not=why).text == text


@many
@given(puzzles(goals=GOALS))
def test_steps_needed_agree_with_the_exhaustive_search(puzzle):
    shortest = shortest_route(puzzle, solve(puzzle), endless())
    assert (shortest.steps if isinstance(shortest, Solved) else None) == fewest_steps(puzzle)


@settings(max_examples=1000)
@given(puzzles(goals=[Goal.EXIT], jewels=1))
def test_key_roles_agree_with_the_exhaustive_search(puzzle):
    needed, expected = fewest_steps(puzzle), []
    for key in puzzle.present(KEYS) if needed else []:
        without = fewest_steps(swapped(puzzle, [key]))
        role = Role.REQUIRED if without is None else Role.SPARE if without == needed else Role.SHORTCUT
        expected.append((key, role, without if role is Role.SHORTCUT else None))
    roles = key_roles(puzzle, shortest_route(puzzle, solve(puzzle), endless()), endless())
    assert [(key, role, detour and detour.steps) for key, role, detour in roles] == expected


@many
@given(puzzles(keys=5, jewels=0, goals=GOALS))
def test_obstacles_agree_with_the_exhaustive_search(puzzle):
    assume(fewest_steps(puzzle) is None)
    obstacle, reached = find_obstacle(puzzle, Watch()), cells_reached(puzzle)
    assert set(zip(*obstacle.reached.nonzero(), strict=True)) == reached
    if puzzle.goal.ends_on == EXIT and EXIT not in puzzle.tiles:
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
@given(puzzles(keys=2, jewels=4, goals=GOALS))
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
    found = left_behind(puzzle, best, endless())
    assert [(jewel, reason, errand and errand.steps) for jewel, reason, errand in found] == expected


@pytest.mark.parametrize("light_items", [stairs.LIGHT_ITEMS, -1], ids=["stair by stair", "scattered"])
@given(puzzle=puzzles(side=5, keys=1, jewels=4))
def test_the_staircase_is_exact_at_every_moment_and_whole_at_the_end(puzzle, light_items):
    needed = fewest_steps(puzzle)
    assume(needed is not None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stairs, "LIGHT_ITEMS", light_items)
        moments = list(climb(puzzle, solve(puzzle), needed, endless()))
    assert moments[-1].whole
    for limit in [*range(moments[-1].stairs[-1].first + 2), 1000]:
        best = exhaustive.best(puzzle._replace(max_steps=limit))
        known = [moment.stair_at(limit) for moment in moments]
        assert bool(known[-1]) == bool(best)
        assert all((stair.score, stair.first) == best for stair in known if stair)


HOARD = board("0.1.@^.2", values=[50, 7, 3], max_steps=5)


def test_a_staircase_with_a_limit_too_hard_says_what_it_does_not_know(monkeypatch):
    def hard_with_no_limit(puzzle, watch, allowance):
        return Unfinished() if puzzle.max_steps is None else solve(puzzle)

    monkeypatch.setattr(stairs, "LIGHT_ITEMS", -1)
    monkeypatch.setattr(effort, "solve", hard_with_no_limit)
    *_, staircase = climb(HOARD, solve(HOARD), 1, endless())
    assert staircase.stairs == (Stair(1, 4, 0), Stair(5, 8, 7), Stair(9, 9, 57))
    assert staircase.stair_at(10) is None
    assert about_stairs(HOARD, FORMATS["hdu1044"], staircase) == [
        "With L = 9 the best score would be 57.",
        "Not every limit could be tried; the scores shown are exact.",
    ]


def test_cancelling_is_not_mistaken_for_running_out_of_effort():
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        Effort(watch, 0).solve(HOARD)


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
        (board("@Aa^", goal=Goal.KEYS_THEN_EXIT), ["key a and the exit lie behind", "behind its own door"]),
        (board("@a", goal=Goal.KEYS_THEN_EXIT), ["no exit on the board"]),
        (board("@^a", goal=Goal.KEYS_THEN_EXIT), ["every key and then leaves has 3", "at step 2"]),
        (board("@aAb", goal=Goal.KEYS_THEN_START), ["every key and comes back has 6", "Key a", "Key b"]),
        (
            board("@Ab*@a", goal=Goal.KEYS),
            ["The 2 walkers need 3 steps", "Walker 2: Key a", "Walker 1: Key b"],
        ),
        (board("@aA^ c.*. *.B. b***"), ["takes 3 steps", "a is required", "Keys b, c are spare"]),
        (board("@aA^ *.*. *..."), ["takes 3 steps", "saves 4 steps: without it the shortest route takes 7"]),
        (
            HOARD,
            [
                "score is 7, in 5 steps",
                "With jewels ignored, 1 step",
                "(50) is left behind: even alone it needs 9",
                "(3) is left behind: it fits alone, in 5 steps",
            ],
        ),
        (
            board("0Aa@^", values=[4]),
            ["score is 4", "With jewels ignored, 1 step", "best score uses it", "No jewel"],
        ),
        (board("@0^", values=[4], max_steps=3), ["leaves 1 step to spare", "No jewel is left behind"]),
    ],
)
def test_each_kind_of_answer_has_its_sentences(puzzle, phrases):
    for sentence, phrase in zip(sentences(puzzle), phrases, strict=True):
        assert phrase in sentence


def test_targets_are_called_targets():
    assert sentences(board("@*ab", goal=Goal.KEYS), "boj4991") == [
        "Walled off: targets a, b cannot be reached."
    ]
    assert sentences(board("@^a", goal=Goal.KEYS_THEN_EXIT), "boj17244") == [
        "The shortest route that takes every target and then leaves has 3 steps.",
        "Target a, at row 1, column 3, is reached at step 2.",
    ]


def test_an_unfinished_search_is_never_told_as_a_fact(monkeypatch):
    monkeypatch.setattr(effort, "solve", lambda puzzle, watch, allowance: Unfinished())
    forked = board("@aA.bB^ *.*.*** *...***", max_steps=2)
    main, shortest, a, b = sentences(forked, outcome=Impossible())
    assert main == "Too slow: the goal can be met, but not with a limit of 2."
    assert "for the shortest route did not finish" in shortest
    assert "a is not required, but the search for what it saves did not finish" in a
    assert "b is required" in b
    assert "does not mean impossible" in sentences(forked, outcome=Unfinished())[0]
    assert "a route to it did not finish" in sentences(HOARD)[2]
    assert "Whether another order of pickups is as good was too hard to settle." in told(
        board("a.@.b", goal=Goal.KEYS)
    )


def test_a_hard_board_gets_the_same_part_of_its_chart_every_time():
    [puzzle] = read(hard_boards.puzzle("house-loot", 1)).puzzles
    needed = shortest_route(puzzle, Unfinished(), endless()).steps
    first, second = ([*climb(puzzle, Unfinished(), needed, Effort(Watch(), 10**8))] for _ in range(2))
    assert first == second
    assert not first[-1].whole


def test_the_main_reason_waits_for_no_other_search(monkeypatch):
    monkeypatch.delattr(effort, "solve")
    assert (
        explain(HOARD, FORMATS["hdu1044"], solve(HOARD), Watch()).text == "The best score is 7, in 5 steps."
    )
    known = Unfinished(best=Solved("R", 1181), bound=Bound(1294, 1), out_of_memory=True)
    assert explain(HOARD, FORMATS["hdu1044"], known, Watch())[:2] == (
        "Unfinished (out of memory). Score 1,181 so far; no route scores over 1,294.",
        ("That is not proved to be the best.",),
    )


def test_the_order_and_the_difficulty_in_words():
    assert told(board("a.@.b", goal=Goal.KEYS_THEN_START))[-2].startswith("The best order of pickups, ")
    assert "is not the only one" in told(board("a.@.b", goal=Goal.KEYS_THEN_START))[-2]
    assert told(board("a..@.bAB^"))[-3:] == [
        "The best order of pickups, a, b, is the only one.",
        "Always going to the nearest pickup takes 15 steps, which is 36.4% more than the fewest.",
        "A walk can hold 4 of the 4 key sets.",
    ]
