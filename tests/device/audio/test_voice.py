import threading

import pytest

from device.audio import cache, clips, phrasing, voice
from device.audio.script import Script
from device.audio.voices.table import ESPEAK, PICO
from device.config import Config, Voice
from tests.device.audio.stage import until, workers

ONLY_ESPEAK = Config(voice=Voice(engine="pyttsx3"))


def rendered(stage):
    return len(list(stage.data.glob("speech/*.clip")))


def test_a_hung_engine_is_killed_and_the_next_line_clears_the_fault(engines, open_stage):
    engines.change(ESPEAK, timeout=1.5)
    engines.trouble(espeak="hung")
    stage = open_stage(ONLY_ESPEAK)
    stage.perform(stage.line("Please hang."))
    assert stage.captions == ["Please hang.", ""]
    assert stage.faults == {"voice": "No voice: espeak-ng hung."}
    assert not workers()
    engines.trouble()
    stage.perform(stage.line("Better."))
    assert stage.faults == {"voice": None}


def test_an_engine_that_keeps_failing_is_left_alone(engines, open_stage):
    stage = open_stage(ONLY_ESPEAK)
    for number in range(6):
        stage.perform(stage.line(f"Now crash {number}."))
    assert stage.faults == {"voice": "No voice: is espeak-ng installed?"}
    assert engines.asked() == ["Now crash 0.", "Now crash 1."]


@pytest.mark.parametrize("trouble", ["dead", "absent", "hung"])
def test_each_plain_voice_stands_in_for_the_one_before(engines, open_stage, trouble):
    engines.change(PICO, timeout=1.5)
    engines.trouble(pico=trouble)
    stage = open_stage()
    stage.perform(stage.line("Hello."))
    assert (engines.asked("espeak"), stage.captions) == (["Hello."], [])


def test_an_engine_is_not_waited_for_when_the_pieces_are_ready(stage):
    stage.prepare("Hello,", ". Sit.")
    stage.scene(names=("Shang",))
    until(lambda: rendered(stage) == 3)
    for worker in workers():
        worker.suspend()
    stage.perform(stage.line("Hello,", "Shang", ". Sit."))
    assert stage.heard("Hello, Shang. Sit.")
    assert not stage.heard("Shang, Hello. Sit.")


def test_names_are_rendered_first_and_nothing_twice_and_then_the_engine_leaves(engines, open_stage):
    engines.change(PICO, idle_timeout=0.05)
    stage = open_stage()
    stage.scene(names=("Ada", "Bo"))
    stage.prepare("Night falls. Wake up,", ". Night falls.")
    until(lambda: rendered(stage) == 4 and not workers())
    stage.scene(names=("Ada", "Bo", "Cy"))
    until(lambda: rendered(stage) == 5 and not workers())
    assert engines.asked() == ["Ada", "Bo", "Night falls.", "Wake up,", "Cy"]


def test_the_game_does_not_wait_for_the_script_to_be_listed(engines, open_stage, monkeypatch):
    has_returned = threading.Event()

    def listed(_):
        return phrasing.pieces(["Afterwards." if has_returned.wait(5) else "Meanwhile."])

    monkeypatch.setattr(Script, "pieces", listed)
    open_stage().scene()
    has_returned.set()
    until(engines.asked)
    assert engines.asked() == ["Afterwards."]


def test_a_disk_that_takes_nothing_does_not_silence_the_narrator(open_stage, tmp_path):
    (tmp_path / "data").write_text("A file where the folder should be: not even root can write in it.")
    stage = open_stage()
    stage.scene()
    stage.perform(stage.line("Still here."))
    stage.record(0.1)
    assert stage.raw.read_bytes().strip(b"\0")
    assert stage.faults == {}


def test_on_a_full_disk_only_the_names_are_rendered_ahead(engines, open_stage, monkeypatch):
    monkeypatch.setattr(cache, "DISK_RESERVE", 1 << 62)
    engines.change(PICO, idle_timeout=0.05)
    stage = open_stage()
    stage.prepare("One.", "Two.", "Three.")
    until(lambda: engines.asked() and not workers())
    stage.scene(names=("Ada", "Bo"))
    until(lambda: "Bo" in engines.asked() and not workers())
    assert engines.asked()[0] == "One." and "Three." not in engines.asked()


def test_piper_asked_for_but_missing_is_a_fault_and_the_line_is_still_said(open_stage):
    stage = open_stage(Config(voice=Voice(engine="piper")))
    stage.scene()
    stage.perform(stage.line("Hi."))
    assert "Piper" in stage.faults["voice"]
    assert stage.heard("Hi.")


def test_no_line_holds_the_floor_for_long():
    sentences = phrasing.sentences(["a. " * 200])
    speech = voice.assemble(sentences, lambda _: bytes(clips.BYTES_PER_SECOND))
    assert clips.seconds(speech) == voice.LONGEST_LINE


def test_a_line_is_a_caption_even_before_a_slow_engine_counts_as_hung(engines, open_stage, monkeypatch):
    monkeypatch.setattr(voice, "PATIENCE", 0.01)
    engines.change(PICO, timeout=600)
    engines.trouble(pico="hung")
    stage = open_stage()
    stage.perform(stage.line("Please hang."), stage.line("Good night."))
    assert (stage.captions, stage.faults) == (["Please hang.", "Good night.", ""], {})


def test_a_missing_voice_is_named_and_costs_only_its_own_language(engines, open_stage):
    engines.trouble(**{"espeak/ru": "absent"})
    stage = open_stage()
    stage.perform(stage.line("Night.", ru="Ночь.", de="Nacht."))
    assert stage.captions == ["Ночь.", ""]
    assert stage.faults == {"voice": "espeak-ng has no voice for Русский."}
    stage.perform(stage.line("Hello,", "Аня"))
    assert engines.asked()[-1] == "Hello, Anya"
    assert stage.captions == ["Ночь.", ""]
