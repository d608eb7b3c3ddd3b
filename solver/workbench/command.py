"""The user's command: a list of arguments, which no shell ever sees."""

import os
import shlex
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solver.support.language import tr

COMPILERS = {".go": "go build -o solution", ".rs": "rustc -O -o solution"}
"""For the languages that Keymaze does not build."""
INTERPRETERS = {".jar": "java -jar", ".java": "java", ".js": "node", ".py": "python"}


class CannotRun(Exception):
    """A slip of set-up, which no maze would explain. Its text says why, and what to do."""

    def __init__(self, reason: str, printed: str = "") -> None:
        super().__init__(reason)
        self.printed = printed
        """What the compiler or the program itself had to say."""


class CompileError(CannotRun):
    pass


class Launch(NamedTuple):
    """How a program is started."""

    command: Sequence[str]
    folder: Path | None = None
    environment: Mapping[str, str] = {}
    reads: Sequence[Path] = ()
    """Files that get the input, as standard input does."""
    writes: Sequence[Path] = ()
    """Files that stand in for standard output."""


def split_command(text: str) -> list[str]:
    """Double quotes hold a path with spaces together; a backslash is only a backslash."""
    text = text.strip()
    if os.path.isfile(text):  # noqa: PTH113
        return [text]
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.quotes, words.escape, words.commenters = True, '"', "", ""
    try:
        return [os.path.expanduser(word) for word in words]  # noqa: PTH111 - Path would drop a leading ./
    except ValueError:
        raise CannotRun(tr("The command has a quotation mark that is never closed.")) from None


def command_for(path: Path) -> str:
    """What to type to run this file."""
    suffix = path.suffix.lower()
    return f"{INTERPRETERS[suffix]} {_quoted(str(path))}" if suffix in (".jar", ".js") else str(path)


def find_program(name: str) -> str | None:
    """As a terminal would: Windows itself looks beside Keymaze's own Python before it looks along PATH."""
    return shutil.which(name)


def check_command(command: Sequence[str]) -> None:
    """Raises CannotRun for the slips that can be seen without starting anything."""
    if not command:
        raise CannotRun(tr("Choose your source file, or give the command that runs your program."))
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
    if interpreted and Path(script).suffix in INTERPRETERS and not Path(script).exists():
        raise CannotRun(tr("The program “{name}” was not found.", name=script))


def _why_not(name: str, suffix: str) -> str:
    if not Path(name).exists():
        return tr("The program “{name}” was not found.", name=name)
    if suffix in INTERPRETERS:
        example = f"{INTERPRETERS[suffix]} {_quoted(name)}"
        return tr("“{name}” needs its interpreter before it: {example}", name=name, example=example)
    if shutil.which(f"./{name}"):
        return tr("The program “{name}” is in this folder, so write it as ./{name}", name=name)
    return tr("“{name}” is not a program that can be run.", name=name)


def _quoted(word: str) -> str:
    return f'"{word}"' if len(word.split()) > 1 else word
