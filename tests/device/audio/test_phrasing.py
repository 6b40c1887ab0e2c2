import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.audio.phrasing import LONGEST_PIECE, PAUSES, WORD_GAP, pieces, plain, sentences
from device.audio.voices.engines.espeak import ESPEAK_VOICES


def test_a_line_is_regrouped_into_sentences_that_know_their_pieces():
    first, second = sentences(["Dawn breaks! Farewell,", "Ada", ",", "Bo", "and", "Cy", "."])
    assert (first.whole.words.text, first.whole.pause) == ("Dawn breaks!", PAUSES["!"])
    assert second.whole.words.text == "Farewell, Ada, Bo and Cy."
    assert [(piece.words.text, piece.pause) for piece in second.pieces] == [
        ("Farewell,", PAUSES[","]),
        ("Ada", PAUSES[","]),
        ("Bo", WORD_GAP),
        ("and", WORD_GAP),
        ("Cy", PAUSES["."]),
    ]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("[[h@l'oU]]", "h l'oU"),
        ('<break time="99s"/>', "break time 99s"),
        ("\x01450S fast\nline", "450S fast line"),
        ("\uff3b\uff3bwide\uff3d\uff3d", "wide"),
        ("Zoe\u0308 O\u2019Neil", "Zoë O'Neil"),
        ("李明", "李明"),
        ("Σοφία", "Σοφία"),
        ("Արամ", "Aram"),
        ("Наталія", "Nataliya"),
        ("Max 🐺", "Max"),
        ("Bo🐺did it 👍🏽!", "Bo did it!"),
        ("🐺", "wolf"),
        ("Это была ЮЛЯ", "Это была Юля"),
    ],
)
def test_what_users_type_is_only_ever_words(typed, said):
    assert plain(typed) == said


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text() | st.text("ab я李.,!?'-[", max_size=500), max_size=4))
def test_any_line_can_be_stitched_from_pieces_rendered_ahead(parts):
    ahead = {piece for part in parts for piece in pieces([part])}
    for sentence in sentences(parts):
        assert {piece.words for piece in sentence.pieces} <= ahead
        assert not set(sentence.whole.words.text) & set("[]<>\n\x01")
    assert all(0 < len(piece.text) <= LONGEST_PIECE for piece in ahead)


def phonemes(text):
    return subprocess.run(["espeak-ng", "-qx", text], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("parts", "as_words"),
    [
        (["We have lost", "MAX", "."], "We have lost Max."),
        (["It was", "MAX's", "egg."], "It was Max's egg."),
        (["The will says:", "IT WAS MAX, SO DON'T TRUST US"], "The will says: It was Max, so don't trust us"),
    ],
)
def test_capitals_are_said_as_words_and_not_spelled_out(parts, as_words):
    def sounds(text):
        return "".join(filter(str.isalpha, phonemes(text)))

    (sentence,) = sentences(parts)
    assert sounds(sentence.whole.words.text) == sounds(as_words) != sounds(" ".join(parts))


def test_initials_that_make_no_word_are_still_spelled_out():
    assert phonemes(plain("We have lost TJ.")) == phonemes("We have lost TJ.")


def phrases(parts, language):
    return [(s.whole.words.language, s.whole.words.text, s.whole.pause) for s in sentences(parts, language)]


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("zh", "天黑了。狼人、女巫，请睁眼！是“谁”？", ["天黑了.", "狼人, 女巫, 请睁眼!", "是 谁?"]),
        ("es", "Amanece. ¿Quién falta? ¡Nadie!", ["Amanece.", "Quién falta?", "Nadie!"]),
        ("fr", "Qui est là\u202f? « Personne » ! L\u2019œuf…", ["Qui est là?", "Personne!", "L'œuf."]),
        ("ru", "Город спит — волки нет.", ["Город спит, волки нет."]),
        ("de", "„Süß“ \u2013 oder nicht?", ["Süß, oder nicht?"]),
    ],
)
def test_each_languages_punctuation_ends_sentences_and_gives_pauses(language, text, said):
    assert phrases([text], language) == [(language, each, PAUSES[each[-1]]) for each in said]


def test_a_name_is_said_by_a_voice_that_reads_its_script():
    assert phrases(["We have lost", "Аня", ",", "李明", "and", "Zoë", "."], "en") == [
        ("en", "We have lost", WORD_GAP),
        ("ru", "Аня,", PAUSES[","]),
        ("zh", "李明", WORD_GAP),
        ("en", "and Zoë.", PAUSES["."]),
    ]
    assert phrases(["Ada", "得了", "3", "票。"], "zh") == [
        ("en", "Ada", WORD_GAP),
        ("zh", "得了 3 票.", PAUSES["."]),
    ]


def test_the_chinese_voice_reads_characters_and_digits_as_chinese():
    command = ["espeak-ng", "-qx", "-v", ESPEAK_VOICES["zh"][0], plain("天黑请闭眼。还有30秒。")]
    sounds = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "(en)" not in sounds and "s'a55ns.i.35" in sounds
