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

# A language's code with this after it names that language as remote guests read it. See remote.toml.
REMOTE = "-x-remote"

# Each key, and its variants.
Catalogue = dict[str, list[str]]


def remote_wording(language: str) -> str:
    return language.removesuffix(REMOTE) + REMOTE


@cache
def catalogue(language: str) -> Catalogue:
    if language.endswith(REMOTE):
        return _for_remote_guests(catalogue(language.removesuffix(REMOTE)))
    entries: Catalogue = {}
    for file in (files("engine.wording") / language).iterdir():
        entries.update(_flattened(file.name.partition(".")[0], tomllib.loads(file.read_text("utf-8"))))
    return entries


def _for_remote_guests(plain: Catalogue) -> Catalogue:
    def suitable(variants: list[str]) -> list[str]:
        unsuitable = plain["remote.unsuitable"]
        return [
            each for each in variants if not any(words in each.lower() for words in unsuitable)
        ] or variants

    return {key: plain.get(f"remote.{key}") or suitable(variants) for key, variants in plain.items()}


def _flattened(key: str, entry: Any) -> Iterator[tuple[str, list[str]]]:
    if isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, entry if isinstance(entry, list) else [entry]
