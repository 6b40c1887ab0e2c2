"""What the narrator gives to remote browsers."""

import shutil

from msgspec.structs import replace

from engine.views.models.speaker import Broadcast, Soundscape
from tests.device.audio.listening import recording
from tests.device.audio.stage import until

AFAR = Soundscape(None, 10, "werewolf", (), False, has_remote_guests=True)


def both_ways(stage, text, remote_text=None, **options):
    return replace(stage.line(text, **options), remote_parts=(remote_text or text,))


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
