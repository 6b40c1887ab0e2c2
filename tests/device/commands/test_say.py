import pytest

from device.audio import clips
from device.commands.say import say
from engine.wording.languages import LANGUAGES
from tests.device.audio.listening import likeness, recording, samples_of

pytestmark = pytest.mark.usefixtures("sink")


def test_say_plays_what_it_would_write(run, tmp_path, sink):
    assert run(say, "Good night.", "--out", tmp_path / "line.wav").exit_code == 0
    assert run(say, "Good night.").exit_code == 0
    written = samples_of(clips.from_wav((tmp_path / "line.wav").read_bytes()))
    assert likeness(recording(sink / "out.raw")[::2], written[:-500]).max() > 0.9


def test_say_follows_the_configured_pace(run, tmp_path):
    run(say, "Good night.", "--out", tmp_path / "usual.wav")
    (tmp_path / "box.toml").write_text("[voice]\nwords_per_minute = 90\n")
    run(say, "Good night.", "--out", tmp_path / "slow.wav")
    assert (tmp_path / "slow.wav").stat().st_size > 1.4 * (tmp_path / "usual.wav").stat().st_size


def test_say_explains_what_is_wrong(run, tmp_path, sink):
    sink.rmdir()
    assert "--out" in run(say, "Hi").output
    assert "no words" in run(say, " ... ").output
    assert "Cannot write" in run(say, "Hi", "--out", tmp_path / "missing" / "x.wav").output
    (tmp_path / "box.toml").write_text("[voice]\nengine = 3\n")
    assert "voice.engine" in run(say, "Hi").output


def test_say_speaks_the_language_that_is_named_or_else_the_configs(run, tmp_path):
    def said(*options):
        assert run(say, "21", "--out", tmp_path / "line.wav", *options).exit_code == 0
        return (tmp_path / "line.wav").read_bytes()

    voices = {language: said("--language", language) for language in LANGUAGES}
    assert len(set(map(len, voices.values()))) == len(LANGUAGES)
    (tmp_path / "box.toml").write_text('[box]\nlanguage = "fr"\n')
    assert said() == voices["fr"]


def test_say_tries_the_voice_that_is_named(run, tmp_path):
    assert (
        run(say, "Gute Nacht, Νίκος.", "--voice", "espeak/de", "--out", tmp_path / "line.wav").exit_code == 0
    )
    assert "duskbox fetch-voice en_GB-cori-high" in run(say, "Hi.", "--voice", "en_GB-cori-high").output
    assert "must be one of piper/de_DE" in run(say, "Hi.", "--voice", "bm_george", "--language", "de").output
