"""Which language each caller is given."""

import json
import re

import pytest

from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES
from web.exchange.identity import LANGUAGE_COOKIE


def said(language, key):
    return catalogue(language)[key][0]


def speaking(language):
    return {"Accept-Language": language}


def page_language(response):
    return re.search('<html lang="(.*?)"', response.text)[1]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("de-DE, en;q=0.5", "de"),
        ("fi, DE;q=0.8, en;q=0.5", "de"),
        ("de;q=0.2, en-GB", "en"),
        ("zh-Hans-CN,zh;q=0.9", "zh"),
        ("es-419", "es"),
        ("fi, de;q=0", "en"),
        ("*", "en"),
        (";;,=", "en"),
    ],
)
def test_a_stranger_gets_their_browsers_best_language_and_a_seat_its_own(site, accepted, language):
    (ada,) = site.seat(1)
    stranger, headers = site.phone(), speaking(accepted)
    assert page_language(stranger.get("/", headers=headers)) == language
    assert stranger.get("/api/view", headers=headers).json["table"]["title"] == said(
        language, "werewolf.title"
    )
    refused = stranger.post("/api/leave", json={}, headers=headers)
    assert refused.json["error"] == said(language, "table.refuse.no_seat")
    assert ada.get("/api/view", headers=headers).json["you"]["language"] == "en"
    assert ada.post("/api/join", json={"name": " "}, headers=headers).json["error"].startswith("Type a name")
    joined = stranger.post("/api/join", json={"name": "Bo"}, headers=headers).json
    assert (joined["you"]["language"], joined["table"]["language"]) == (language, language)


def test_a_choice_on_the_join_page_overrules_the_browser(site):
    phone = site.phone()
    phone.set_cookie(LANGUAGE_COOKIE, "ru")
    assert (
        phone.post("/api/join", json={"name": "Аня"}, headers=speaking("de")).json["you"]["language"] == "ru"
    )


def test_the_tv_the_card_and_a_browser_of_no_known_language_follow_the_box(site):
    (ada,) = site.seat(1)
    assert ada.post("/api/menu", json={"item": "language/fr"}).status_code == 200
    for path in ("/table", "/card"):
        assert page_language(ada.get(path, headers=speaking("de"))) == "fr"
    assert page_language(site.phone().get("/", headers=speaking("fi"))) == "fr"
    assert ada.get("/api/view").json["you"]["language"] == "en"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_holds_its_own_language_and_no_other(site, language):
    page = site.phone().get("/", headers=speaking(language))
    words = json.loads(re.search(r'id="words">(.*?)</script>', page.text)[1])
    served = site.phone().get(f"/api/words/{language}").json
    # A page leaves out what only other pages say.
    assert words == served | {"templates": {key: served["templates"][key] for key in words["templates"]}}
    held = page.text + json.dumps(words, ensure_ascii=False)
    assert [code for code in LANGUAGES if said(code, "page.join.first") in held] == [language]


@pytest.mark.parametrize("typed", ["de", " DE ", "de-AT", "de_DE.UTF-8", "Deutsch"])
def test_in_mid_game_a_phones_card_rules_and_story_change_at_once_and_nobody_elses(site, typed):
    ada, bo, *_ = site.deal()
    before = [phone.get(path).json for phone in (ada, bo) for path in ("/api/log", "/api/guide/werewolf")]
    others = bo.get("/api/view").json
    assert ada.post("/api/seat", json={"language": typed}).status_code == 200
    card = ada.get("/api/view").json["you"]["card"]
    assert card["name"] == said("de", f"werewolf.role.{card['id']}")
    after = [phone.get(path).json for phone in (ada, bo) for path in ("/api/log", "/api/guide/werewolf")]
    assert [one == other for one, other in zip(before, after, strict=True)] == [False, False, True, True]
    assert bo.get("/api/view").json == others


@pytest.mark.parametrize("typed", ["", "xx", "../en", "<b>", "d" * 5000])
def test_an_unknown_language_is_refused_with_the_choices_and_nothing_changes(site, typed):
    (ada,) = site.seat(1)
    refused = ada.post("/api/seat", json={"language": typed, "name": "Adela"})
    assert refused.status_code == 409 and "en, de, es, fr, ru and zh" in refused.json["error"]
    assert ada.get("/api/view").json["you"]["name"] == "Ada"
    assert ada.get("/api/words/xx").status_code == 404


def test_a_shared_phone_changes_language_on_its_cover(site):
    (ada,) = site.seat(1)
    ada.post("/api/join", json={"name": "Bo", "another": True})
    assert ada.post("/api/seat", json={"language": "es"}).status_code == 200
    view = ada.get("/api/view").json
    assert (view["you"], view["table"]["language"]) == (None, "es")
