"""A page's own words, in one language. They come inside the page, and by themselves after a change."""

from functools import cache
from typing import Any

from msgspec import structs

from engine.wording.catalogue import REMOTE, language_of_wording
from engine.wording.languages import LANGUAGES
from engine.wording.translator import translator


@cache
def page_words(wording: str) -> dict[str, Any]:
    words = translator(wording)
    # The call's words go only to the pages that have its code.
    sections = ("page.", "call.") if wording.endswith(REMOTE) else "page."
    return {
        "language": language_of_wording(wording),
        "languages": [(code, each.name) for code, each in LANGUAGES.items()],
        "grammar": structs.asdict(words.grammar),
        "templates": {
            key.removeprefix("page."): variants[0]
            for key, variants in words.entries.items()
            if key.startswith(sections)
        },
    }
