"""Every language is whole, is built from its gettext file, and forms plurals and lists as Babel does."""

import pytest
from babel import Locale
from babel.lists import format_list

from engine.table.state import commands
from engine.wording.catalogue import catalogue, remote_wording
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line
from engine.wording.translator import Translator, translator
from scripts import build_wording
from scripts.check_wording import mistakes_in
from tests.engine.any_game import cards_of, every_game
from tests.engine.tabletop import Tabletop

TRANSLATED = build_wording.codes()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_no_gap_or_mistake_and_is_built(code):
    files, mistakes = build_wording.files_for(code)
    assert mistakes == []
    assert [path.name for path, text in files.items() if path.read_text("utf-8") != text] == [], (
        "make wording"
    )


def test_the_box_knows_every_translation():
    assert {"es", "fr", "de", "ru", "zh"} <= set(TRANSLATED)
    built = build_wording.WORDING / "built" / "languages.json"
    assert built.read_text("utf-8") == build_wording.languages_file(TRANSLATED)


def test_the_english_has_no_mistake_either():
    english = catalogue("en").items()
    assert [key for key, variants in english if list(mistakes_in(key, variants, LANGUAGES["en"]))] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_sentence_is_left_in_english(code):
    def words(template):
        return [word for word in template.split() if word.isalpha()]

    copied = [
        key
        for key, variants in catalogue("en").items()
        if any(len(words(english)) > 3 and english in catalogue(code)[key] for english in variants)
    ]
    assert copied == []


@pytest.mark.parametrize("code", LANGUAGES)
@every_game
def test_no_two_cards_have_one_name(code, game):
    sections = {card.name.key.rpartition(".")[0] for card in cards_of(game).values()}
    names = [variants[0] for key, variants in catalogue(code).items() if key.rpartition(".")[0] in sections]
    assert len(set(names)) == len(names) > 1


@pytest.mark.parametrize(
    ("key", "translated", "mistake"),
    [
        ("table.day", "", "not translated"),
        ("table.day", "День", "{round} is not shown"),
        ("table.day", "День {раунд}", "no field {раунд}"),
        ("table.day", "День {round", "not closed"),
        ("table.day", "День {round:name}", "has the format"),
        ("page.votes.count", "{count:# голос/# голосов}", "needs 3 plural forms, and has 2"),
        ("page.votes.count", "{count:голос/голоса/голосов}", "{count} is not shown"),
        ("table.player", "{player}", "has the format"),
        ("table.verbatim", "{text:# а/# б/# в}", "not a number"),
    ],
)
def test_a_planted_mistake_is_found(key, translated, mistake):
    assert any(mistake in found for found in mistakes_in(key, [translated], LANGUAGES["ru"]))


def test_a_line_whose_english_has_changed_is_kept_for_the_translator_and_not_used(monkeypatch):
    translation = build_wording.read("de")
    monkeypatch.setitem(catalogue("en"), "table.nobody", ["Everybody"])
    build_wording.follow_english(translation)
    assert translation.get("Everybody", "table.nobody").string == "Niemand"
    assert build_wording.entries_of(translation)["table.nobody"] == [""]


@pytest.mark.parametrize("code", LANGUAGES)
def test_plurals_and_lists_agree_with_babel(code):
    locale = Locale.parse(build_wording.LOCALES.get(code, code))
    pairs = {(LANGUAGES[code].plural_form(count), locale.plural_form(count)) for count in range(5000)}
    assert len(pairs) == len(set(LANGUAGES[code].plural_forms))
    for length in range(1, 6):
        members = tuple("ABCDE"[:length])
        assert translator(code).text(line("table.verbatim", text=members)) == format_list(
            members, locale=locale
        )


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (1, "1 карта"),
        (2, "две карты"),
        (3, "3 карты"),
        (11, "11 карт"),
        (21, "21 карта"),
        (("a", "b", "c"), "3 карты"),
    ],
)
def test_a_form_for_an_exact_number_goes_before_the_rule(value, expected):
    russian = Translator("ru", {"cards": ["{count:2=две карты/# карта/# карты/# карт}"]}, LANGUAGES["ru"])
    assert russian.text(line("cards", count=value)) == expected


@pytest.mark.parametrize("code", TRANSLATED)
def test_remote_guests_are_spared_the_same_variants_in_every_language(code):
    def counts(wording):
        return {key: len(variants) for key, variants in catalogue(wording).items()}

    assert counts(remote_wording(code)) == counts(remote_wording("en")) != counts(code)


def test_the_menus_language_outlasts_a_restart_and_a_new_party_but_not_the_command_line(tmp_path):
    box = Tabletop(3, folder=tmp_path)
    box.choose("language/es")
    assert box.utterances[-1].text == "A partir de ahora hablaré en español."
    box.choose("new_party/yes")
    box.restart()
    assert (box.table["language"], box.panel.language) == ("es", "es")
    box.do(commands.Started(names_language=True))
    assert box.table["language"] == "en"


def test_a_line_that_is_still_in_english_can_be_said_in_a_language_with_more_plural_forms():
    unfinished = Translator("ru", catalogue("en"), LANGUAGES["ru"])
    assert unfinished.text(line("page.votes.count", count=5)) == "5 votes"
