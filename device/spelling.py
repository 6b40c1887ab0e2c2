"""Spells names for the OLED's fonts and the English voice, which both know only Latin letters."""

import unicodedata
from functools import lru_cache

import regex

from device.oled.text import latin
from device.transliteration import name_pictures
from engine.table.seats.names import MAX_NAME_LENGTH
from engine.table.seats.spelling import Spelling, sound_of

# The voice guesses at other scripts, and at the Latin letters that English has not borrowed.
_UNFAMILIAR = regex.compile(r"(?V1)[\p{L}--[a-zA-ZéèëïÉ]]")
_VOWEL = regex.compile(r"(?i)[aeiouy]")


class LatinSpelling(Spelling):
    def short(self, name: str) -> str:
        return _sayable(latin(name), name)[: 2 * MAX_NAME_LENGTH].strip()

    def full(self, name: str) -> str:
        return self.short(name_pictures(name))

    def is_hard_to_say(self, name: str) -> bool:
        return _is_hard_to_say(name)


@lru_cache(maxsize=256)
def _is_hard_to_say(name: str) -> bool:
    return bool(_UNFAMILIAR.search(name)) or not _VOWEL.search(name)


def _sayable(spelled: str, name: str) -> str:
    """A name of signs alone, such as "???", is called by its first sign's name."""
    return spelled if sound_of(spelled) else unicodedata.name(name[0], "sign").lower()
