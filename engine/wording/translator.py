"""Turns a `Line` into a sentence in one language.

A template's field is filled according to its format, and a tuple becomes "A, B and C":

    {count}                    the value itself, or the text of a Line
    {victim:name}              a player's name
    {role:werewolf.role}       the entry `werewolf.role.<value>`
    {count:# vote/# votes}     the language's plural form for the number, or for the length of a tuple
    {count:2=both/# a/# b}     the same, but a form for one exact number goes first
    {count:## a/## b}          the same, with the number in words
    {language:language}        what this language calls that one in the middle of a sentence
"""

from collections.abc import Iterator, Mapping
from functools import cache
from string import Formatter

from engine.wording.catalogue import Catalogue, catalogue, in_tone, language_of_wording, tone_of_wording
from engine.wording.languages import DEFAULT_LANGUAGE, LANGUAGES, Language, find_language
from engine.wording.lines import Line, Value
from engine.wording.numerals import in_words

# What to call each seat, by its id.
Names = Mapping[str, str]
# Literal text, then the field that follows it and that field's format.
Template = tuple[tuple[str, str | None, str], ...]
_NO_NAMES: Names = {}


class Translator:
    def __init__(
        self, language: str, entries: Catalogue, grammar: Language = LANGUAGES[DEFAULT_LANGUAGE]
    ) -> None:
        self.language = language
        self.grammar = grammar
        self.entries = entries

    def text(self, line: Line, names: Names = _NO_NAMES, variant: int = 0) -> str:
        if not line.values:
            variants = self.entries[line.key]
            return variants[variant % len(variants)]
        return "".join(self._pieces(line, names, variant))

    def field(self, value: Value, spec: str, names: Names = _NO_NAMES, variant: int = 0) -> Iterator[str]:
        """The pieces of text that fill a field of this format."""
        if is_plural(spec):
            count = value if isinstance(value, int) else len(value) if isinstance(value, tuple) else 1
            exact, forms = plural_forms(spec)
            # A line that is still in English may have fewer forms than the language.
            form = forms[min(self.grammar.plural_form(count), len(forms) - 1)]
            spelled = in_words(count, language_of_wording(self.language))
            yield exact.get(count, form).replace("##", spelled).replace("#", str(count))
        elif isinstance(value, Line):
            yield from self._pieces(value, names, variant)
        elif isinstance(value, tuple):
            for place, member in enumerate(value):
                if place:
                    yield self.grammar.joiner(place, len(value))
                yield from self.field(member, spec, names, variant)
        elif spec == "name":
            yield names[str(value)]
        elif spec == "language":
            yield self.grammar.calls[find_language(str(value)) or DEFAULT_LANGUAGE]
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
def translator(wording: str) -> Translator:
    """It is spooky, unless the wording names the other tone."""
    entries = catalogue(in_tone(wording, tone_of_wording(wording)))
    return Translator(wording, entries, LANGUAGES[language_of_wording(wording)])


def is_plural(spec: str) -> bool:
    return "#" in spec or "/" in spec


@cache
def plural_forms(spec: str) -> tuple[dict[int, str], list[str]]:
    """The forms for exact numbers, and those of the language's plural rule."""
    forms = [(form, *form.partition("=")) for form in spec.split("/")]
    exact = {int(number): words for _, number, sign, words in forms if sign and number.isdecimal()}
    return exact, [form for form, number, sign, _ in forms if not (sign and number.isdecimal())]


@cache
def parse_template(text: str) -> Template:
    return tuple((literal, field, spec or "") for literal, field, spec, _ in Formatter().parse(text))
