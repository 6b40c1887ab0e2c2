"""Takes names out of what guests have typed, wherever in a record that is."""

from collections.abc import Iterable
from typing import Any, TypeVar

import regex
from msgspec import Struct, structs

_Record = TypeVar("_Record")

# Any other string that looks like an id is one, and may well spell a name such as Hunter or Dawn.
_TYPED_FIELDS = ("text", "will", "name")
_ID = regex.compile(r"[a-z0-9_.:/+-]*")
# Scripts that leave no space between words have no word's edge to look for.
_IN_A_WORD = r"[[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]]"
_GAP = "…"


class Redaction:
    def __init__(self, names: Iterable[str]) -> None:
        words = (_as_a_word(name) for name in sorted(set(names), key=len, reverse=True) if name)
        self._pattern = regex.compile("|".join(words) or "(?!)", regex.V1 | regex.IGNORECASE)

    def in_text(self, text: str) -> str:
        return str(self._pattern.sub(_GAP, text)) if self._pattern.search(text) else text

    def in_record(self, record: _Record) -> _Record:
        """Whatever holds none of the names is returned itself, and not as a copy."""
        redacted: _Record = self._walk(record, "")
        return redacted

    def _walk(self, value: Any, field: str) -> Any:
        if isinstance(value, str):
            return self.in_text(value) if _is_typed(value, field) else value
        changes = {
            place: new
            for place, old in _members(value)
            if (new := self._walk(old, place if isinstance(place, str) else field)) is not old
        }
        if not changes:
            return value
        if isinstance(value, Struct):
            return structs.replace(value, **changes)
        if isinstance(value, dict):
            return value | changes
        return type(value)(changes.get(place, old) for place, old in enumerate(value))


def has_typed_text(value: object, field: str = "") -> bool:
    if isinstance(value, str):
        return _is_typed(value, field)
    return any(
        has_typed_text(old, place if isinstance(place, str) else field) for place, old in _members(value)
    )


def _is_typed(value: str, field: str) -> bool:
    return field in _TYPED_FIELDS or not _ID.fullmatch(value)


def _members(value: object) -> Iterable[tuple[Any, object]]:
    if isinstance(value, Struct):
        return structs.asdict(value).items()
    if isinstance(value, dict):
        return value.items()
    return enumerate(value) if isinstance(value, list | tuple) else ()


def _as_a_word(name: str) -> str:
    start, end = (regex.match(_IN_A_WORD, letter, regex.V1) for letter in (name[0], name[-1]))
    return f"{f'(?<!{_IN_A_WORD})' if start else ''}{regex.escape(name)}{f'(?!{_IN_A_WORD})' if end else ''}"
