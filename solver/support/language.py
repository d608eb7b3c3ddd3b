"""Sentences for people. They are English until the window installs a translator.

Call `tr` with a literal and inside a function, so that the catalogue finds the text and a change of
language reaches it. Judge output and JSON never pass through here.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **fields: object) -> str:
    return _translate(template).format(**fields)


def count_tiles(tiles: int) -> str:
    return tr("1 tile") if tiles == 1 else tr("{count} tiles", count=tiles)


def count_steps(steps: int) -> str:
    return tr("1 step") if steps == 1 else tr("{count} steps", count=steps)
