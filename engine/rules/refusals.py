"""The ways to say no. A refused command changes nothing."""

from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line, Value
from engine.wording.translator import translator


class Refusal(Exception):
    """Well formed, but not possible as things stand. As a string, it is a sentence for the player."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.line = Line(key, values)

    def __str__(self) -> str:
        return translator(DEFAULT_LANGUAGE).text(self.line)


class Invalid(Refusal):
    """Wrong at any time."""


class Forbidden(Refusal):
    """Not this caller's to ask."""


class TooFast(Refusal):
    """Past a rate limit."""
