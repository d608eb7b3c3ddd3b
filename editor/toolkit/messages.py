"""Small questions and messages. Whatever a user wrote is shown as text, never as markup."""

from html import escape
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QWidget

from solver.support.language import tr


def plain_label(text: str = "") -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    return label


def plain_tip(text: str) -> str:
    """A tooltip guesses at markup, so this is markup that shows the text as it is."""
    return text and f"<p style='white-space: pre'>{escape(text)}</p>"


def sentence(clause: str) -> str:
    """The solver words its faults as clauses; alone, they start with a capital."""
    return clause[:1].upper() + clause[1:]


def tell(parent: QWidget | None, text: str, detail: str = "") -> None:
    box = _message_box(parent, QMessageBox.Icon.Warning, text, detail)
    box.exec()
    box.deleteLater()


def choose(parent: QWidget, text: str, detail: str, choices: list[str], cancel: str = "") -> int | None:
    """The index of the choice made, or None for Cancel. The first choice is the default."""
    box = _message_box(parent, QMessageBox.Icon.Question, text, detail)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setEscapeButton(box.addButton(cancel or tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return next((index for index, button in enumerate(buttons) if button is box.clickedButton()), None)


def ask_where_to_save(
    parent: QWidget, title: str, folder: Path, name: str, kinds: dict[str, str]
) -> Path | None:
    """`kinds` gives, by the label of each filter, the suffix for a name that is typed without one."""
    chooser = QFileDialog(parent, title, str(folder), ";;".join(kinds))
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(next(iter(kinds.values())))
    chooser.filterSelected.connect(lambda kind: chooser.setDefaultSuffix(kinds[kind]))
    chooser.selectFile(name)
    path = Path(chooser.selectedFiles()[0]) if chooser.exec() else None
    chooser.deleteLater()
    return path


def last_folder() -> Path:
    return Path(str(QSettings().value("folder", str(Path.cwd()))))


def remember_folder(file: Path) -> None:
    QSettings().setValue("folder", str(file.absolute().parent))


def _message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Keymaze")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    # Not setInformativeText, which guesses at markup in some versions of Qt.
    box.setText(f"{text}\n\n{detail}".strip())
    return box
