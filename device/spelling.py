"""Spells names for the OLED and the voices: in their own script where the box can, and else in Latin."""

import unicodedata
from functools import cache, lru_cache

import regex

from device.oled.lettering import drawable
from device.transliteration import BEYOND_ITS_VOICE, OWN_LETTERS, name_pictures, transliterate
from engine.table.state.names import MAX_NAME_LENGTH
from engine.table.state.spelling import Spelling, sound_of

# The Latin letters beyond a to z that each language's voice reads. Any other language gets English's.
ACCENTED_LETTERS = {"en": "éèëï", "es": "áéíóúüñ", "fr": "àâæçéèêëîïôœùûüÿ", "de": "äöüßé"}
# In any language, these go to the voice for their script, which would spell out a word that has a letter
# of another alphabet in it.
_LETTER = r"[[\p{L}\p{M}]--\p{Han}--\p{Variation_Selector}]"
_OWN_VOICE = "|".join(
    f"[{letters}]" if language == "zh" else f"(?<!{_LETTER})[{letters}]+(?!{_LETTER})"
    for language, letters in OWN_LETTERS.items()
)
_SYLLABLE = regex.compile(f"[aeiouy{''.join(OWN_LETTERS.values())}\\p{{Hangul}}]")
_NOT_ASCII = regex.compile(r"[^ -~]+")
# Chinese writes a dot between the parts of a foreign name.
_NAME_DOTS = str.maketrans("·・", "  ")


class BoxSpelling(Spelling):
    def drawn(self, name: str) -> str:
        return _usable(drawable(name), name)

    def spoken(self, name: str, language: str) -> str:
        return _usable(transliterate(_narrow(name), _unreadable(language)), name)

    def with_pictures_named(self, name: str) -> str:
        return name_pictures(name) or name

    def romanised(self, name: str) -> str:
        return _romanised(name)

    def is_hard_to_say(self, name: str, language: str) -> bool:
        return _is_hard_to_say(name, language)


@cache
def _unreadable(language: str) -> regex.Pattern[str]:
    accented = ACCENTED_LETTERS.get(language, ACCENTED_LETTERS["en"])
    other = f"[^ -~{accented}{accented.upper()}]"
    return regex.compile(f"(?V1){BEYOND_ITS_VOICE}|(?:{_OWN_VOICE})(*SKIP)(*FAIL)|{other}")


@lru_cache(maxsize=1024)
def _romanised(name: str) -> str:
    return _usable(transliterate(_narrow(name), _NOT_ASCII), name)


@lru_cache(maxsize=256)
def _is_hard_to_say(name: str, language: str) -> bool:
    """It has a letter that no voice here reads, or it has no vowel."""
    name = _narrow(name)
    if any(map(str.isalpha, "".join(_unreadable(language).findall(name)))):
        return True
    return not _SYLLABLE.search(sound_of(name))


def _narrow(name: str) -> str:
    """Plain letters for the full-width ones that a Chinese keyboard may type."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_NAME_DOTS).split())


def _usable(spelled: str, name: str) -> str:
    """A name of signs alone, such as "???", is called by its first sign's name."""
    spelled = spelled if sound_of(spelled) else unicodedata.name(name[0], "sign").lower()
    return spelled[: 2 * MAX_NAME_LENGTH].strip()
