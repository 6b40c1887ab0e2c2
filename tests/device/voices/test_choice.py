from pathlib import Path

import pytest

from device.audio.voices import choice, table
from device.audio.voices import voice as voice_module
from device.config import Voice
from engine.wording.languages import LANGUAGES

EVERY_VOICE = [voice for language in LANGUAGES for voice in table.voices_of(language)]


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    def choose(language, *fetched, memory=4000, programs=("pico2wave",), picked=(), **config):
        monkeypatch.setattr(choice, "machine_memory", lambda: memory)
        monkeypatch.setattr(voice_module.shutil, "which", lambda program: program in programs)
        for file in (file for name in fetched for file in (table.named(name) or table.piper(name)).files):
            path = choice.voices_folder(tmp_path) / file.name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as sparse:
                sparse.truncate(file.size)
        return choice.choose(language, Voice(**config), tmp_path, picked)

    return choose


def test_the_best_voice_that_is_here_speaks(chosen):
    assert chosen("es", programs=()).best.id == "espeak/es"
    assert chosen("es").best.id == "pico/es-ES"
    assert chosen("es", "em_alex").best.id == "kokoro/em_alex"
    assert chosen("es", "es_ES-davefx-medium").best.id == "piper/es_ES-davefx-medium"


@pytest.mark.parametrize(("memory", "chinese"), [(416, "espeak"), (906, "espeak"), (1840, "kokoro")])
def test_piper_fits_every_pi_and_kokoro_those_with_two_gigabytes(chosen, memory, chinese):
    assert chosen("en", "en_US-john-medium", memory=memory).best.title == "John"
    assert chosen("zh", "zm_yunxi", memory=memory).best.engine.id == chinese
    assert chosen("zh", memory=memory).natural.name == "zm_yunxi"


def test_a_pick_overrules_the_config_and_one_that_has_gone_is_passed_over(chosen):
    assert chosen("en", "en_US-john-medium", engine="pyttsx3").best.id == "espeak/en"
    assert chosen("en", picked=["kokoro/bm_george"]).best.title == "John"
    assert chosen("en", "bm_george", picked=["kokoro/bm_george"], engine="pyttsx3").best.title == "George"
    assert chosen("en", picked=["pico/en-GB", "espeak/de"]).best.id == "pico/en-GB"


def test_the_configured_piper_voice_reads_its_own_language_and_no_other(chosen):
    both = ("de_DE-kerstin-medium", "en_US-john-medium")
    assert [chosen(code, *both, piper_voice=both[0]).best.name for code in ("de", "en")] == list(both)
    assert chosen("en", "my_own", piper_voice="my_own").best.name == "my_own"


def test_an_edition_that_an_earlier_release_fetched_is_still_used(chosen, tmp_path):
    chosen("de", "de_DE-thorsten-medium")
    (tmp_path / "voices" / "de_DE-thorsten-medium.onnx").write_bytes(b"an older copy")
    assert chosen("de").best.title == "Thorsten"


def test_every_voice_has_its_licence_in_the_docs_and_every_file_a_pinned_digest():
    rows = (Path(__file__).parents[3] / "docs" / "voice-and-sound.md").read_text().splitlines()
    for voice in EVERY_VOICE:
        name = f"`{voice.name}`" if voice.is_natural else voice.engine.title
        assert voice.licence and any(name in row and voice.licence in row for row in rows), voice.id
        assert all(file.digest and "/resolve/main/" not in file.address for file in voice.files)
