"""Remakes the pictures in docs/images from the real window:  python -m docs.screenshots"""

import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from PySide6.QtTest import QTest

from editor.app import appearance, translation
from editor.app.examples import open_example
from solver.formats import read
from solver.model.puzzle import DOORS, KEYS, Cell
from tests.benchmarks.window import seated, show
from tests.support.person import pause, wait_until

IMAGES = Path(__file__).parent / "images"
POINTER = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]
EMPTY_ROOM = "\n".join(["8 14 1000000000", *["." * 14] * 3, ".@..........^.", *["." * 14] * 4])
TWO_KEYS = "5 7 40  a.*...b  ..*.**.  .@.A...  .***B**  ...*..^"


def shoot(person, name):
    pause(0.3)
    if not person.window.grab().save(str(IMAGES / f"{name}.png")):
        sys.exit(f"{name}.png could not be written")
    person.leave()


def at_example(folder, name):
    person = seated(folder)
    open_example(person.window.opening, name)
    person.answer()
    return person


def explained(folder, name):
    person = at_example(folder, "both")
    person.press("F7")
    wait_until(lambda: not person.workspace.pages.why.worker.busy)
    shoot(person, name)


def searching(folder):
    person = seated(folder)
    show(person, read(TWO_KEYS).puzzles)
    person.press("F9")
    pause(1)
    person.press("Home", *["PgDown"] * 13)
    shoot(person, "search")


def drawing(folder):
    """Walls, a door and its key, with the route following each step of the pointer."""
    person, frames, durations = seated(folder), [], []
    person.window.resize(920, 520)
    show(person, read(EMPTY_ROOM).puzzles)

    def film(cell, milliseconds):
        person.answer()
        pause(0.15)
        frames.append(Image.fromqpixmap(person.window.grab()).convert("RGB"))
        tip = person.board.viewport().mapTo(person.window, person.point(cell))
        outline = [(tip.x() + x, tip.y() + y) for x, y in POINTER]
        ImageDraw.Draw(frames[-1]).polygon(outline, fill="white", outline="black")
        durations.append(milliseconds)

    def stroke(cells):
        for count, cell in enumerate(cells, 1):
            QTest.mouseMove(person.board.viewport(), person.point(cell)) if count > 1 else person.hold(cell)
            film(cell, 170)
        person.let_go(cells[-1])
        film(cells[-1], 600)

    film(Cell(0, 4), 800)
    stroke([Cell(row, 4) for row in range(6)])
    stroke([Cell(row, 9) for row in range(7, -1, -1)])
    for tile, cell in ((DOORS[0], Cell(1, 9)), (KEYS[0], Cell(7, 7))):
        person.pick(tile)
        stroke([cell])
    stroke([Cell(7, column) for column in range(7, 0, -1)] + [Cell(6, 1), Cell(5, 0), Cell(0, 0)])
    durations[-1] = 2500
    first, *rest = frames
    first.save(IMAGES / "drawing.gif", save_all=True, append_images=rest, duration=durations, loop=0)
    show(person, [person.puzzle])  # as saved, which takes its recovery copy away
    person.leave()


def main(folder):
    drawing(folder)
    explained(folder, "window")
    searching(folder)

    person = at_example(folder, "large")
    appearance.apply_scheme("dark")
    person.press("F6")
    shoot(person, "large-dark")

    appearance.apply_scheme("light")
    translation.apply_language("zh_CN")
    explained(folder, "window-zh")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
