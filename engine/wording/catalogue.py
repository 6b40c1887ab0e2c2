"""Reads a language's catalogue: each key, and the variants of its template.

English is the source, with a TOML file for each section in en/. An entry is a template or a list of variants,
and its key is its path, as in `table.say.welcome`. The lines that the narrator speaks are under `say`.
A long section goes on in files that are named `<section>.<part>.toml`.

Each other language is a gettext file in translations/, from which `make wording` builds what is read here.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from engine.wording.languages import BUILT, DEFAULT_LANGUAGE

# A language's code with this after it names that language as remote guests read it. See remote.toml.
REMOTE = "-x-remote"
# Remote guests are spared a variant whose English has any of these words, if the line has others.
OF_THE_ROOM = ("your eyes", "eyes shut", "eyes open", "big button", "the pad")

# Each key, and its variants.
Catalogue = dict[str, list[str]]


def remote_wording(language: str) -> str:
    return language_of_wording(language) + REMOTE


def language_of_wording(wording: str) -> str:
    return wording.removesuffix(REMOTE)


@cache
def catalogue(language: str) -> Catalogue:
    if language.endswith(REMOTE):
        return _for_remote_guests(catalogue(language_of_wording(language)))
    if language != DEFAULT_LANGUAGE:
        built = msgspec.json.decode((BUILT / f"{language}.json").read_bytes(), type=Catalogue)
        return {key: built.get(key, english) for key, english in catalogue(DEFAULT_LANGUAGE).items()}
    entries: Catalogue = {}
    for file in sorted(Path(__file__).with_name(language).iterdir()):
        entries.update(_flattened(file.name.partition(".")[0], tomllib.loads(file.read_text("utf-8"))))
    return entries


def _for_remote_guests(plain: Catalogue) -> Catalogue:
    def suitable(key: str) -> list[str]:
        pairs = zip(plain[key], catalogue(DEFAULT_LANGUAGE)[key], strict=False)
        kept = [each for each, english in pairs if not any(words in english.lower() for words in OF_THE_ROOM)]
        return kept if 0 < len(kept) < len(plain[key]) else plain[key]

    return {key: plain.get(f"remote.{key}") or suitable(key) for key in plain}


def _flattened(key: str, entry: Any) -> Iterator[tuple[str, list[str]]]:
    if isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, entry if isinstance(entry, list) else [entry]
