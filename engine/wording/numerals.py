"""Numbers in words, for the `##` of a plural form. A number that has no word here stays in digits."""

_CHINESE_DIGITS = "零一二三四五六七八九"
_CHINESE_TENS = ("十", *(f"{digit}十" for digit in _CHINESE_DIGITS[2:]))
_RUSSIAN = (
    "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать "
    "четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать"
)

NUMERALS: dict[str, tuple[str, ...]] = {
    # Masculine and nominative. They stop before 21, which would have to agree with its noun as 1 and 2 do.
    "ru": tuple(_RUSSIAN.split()),
    # As they stand before a measure word, where 2 has a form of its own.
    "zh": (
        *_CHINESE_DIGITS.replace("二", "两"),
        *(tens + unit for tens in _CHINESE_TENS for unit in ("", *_CHINESE_DIGITS[1:])),
    ),
}


def in_words(count: int, language: str) -> str:
    words = NUMERALS.get(language, ())
    return words[count] if 0 <= count < len(words) else str(count)
