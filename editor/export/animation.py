"""The replay of a route as an animated GIF."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from editor.export.figure import Figure, to_pillow
from editor.painting.sheet import as_pixels
from solver.model.route import Route
from solver.support.watch import Watch
from solver.walking.itinerary import step_caption

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_FRAMES = 300
_MOST_PIXELS = 100_000_000
"""In all frames together, since Pillow holds them all. A longer route takes several steps to a frame."""
_EXACT_COLOURS = 80
_WALK_MS = 12_000
_QUICKEST_MS, _SLOWEST_MS, _PICKUP_MS, _FIRST_MS, _LAST_MS = 50, 240, 400, 900, 2500


def gif(figure: Figure, route: Route | None, watch: Watch) -> bytes:
    """The walk, and then `figure` itself. With no route it is a still."""
    from PIL.Image import Dither

    steps = _steps_shown(route, figure) if route else []
    moments = [*(_moment(figure, route, step) for step in steps if route), figure]
    palette = _palette([moments[0], moments[len(moments) // 2], figure], watch)

    def frames() -> Iterator[Image]:
        for done, moment in enumerate(moments):
            watch.report(done, len(moments))
            yield to_pillow(moment.image(watch, 1)).quantize(palette=palette, dither=Dither.NONE)

    file, rest = io.BytesIO(), frames()
    durations = [*(_durations(route, steps) if route else []), _LAST_MS]
    next(rest).save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _steps_shown(route: Route, figure: Figure) -> list[int]:
    most = min(_MOST_FRAMES, _MOST_PIXELS // (figure.size.width() * figure.size.height()))
    evenly = np.linspace(0, route.steps, min(route.steps + 1, most)).round().astype(int).tolist()
    return sorted({*evenly, *(pickup.after.steps for pickup in route.pickups)})


def _durations(route: Route, steps: list[int]) -> list[int]:
    pace = min(max(round(_WALK_MS / len(steps), -1), _QUICKEST_MS), _SLOWEST_MS)
    pauses = {pickup.after.steps: _PICKUP_MS for pickup in route.pickups} | {0: _FIRST_MS}
    return [pauses.get(step, int(pace)) for step in steps]


def _moment(figure: Figure, route: Route, step: int) -> Figure:
    walker = route.position_at(step)
    caption = figure.scene.caption and step_caption(route, walker)
    return figure.showing(replace(figure.scene, walker=walker, caption=caption))


def _palette(samples: list[Figure], watch: Watch) -> Image:
    """One for all frames, so that colours do not flicker and only what changes is stored.

    It has the commonest colours exactly, and a spread of the others for smooth edges.
    """
    from PIL.Image import Quantize, fromarray, new

    images = [figure.image(watch, 1) for figure in samples]
    codes, counts = np.unique([as_pixels(image) for image in images], return_counts=True)
    commonest = (codes[np.argsort(-counts, kind="stable"), None] >> [16, 8, 0]).astype(np.uint8)
    spread = fromarray(commonest[None]).quantize(255 - _EXACT_COLOURS, Quantize.MAXCOVERAGE).getpalette()
    colours = np.vstack([commonest[:_EXACT_COLOURS], np.reshape(spread or [], (-1, 3))])
    # Pillow matches colours roughly, and would take a near white for the paper.
    alike = np.abs(colours[:, None] - colours).max(axis=2) < 8
    palette = new("P", (1, 1))
    palette.putpalette(colours[~np.tril(alike, -1).any(axis=1)].ravel().tolist())
    return palette
