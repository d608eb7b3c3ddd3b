"""Offers back the work of runs that died."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from editor.document.source import Source
from editor.files.opening import reason_of
from editor.files.recovery import Copy, Recovery, orphans
from editor.files.snapshot import Snapshot, Unreadable
from editor.toolkit.messages import choose
from editor.toolkit.progress import run_with_progress
from solver.support.language import tr
from solver.support.watch import Cancelled


def offer_copies(window: QWidget, place_for: Callable[[Source], Recovery]) -> None:
    """`place_for` gives the recovery of a document that is free to take the work."""
    for copy in orphans():
        if snapshot := _wanted(window, copy):
            place_for(snapshot.source).restore(copy, snapshot)
        else:
            copy.release()


def _wanted(window: QWidget, copy: Copy) -> Snapshot | None:
    try:
        snapshot = run_with_progress(window, tr("Recovering…"), copy.read)
    except Cancelled:
        return None
    except (OSError, Unreadable) as error:
        news = tr("The recovery copy {path} could not be read.", path=copy.path)
        if choose(window, news, reason_of(error), [tr("&Keep It"), tr("&Discard")]) == 1:
            copy.discard()
        return None
    if snapshot.damage:
        news = tr(
            "Keymaze stopped with unsaved work, and its copy is damaged: {name}.", name=snapshot.source.name
        )
    else:
        news = tr("Keymaze stopped before {name} was saved.", name=snapshot.source.name)
    question = " ".join([snapshot.damage, tr("Recover the unsaved work?")]).strip()
    choice = choose(window, news, question, [tr("&Recover"), tr("&Discard")], tr("Later"))
    if choice == 1:
        copy.discard()
    return snapshot if choice == 0 else None
