"""The puzzles that come with Keymaze."""

from editor.document.source import Source
from editor.files.opening import Opening
from resources import EXAMPLES
from solver import formats
from solver.support.language import tr


def example_titles() -> dict[str, str]:
    return {
        "keys": tr("Keys and doors"),
        "jewels": tr("Jewels against the clock"),
        "both": tr("Keys and jewels together"),
        "targets": tr("Targets in any order"),
        "walkers": tr("Four walkers who share their keys"),
        "mistakes": tr("Cases that catch common mistakes"),
        "large": tr("A large maze"),
    }


def open_example(opening: Opening, name: str) -> None:
    reading = formats.load(EXAMPLES / f"{name}.txt")
    cases = reading.puzzles
    if name == "mistakes":
        cases = [case._replace(name=mistake) for case, mistake in zip(cases, _mistakes(), strict=True)]
    # As for a new puzzle, the format then follows whatever is drawn.
    format = None if formats.format_holding(cases) is reading.format else reading.format
    opening.open_cases(cases, Source(format=format, title=example_titles()[name]))


def _mistakes() -> list[str]:
    """Here, so that they are translated and the file stays one that a student's program can read."""
    return [
        tr("Exactly t steps is too late"),
        tr("One under t is in time"),
        tr("Back over visited cells"),
        tr("A key is never used up"),
        tr("Key a twice is not key b"),
        tr("The tenth key counts too"),
        tr("Walled off"),
    ]
