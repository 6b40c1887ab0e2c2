"""A guest who reads no English, on a real page."""

import re

import pytest
from playwright.sync_api import expect

from engine.wording.catalogue import catalogue
from tests.browser.stage import Party, party_that_deals
from tests.engine.playing import NAMES


def said(language, key):
    return catalogue(language)[key][0]


def is_in(phone, language):
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


def choose_by_the_globe(phone, name):
    if not phone.page.locator(".tool.language").count():
        phone.page.locator(".tool.more").tap()
    phone.page.locator(".tool.language, button:has(.globe)").tap()
    phone.tap(name)


def test_a_guest_changes_language_on_the_join_page_and_it_lasts(stage, handsets):
    party = stage.show(Party(NAMES[:4]))
    phone, fetched = handsets(stage.port, locale="fr-CA"), []
    phone.page.on("request", lambda request: fetched.extend(re.findall(r"/api/words/(\w+)", request.url)))
    phone.open().sees(said("fr", "werewolf.tagline"))
    phone.page.get_by_label(said("fr", "page.join.name")).fill("Аня")
    choose_by_the_globe(phone, "Русский")
    phone.sees(said("ru", "werewolf.tagline"))
    expect(phone.page.get_by_label(said("ru", "page.join.name"))).to_have_value("Аня")
    phone.tap(said("ru", "page.join.button"))
    phone.sees(said("ru", "table.lobby.hint"))
    choose_by_the_globe(phone, "中文")
    phone.sees(said("zh", "table.lobby.hint"))
    is_in(phone.open(), "zh")
    assert fetched == ["ru", "zh"]
    assert party.view(party.guests[0])["you"]["language"] == "en"


def test_a_seer_who_cannot_read_her_question_changes_language_in_mid_call(stage, phone):
    party = stage.show(party_that_deals("seer", 1, "werewolf"))
    seer = party.guests[1]
    party.until_asked(seer, "see")
    paths = []
    phone.open(party.cookies[seer]).page.on("request", lambda request: paths.append(request.url))
    choose_by_the_globe(phone, "Español")
    is_in(phone, "es")
    phone.sees(party.prompt(seer, "see")["title"])
    party.until_phase("day")
    phone.open().sees(said("es", "table.day").format(round=1))
    expect(phone.button(said("es", "page.bar.more"))).to_be_visible()
    assert [path for path in paths if "/words/" in path] == []
    assert "es" not in [cookie["value"] for cookie in phone.context.cookies()]


def test_the_tv_follows_the_boxs_language_and_not_its_browsers(stage, handsets):
    party = stage.show(Party(NAMES[:4]))
    television = handsets(stage.port, locale="fr", viewport={"width": 1280, "height": 720}).open(
        path="/table"
    )
    is_in(television, "en")
    party.choose("language/de")
    television.sees(said("de", "werewolf.tagline"))
    television.sees(said("de", "page.codes.page"))
    assert television.page.title() == said("de", "page.title.table")


@pytest.mark.parametrize(("path", "key"), [("/card", "page.card.lead"), ("/box", "page.box.lead")])
def test_the_card_and_the_front_panel_follow_the_boxs_language_too(stage, phone, path, key):
    party = stage.show(Party(NAMES[:4]))
    phone.url = f"http://localhost:{stage.port}"
    phone.open(path=path).sees(said("en", key))
    party.choose("language/ru")
    phone.sees(said("ru", key))
    assert phone.page.title() == said("ru", f"page.title.{path[1:]}")
    shown = phone.page.locator("#page").inner_text()
    assert [first for first, *_ in catalogue("en").values() if " " in first and first in shown] == []
