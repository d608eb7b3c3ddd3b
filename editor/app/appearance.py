"""Light and dark. The palette is set outright, because Qt's colour scheme does nothing on some platforms."""

from typing import Any, cast

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole

_LIGHT_AND_DARK = {
    Role.Window: ("#f4f5f7", "#272a30"),
    Role.Base: ("#ffffff", "#1d1f24"),
    Role.AlternateBase: ("#f4f5f7", "#24272c"),
    Role.Button: ("#f4f5f7", "#33373f"),
    Role.Midlight: ("#d9dce2", "#3d414a"),
    Role.ToolTipBase: ("#ffffff", "#33373f"),
    Role.WindowText: ("#20242b", "#e6e8ec"),
    Role.Text: ("#20242b", "#e6e8ec"),
    Role.ButtonText: ("#20242b", "#e6e8ec"),
    Role.ToolTipText: ("#20242b", "#e6e8ec"),
    Role.PlaceholderText: ("#666e7a", "#9aa1ad"),
    Role.Highlight: ("#0072b2", "#2f7fb8"),
    Role.HighlightedText: ("#ffffff", "#ffffff"),
    Role.Link: ("#0072b2", "#56b4e9"),
}
_DISABLED_TEXT = ("#a3a9b3", "#6b717c")
_TICK_BOX = ("#ffffff", "#4d535e")


def chosen_scheme() -> str:
    return str(QSettings().value("scheme", "system"))


def apply_scheme(scheme: str) -> None:
    """`scheme` is "light", "dark" or "system"."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = scheme == "dark" or (scheme == "system" and system_is_dark)
    palette = QPalette(QColor(_LIGHT_AND_DARK[Role.Button][dark]), QColor(_LIGHT_AND_DARK[Role.Window][dark]))
    for role, colours in _LIGHT_AND_DARK.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_DISABLED_TEXT[dark]))
    QApplication.setPalette(palette)
    # Fusion outlines a box in a darker shade of the window, which on a dark one cannot be seen.
    palette.setColor(Role.Base, QColor(_TICK_BOX[dark]))
    QApplication.setPalette(palette, cast(Any, "QCheckBox"))  # some releases of Qt's stubs want bytes


def choose_scheme(scheme: str) -> None:
    QSettings().setValue("scheme", scheme)
    apply_scheme(scheme)
