"""Finds the compiler for a language, or says what to install."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from solver.support.language import tr
from solver.workbench.command import CannotRun
from solver.workbench.source import Language

NAMES = {Language.C: ("gcc", "clang"), Language.CPP: ("g++", "clang++"), Language.JAVA: ("javac",)}
_WINDOWS_ROOTS = ("ProgramFiles", "ProgramFiles(x86)", "SystemDrive")
_WINDOWS_FOLDERS = (
    "Dev-Cpp/*/bin",
    "Dev-Cpp/bin",
    "Embarcadero/Dev-Cpp/*/bin",
    "RedPanda-Cpp/*/bin",
    "CodeBlocks/MinGW/bin",
    "msys64/*64/bin",
    "mingw*/bin",
    "Java/jdk*/bin",
    "Eclipse Adoptium/jdk*/bin",
)


def find_compiler(language: Language) -> Path:
    """Raises CannotRun."""
    for folder in (None, *_folders_off_the_path()):
        for name in NAMES[language]:
            if found := shutil.which(name, path=folder):
                return Path(found)
    if language is Language.JAVA:
        advice = {"linux": "sudo apt install default-jdk"}.get(sys.platform, "https://adoptium.net")
        raise CannotRun(tr("No Java compiler was found. Install a JDK: {advice}", advice=advice))
    advice = {"linux": "sudo apt install g++", "darwin": "xcode-select --install"}.get(
        sys.platform, "Dev-C++, Code::Blocks (MinGW)"
    )
    raise CannotRun(
        tr("No {language} compiler was found. Install one: {advice}", language=language.value, advice=advice)
    )


def _folders_off_the_path() -> Iterator[Path]:
    """The editors that students use on Windows keep their compilers to themselves."""
    if home := os.environ.get("JAVA_HOME"):
        yield Path(home, "bin")
    for root in filter(None, map(os.environ.get, _WINDOWS_ROOTS)):
        for pattern in _WINDOWS_FOLDERS:
            yield from sorted(Path(root + os.sep).glob(pattern), reverse=True)
