"""Brings the catalogues up to date with the source, and compiles them.

Run `python -m resources.translations.update`, translate what is new in Qt Linguist, and run it again.
"""

import ast
import json
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from resources import TRANSLATIONS
from resources.translations import CONTEXT


def source_texts() -> set[str]:
    """The first argument of every `tr` call. lupdate alone would miss those inside f-strings."""
    root = TRANSLATIONS.parent.parent
    return {
        ast.literal_eval(node.args[0])
        for path in (*root.glob("editor/**/*.py"), *root.glob("solver/**/*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "tr"
    }


def main() -> None:
    tools = Path(sysconfig.get_path("scripts"))
    literals = (json.dumps(text, ensure_ascii=False) for text in sorted(source_texts()))
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder) / "texts.cpp"
        listing.write_bytes(
            "".join(f'QT_TRANSLATE_NOOP("{CONTEXT}", {text});\n' for text in literals).encode()
        )
        for catalogue in map(str, TRANSLATIONS.glob("*.ts")):
            options = ["-locations", "none", "-no-obsolete", "-ts", catalogue]
            subprocess.run([str(tools / "pyside6-lupdate"), str(listing), *options], check=True)
            subprocess.run([str(tools / "pyside6-lrelease"), catalogue], check=True)


if __name__ == "__main__":
    main()
