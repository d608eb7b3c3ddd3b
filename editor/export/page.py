"""Every case as one web page to play. Its script, in resources/page, only follows what is written here."""

import base64
import gzip
import json
from dataclasses import replace
from html import escape
from string import Template
from typing import override

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from editor.export import figure, statement
from editor.export.cases import Cases, Request
from editor.export.output import ExportError
from editor.export.picture import Picture
from editor.painting.board import paint_scene
from editor.painting.scene import Scene
from editor.painting.sheet import Shape
from editor.painting.theme import Theme
from editor.painting.tiles import draw_numbered_start, tile_shape, walker_shape
from resources import PAGE
from solver.model import rules
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import DOORS, FLOOR, JEWELS, START, WALL, Puzzle, Tile
from solver.model.tiles import GIVES
from solver.model.variants import replaced
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.answer import short_answer
from solver.walking.itinerary import place_name, walker_name

MOST_SIDE, MOST_ITEMS, MOST_CASES, MOST_CELLS = 300, 5000, 500, 1_000_000
_CELL = 40


class _Board(Picture):
    def __init__(self, scene: Scene, theme: Theme, ground: bool) -> None:
        self._scene, self._theme, self._ground = scene, theme, ground
        self.size = QSize(scene.puzzle.columns, scene.puzzle.rows) * _CELL

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        whole = QRectF(0, 0, self.size.width(), self.size.height())
        paint_scene(painter, self._scene, self._theme, _CELL, whole, watch, ground=self._ground)


class _Sprite(Picture):
    size = QSize(100, 100)

    def __init__(self, shape: Shape) -> None:
        self._shape = shape

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        self._shape.paint(painter, QRectF(0, 0, 100, 100))


class _Gallery:
    """The page's pictures, which its data name by their index."""

    def __init__(self, theme: Theme, watch: Watch) -> None:
        self.theme, self._watch = theme, watch
        self._drawings: list[str] = []
        self._sprites: dict[Shape, int] = {}

    def board(self, scene: Scene, ground: bool) -> int:
        return self._add(_Board(scene, self.theme, ground))

    def sprite(self, shape: Shape) -> int:
        if shape not in self._sprites:
            self._sprites[shape] = self._add(_Sprite(shape))
        return self._sprites[shape]

    def packed(self) -> str:
        """Qt's SVG repeats itself so much that it packs to under a tenth."""
        return base64.b64encode(gzip.compress("\0".join(self._drawings).encode(), 6, mtime=0)).decode()

    def _add(self, picture: Picture) -> int:
        self._drawings.append(picture.svg(self._watch).decode())
        return len(self._drawings) - 1


def html(request: Request, watch: Watch) -> bytes:
    _check(request)
    cases, chosen, options = request
    cases.solve(chosen, watch)
    theme = figure.theme_of(cases, options.dark)
    gallery, played = _Gallery(theme, watch), []
    for done, case in enumerate(chosen):
        watch.report(done, len(chosen))
        played.append(_case(cases, case, gallery, watch))
    data = {"cases": played, "words": _words(), "pictures": gallery.packed()}
    colours = ("backdrop", "paper", "wall", "ink", "muted", "accent", "good", "warning")
    page = Template(_resource("page.html")).substitute(
        {name: escape(text) for name, text in _labels().items()},
        title=escape(cases.title or "Keymaze"),
        rules="".join(
            f"<li>{escape(line)}</li>" for line in statement.rules_of(request.puzzles, cases.format)
        ),
        colours=" ".join(f"--{name}: {getattr(theme, name).name()};" for name in colours),
        scheme="dark" if options.dark else "light",
        style=_resource("page.css"),
        script=_resource("page.js"),
        # With no "<" left, no name can end the element that holds it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return page.encode(errors="replace")


def preview(request: Request, watch: Watch) -> Picture:
    """The question that the page opens on."""
    _check(request)
    options = replace(request.options, route=False, caption=False, legend=True)
    return figure.of_case(request._replace(options=options), watch)


def _check(request: Request) -> None:
    if len(request.chosen) > MOST_CASES:
        count = len(request.chosen)
        raise ExportError(
            tr("a page holds at most {most} cases, not {count:,}", most=MOST_CASES, count=count)
        )
    for case, puzzle in zip(request.chosen, request.puzzles, strict=True):
        if max(puzzle.rows, puzzle.columns) > MOST_SIDE:
            raise ExportError(
                tr(
                    "case {case} is {rows} × {columns}, and a page plays boards of at most {most} × {most}",
                    case=case + 1,
                    rows=puzzle.rows,
                    columns=puzzle.columns,
                    most=MOST_SIDE,
                )
            )
        if len(puzzle.tiles) - puzzle.tiles.count(FLOOR) - puzzle.tiles.count(WALL) > MOST_ITEMS:
            raise ExportError(
                tr(
                    "case {case} has too many keys, doors, jewels and exits; a page plays at most {most:,}",
                    case=case + 1,
                    most=MOST_ITEMS,
                )
            )
    if (cells := sum(len(puzzle.tiles) for puzzle in request.puzzles)) > MOST_CELLS:
        raise ExportError(
            tr("a page holds at most {most:,} cells in all, not {count:,}", most=MOST_CELLS, count=cells)
        )
    request.cases.refuse_drafts(request.chosen)


def _case(cases: Cases, case: int, gallery: _Gallery, watch: Watch) -> dict[str, object]:
    puzzle, theme, best = cases.puzzles[case], gallery.theme, cases.best(case, watch)
    answer, walkers = figure.answer_scene(cases, case, watch), len(puzzle.starts)
    items = sorted(set(puzzle.tiles) - {FLOOR, WALL})
    start = tile_shape(START, theme, _CELL)
    return {
        "heading": cases.heading(case),
        "task": statement.task(puzzle, cases.format),
        "rules": rules.tables(puzzle),
        "ground": gallery.board(Scene(replaced(puzzle, items)), ground=True),
        "items": {chr(tile): _item(puzzle, tile, gallery) for tile in items if tile != START},
        "walkers": [
            {
                "name": walker_name(walker),
                "colour": (theme.walkers[walker] if walkers > 1 else theme.good).name(),
                "start": gallery.sprite(
                    Shape(draw_numbered_start, (theme, walker)) if walkers > 1 else start
                ),
                "moving": gallery.sprite(walker_shape(theme, walker, walkers, moving=True)),
                "waiting": gallery.sprite(walker_shape(theme, walker, walkers, moving=False)),
            }
            for walker in range(walkers)
        ],
        "scored": bool(puzzle.present(JEWELS)),
        "best": best and {"moves": best.moves, "steps": best.steps, "score": str(best.score)},
        "answer": cases.answer(case, watch),
        "solution": gallery.board(answer, ground=bool(answer.shaded)),
        "verdicts": _verdicts(cases, case, watch),
    }


def _item(puzzle: Puzzle, tile: Tile, gallery: _Gallery) -> dict[str, object]:
    theme, value = gallery.theme, puzzle.values[JEWELS.index(tile)] if tile in JEWELS else None
    item: dict[str, object] = {"picture": gallery.sprite(tile_shape(tile, theme, _CELL, value))}
    if tile in DOORS:
        item["opened"] = gallery.sprite(tile_shape(tile, theme, _CELL, opened=True))
    if GIVES[tile]:
        item["icon"] = gallery.sprite(tile_shape(tile, theme, _CELL))
        item["name"] = place_name(tile, theme.targets)
    return item


def _verdicts(cases: Cases, case: int, watch: Watch) -> dict[str, str]:
    """For a walk that meets the goal, by how it compares with the best route that is known."""
    outcome = cases.outcome(case, watch)
    late = tr("You met the goal, but over the limit.")
    if isinstance(outcome, Impossible):
        return {"late": tr("You met the goal, but over the limit. No route fits it.")}
    if isinstance(outcome, Solved):
        best = short_answer(cases.puzzles[case], outcome)
        worse = tr("You met the goal. The best route is better: {best}.", best=best)
        return {"late": late, "worse": worse, "same": tr("You met the goal, and no route is better!")}
    known = tr("You met the goal. {answer}", answer=cases.answer(case, watch))
    better = tr("You met the goal, and beat the best route that the unfinished search found!")
    return {"late": late, "worse": known, "same": known, "better": better}


def _words() -> dict[str, str]:
    """The script fills in each {n}."""
    return {
        "oneStep": tr("1 step"),
        "steps": tr("{count} steps", count="{n}"),
        "left": tr("{count} left", count="{n}"),
        "over": tr("{count} over the limit", count="{n}"),
        "score": tr("score {score}", score="{n}"),
        "blocked": tr("Blocked: {reason}.", reason="{n}"),
        "edge": tr("that is off the board"),
        "spent": tr("You have run out of steps."),
        "replaying": tr("The answer's route"),
        "show": tr("Show the answer"),
        "hide": tr("Hide the answer"),
        "replay": tr("Replay"),
        "pause": tr("Pause"),
    }


def _labels() -> dict[str, str]:
    return {
        "language": tr("en"),
        "previous": tr("Previous case"),
        "next": tr("Next case"),
        "case": tr("Case"),
        "board": tr("Board"),
        "up": tr("Step up"),
        "down": tr("Step down"),
        "left": tr("Step left"),
        "right": tr("Step right"),
        "undo": tr("Undo"),
        "restart": tr("Restart"),
        "zoom_in": tr("Zoom in"),
        "zoom_out": tr("Zoom out"),
        "step": tr("Step"),
        "how": tr("Rules and controls"),
        "controls": tr(
            "Walk with the arrow keys or WASD, or tap a cell in line with the walker. Z undoes a step. "
            "Where there are several walkers, tap one or press its number."
        ),
        "no_script": tr("Open this file in a web browser to play it."),
    }


def _resource(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")
