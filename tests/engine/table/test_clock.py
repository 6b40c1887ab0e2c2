from engine.table.queries.speech import MAX_CAPTIONS
from engine.table.state.commands import Spoken
from tests.engine.tabletop import Tabletop


def test_a_clock_starts_when_its_announcement_ends():
    box = Tabletop(5, "at-night", narrated=True).deal()
    box.wait(50)
    box.do(Spoken(box.utterances[-2].number))
    box.wait(50)
    assert (box.table["seconds_left"], box.table["clock_speed"]) == (120, 0)
    box.finish_speech()
    box.wait(50)
    assert (box.table["seconds_left"], box.table["clock_speed"]) == (70, 1)


def test_a_caption_appears_when_its_line_begins():
    box = Tabletop(5, narrated=True)
    box.finish_speech()
    greeted = len(box.utterances)
    box.press()
    opening = box.utterances[greeted:]
    for begun, utterance in enumerate(opening, 1):
        assert box.table["captions"] == [said.text for said in opening[:begun]][-MAX_CAPTIONS:]
        box.do(Spoken(utterance.number))


def test_the_dead_are_told_to_shut_their_eyes_too():
    box = Tabletop(7).deal().until_phase("day")
    victim = box.holders("villager")[0]
    for voter in [guest for guest in box.guests if guest != victim][:4]:
        box.vote(voter, victim)
    assert box.until_phase("night").view(victim)["you"]["hint"].startswith("Close your eyes")
    assert "Stay silent" in box.until_phase("day").view(victim)["you"]["hint"]


def test_time_passing_is_no_change_of_view():
    box = Tabletop(5, "at-night").deal()
    before = box.moderator.outcome.snapshot.view("Ada")
    box.wait(60)
    assert box.moderator.outcome.snapshot.view("Ada") == before


def test_the_host_stretches_every_clock():
    box = Tabletop(7)
    box.choose("stretch/200")
    box.deal().wait_until(lambda: box.table["detail"] == "Werewolves")
    assert box.table["seconds_left"] == 46


def test_a_day_clock_gets_a_spoken_warning_and_ticks():
    box = Tabletop(7, day_seconds=120).deal().until_phase("day")
    heard = len(box.utterances)
    box.wait(119.5)
    assert [said.text or said.cue for said in box.utterances[heard:]] == [
        "The sun is low. One minute left.",
        "Thirty seconds left.",
        *["tick"] * 5,
    ]


def test_a_paused_call_is_made_again_with_eyes_shut():
    box = Tabletop(7).deal()
    box.wait_until(lambda: box.table["detail"] == "Doctor")
    box.choose("pause")
    assert box.moderator.outcome.soundscape.bed is None
    box.choose("resume")
    assert "close your eyes" in box.table["captions"][0]
    box.wait_until(lambda: len(box.table["captions"]) > 1)
    assert box.table["captions"][1].startswith("Doctor")
    assert box.moderator.outcome.soundscape.bed == "night"


def test_nobody_is_greeted_during_a_secret_call():
    box = Tabletop(7).deal()
    heard = len(box.utterances)
    box.join("Late")
    assert len(box.utterances) == heard
