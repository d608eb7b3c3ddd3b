"""Icons, example puzzles, translations, and the parts of the exported page."""

from pathlib import Path

ICONS = Path(__file__).parent / "icons"
EXAMPLES = Path(__file__).parent / "examples"
PAGE = Path(__file__).parent / "page"
TRANSLATIONS = Path(__file__).parent / "translations"
