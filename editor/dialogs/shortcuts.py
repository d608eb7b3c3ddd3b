"""Every shortcut, read from the menus themselves so that the sheet cannot go stale."""

import re

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from editor.toolkit.actions import Action, Menu
from solver.support.language import tr


class ShortcutSheet(QDialog):
    def __init__(self, window: QWidget, menus: list[Menu]) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Shortcuts"))
        self.resize(620, 600)
        self.tree = QTreeWidget()
        self.tree.setColumnCount(2)
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setAccessibleName(tr("Shortcuts"))
        self._add(tr("Keyboard, on the board"), _board_keys())
        self._add(tr("Mouse"), _mouse())
        self._add(tr("Play"), _play_keys())
        self._add(tr("Replay and Search"), _timeline_keys())
        native = QKeySequence.SequenceFormat.NativeText
        for title, entries in menus:
            keyed = [entry for entry in entries if isinstance(entry, Action) and entry.shortcuts()]
            rows = [(each.title.rstrip("…"), each.shortcut().toString(native)) for each in keyed]
            self._add(re.sub(r"\(&.\)|&", "", title), rows)
        self.tree.expandAll()
        self.tree.resizeColumnToContents(0)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tree)
        layout.addWidget(buttons)

    def _add(self, title: str, rows: list[tuple[str, str]]) -> None:
        if not rows:
            return
        group = QTreeWidgetItem(self.tree, [title])
        font = group.font(0)
        font.setBold(True)
        group.setFont(0, font)
        for row in rows:
            QTreeWidgetItem(group, list(row))


def _board_keys() -> list[tuple[str, str]]:
    return [
        (tr("Move the cursor"), tr("Arrows, Home, End, Page Up, Page Down")),
        (tr("Floor, wall, start, exit, jewel"), ".   *   @   ^   $"),
        (tr("Key"), "a–z"),
        (tr("Door, or a jewel where the format writes them so"), "A–Z"),
        (tr("Use the tool; once for each corner"), "Enter"),
        (tr("Select"), tr("Shift+arrows")),
        (tr("Move the selection, or the item"), tr("Alt+arrows")),
        (tr("Erase"), "Delete"),
    ]


def _play_keys() -> list[tuple[str, str]]:
    return [
        (tr("Walk"), tr("Arrows, WASD, or a click")),
        (tr("Change walker"), "Tab, 1–4"),
        (tr("Take back a move"), "Backspace"),
        (tr("Hint"), "H"),
        (tr("Start again"), "Home"),
    ]


def _timeline_keys() -> list[tuple[str, str]]:
    return [
        (tr("Run or pause"), tr("Space")),
        (tr("One step on, or back"), "→ ←, Page Down, Page Up"),
        (tr("To the start, or the end"), "Home, End"),
        (tr("Faster, slower"), "+   -"),
        (tr("Search by a state, or by a distance"), "S, D"),
    ]


def _mouse() -> list[tuple[str, str]]:
    return [
        (tr("Move an item"), tr("Drag it with the brush")),
        (tr("Change a jewel's value"), tr("Click it")),
        (tr("Erase"), tr("Right-drag")),
        (tr("Draw on from the cursor"), tr("Shift+click")),
        (tr("Pick a tile"), tr("Alt+click")),
        (tr("Zoom"), tr("Ctrl+wheel, or pinch")),
        (tr("Pan"), tr("Space+drag, middle-drag, wheel, or two fingers")),
        (tr("Resize"), tr("Drag the grip at an edge")),
    ]
