"""Whether the window may show the answer."""

from PySide6.QtCore import QObject, Signal


class Secrecy(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.switched_on = False
        """By Hide the Answer, which outlasts modes, cases and files."""
        self._withheld = False

    @property
    def hidden(self) -> bool:
        return self.switched_on or self._withheld

    def toggle(self) -> None:
        self.switched_on, self._withheld = not self.hidden, False
        self.changed.emit()

    def withhold(self, withheld: bool) -> None:
        """For as long as somebody is trying to find the answer."""
        if withheld != self._withheld:
            self._withheld = withheld
            self.changed.emit()
