from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from editor.app.translation import LANGUAGES
from resources import TRANSLATIONS
from resources.translations import CONTEXT
from resources.translations.update import source_texts


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_every_text_is_translated_with_its_fields_and_compiled(language):
    catalogue = TRANSLATIONS / f"keymaze_{language}.ts"
    messages = ElementTree.parse(catalogue).iter("message")
    translated = {
        message.findtext("source"): message.findtext("translation")
        for message in messages
        if message.find("translation").get("type") != "unfinished"
    }
    assert set(translated) == source_texts()
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    for source, translation in translated.items():
        assert translation and fields(translation) == fields(source), source
        assert compiled.translate(CONTEXT, source) == translation
