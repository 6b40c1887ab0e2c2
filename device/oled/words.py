"""The OLED's own words, from the catalogue's `oled` section."""

from engine.views.models.oled import Panel
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line, Value
from engine.wording.translator import translator


def words(panel: Panel | None, key: str, /, **values: Value) -> str:
    """In the panel's language, or in the default one until the first panel has come."""
    return translator(panel.language if panel else DEFAULT_LANGUAGE).text(Line(key, values))
