"""A student's source code, and what can be told from its text: the language, and the files that it opens."""

import re
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import webencodings

from solver.formats.storage import why_failed
from solver.support.language import tr
from solver.workbench.command import CannotRun, find_program

MAX_SOURCE_BYTES = 2**20


class Language(Enum):
    C = "C"
    CPP = "C++"
    JAVA = "Java"
    PYTHON = "Python"


SUFFIXES = {
    ".c": Language.C,
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".c++", ".cp"], Language.CPP),
    ".java": Language.JAVA,
    **dict.fromkeys([".py", ".py3", ".pyw"], Language.PYTHON),
}
_SIGNS = {
    Language.JAVA: r"^\s*import\s+java|\bString\s*\[\]|\bString\s+\w+\[\]|\bSystem\.out\b",
    Language.CPP: r"^\s*#\s*include\s*[<\"]|\bvector\s*<|\b(int|void)\s+main\s*\(",
    Language.C: r"\bchar\s*\*",
    Language.PYTHON: r"^\s*(def \w+\(|import \w|from [\w.]+ import )|\b(print|input)\(",
}
_READS_INPUT = re.compile(r"\b(cin|scanf|getchar|f?gets|stdin|System\.in|fileinput)\b|\b(input|open)\s*\(")
_STRING = re.compile(r"""(?P<quote>["'])(?P<name>(?:\\.|(?!(?P=quote))[^\\\n]){0,260})(?P=quote)""")
_FILE_NAME = re.compile(r"(?!(?i:con)$)[\w. ()-]{0,80}\w")
_DATA_FILE = re.compile(r"(\w\.(txt|in|inp|input|dat|data|out|ans)|[\\/](in|input)\w*)$", re.IGNORECASE)
_OPENS = re.compile(r"(open|Path|Paths?\.(get|of)|File\w*|fstream(\s+\w+)?)\s*[({]\s*r?$")
_OPENS_TO_WRITE = re.compile(
    r"(ofstream(\s+\w+)?|Writer|OutputStream|PrintStream)\s*[({]\s*(new File\s*\()?$"
)
_WRITE_MODE = re.compile(r"""\s*,\s*(mode\s*=\s*)?["'][wa]""")


class DataFiles(NamedTuple):
    text: str
    """The source, with the folders taken out of its file names, so that it opens only our copies."""
    reads: list[str]
    writes: list[str]


class Source(NamedTuple):
    text: str
    """Bytes that are not UTF-8, such as a comment in GBK, are kept as surrogates."""
    language: Language
    path: Path | None = None
    """None if it was pasted."""

    def needs_caller(self, method: str | None) -> bool:
        """Whether it is only the function that a site such as LeetCode calls."""
        code = re.sub(r"#.*" if self.language is Language.PYTHON else r"//.*|(?s:/\*.*?\*/)", "", self.text)
        return bool(method and re.search(rf"\b{method}\s*\(", code) and not _READS_INPUT.search(code))

    def data_files(self) -> DataFiles:
        reads, writes = list[str](), list[str]()

        def note(string: re.Match[str]) -> str:
            before = self.text[max(string.start() - 60, 0) : string.start()]
            named = _DATA_FILE.search(string["name"]) or _OPENS.search(before)
            name = re.split(r"[\\/:]", string["name"])[-1]
            if not named or not _FILE_NAME.fullmatch(name) or string["name"].startswith("/dev/"):
                return string[0]
            written = _OPENS_TO_WRITE.search(before) or _WRITE_MODE.match(self.text, string.end())
            (writes if written or name.endswith((".out", ".ans")) else reads).append(name)
            slash = "/" * (
                before.rstrip().endswith("+") and string["name"][0] in "/\\"
            )  # after its own folder
            return f"{string['quote']}{slash}{name}{string['quote']}"

        return DataFiles(_STRING.sub(note, self.text), reads, [name for name in writes if name not in reads])


def language_of(text: str) -> Language | None:
    """For code that has no file name. C with an #include passes for C++, and is built as C if it must be."""
    return next((language for language, sign in _SIGNS.items() if re.search(sign, text, re.MULTILINE)), None)


def pasted_source(text: str) -> Source:
    """Raises CannotRun. Web pages indent with non-breaking spaces, and chats put a fence round code."""
    text = re.sub(r"(?m)^```.*", "", text.replace("\xa0", " "))
    if not (language := language_of(text)):
        raise CannotRun(tr("This does not look like C, C++, Java or Python."))
    return Source(text, language)


def source_in(command: Sequence[str]) -> Source | None:
    """The source, if the command is one source file and nothing else. Raises CannotRun."""
    if len(command) != 1 or not (path := Path(command[0])).is_file():
        return None
    language = SUFFIXES.get(path.suffix.lower())
    if not language and (path.suffix.lower() != ".txt" or find_program(command[0])):
        return None
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise CannotRun(f"{path}: {why_failed(error)}") from None
    if len(data) > MAX_SOURCE_BYTES:
        raise CannotRun(tr("“{name}” is over 1 MB, which is too large for a source file.", name=path.name))
    text = webencodings.decode(data, "utf-8", "surrogateescape")[0].replace("\r\n", "\n")
    source = Source(text.replace("\xa0", " "), language) if language else pasted_source(text)
    return source._replace(path=path.absolute())
