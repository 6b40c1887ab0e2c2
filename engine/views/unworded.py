"""Lets a view be built once, and then put into words for each language that asks for it."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine.table.state.party import LogEntry
from engine.wording.lines import Line
from engine.wording.mentions import Noting
from engine.wording.translator import Names, Translator

_Worded = TypeVar("_Worded")
# In a model, a field of this type is encoded as what it returns.
Unworded = Callable[[Translator], _Worded]


class Phrases(Struct, frozen=True):
    """Like a `Reader`, for a language that is not known yet."""

    names: Names

    def text(self, said: Line) -> Unworded[str]:
        return lambda words: words.text(said, self.names)

    def optional(self, said: Line | None) -> Unworded[str] | None:
        return self.text(said) if said else None

    def texts(self, lines: Iterable[Line]) -> Unworded[list[str]]:
        kept = tuple(lines)
        return lambda words: [words.text(said, self.names) for said in kept]


def logged(entries: list[LogEntry]) -> Unworded[list[str]]:
    return lambda words: [words.text(entry.line, entry.names, entry.variant) for entry in entries]


def worded(view: Struct, wording: str) -> bytes:
    """The view as JSON. Its `mentions` are known only once the rest has been worded."""
    words = Noting(wording)
    fields = msgspec.json.encode(view, enc_hook=lambda unworded: unworded(words))
    return b'%b,"mentions":%b}' % (fields[:-1], msgspec.json.encode(words.mentions))
