"""Actions that know when they apply, and menus made of them with an access key for every item."""

import re
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase, digits
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QMenu, QWidget

from editor.toolkit.icons import icon
from editor.toolkit.messages import sentence, tell
from solver.model.edits import Refused

type Keys = str | QKeySequence.StandardKey


class Action(QAction):
    def __init__(
        self,
        window: QWidget,
        title: str,
        act: Callable[[], object],
        *keys: Keys,
        picture: str = "",
        enabled: Callable[[], object] = lambda: True,
        checked: Callable[[], bool] | None = None,
        detail: Callable[[], str] | None = None,
        access_key: str = "",
    ) -> None:
        """`detail` follows the title in the menu, as the name of a step follows "Undo"."""
        super().__init__(window)
        self.title, self._label = title, title.replace("&", "&&")
        self._window, self._act = window, act
        self._enabled, self._checked, self._detail = enabled, checked, detail
        self.setText(self._label)
        self.setIconText(title.rstrip("…").replace("&", "&&"))
        self.setCheckable(checked is not None)
        if picture:
            self.setIcon(icon(picture))
            self.setIconVisibleInMenu(checked is None)  # it would hide the tick
        if keys:
            self.setShortcuts(_sequences(keys))
            shown = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            self.setToolTip(f"{self.iconText()} ({shown})")
            window.addAction(self)  # so that the keys work while the menus are hidden
        self.access_key = access_key or self.shortcut().toString().rpartition("+")[2]
        """The one to take, if it is free, where the title is Chinese."""
        self.triggered.connect(self._perform)

    def refresh(self) -> None:
        self.setEnabled(bool(self._enabled()))
        if self._checked:
            self.setChecked(self._checked())
        if self._detail:
            self.setText(f"{self._label} {self._detail()}".strip())

    def set_label(self, label: str) -> None:
        """The title as the menu shows it."""
        self._label = label
        self.setText(label)

    def _perform(self) -> None:
        # A number that is still being typed belongs to this case, and the action may leave it.
        if isinstance(field := QApplication.focusWidget(), QAbstractSpinBox):
            field.clearFocus()
            field.setFocus()
        try:
            self._act()
        except Refused as error:
            tell(self._window, sentence(str(error)))
        self.refresh()


class Submenu(NamedTuple):
    title: str
    entries: Callable[[], list[Entry]]
    """Asked each time that the submenu opens."""


type Entry = Action | Submenu | None
"""None is a separator."""


class Menu(NamedTuple):
    title: str
    entries: Sequence[Entry]


def fill_menu(menu: QMenu, entries: Sequence[Entry]) -> None:
    keys = _AccessKeys({entry.access_key for entry in entries if isinstance(entry, Action)})
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, Action):
            entry.set_label(keys.mark(entry.title, entry.access_key))
            menu.addAction(entry)
        else:
            menu.addMenu(_LiveMenu(keys.mark(entry.title), entry.entries, menu))


class _LiveMenu(QMenu):
    def __init__(self, title: str, entries: Callable[[], list[Entry]], parent: QMenu) -> None:
        super().__init__(title, parent)
        self._entries = entries
        parent.aboutToShow.connect(self._refill)

    def _refill(self) -> None:
        self.clear()
        entries = self._entries()
        for action in entries:
            if isinstance(action, Action):
                action.setParent(self)  # so that the next `clear` deletes it
                action.refresh()
        fill_menu(self, entries)
        self.setEnabled(bool(entries))


class _AccessKeys:
    """Hands out those of one menu."""

    def __init__(self, wished: set[str]) -> None:
        self._free = sorted(ascii_uppercase + digits, key=lambda key: key in wished)

    def mark(self, title: str, wished: str = "") -> str:
        """Marks a letter of the title, an initial if it can. A Chinese title gets one in brackets."""
        text = title.replace("&", "&&")
        if title[:1].isascii():
            for match in (*re.finditer(r"(?a)\b\w", text), *re.finditer(r"(?a)\w", text)):
                if match[0].upper() in self._free:
                    self._free.remove(match[0].upper())
                    return f"{text[: match.start()]}&{text[match.start() :]}"
        key = self._free.pop(self._free.index(wished) if wished in self._free else 0)
        stem = text.removesuffix("…")
        return f"{stem}(&{key}){text[len(stem) :]}"


def _sequences(keys: Iterable[Keys]) -> list[QKeySequence]:
    bound = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys)
    # Without repeats, which Qt would call ambiguous.
    return list({each.toString(): each for sequences in bound for each in sequences}.values())
