"""The OLED's own words, from the catalogue's `oled` section."""

from engine.views.models.oled import Panel
from engine.wording.lines import Line, Value
from engine.wording.translator import translator


def words(panel: Panel, key: str, /, **values: Value) -> str:
    return words_in(panel.language, key, **values)


def words_in(language: str, key: str, /, **values: Value) -> str:
    return translator(language).text(Line(key, values))
