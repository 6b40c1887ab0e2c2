"""Every line with a count reads rightly when that count is 0 or 1, in every language."""

import re
from collections import defaultdict
from functools import cache

import pytest

from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line
from engine.wording.translator import Translator, is_plural, parse_template, plural_forms, translator
from scripts.check_wording import NUMBERS

ENGLISH = catalogue("en")
# These number a thing, or are a limit or beyond one.
NOT_SMALL_COUNTS = {
    "round",
    "roll",
    "needs",
    "step",
    "steps",
    "least",
    "most",
    "limit",
    "length",
    "kilobytes",
}
# By the start of the key, the counts that are always more than one.
NEVER_ONE = {
    "changelings.refuse.too_many_cards": "cards players",
    "egghunt.lineup.": "count",
    "oled.suggestion.": "count",
    "lanterns.hint.party": "count",
    "lanterns.refuse.too_many.": "count players",
    "lanterns.rules.sides": "count players",
    "lanterns.say.lead": "count",
    "page.writing.cut": "used",
    "table.say.many_away": "count",
    "table.suggest.": "count",
    "werewolf.refuse.already_won": "werewolves needed",
    "werewolf.refuse.too_many_cards": "cards players",
}
BESIDE_A_PLURAL = re.compile(
    r"\b(all|are|were) 1\b|\b1 (say|do|are|have|(?!is|has|was|goes|needs)\w+[^\Ws]s)\b"
)
# Words that can follow "1 vote" in English. Any other may be a verb that goes only with a plural.
AFTER_A_SINGULAR = re.compile(
    r"\w+(ed|ing|s)|between|against|alive|and|as|at|before|but|by|can|cast|each|for|from|here|in|left|more|must|of|on"
    r"|or|since|so|still|stolen|that|to|will|with|without"
)


def counts_of(key):
    never = " ".join(fields for start, fields in NEVER_ONE.items() if key.startswith(start)).split()
    return [
        field
        for _, field, spec in parse_template(ENGLISH[key][0])
        if field and (is_plural(spec) or (not spec and field in NUMBERS))
        if field not in NOT_SMALL_COUNTS and field not in never
    ]


@cache
def filler(spec):
    entries = (entry.rpartition(".")[2] for entry in ENGLISH if spec and entry.startswith(f"{spec}."))
    return next(entries, 7)


def worded(words, key, variant, **counts):
    values = {field: filler(spec) for _, field, spec in parse_template(ENGLISH[key][0]) if field}
    return words.text(Line(key, values | counts), defaultdict(lambda: "Ada"), variant)


def each_count(words):
    return [
        (key, variant, field)
        for key, variants in words.entries.items()
        for field in counts_of(key)
        for variant in range(len(variants))
    ]


@cache
def plural_words(code):
    """Those that the language's own plural forms use only for more than one."""
    singular, plural = set(), set()
    for variant in (variant for variants in catalogue(code).values() for variant in variants):
        for spec in (spec for _, _, spec in parse_template(variant) if is_plural(spec)):
            one, *more = (set(re.findall(r"\w+", form.lower())) for form in plural_forms(spec)[1])
            singular |= one
            plural = plural.union(*more)
    return plural - singular


def words_after_a_counted_noun(template, field):
    return re.findall(rf"\{{{field}:[^}}]*\}} ([a-z]+)", template)


def misfits_of_one(words):
    for key, variant, field in each_count(words):
        text = worded(words, key, variant, **{field: 1})
        if words.language == "en":
            followers = words_after_a_counted_noun(words.entries[key][variant], field)
            if BESIDE_A_PLURAL.search(text) or not all(map(AFTER_A_SINGULAR.fullmatch, followers)):
                yield text
        elif any(word.lower() in plural_words(words.language) for word in re.findall(r"\b1\s(\w+)", text)):
            yield text


def counts_taken_for_one(words):
    """French has the singular for 0, and Russian for 21, so a singular that spells out "one" would lie."""
    for key, variant, field in each_count(words):
        one, *others = (worded(words, key, variant, **{field: count}) for count in (1, 0, 21))
        if one in others:
            yield one


@pytest.mark.parametrize("code", LANGUAGES)
def test_nothing_plural_goes_with_one(code):
    assert len(each_count(translator(code))) > 100
    assert list(misfits_of_one(translator(code))) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_other_count_is_worded_as_one(code):
    assert list(counts_taken_for_one(translator(code))) == []


@pytest.mark.parametrize(
    ("code", "template", "finder"),
    [
        ("en", "There were {count} opposed.", misfits_of_one),
        ("en", "Dark times, all {count:# night/# nights} of them.", misfits_of_one),
        ("en", "{count:# vote/# votes} are enough.", misfits_of_one),
        ("en", "That is {count} thumbs down.", misfits_of_one),
        ("de", "Es braucht {count} Stimmen.", misfits_of_one),
        ("ru", "Нужно {count} голосов.", misfits_of_one),
        ("fr", "Il faut {count:une voix/# voix}.", counts_taken_for_one),
    ],
)
def test_a_planted_misfit_is_found(code, template, finder):
    assert list(finder(Translator(code, {"page.votes.count": [template]}, LANGUAGES[code])))
