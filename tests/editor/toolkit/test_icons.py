import gc

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPalette

from editor.toolkit.icons import application_icon, icon
from resources import ICONS


@pytest.fixture
def paint_with(qapp):
    def paint_with(active, disabled="grey"):
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(active))
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText, QColor(disabled))
        qapp.setPalette(palette)

    before = qapp.palette()
    yield paint_with
    qapp.setPalette(before)


def middle(picture, mode=QIcon.Mode.Normal):
    return picture.pixmap(24, mode).toImage().pixelColor(12, 12)


def test_an_icon_follows_the_palette_as_it_changes(paint_with):
    play = icon("play")
    paint_with("red", "blue")
    assert (middle(play), middle(play, QIcon.Mode.Disabled)) == (QColor("red"), QColor("blue"))
    paint_with("white")
    assert middle(play) == QColor("white")


def test_an_icon_is_sharp_on_a_dense_screen(qapp):
    assert icon("play").pixmap(QSize(24, 24), 2.0).size() == QSize(48, 48)


def test_an_icon_survives_being_copied_by_qt(paint_with):
    paint_with("red")
    changed = QIcon(icon("play"))
    changed.setIsMask(True)
    gc.collect()
    assert middle(changed) == QColor("red")


def test_every_icon_draws_something(qapp):
    for picture in application_icon(), *(icon(file.stem) for file in ICONS.glob("*.svg")):
        assert any(bytes(picture.pixmap(24).toImage().constBits()))
