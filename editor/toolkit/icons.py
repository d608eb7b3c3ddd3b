"""The window's icons. They take their colour from the palette each time they are painted."""

from functools import cache, lru_cache
from typing import override

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from resources import ICONS

_copies: list[QIconEngine] = []


class _PaletteEngine(QIconEngine):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    @override
    def clone(self) -> QIconEngine:
        # Qt takes the copy over, but PySide does not know that and would free it.
        _copies.append(_PaletteEngine(self._name))
        return _copies[-1]

    @override
    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        group = QPalette.ColorGroup.Disabled if mode == QIcon.Mode.Disabled else QPalette.ColorGroup.Active
        selected = mode == QIcon.Mode.Selected
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.WindowText
        colour = QGuiApplication.palette().color(group, role)
        return QPixmap(_render(self._name, min(size.width(), size.height()), colour.name(), colour.alphaF()))

    @override
    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatioF(), mode, state))


@lru_cache(maxsize=256)
def _render(name: str, side: int, colour: str, opacity: float) -> QPixmap:
    drawing = (ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setOpacity(opacity)
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return pixmap


@cache
def icon(name: str) -> QIcon:
    return QIcon(_PaletteEngine(name))


def application_icon() -> QIcon:
    return QIcon(str(ICONS / "keymaze.svg"))
