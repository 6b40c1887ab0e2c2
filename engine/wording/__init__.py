"""The catalogue of all that the box says or shows, and the filling in of its templates.

Each file in `en/` is a section. An entry is a template or a list of variants; spoken ones are under `say`.
A field is filled by its format, and a tuple becomes "A, B and C":

    {count}                the value itself, or the text of a Line
    {victim:name}          a player's name
    {count:vote/votes}     "1 vote", "2 votes"
    {role:werewolf.role}   the entry `werewolf.role.<value>`
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any

from msgspec import Struct

from engine.lines import Line, Value

Names = Mapping[str, str]
# Literal text, then the field that follows it and that field's format.
Template = tuple[tuple[str, str | None, str], ...]
_NO_NAMES: Names = {}


class Speech(Struct, frozen=True):
    key: str
    text: str
    parts: tuple[str, ...]


@cache
def catalogue() -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for file in (files(__name__) / "en").iterdir():
        entries.update(_flattened(file.name.removesuffix(".toml"), tomllib.loads(file.read_text("utf-8"))))
    return entries


def _flattened(key: str, entry: Any) -> Iterator[tuple[str, list[str]]]:
    if isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, entry if isinstance(entry, list) else [entry]


@cache
def _templates(key: str) -> tuple[Template, ...]:
    return tuple(
        tuple((literal, field, spec or "") for literal, field, spec, _ in Formatter().parse(variant))
        for variant in catalogue()[key]
    )


def text(line: Line, names: Names = _NO_NAMES, variant: int = 0) -> str:
    if not line.values:
        variants = catalogue()[line.key]
        return variants[variant % len(variants)]
    return "".join(_pieces(line, names, variant))


def parts(line: Line, names: Names, variant: int = 0) -> tuple[str, ...]:
    """The text cut at each field, for a voice that renders the pieces ahead."""
    return tuple(piece.strip() for piece in _pieces(line, names, variant) if piece.strip())


def _pieces(line: Line, names: Names, variant: int) -> Iterator[str]:
    templates = _templates(line.key)
    for literal, field, spec in templates[variant % len(templates)]:
        yield literal
        if field:
            yield from _filled(line.values[field], spec, names, variant)


def _filled(value: Value, spec: str, names: Names, variant: int) -> Iterator[str]:
    if isinstance(value, Line):
        yield from _pieces(value, names, variant)
    elif isinstance(value, tuple):
        for place, member in enumerate(value):
            if place:
                yield text(Line("table.list.last" if place == len(value) - 1 else "table.list.between"))
            yield from _filled(member, spec, names, variant)
    elif spec == "name":
        yield names[str(value)]
    elif "/" in spec:
        yield f"{value} {spec.split('/')[value != 1]}"
    elif spec:
        yield text(Line(f"{spec}.{value}"))
    else:
        yield str(value)


def _templates_under(*prefixes: str) -> Iterator[tuple[str, int, Template]]:
    for key in catalogue():
        if key.startswith(prefixes):
            for variant, template in enumerate(_templates(key)):
                yield key, variant, template


def _entries_under(section: str) -> list[str]:
    return [key.removeprefix(f"{section}.") for key in catalogue() if key.rpartition(".")[0] == section]


def fixed_parts(game: str) -> list[str]:
    """Every piece of the table's and this game's script that is known before anyone plays, numbers last."""
    pieces, numbered = [text(Line("table.list.last"))], []
    # Counts and the lobby's complaints are said inside other lines.
    for _, _, template in _templates_under(
        "table.say.", f"{game}.say.", f"{game}.count.", "table.lobby.too_"
    ):
        for literal, field, spec in template:
            pieces += [literal, *(text(Line(f"{spec}.{entry}")) for entry in _entries_under(spec))]
            if field and (not spec or "/" in spec):
                numbered += [piece for n in range(21) for piece in _filled(n, spec, _NO_NAMES, 0)]
    return list(dict.fromkeys(piece.strip() for piece in pieces + numbered if piece.strip()))


def spoken_samples() -> Iterator[Speech]:
    """Every spoken variant, filled with sample values, to check how it sounds."""
    names = {"1": "Alice", "2": "Robert", "3": "Maria", "4": "Daniel"}
    for key, variant, template in _templates_under(*{f"{key.partition('.')[0]}.say." for key in catalogue()}):
        values: dict[str, Value] = {}
        for place, (_, field, spec) in enumerate(template):
            if field and spec == "name":
                values[field] = str((place + variant) % len(names) + 1)
            elif field:
                values[field] = next(iter(_entries_under(spec)), 3)
        sample = Line(key, values)
        yield Speech(key, text(sample, names, variant), parts(sample, names, variant))
