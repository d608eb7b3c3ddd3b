"""How a board looks: its colours in light and dark, and whether keys are drawn as targets."""

from dataclasses import dataclass, field, replace
from functools import cache

from PySide6.QtGui import QColor, QPalette

from solver.model.puzzle import JEWELS, Tile, letter_index


def _colours(names: str) -> tuple[QColor, ...]:
    return tuple(map(QColor, names.split()))


# Okabe and Ito's seven, which stay apart for colour-blind eyes, and three more to cover the judges' ten keys.
_FILLS = _colours("#e69f00 #56b4e9 #009e73 #cc79a7 #d55e00 #0072b2 #f0e442 #9c2a5e #9ccb4a #8c6239")


@dataclass(frozen=True, eq=False)
class Theme:
    backdrop: QColor
    """Around the board."""
    paper: QColor
    """The floor."""
    wall: QColor
    ink: QColor
    muted: QColor
    accent: QColor
    """The start, the exits and the last leg. No letter has this colour."""
    good: QColor
    warning: QColor
    bad: QColor
    lines: tuple[QColor, ...]
    """The letters' hues, moved where a thin line of them would not show on the paper."""
    jewel: QColor
    """The line round a jewel. All jewels look alike, as a hue of their own would pair them with a key."""
    walkers: tuple[QColor, ...]
    """Where there are several: of each one's start, legs and mark."""
    fills: tuple[QColor, ...] = _FILLS
    jewel_fill: QColor = field(default_factory=lambda: QColor("#a5f3ec"))
    rim: float = 0.38
    """How much darker an item's edge is than its fill."""
    grid: float = 0.13
    """How strong the lines between cells are."""
    targets: bool = False
    """The judge has no doors, and its keys are only places to visit."""

    @property
    def shade(self) -> QColor:
        """The floor where the walker can go."""
        return self.tint(self.good, 0.22)

    def fill_of(self, tile: Tile) -> QColor:
        return self.jewel_fill if tile in JEWELS else self._by_letter(tile, self.fills)

    def line_of(self, tile: Tile) -> QColor:
        return self.jewel if tile in JEWELS else self._by_letter(tile, self.lines)

    def _by_letter(self, tile: Tile, colours: tuple[QColor, ...]) -> QColor:
        index = letter_index(tile)
        return self.accent if index is None else colours[index % len(colours)]

    def tint(self, colour: QColor, strength: float) -> QColor:
        """`colour` thinned with the paper. It is opaque, so overlapping strokes do not darken."""
        return mix(self.paper, colour, strength)


def mix(one: QColor, other: QColor, share: float) -> QColor:
    return QColor(
        round(one.red() + (other.red() - one.red()) * share),
        round(one.green() + (other.green() - one.green()) * share),
        round(one.blue() + (other.blue() - one.blue()) * share),
    )


def lettering_on(colour: QColor) -> QColor:
    """Near black or white, whichever reads better."""
    brightness = 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()
    return QColor("#14171f" if brightness > 0.55 else "#ffffff")


LIGHT = Theme(
    backdrop=QColor("#e4e7ec"),
    paper=QColor("#ffffff"),
    wall=QColor("#434c5e"),
    ink=QColor("#1d2330"),
    muted=QColor("#667085"),
    accent=QColor("#5746d9"),
    good=QColor("#0a7d58"),
    warning=QColor("#b85c00"),
    bad=QColor("#c62f3b"),
    lines=_colours("#e09400 #3aa3e0 #009e73 #cc79a7 #d55e00 #0072b2 #c2b000 #9c2a5e #74ad21 #8c6239"),
    jewel=QColor("#0b7f86"),
    walkers=_colours("#5746d9 #00897b #d6336c #7a6a00"),
)
DARK = Theme(
    backdrop=QColor("#101216"),
    paper=QColor("#242934"),
    wall=QColor("#66728a"),
    ink=QColor("#e9ecf2"),
    muted=QColor("#98a2b3"),
    accent=QColor("#a89cff"),
    good=QColor("#4cd0a0"),
    warning=QColor("#ffb454"),
    bad=QColor("#ff7b82"),
    lines=_colours("#e69f00 #56b4e9 #14b587 #cc79a7 #e96f14 #2587d0 #f0e442 #d63f82 #9ccb4a #b58655"),
    jewel=QColor("#4fd6cf"),
    walkers=_colours("#a89cff #3fd0bd #ff8ab5 #e0d060"),
    grid=0.22,
)
PRINT = Theme(
    backdrop=QColor("white"),
    paper=QColor("white"),
    wall=QColor("#8c8c8c"),
    ink=QColor("black"),
    muted=QColor("#555555"),
    accent=QColor("black"),
    good=QColor("#606060"),
    warning=QColor("black"),
    bad=QColor("black"),
    lines=_colours("black"),
    jewel=QColor("black"),
    walkers=_colours("black black black black"),
    fills=_colours("white"),
    jewel_fill=QColor("white"),
    rim=1,
    grid=0.6,
)
"""Black and white, where shapes, letters and numbers say everything."""


def theme_for(palette: QPalette, targets: bool = False) -> Theme:
    dark = palette.window().color().lightness() < palette.windowText().color().lightness()
    return with_targets(DARK if dark else LIGHT, targets)


@cache  # sprites are kept by the theme's identity
def with_targets(theme: Theme, targets: bool) -> Theme:
    return theme if targets == theme.targets else replace(theme, targets=targets)
