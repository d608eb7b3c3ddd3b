"""The page and the worksheet, through the command and the window."""

import random
from functools import partial

from solver.formats import KEYMAZE, write
from tests.benchmarks import shapes
from tests.benchmarks.command import seconds
from tests.benchmarks.report import row, table

KINDS = {"Page": ("page.html",), "Worksheet": ("sheet.pdf", "--worksheet")}


def sharing(seed, folder):
    from PySide6.QtCore import Qt

    from tests.benchmarks.window import measure, seated, show
    from tests.support.person import click, wait_until

    def export(kind, out):
        def choose(dialog):
            (item,) = dialog.kinds.findItems(kind, Qt.MatchFlag.MatchStartsWith)
            dialog.kinds.setCurrentItem(item)
            click(dialog, "Export…")

        person.will(choose, out)
        person.press("Ctrl+E")
        wait_until(out.exists)

    table("Sharing a file", "cases", "export", "KB", "command, s", "window, s", "longest stall, ms")
    person, rng, source = seated(folder), random.Random(seed), folder / "cases.txt"
    for count, family, side in (
        (1, "escape-maze", 20),
        (10, "jewels-maze", 50),
        (100, "escape-maze", 20),
        (1, "jewels-maze", 300),
    ):
        puzzles = [shapes.unlimited(family, side, 10, rng) for _ in range(count)]
        source.write_text(write(KEYMAZE, puzzles))
        show(person, puzzles)
        for kind, (name, *flags) in KINDS.items():
            out = folder / name
            command = seconds("export", source, "-o", out, *flags)
            size = out.stat().st_size
            out.unlink()
            took, stall = measure(person, partial(export, kind, out))
            person.return_to_board()
            figures = f"{size / 1000:.0f}", f"{command:.1f}", f"{took / 1000:.1f}", f"{stall:.0f}"
            row(f"{count} of {side} x {side}", kind, *figures)
    person.leave()


SECTIONS = [sharing]
