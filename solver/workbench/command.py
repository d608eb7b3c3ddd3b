"""The user's command: a list of arguments, which no shell ever sees."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from solver.support.language import tr

COMPILERS = {
    ".c": "gcc -O2 -o solution",
    ".cc": "g++ -O2 -o solution",
    ".cpp": "g++ -O2 -o solution",
    ".cxx": "g++ -O2 -o solution",
    ".go": "go build -o solution",
    ".rs": "rustc -O -o solution",
}
INTERPRETERS = {".jar": "java -jar", ".java": "java", ".js": "node", ".py": "python"}


class CannotRun(Exception):
    """Its text says why, and what to do."""


def split_command(text: str) -> list[str]:
    """Double quotes hold a path with spaces together; a backslash is only a backslash."""
    text = text.strip()
    if os.path.isfile(text):  # noqa: PTH113 - Path.is_file raises on text too long to be a name
        return [text]
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.quotes, words.escape, words.commenters = True, '"', "", ""
    try:
        return [os.path.expanduser(word) for word in words]  # noqa: PTH111 - Path would drop a leading ./
    except ValueError:
        raise CannotRun(tr("The command has a quotation mark that is never closed.")) from None


def command_for(path: Path) -> str:
    """What to type to run this file."""
    suffix, name = path.suffix.lower(), _quoted(str(path))
    if suffix == ".py":
        return f"{_quoted(sys.executable)} {name}"
    return f"{INTERPRETERS[suffix]} {name}" if suffix in INTERPRETERS else name


def find_program(name: str) -> str | None:
    """As a terminal would: Windows itself looks beside Keymaze's own Python before it looks along PATH."""
    # Before Python 3.12, `which` adds no .exe to a name with a folder.
    return shutil.which(name) or (shutil.which(f"{name}.exe") if os.name == "nt" else None)


def check_command(command: Sequence[str]) -> None:
    """Raises CannotRun for the slips that can be seen without starting anything."""
    if not command:
        raise CannotRun(tr("Give the command that runs your program."))
    name, suffix = command[0], Path(command[0]).suffix.lower()
    if suffix in COMPILERS:
        raise CannotRun(
            tr(
                "“{name}” is source code. Compile it first ({example}), then give the program that it makes.",
                name=name,
                example=f"{COMPILERS[suffix]} {_quoted(Path(name).name)}",
            )
        )
    if find_program(name) is None or (os.name == "nt" and suffix in INTERPRETERS):
        raise CannotRun(_why_not(name, suffix))
    # The interpreter would start and fail, and the missing script would pass for a crash.
    script = command[1] if len(command) > 1 else ""
    interpreted = Path(name).name.lower().startswith(("py", "node", "java"))
    if interpreted and Path(script).suffix in INTERPRETERS and not os.path.exists(script):  # noqa: PTH110
        raise CannotRun(tr("The program “{name}” was not found.", name=script))


def _why_not(name: str, suffix: str) -> str:
    if not os.path.exists(name):  # noqa: PTH110
        return tr("The program “{name}” was not found.", name=name)
    if suffix in INTERPRETERS:
        example = f"{INTERPRETERS[suffix]} {_quoted(name)}"
        return tr("“{name}” needs its interpreter before it: {example}", name=name, example=example)
    if shutil.which(f"./{name}"):
        return tr("The program “{name}” is in this folder, so write it as ./{name}", name=name)
    return tr("“{name}” is not a program that can be run.", name=name)


def _quoted(word: str) -> str:
    return f'"{word}"' if len(word.split()) > 1 else word
