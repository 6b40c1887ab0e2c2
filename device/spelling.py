"""Spells names for the OLED's fonts and the English voice, which both know only Latin letters."""

import regex
from anyascii import anyascii

from engine.table.seats.names import MAX_NAME_LENGTH
from engine.table.seats.spelling import Spelling

_PICTURES = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]")


class LatinSpelling(Spelling):
    def for_screen(self, name: str) -> str:
        """In Latin-1. Pictures are dropped where words remain, and are otherwise named."""
        words = _PICTURES.sub("", name)
        kept = words if any(character.isalnum() for character in words) else name
        return " ".join("".join(map(_in_latin_1, kept)).split())[:MAX_NAME_LENGTH].strip()

    def for_voice(self, name: str) -> str:
        return self.for_screen(name)


def _in_latin_1(character: str) -> str:
    if ord(character) < 256:
        return character
    spelled = anyascii(character)
    # A picture is spelled ":wolf_face:".
    return spelled.replace(":", " ").replace("_", " ") if len(spelled) > 2 else spelled
