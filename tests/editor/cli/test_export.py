import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import editor
from editor.cli import main
from editor.export import cases
from editor.export.table import EXPORTS
from solver.model.outcome import Unfinished

TEXT = "1 3 9\n@.^\n\n1 4 9\na@A^\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(editor.__file__).parents[1]))
    (tmp_path / "maze.txt").write_text(TEXT)
    return tmp_path


def run_alone(*arguments, **streams):
    """In a new process that has no display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "editor", "export", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, **streams)


def test_answers_are_for_every_case_unless_one_is_named(folder):
    assert main(["export", "maze.txt", "-o", "all.out"]) == 0
    assert main(["export", "maze.txt", "-o", "one.OUT", "--case", "2"]) == 0
    assert [(folder / name).read_bytes() for name in ("all.out", "one.OUT")] == [b"2\n4\n", b"4\n"]


def test_a_figure_is_of_the_first_case_unless_another_is_named(qapp, folder):
    for options, caption in ([], "2 steps"), (["--case", "2"], "4 steps"), (["--no-caption"], "Keymaze"):
        assert main(["export", "maze.txt", "-o", "maze.svg", *options]) == 0
        assert caption in (folder / "maze.svg").read_text(encoding="utf-8")


def test_a_figure_needs_no_display_and_has_its_lettering(folder):
    done = run_alone("maze.txt", "-o", "maze.png", "--no-legend")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    with Image.open(folder / "maze.png") as image:
        darkest, _ = image.crop((0, 170, image.width, image.height)).convert("L").getextrema()
    assert darkest < 60


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "maze.jpg"], "maze.jpg must end in one of .png .svg .pdf .gif .html .out .json .txt"),
        (["-o", "maze.png", "--worksheet"], "maze.png must end in .pdf"),
        (["-o", "maze.png", "--case", "3"], "there is no case 3; the file has cases 1 to 2"),
        (["-o", "maze.out", "--case", "0"], "there is no case 0"),
        (["-o", "./maze.txt"], "the puzzles came from maze.txt"),
        (["-o", "nowhere/maze.out"], "cannot write"),
    ],
)
def test_a_refusal_is_one_message_and_changes_nothing(folder, capsys, arguments, message):
    assert main(["export", "maze.txt", *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert [file.read_text() for file in folder.iterdir()] == [TEXT]


def test_a_worksheet_has_every_case_on_the_paper_and_in_the_language_asked_for(folder):
    done = run_alone("maze.txt", "-o", "sheet.pdf", "--worksheet", "--paper", "letter", "--no-answers")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    [page] = PdfReader(folder / "sheet.pdf").pages
    assert (page.mediabox.height, "Case 2" in " ".join(page.extract_text().split())) == (792, True)
    assert run_alone("maze.txt", "-o", "route.txt", "--language", "zh_CN").returncode == 0
    assert (folder / "route.txt").read_text(encoding="utf-8").startswith("用例 1")


def test_the_help_lists_every_export(capsys):
    with pytest.raises(SystemExit):
        main(["export", "--help"])
    shown = capsys.readouterr().out
    assert all(export.purpose() in shown for export in EXPORTS)


def test_answers_are_written_without_loading_qt(folder):
    script = "import sys; from editor.cli import main; main(sys.argv[1:]); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script, "export", "maze.txt", "-o", "a.out"]).returncode == 0
    assert (folder / "a.out").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="standard input has no path there")
def test_a_file_on_standard_input_is_not_overwritten(folder):
    with (folder / "maze.txt").open("rb") as file:
        assert run_alone("-", "-o", "maze.txt", stdin=file).returncode == 2
    assert (folder / "maze.txt").read_text() == TEXT


@pytest.mark.parametrize("name", ["maze.out", "route.txt", "maze.svg", "play.html"])
def test_an_unfinished_case_is_written_as_such_with_status_3(qapp, folder, monkeypatch, name):
    monkeypatch.setattr(cases, "solve_all", lambda puzzles, watch, seconds: [Unfinished() for _ in puzzles])
    assert main(["export", "maze.txt", "-o", name]) == 3
    assert "Unfinished" in (folder / name).read_text(encoding="utf-8")
