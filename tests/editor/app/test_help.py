import re

from PySide6.QtCore import QUrl

from editor.dialogs.manual import Manual, pages
from editor.dialogs.rules import RulesDialog
from solver.formats import FORMATS
from tests.support.boards import board


def test_the_rules_open_on_the_documents_judge(editing):
    person = editing(board("@^"), format=FORMATS["hdu1429"])
    person.choose("Help", "Rules")
    rules = person.window.findChild(RulesDialog)
    assert "Steps < t" in rules.text.toPlainText() and "Door A–Z" in rules.text.toPlainText()
    rules.format.setCurrentText("HDU 1044")
    assert "columns rows L M" in rules.text.toPlainText()
    assert "The best score is <score>." in rules.text.toPlainText()
    rules.close()


def test_the_manual_shows_every_page_and_follows_a_link_to_its_heading(person):
    person.choose("Help", "Manual")
    manual = person.window.findChild(Manual)
    assert manual.contents.count() == len(pages()) > 5
    text = next(page for page in pages() if page.name == "formats.md").read_text("utf-8")
    heading = re.findall(r"^## ([\w ]+)$", text, re.MULTILINE)[1]
    manual.page.anchorClicked.emit(QUrl(f"formats.md#{heading.lower().replace(' ', '-')}"))
    assert text.startswith(f"# {manual.contents.currentItem().text()}\n")
    assert manual.page.verticalScrollBar().value() > 0
    manual.close()
