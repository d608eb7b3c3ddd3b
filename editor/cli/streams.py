"""Standard output and error, which Windows' windowed launcher does not give."""

import io
import sys

_unseen = io.BytesIO()
_stand_in = io.TextIOWrapper(_unseen, encoding="utf-8", errors="replace", write_through=True)
_MOST_SHOWN = 2000


def prepare() -> None:
    """Stands in for a missing stream. A console may not know every character."""
    sys.stdout, sys.stderr = sys.stdout or _stand_in, sys.stderr or _stand_in
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def show_unseen() -> None:
    """What had no stream to go to, in Windows' own box, since it may be Qt that failed."""
    text = _unseen.getvalue()[-_MOST_SHOWN:].decode(errors="replace").strip()
    if sys.platform == "win32" and text:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Keymaze", 0)
