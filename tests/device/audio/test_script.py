from device.audio import phrasing
from device.audio.script import is_same_script, script_for
from tests.engine.table.test_night_languages import dealt, mixed, repeated, until_morning


def test_every_call_of_a_mixed_night_can_be_stitched_from_what_was_rendered_ahead():
    box = mixed()
    script = list(script_for(box.moderator.outcome.soundscape))
    ahead = {words for version in script for words in phrasing.pieces(version.parts, version.language)}
    calls = [version for line in repeated(until_morning(dealt(box))) for version in line.in_the_room]
    assert {words for call in calls for words in phrasing.pieces(call.parts, call.language)} <= ahead
    assert len(calls) == 32 and all(len(other.parts) < len(script[0].parts) / 4 for other in script[1:])


def test_the_script_follows_the_menus_language():
    box = mixed()
    before = box.moderator.outcome.soundscape
    box.choose("language/fr")
    after = box.moderator.outcome.soundscape
    assert not is_same_script(before, after)
    assert (next(script_for(after)).language, box.utterances[-1].language) == ("fr", "fr")
