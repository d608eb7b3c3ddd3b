"""Painter paths made from arrays and from text."""

import struct
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QPen, QTextLayout, QTextOption, QTransform

MOVE, LINE, CURVE, CURVE_DATA = range(4)
ELEMENT = np.dtype([("kind", ">i4"), ("point", ">f8", 2)])
"""One element of a path as QDataStream holds it, which is the only way to hand Qt many at once."""

_FONT_SIZE = 100
_CAPITAL_HEIGHT = 0.72


def path_of(elements: NDArray[Any]) -> QPainterPath:
    """The first element is a move, whatever its kind."""
    data = struct.pack(">ii", len(elements), MOVE) + elements.tobytes()[4:] + struct.pack(">ii", 0, 1)
    path = QPainterPath()
    QDataStream(QByteArray(data)) >> path
    return path


def polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(*point) for point in points])
    path.closeSubpath()
    return path


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def lettering(text: str, x: float, y: float, height: float, widest: float) -> QPainterPath:
    """Bold `text` centred on (x, y), with capitals `height` tall. As outlines it needs no font later."""
    outline = _outline(text)
    scale = min(height, widest / max(outline.boundingRect().width(), 1e-6))
    return QTransform(scale, 0, 0, scale, x, y).map(outline)


def text_line(text: str, size: float, bold: bool = False) -> QPainterPath:
    """`text` in a font of `size` pixels, with the start of its baseline at the origin."""
    return QTransform.fromScale(size / _FONT_SIZE, size / _FONT_SIZE).map(_typeset(text, bold))


def text_lines(text: str, size: float, width: float, bold: bool = True) -> list[QPainterPath]:
    """`text`, broken into lines that fit `width`."""
    layout, lines = QTextLayout(text, _font(bold)), []
    layout.setTextOption(wrapping())
    units = text.encode("utf-16-le", "replace")  # in which Qt counts
    layout.beginLayout()
    while text and (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FONT_SIZE / size)
        words = units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le")
        lines.append(text_line(words, size, bold))
    layout.endLayout()
    return lines


def wrapping() -> QTextOption:
    """Between words, or within one that is longer than a line."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


@lru_cache(maxsize=512)
def _outline(text: str) -> QPainterPath:
    path = _typeset(text, bold=True)
    path.translate(-path.boundingRect().center())
    scale = 1 / (_CAPITAL_HEIGHT * _FONT_SIZE)
    return QTransform.fromScale(scale, scale).map(path)


def _font(bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(_FONT_SIZE)
    font.setBold(bold)
    return font


def _typeset(text: str, bold: bool) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, _font(bold), text)
    return path
