"""A caption: a narrator's line that could not be said aloud, so that the table has to read it."""

from collections.abc import Sequence

from device.oled.text import SMALL, paginate, wrap
from device.oled.timing import FrameTimer
from engine.wording.reading_time import reading_time


def caption_page(caption: str, columns: int, rows: int, timer: FrameTimer) -> Sequence[str]:
    """The lines to show now. The pages share the caption's reading time, after which there are none."""
    seconds, since = reading_time(caption), timer.timestamps.caption
    if not caption or not timer.within(seconds, since):
        return ()
    pages = paginate(wrap(caption, SMALL, columns), rows)
    return timer.cycle(pages, seconds / len(pages), since)
