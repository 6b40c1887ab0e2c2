import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.audio.phrasing import LONGEST_PIECE, PAUSES, WORD_GAP, pieces, plain, sentences


def test_a_line_is_regrouped_into_sentences_that_know_their_pieces():
    first, second = sentences(["Dawn breaks! Farewell,", "Ada", ",", "Bo", "and", "Cy", "."])
    assert (first.whole.text, first.whole.pause) == ("Dawn breaks!", PAUSES["!"])
    assert second.whole.text == "Farewell, Ada, Bo and Cy."
    assert [(piece.text, piece.pause) for piece in second.pieces] == [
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
        ("李明", "LiMing"),
        ("Max 🐺", "Max"),
        ("Bo🐺did it 👍🏽!", "Bo did it!"),
        ("🐺", "wolf"),
        ("Это была ЮЛЯ", "Eto byla Yulya"),
    ],
)
def test_what_users_type_is_only_ever_words(typed, said):
    assert plain(typed) == said


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text() | st.text("ab .,!?'-[", max_size=500), max_size=4))
def test_any_line_can_be_stitched_from_pieces_rendered_ahead(parts):
    ahead = {piece for part in parts for piece in pieces([part])}
    for sentence in sentences(parts):
        assert {piece.text for piece in sentence.pieces} <= ahead
        assert not set(sentence.whole.text) & set("[]<>\n\x01")
    assert all(0 < len(piece) <= LONGEST_PIECE for piece in ahead)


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
    assert sounds(sentence.whole.text) == sounds(as_words) != sounds(" ".join(parts))


def test_initials_that_make_no_word_are_still_spelled_out():
    assert phonemes(plain("We have lost TJ.")) == phonemes("We have lost TJ.")
