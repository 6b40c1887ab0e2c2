from itertools import pairwise

import pytest

from device.audio import clips, direction
from device.audio.phrasing import PAUSES, USUAL_PACE, WORD_GAP
from device.audio.voice import assemble
from engine.views.models.speaker import Utterance, Version
from engine.wording.catalogue import catalogue, mood_of
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line
from engine.wording.script import cut
from engine.wording.tags import Mood
from engine.wording.translator import translator
from tests.bench.timed_table import TimedTable


def pieces(version):
    return [piece for sentence in direction.sentences(version) for piece in sentence.pieces]


def test_a_death_is_slower_and_has_longer_pauses_than_an_order_and_the_name_is_one_clip():
    grave, brisk = (
        pieces(Version("en", ("So. Farewell,", "Ada", "."), mood=mood, values=(1,)))
        for mood in (Mood.GRAVE, Mood.BRISK)
    )
    assert grave[0].words.pace < USUAL_PACE < brisk[0].words.pace
    assert grave[0].pause > PAUSES["."] > brisk[0].pause
    assert grave[-1].words == brisk[-1].words


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reveal_holds_its_breath_before_its_last_name_or_role(language):
    words, said = translator(language), line("werewolf.say.role_was", player="p1", role="seer")
    for variant, template in enumerate(words.entries[said.key]):
        parts = cut(words, said, {"p1": "Ada"}, variant)
        last = "Ada" if template.rfind("{player") > template.rfind("{role") else None
        assert (parts.parts[parts.breath] == "Ada") == bool(last)
        assert parts.breath == parts.values[-1]


def test_the_breath_is_heard_whether_the_sentence_is_whole_or_stitched():
    said = Version("en", ("We lost", "Ada", "and", "Bo", "."), mood=Mood.REVEAL, values=(1, 2, 3), breath=1)
    for known in ({"We lost", "Ada and Bo."}, {"We lost", "Ada", "and", "Bo"}):
        speech = assemble(
            direction.sentences(said), lambda w, known=known: b"!!" if w.text in known else None
        )
        assert clips.seconds(speech.split(b"!!")[1]) == pytest.approx(direction.BREATH + WORD_GAP, abs=0.02)


def test_a_reveal_that_opens_with_its_name_is_held_back_unless_a_cue_has_done_that():
    assert direction.lead(Utterance(1, breath=0)) == direction.BREATH
    assert direction.lead(Utterance(1, breath=0, cue="howl")) == direction.lead(Utterance(1, cue="howl"))
    assert direction.lead(Utterance(1, breath=2)) == 0


def test_a_hush_is_heard_more_softly_than_a_win_and_nothing_is_louder_at_night(stage):
    marks = [stage.now()]
    for options in ({"mood": Mood.BRIGHT}, {"mood": Mood.HUSHED}, {"mood": Mood.BRIGHT, "at_night": True}):
        stage.perform(Utterance(len(marks), "Ada", ("Ada",), values=(0,), **options))
        stage.record(0.1)
        marks.append(stage.now())
    win, hush, at_night = (abs(stage.recording()[start:end]).max() for start, end in pairwise(marks))
    assert hush < 0.65 * win and at_night == pytest.approx(hush, rel=0.02)


def test_the_table_gives_each_line_its_mood_and_the_night_lasts_from_dusk_to_dawn():
    table = TimedTable(7, "werewolf", lambda _: 1, "direction", style="party")
    table.play_a_game()
    is_night = False
    for said in (said for said in table.utterances if said.parts):
        is_night = said.cue == "dusk" or (is_night and said.cue != "dawn")
        assert said.at_night == is_night, said.text
        assert said.breath is None or said.mood == Mood.REVEAL
    assert {said.mood for said in table.utterances} == set(Mood)
    assert any(said.breath for said in table.utterances)


def test_a_line_for_one_screen_has_the_mood_of_the_line_that_it_rewords():
    reworded = [key for key in catalogue("en") if key.startswith("one-screen.")]
    assert [key for key in reworded if mood_of(key) != mood_of(key.removeprefix("one-screen."))] == []
