"""The bar across the top, with the modes in its middle. In a narrow window its bare icons go first."""

from collections.abc import Sequence
from typing import override

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from editor.painting.theme import mix
from editor.toolkit.widgets import tool_button

Style = Qt.ToolButtonStyle

_ICON, _PADDING, _GAP = 18, 12, 6


class ToolBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._presenting = False
        self._icons: list[QToolButton] = []
        self._when_presenting: list[QToolButton] = []
        self.modes: list[QToolButton] = []
        self.labelled: list[QToolButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(6, 3, 6, 4)
        self._row.setSpacing(2)

    def fill(
        self,
        icons: list[QAction],
        modes: Sequence[QAction],
        labelled: list[QAction],
        when_presenting: list[QAction],
    ) -> None:
        self._icons = [tool_button(action) for action in icons]
        self.modes = [_ModeButton(action) for action in modes]
        self.labelled = [tool_button(action) for action in labelled]
        self._when_presenting = [tool_button(action) for action in when_presenting]
        for group in (self._icons, self.modes, self.labelled + self._when_presenting):
            if group is not self._icons:
                self._row.addStretch()
            for button in group:
                self._row.addWidget(button)
        self._fit()

    def set_presenting(self, presenting: bool) -> None:
        self._presenting = presenting
        self._fit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        labelled = self._when_presenting if self._presenting else self.labelled
        for icons, style in (
            ([] if self._presenting else self._icons, Style.ToolButtonTextBesideIcon),
            ([], Style.ToolButtonTextBesideIcon),
            ([], Style.ToolButtonTextOnly),
            ([], Style.ToolButtonIconOnly),
        ):
            for button in labelled:
                button.setToolButtonStyle(style)
            shown = [*icons, *self.modes, *labelled]
            if sum(button.sizeHint().width() + 2 for button in shown) + 20 <= self.width():
                break
        for button in self.findChildren(QToolButton):
            button.setVisible(button in shown)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, self.palette().midlight())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().midlight().color())
            painter.setBrush(self.palette().base())
            track = QRectF(self.modes[0].geometry() | self.modes[-1].geometry())
            painter.drawRoundedRect(track.adjusted(-0.5, -0.5, 0.5, 0.5), 7, 7)


class _ModeButton(QToolButton):
    """Fusion shows a chosen button as a shade of grey, which cannot be seen at a glance."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @override
    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(0, self.text())
        return QSize(2 * _PADDING + _ICON + _GAP + text.width(), max(text.height(), _ICON) + 10)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, chosen = self.palette(), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen or self.underMouse():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(
                    mix(palette.base().color(), palette.highlight().color(), 1 if chosen else 0.15)
                )
                painter.drawRoundedRect(self.rect(), 6, 6)
            place = QRect(_PADDING, (self.height() - _ICON) // 2, _ICON, _ICON)
            self.icon().paint(painter, place, mode=QIcon.Mode.Selected if chosen else QIcon.Mode.Normal)
            painter.setPen((palette.highlightedText() if chosen else palette.buttonText()).color())
            room = self.rect().adjusted(place.right() + _GAP, 0, 0, 0)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self.text())
