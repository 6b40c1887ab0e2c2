import pytest
from msgspec.structs import replace

from engine.rules.refusals import Refusal
from engine.table.state.commands import ChangeSeat, ChooseItem, ReadMenu, VoicesChanged
from engine.table.state.orders import FetchVoice
from engine.table.state.voices import Download, VoiceOffer, Voices
from engine.wording.lines import Line
from tests.engine.tabletop import Tabletop

JOHN = VoiceOffer("piper/john", "John", "en", True, is_default=True)
GEORGE = VoiceOffer("kokoro/george", "George", "en", True, 93)
PICO = VoiceOffer("pico/en", "Pico", "en", False)
THORSTEN = VoiceOffer("piper/thorsten", "Thorsten", "de", True, 64)
GERMAN_PICO = VoiceOffer("pico/de", "Pico", "de", False, is_default=True)
OFFERS = (JOHN, GEORGE, PICO, THORSTEN, GERMAN_PICO)


@pytest.fixture
def box(tmp_path):
    box = Tabletop(5, folder=tmp_path)
    report(box)
    return box


def report(box, *changed, download=None):
    by_id = {offer.id: offer for offer in (*OFFERS, *changed)}
    box.do(VoicesChanged(Voices(tuple(by_id.values()), download)))


def rows(box):
    voice = next((item for item in box.do(ReadMenu("Ada")).items if item.id == "voice"), None)
    return voice and [(item.label, item.value or item.selected) for item in voice.items]


def samples(box):
    return [said.language for said in box.moderator.outcome.utterances if said.is_sample]


def test_a_pick_plays_a_sample_in_that_voice_and_outlasts_a_restart(box):
    assert rows(box) == [("John", True), ("Pico", False), ("Fetch George", "93 MB")]
    box.choose("voice/pico/en")
    assert (samples(box), box.moderator.outcome.soundscape.voices) == (["en"], ("pico/en",))
    box.restart()
    assert box.moderator.outcome.soundscape.voices == ("pico/en",)


def test_the_buttons_go_from_sample_to_sample_without_leaving_the_list(box):
    box.press("select")
    box.pick_on_box("Voice", "Pico")
    assert samples(box) == ["en"]
    box.pick_on_box("John")
    assert (box.panel.menu.title, box.moderator.outcome.soundscape.voices) == ("Voice", ("piper/john",))


def test_a_guests_language_is_offered_shows_progress_and_is_heard_when_it_arrives(box):
    box.do(ChangeSeat("Bo", language="de"))
    assert rows(box)[0] == ("Fetch Deutsch", "64 MB")
    box.choose("voice/de")
    assert box.moderator.outcome.orders == (FetchVoice("piper/thorsten"),)
    box.choose("voice/kokoro/george")
    assert box.moderator.outcome.orders == ()
    before = box.view("Ada")["table"]
    report(box, download=Download(THORSTEN.id, 40))
    assert rows(box)[0] == ("Fetching Deutsch", "40%") and box.view("Ada")["table"] != before
    report(box, replace(THORSTEN, megabytes=0, is_default=True), replace(GERMAN_PICO, is_default=False))
    assert samples(box) == ["de"] and THORSTEN.id in box.moderator.outcome.soundscape.fetched
    assert rows(box)[0] == ("Deutsch", "Thorsten")


def test_a_failure_stands_beside_the_offer_to_try_again(box):
    box.choose("voice/kokoro/george")
    report(box, download=Download(GEORGE.id, failure=Line("fault.fetch.offline")))
    assert rows(box)[-1] == ("Retry George", "No internet, so no voice was fetched.")
    box.choose("voice/kokoro/george")
    assert box.moderator.outcome.orders == (FetchVoice(GEORGE.id),)
    report(box, replace(GEORGE, megabytes=0))
    assert ("George", True) in rows(box)


def test_the_boxs_menu_stays_open_for_as_long_as_a_download_goes_on(box):
    box.press("select")
    box.pick_on_box("Voice", "Fetch George")
    for percent in (25, 50, 75):
        box.wait(20)
        report(box, download=Download(GEORGE.id, percent))
    assert box.panel.menu.rows[box.panel.menu.cursor] == ("Fetching George", "75%")


@pytest.mark.parametrize("failure", [None, Line("fault.fetch.damaged")])
def test_a_download_that_ends_in_a_game_changes_no_voice_and_the_game_plays_on(box, failure):
    box.choose("voice/kokoro/george")
    box.deal()
    assert rows(box) == []
    report(
        box,
        replace(GEORGE, megabytes=93 if failure else 0),
        download=failure and Download(GEORGE.id, 0, failure),
    )
    assert (samples(box), box.moderator.outcome.soundscape.voices, box.panel.faults) == ([], (), ())
    assert box.table["phase"] == "night" and not box.table["paused"]


def test_in_a_game_the_menu_says_where_and_why_a_voice_is_picked(box):
    box.deal()
    (row,) = (item for item in box.do(ReadMenu("Ada")).items if item.id == "voice")
    assert (row.label, row.value) == ("Voice", "In the lobby")
    with pytest.raises(Refusal, match="A game keeps its voice"):
        box.do(ChooseItem("Ada", "voice"))


def test_a_pack_speaks_without_its_model_which_can_be_fetched_for_the_names(box):
    report(box, replace(JOHN, megabytes=64, is_packed=True))
    assert rows(box)[:2] == [("John", True), ("Fetch John", "64 MB")]
    box.choose("voice/piper/john/model")
    assert box.moderator.outcome.orders == (FetchVoice(JOHN.id),)
    assert box.moderator.outcome.soundscape.fetched == ()
    report(box, replace(JOHN, is_packed=True))
    assert box.moderator.outcome.soundscape.fetched == (JOHN.id,) and ("Fetch John", "64 MB") not in rows(box)
