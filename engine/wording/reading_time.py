"""How long a caption stays. The narrator waits this long, and the OLED fits the caption's pages into it."""

from unicodedata import east_asian_width

LETTERS_PER_SECOND = 15
# A Chinese character says as much as several letters do, and takes as long to read.
LETTERS_PER_CHARACTER = 3
SECONDS_TO_LOOK_UP = 1.0


def reading_time(text: str) -> float:
    return SECONDS_TO_LOOK_UP + length_in_letters(text) / LETTERS_PER_SECOND


def length_in_letters(text: str) -> int:
    return sum(LETTERS_PER_CHARACTER if east_asian_width(each) == "W" else 1 for each in text)
