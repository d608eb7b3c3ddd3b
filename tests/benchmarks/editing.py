"""Times editing on the board, and files:  python -m tests.benchmarks.editing [SECTION...]"""

import random
import statistics
import time
from functools import partial

from editor.files import recovery
from editor.files.snapshot import Snapshot
from solver.formats import FORMATS
from solver.model.puzzle import EXIT, JEWELS, KEYS
from solver.model.shapes import Box
from solver.support.watch import Watch
from tests.benchmarks import shapes
from tests.benchmarks.report import row, run_sections, table
from tests.benchmarks.window import seated, show


def busy_ms(person, action):
    """CPU time of the window's thread, with the repaint that follows."""
    began = time.thread_time()
    action()
    person.board.viewport().repaint()
    return 1000 * (time.thread_time() - began)


def _actions(person, rng):
    document, editing, side = person.document, person.workspace.editing, person.puzzle.rows

    def anywhere():
        return rng.randrange(1, side - 1), rng.randrange(1, side - 1)

    def take_stamp():
        editing.selection.select(Box(1, 1, 3, 3))
        person.press("9")

    yield "drag an item", lambda: person.drag(person.puzzle.cells_of(EXIT)[0], anywhere())
    yield (
        "type a jewel's value",
        lambda: (person.drag(person.puzzle.cells_of(JEWELS[0])[0]), person.press("7", "Return")),
    )
    yield "paint a stroke", lambda: person.drag((0, 0), anywhere())
    person.pick(KEYS[0])
    yield "place a key", lambda: person.drag(anywhere())
    take_stamp()
    yield "drag a 3 x 3 stamp", lambda: person.drag(anywhere(), anywhere())
    yield "undo", document.undo
    yield "change the size", lambda: document.resize(side - rng.randrange(9), side)
    yield "change the format", lambda: document.change_format(rng.choice(list(FORMATS.values())))
    yield "write the recovery copy now", recovery.write_all_now
    lines = Snapshot.of(document).encode(Watch()).splitlines()
    yield "read it back (in a worker, in the product)", partial(Snapshot.decode, lines, Watch())


def editing(seed, folder):
    rng, figures = random.Random(seed), {}
    small, large = (shapes.family("jewels-maze", side, 8, rng) for side in (40, 1000))
    files = {"40 x 40": [small], "1000 x 1000": [large], "10,000 cases": [small] * 10_000}
    for puzzles in files.values():
        person = seated(folder)
        show(person, puzzles)
        person.board.zoom(max(1, 3 / person.board.cell_size))  # so that the pointer can tell cells apart
        for name, action in _actions(person, rng):
            times = [busy_ms(person, action) for _ in range(5)]
            figures.setdefault(name, []).append(f"{statistics.median(times):.0f}")
        show(person, [small])  # as saved, which takes its recovery copy away
        person.leave()
    table("Editing: CPU ms of the window's thread, repaint included, median of 5", "action", *files)
    for name, cells in figures.items():
        row(name, *cells)


SECTIONS = [editing]

if __name__ == "__main__":
    run_sections(__doc__, SECTIONS)
