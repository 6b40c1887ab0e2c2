"""The ways to say no. A refused command changes nothing."""

from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line, Value
from engine.wording.translator import translator


class Refusal(Exception):
    """The command is well formed, but not possible now. As a string, it is a sentence for the player."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.line = Line(key, values)

    def __str__(self) -> str:
        return translator(DEFAULT_LANGUAGE).text(self.line)


class Invalid(Refusal):
    """The command would be wrong at any time."""


class Forbidden(Refusal):
    """This caller may not give the command."""


class TooFast(Refusal):
    """The caller is past a rate limit."""
