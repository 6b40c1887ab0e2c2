"""Spells any text in the letters that a font or a voice can render."""

import unicodedata
from pathlib import Path

import regex
from anyascii import anyascii

# The letters that only one language's voice reads. Every other voice reads Latin letters.
OWN_LETTERS = {
    "ru": r"\u0410-\u044f\u0401\u0451",
    "zh": r"\u4e00-\u9fff",
    "ar": r"\u0621-\u063a\u0640-\u0652\u0671\u067e\u06a9\u06af\u06cc",
    "he": r"\u05b0-\u05bc\u05c1\u05c2\u05d0-\u05ea\u05f3",
    "el": r"\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce",
    "hi": r"\u0901-\u0903\u0905-\u0939\u093c-\u094d\u0950\u0958-\u0963",
    "ko": r"\uac00-\ud7a3",
}
_ALPHABETS = {
    "ru": "Cyrillic",
    "ar": "Arabic",
    "he": "Hebrew",
    "el": "Greek",
    "hi": "Devanagari",
    "ko": "Hangul",
}
# A voice would spell out a word with a letter that its language lacks, such as a Ukrainian or an Urdu one.
_MIXED_WORDS = (
    rf"(?<!{letter})(?={letter}*[[\p{{{script}}}&&[\p{{L}}\p{{M}}]]--[{OWN_LETTERS[language]}]]){letter}+"
    for language, script in _ALPHABETS.items()
    for letter in [rf"[\p{{{script}}}{OWN_LETTERS[language]}]"]
)
# The characters that the plain Chinese voice, which may have to say any name, has no reading for.
UNSAYABLE_FILE = Path(__file__).with_name("unsayable.txt")
_UNSAYABLE = "".join(UNSAYABLE_FILE.read_text(encoding="utf-8").split())
# A pattern, in version 1 of `regex`, for what is in a voice's script and yet cannot be said by it.
BEYOND_ITS_VOICE = rf"(?=[^\x00-\u036f])(?:{'|'.join(_MIXED_WORDS)}|(?=\p{{Han}})[\x00{_UNSAYABLE}])"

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
