"""Remakes the pictures in docs/images from the real window:  python -m docs.screenshots"""

import sys
import tempfile
from pathlib import Path

from editor.app import appearance, translation
from tests.benchmarks.window import seated
from tests.support.person import pause, wait_until

IMAGES = Path(__file__).parent / "images"


def shoot(widget, name):
    pause(0.3)
    if not widget.grab().save(str(IMAGES / f"{name}.png")):
        sys.exit(f"{name}.png could not be written")


def at_example(folder, name):
    person = seated(folder)
    for example in (name, "keys", name):  # so that the time shown is of a search that is already loaded
        person.window.opening.open_example(example)
        person.answer()
    return person


def explained(person, name):
    person.press("F7")
    wait_until(lambda: not person.window.insight.why.worker.busy)
    shoot(person.window, name)


def main(folder):
    person = at_example(folder, "both")
    explained(person, "window")
    person.window.opening.open_example("keys")
    person.answer()
    person.press("F9")
    wait_until(person.window.insight.layers.isVisible)
    person.window.insight.timeline.seek(person.window.insight.timeline.slider.maximum() * 2 // 3)
    shoot(person.window, "search")
    person.leave()

    person = at_example(folder, "large")
    appearance.apply_scheme("dark")
    person.press("F6")
    shoot(person.window, "large-dark")
    person.leave()

    appearance.apply_scheme("light")
    translation.apply_language("zh_CN")
    person = at_example(folder, "both")
    explained(person, "window-zh")
    person.leave()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
