"""How long a caption stays. The narrator waits this long, and the OLED fits the caption's pages into it."""

LETTERS_PER_SECOND = 15
SECONDS_TO_LOOK_UP = 1.0


def reading_time(text: str) -> float:
    return SECONDS_TO_LOOK_UP + len(text) / LETTERS_PER_SECOND
