"""The stage of the Search mode: a slide that fills it, whose boards can be magnified and dragged about."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, override

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from editor.explain.slides.show import slide
from editor.explain.slides.slide import Slide
from editor.painting.theme import Theme, theme_for
from solver.support.language import tr
from solver.support.watch import Watch
from solver.walking.lessons.lesson import Lesson, Moment

GREATEST_ZOOM = 24
WHEEL_ZOOM = 1.25


class SearchView(QAbstractScrollArea):
    def __init__(self, export: Callable[[], Path | None]) -> None:
        super().__init__()
        self.export = export
        """The window calls this for its own Export."""
        self.targets = False
        self.magnification = 1.0
        self._shown: tuple[Lesson, Moment] | None = None
        self._grip = QPointF()
        self.setAccessibleName(tr("The search"))
        # A bar would cover the slide's edge. The wheel and a drag scroll all the same.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)

    @property
    def theme(self) -> Theme:
        return theme_for(self.palette(), self.targets)

    @property
    def slide(self) -> Slide[Any] | None:
        return self._shown and slide(*self._shown, self.theme, self.maximumViewportSize())

    def display(self, lesson: Lesson, moment: Moment) -> None:
        self._shown = lesson, moment
        self.setAccessibleDescription(lesson.narration(moment))
        self.viewport().update()

    def clear(self) -> None:
        self._shown = None
        self.fit()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = self.viewport().rect().toRectF().center() if about is None else about
        before, self.magnification = (
            self.magnification,
            min(max(self.magnification * factor, 1), GREATEST_ZOOM),
        )
        self._scroll_to((self._offset + about) * (self.magnification / before) - about)

    def fit(self) -> None:
        self.zoom(0)

    def copy_as_image(self) -> None:
        if picture := self.slide:
            QApplication.clipboard().setImage(picture.image(Watch(), max(1.5, self.devicePixelRatioF())))

    @property
    def _offset(self) -> QPointF:
        return QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def _scroll_to(self, offset: QPointF) -> None:
        room = self.maximumViewportSize()
        for bar, length, wanted in (
            (self.horizontalScrollBar(), room.width(), offset.x()),
            (self.verticalScrollBar(), room.height(), offset.y()),
        ):
            bar.setRange(0, round(length * (self.magnification - 1)))
            bar.setPageStep(length)
            bar.setSingleStep(24)
            bar.setValue(round(wanted))
        self.viewport().update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if picture := self.slide:
            with QPainter(self.viewport()) as painter:
                picture.paint(painter, None, self.magnification, self._offset)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll_to(self._offset)

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(WHEEL_ZOOM ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self._offset + event.position()

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._scroll_to(self._grip - event.position())
