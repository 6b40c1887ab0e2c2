import signal
import subprocess
import sys
import time

from device.audio import narrator, speaker
from device.audio.mix import Mix
from device.audio.voice import Voice
from engine.wording.reading_time import reading_time
from tests.device.audio.stage import until, workers


def test_lines_are_heard_and_reported_in_order(stage):
    stage.perform(stage.line("Night falls."), stage.line(cue="tick"), stage.line("Sleep well."))
    assert stage.spoken == [1, 2, 3]
    assert stage.captions == []
    assert stage.faults == {}
    assert stage.heard("Night falls.")
    assert stage.heard("Sleep well.")


def test_a_line_that_was_only_rendered_is_not_heard(stage):
    stage.prepare("Wake up, Ada.", "Wake up, Ava.")
    until(lambda: len(list(stage.data.glob("speech/*.clip"))) == 2)
    stage.perform(stage.line("Wake up, Ada."))
    assert stage.heard("Wake up, Ada.")
    assert not stage.heard("Wake up, Ava.")
    assert not stage.heard("Wake up, Ada. Wake up, Ada.")
    assert not stage.heard("Never rendered.")


def test_the_next_line_is_stitched_while_this_one_plays(stage, monkeypatch):
    stage.prepare("Night falls.", "Sleep well.")
    until(lambda: len(list(stage.data.glob("speech/*.clip"))) == 2)
    awaited, speech = [], Voice.speech

    def noted(voice, line, *others, **options):
        awaited.append(line.text)
        return speech(voice, line, *others, **options)

    monkeypatch.setattr(Voice, "speech", noted)
    stage.perform(stage.line("Night falls."), stage.line("Sleep well."))
    assert awaited == ["Night falls."]
    assert stage.heard("Sleep well.")


def test_a_line_that_matters_cuts_chatter_short(open_stage, sink):
    sink.rmdir()
    stage = open_stage(speed=1)
    endless = "la " * 2000
    stage.narrator.say([stage.line(endless, chatter=True), stage.line("Hello.", chatter=True)])
    until(lambda: stage.captions)
    stage.narrator.say([stage.line("Deal.")])
    until(lambda: "Deal." in stage.captions)
    assert stage.spoken[:2] == [1, 2]
    assert "Hello." not in stage.captions


def test_twelve_guests_who_join_at_once_are_all_greeted(open_stage, sink):
    sink.rmdir()
    stage = open_stage()
    greetings = [stage.line(f"Welcome, {guest}.", chatter=True) for guest in range(12)]
    stage.perform(*greetings)
    assert stage.captions == [*(greeting.text for greeting in greetings), ""]


def test_a_flood_of_chatter_is_cut_to_the_newest_and_all_of_it_is_reported(open_stage, sink):
    sink.rmdir()
    stage = open_stage()
    stage.perform(*(stage.line(f"Spam {n}.", chatter=True) for n in range(300)))
    assert stage.spoken == list(range(1, 301))
    assert len(stage.captions) <= narrator.CHATTER_BACKLOG + 2
    assert stage.captions[-2] == "Spam 299."


def test_without_a_card_a_caption_stays_for_its_reading_time(open_stage, sink):
    sink.rmdir()
    stage = open_stage(speed=10)
    started = time.monotonic()
    stage.perform(stage.line("Night falls on the village."))
    assert time.monotonic() - started >= reading_time("Night falls on the village.") / 10
    assert stage.faults == {"sound": "No sound card found."}


def test_a_card_that_appears_later_is_picked_up(open_stage, sink, tmp_path, monkeypatch):
    monkeypatch.setattr(speaker, "CARD_SEARCH_SECONDS", 0.05)
    sink.rmdir()
    stage = open_stage()
    until(lambda: stage.faults)
    sink.mkdir()
    (tmp_path / "snd").mkdir()
    until(lambda: stage.faults == {"sound": None})
    stage.perform(stage.line("At last."))
    assert stage.heard("At last.")


def test_a_line_ends_even_if_the_card_never_finishes_it(stage, monkeypatch):
    monkeypatch.setattr(Mix, "speaking", True)
    monkeypatch.setattr(narrator, "OVERRUN_SECONDS", 0.1)
    stage.perform(stage.line("Hi."))
    assert (stage.spoken, stage.captions) == ([1], [])


def test_a_line_that_cannot_be_played_is_a_caption(stage, monkeypatch):
    monkeypatch.setattr(Mix, "play_speech", lambda *_: 1 / 0)
    stage.perform(stage.line("One."), stage.line("Two."))
    assert (stage.spoken, stage.captions) == ([1, 2], ["One.", "Two.", ""])


def test_stopping_reports_every_line_and_leaves_no_process(stage):
    stage.narrator.say([stage.line("This is a line that goes on for a while."), stage.line("So is this.")])
    until(lambda: stage.record(0.05).any())
    stage.narrator.stop()
    assert stage.spoken == [1, 2]
    assert not workers()


def run_alone(tmp_path, *, mute, then):
    program = f"""
import pathlib, sys, threading
from device.audio.narrator import Narrator
from device.config import Config
from engine.views.models.speaker import Utterance
done = threading.Event()
narrator = Narrator(
    Config(), pathlib.Path(sys.argv[1]), mute={mute}, speed=1,
    on_caption=len, on_spoken=lambda number: done.set(), on_fault=print,
)
narrator.start()
narrator.say([Utterance(1, "Hi.", ("Hi.",), "click")])
done.wait()
print(*sorted({{"pygame", "pyttsx3", "numpy"}} & set(sys.modules)), flush=True)
{then}
"""
    command = [sys.executable, "-c", program, tmp_path / "data"]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def test_mute_touches_no_mixer_engine_or_disk(tmp_path):
    result = run_alone(tmp_path, mute=True, then="narrator.stop()")
    assert (result.returncode, result.stdout) == (0, "\n")
    assert not (tmp_path / "data").exists()


def test_the_mixer_comes_without_numpy_and_leaves_sigterm_alone(tmp_path):
    result = run_alone(tmp_path, mute=False, then="import signal; signal.raise_signal(signal.SIGTERM)")
    assert (result.returncode, result.stdout) == (-signal.SIGTERM, "pygame\n")


def test_a_call_is_over_only_when_it_has_been_heard_in_every_language(stage):
    stage.perform(stage.line("Wake up.", ru="Проснись.", zh="请睁眼。"))
    assert stage.heard("Wake up.") and stage.heard("Проснись.", language="ru")
    assert stage.heard("请睁眼。", language="zh")
    assert (stage.spoken, stage.captions) == ([1], [])


def test_without_a_card_a_call_is_shown_in_each_language_in_turn(open_stage, sink):
    sink.rmdir()
    stage = open_stage()
    stage.perform(stage.line("Wake up.", es="Despierta.", ru="Проснись."))
    assert stage.captions == ["Wake up.", "Despierta.", "Проснись.", ""]
