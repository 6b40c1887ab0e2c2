"""Finds the mistakes in a translated line that would make the box fail, or leave something out."""

from collections.abc import Iterator

from engine.games import GAMES
from engine.wording.catalogue import catalogue, variants_in
from engine.wording.languages import DEFAULT_LANGUAGE, Language
from engine.wording.tags import Tone
from engine.wording.translator import is_plural, parse_template, plural_forms

# These fields hold numbers, so a language may give them plural forms where the English has none.
NUMBERS = {
    "against", "agreed", "cards", "count", "extra", "guilty", "hours", "kilobytes", "least", "left", "length",
    "limit", "majority", "minutes", "missing", "most", "needed", "needs", "players", "points", "roll",
    "round", "spare", "step", "steps", "used", "werewolves",
}  # fmt: skip
# Each pair of sections has the same entries in two grammatical forms, and a sentence may use either.
ALTERNATIVES = [{f"{game}.role", f"{game}.a_role"} for game in GAMES]


def mistakes_in(key: str, variants: list[str], grammar: Language) -> Iterator[str]:
    if not all(variants):
        yield "It is not translated, or is marked fuzzy."
        return
    if any(len(set(told)) < len(told) for told in (variants_in(tone, key, variants) for tone in Tone)):
        yield "Two of its variants are alike."
    english = dict(_fields(catalogue(DEFAULT_LANGUAGE)[key][0]))
    for variant in variants:
        try:
            fields = _fields(variant)
        except ValueError:
            yield f"A brace is not closed in: {variant}"
            continue
        if "##" in variant and key.startswith(("page.", "call.")):
            yield "A page cannot write a number in words."
        for field, spec in fields:
            if mistake := _mistake_in_field(field, spec, english, grammar):
                yield mistake
        shown = {field for field, spec in fields if "#" in spec or not is_plural(spec)}
        for field in english.keys() - shown:
            yield f"{{{field}}} is not shown in: {variant}"


def _fields(template: str) -> list[tuple[str, str]]:
    return [(field, spec) for _, field, spec in parse_template(template) if field is not None]


def _mistake_in_field(field: str, spec: str, english: dict[str, str], grammar: Language) -> str | None:
    if field not in english:
        return f"The English has no field {{{field}}}."
    given = english[field]
    if not is_plural(spec):
        fits = spec == given or (is_plural(given) and not spec) or {spec, given} in ALTERNATIVES
        return None if fits else f"{{{field}}} has the format {spec!r}, where the English has {given!r}."
    is_number = is_plural(given) or (not given and field in NUMBERS)
    if not is_number and (given != "name" or "#" in spec):
        return f"{{{field}}} is not a number."
    needed, found = len(set(grammar.plural_forms)), len(plural_forms(spec)[1])
    return None if found == needed else f"{{{field}}} needs {needed} plural forms, and has {found}."
