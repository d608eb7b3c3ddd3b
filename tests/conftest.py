import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where the offscreen platform does not look for fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory):
    """No test reads or writes the settings of whoever runs it."""
    from PySide6.QtCore import QCoreApplication, QSettings

    QCoreApplication.setOrganizationName("Keymaze")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    folder = tmp_path_factory.mktemp("settings")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))


@pytest.fixture(autouse=True)
def nothing_leaked():
    """No thread outlives a test, and no Qt object is left for the cycle collector.

    That runs on whichever thread allocates, and a Qt object that a worker destroys can crash the event loop.
    """
    import shiboken6
    from PySide6.QtCore import QCoreApplication, QEvent, QObject

    from editor.toolkit.worker import running_threads

    gc.freeze()  # so that only this test's objects are searched
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for thread in running_threads():
        thread.join(60)
    gc.collect()
    gc.set_debug(0)
    wrappers = [each for each in gc.garbage if issubclass(type(each), QObject)]
    leaked = [repr(each) for each in wrappers if shiboken6.isValid(each) and shiboken6.ownedByPython(each)]
    wrappers.clear()
    gc.garbage.clear()
    gc.collect()
    assert not running_threads()
    assert not leaked, "live Qt objects were left in cyclic garbage"
