import pytest
from PIL import ImageChops

from device.oled.glyphs import letters
from device.oled.lettering import (
    BOLD,
    HUGE,
    LARGE,
    MEDIUM,
    SMALL,
    drawable,
    lettering,
    missing_letters,
    width,
)

every_font = pytest.mark.parametrize("font", [SMALL, BOLD, MEDIUM, LARGE, HUGE], ids=lambda font: font.file)
WESTERN = "abcdefghijklmnopqrstuvwxyzàáâäæçèéêëíîïñóôöœùúûüÿ"
RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
# The 3,755 characters of everyday Simplified Chinese, which are the first level of GB 2312.
EVERYDAY = b"".join(bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))[:-10]


@every_font
@pytest.mark.parametrize(
    "alphabet", [WESTERN, WESTERN.upper(), RUSSIAN + RUSSIAN.upper(), "已己巳未末狼狠人入さア。、"]
)
def test_every_letter_has_a_picture_of_its_own(font, alphabet):
    assert missing_letters(alphabet) == set()
    pictures = [lettering(letter, font) for letter in alphabet]
    assert all(picture.getbbox() for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == len(alphabet)


@every_font
def test_every_size_has_the_same_letters(font):
    assert letters(font.file) == letters(SMALL.file)


def test_the_fonts_have_all_of_everyday_chinese():
    assert missing_letters(EVERYDAY.decode("gb2312")) == set()


@every_font
def test_scripts_stand_side_by_side_in_one_line(font):
    words = ("Jürgen ", "李明 ", "Аня")
    tall = font.holding(*words)
    line, x = lettering("".join(words), font), 0
    pieced = line.point(lambda _: 0)
    for word in words:
        pieced.paste(255, (x, 0), lettering(word, tall))
        x += width(word, font)
    assert line.histogram()[255] == sum(lettering(word, font).histogram()[255] for word in words)
    assert ImageChops.difference(line, pieced).getbbox() is None


def test_only_the_letters_that_the_fonts_lack_are_spelled_in_latin():
    assert drawable("Łukasz\u2019s Марія 李琰 محمد\n") == "Łukasz\u2019s Марія 李Yan mhmd"
