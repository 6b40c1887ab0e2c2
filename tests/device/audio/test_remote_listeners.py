"""What the narrator gives to remote browsers."""

import shutil
import threading
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from device.audio import clips, interpreter
from device.audio.interpreter import Interpreter
from device.audio.voice import Voice
from engine.views.models.speaker import Broadcast, Soundscape, Version
from tests.device.audio.listening import recording
from tests.device.audio.stage import until

AFAR = Soundscape(None, 10, "werewolf", (), False, has_remote_guests=True)


def both_ways(stage, text, remote_text=None, **options):
    return replace(stage.line(text, **options), remote=(Version("en", (remote_text or text,)),))


def test_with_no_sound_card_remote_guests_still_get_the_cue_and_the_line(open_stage, sink):
    shutil.rmtree(sink)
    stage = open_stage()
    stage.narrator.set_scene(AFAR)
    stage.perform(both_ways(stage, "Welcome.", cue="join"))
    cue, line = stage.broadcasts
    assert (cue, line.seconds_aloud, len(line.speech) > 1000) == (Broadcast("join"), 0, True)


def test_at_a_mixed_table_the_speaker_says_the_rooms_words_and_the_browsers_get_their_own(stage):
    stage.narrator.set_scene(AFAR)
    stage.perform(both_ways(stage, "Close your eyes."), both_ways(stage, "Close your eyes.", "Night."))
    same, reworded = stage.broadcasts
    assert stage.heard("Close your eyes.")
    assert same.seconds_aloud == reworded.seconds_aloud > 0
    assert len(reworded.speech) < len(same.speech)


def test_with_nobody_in_the_room_the_speaker_is_silent(stage):
    stage.narrator.set_scene(replace(AFAR, bed="night", is_room_empty=True))
    start = stage.now()
    stage.perform(both_ways(stage, "Welcome.", cue="join"))
    assert len(stage.broadcasts) == 2
    assert not recording(stage.raw)[start:].any()


def test_a_line_that_is_dropped_is_cut_short_in_the_browsers_too(stage):
    stage.narrator.set_scene(AFAR)
    stage.narrator.say([both_ways(stage, "Good evening to you. " * 12, chatter=True)])
    until(lambda: stage.broadcasts)
    stage.perform(both_ways(stage, "Night."))
    assert [bool(each.speech) for each in stage.broadcasts] == [True, False, True]


def test_nothing_is_encoded_for_a_table_with_no_remote_guests(stage):
    stage.perform(stage.line("Welcome.", cue="join"))
    assert stage.broadcasts == []


def test_each_language_afar_gets_its_own_line_and_the_rest_get_the_boxs(stage, monkeypatch):
    monkeypatch.setattr(interpreter, "MOST_BEHIND", 60)
    stage.narrator.set_scene(AFAR)
    afar = (Version("en", ("Night.",)), Version("de", ("Es wird Nacht.",)), Version("ru", ("Ночь.",)))
    stage.perform(replace(stage.line("Night."), remote=afar))
    until(lambda: len(stage.broadcasts) == 3)
    assert [each.listeners for each in stage.broadcasts] == [("en", "es", "fr", "zh"), ("de",), ("ru",)]
    assert len({each.speech for each in stage.broadcasts}) == 3


class TimedVoice:
    """A line's text is its length in seconds."""

    def spare_speech(self, line, timeout):
        return line.parts and bytes(2 * int(float(line.parts[0]) * clips.RATE))


@pytest.mark.parametrize(
    ("lengths", "sent"),
    [
        pytest.param([4.5], [4.5], id="a little longer"),
        pytest.param([6.5], [5], id="said faster"),
        pytest.param([9], [4], id="too long"),
        pytest.param([None], [4], id="not rendered"),
        pytest.param([4.8, 4.8], [4.8, 4.2], id="already behind"),
    ],
)
def test_a_guests_line_never_runs_far_past_the_tables(monkeypatch, lengths, sent):
    now, broadcasts = [0], []
    monkeypatch.setattr(interpreter, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(clips, "to_mp3", lambda clip: clip)
    speaking = Interpreter(TimedVoice(), broadcasts.append)
    for place, seconds in enumerate(lengths, 1):
        german = Version("de", (str(seconds),) if seconds else ())
        speaking.send(bytes(4 * clips.BYTES_PER_SECOND), [german], 4, lambda: False)
        until(lambda place=place: len(broadcasts) == 2 * place)
        now[0] += 4
    speaking.stop()
    assert [clips.seconds(each.speech) for each in broadcasts[1::2]] == pytest.approx(sent, abs=0.01)


def test_the_table_does_not_wait_for_a_guests_language(stage, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(Voice, "spare_speech", lambda *_: released.wait(60) and None)
    stage.narrator.set_scene(AFAR)
    stage.perform(replace(stage.line("Hi."), remote=(Version("en", ("Hi.",)), Version("de", ("Hallo.",)))))
    assert len(stage.broadcasts) == 1
    released.set()
