"""Reads a language's catalogue: each key, and the variants of its template.

English is the source, with a TOML file for each section in en/. An entry is a template or a list of variants,
and its key is its path, as in `table.say.welcome`. The lines that the narrator speaks are under `say`.
A variant may open with tags: see `engine.wording.tags`.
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
from engine.wording.tags import Mood, Tag, split_tags

# A language's code with this after it names that language as remote guests read it. See remote.toml.
REMOTE = "-x-remote"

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
    return _english()[0]


def without(entries: Catalogue, tag: Tag) -> Catalogue:
    """Leaves out the variants that have this tag, of each line that has others."""
    fitting = {
        key: [text for text, tags in zip(entries[key], tagged, strict=False) if tag not in tags]
        for key, tagged in _english()[1].items()
        if any(tag in tags for tags in tagged)
    }
    return entries | {key: variants for key, variants in fitting.items() if variants}


def mood_of(key: str) -> Mood | None:
    """None for a line that is never spoken."""
    tagged = _english()[1].get(key)
    return next((tag for tag in tagged[0] if isinstance(tag, Mood)), None) if tagged else None


@cache
def _english() -> tuple[Catalogue, dict[str, list[frozenset[Tag | Mood]]]]:
    """The text, and each variant's tags for the lines that have any."""
    entries, tags = {}, {}
    for file in sorted(Path(__file__).with_name(DEFAULT_LANGUAGE).iterdir()):
        for key, variants in _flattened(file.name.partition(".")[0], tomllib.loads(file.read_text("utf-8"))):
            split = [split_tags(variant) for variant in variants]
            entries[key] = [text for _, text in split]
            if any(found for found, _ in split):
                tags[key] = [found for found, _ in split]
    return entries, tags


def _for_remote_guests(plain: Catalogue) -> Catalogue:
    return {key: plain.get(f"remote.{key}") or variants for key, variants in without(plain, Tag.ROOM).items()}


def _flattened(key: str, entry: Any) -> Iterator[tuple[str, list[str]]]:
    if isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, entry if isinstance(entry, list) else [entry]
