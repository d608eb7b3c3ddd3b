"""The pages of docs/, shown with Qt's Markdown."""

import re
from pathlib import Path
from typing import Any, override

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextBlock, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QTextBrowser, QWidget

import resources
from solver.support.language import tr

FIRST_PAGES = ("window", "editing", "files", "why", "understand", "test-my-program", "make-tests", "export")
"""The others follow in the order of their names."""
_PICTURE_WIDTH = 680


def pages() -> list[Path]:
    """A wheel carries them under resources/; a checkout has them beside it."""
    package = Path(resources.__file__).parent
    found = sorted((package / "docs").glob("*.md")) or sorted((package.parent / "docs").glob("*.md"))
    return sorted(found, key=lambda page: (*FIRST_PAGES, page.stem).index(page.stem))


class Manual(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Manual"))
        self.resize(QSize(1000, 720).boundedTo(self.screen().availableSize() * 0.9))
        self._pages = pages()
        self.page = _Page()
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.addItems(
            [page.read_text("utf-8").partition("\n")[0].lstrip("# ") for page in self._pages]
        )
        self.contents.setSpacing(3)
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 24)
        self.contents.currentRowChanged.connect(lambda row: self.page.display(self._pages[row]))
        self.page.setOpenLinks(False)
        self.page.anchorClicked.connect(self._follow_link)
        row = QHBoxLayout(self)
        row.addWidget(self.contents)
        row.addWidget(self.page, 1)
        self.contents.setCurrentRow(0)

    def _follow_link(self, link: QUrl) -> None:
        if not link.isRelative():
            QDesktopServices.openUrl(link)
            return
        names = [page.name for page in self._pages]
        if link.path() in names:
            self.contents.setCurrentRow(names.index(link.path()))
        self.page.scroll_to_heading(link.fragment())


class _Page(QTextBrowser):
    def display(self, path: Path) -> None:
        self._folder = path.parent
        document = self.document()
        self.setMarkdown(path.read_text("utf-8"))
        document.setDocumentMargin(16)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setBorderBrush(self.palette().midlight())
                look.setTopMargin(6)
                look.setBottomMargin(6)
                frame.setFormat(look)
        for heading in self._headings():
            spacing = heading.blockFormat()
            spacing.setTopMargin(18)
            spacing.setBottomMargin(6)
            QTextCursor(heading).setBlockFormat(spacing)

    def scroll_to_heading(self, anchor: str) -> None:
        """Qt's Markdown gives headings no anchors; these are GitHub's."""
        for heading in self._headings():
            if re.sub(r"[^\w -]", "", heading.text().lower()).replace(" ", "-") == anchor:
                top = self.document().documentLayout().blockBoundingRect(heading).top()
                self.verticalScrollBar().setValue(round(top))

    @override
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        picture, ratio = QImage(self._folder / QUrl(name).path()), self.devicePixelRatioF()
        if picture.width() > _PICTURE_WIDTH:
            picture = picture.scaledToWidth(
                round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
            )
            picture.setDevicePixelRatio(ratio)
        return picture

    def _headings(self) -> list[QTextBlock]:
        blocks = map(self.document().findBlockByNumber, range(self.document().blockCount()))
        return [block for block in blocks if block.blockFormat().headingLevel()]
