"""Puzzle text with line numbers, and a fault marked on its line."""

from typing import Any, override

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from editor.painting.theme import mix, theme_for


class MarkedText(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.marked_line: int | None = None
        self.first_line = 1
        self._gutter = _Gutter(self)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setLineWrapMode(self.LineWrapMode.NoWrap)
        self.setTabChangesFocus(True)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(self._repaint_gutter)

    def mark(self, line: int | None) -> None:
        block = self.document().findBlockByNumber(-1 if line is None else line - self.first_line)
        self.marked_line = line if block.isValid() else None
        marks = []
        if block.isValid():
            mark: Any = QTextEdit.ExtraSelection()  # some releases of Qt's stubs lack its fields
            mark.cursor = QTextCursor(block)
            mark.format.setBackground(mix(self.palette().base().color(), theme_for(self.palette()).bad, 0.25))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)

    def go_to_mark(self) -> None:
        if self.marked_line:
            self.setTextCursor(
                QTextCursor(self.document().findBlockByNumber(self.marked_line - self.first_line))
            )
            self.centerCursor()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()

    def paint_numbers(self, painter: QPainter) -> None:
        painter.setPen(self.palette().placeholderText().color())
        block = self.firstVisibleBlock()
        while block.isValid():
            rect = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if rect.top() > self.height():
                break
            place = QRectF(0, rect.top(), self._gutter.width() - 6, rect.height())
            painter.drawText(place, Qt.AlignmentFlag.AlignRight, str(self.first_line + block.blockNumber()))
            block = block.next()

    def _repaint_gutter(self) -> None:
        self._gutter.update()

    def _place_gutter(self) -> None:
        width = self.fontMetrics().horizontalAdvance(f"{self.first_line + self.blockCount():02}") + 12
        self.setViewportMargins(width, 0, 0, 0)
        inside = self.contentsRect()
        self._gutter.setGeometry(QRect(inside.left(), inside.top(), width, self.viewport().height()))


class _Gutter(QWidget):
    def __init__(self, text: MarkedText) -> None:
        super().__init__(text)
        self._text = text

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window())
            self._text.paint_numbers(painter)
