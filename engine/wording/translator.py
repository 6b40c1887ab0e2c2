"""Turns a `Line` into a sentence in one language.

A template's field is filled according to its format, and a tuple becomes "A, B and C":

    {count}                the value itself, or the text of a Line
    {victim:name}          a player's name
    {count:vote/votes}     "1 vote", "2 votes"
    {role:werewolf.role}   the entry `werewolf.role.<value>`
"""

from collections.abc import Iterator, Mapping
from functools import cache
from string import Formatter

from engine.wording.catalogue import Catalogue, catalogue
from engine.wording.lines import Line, Value

# What to call each seat, by its id.
Names = Mapping[str, str]
# Literal text, then the field that follows it and that field's format.
Template = tuple[tuple[str, str | None, str], ...]
_NO_NAMES: Names = {}


class Translator:
    def __init__(self, language: str, entries: Catalogue) -> None:
        self.language = language
        self.entries = entries

    def text(self, line: Line, names: Names = _NO_NAMES, variant: int = 0) -> str:
        if not line.values:
            variants = self.entries[line.key]
            return variants[variant % len(variants)]
        return "".join(self._pieces(line, names, variant))

    def parts(self, line: Line, names: Names, variant: int = 0) -> tuple[str, ...]:
        """The text cut at each field, for a voice that renders the pieces ahead."""
        return tuple(piece.strip() for piece in self._pieces(line, names, variant) if piece.strip())

    def field(self, value: Value, spec: str, names: Names = _NO_NAMES, variant: int = 0) -> Iterator[str]:
        """The pieces of text that fill a field of this format."""
        if isinstance(value, Line):
            yield from self._pieces(value, names, variant)
        elif isinstance(value, tuple):
            for place, member in enumerate(value):
                if place:
                    yield self.text(
                        Line("table.list.last" if place == len(value) - 1 else "table.list.between")
                    )
                yield from self.field(member, spec, names, variant)
        elif spec == "name":
            yield names[str(value)]
        elif "/" in spec:
            yield f"{value} {spec.split('/')[value != 1]}"
        elif spec:
            yield self.text(Line(f"{spec}.{value}"))
        else:
            yield str(value)

    def _pieces(self, line: Line, names: Names, variant: int) -> Iterator[str]:
        variants = self.entries[line.key]
        for literal, field, spec in parse_template(variants[variant % len(variants)]):
            yield literal
            if field:
                yield from self.field(line.values[field], spec, names, variant)


@cache
def translator(language: str) -> Translator:
    return Translator(language, catalogue(language))


@cache
def parse_template(text: str) -> Template:
    return tuple((literal, field, spec or "") for literal, field, spec, _ in Formatter().parse(text))
