"""Anything that can paint itself, as PNG, SVG or PDF."""

import io
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from editor.export.output import unknown_suffix, write_file
from solver.support.watch import Watch

if TYPE_CHECKING:
    from PIL.Image import Image

SHARPNESS = 2
"""A PNG's pixels to a logical pixel, so that it is sharp on a HiDPI screen and in print."""
DOTS_PER_INCH = 96


class Picture(ABC):
    """It is painted in a worker, and so must not touch a widget."""

    size: QSize
    """In logical pixels."""
    title = ""

    @abstractmethod
    def paint(self, painter: QPainter, watch: Watch) -> None:
        """Covers the whole of `size`, background included."""

    def image(self, watch: Watch, ratio: float = SHARPNESS) -> QImage:
        image = QImage(self.size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            self.paint(painter, watch)
        return image

    def png(self, watch: Watch) -> bytes:
        # Pillow lets other threads run while it compresses.
        file = io.BytesIO()
        to_pillow(self.image(watch)).save(file, "PNG", dpi=(SHARPNESS * DOTS_PER_INCH,) * 2)
        return file.getvalue()

    def svg(self, watch: Watch) -> bytes:
        file, device = QBuffer(), QSvgGenerator()
        device.setOutputDevice(file)
        device.setResolution(DOTS_PER_INCH)
        device.setSize(self.size)
        device.setViewBox(QRectF(QPointF(), QSizeF(self.size)))
        device.setTitle(self.title or "Keymaze")
        with recording(device) as painter:
            self.paint(painter, watch)
        return bytes(file.data().data())

    def pdf(self, watch: Watch) -> bytes:
        inches = QSizeF(self.size) * (1 / DOTS_PER_INCH)
        paper = QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
        file = QBuffer()
        device = pdf_writer(file, paper, self.title)
        with recording(device) as painter:
            self.paint(painter, watch)
        return bytes(file.data().data())

    def save(self, path: Path, watch: Watch) -> None:
        """The kind of file follows its suffix. Raises `ExportError`."""
        encoders = {".png": self.png, ".svg": self.svg, ".pdf": self.pdf}
        if path.suffix.lower() not in encoders:
            raise unknown_suffix(path, list(encoders))
        write_file(path, encoders[path.suffix.lower()](watch), watch)


def pdf_writer(file: QBuffer, paper: QPageSize, title: str) -> QPdfWriter:
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    device = QPdfWriter(file)
    device.setResolution(DOTS_PER_INCH)
    device.setPageSize(paper)
    device.setPageMargins(QMarginsF())
    device.setTitle(title)
    device.setCreator("Keymaze")
    return device


@contextmanager
def recording(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    try:
        yield painter
    finally:
        # Ending the painter writes the whole file. `end` holds the GIL for that; the destructor does not.
        shiboken6.delete(painter)


def to_pillow(image: QImage) -> Image:
    from PIL.Image import frombytes

    return frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX")
