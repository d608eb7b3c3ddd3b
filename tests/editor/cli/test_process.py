"""The command as a real process: terminals, signals, pipes and full devices."""

import os
import random
import select
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from solver.formats import FORMATS, write
from tests.benchmarks.shapes import hopeless
from tests.support.boards import board

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's terminals and /dev/full")

PATIENCE = 180
STUCK_AFTER_ONE_CASE = """
import sys, threading
from editor.cli import main
from editor.cli import solve
from solver.model.outcome import Impossible

def solve_all(puzzles, watch, **options):
    yield Impossible()
    threading.Event().wait()

solve.solve_all = solve_all
sys.exit(main())
"""


@pytest.fixture
def start():
    processes = []

    def start(*arguments, program=("-m", "editor"), **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        # Tests that were started in the background would pass on their deafness to Ctrl+C.
        hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        command, root = [sys.executable, *program, *arguments], Path(__file__).parents[3]
        processes.append(subprocess.Popen(command, cwd=root, preexec_fn=hear, **streams))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def terminal():
    ours, theirs = os.openpty()
    yield ours, theirs
    os.close(ours)
    os.close(theirs)


@pytest.fixture
def easy_then_endless(tmp_path):
    path = tmp_path / "hard.txt"
    path.write_text(write(FORMATS["keymaze"], [board("@.^"), hopeless(random.Random(1))]))
    return path


def read_until(descriptor, words):
    seen = b""
    while words not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        seen += os.read(descriptor, 4096)
    return seen


def test_a_terminal_shows_progress_and_ctrl_c_keeps_the_answers_so_far(start, terminal, easy_then_endless):
    process = start("solve", easy_then_endless, stderr=terminal[1])
    read_until(terminal[0], b"\rCase 2 of 2: 53 steps so far; no route takes under 26")
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=PATIENCE)[0], process.returncode) == (
        b"Case 1: 2 steps, score 0\n",
        130,
    )
    os.write(terminal[1], b"end")
    last_words = read_until(terminal[0], b"end").rpartition(b" \r")[2]  # after the progress line is wiped
    assert last_words == (
        b"keymaze: case 2: Unfinished (stopped). 53 steps so far; no route takes under 26\r\nend"
    )


def test_a_closed_pipe_ends_the_work_with_nothing_left_to_write(start, easy_then_endless):
    process = start("solve", easy_then_endless, program=("-c", STUCK_AFTER_ONE_CASE))
    assert process.stdout.readline() == b"Case 1: Impossible\n"
    process.stdout.close()
    assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["convert", "-", "--to", "keymaze"]])
def test_a_pipe_that_was_never_open_gets_no_traceback(start, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*arguments, stdin=subprocess.PIPE, stdout=writer)
    os.close(writer)
    assert process.communicate(b"1 2 5\n@^\n", PATIENCE)[1] == b""


def test_a_paste_into_a_terminal_ends_at_one_ctrl_d(start, terminal):
    process = start("convert", "-", "--to", "hdu1429", stdin=terminal[1])
    os.write(terminal[0], b"1 2 5 @^\n\x04")
    out, err = process.communicate(timeout=PATIENCE)
    assert (out, err) == (b"1 2 5\n@^\n", b"keymaze: paste the puzzles, then press Ctrl+D\n")


def test_ctrl_c_while_waiting_for_input(start, terminal):
    process = start("solve", stdin=terminal[1])
    process.stderr.readline()
    process.send_signal(signal.SIGINT)
    assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")


def test_a_full_device_is_one_message(start):
    with Path("/dev/full").open("wb") as full:
        process = start("convert", "-", "--to", "keymaze", stdin=subprocess.PIPE, stdout=full)
    err = process.communicate(b"1 2 5\n@^\n", PATIENCE)[1]
    assert (process.returncode, err) == (
        2,
        b"keymaze: cannot write to standard output: No space left on device\n",
    )
