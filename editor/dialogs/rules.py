"""The rules of a walk, and beside them what each judge adds, read from its declaration."""

from html import escape

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from editor.panels.puzzle_fields import goal_title
from solver.formats import FORMATS, Format
from solver.model.puzzle import KEYS
from solver.model.tiles import KINDS
from solver.support.language import tr


class RulesDialog(QDialog):
    def __init__(self, window: QWidget, format: Format) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Rules"))
        self.resize(620, 580)
        formats = list(FORMATS.values())
        self.format = QComboBox()
        self.format.setAccessibleName(tr("Format"))
        self.format.addItems([each.title for each in formats])
        self.format.setCurrentIndex(formats.index(format))
        self.format.currentIndexChanged.connect(lambda index: self._show(formats[index]))
        self.text = QTextBrowser()
        self.text.document().setDocumentMargin(14)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (self.format, self.text, buttons):
            layout.addWidget(widget)
        self._show(format)

    def _show(self, format: Format) -> None:
        rows = "".join(
            f"<tr><td><b>{name}</b></td><td>{escape(fact)}</td></tr>" for name, fact in _facts(format)
        )
        rules = "".join(f"<p>{rule}</p>" for rule in _common_rules())
        common = tr("Every puzzle")
        self.text.setHtml(
            f"<h3>{format.title}</h3><table cellpadding=3>{rows}</table><h3>{common}</h3>{rules}"
        )


def _common_rules() -> list[str]:
    return [
        tr("A step goes up, down, left or right, onto anything but a wall or a door whose key is not held."),
        tr(
            "Walking onto a key, target or jewel takes it. A key is never used up, and opens every door of "
            "its letter. A jewel counts once. An exit can be crossed and returned to."
        ),
        tr(
            "Where the goal is only to collect every key, there may be up to four walkers. They share their "
            "keys, one moves at a time, and their steps are added up."
        ),
        tr(
            "The best route meets the goal within the limit with the highest score and, among those, "
            "the fewest steps."
        ),
    ]


def _facts(format: Format) -> list[tuple[str, str]]:
    number = tr("score") if format.answer_is_score else tr("steps")
    facts = {
        tr("Goal"): " / ".join(goal_title(goal, format.has_targets) for goal in format.goals),
        tr("Step limit"): _limit(format),
        tr("Tiles"): " · ".join(_tiles(format)),
        tr("Header"): format.header,
        tr("Solved"): format.solved.format(f"<{number}>") if format.is_judge else "",
        tr("Impossible"): format.impossible if format.is_judge else "",
    }
    return [(name, fact) for name, fact in facts.items() if fact]


def _limit(format: Format) -> str:
    if format.limit_name is None:
        return tr("no limit")
    if format.strict_limit:
        return tr("Steps < {name}", name=format.limit_name)
    return tr("Steps ≤ {name}", name=format.limit_name)


def _tiles(format: Format) -> list[str]:
    spelled = []
    for kind in KINDS:
        written = bytes(kind.tiles).translate(format.tileset.writing).replace(b"\0", b"").decode()
        if letters := "".join(dict.fromkeys(written)):
            name = tr("Target") if format.has_targets and kind.tiles == KEYS else kind.title()
            characters = letters if len(letters) <= 4 else f"{letters[0]}–{letters[-1]}"
            spelled.append(f"{name}\u00a0{characters}")
    return spelled
