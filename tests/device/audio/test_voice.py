import threading
from dataclasses import replace

import pytest

from device.audio import cache, clips, engines, piper_voices, voice
from device.audio.engines import basic_engine
from device.config import Config, Voice
from tests.device.audio.stage import fake_command, until, workers

BASIC = basic_engine(Voice())


@pytest.fixture
def asked(tmp_path):
    """What the fake engine has been asked to say."""
    return tmp_path / "asked"


@pytest.fixture
def fake(asked):
    return replace(BASIC, name="fake", command=fake_command(asked))


@pytest.fixture
def stage_with(open_stage, monkeypatch):
    def start(*chosen):
        monkeypatch.setattr(voice, "choose_engines", lambda *_: chosen)
        return open_stage()

    return start


def rendered(stage):
    return len(list(stage.data.glob("speech/*.wav")))


def test_a_hung_engine_is_killed_and_the_next_line_clears_the_fault(stage_with, fake):
    stage = stage_with(replace(fake, timeout=3))
    stage.perform(stage.line("Please hang."))
    assert stage.captions == ["Please hang.", ""]
    assert stage.faults == {"voice": "No voice: espeak-ng hung."}
    assert not workers()
    stage.perform(stage.line("Better."))
    assert stage.faults == {"voice": None}


def test_an_engine_that_keeps_failing_is_left_alone(stage_with, fake, asked):
    stage = stage_with(fake)
    for number in range(6):
        stage.perform(stage.line(f"Now crash {number}."))
    assert stage.faults == {"voice": "No voice: is espeak-ng installed?"}
    assert set(asked.read_text().splitlines()) == {"Now crash 0.", "Now crash 1."}


@pytest.mark.parametrize("trouble", ["crash", "hang"])
def test_the_plain_voice_stands_in_for_the_natural_one(stage_with, fake, trouble):
    stage = stage_with(replace(fake, timeout=600), BASIC)
    stage.perform(stage.line(f"I {trouble}."))
    assert stage.heard(f"I {trouble}.")


def test_a_slow_engine_is_not_waited_for_when_the_pieces_are_ready(stage_with, fake):
    pieces = stage_with(BASIC)
    pieces.prepare("Hello,", ". Sit.")
    pieces.scene(names=("Shang",))
    until(lambda: rendered(pieces) == 3)
    pieces.narrator.stop()
    stage = stage_with(replace(fake, name=BASIC.name, timeout=600))
    stage.perform(stage.line("Hello,", "Shang", ". Sit."))
    assert stage.heard("Hello, Shang. Sit.")
    assert not stage.heard("Shang, Hello. Sit.")


def test_names_are_rendered_first_and_nothing_twice_and_then_the_engine_leaves(stage_with, fake, asked):
    stage = stage_with(replace(fake, idle_timeout=0.05))
    stage.scene(names=("Ada", "Bo"))
    stage.prepare("Night falls. Wake up,", ". Night falls.")
    until(lambda: rendered(stage) == 4 and not workers())
    stage.scene(names=("Ada", "Bo", "Cy"))
    until(lambda: rendered(stage) == 5 and not workers())
    assert asked.read_text().splitlines() == ["Ada", "Bo", "Night falls.", "Wake up,", "Cy"]


def test_whoever_hands_over_a_script_does_not_wait_for_it_to_be_listed(stage_with, fake, asked):
    has_returned = threading.Event()

    def script():
        yield voice.Words("Afterwards." if has_returned.wait(5) else "Meanwhile.")

    stage_with(fake).narrator.prepare(script())
    has_returned.set()
    until(asked.read_text)
    assert asked.read_text() == "Afterwards.\n"


def test_a_disk_that_takes_nothing_does_not_silence_the_narrator(open_stage, tmp_path):
    (tmp_path / "data").write_text("A file where the folder should be: not even root can write in it.")
    stage = open_stage()
    stage.perform(stage.line("Still here."))
    stage.record(0.1)
    assert stage.raw.read_bytes().strip(b"\0")
    assert stage.faults == {}


def test_rendering_ahead_gives_up_on_a_full_disk(stage_with, fake, asked, monkeypatch):
    monkeypatch.setattr(cache, "DISK_RESERVE", 1 << 62)
    stage = stage_with(replace(fake, idle_timeout=0.05))
    stage.prepare("One.", "Two.", "Three.")
    until(lambda: asked.read_text() and not workers())
    assert asked.read_text() == "One.\n"


def test_piper_asked_for_but_missing_is_a_fault_and_the_line_is_still_said(open_stage):
    stage = open_stage(Config(voice=Voice(engine="piper")))
    stage.perform(stage.line("Hi."))
    assert "Piper" in stage.faults["voice"]
    assert stage.heard("Hi.")


@pytest.mark.parametrize(
    ("engine", "installed", "fetched", "first"),
    [
        ("auto", True, True, "piper"),
        ("auto", True, False, "pyttsx3"),
        ("auto", False, True, "pyttsx3"),
        ("pyttsx3", True, True, "pyttsx3"),
    ],
)
def test_auto_means_piper_once_it_is_installed_and_fetched(
    tmp_path, monkeypatch, engine, installed, fetched, first
):
    monkeypatch.setattr(engines, "find_spec", lambda _: installed or None)
    if fetched:
        model = piper_voices.model_path(Voice().piper_voice, tmp_path)
        model.parent.mkdir()
        model.touch()
    chosen = engines.choose_engines(Voice(engine=engine), tmp_path)
    fault = engines.piper_problem(Voice(engine=engine), chosen, "en")
    assert (chosen[0].name, chosen[-1], fault) == (first, BASIC, None)


def test_no_line_holds_the_floor_for_long():
    sentences = voice.phrasing.sentences(["a. " * 200])
    speech = voice.assemble(sentences, lambda _: bytes(clips.BYTES_PER_SECOND))
    assert clips.seconds(speech) == voice.LONGEST_LINE


def test_a_line_is_a_caption_even_before_a_slow_engine_counts_as_hung(stage_with, fake, monkeypatch):
    monkeypatch.setattr(voice, "WAIT_FOR_PLAIN", 0.01)
    stage = stage_with(replace(fake, timeout=600))
    stage.perform(stage.line("Please hang."), stage.line("Good night."))
    assert (stage.captions, stage.faults) == (["Please hang.", "Good night.", ""], {})


def test_the_natural_voice_reads_only_the_boxs_language_and_follows_a_change(stage_with, fake, asked):
    stage = stage_with(replace(fake, voices={"en": "john", "de": "thorsten"}), BASIC)
    stage.perform(stage.line("Hello,", "Аня", de="Gute Nacht."), stage.line("Hola.", language="es"))
    assert asked.read_text().splitlines() == ["Hello,"]
    assert stage.heard("Аня", language="ru") and stage.heard("Gute Nacht.", language="de")
    stage.scene(language="de")
    stage.perform(stage.line("Guten Tag.", language="de", en="Good day."))
    assert asked.read_text().splitlines() == ["Hello,", "Guten Tag."]


@pytest.mark.parametrize(
    ("configured", "voices"),
    [
        ("en_GB-cori-high", {"en": "en_GB-cori-high", "de": "de_DE-thorsten-medium"}),
        ("de_DE-kerstin-medium", {"en": "en_US-john-medium", "de": "de_DE-kerstin-medium"}),
        ("my_own", {"en": "my_own", "de": "de_DE-thorsten-medium"}),
    ],
)
def test_the_configured_piper_voice_is_used_for_its_own_language(tmp_path, configured, voices):
    (tmp_path / "voices").mkdir()
    for name in (configured, "en_US-john-medium", "de_DE-thorsten-medium"):
        piper_voices.model_path(name, tmp_path).touch()
    assert engines.piper_engine(Voice(piper_voice=configured), tmp_path).voices == voices


def test_a_missing_voice_is_named_and_costs_only_its_own_language(stage_with, fake, asked):
    stage = stage_with(replace(fake, voices={"en": "en", "ru": "absent", "de": "de"}))
    stage.perform(stage.line("Night.", ru="Ночь.", de="Nacht."))
    assert stage.captions == ["Ночь.", ""]
    assert stage.faults == {"voice": "espeak-ng has no voice for Русский."}
    stage.perform(stage.line("Hello,", "Аня"))
    assert asked.read_text().splitlines()[-1] == "Hello, Anya"
    assert stage.captions == ["Ночь.", ""]


def test_a_new_line_does_not_take_the_plain_voice_from_the_one_that_it_is_standing_in_for(stage_with, fake):
    stage = stage_with(replace(fake, timeout=600), BASIC)
    stage.narrator.say([stage.line("I hang. " + " ".join(f"Number {n}." for n in range(4)))])
    until(lambda: rendered(stage))
    stage.perform(stage.line("Next."))
    assert stage.captions == []
