"""Everything that a person does in the window, one action after another, for the benchmark to time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from editor.app.examples import open_example
from editor.canvas.tools import Mode
from editor.dialogs.stress import StressDialog
from editor.files import recovery
from solver.formats import FORMATS
from solver.model.puzzle import FLOOR
from solver.walking.lessons.lesson import size_fault
from tests.support.person import choose_file, click, pause, wait_until
from tests.support.students import student

KINDS = {
    ".out": "Judge",
    ".json": "JSON",
    ".txt": "text",
    ".png": "PNG",
    ".svg": "SVG",
    ".pdf": "PDF",
    ".gif": "GIF",
}


def every_action(person, path):
    """Yields names and actions. What stands between two is not timed; None is refused for this file."""
    for group in (opening, explaining, exporting, drawing, typing, saving, testing):
        yield from group(person, path)


def pressing(person, *keys, until=lambda: True):
    return lambda: (person.press(*keys), wait_until(until))


def opening(person, path):
    text = path.read_text()
    yield "open", partial(person.window.opening.open_file, path)
    QApplication.clipboard().setText(text)
    yield "paste the whole file", pressing(person, "Ctrl+V")
    person.window.opening.open_file(path)
    person.return_to_board()
    bar = person.workspace.cases.verticalScrollBar()
    yield (
        "scroll the cases",
        lambda: [(bar.setValue(bar.maximum() * n // 20), pause(0.01)) for n in range(21)],
    )
    answers, cases = person.window.solving.answers, person.document.cases
    yield "answer every case", lambda: wait_until(lambda: len(answers) >= len(cases))


def explaining(person, _):
    pages = person.workspace.pages

    def search_is_shown():
        return person.workspace.stage is not person.board and not pages.search.recorder.isActive()

    person.answer()
    yield "itinerary", pressing(person, "F6")
    yield "replay for 1 s", lambda: (person.press("F5"), pause(1))
    yield "why", pressing(person, "F7", until=lambda: not pages.why.worker.busy)
    yield "play", pressing(person, "F8", "Right", "Down")
    yield "hint", pressing(person, "H", until=lambda: not pages.play.worker.busy)
    person.press("F4", "Ctrl+Shift+M")
    yield "paste moves", pressing(person, "Ctrl+Shift+V", until=lambda: not pages.play.worker.busy)
    refused = size_fault(person.puzzle)
    yield "watch the search", None if refused else pressing(person, "F9", until=search_is_shown)
    yield "full screen, and back", pressing(person, "F11", "F11")
    yield "hide and show the answer", pressing(person, "F3", "F3")
    person.press("F4", "Ctrl+4")
    person.return_to_board()


def exporting(person, path):
    def export(out):
        def choose(dialog):
            kind = dialog.kinds.findItems(KINDS[out.suffix], Qt.MatchFlag.MatchContains)[0]
            dialog.kinds.setCurrentItem(kind)
            click(dialog, "Export…")

        person.will(choose, out)
        person.press("Ctrl+E")
        assert out.stat().st_size

    for suffix in KINDS:
        yield f"export {suffix}", partial(export, path.with_name(f"{path.stem} answer{suffix}"))
        person.return_to_board()
    yield "copy as image", pressing(person, "Ctrl+Shift+C")
    person.return_to_board()


def drawing(person, _):
    side = person.puzzle.rows
    near, far = (side // 4, side // 4), (side - 2, side // 2)

    def painted(action):
        return lambda: (action(), person.board.viewport().repaint())

    for digit, mode in enumerate(Mode, 1):
        person.press(str(digit))
        if mode is Mode.FILL:
            floor = divmod(person.puzzle.tiles.index(FLOOR, side * side // 2 + side // 2), side)
            person.board.zoom(8, person.point(floor).toPointF())
            yield "fill", painted(partial(person.drag, floor))
            yield "undo", painted(partial(person.press, "Ctrl+Z"))
            person.press("Ctrl+0")
        else:
            yield mode.title.lower(), painted(partial(person.drag, near, far))
            person.document.history.setIndex(0)
    person.drag(near, far)
    yield "copy and paste a selection", pressing(person, "Ctrl+C", "Ctrl+V")
    yield "move a selection", pressing(person, "Alt+Right")
    person.press("Ctrl+Z", "Ctrl+Z", "Home")
    yield "rotate the board", pressing(person, "Ctrl+R")
    yield "resize", partial(person.fill_in, person.workspace.fields.rows, str(side - 1))
    person.return_to_board()
    yield "duplicate a case", pressing(person, "Ctrl+D")
    person.document.history.setIndex(0)


def typing(person, _):
    yield "open the text pane", pressing(person, "Ctrl+5")
    text = person.workspace.text.text
    text.moveCursor(QTextCursor.MoveOperation.End)
    text.find(".", text.document().FindFlag.FindBackward)
    yield "type in it", partial(person.type, "*")
    person.return_to_board()
    yield "draw beside it", pressing(person, "Ctrl+Shift+H")
    person.press("Ctrl+5")


def saving(person, path):
    def save_as():
        person.will(
            lambda dialog: choose_file(dialog, path.with_suffix(".keymaze"), FORMATS["keymaze"].title)
        )
        person.press("Ctrl+Shift+S")

    yield "save", pressing(person, "Ctrl+S")
    person.return_to_board()
    yield "convert with Save As", save_as
    person.return_to_board()
    copies = set(recovery.folder().glob("*.json"))
    copied = lambda: set(recovery.folder().glob("*.json")) - copies  # noqa: E731
    yield "edit, until the recovery copy is written", pressing(person, "Ctrl+R", until=copied)


def testing(person, path):
    def create(dialog):
        dialog.beyond.setChecked(True)
        dialog.seed.setValue(1)
        for field, number in ((dialog.rows, side), (dialog.columns, side), (dialog.cases, cases)):
            field.setValue(number)
        click(dialog, "Create")

    def stress():
        person.press("Ctrl+T")
        dialog = person.window.findChild(StressDialog)
        dialog.form.command.setText(" ".join(f'"{word}"' for word in wrong))
        click(dialog, "Run")
        wait_until(dialog.open_button.isVisible)
        dialog.close()

    side, cases = person.puzzle.rows, len(person.document.cases)
    person.will(create, "Discard")
    yield "generate as much", pressing(person, "Ctrl+G")
    person.will("Discard")
    open_example(person.window.opening, "keys")
    person.return_to_board()
    wrong = student(path.parent, "hdu1429", "steps >= t", "steps > t")
    yield "test a wrong program", stress
