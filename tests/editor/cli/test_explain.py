import json

import pytest

from editor.cli import explain, main
from solver.analysis import effort
from solver.model.outcome import Solved, Unfinished

THREE_KEYS = "3 7 {t}\n@aA.bB^\nc.*.***\n*...***\n"
HOARD = "8 1 5 3\n50 7 3\nA.B.@<.C\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "in").write_text(text)
        return main(["explain", str(tmp_path / "in"), *options]), capsys.readouterr().out

    return run


def test_json_gives_the_steps_needed_and_each_role(run):
    status, out = run(THREE_KEYS.format(t=7) + THREE_KEYS.format(t=6) + "1 4 9\n@Aa^\n", "--json")
    roles = {"a": "shortcut", "b": "required", "c": "spare"}
    assert status == 0
    assert json.loads(out)["cases"] == [
        {"status": "solved", "steps_needed": 6, "keys": roles, "complete": True},
        {"status": "impossible", "steps_needed": 6, "keys": roles, "complete": True},
        {"status": "impossible", "steps_needed": None, "keys": {}, "complete": True},
    ]


@pytest.mark.parametrize(
    ("row", "roles"), [("b@aA.", {}), ("b@aA^", {"a": "required", "b": "spare"})], ids=["no exit", "an exit"]
)
def test_with_the_keys_goal_the_roles_still_speak_of_the_exit(run, row, roles):
    (case,) = json.loads(run(f"keymaze 1\n\ngoal: keys\n{row}\n", "--json")[1])["cases"]
    assert (case["steps_needed"], case["keys"]) == (3, roles)


def test_text_has_a_paragraph_for_each_case(run):
    assert run("1 3 2\n@.^\n\n1 4 9\n@Aa^\n") == (
        0,
        "Case 1: Too slow: the shortest route needs 2 steps, and HDU 1429 wants fewer than t = 2.\n\n"
        "Case 2: Locked out: every way to an exit passes a door whose key cannot be had.\n"
        "  Door A blocks the way, and key a is behind its own door.\n",
    )


def test_jewels_get_a_chart(run):
    assert run("1\n\n" + HOARD)[1].splitlines()[-6:] == [
        "  Best score against the step limit:",
        "    L = 1-4    0",
        "    L = 5-8    7  #### <- this puzzle",
        "    L = 9-12  57  ############################",
        "    L >= 13   60  ##############################",
        "  With L = 9 the best score would be 57.",
    ]


def test_a_single_score_needs_no_chart(run):
    assert run("1\n\n3 1 9 1\n5\n@A<\n")[1].endswith("left behind.\n  No higher limit would score more.\n")


def test_a_long_file_gets_charts_only_when_asked(run, monkeypatch):
    monkeypatch.setattr(explain, "MOST_CHARTED_CASES", 1)
    assert "#" not in run(f"2\n\n{HOARD}\n{HOARD}")[1]
    assert run(f"2\n\n{HOARD}\n{HOARD}", "--charts")[1].count("this puzzle") == 2


def test_an_unfinished_search_is_flagged_and_sets_the_status(run, monkeypatch):
    monkeypatch.setattr(effort, "solve", lambda puzzle, watch, allowance: Unfinished())
    status, out = run(THREE_KEYS.format(t=7), "--json")
    (case,) = json.loads(out)["cases"]
    assert (status, case["keys"]["a"], case["complete"]) == (3, "unknown", False)
    assert run(THREE_KEYS.format(t=7))[0] == 3


def test_several_walkers_have_steps_needed_and_no_roles(run):
    (case,) = json.loads(run("keymaze 2\n\ngoal: keys\n@Ab^*@a\n", "--json")[1])["cases"]
    assert case == {"status": "solved", "steps_needed": 3, "keys": {}, "complete": True}


def test_a_case_that_runs_out_of_time_is_explained_as_that(run, monkeypatch):
    monkeypatch.setattr(explain, "solve_all", lambda *_, seconds: [Unfinished(best=Solved("R", 3))])
    status, out = run("1\n\n" + HOARD, "--seconds", "1")
    assert (status, out.splitlines()[0]) == (
        3,
        "Case 1: Unfinished (out of time). Score 3 so far; there may be a better route.",
    )


def test_bad_input_prints_no_answers(run):
    assert run("1 3 9\n@.^\n\n1 3 9\n..^\n") == (2, "")
