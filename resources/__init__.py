"""Icons, example puzzles and translations."""

from pathlib import Path

ICONS = Path(__file__).parent / "icons"
EXAMPLES = Path(__file__).parent / "examples"
TRANSLATIONS = Path(__file__).parent / "translations"
