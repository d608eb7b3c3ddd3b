"""Pictures as an animated GIF, and the frames that replay a route."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtCore import QSize

from editor.export import figure as figures
from editor.export.cases import Request
from editor.export.figure import Figure
from editor.export.picture import Picture, to_pillow
from editor.painting.sheet import as_pixels
from solver.model.route import Route
from solver.support.language import tr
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


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int


def most_frames(size: QSize) -> int:
    return min(_MOST_FRAMES, _MOST_PIXELS // (size.width() * size.height()))


def gif(frames: Sequence[Frame], watch: Watch) -> bytes:
    """The pictures are all of one size. It loops."""
    from PIL.Image import Dither

    palette = _palette([frames[index].picture for index in {0, len(frames) // 2, len(frames) - 1}], watch)

    def images() -> Iterator[Image]:
        for done, frame in enumerate(frames):
            watch.report(done, len(frames))
            yield to_pillow(frame.picture.image(watch, 1)).quantize(palette=palette, dither=Dither.NONE)

    file, rest = io.BytesIO(), images()
    durations = [frame.milliseconds for frame in frames]
    next(rest).save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def of_case(request: Request, watch: Watch) -> bytes:
    """The walk, and then the figure itself. With no route it is a still."""
    cases, (case, *_), options = request
    best, proved = cases.best(case, watch), not cases.unfinished([case])
    figure = figures.of_case(
        request._replace(options=replace(options, caption=options.caption or not proved)), watch
    )
    frames: list[Frame] = []
    if best:
        route = Route(cases.puzzles[case], best.moves)
        steps = _steps_shown(route, most_frames(figure.size))
        moments = [_moment(figure, route, step, proved) for step in steps]
        frames += map(Frame, moments, _durations(route, steps), strict=True)
    return gif([*frames, Frame(figure, _LAST_MS)], watch)


def _steps_shown(route: Route, most: int) -> list[int]:
    evenly = np.linspace(0, route.steps, min(route.steps + 1, most)).round().astype(int).tolist()
    return sorted({*evenly, *(pickup.after.steps for pickup in route.pickups)})


def _durations(route: Route, steps: list[int]) -> list[int]:
    pace = min(max(round(_WALK_MS / len(steps), -1), _QUICKEST_MS), _SLOWEST_MS)
    pauses = {pickup.after.steps: _PICKUP_MS for pickup in route.pickups} | {0: _FIRST_MS}
    return [pauses.get(step, int(pace)) for step in steps]


def _moment(figure: Figure, route: Route, step: int, proved: bool) -> Figure:
    walker = route.position_at(step)
    caption = figure.scene.caption and step_caption(route, walker)
    if not proved:
        caption = tr("Not proved · {step}", step=caption)
    return figure.showing(replace(figure.scene, walker=walker, caption=caption))


def _palette(samples: list[Picture], watch: Watch) -> Image:
    """One for all frames, so that colours do not flicker and only what changes is stored.

    It has the commonest colours exactly, and a spread of the others for smooth edges.
    """
    from PIL.Image import Quantize, fromarray, new

    images = [sample.image(watch, 1) for sample in samples]
    codes, counts = np.unique([as_pixels(image) for image in images], return_counts=True)
    commonest = (codes[np.argsort(-counts, kind="stable"), None] >> [16, 8, 0]).astype(np.uint8)
    spread = fromarray(commonest[None]).quantize(255 - _EXACT_COLOURS, Quantize.MAXCOVERAGE).getpalette()
    colours = np.vstack([commonest[:_EXACT_COLOURS], np.reshape(spread or [], (-1, 3))])
    # Pillow matches colours roughly, and would take a near white for the paper.
    alike = np.abs(colours[:, None] - colours).max(axis=2) < 8
    palette = new("P", (1, 1))
    palette.putpalette(colours[~np.tril(alike, -1).any(axis=1)].ravel().tolist())
    return palette
