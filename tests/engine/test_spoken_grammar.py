"""What is dropped into a sentence fits it: counts, the names of languages, and the titles of games."""

import re

import pytest

from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line
from engine.wording.numerals import in_words
from engine.wording.translator import parse_template, plural_forms, translator
from scripts.check_wording import NUMBERS
from tests.engine.tabletop import Tabletop


def counts_in(template):
    """The formats of its numbers, apart from those that number a round."""
    return [
        spec
        for _, field, spec in parse_template(template)
        if field != "round" and ("#" in spec or (field in NUMBERS and not spec))
    ]


def is_in_digits(spec):
    return not spec or "#" in spec.replace("##", "")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("zh", "两名狼人、一名预言家和十二名村民"),
        ("ru", "два оборотня, провидец и двенадцать мирных жителей"),
    ],
)
def test_a_deck_is_all_in_words(code, expected):
    cards = {"werewolf": 2, "seer": 1, "villager": 12}
    counts = tuple(line(f"werewolf.count.{role}", count=count) for role, count in cards.items())
    assert translator(code).text(line("werewolf.deck", counts=counts)) == expected


@pytest.mark.parametrize("code", ["ru", "zh"])
def test_no_deck_of_any_size_has_a_digit(code):
    keys = ["at-night.deck", *(key for key in catalogue(code) if key.startswith("werewolf.count."))]
    told = [translator(code).text(line(key, count=count)) for key in keys for count in range(1, 21)]
    assert [text for text in told if re.search(r"\d", text)] == []


@pytest.mark.parametrize("code", ["ru", "zh"])
def test_no_sentence_has_some_counts_in_words_and_others_in_digits(code):
    def is_mixed(specs):
        has_words = any("##" in spec or {1, 2} & plural_forms(spec)[0].keys() for spec in specs)
        return has_words and any(map(is_in_digits, specs))

    entries = catalogue(code).items()
    assert [key for key, variants in entries if any(is_mixed(counts_in(each)) for each in variants)] == []


def test_the_chinese_narrator_is_given_every_count_in_words():
    """A voice would read the digit 2 as the wrong one of its two words."""
    spoken = {key: "".join(variants) for key, variants in catalogue("zh").items() if ".say." in key}
    assert [key for key, template in spoken.items() if any(map(is_in_digits, counts_in(template)))] == []


def test_numerals():
    chinese = [in_words(count, "zh") for count in (0, 2, 10, 12, 20, 22, 99, 100)]
    assert chinese == ["零", "两", "十", "十二", "二十", "二十二", "九十九", "100"]
    assert [in_words(count, "ru") for count in (-1, 11, 20, 21)] == ["-1", "одиннадцать", "двадцать", "21"]


@pytest.mark.parametrize(
    ("chosen", "reader", "ending"),
    [
        ("fr", "fr", "je parle français."),
        ("es", "es", "hablaré en español."),
        ("de", "de", "spreche ich Deutsch."),
        ("ru", "ru", "язык — русский."),
        ("zh", "zh", "我说中文。"),
        ("fr", "en", "I will speak French."),
        ("zh", "de", "spreche ich Chinesisch."),
    ],
)
def test_a_language_is_named_as_a_sentence_would_name_it(chosen, reader, ending):
    box = Tabletop(1)
    box.choose(f"language/{chosen}")
    assert (
        translator(reader).text(line("table.say.language", language=LANGUAGES[chosen].name)).endswith(ending)
    )
    assert chosen != reader or box.spoken[-1].endswith(ending)


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_a_games_title_is_set_off_from_its_sentence(code):
    """Bare, "De noche necesita cuatro jugadores" says that it takes four players at night."""
    keys = [
        key for key, (first, *_) in catalogue("en").items() if key.startswith("table.") and "{game} " in first
    ]
    assert "table.lobby.too_few" in keys
    assert [
        key for key in keys if not re.search(r"[„«《]\s?\{game\}\s?[“»》]", catalogue(code)[key][0])
    ] == []
