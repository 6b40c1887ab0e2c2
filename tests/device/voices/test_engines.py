"""The real engines, as far as this machine has them."""

import subprocess
from contextlib import closing

import psutil
import pytest

from device.audio import clips, phrasing
from device.audio.voices import choice, table
from device.audio.voices.engines.hebrew import in_phonemes
from device.audio.voices.engines.kokoro_phonemes import phonemes
from device.audio.voices.process import EngineFailure, VoiceProcess
from device.transliteration import UNSAYABLE_FILE
from scripts.list_unsayable import unsayable
from tests.real_voices import DATA_DIR


@pytest.fixture
def process():
    with closing(VoiceProcess(DATA_DIR)) as started:
        yield started


def real(name):
    if not choice.can_run(voice := table.named(name), DATA_DIR):
        pytest.skip(f"{name} is not on this machine")
    return voice


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("espeak/fr", "La nuit tombe sur le village."),
        ("pico/de-DE", "Die Nacht bricht über das Dorf herein."),
        ("aleksandr", "На деревню опускается ночь."),
        ("en_US-john-medium", "Night falls on the quiet little village."),
        ("zm_yunxi", "夜幕降临, 请闭眼."),
    ],
)
def test_each_engine_speaks_and_keeps_the_pace_that_it_is_given(process, name, text):
    slow, quick = (clips.seconds(process.render(real(name), text, pace)) for pace in (110, 220))
    assert 0.6 < quick < slow / 1.2 < 5


def test_a_model_is_gone_before_another_voice_speaks(process):
    def workers():
        return {child for child in psutil.Process().children() if str(DATA_DIR) in " ".join(child.cmdline())}

    process.render(real("en_US-john-medium"), "Hello.", 155)
    with_a_model = workers()
    process.render(table.espeak("en"), "Hello.", 155)
    plain = workers()
    process.render(table.espeak("de"), "Hallo.", 155)
    assert len(with_a_model) == len(plain) == 1 and with_a_model != plain == workers()


def test_a_model_that_will_not_load_is_a_failure_that_the_next_voice_outlives(tmp_path):
    with closing(VoiceProcess(tmp_path)) as process:
        with pytest.raises(EngineFailure, match="Piper failed"):
            process.render(table.piper("absent"), "Hello.", 155)
        assert process.render(table.espeak("en"), "Hello.", 155)


def test_piper_is_given_a_clause_at_a_time_and_no_sign_that_its_voice_never_met(monkeypatch):
    real("en_US-john-medium")
    piper, given = pytest.importorskip("device.audio.voices.engines.piper"), []
    monkeypatch.setattr(piper, "open_model", lambda _: None)
    monkeypatch.setattr(
        piper.PiperVoice, "synthesize", lambda voice, text, _: given.extend(voice.phonemize(text)) or ()
    )
    piper.load(choice.voices_folder(DATA_DIR), "en_US-john-medium")(
        "Maria, the seer, had no fangs at all, but was on the pack's side.", 155
    )
    first, second = map("".join, given)
    assert first.startswith("mɐɹˈiːə,") and "ʲ" not in first and second.startswith("b")


def test_in_german_a_number_that_ends_a_sentence_is_no_ordinal(process):
    digit, word = (process.render(real("pico/de-DE"), f"Laterne {three}.", 155) for three in (3, "drei"))
    assert digit == word


def test_pico_takes_no_command_from_a_text(process):
    assert clips.seconds(process.render(real("pico/en-GB"), 'A <break time="20s"/> B', 155)) < 8


@pytest.mark.parametrize(
    ("name", "language"),
    [("فاطمة", "ar"), ("مهدی", "ar"), ("שָׂרָה", "he"), ("Ελένη", "el"), ("प्रिया", "hi"), ("김서연", "ko")],
)
def test_a_name_goes_to_the_voice_for_its_script_and_takes_no_longer_than_a_word(process, name, language):
    *_, words = (sentence.whole.words for sentence in phrasing.sentences(["Farewell,", name]))
    assert (words.language, words.text) == (language, name)
    # Spelling out any of these takes over a second.
    assert 0.2 < clips.seconds(process.render(table.espeak(language), name, 155)) < 0.9


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("דוד", "david"),
        ("תמר", "tamar"),
        ("דניאל", "daniel"),
        ("ליאור", "lior"),
        ("מֹשֶׁה", "moʃe"),
        ("ג'וני", "dʒoni"),
    ],
)
def test_a_hebrew_name_is_given_its_vowels(name, sounds):
    command = ["espeak-ng", "-q", "--ipa", "-v", "he", in_phonemes(name)]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said.strip().replace("ˈ", "").replace("ʁ", "r") == sounds


def test_every_character_that_espeak_has_no_reading_for_is_listed():
    near = [chr(code) for code in (*range(0x6900, 0x6A00), *range(0x8F00, 0x9000))]
    listed = set(UNSAYABLE_FILE.read_text())
    assert set(unsayable(near)) <= listed and set("辻榊") <= listed and not set("李明森道") & listed


@pytest.mark.parametrize(
    ("letter", "text", "sounds"),
    [
        ("z", "狼人, 3 次.", "la↗ŋɻə↗n, sa→n ʦʰɨ↘."),
        ("z", "银行", "i↗nxa↗ŋ"),
        ("b", "Night, George.", "nˈIt, ʤˈɔːʤ."),
        ("b", "I see Maria.", "ˌI sˈiː məɹˈiːə."),
        ("e", "Día.", "dˈia."),
    ],
)
def test_kokoro_is_given_the_signs_that_it_was_trained_on(letter, text, sounds):
    assert phonemes(text, letter) == sounds
