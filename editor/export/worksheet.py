"""Every case on paper: the rules, the questions several to a page, and then the answers."""

from collections.abc import Callable, Iterable, Iterator
from typing import override

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageRanges, QPageSize, QPainter

from editor.export import figure, statement
from editor.export.cards import Blanks, Board, Card, Paragraph, Symbols, cell_for, font
from editor.export.cases import Cases, Request
from editor.export.legend import Entry, kind_entries
from editor.export.output import ExportError
from editor.export.picture import DOTS_PER_INCH, Picture, pdf_writer, recording
from editor.painting.scene import Scene
from editor.painting.sheet import Shape, saved
from editor.painting.theme import PRINT, Theme, with_targets
from editor.painting.tiles import draw_badge, draw_ring, draw_shade
from solver.model.puzzle import JEWELS, Puzzle
from solver.support.language import tr
from solver.support.watch import Watch

MOST_CASES = 1000
_MARGIN, _GAP = 48, 22
_SMALL_CELL = 15
"""About 4 mm. A board whose cells would be smaller in half the width takes the whole."""
_LEAST_SHRINK = 0.75
"""A board shrinks this far rather than begin a new page."""
_LONGEST_NAME, _MOST_MOVES = 120, 400


class Page(Picture):
    def __init__(self, size: QSize, number: int) -> None:
        self.size, self.number = size, number
        self.placed: list[tuple[QPointF, Card]] = []

    @override
    def paint(self, painter: QPainter, watch: Watch) -> None:
        width, height = self.size.width(), self.size.height()
        painter.fillRect(QRectF(0, 0, width, height), PRINT.paper)
        for corner, block in self.placed:
            with saved(painter):
                painter.translate(corner)
                block.paint(painter, watch)
        painter.setFont(font(10))
        painter.setPen(PRINT.muted)
        foot = QRectF(0, height - _MARGIN + 6, width, 14)
        painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, str(self.number))


class Worksheet:
    """Pages are made as they are asked for, so the first needs no search."""

    def __init__(self, request: Request, size: QSize, watch: Watch) -> None:
        if (count := len(request.chosen)) > MOST_CASES:
            raise ExportError(
                tr("a worksheet holds at most {most:,} cases, not {count:,}", most=MOST_CASES, count=count)
            )
        self._request, self._size, self._watch = request, size, watch
        self._cases: Cases = request.cases
        self._theme: Theme = with_targets(PRINT, request.cases.format.has_targets)
        self._width = size.width() - 2 * _MARGIN
        self._pages = self._done = 0

    def pages(self) -> Iterator[Page]:
        chosen = self._request.chosen
        yield from self._flow(self._opening(), map(self._question, chosen))
        if self._request.options.answers:
            yield from self._flow(self._answers_opening(), map(self._answer, chosen))

    def _opening(self) -> Card:
        puzzles, width = self._request.puzzles, self._width
        rules = statement.rules_of(puzzles, self._cases.format)
        moves = tr("Write moves as U, D, L and R.")
        if any(len(puzzle.starts) > 1 for puzzle in puzzles):
            moves = tr("Write moves as U, D, L and R, after the number of the walker that makes them.")
        blocks = [
            Paragraph(self._cases.title[:_LONGEST_NAME] or tr("Worksheet"), width, 20, bold=True),
            Blanks([tr("Your name:"), tr("Date:")], width),
            Paragraph(" ", width, 8),
            Paragraph(tr("Rules"), width, 14, bold=True),
            *(Paragraph(f"• {line}", width) for line in [*rules, moves]),
            Symbols(kind_entries(puzzles, self._theme), width),
        ]
        return Card(blocks, width)

    def _answers_opening(self) -> Card:
        theme = self._theme
        entries = [
            Entry(Shape(draw_badge, (theme, 1, theme.ink.rgb())), tr("Order of pickups")),
            Entry(Shape(draw_shade, (theme,)), tr("Can be reached")),
            Entry(Shape(draw_ring, (theme,)), tr("Blocks the way, or where the steps run out")),
        ]
        return Card(
            [Paragraph(tr("Answers"), self._width, 20, True), Symbols(entries, self._width)], self._width
        )

    def _question(self, case: int) -> Card:
        puzzle = self._cases.puzzles[case]
        width = self._width_for(puzzle)
        asked = [tr("Score:"), tr("Steps:")] if puzzle.present(JEWELS) else [tr("Steps:")]
        blocks = [
            self._heading(case, width),
            Paragraph(statement.task(puzzle, self._cases.format), width),
            Paragraph(statement.jewel_values(puzzle), width),
            Board(Scene(puzzle), self._theme, width),
            Blanks(asked, width),
            Blanks([tr("Moves:")], width),
        ]
        return Card(blocks, width)

    def _answer(self, case: int) -> Card:
        cases, watch = self._cases, self._watch
        width, best = self._width_for(cases.puzzles[case]), cases.best(case, watch)
        moves = best.moves if best and len(best.moves) <= _MOST_MOVES else ""
        blocks = [
            self._heading(case, width),
            Paragraph(cases.answer(case, watch), width),
            Board(figure.answer_scene(cases, case, watch), self._theme, width),
            Paragraph(moves, width, 9),
        ]
        return Card(blocks, width)

    def _heading(self, case: int, width: float) -> Paragraph:
        heading = self._cases.heading(case)
        return Paragraph(heading[:_LONGEST_NAME] + "…" * (len(heading) > _LONGEST_NAME), width, 14, bold=True)

    def _width_for(self, puzzle: Puzzle) -> float:
        half = (self._width - _GAP) / 2
        return half if cell_for(puzzle, half) >= _SMALL_CELL else self._width

    def _flow(self, opening: Card, cards: Iterable[Card]) -> Iterator[Page]:
        """From the top of a new page."""
        page, bottom = self._new_page(), self._size.height() - _MARGIN
        page.placed.append((QPointF(_MARGIN, _MARGIN), opening))
        y = _MARGIN + opening.height + _GAP
        for row in self._rows(cards):
            roomy = [card.fit(bottom - _MARGIN) for card in row]
            if min(roomy) <= 0:
                raise ExportError(tr("the paper is too small for a worksheet"))
            if any(
                card.fit(bottom - y) < _LEAST_SHRINK * cell for card, cell in zip(row, roomy, strict=True)
            ):
                yield page
                page, y = self._new_page(), _MARGIN
            for column, card in enumerate(row):
                card.fit(bottom - y)
                page.placed.append((QPointF(_MARGIN + column * (card.width + _GAP), y), card))
            y += max(card.height for card in row) + _GAP
        yield page

    def _rows(self, cards: Iterable[Card]) -> Iterator[list[Card]]:
        row: list[Card] = []
        for card in cards:
            self._done += 1
            self._watch.report(self._done, len(self._request.chosen) * (1 + self._request.options.answers))
            if sum(other.width for other in row) + card.width > self._width:
                yield row
                row = []
            row.append(card)
        yield row

    def _new_page(self) -> Page:
        self._pages += 1
        return Page(self._size, self._pages)


def print_on(
    device: QPagedPaintDevice, request: Request, watch: Watch, abort: Callable[[], object] = lambda: None
) -> None:
    """On a printer or in a PDF, whose origin is the corner of its paper. It heeds any page ranges.

    `abort` takes back the pages so far, if the work is cancelled or fails.
    """
    inches = device.pageLayout().fullRect(QPageLayout.Unit.Inch).size()
    worksheet = Worksheet(request, (inches * DOTS_PER_INCH).toSize(), watch)
    if request.options.answers:
        request.cases.solve(request.chosen, watch)
    wanted = device.pageRanges()
    pages = (page for page in worksheet.pages() if wanted.isEmpty() or wanted.contains(page.number))
    with recording(device) as painter:
        if not painter.isActive():
            raise ExportError(tr("the printer did not start"))
        painter.scale(device.logicalDpiX() / DOTS_PER_INCH, device.logicalDpiY() / DOTS_PER_INCH)
        try:
            for printed, page in enumerate(pages):
                if printed:
                    device.newPage()
                page.paint(painter, watch)
        except Exception:
            abort()
            raise


def pdf(
    request: Request, watch: Watch, layout: QPageLayout | None = None, pages: QPageRanges | None = None
) -> bytes:
    """A print dialog's `layout` overrules the paper that was requested."""
    file = QBuffer()
    device = pdf_writer(
        file, layout.pageSize() if layout else _paper(request), request.cases.title or tr("Worksheet")
    )
    if layout:
        device.setPageOrientation(layout.orientation())
    if pages:
        device.setPageRanges(pages)
    print_on(device, request, watch)
    return bytes(file.data().data())


def first_page(request: Request, watch: Watch) -> Picture:
    size = QSizeF(_paper(request).size(QPageSize.Unit.Inch) * DOTS_PER_INCH).toSize()
    return next(Worksheet(request, size, watch).pages())


def _paper(request: Request) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId[request.options.paper])
