"""Source files as students write them. Each answers one-row mazes, which is enough to show that it ran."""

import shutil
import sys
from pathlib import Path

import pytest

from solver.formats import JUDGES
from solver.model.puzzle import Goal
from solver.support.watch import Watch
from solver.workbench.command import CannotRun, CompileError
from solver.workbench.compilers import find_compiler
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Judge, Program
from solver.workbench.setup import set_up
from solver.workbench.source import Language, pasted_source
from tests.support.boards import board
from tests.support.students import needs, source

OLD_C = """/* 胜利大逃亡 */
#include <stdio.h>
void main() { char row[99]; __int64 n; gets(row); gets(row); n = strlen(row) - 1; printf("%I64d\\n", n); }
"""
OLD_CPP = """#include "stdafx.h"
#include <iostream>
using namespace std;
char next[99]; // 下一行
int main() {
#ifndef ONLINE_JUDGE
    cout << "debug";
#endif
    gets(next); gets(next); cout << strlen(next) - 1 << endl;
}
"""
JAVA = """package edu.acm; // 作业
class Helper {}
public final class Hdu1429 {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.nextLine();
        System.out.println(in.next().length() - 1);
    }
}
"""
PYTHON = "# -*- coding: gbk -*-\n# 迷宫\ninput()\nprint(len(input()) - 1)\n"
BARE = {
    "a.cpp": "class Solution {public: int METHOD(vector<string>& g) {cout << 7; return g[0].size() - 2;}};",
    "b.c": 'int METHOD(char** grid, int size) { puts("7"); return strlen(grid[0]) - 2; }',
    "c.java": """class Solution { public int METHOD(String[] g) {
        System.out.println(new ArrayList<>(List.of(new Pair<>(1, 2)))); return g[0].length() - 2; } }""",
    "d.py": """class Solution:
    def METHOD(self, grid: List[str]) -> int:
        print(collections.Counter(), inf, heappush, pow(2, 3, 5))
        return len(deque(grid[0])) - 2
""",
}
COMPILERS = {"c": needs("gcc"), "cpp": needs("g++"), "java": needs("javac"), "py": ()}


def named(name, *more):
    return pytest.param(name, *more, marks=COMPILERS[name.partition(".")[2]], id=name)


def prepared(given, judge, tmp_path):
    (folder := tmp_path / "build").mkdir()
    ready = Judge(JUDGES[judge], Program(given), Watch())
    set_up(ready, Inputs(JUDGES[judge], 1, Watch()), folder)
    return ready


@pytest.mark.parametrize(
    ("name", "code"),
    [named("old.c", OLD_C), named("old.cpp", OLD_CPP), named("作业 1.java", JAVA), named("gbk.py", PYTHON)],
)
def test_old_code_in_gbk_builds_and_leaves_nothing_beside_it(name, code, tmp_path):
    (tmp_path / name).write_bytes(code.replace("\n", "\r\n").encode("gbk"))
    judge = prepared([str(tmp_path / name)], "hdu1429", tmp_path)
    assert judge.test([board("@..^ ****", max_steps=9)]) is None
    assert {path.name for path in tmp_path.iterdir()} == {name, "build"}


@pytest.mark.parametrize("name", [named(name) for name in BARE])
def test_leetcodes_bare_solution_runs_as_pasted_and_may_print(name, tmp_path):
    pasted = pasted_source(BARE[name].replace("METHOD", "shortestPathAllKeys"))
    judge = prepared(pasted, "leetcode864", tmp_path)
    assert judge.test([board("A@..a")._replace(goal=Goal.KEYS)]) is None


def test_a_free_function_is_called_where_the_judge_has_no_class(tmp_path):
    judge = prepared(
        pasted_source("def solution(maps):\n    return len(maps) - 1"), "programmers159993", tmp_path
    )
    assert judge.test([board("@.a.^" + " *****" * 4)._replace(goal=Goal.KEYS_THEN_EXIT)]) is None


FREOPEN = r'freopen("D:\\acm\\in.txt", "r", stdin); freopen("../out.txt", "w", stdout); if (*COUNTED) scanf'


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        named("freopen.c", "if (*COUNTED) scanf", FREOPEN),
        named("open.py", "sys.stdin.read()", "open('input.txt').read()"),
        named("argument.py", "sys.stdin.read()", "open(sys.argv[1]).read()"),
        named("file.java", "System.in.", 'new java.io.FileInputStream("data/maze").'),
    ],
)
def test_a_program_that_reads_a_file_is_run_that_way_and_warned(name, right, wrong, tmp_path):
    file = source(tmp_path, "hdu1429", name.partition(".")[2], right, wrong)
    judge = prepared([sys.executable] * (name == "open.py") + [str(file)], "hdu1429", tmp_path)
    assert judge.test([board("a@A^ ****", max_steps=9)]) is None
    assert "It reads a file" in judge.remarks[0]
    assert not (tmp_path / "out.txt").exists()


def test_a_file_that_cannot_be_supplied_is_told_and_blamed_on_no_maze(tmp_path):
    file = source(tmp_path, "hdu1429", "py", "sys.stdin.read()", "open(f'day{9 + 9}').read()")
    with pytest.raises(CannotRun, match="before it reads") as error:
        prepared([str(file)], "hdu1429", tmp_path)
    assert "FileNotFoundError" in error.value.printed


@pytest.mark.parametrize("name", [named("mine.c"), named("mine.java"), named("mine.py")])
def test_a_compile_error_names_the_students_file_and_line(name, tmp_path):
    (tmp_path / name).write_text("\n\n)(\n")
    with pytest.raises(CompileError) as error:
        prepared([str(tmp_path / name)], "hdu1429", tmp_path)
    assert f"{name}:3" in error.value.printed.replace('", line ', ":")


def test_a_compiler_is_sought_where_dev_cpp_keeps_it_and_else_asked_for(tmp_path, monkeypatch):
    for name in ("PATH", "ProgramFiles", "ProgramFiles(x86)", "SystemDrive", "JAVA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for language in (Language.CPP, Language.JAVA):
        with pytest.raises(CannotRun, match="Install"):
            find_compiler(language)
    compiler = tmp_path / "Dev-Cpp/MinGW64/bin" / ("g++.exe" if sys.platform == "win32" else "g++")
    compiler.parent.mkdir(parents=True)
    compiler.touch(0o755)
    assert find_compiler(Language.CPP) == compiler


@needs("false")
def test_a_broken_compiler_is_not_blamed_on_the_program(tmp_path, monkeypatch):
    monkeypatch.setattr("solver.workbench.build.find_compiler", lambda _: Path(shutil.which("false")))
    with pytest.raises(CannotRun, match="even an empty program"):
        prepared([str(source(tmp_path, "hdu1429", "c"))], "hdu1429", tmp_path)
