"""The Search mode in the window, from the smallest search to the largest that a judge allows."""

import random
import time
from itertools import pairwise

from solver.model.puzzle import EXIT, FLOOR, JEWELS, KEYS, START, Puzzle
from tests.benchmarks.report import row, table


def open_board(side, items, seed, **rules):
    tiles = bytearray([FLOOR] * side * side)
    places = random.Random(seed).sample(range(len(tiles)), len(items) + 1)
    for place, tile in zip(places, [START, *items], strict=True):
        tiles[place] = tile
    return Puzzle(side, side, bytes(tiles), **rules)


def boards(seed):
    yield "5 x 5, 2 keys", open_board(5, [EXIT, *KEYS[:2]], seed)
    yield "20 x 20, 10 keys, no exit", open_board(20, KEYS[:10], seed)
    yield "100 x 100, 4 keys, no exit", open_board(100, KEYS[:4], seed)
    yield (
        "50 x 50, 10 jewels",
        open_board(50, [EXIT, *JEWELS[:10]], seed, values=(*range(1, 11),), max_steps=120),
    )


def watching(seed, folder):
    from editor.document.source import Source
    from tests.benchmarks.window import seated
    from tests.support.person import wait_until

    table(
        "Watching the search at 1920 x 1080",
        *("board", "first picture, ms", "whole recording, s", "slowest step, ms", "longest stall, ms"),
        *("PNG, s", "GIF, s"),
    )
    person = seated(folder)
    person.window.resize(1920, 1080)
    page, timeline = person.workspace.pages.search, person.workspace.pages.timeline

    def seconds(action, *arguments):
        begun = time.perf_counter()
        action(*arguments)
        page.view.viewport().repaint()
        return time.perf_counter() - begun

    for name, puzzle in boards(seed):
        person.document.load([puzzle], Source())
        person.answer()
        first, turns = seconds(person.press, "F9"), [time.perf_counter()]
        wait_until(lambda turns=turns: turns.append(time.perf_counter()) or page.lesson.done)
        stall = max(later - earlier for earlier, later in pairwise(turns))
        last = timeline.slider.maximum()
        step = max(seconds(timeline.seek, last * part // 20) for part in range(21))
        saves = [
            f"{seconds(page.save, page.lesson, folder / f'search{suffix}'):.1f}"
            for suffix in (".png", ".gif")
        ]
        whole = first + turns[-1] - turns[0]
        row(name, f"{first * 1000:.0f}", f"{whole:.1f}", f"{step * 1000:.0f}", f"{stall * 1000:.0f}", *saves)
    person.leave()


SECTIONS = [watching]
