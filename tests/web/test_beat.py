"""What waits for the beat and what doesn't, on a beat that only the test moves."""

import json
import os
from contextlib import ExitStack

import pytest

from engine.table.state import commands
from tests.hand_beat import HandBeat
from tests.running import Phone, wait_until
from tests.sealed_phone import SealedPhone
from tests.sealing import request_line, sealed_key
from web.sealed.public_half import public_half
from web.sealed.session import BEAT_ROOM, Session


@pytest.fixture
def beat(monkeypatch):
    return HandBeat(monkeypatch)


@pytest.fixture
def pages(beat, site):
    """Two pages and three scripts, on the first day of Egghunt."""
    scripts = [Phone(site).join(name) for name in ("Cy", "Di", "Ed")]
    scripts[0].post("/api/setup", game="egghunt")
    with ExitStack() as stack:
        made = [stack.enter_context(SealedPhone(site)).join(name) for name in ("Ada", "Bo")]
        scripts[0].post("/api/menu", item="deal")
        site.loop.submit([ready(site, key) for key in site.loop.outcome.snapshot.own]).result()
        wait_until(lambda: all(page.view()["table"]["phase"] == "day" for page in made))
        yield made


def ready(site, key):
    seat = site.loop._moderator.table.open_seat(key).id
    return commands.Act(key, f"{seat}.1.0.deal.ready", "ready")


def asking(page, kind, choice):
    prompt = next(each for each in page.view()["prompts"] if each["kind"] == kind)
    return "POST", "/api/act", {"prompt": prompt["id"], "choice": choice}


def one_beat(beat, pages):
    counts = [len(page.sent) for page in pages]
    beat.once()
    wait_until(lambda: all(len(page.sent) > count for page, count in zip(pages, counts, strict=True)))
    for page in pages:
        page.finish_sending()


def test_an_open_vote_shows_everywhere_without_a_beat(pages):
    ada, bo = pages
    ada.ask(*asking(ada, "vote", bo.id), at_once=True)
    wait_until(lambda: bo.view()["table"]["votes"] == {ada.id: bo.id})


def test_a_vote_sends_only_what_it_changed_and_the_page_still_has_the_whole_table(site, pages):
    ada, bo = pages
    ada.ask(*asking(ada, "vote", bo.id), at_once=True)
    table = wait_until(lambda: (table := bo.view()["table"])["votes"] and table)
    assert set(bo.channel.public["changes"]) == {"vote", "votes", "seconds_left"}
    assert table | {"seconds_left": 0} == Phone(site).view()["table"] | {"seconds_left": 0}


def test_a_table_that_has_lost_a_field_is_sent_whole():
    game, lobby = b'{"phase":"day","majority":3}', b'{"phase":"lobby"}'
    assert json.loads(public_half(game, lobby, None, 0, "", False))["table"] == {
        "seconds_left": None,
        "phase": "lobby",
    }


def test_secret_taps_share_the_beats_one_batch_and_their_answers_follow_their_views(
    site, beat, pages, monkeypatch
):
    ada, bo = pages
    moderator, batches = site.loop._moderator, []
    handle = moderator.handle
    monkeypatch.setattr(moderator, "handle", lambda batch, now: batches.append(batch) or handle(batch, now))
    before, seen = ada.view()["prompts"], []
    answer = ada.ask(*asking(ada, "swap", bo.id))
    answer.add_done_callback(lambda _: seen.append(ada.view()["prompts"]))
    bo.ask(*asking(bo, "give", ada.id))
    while not seen:
        one_beat(beat, pages)
    kinds = [[type(each).__name__ for each in batch] for batch in batches]
    assert [batch for batch in kinds if "Act" in batch] == [["Act", "Act", "Beat"]]
    assert answer.result()[0] == 200 and seen != [before]


def test_a_long_message_keeps_to_the_beats_size_and_holds_up_no_view(site, beat, pages):
    ada, bo = pages
    key, content = sealed_key(ada.plain.cookie.partition("=")[2]), os.urandom(10 * BEAT_ROOM).hex()
    before, start = ada.view()["prompts"], len(ada.frames)
    site.server.event_loop.call_soon_threadsafe(site.server.streams.push, key, "test", content)
    bo.ask(*asking(bo, "swap", ada.id))
    while ada.view()["prompts"] == before:
        one_beat(beat, pages)
    assert ada.pushed.empty()
    while ada.pushed.empty():
        one_beat(beat, pages)
    assert ada.pushed.get() == ("test", content) and bo.pushed.empty()
    private = [len(frame) for frame in ada.frames[start:]]
    assert private.count(len(bo.frames[-1])) >= 10 and private == [len(f) for f in bo.frames[-len(private) :]]


def test_a_last_message_counts_after_its_stream_has_gone_and_before_the_next_page_opens(site, pages):
    ada, bo = pages
    offer = request_line(99, *asking(ada, "swap", bo.id))
    ada.close()
    assert ada.send(on_the_beat=offer)[0] == 204
    with SealedPhone(site, ada.plain.cookie) as reloaded:
        assert reloaded.view()["table"]["facts"] == ["Ada offers Bo a swap."]


def test_a_page_that_stops_replying_is_hung_up_on(beat, site, monkeypatch):
    with SealedPhone(site) as page:
        follow_the_beat = Session.beat
        monkeypatch.setattr(Session, "beat", lambda self, now: follow_the_beat(self, now + 80))
        beat.once()
        page.reader.join()
        assert page.send()[0] == 409
