import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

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
def no_leaked_threads():
    yield
    from PySide6.QtCore import QCoreApplication, QEvent

    from editor.worker import running_threads

    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for thread in running_threads():
        thread.join(60)
    assert not running_threads()
