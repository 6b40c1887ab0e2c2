"""A caption: a narrator's line that could not be said aloud, so that the table has to read it."""

from collections.abc import Sequence
from itertools import accumulate

from device.oled.lettering import SMALL
from device.oled.text import paginate, wrap
from device.oled.timing import FrameTimer
from engine.wording.reading_time import reading_time


def caption_page(caption: str, columns: int, height: int, timer: FrameTimer) -> Sequence[str]:
    """The lines to show now. The pages share its reading time by their length, and then there are none."""
    if not caption:
        return ()
    font = SMALL.holding(caption)
    pages = paginate(wrap(caption, font, columns, hyphen="-"), height // font.pitch)
    ends = list(accumulate(reading_time("".join(page)) for page in pages))
    for page, end in zip(pages, ends, strict=True):
        if timer.within(reading_time(caption) * (end / ends[-1]), timer.timestamps.caption):
            return page
    return ()
