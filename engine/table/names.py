"""Names and other text as guests really type them."""

import unicodedata
from collections.abc import Mapping

import regex
from anyascii import anyascii

from engine.rules.refusals import Invalid

MAX_NAME_LENGTH = 20
# Room for twenty emoji families, but not for towers of accents.
_MAX_NAME_CODE_POINTS = 160
# Joiners, variation selectors and tags shape emoji and some scripts, so they stay.
_UNWANTED = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]--[\u200c\u200d\ufe0f\U000e0020-\U000e007f]]"
)
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_PICTURES = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]")
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc", "'''")


def tidy(text: str) -> str:
    """One line, single spaces, and nothing that could reorder or hide the text around it."""
    return unicodedata.normalize("NFC", " ".join(filter(None, (_UNWANTED.sub("", w) for w in text.split()))))


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not regex.search(r"[\p{L}\p{N}\p{P}\p{S}]", name):
        raise Invalid("table.refuse.name_empty")
    if len(name) > _MAX_NAME_CODE_POINTS or len(regex.findall(r"\X", name)) > MAX_NAME_LENGTH:
        raise Invalid("table.refuse.name_too_long", limit=MAX_NAME_LENGTH)
    if regex.search(r"\p{Mn}{5}", name):
        raise Invalid("table.refuse.name_stacked")
    return name


def likeness(name: str) -> str:
    """Equal for names that guests would take for the same."""
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name).translate(_APOSTROPHES))
    return " ".join(visible.casefold().split())


def plain_text(text: str) -> str:
    """In Latin-1, which the OLED and the voice can render. Pictures are dropped where words remain."""
    words = _PICTURES.sub("", text)
    kept = words if any(character.isalnum() for character in words) else text
    return " ".join("".join(map(_plain_character, kept)).split())


def _plain_character(character: str) -> str:
    if ord(character) < 256:
        return character
    spelled = anyascii(character)
    # A picture is spelled ":wolf_face:".
    return spelled.replace(":", " ").replace("_", " ") if len(spelled) > 2 else spelled


def plain_names(names: Mapping[str, str]) -> dict[str, str]:
    """Plain forms of the names, numbered where two would look or sound alike."""
    plain: dict[str, str] = {}
    taken: set[str] = set()
    for player, name in names.items():
        stem = plain_text(name)[:MAX_NAME_LENGTH].strip()
        stem = stem if _sound_of(stem) else "Guest"
        candidate, number = stem, 1
        while _sound_of(candidate) in taken:
            number += 1
            candidate = f"{stem} {number}"
        taken.add(_sound_of(candidate))
        plain[player] = candidate
    return plain


def _sound_of(name: str) -> str:
    return "".join(filter(str.isalnum, anyascii(name).casefold()))
