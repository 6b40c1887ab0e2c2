"""Spells any text in the letters that a font or a voice can render."""

import unicodedata

import regex
from anyascii import anyascii

# The letters that only one language's voice reads. Every other voice reads Latin letters.
OWN_LETTERS = {"ru": r"\u0410-\u044f\u0401\u0451", "zh": r"\u4e00-\u9fff"}

_PICTURES = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u20e3]")
# anyascii spells a picture as its name, like ":wolf_face:".
_PICTURE_NAME = regex.compile(r":(\w+):")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")
_SPACE_BEFORE_MARK = regex.compile(r" (?=[.,!?;:](?:\s|$))")


def transliterate(text: str, unsupported: regex.Pattern[str]) -> str:
    """Spells in ASCII whatever `unsupported` matches. Pictures are dropped, or named if no word remains."""
    text = unicodedata.normalize("NFC", text)
    if not unsupported.search(text):
        return text
    if _LETTER_OR_DIGIT.search(words := _PICTURES.sub(" ", text)):
        text = words
    spelled = unsupported.sub(lambda found: _in_ascii(found[0]), " ".join(text.split()))
    return _SPACE_BEFORE_MARK.sub("", " ".join(spelled.split()))


def name_pictures(text: str) -> str:
    return " ".join(_PICTURES.sub(lambda found: f" {_in_ascii(found[0])} ", text).split())


def _in_ascii(text: str) -> str:
    spelled = "".join(filter(str.isprintable, anyascii(text)))
    return _PICTURE_NAME.sub(lambda found: f" {found[1].replace('_', ' ')} ", spelled)
