"""The shape of each tile. Shape tells the role and the letter the identity; colour only helps.

Everything is drawn in a square of side 100.
"""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap

from editor.painting.paths import lettering, polygon, round_pen
from editor.painting.sheet import Shape, sprite
from editor.painting.theme import Theme, lettering_on, mix
from solver.model.puzzle import DOORS, EXIT, FLOOR, JEWELS, KEYS, START, WALL, Tile, letter_of

LETTERS_FROM = 9
VALUES_FROM = 34
"""The sizes, in logical pixels, from which a tile has room for its letter and a jewel for its value."""
_FINE_FROM = 22
_BLADE = (40, 54), (54, 40), (95, 81), (95, 95), (75, 95), (75, 85), (64, 85), (64, 74), (56, 74)


def tile_shape(
    tile: Tile, theme: Theme, size: float, value: int | None = None, opened: bool = False
) -> Shape:
    """A tile with the detail that can be seen at `size` logical pixels."""
    letter = letter_of(tile) if size >= LETTERS_FROM else ""
    if tile in KEYS:
        return Shape(_target if theme.targets else _key, (theme, tile, letter, size >= _FINE_FROM))
    if tile in DOORS:
        return Shape(_open_door if opened else _door, (theme, tile, letter, size >= _FINE_FROM))
    if tile in JEWELS:
        label = short_number(value) if value is not None and size >= VALUES_FROM else ""
        return Shape(_jewel, (theme, tile, letter, size >= _FINE_FROM, label))
    return Shape({FLOOR: _floor, WALL: _wall, START: _start, EXIT: _exit}[tile], (theme,))


def paint_tile(painter: QPainter, tile: Tile, rect: QRectF, theme: Theme) -> None:
    tile_shape(tile, theme, rect.width()).paint(painter, rect)


@cache
def tile_icon(tile: Tile, theme: Theme) -> QIcon:
    icon = QIcon()
    for side in (16, 24, 32, 48, 64, 96):
        pixmap = QPixmap.fromImage(sprite(tile_shape(tile, theme, side), side))
        icon.addPixmap(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it, and its colour is its meaning
    return icon


def short_number(value: int) -> str:
    """At most four characters: 9999, 12k, 1.5M. It rounds down, so it never overstates."""
    if value < 10_000:
        return str(value)
    thousands, spare = divmod(len(str(value)) - 1, 3)
    whole, tenth = divmod(value * 10 // 1000**thousands, 10)
    return (f"{whole}.{tenth}" if tenth and not spare else str(whole)) + "kMGTP"[thousands - 1]


def walker_shape(theme: Theme, walker: int, walkers: int, moving: bool) -> Shape:
    return (
        Shape(draw_one_of_several, (theme, walker, moving)) if walkers > 1 else Shape(draw_walker, (theme,))
    )


def draw_walker(painter: QPainter, theme: Theme) -> None:
    _solid(painter, _disc(50, 50, 42), theme.ink, theme.paper, 8)
    painter.fillPath(_person(), theme.paper)


def draw_one_of_several(painter: QPainter, theme: Theme, walker: int, moving: bool) -> None:
    """The one that moves next is solid, and those that wait are hollow."""
    colour = theme.walkers[walker]
    ground, figure = (colour, theme.paper) if moving else (theme.paper, colour)
    _solid(painter, _disc(50, 50, 43), ground, theme.ink if moving else colour, 8)
    painter.fillPath(_person(), figure)


def draw_numbered_start(painter: QPainter, theme: Theme, walker: int) -> None:
    colour = theme.walkers[walker]
    _solid(painter, _disc(50, 50, 44), colour, theme.paper, 5)
    _solid(painter, polygon((60, 38), (79, 50), (60, 62)), lettering_on(colour), lettering_on(colour), 4)
    _letter(painter, str(walker + 1), lettering_on(colour), 37, 50, 42)


def draw_badge(painter: QPainter, theme: Theme, number: int, rgb: int) -> None:
    """The order of a pickup, ringed in the colour of the leg that ends there."""
    colour = QColor(rgb)
    _solid(painter, _disc(50, 50, 44), theme.paper, colour, 11)
    painter.fillPath(lettering(str(number), 50, 50, 48, 62), theme.ink)


def draw_tag(painter: QPainter, theme: Theme, tile: Tile, label: str, y: float = 50) -> None:
    """A jewel's value."""
    width = min(94, 18 + 19 * len(label))
    _solid(painter, _rounded(50 - width / 2, y - 16, width, 32, 10), theme.paper, theme.line_of(tile), 3)
    painter.fillPath(lettering(label, 50, y, 21, width - 12), theme.ink)


def draw_chevron(painter: QPainter, rgb: int, quarter_turns: int) -> None:
    painter.translate(50, 50)
    painter.rotate(90 * quarter_turns)
    painter.fillPath(polygon((50, 0), (-42, 48), (-22, 0), (-42, -48)), QColor(rgb))


def draw_ring(painter: QPainter, theme: Theme) -> None:
    ring = _disc(50, 50, 43)
    painter.strokePath(ring, round_pen(theme.paper, 13))
    painter.strokePath(ring, round_pen(theme.warning, 7.5))


def draw_shade(painter: QPainter, theme: Theme) -> None:
    painter.fillRect(QRectF(5, 5, 90, 90), theme.shade)


def draw_halo(painter: QPainter, theme: Theme, tile: Tile) -> None:
    glow = QColor(theme.line_of(tile))
    glow.setAlphaF(0.4)
    _solid(painter, _rounded(4, 4, 92, 92, 24), glow, theme.line_of(tile), 3)


def draw_pin(painter: QPainter, theme: Theme) -> None:
    """Clears a place for an item that is drawn larger than its cell."""
    _solid(painter, _disc(50, 50, 47), theme.paper, theme.muted, 4)


def _floor(painter: QPainter, theme: Theme) -> None:
    _solid(painter, _rounded(8, 8, 84, 84, 8), theme.paper, theme.tint(theme.muted, 0.7), 5)


def _wall(painter: QPainter, theme: Theme) -> None:
    painter.fillPath(_rounded(5, 5, 90, 90, 9), theme.wall)


def _start(painter: QPainter, theme: Theme) -> None:
    _solid(painter, _disc(50, 50, 44), theme.accent, theme.paper, 5)
    mark = lettering_on(theme.accent)
    _solid(painter, polygon((40, 32), (70, 50), (40, 68)), mark, mark, 6)


def _exit(painter: QPainter, theme: Theme) -> None:
    _solid(painter, _rounded(6, 6, 88, 88, 16), theme.accent, theme.paper, 5)
    flag = QPainterPath()
    flag.addRect(23, 22, 7, 58)
    for row in range(3):
        for column in range(row % 2, 4, 2):
            flag.addRect(30 + 12 * column, 22 + 12 * row, 12, 12)
    mark = lettering_on(theme.accent)
    painter.fillRect(QRectF(30, 22, 48, 36), mix(theme.accent, mark, 0.3))
    painter.fillPath(flag, mark)


def _key(painter: QPainter, theme: Theme, tile: Tile, letter: str, fine: bool) -> None:
    radius = 32 if fine else 37
    middle = radius + 4
    _item(painter, theme, tile, polygon(*_BLADE))
    _item(painter, theme, tile, _disc(middle, middle, radius))
    _letter(painter, letter, lettering_on(theme.fill_of(tile)), middle, middle, radius * 1.3)


def _target(painter: QPainter, theme: Theme, tile: Tile, letter: str, fine: bool) -> None:
    """A bull's eye in a sight."""
    line = theme.line_of(tile)
    _solid(painter, _disc(50, 50, 39), theme.paper, line, 6)
    for x, y in (50, 4), (96, 50), (50, 96), (4, 50):
        painter.drawLine(QPointF(x, y), QPointF(50, 50))
    painter.fillPath(_disc(50, 50, 28 if fine else 33), theme.fill_of(tile))
    _letter(painter, letter, lettering_on(theme.fill_of(tile)), 50, 50, 34 if fine else 44)


def _door(painter: QPainter, theme: Theme, tile: Tile, letter: str, fine: bool) -> None:
    fill = theme.fill_of(tile)
    _item(painter, theme, tile, _arch(12, 5, 95))
    if fine:
        painter.strokePath(_arch(21, 14, 87), round_pen(mix(fill, lettering_on(fill), 0.3), 2.5))
    _letter(painter, letter, lettering_on(fill), 50, 55, 40 if fine else 52)


def _open_door(painter: QPainter, theme: Theme, tile: Tile, letter: str, fine: bool) -> None:
    """An empty frame, with the leaf swung to one side."""
    line = theme.line_of(tile)
    _solid(painter, _arch(14, 7, 93), theme.paper, line, 5)
    painter.fillPath(polygon((12, 38), (31, 28), (31, 99), (12, 94)), line)
    _letter(painter, letter, theme.ink, 58, 58, 32 if fine else 44)


def _jewel(painter: QPainter, theme: Theme, tile: Tile, letter: str, fine: bool, label: str) -> None:
    fill = theme.fill_of(tile)
    top, girdle, tip = (4, 27, 80) if label else (8, 38, 96) if fine else (6, 46, 96)
    reach = 42 if label else 46
    left, right = 50 - reach, 50 + reach
    outline = polygon((21, top), (79, top), (right, girdle), (50, tip), (left, girdle))
    painter.fillPath(outline, fill)
    if fine:
        shine, shadow = mix(fill, QColor("white"), 0.65), mix(fill, theme.jewel, 0.3)
        for side in -1, 1:
            edge, inner = (50 + side * reach, girdle), (50 + side * 21, girdle)
            painter.fillPath(polygon((50 + side * 29, top), inner, edge), shine)
            painter.fillPath(polygon(edge, inner, (50, tip)), shadow)
    painter.strokePath(outline, round_pen(theme.jewel, 4 if fine else 7))
    _letter(painter, letter, lettering_on(fill), 50, 32 if label else 43, 30 if label else 36 if fine else 46)
    if label:
        draw_tag(painter, theme, tile, label, 82)


def _item(painter: QPainter, theme: Theme, tile: Tile, outline: QPainterPath) -> None:
    """A darker rim parts the item from the paper, and from a leg of its own colour."""
    fill = theme.fill_of(tile)
    _solid(painter, outline, fill, mix(fill, QColor("black"), theme.rim), 4)


def _letter(painter: QPainter, letter: str, colour: QColor, x: float, y: float, height: float) -> None:
    if letter:
        painter.fillPath(lettering(letter, x, y, height, height * 1.2), colour)


def _solid(painter: QPainter, outline: QPainterPath, fill: QColor, rim: QColor, width: float) -> None:
    painter.setPen(round_pen(rim, width))
    painter.setBrush(fill)
    painter.drawPath(outline)


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


def _person() -> QPainterPath:
    body = QPainterPath(QPointF(29, 73))
    body.cubicTo(29, 46, 71, 46, 71, 73)
    body.quadTo(50, 82, 29, 73)
    body.addPath(_disc(50, 35, 12.5))
    return body


def _arch(left: float, top: float, bottom: float) -> QPainterPath:
    width = 100 - 2 * left
    path = QPainterPath(QPointF(left, bottom))
    path.arcTo(left, top, width, width, 180, -180)
    path.lineTo(100 - left, bottom)
    path.closeSubpath()
    return path
