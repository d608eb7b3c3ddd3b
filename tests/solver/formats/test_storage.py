"""Writing never costs the old file, its owner, or somebody's program."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from solver.formats import storage
from solver.formats.storage import check_target, why_failed, write_atomically

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix owners and links")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds open files")
as_root = pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs another user's file")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "maze.txt").write_bytes(b"old text")
    return tmp_path / "maze.txt"


def reason(action, *arguments):
    with pytest.raises(OSError) as raised:
        action(*arguments)
    return why_failed(raised.value)


@pytest.mark.parametrize(
    ("name", "text"),
    [("sol.py", b"print(1)"), ("A.CPP", b"int main"), ("sol", b"#!/bin/sh\n"), ("a.out", b"\x7fELF\2")],
)
def test_a_program_is_not_written_over(tmp_path, name, text):
    (tmp_path / name).write_bytes(text)
    assert "is a program" in reason(write_atomically, tmp_path / name, b"@^")
    assert (tmp_path / name).read_bytes() == text


@on_unix
def test_a_link_is_written_through_unless_it_leads_to_a_program(path, tmp_path):
    (tmp_path / "link.txt").symlink_to(path)
    write_atomically(tmp_path / "link.txt", b"new")
    assert path.read_bytes() == b"new"
    (tmp_path / "other.txt").symlink_to(path.rename(tmp_path / "sol.py"))
    assert "is a program" in reason(check_target, tmp_path / "other.txt")


def test_a_folder_is_called_a_folder_on_every_system(tmp_path):
    assert reason(Path.read_bytes, tmp_path) == reason(check_target, tmp_path) == "Is a directory"
    assert reason(check_target, tmp_path / "nowhere" / "maze.txt") == "No such file or directory"


def test_the_draft_of_a_killed_write_goes_at_the_next_and_a_living_one_stays(path):
    script = (
        "import os, pathlib, sys; from solver.formats import storage; os.fsync = lambda _: os._exit(9); "
        "storage.write_atomically(pathlib.Path(sys.argv[1]), b'half')"
    )
    subprocess.run([sys.executable, "-c", script, path], cwd=Path(__file__).parents[3], timeout=60)
    assert (path.read_bytes(), len(list(path.parent.iterdir()))) == (b"old text", 2)
    living = path.with_name(f".keymaze-{os.getpid()}-0123456789ab.tmp")
    living.touch()
    write_atomically(path, b"new")
    assert set(path.parent.iterdir()) == {path, living}


@as_root
def test_owner_group_and_mode_are_kept_and_the_time_moves_on(path):
    os.chown(path, 1234, 4321)
    path.chmod(0o640)
    os.utime(path, (0, 0))
    write_atomically(path, b"new")
    found = path.stat()
    assert (found.st_uid, found.st_gid, found.st_mode & 0o777) == (1234, 4321, 0o640) and found.st_mtime


@on_unix
@pytest.mark.parametrize("data", [b"new", b"a much longer text"])
def test_a_file_that_cannot_be_given_back_is_written_in_place(path, monkeypatch, data):
    monkeypatch.setattr(storage, "_copy_rights", lambda *_: False)
    inode = path.stat().st_ino
    write_atomically(path, data)
    assert (path.read_bytes(), path.stat().st_ino, list(path.parent.iterdir())) == (data, inode, [path])


@on_windows
def test_a_file_held_for_a_moment_is_waited_for(path, monkeypatch):
    monkeypatch.setattr(storage, "PATIENCE_SECONDS", 60)
    with path.open("rb") as held:
        letting_go = threading.Timer(0.5, held.close)
        letting_go.start()
        write_atomically(path, b"new")
    letting_go.join()
    assert path.read_bytes() == b"new"


@on_windows
def test_a_file_held_for_good_is_said_to_be_open(path, monkeypatch):
    monkeypatch.setattr(storage, "PATIENCE_SECONDS", 0.1)
    with path.open("rb"):
        assert "Another program has it open" in reason(write_atomically, path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old text", [path])
