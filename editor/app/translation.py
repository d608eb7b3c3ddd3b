"""The window's language: the system's, unless one was chosen."""

from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from resources import TRANSLATIONS
from resources.translations import CONTEXT
from solver.support.language import use_translator

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


def chosen_language() -> str:
    """A key of LANGUAGES, or "system"."""
    return str(QSettings().value("language", "system"))


def choose_language(language: str) -> None:
    QSettings().setValue("language", language)
    apply_language(language)


def apply_language(language: str) -> None:
    if language == "system":
        language = "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("keymaze", str(TRANSLATIONS))):
        translator = _translator(name)
        QCoreApplication.removeTranslator(translator)
        if language != "en" and translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
    use_translator(partial(QCoreApplication.translate, CONTEXT))


@cache
def _translator(_name: str) -> QTranslator:
    return QTranslator()
