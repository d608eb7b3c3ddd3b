"""Starting Qt. A missing library or display gets one sentence, where Qt would abort."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from editor.cli import streams
from editor.cli.console import BadInput

if TYPE_CHECKING:
    from PySide6.QtCore import QCoreApplication

DEBIAN_LIBRARIES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1 "
    "fonts-dejavu-core"
)
NO_DISPLAY = (
    "there is no display to open the editor on: run it from a desktop (or install xvfb and use xvfb-run), "
    "or use `keymaze solve`, which needs none."
)


class CannotStart(BadInput):
    """Its text says what to install."""


def open_window(path: Path | None) -> int:
    with _starting_qt() as heard:
        from PySide6.QtWidgets import QApplication

        application = QApplication(["keymaze"])
    # Some builds of Qt fall back on a platform that shows nothing.
    if application.platformName() == "offscreen" and "QT_QPA_PLATFORM" not in os.environ:
        raise CannotStart(_why_no_platform(heard))
    from editor.app.application import run

    return run(application, path)


def headless_application() -> QCoreApplication:
    """For figures, which need fonts but no display."""
    with _starting_qt():
        from PySide6.QtGui import QGuiApplication

        # Windows and macOS need no display, and only their own platforms find their fonts.
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        return QGuiApplication.instance() or QGuiApplication(["keymaze", *platform])


@contextmanager
def _starting_qt() -> Iterator[list[str]]:
    heard: list[str] = []
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler

        def listen(kind: QtMsgType, _context: object, message: str) -> None:
            heard.append(message)
            if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
                print(f"keymaze: {_why_no_platform(heard)}", file=sys.stderr, flush=True)
                streams.show_unseen()
                os._exit(2)

        earlier = qInstallMessageHandler(listen)
        try:
            yield heard
        finally:
            qInstallMessageHandler(earlier)
    except ImportError as error:
        raise CannotStart(_what_to_install(str(error), isinstance(error, ModuleNotFoundError))) from None


def _why_no_platform(heard: list[str]) -> str:
    refused = any("connect to display" in line or "wl_display" in line for line in heard)
    if refused or (sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))):
        return NO_DISPLAY
    return _what_to_install("its platform plugin did not load")


def _what_to_install(cause: str, python_package: bool = False) -> str:
    if python_package or sys.platform != "linux":
        return f"Qt cannot start ({cause}): run `pip install --force-reinstall PySide6-Essentials`."
    return f"Qt cannot start ({cause}): on Debian or Ubuntu, run `sudo apt-get install {DEBIAN_LIBRARIES}`."
