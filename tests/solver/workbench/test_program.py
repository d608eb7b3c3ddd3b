"""Every program here ends by itself within half a minute, should we fail to end it."""

import locale
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from solver.support.watch import Cancelled, Watch
from solver.workbench.command import CannotRun, Launch, check_command, command_for, split_command
from solver.workbench.program import run_program
from solver.workbench.verdict import (
    MAX_OUTPUT,
    Limits,
    Run,
    Verdict,
    compare,
    explain,
    explain_crash,
    mentions,
    shown,
    text_of,
)
from tests.support.students import is_gone, script

SLEEPER = script("import time; time.sleep(30)")


def run(source, data=b"", seconds=20, megabytes=500, watch=None):
    return run_program(Launch(script(source)), data, Limits(seconds, megabytes), watch or Watch())


def eventually_gone(pid):
    deadline = time.monotonic() + 5
    while not is_gone(pid) and time.monotonic() < deadline:
        time.sleep(0.01)
    return is_gone(pid)


def test_input_output_errors_and_status_come_through():
    done = run("import sys; print(input()[::-1], end=''); sys.stderr.write('oops'); sys.exit(3)", b"abc\n")
    assert (done.output, done.errors, done.status, done.stopped) == (b"cba", b"oops", 3, None)


def test_arguments_never_meet_a_shell():
    command = [*script("import sys; print(sys.argv[1:], end='')"), "$HOME; echo *", "%PATH%"]
    assert (
        run_program(Launch(command), b"", Limits(20, 500), Watch()).output == b"['$HOME; echo *', '%PATH%']"
    )


def test_a_program_that_never_reads_does_not_block_us():
    assert run("print(1, end='')", b"x" * 5_000_000).output == b"1"


@pytest.mark.parametrize("source", ["time.sleep(30)", "\nwhile time.process_time() < 30: pass"])
def test_sleeping_and_spinning_both_time_out(source):
    assert run(f"import time; {source}", seconds=0.2).stopped is Verdict.TIMEOUT


def test_a_flood_is_cut_off():
    done = run("for line in range(3000): print(line, 'x' * 10**5)")
    assert (done.stopped, len(done.output), done.output[:3]) == (Verdict.FLOOD, MAX_OUTPUT, b"0 x")


def test_chatter_on_standard_error_is_no_fault_and_is_not_kept():
    done = run("import sys; sys.stderr.write('x' * 10**7 + 'end')")
    assert (done.stopped, len(done.errors), done.errors[-3:]) == (None, MAX_OUTPUT, b"end")


def test_the_memory_of_children_counts():
    child = script("import time; held = b'x' * 150 * 2**20; time.sleep(30)")
    assert run(f"import subprocess; subprocess.run({child})", megabytes=100).stopped is Verdict.MEMORY


@pytest.mark.parametrize(
    "options", ["", "start_new_session=True", "env={'SYSTEMROOT': os.getenv('SYSTEMROOT', '')}"]
)
@pytest.mark.parametrize("parent_waits", [False, True])
def test_children_and_orphans_are_ended(options, parent_waits):
    source = (
        f"import os, subprocess; child = subprocess.Popen({SLEEPER}, {options}); print(child.pid, flush=True)"
    )
    done = run(source + "; print('x' * 10**6, flush=True); child.wait()" * parent_waits)
    assert done.stopped is (Verdict.FLOOD if parent_waits else None)
    assert eventually_gone(int(done.output.split()[0]))


@pytest.mark.parametrize("error", [OSError, SystemError])
@pytest.mark.parametrize("lookup", ["pids", "Process.environ", "Process.status", "Process.is_running"])
def test_the_tree_is_ended_whatever_psutil_raises(lookup, error, monkeypatch):
    def fail(*_):
        raise error

    with monkeypatch.context() as broken:
        broken.setattr(f"psutil.{lookup}", fail)
        done = run(f"import subprocess; print(subprocess.Popen({SLEEPER}).pid)")
    assert eventually_gone(int(done.output))


def test_it_is_seen_whether_the_input_was_read():
    assert [run(source, b"1\n").read_input for source in ("input()", "pass")] == [True, False]


def test_output_is_read_in_the_systems_encoding(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp936")
    assert text_of("请输入".encode("gbk")) == "请输入"


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (0xC0000005, "access violation"),
        (0xC00000FD, "stack overflow"),
        (0xC0000409, "aborted"),
        (0xC0000135, "DLL is missing"),
        (0xC000001D, "0xC000001D"),
        (3, "status 3."),
    ],
)
def test_crash_codes_are_named_or_given_in_hex(status, words):
    assert words in explain_crash(status)


@pytest.mark.parametrize(
    ("output", "found"),
    [("Part 1: 7\nPart 2: 2", True), ("took 2 steps.", True), ("Part 2: 7", False), ("12 -2 0.2 2.5", False)],
)
def test_an_answer_that_a_person_hands_in_may_stand_among_words(output, found):
    assert mentions(output, "2\n") is found


def test_a_process_that_is_not_the_programs_is_left_alone():
    bystanders = []
    starter = threading.Timer(0.05, lambda: bystanders.append(subprocess.Popen(SLEEPER)))
    starter.start()
    run("import time; time.sleep(30)", seconds=0.3)
    starter.join()
    with bystanders[0] as bystander:
        assert bystander.poll() is None
        bystander.kill()


def test_cancelling_stops_the_run():
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        run("import time; time.sleep(30)", watch=watch)


@pytest.mark.parametrize("ending", ["", "end_all(); end_all(); os._exit(0)", "os._exit(0)"])
def test_the_program_ends_with_the_application(ending, tmp_path):
    if ending == "os._exit(0)" and sys.platform != "win32":
        pytest.skip("only a Windows job ends with a process that does nothing about it")
    note = tmp_path / "pid"
    program = script(f"import os, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(30)")
    application = f"""
import os, pathlib, threading, time
from solver.workbench.processes import end_all
from solver.support.watch import Watch
from solver.workbench.program import Launch, Limits
from solver.workbench.program import run_program
arguments = Launch({program}), b"", Limits(30, 500), Watch()
threading.Thread(target=run_program, args=arguments, daemon=True).start()
note = pathlib.Path({str(note)!r})
while time.process_time() < 20 and not (note.exists() and note.read_text()):
    time.sleep(0.01)
{ending}
"""
    subprocess.run([sys.executable, "-c", application], check=True, timeout=120, capture_output=True)
    assert eventually_gone(int(note.read_text()))


@pytest.mark.parametrize(
    ("output", "one_case", "verdict"),
    [
        ("1\n\n2\n", False, None),
        ("1 \r\n\t\r\n2", False, None),
        ("1\n\n2\n\n", True, None),
        ("1\n\n2\n\n", False, Verdict.LAYOUT),
        ("1\n2\n", False, Verdict.LAYOUT),
        (" 1\n\n2\n", False, Verdict.LAYOUT),
        ("12\n", False, Verdict.LAYOUT),
        ("1\n\n-2\n", False, Verdict.WRONG_ANSWER),
        ("", False, Verdict.WRONG_ANSWER),
    ],
)
def test_output_is_compared_as_a_judge_does(output, one_case, verdict):
    assert compare(output, "1\n\n2\n", one_case) is verdict


@pytest.mark.parametrize(
    ("output", "expected", "only_punctuation"),
    [("impossible.", "Impossible", True), ("1", "-1", False), ("Case 0:", "Case 1:", False)],
)
def test_a_slip_of_punctuation_is_pointed_out(output, expected, only_punctuation):
    detail = explain(Verdict.WRONG_ANSWER, Run(b"", b"", 0, None, 0, 0), Limits(1, 1), output, expected)
    assert ("punctuation" in detail) is only_punctuation


def test_output_is_shown_short_and_harmless():
    assert shown("\x1b[2J中\n\n", show_blanks=True) == "\\x1b[2J中\n(blank line)"
    assert len(shown(("x" * 1000 + "\n") * 1000)) < 10_000


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            r'"C:\Program Files\Python\python.exe" D:\new\a.py',
            [r"C:\Program Files\Python\python.exe", r"D:\new\a.py"],
        ),
        (r"  \\server\O'Brien\#1.exe a;b  ", [r"\\server\O'Brien\#1.exe", "a;b"]),
    ],
)
def test_windows_paths_survive_splitting(text, words):
    assert split_command(text) == words


def test_a_tilde_is_the_home_folder():
    assert split_command("~/solution ./a") == [f"{Path.home()}/solution", "./a"]


def test_a_chosen_file_becomes_a_command(tmp_path):
    path = tmp_path / "my answer.py"
    path.touch()
    assert split_command(command_for(path)) == [str(path)]
    assert split_command(command_for(path.with_suffix(".jar"))) == [
        "java",
        "-jar",
        str(path.with_suffix(".jar")),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Choose your source file"),
        ('"open', "never closed"),
        ("no-such-program", "was not found"),
        (f'"{sys.executable}" missing.py', "“missing.py” was not found"),
        ("main.rs", r"Compile it first \(rustc -O -o solution main.rs\)"),
        ("main.py", "python main.py"),
    ],
)
def test_slips_in_the_command_are_explained(text, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.py").touch()
    with pytest.raises(CannotRun, match=message):
        check_command(split_command(text))
