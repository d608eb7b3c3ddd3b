import re
import subprocess
import sys
import zipfile

import pytest

from editor.cli import main
from solver.workbench.check import check
from tests.support.person import wait_until
from tests.support.students import is_gone, needs, script, source, student


def stress(out, command, *options):
    return ["stress", "--format", "hdu1429", *options, "-o", str(out), "--", *command]


def test_generate_prints_the_same_legal_file_for_the_same_seed(capsys):
    arguments = ["generate", "--format", "hdu1044", "--cases", "10", "--seed", "3", "--size", "8x11"]
    assert main(arguments) == main(arguments) == 0
    printed = capsys.readouterr().out
    half = printed[: len(printed) // 2]
    assert (printed, check(half)) == (2 * half, [])
    assert half.startswith("10\n\n11 8 ")


def test_generate_writes_to_a_file_what_it_would_print(tmp_path, capsys):
    arguments = ["generate", "--format", "hdu1885"]
    assert main(arguments) == main([*arguments, "-o", str(tmp_path / "测试 1.in")]) == 0
    assert (tmp_path / "测试 1.in").read_bytes() == capsys.readouterr().out.encode()
    assert main([*arguments, "-o", str(tmp_path / "nowhere" / "1.in")]) == 2


def test_generate_says_how_to_go_past_the_judge(capsys):
    arguments = ["generate", "--format", "hdu1429", "--size", "30"]
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, "--beyond-judge" in err) == ("", True)
    assert main([*arguments, "--beyond-judge"]) == 0


def test_stress_writes_the_failure_and_passes_the_fix(tmp_path, capsys):
    out = tmp_path / "small.in"
    assert main(stress(out, student(tmp_path, "hdu1429", "steps >= t", "steps > t"))) == 1
    printed, found = capsys.readouterr().out, out.read_text()
    assert printed.startswith("Wrong answer.")
    assert "Likely cause: It behaves as if exactly t steps" in printed
    assert found.startswith("2 2 ")
    assert main(stress(out, student(tmp_path, "boj4991"), "--seconds", "0.1", "--format", "boj4991")) == 0
    assert capsys.readouterr().out.startswith("No failure")
    assert out.read_text() == found


@pytest.mark.parametrize("name", [".", "nowhere/small.in", "answer.py", "x" * 300])
def test_a_bad_output_is_refused_before_anything_runs(name, tmp_path, capsys):
    command = student(tmp_path, "hdu1429", "import sys", f"import sys; open({str(tmp_path / 'ran')!r}, 'w')")
    assert main(stress(tmp_path / name, command)) == 2
    assert capsys.readouterr().err.count("\n") == 1
    assert not (tmp_path / "ran").exists()


def test_a_module_is_not_overwritten_though_the_command_does_not_name_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = (file := source(tmp_path, "hdu1429", "py", "steps >= t", "steps > t")).read_text()
    assert main(stress("answer.py", [sys.executable, "-m", "answer"])) == 2
    assert file.read_text() == code


@needs("g++")
def test_a_compile_error_is_shown_as_that(tmp_path, capsys):
    (tmp_path / "mine.cpp").write_text("int main() {\n    return x;\n}\n")
    assert main(stress(tmp_path / "small.in", [str(tmp_path / "mine.cpp")])) == 2
    out, err = capsys.readouterr()
    assert (out, "Compile error." in err, "mine.cpp:2:" in err) == ("", True, True)


def test_a_suite_says_which_of_its_tests_a_program_fails(tmp_path, capsys):
    tests = tmp_path / "tests.zip"
    assert main(["generate", "--format", "boj4991", "--suite", "-o", str(tests)]) == 0
    wrong = student(tmp_path, "boj4991", "height, limit =", "assert header['r'] < 20\n    height, limit =")
    options = ["--format", "boj4991", "--tests", str(tests)]
    assert main(stress(tmp_path / "small.in", wrong, *options)) == 1
    with zipfile.ZipFile(tests) as archive:
        tall = [name for name in archive.namelist() if re.search(rb"(?m)^\d+ 20$", archive.read(name))]
    assert ", ".join(f"{name} (Crash)" for name in tall) + "." in capsys.readouterr().out
    assert main(stress(tests, wrong, *options)) == 2


def test_a_missing_program_is_one_clear_message(tmp_path, capsys):
    assert main(stress(tmp_path / "small.in", ["./no-such-program"])) == 2
    assert capsys.readouterr() == ("", "keymaze: The program “./no-such-program” was not found.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gives a process no notice of its end")
def test_ending_the_command_ends_the_program(tmp_path, qapp):
    note = tmp_path / "pid"
    program = script(f"import os, time; open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(30)")
    arguments = stress(tmp_path / "small.in", program, "--time-limit", "30")
    with subprocess.Popen([sys.executable, "-m", "editor", *arguments]) as keymaze:
        wait_until(lambda: note.exists() and note.read_text())
        keymaze.terminate()
        assert keymaze.wait(20) == 130
    assert is_gone(int(note.read_text()))
