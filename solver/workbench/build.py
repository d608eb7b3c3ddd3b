"""Builds a source file in a temporary folder, as a judge does."""

import locale
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from solver.support.language import tr
from solver.support.watch import Watch
from solver.workbench.command import CannotRun, CompileError, Launch
from solver.workbench.compilers import find_compiler
from solver.workbench.processes import STACK_BYTES
from solver.workbench.program import run_program
from solver.workbench.source import Language, Source
from solver.workbench.verdict import Limits, text_of

DRIVERS = Path(__file__).parent / "drivers"
FILE_NAMES = {
    Language.C: "solution.c",
    Language.CPP: "solution.cpp",
    Language.JAVA: "Solution.java",
    Language.PYTHON: "solution.py",
}
COMPILER_LIMITS = Limits(seconds=120, megabytes=4096)

_AS_A_JUDGE = ["-DONLINE_JUDGE", "-w", "-fsigned-char", "-fdiagnostics-color=never"]
_FOR_WINDOWS = ["-static", f"-Wl,--stack,{STACK_BYTES}"] if os.name == "nt" else []
_SANITIZED = [
    "-O1",
    "-g",
    "-fsanitize=address,bounds,signed-integer-overflow,return",
    "-fsanitize-recover=address",
]
_SANITIZER_OPTIONS = {"ASAN_OPTIONS": "halt_on_error=0:detect_leaks=0:print_legend=0:handle_abort=1"}
_OLD = ["-include", str(DRIVERS / "old_compilers.h")]
_C, _CPP = ["-xc"], ["-xc++", "-fpermissive"]
# Code that one standard refuses, another takes: `next` and `data` were once free for a global array.
_DIALECTS = {
    Language.C: [_C, [*_C, "-std=gnu99", "-fpermissive", *_OLD], [*_CPP, *_OLD]],
    Language.CPP: [
        _CPP,
        [*_CPP, "-std=gnu++20", *_OLD],
        [*_CPP, "-std=gnu++11", *_OLD],
        [*_CPP, "-std=gnu++98", *_OLD],
        [*_C, *_OLD],
    ],
}
_JAVA_IMPORTS = (
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
)
_JAVA_OPTIONS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m", "-Xss64m", "-DONLINE_JUDGE=true"]
_JAVA_MAIN = (b"\0\4main", b"([Ljava/lang/String;)V")
"""What a class file holds if it has a main method."""


class Build:
    """Every change to the source keeps its lines where they were, so that messages name the right one."""

    def __init__(
        self, source: Source, method: str | None, folder: Path, watch: Watch, python: str = sys.executable
    ) -> None:
        """`method` is the function that the judge calls, if it calls one. Raises CannotRun."""
        self.source, self._folder, self._watch = source, folder, watch
        self._method = method if source.needs_caller(method) else None
        self.file = folder / FILE_NAMES[source.language]
        self._compile_again: list[str] = []
        self._environment: dict[str, str] = {}
        text, reads, writes = source.data_files()
        match source.language:
            case Language.PYTHON:
                command = self._python(text, python)
            case Language.JAVA:
                command = self._java(text)
            case _:
                command = self._native(text)
        self.launch = Launch(command, folder, self._environment)
        ours = {path.name for path in folder.iterdir()}
        self.reads = [folder / name for name in dict.fromkeys(reads) if name not in ours]
        self.writes = [folder / name for name in dict.fromkeys(writes) if name not in ours]

    def sanitized(self, launch: Launch) -> Launch | None:
        """The same launch of a build that reports bad indexes and overflows, if the compiler makes one."""
        program = str(self._folder / "sanitized.exe")
        if not self._compile_again or self._complaint([*self._compile_again, *_SANITIZED, "-o", program]):
            return None
        environment = {**launch.environment, **_SANITIZER_OPTIONS}
        return launch._replace(command=[program, *launch.command[1:]], environment=environment)

    def own_names(self, text: str) -> str:
        """A message, with the student's name for the file in place of our copy's."""
        name = self.source.path.name if self.source.path else self.file.name
        return text.replace(f"{self._folder}{os.sep}", "").replace(self.file.name, name)

    def _native(self, text: str) -> list[str]:
        text = re.sub(
            r"\bvoid(\s+main\s*\()", r"int\1", text
        )  # or its exit status is whatever was lying about
        text = text if os.name == "nt" else text.replace("%I64", "%ll")
        options = [*_AS_A_JUDGE, *_FOR_WINDOWS, *(_OLD if re.search(r"\bgets\s*\(", text) else [])]
        options += ["-iquote", str(self.source.path.parent)] if self.source.path else []
        if self._method:
            owner = "(new Solution())->" if re.search(r"\b(class|struct)\s+Solution\b", text) else ""
            text += f'\n#define KEYMAZE_METHOD {owner}{self._method}\n#include "{DRIVERS / "caller.c"}"\n'
            options += ["-include", str(DRIVERS / "site_imports.h")]
        self.file.write_bytes(text.encode(errors="surrogateescape"))
        (self._folder / "stdafx.h").touch()  # Visual Studio's, which holds nothing that a solution needs
        # Its own folder, since a compiler that is not on PATH does not find its libraries otherwise.
        own = find_compiler(self.source.language)
        self._environment["PATH"] = f"{os.environ.get('PATH', '')}{os.pathsep}{own.parent}"
        program, complaints = str(self._folder / "solution.exe"), []
        for dialect in _DIALECTS[self.source.language]:
            libraries = ["-lm"] + ["-lstdc++"] * (self.source.language is Language.C and "-xc++" in dialect)
            self._compile_again = [str(own), *options, *dialect, self.file.name, *libraries]
            complaints.append(self._complaint([*self._compile_again, "-O2", "-o", program]))
            if not complaints[-1]:
                return [program]
        self.file.write_text("int main() { return 0; }\n")
        if complaint := self._complaint([str(own), self.file.name, "-o", program]):
            raise CannotRun(
                tr("The compiler {path} cannot build even an empty program.", path=own), complaint
            )
        raise self._compile_error(complaints[0])

    def _java(self, text: str) -> list[str]:
        text = re.sub(r"(?m)^[ \t]*(package\s+[\w.]+|import\s+javafx\.util\.\S+)\s*;", "", text)
        # Only a public class must be in a file of its own name.
        text = re.sub(r"\bpublic[ \t]+(?=((final|abstract)\s+)?(class|interface|enum|record)\s)", "", text)
        files = [self.file.name]
        if self._method:
            text = _JAVA_IMPORTS + text
            lacks_pair = not re.search(r"\b(class|record)\s+Pair\b", text)
            files += [str(DRIVERS / name) for name in ["Caller.java"] + ["Pair.java"] * lacks_pair]
        self.file.write_bytes(text.encode(errors="replace"))
        javac = find_compiler(Language.JAVA)
        quickly = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-nowarn"]
        if complaint := self._complaint([str(javac), *quickly, "-encoding", "UTF-8", "-d", ".", *files]):
            raise self._compile_error(complaint)
        java = [str(javac.with_stem("java")), *_JAVA_OPTIONS, "-cp", "."]
        if self._method:
            return [*java, "Caller", self._method]
        classes = sorted(self._folder.glob("*.class"), key=lambda path: (path.stem != "Main", path.stem))
        for path in classes:
            if all(sign in path.read_bytes() for sign in _JAVA_MAIN):
                return [*java, path.stem]
        raise CannotRun(tr("The program has no main method. Is the right judge chosen?"))

    def _python(self, text: str, python: str) -> list[str]:
        text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1", text)  # our copy is in UTF-8
        self.file.write_bytes(text.encode(errors="replace"))
        self._environment |= {
            "PYTHONIOENCODING": f"{locale.getencoding()}:replace",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHON_COLORS": "0",
            "PYTHONUNBUFFERED": "1",  # so that what it printed before it was stopped is seen
        }
        if self.source.path:
            paths = [str(self.source.path.parent), os.environ.get("PYTHONPATH")]
            self._environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        if complaint := self._complaint([python, "-I", "-m", "py_compile", self.file.name]):
            raise self._compile_error(complaint)
        if self._method:
            return [python, str(DRIVERS / "caller.py"), str(self.file), self._method]
        return [python, str(self.file)]

    def _complaint(self, command: Sequence[str]) -> str | None:
        """What a compiler says, if it fails."""
        run = run_program(Launch(command, self._folder, self._environment), b"", COMPILER_LIMITS, self._watch)
        if not run.status and not run.stopped:
            return None
        return text_of(run.errors or run.output) or tr("The compiler failed, and did not say why.")

    def _compile_error(self, complaint: str | None) -> CompileError:
        reason = tr("The program does not compile as {language}.", language=self.source.language.value)
        return CompileError(reason, self.own_names(complaint or ""))
