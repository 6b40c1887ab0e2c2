"""The ways to say no. A refused command changes nothing."""

from engine import wording
from engine.lines import Line, Value


class Refusal(Exception):
    """Well formed, but not possible as things stand. As a string, it is a sentence for the player."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.line = Line(key, values)

    def __str__(self) -> str:
        return wording.text(self.line)


class Invalid(Refusal):
    """Wrong at any time."""


class Forbidden(Refusal):
    """Not this caller's to ask."""


class TooFast(Refusal):
    """Past a rate limit."""
