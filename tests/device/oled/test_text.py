import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.oled.lettering import SMALL, width
from device.oled.text import cut_names, paginate, wrap

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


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
@given(st.text("Wai. /éж狼。«!", max_size=120), st.integers(1, 5))
def test_wrapping_and_paging_lose_nothing(text, rows):
    pages = paginate(wrap(text, SMALL, 62), rows)
    assert "".join(line for page in pages for line in page).replace(" ", "") == text.replace(" ", "")
    assert all(len(page) <= rows and all(width(line, SMALL) <= 62 for line in page) for page in pages)


def test_names_contrived_to_be_cut_alike_stay_different():
    names = tuple("W" * count + "Maxim" + "W" * (15 - count) for count in range(16))
    short = cut_names(names, SMALL, 52)
    assert len(set(short)) == len(names)
    assert all(width(name, SMALL) <= 52 for name in short)


@pytest.mark.parametrize("room", range(48, 128, 7))
def test_chinese_fills_its_lines_and_keeps_its_marks_with_their_words(room):
    text = "天亮了。昨夜\uff0c“李明”\uff08预言家\uff09出局了\uff01还剩12人、3票……请睁眼。"
    lines = wrap(text, SMALL, room)
    assert "".join(lines) == text
    assert all(room - 46 < width(line, SMALL) <= room for line in lines[:-1])
    assert not any(line[0] in "。\uff0c”\uff09\uff01、…" or line[-1] in "“\uff08123" for line in lines)


@pytest.mark.parametrize("room", range(50, 128, 7))
def test_a_chinese_name_and_a_french_mark_are_not_torn_from_their_words(room):
    lines = wrap("Le village a choisi 欧阳娜娜, dit « Nana » ! Et toi\u00a0?", SMALL, room + 8)
    for whole in ("欧阳娜娜,", "« Nana » !", "toi\u00a0?"):
        assert any(whole in line for line in lines)


def test_a_last_chinese_character_is_not_left_alone():
    assert wrap("还没有网络。", SMALL, 56) == ("还没有", "网络。")


def test_a_long_word_is_broken_with_a_hyphen_only_where_that_is_asked_for():
    assert wrap("weitergegangen", SMALL, 62, hyphen="-") == ("weiterg-", "egangen")
    assert wrap("weitergegangen", SMALL, 62) == ("weiterg", "egangen")
