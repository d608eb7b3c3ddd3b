"""Recovery copies: whole, damaged, and behind every kind of lock."""

import os
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLockFile

from editor.document.source import Source
from editor.files import recovery
from editor.files.recovering import offer_copies
from editor.files.recovery import Recovery
from editor.files.snapshot import Snapshot, Unreadable
from solver.formats import FORMATS
from solver.model.puzzle import Goal
from solver.support.watch import Watch
from tests.support.boards import board, puzzles

RELEASED = Path(__file__).with_name("saved") / "recovery-1.json"
CASES = [board("@.^"), board("@a^"), board("@0^", [7], 9)]


def encoded(cases=CASES, path=Path("work.txt")):
    format = FORMATS["keymaze"]
    return Snapshot(Source(path, format), format, cases, [None] * len(cases)).encode(Watch())


def decoded(data):
    return Snapshot.decode(data.splitlines(keepends=True), Watch())


def leave(name, data):
    recovery.folder().mkdir(exist_ok=True)
    (recovery.folder() / name).write_bytes(data)


def left():
    return sorted(path.name for path in recovery.folder().iterdir())


@pytest.fixture
def keeper(person):
    keeper = Recovery(person.document)
    yield keeper
    keeper.discard()


@pytest.fixture
def offer(person, keeper):
    def offer(*replies):
        person.will(*replies)
        offer_copies(person.window, lambda _: keeper)

    return offer


def test_a_copy_of_the_released_version_opens_whole(person, offer):
    leave("a.json", RELEASED.read_bytes())
    offer("Recover")
    document = person.document
    assert (document.name, document.format, document.index) == ("迷宫.txt", FORMATS["hdu1044"], 1)
    assert document.typed == [None, "goal: ke"]
    assert document.cases == [board("@0 .^", values=[5, 6], max_steps=9), board("aA", goal=Goal.KEYS)]
    assert "damaged" not in person.dialogs_seen[0]


@given(puzzles(goals=list(Goal), walkers=4), st.text(max_size=9), st.none() | st.text(max_size=9))
def test_names_goals_walkers_and_typed_text_survive(puzzle, name, typed):
    source = Source(Path("迷宫.txt"), FORMATS["hdu1044"], "digest", True, True, "title")
    snapshot = Snapshot(source, FORMATS["keymaze"], [puzzle, puzzle._replace(name=name)], [typed, None], 1)
    assert decoded(snapshot.encode(Watch())) == snapshot


def test_a_copy_cut_anywhere_says_so_and_cannot_be_saved_over_the_file():
    data, counts = encoded(), set()
    for length in range(len(data)):
        try:
            snapshot = decoded(data[:length])
        except Unreadable:
            counts.add(0)
            continue
        counts.add(count := len(snapshot.puzzles))
        assert (snapshot.puzzles, snapshot.source.path) == (CASES[:count], None)
        assert f"{count} of its 3" in snapshot.damage
    assert counts == {0, 1, 2}


def test_a_released_copy_cut_short_says_so():
    header, first, second = RELEASED.read_bytes().splitlines(keepends=True)
    header = header.replace(b'"index": 1', b'"index": 0')
    assert decoded(header + first).damage and decoded(header + first + second[:30]).damage


@given(st.integers(0, len(encoded()) - 1), st.binary(min_size=1, max_size=1))
def test_one_bad_byte_costs_two_cases_at_most_and_never_makes_a_broken_one(at, byte):
    data = bytearray(encoded())
    data[at : at + 1] = byte
    try:
        snapshot = decoded(bytes(data))
    except Unreadable as error:
        assert "newer" in str(error)
        return
    assert snapshot.damage or len(snapshot.puzzles) == 3
    assert all(puzzle.grid.shape == (1, 3) for puzzle in snapshot.puzzles)


@pytest.mark.parametrize(
    "bad", [b"", b"\0" * 99, b"[]", encoded().splitlines()[0], b'{"version": 3}\n'], ids=range(5)
)
def test_a_copy_with_nothing_to_read_is_named_and_hides_no_other(person, offer, bad):
    leave("a.json", bad)
    leave("b.json", encoded())
    offer("Discard", "Recover")
    assert "a.json could not be read" in person.dialogs_seen[0]
    assert (person.document.cases, left()) == (CASES, ["b.json", "b.lock"])


def test_a_damaged_line_costs_only_its_own_case(person, offer):
    leave("a.json", encoded().replace(b"@a^", b"@\xff"))
    offer("Recover")
    assert "Only 2 of its 3 cases" in person.dialogs_seen[0]
    assert (person.document.cases, person.document.name) == (CASES[::2], "Part of work")


def test_cases_outlive_a_damaged_header(person, offer):
    leave("a.json", b"\0\0" + encoded()[2:])
    offer("Recover")
    assert person.document.cases == CASES and "name and format were lost" in person.dialogs_seen[0]


@pytest.mark.parametrize("lock", [b"", b"junk", b"1\nother\nanother-machine\n\n\n"])
def test_an_empty_or_foreign_lock_hides_nothing(person, offer, lock):
    leave("a.json", encoded())
    leave("a.lock", lock)
    offer("Recover")
    assert person.document.cases == CASES


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_hides_nothing():
    import resource

    leave("a.json", encoded())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        locked, copies = QLockFile(str(recovery.folder() / "b.lock")).tryLock(0), list(recovery.orphans())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not locked and copies[0].read(Watch()).puzzles == CASES


def test_later_keeps_the_copy_for_the_next_start(person, offer):
    leave("a.json", encoded())
    offer("Later")
    offer("Discard")
    assert not left() and not person.document.modified


def test_the_last_edit_is_written_on_demand_and_is_no_orphan(person, keeper):
    person.drag((0, 0))
    person.hold((1, 0), (1, 1))
    recovery.write_all_now()
    assert keeper.copy.read(Watch()).puzzles[0].tiles.count(b"*") == 3
    assert not list(recovery.orphans())
    person.let_go((1, 1))


def test_work_that_was_given_up_is_not_written_again(person, keeper):
    person.drag((0, 0))
    recovery.write_all_now()
    keeper.discard()
    recovery.write_all_now()
    assert not left()


def test_the_draft_of_a_killed_write_is_cleared_away():
    leave(".keymaze-0123456789ab.tmp", b"half")
    os.utime(recovery.folder() / ".keymaze-0123456789ab.tmp", (0, 0))
    assert not list(recovery.orphans()) and not left()
