"""Brings each translation up to date with the English, and builds what the box reads from it.

make wording            after a change to the English or to a translation
make wording ARGS=it    starts a language
"""

import io
import json
import sys
from pathlib import Path

import msgspec
from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from engine.wording.catalogue import Catalogue, catalogue
from engine.wording.languages import DEFAULT_LANGUAGE, Language
from scripts.check_wording import mistakes_in

WORDING = Path(__file__).parents[1] / "engine" / "wording"
TRANSLATIONS = WORDING / "translations"
CLDR_ORDER = ("zero", "one", "two", "few", "many", "other")
# The English has no comma before a list's "and", as in most of the world.
LOCALES = {"en": "en_001"}
HEADER = "# docs/reference/translating.md says how to work on this file."


def grammar_of(code: str) -> Language:
    locale = Locale.parse(LOCALES.get(code, code))
    categories = [locale.plural_form(count) for count in range(200)]
    used = [category for category in CLDR_ORDER if category in categories]
    _, in_pair, _ = format_list(["|"] * 2, locale=locale).split("|")
    _, between, before_last, _ = format_list(["|"] * 3, locale=locale).split("|")
    forms = "".join(str(used.index(category)) for category in categories)
    calls = {
        other: locale.languages.get(other, other) for other in sorted({DEFAULT_LANGUAGE, code, *codes()})
    }
    name = str(Locale.parse(code).get_display_name()).title()
    return Language(name, forms, in_pair, before_last, between, calls)


def context_of(key: str, place: int) -> str:
    """A line's variants are numbered from its second."""
    return f"{key} {place + 1}" if place else key


def read(code: str) -> Catalog:
    file = TRANSLATIONS / f"{code}.po"
    if not file.exists():
        return Catalog(locale=code, project="Duskbox", version="1", header_comment=HEADER, fuzzy=False)
    return read_po(io.StringIO(file.read_text("utf-8-sig")), abort_invalid=True)


def follow_english(old: Catalog) -> None:
    """A translation whose English has changed is kept, and marked fuzzy for a translator to look at."""
    by_context = {message.context: message for message in old if message.id}
    for message in by_context.values():
        old.delete(message.id, message.context)
    for key, variants in catalogue(DEFAULT_LANGUAGE).items():
        for place, english in enumerate(variants):
            new = old.add(english, "", context=context_of(key, place))
            new.flags = set()
            if before := by_context.get(new.context):
                new.string, new.user_comments = before.string, before.user_comments
                new.flags = {"fuzzy"} if before.fuzzy or before.id != english else set()


def entries_of(translation: Catalog) -> Catalogue:
    """A variant that is missing or fuzzy is empty here."""
    by_context = {message.context: str(message.string) for message in translation if not message.fuzzy}
    return {
        key: [by_context.get(context_of(key, place), "") for place in range(len(variants))]
        for key, variants in catalogue(DEFAULT_LANGUAGE).items()
    }


def codes() -> list[str]:
    return sorted(file.stem for file in TRANSLATIONS.glob("*.po"))


def files_for(code: str) -> tuple[dict[Path, str], list[str]]:
    """What each of the language's two files should hold, and the translation's mistakes."""
    translation = read(code)
    follow_english(translation)
    entries, grammar = entries_of(translation), grammar_of(code)
    mistakes = {key: list(mistakes_in(key, variants, grammar)) for key, variants in entries.items()}
    # A line with a mistake is left out, so that the box says it in English and does not fail.
    sound = (f"{_json(key)}: {_json(variants)}" for key, variants in entries.items() if not mistakes[key])
    source = io.BytesIO()
    write_po(source, translation, width=0, no_location=True)
    files = {
        TRANSLATIONS / f"{code}.po": source.getvalue().decode(),
        WORDING / "built" / f"{code}.json": "{\n" + ",\n".join(sound) + "\n}\n",
    }
    return files, [f"{code}.po, {key}: {mistake}" for key, found in mistakes.items() for mistake in found]


def languages_file(translated: list[str]) -> str:
    languages = {code: grammar_of(code) for code in (DEFAULT_LANGUAGE, *translated)}
    return msgspec.json.format(msgspec.json.encode(languages)).decode() + "\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def main(new: list[str]) -> None:
    for code in new:
        try:
            known = Locale.parse(code).language == code != DEFAULT_LANGUAGE
        except (ValueError, UnknownLocaleError):
            known = False
        if not known:
            sys.exit(f"{code!r} is not the code of a language to translate into, such as it or pt.")
    translated, mistakes = sorted({*codes(), *new}), []
    for code in translated:
        files, found = files_for(code)
        mistakes += found
        for path, text in files.items():
            path.write_text(text, "utf-8")
    (WORDING / "built" / "languages.json").write_text(languages_file(translated), "utf-8")
    if mistakes:
        print(*mistakes[:30], sep="\n")
        sys.exit(f"Lines to mend: {len(mistakes)}. Until then the box says them in English.")


if __name__ == "__main__":
    main(sys.argv[1:])
