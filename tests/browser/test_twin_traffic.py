"""One seat in games that differ only in its card, and in whether it taps. To a listener they are alike."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.listener import events_on, found_in, requests_on
from tests.browser.relay import Relay
from tests.browser.stage import Party, Stage, party_that_deals
from tests.engine.playing import NAMES
from tests.hand_beat import HandBeat
from tests.running import Phone
from web.sealed import session

SEAT = 1
# As long as a will may be, at three bytes a character.
WILL = "我把一切全都留给波。" * 28


def pick(phone):
    phone.page.locator(".choices button:not([aria-disabled])").first.tap()
    if phone.button("Confirm").count():
        phone.rest().tap("Confirm")


def snuff(phone):
    phone.choose("lantern", "snuff")
    phone.rest().tap("Confirm")


def write_a_will(phone):
    phone.tap("My will")
    phone.page.get_by_role("textbox").fill(WILL)
    phone.rest().tap("Save")


def begin_to_use_the_egg(phone):
    phone.page.locator('[data-kind="use"]').tap()


def read_the_rules(phone):
    phone.tap("Rules")


def change_the_language(phone):
    phone.tap("More")
    phone.rest().tap(re.compile("Language"))
    phone.rest().tap("Русский")


def nothing(phone):
    pass


# The game and its settings, the question at which they are compared, and each twin's card and deed.
TWINS = {
    "pack": ("werewolf", {}, "attack", [("werewolf", pick), ("werewolf", nothing), ("villager", nothing)]),
    "seer": ("werewolf", {}, "see", [("seer", pick), ("villager", nothing)]),
    "language": ("werewolf", {}, "see", [("seer", change_the_language), ("villager", nothing)]),
    "in Russian": ("werewolf", {}, "attack", [("werewolf", pick), ("villager", nothing)]),
    "quick": (
        "werewolf",
        {"night": "quick"},
        "pick",
        [("werewolf", pick), ("villager", pick), ("villager", nothing)],
    ),
    "thief": ("at-night", {}, "steal", [("thief", pick), ("villager", nothing)]),
    "ballot": ("at-night", {}, "vote", [("thief", pick), ("villager", nothing)]),
    "pickpocket": ("changelings", {}, "steal", [("pickpocket", pick), ("villager", nothing)]),
    "lantern": ("lanterns", {"style": "plain"}, "lantern", [("snuffer", snuff), ("keeper", nothing)]),
    "egg by day": ("egghunt", {}, "use", [("poison", begin_to_use_the_egg), ("golden", read_the_rules)]),
    "egg by night": ("egghunt", {}, "will", [("poison", write_a_will), ("golden", nothing)]),
}


class Listener:
    """Moves the beat by hand, and notes the size of each message that crosses from one beat to the next."""

    def __init__(self, beat, relay):
        self._beat, self._relay, self._noted, self.heard = beat, relay, {}, []

    def beats(self, phone, count):
        for _ in range(count):
            replies = self._count(b"HTTP/1.1 204")
            self._beat.once()
            phone.until(lambda replies=replies: self._count(b"HTTP/1.1 204") > replies)
            self._note()

    def _count(self, text):
        return sum(down.count(text) for _, down in self._relay.recording)

    def _note(self):
        new = []
        for place, (up, down) in enumerate(self._relay.recording):
            # The video that keeps a screen awake is the same for all, and is fetched when the browser likes.
            sent = [("up", len(each.raw)) for each in requests_on(up) if each.path != "/awake.mp4"]
            for way, sizes in enumerate((sent, [("down", len(event)) for event in events_on(down)])):
                new += sizes[self._noted.get((place, way), 0) :]
                self._noted[place, way] = len(sizes)
        self.heard.append(sorted(new))


@pytest.fixture
def hear(monkeypatch, handsets):
    """Returns what is heard of each twin, and whether its deed changed its view."""
    beat, stage = HandBeat(monkeypatch), Stage()

    def one(party, deed):
        with Relay(stage.port) as relay:
            stage.show(party)
            phone, listener, guest = handsets(relay.port), Listener(beat, relay), party.guests[SEAT]
            phone.stop_time()
            phone.never_notice_a_break()
            before = party.view(guest)
            listener.beats(phone.open(party.cookies[guest]).rest(), 2)
            deed(phone)
            listener.beats(phone, 6)
            changed = party.view(guest) != before
            listener.beats(phone.open(), 2)
            party.choose("pause")
            expect(phone.page.locator("header")).to_contain_text(re.compile("Paused|Пауза"))
            listener.beats(phone, 2)
            phone.context.close()
        return listener.heard, changed

    def each_twin(name):
        game, settings, kind, twins = TWINS[name]
        parties = [party_that_deals(card, SEAT, game, **settings) for card, _ in twins[:1]]
        parties += [party_that_deals(card, SEAT, game, like=parties[0], **settings) for card, _ in twins[1:]]
        for party in parties if name == "in Russian" else ():
            for guest, language in zip(party.guests, ("de", "ru", "zh"), strict=False):
                party.put_in_language(guest, language)
        for party in (each for each in parties if each is parties[0] or each.waits_for_answers):
            party.play_until(lambda party=party: party.prompt(party.guests[SEAT], kind))
        for party in parties[1:]:
            party.wait(parties[0].now - party.now)
        return zip(*(one(party, deed) for party, (_, deed) in zip(parties, twins, strict=True)), strict=True)

    yield each_twin
    stage.server.stop()


@pytest.mark.parametrize("name", TWINS)
def test_sizes_and_counts_on_each_beat_are_the_same_whatever_the_card_and_the_taps(hear, name):
    (first, *others), changed = hear(name)
    assert changed[0] and not changed[-1]
    assert others == [first] * len(others)
    assert {tuple(way for way, _ in beat) for beat in first[1:8]} == {("down", "up")}


def test_a_whole_will_that_is_pasted_and_saved_counts_after_three_messages(monkeypatch, handsets):
    beat, stage = HandBeat(monkeypatch), Stage()
    party = stage.show(Party(NAMES[:7], "egghunt")).deal().until_phase("night")
    with Relay(stage.port) as relay:
        phone, listener = handsets(relay.port), Listener(beat, relay)
        phone.stop_time()
        phone.never_notice_a_break()
        listener.beats(phone.open("cookie-0").rest(), 2)
        write_a_will(phone)
        # The fourth beat takes the third message to the table.
        listener.beats(phone, 4)
        party.run_out_the_clock()
        phone.context.close()
    stage.server.stop()
    assert party.moderator.table.match.state.nests["p1"].will == WILL


def no_padding(monkeypatch):
    padded = session.padded
    monkeypatch.setattr(session, "padded", lambda slices, room: padded(slices, sum(map(len, slices))))


def an_answer_off_the_beat(monkeypatch):
    answer = session.Session.answer

    def at_once(self, *what, **how):
        answer(self, *what, **how)
        self._send_frame(session.BEAT_ROOM)

    monkeypatch.setattr(session.Session, "answer", at_once)


@pytest.mark.parametrize("plant", [no_padding, an_answer_off_the_beat])
def test_a_planted_leak_is_heard(hear, monkeypatch, plant):
    plant(monkeypatch)
    (seer, villager), _ = hear("seer")
    assert seer != villager


def test_a_change_of_language_with_eyes_shut_would_be_heard_without_its_decoy(hear, monkeypatch):
    split = session._split
    monkeypatch.setattr(
        session, "_split", lambda seen, *who: split(replace(seen, apparent_languages={}), *who)
    )
    (seer, villager), _ = hear("language")
    assert seer != villager


def test_the_listener_does_find_the_card_of_a_script(stage):
    party = stage.show(Party(NAMES[:4]))
    with Relay(stage.port) as relay:
        script = Phone(relay).join("Script")
        party.press()
        card = script.view()["you"]["card"]["text"]
        assert found_in(relay, {card, "Not on any card."}) == {card}
