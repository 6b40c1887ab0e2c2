"""Reads a language's catalogue: a folder named by the language's code, with a TOML file for each section.

An entry is a template or a list of variants, and its key is its path, as in `table.say.welcome`.
The lines that the narrator speaks are under `say`.
A long section goes on in files that are named `<section>.<part>.toml`.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

DEFAULT_LANGUAGE = "en"
LANGUAGES = (DEFAULT_LANGUAGE,)

# Each key, and its variants.
Catalogue = dict[str, list[str]]


@cache
def catalogue(language: str) -> Catalogue:
    entries: Catalogue = {}
    for file in (files("engine.wording") / language).iterdir():
        entries.update(_flattened(file.name.partition(".")[0], tomllib.loads(file.read_text("utf-8"))))
    return entries


def _flattened(key: str, entry: Any) -> Iterator[tuple[str, list[str]]]:
    if isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, entry if isinstance(entry, list) else [entry]
