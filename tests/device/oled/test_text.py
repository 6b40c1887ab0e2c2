import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.oled.text import BOLD, HUGE, LARGE, MEDIUM, SMALL, cut_names, lettering, paginate, width, wrap

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("font", [SMALL, BOLD, MEDIUM, LARGE, HUGE])
def test_every_latin_1_letter_has_a_glyph_of_its_own(font):
    letters = [chr(code) for code in range(0xC0, 0x100)]
    assert len({lettering(letter, font).tobytes() for letter in letters}) == len(letters)


def test_other_characters_are_spelt_in_latin():
    assert lettering("Łukasz\u2019s\n", SMALL).tobytes() == lettering("Lukasz's", SMALL).tobytes()


def test_a_cut_keeps_the_word_that_differs():
    names = ("Maximiliana Wolfgang", "Maximiliana Smith", "Bo")
    assert [name.split("..")[-1] for name in cut_names(names, SMALL, 52)][1:] == ["Smith", "Bo"]


@quick
@given(
    st.sets(
        st.lists(st.sampled_from(["WWWWW", "Maxim", "W", "i", " B"]), min_size=1, max_size=8).map("".join),
        max_size=20,
    ),
    st.sampled_from([52, 72, 91]),
)
def test_cut_names_fit_and_stay_different(names, room):
    names = tuple(sorted({name[:20].strip() for name in names}))
    short = cut_names(names, SMALL, room)
    assert len(set(short)) == len(names)
    assert all(width(name, SMALL) <= room for name in short)


@quick
@given(st.text("Wai. /é", max_size=120), st.integers(1, 5))
def test_wrapping_and_paging_lose_nothing(text, rows):
    pages = paginate(wrap(text, SMALL, 62), rows)
    assert "".join(line for page in pages for line in page).replace(" ", "") == text.replace(" ", "")
    assert all(len(page) <= rows and all(width(line, SMALL) <= 62 for line in page) for page in pages)


def test_names_contrived_to_be_cut_alike_stay_different():
    names = tuple("W" * count + "Maxim" + "W" * (15 - count) for count in range(16))
    short = cut_names(names, SMALL, 52)
    assert len(set(short)) == len(names)
    assert all(width(name, SMALL) <= 52 for name in short)
